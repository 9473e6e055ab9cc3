// What each player knows beyond what they see now: events, buildings under the fog, and trees that fell there. No rule
// reads it. It is cloned and saved beside the game.
#pragma once

#include "game/game.h"

// A building as it was last seen.
typedef struct Recollection {
    Id id;
    Rawcode type_id;
    int32_t owner_slot, gold;
    Vec2 position;
    float facing, life, max_life, progress;
    bool is_invulnerable;
} Recollection;

typedef struct PlayerMemory {
    Array(Recollection) buildings;
} PlayerMemory;

// A destructable that some players still take to be standing.
typedef struct Felling {
    Id id;
    PlayerSet unaware;
} Felling;

typedef struct Happening {
    int64_t step;
    int32_t kind; // a WARKEEP_EVENT_
    Id unit, other;
    Rawcode type_id, code;
    int32_t owner_slot, other_slot;
    Vec2 position;
    float amount;
    PlayerSet witnesses, witnesses_of_other;
} Happening;

typedef struct Knowledge {
    PlayerMemory memories[MAX_PLAYERS];
    Array(Felling) fellings;
    Array(Happening) happenings;
    int32_t told; // how many of those can be read; the rest come of commands since the last step
    int64_t lost;
    TextArray messages;
} Knowledge;

extern const Schema knowledge_schema;

// Those who are or were in the game. Only they have knowledge.
PlayerSet world_participants(const World *world);

// In these, a NULL player is the referee.
static inline bool player_controls(const Player *player, const Unit *unit) {
    return !player || player_has_alliance(unit->owner, player, ALLIANCE_SHARED_CONTROL);
}
// They see or control it.
bool player_perceives(const World *world, const Player *player, const Widget *widget);
// Its place is still under the fog.
bool recollection_holds(const World *world, const Player *player, const Recollection *building);
// NULL unless it holds.
const Recollection *knowledge_recall(const Knowledge *knowledge, const World *world, const Player *player, Id id);
// It lies in explored land, and they have not seen it fall.
bool knowledge_has_standing(const Knowledge *knowledge, const World *world, const Player *player,
                            const Destructable *destructable);

// After each step, and after `main`.
void knowledge_update(Knowledge *knowledge, const World *world);
// Whether what was loaded is fit to be read.
bool knowledge_is_sound(const Knowledge *knowledge, const World *world);

// happenings.c
void knowledge_hear(Knowledge *knowledge, const World *world, const Event *event);
// Drops the events and messages that could be read so far.
void knowledge_forget_news(Knowledge *knowledge);
// Makes the rest readable. It takes the messages out of the report.
void knowledge_tell_news(Knowledge *knowledge, Report *report);
