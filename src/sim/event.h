// What the world tells its listener, at the moment it happens. The listener runs scripts, which may do anything: after
// emitting, check that a unit still lives. Pointers stay valid, because widgets are freed only at the end of a step.
#pragma once

#include "sim/alarm.h"

// In saves: append only.
typedef enum EventKind {
    EVENT_NONE,
    EVENT_ALARM,         // alarm
    EVENT_UNSUPPORTED,   // code: an ability that is not built
    EVENT_HOUR,          // amount: the hour before; code: whether it was set rather than passed
    EVENT_PLAYER_STATE,  // player; code: the state; level: its value before
    EVENT_ALLIANCE,      // player; code: the alliance
    EVENT_APPEARED,      // subject
    EVENT_MOVED,         // subject, into another pathing cell; point: where from
    EVENT_VITALS,        // subject, whose life or mana was changed
    EVENT_DEATH,         // subject; other: the killer, if any
    EVENT_DECAY,         // subject
    EVENT_HIDDEN,        // subject
    EVENT_OWNER_CHANGED, // subject; player: the owner before
    EVENT_SUMMONED,      // subject: the summoner; other: the summon
    EVENT_SELECTED,      // subject; player: who selects
    EVENT_DESELECTED,    // subject; player
    EVENT_HERO_LEVEL,    // subject
    EVENT_HERO_SKILL,    // subject; code: the ability; level
    EVENT_HERO_REVIVABLE,
    EVENT_HERO_REVIVED,
    EVENT_ITEM_PICKED_UP,  // subject; other: the item
    EVENT_ITEM_DROPPED,    // subject; other: the item
    EVENT_DETECTED,        // subject; player: who detects it
    EVENT_ORDER,           // subject; code: the order
    EVENT_POINT_ORDER,     // the same; point
    EVENT_TARGET_ORDER,    // the same; other: the target
    EVENT_ACQUIRED,        // subject; other: the target that it picked
    EVENT_ATTACKED,        // subject; other: the attacker, as its swing begins
    EVENT_DAMAGED,         // subject; other: the source, if any; amount, which the listener may change
    EVENT_CONSTRUCT_START, // subject: the site
    EVENT_CONSTRUCT_CANCEL,
    EVENT_CONSTRUCT_FINISH,
    EVENT_UPGRADE_START, // subject: the building
    EVENT_UPGRADE_CANCEL,
    EVENT_UPGRADE_FINISH,
    EVENT_TRAIN_START, // subject: the building; code: the type
    EVENT_TRAIN_CANCEL,
    EVENT_TRAIN_FINISH,   // the same; other: the new unit
    EVENT_RESEARCH_START, // subject: the building; code: the upgrade
    EVENT_RESEARCH_CANCEL,
    EVENT_RESEARCH_FINISH,
    EVENT_REVIVE_START, // subject: the hero
    EVENT_REVIVE_CANCEL,
    EVENT_ITEM_USED,       // subject; other: the item
    EVENT_UNIT_SOLD,       // subject: the shop; other: what was sold; third: the buyer
    EVENT_ITEM_SOLD,       // the same
    EVENT_ITEM_PAWNED,     // subject: the seller; other: the item; third: the shop
    EVENT_LOADED,          // subject; other: the transport
    EVENT_RESCUED,         // subject; other: the rescuer
    EVENT_TARGET_IN_RANGE, // subject; other: its target, the first time that it is in range
    EVENT_EARNED,          // player; point: where; code: the resource; level: how much. For a client to show
    EVENT_SPELL_CHANNEL,   // subject: the caster; other: the target; code: the ability; level: whether aimed; point
    EVENT_SPELL_CAST,
    EVENT_SPELL_EFFECT,
    EVENT_SPELL_FINISH,
    EVENT_SPELL_END,
    EVENT_UNDER_ATTACK,    // subject, whose owner should be warned; other: the enemy
    EVENT_CRITICAL_STRIKE, // subject; other: its target; amount, for a client to show
    EVENT_DAMAGING,        // as EVENT_DAMAGED, before armour; the listener may also change the types in `clash`
    EVENT_KIND_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    struct Widget *subject, *other, *third;
    struct Player *player;
    int32_t code, level;
    float amount;
    Vec2 point;
    const Alarm *alarm;
    struct Clash *clash; // of damage
} Event;

typedef struct Listener {
    void (*hear)(void *user, Event *event);
    void *user;
} Listener;
