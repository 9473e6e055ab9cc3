// How a spell is written. The pipeline takes the order, checks it, walks, turns, waits, tells scripts and collects
// mana and cooldown; a Spell says only what is its own. The same one works from a unit or an item:
//
//     static void stomp(World *world, Cast *cast, Unit *unit) { cast_damage(world, cast, unit, cast_datum(cast, 0)); }
//     SPELL("AOws", "stomp", SPELL_SPREADS | SPELL_HOSTILE, HINT_ENEMY_CROWD, .touch = stomp)
//
// docs/abilities.md has the rules. Whatever damages, kills or orders runs scripts, which may do anything.
#pragma once

#include "sim/world.h"

typedef enum SpellFlag {
    // With neither of these it takes no target. A corpse or a tree is a widget that the ability's targets admit.
    SPELL_AT_WIDGET = 1 << 0,
    SPELL_AT_POINT = 1 << 1,
    SPELL_SPREADS = 1 << 2,   // it touches all in the ability's area, if it has one, and the cursor shows that
    SPELL_MISSILE = 1 << 3,   // it lands when the ability's missile does
    SPELL_HOSTILE = 1 << 4,   // a target list that names neither friends nor enemies means enemies
    SPELL_FRIENDLY = 1 << 5,  // such a list means friends and the caster
    SPELL_PHYSICAL = 1 << 6,  // it reaches the magic immune, and not the ethereal
    SPELL_UNIVERSAL = 1 << 7, // it reaches both
    SPELL_INSTANT = 1 << 8,   // it has no cast point, and the unit goes on with what it is doing. Needs no target
    SPELL_CHANNELS = 1 << 9,  // its effect calls cast_channel
    SPELL_AUTOCAST = 1 << 10,
    SPELL_OWN_CAST_TIME = 1 << 11, // its Cast column is not a wait before the cast
    SPELL_OWN_ART = 1 << 12,       // the pipeline shows no caster or target art
    SPELL_STEALTHY = 1 << 13,      // casting it does not show an invisible caster
    SPELL_UNDO_WAITS = 1 << 14,    // switching it off waits for the cooldown, and starts it
    SPELL_IGNORES_SHIELDS = 1 << 15,
    SPELL_HIDDEN = 1 << 16,   // it has no button
    SPELL_NO_POINT = 1 << 17, // it takes effect without the caster's cast point and backswing
    SPELL_IS_FIRM = 1 << 18,  // the caster takes no order while it channels
    SPELL_ANY_RANGE = 1 << 19,
    SPELL_AIM_IS_OPTIONAL = 1 << 20, // with no target it is aimed at the caster's place
    SPELL_ALL_CAST = 1 << 21,        // otherwise one of a selection takes an aimed order
    SPELL_DEFERS_ORDERS = 1 << 22,   // with SPELL_IS_FIRM: the last order given meanwhile is carried out afterwards
} SpellFlag;

// When a computer or a creep casts it, and at what. Autocast picks in the same way. Only targets that the spell's own
// checks accept are weighed, and the two marked with a star pass over those that bear the ability's first buff.
typedef enum Hint {
    HINT_NEVER,
    HINT_ALWAYS,        // whenever it is accepted, at the nearest target
    HINT_FIGHTING,      // in a fight, on itself or where its foe is; a toggle is switched off afterwards
    HINT_ENEMY,         // * in a fight, at the weightiest enemy
    HINT_ENEMY_CROWD,   // in a fight, where its area holds several enemies and few friends
    HINT_ALLY_FIGHTING, // * at the weightiest friend that is fighting
    HINT_ALLY_HURT,     // at the friend with the least share of life; with no target, when those near lack enough
    HINT_ALLY_DRAINED,  // the same for mana
    HINT_IN_DANGER,     // when its own life is low
    HINT_DRAINED,       // when its own mana is low
} Hint;

// In saves: append only.
typedef enum CastMode { CAST_PASSING, CAST_LINGERING, CAST_CHANNELLED, CAST_FLYING } CastMode;

// One use of a spell. The first is on the stack; cast_linger, cast_channel and cast_launch keep copies in the world.
typedef struct Cast {
    Id id; // zero for a passing one
    Ability ability;
    const AbilityLevel *level;
    Player *player;
    // These are looked up afresh before each hook of a kept cast, when they may be dead or NULL.
    Unit *caster;
    Widget *target; // NULL for a point, or no target
    Unit *unit;     // the target, if it is a unit
    Id caster_id, target_id;
    int32_t player_slot;
    Vec2 origin, point; // where the caster stood, and what it aimed at: its own place with no target
    bool is_undo;

    // For the spell to use. They start at zero, and a copy inherits the first three.
    int32_t stage;
    float amount;
    Vec2 position; // of a missile, and otherwise the spell's own
    int32_t ticks; // how many have been before this one
    IdArray touched;

    CastMode mode;
    Time since, until;
    float speed;
    Id alarm;
    bool is_last_ring, is_running, is_over;
    IdArray art; // effects that end with it
} Cast;

typedef struct Spell {
    const char *order; // retail fixes it by base code, whatever the table says. NULL for one that only items have
    uint32_t flags;
    Hint hint;
    Hint other_hint; // tried when the first finds nothing

    // What it does, at the cast point. The caster is alive, and a target is valid. With none, it launches its missile
    // if it has SPELL_MISSILE, and otherwise calls cast_spread.
    void (*effect)(World *world, Cast *cast);
    // What cast_spread does to each living unit.
    void (*touch)(World *world, Cast *cast, Unit *unit);
    // A missile has arrived. Its `target` is NULL if that is no longer valid. With none, it calls cast_spread.
    void (*hit)(World *world, Cast *cast);
    // For a cast that lingers or is channelled. Returns the time to the next tick, or zero to end it.
    Time (*tick)(World *world, Cast *cast);
    // Such a cast has ended, however that came about. `was_completed` is false for a broken channel.
    void (*end)(World *world, Cast *cast, bool was_completed);

    // Further reasons to refuse it. Asked at the order and again at the cast point.
    Refusal (*check)(const World *world, const Cast *cast);
    // It is refused as needless unless this holds for a unit that it would touch. It also narrows the hint.
    bool (*helps)(const World *world, const Cast *cast, const Unit *unit);

    // What it costs in gold and lumber. A shop casts such a spell for its patron, who is then the cast's `player`.
    Cost (*price)(const Cast *cast);

    // A toggle has this. Switching off is free, and by default ignores the cooldown.
    void (*undo)(World *world, Cast *cast);
    // By default, whether the unit bears a buff from this ability.
    bool (*is_on)(const World *world, const Unit *unit, const Ability *ability);
    // The order that undoes it or switches autocast on, where that is not the number after its own.
    const char *second_order;
    // For spells whose data decides: flags to add, and the data field, from 1, that names the order.
    uint32_t (*more_flags)(const AbilityLevel *level);
    int32_t order_field;

    // In place of the hint's own choice: aims the cast with cast_aim, or says that now is not the time.
    bool (*choose)(const World *world, Cast *cast);
    // With this an aimed spell may be ordered with no target, as its button does, and this picks one. Some have a
    // second name for that order.
    bool (*find)(const World *world, Cast *cast);
    const char *finding_order;
} Spell;

// A row of a family's list. The arguments after the code are those of a Spell. A behaviour that needs other hooks as
// well is written out, with `.spell = SPELL_OF(...)`.
#define SPELL_OF(...) (&(const Spell){.order = __VA_ARGS__})
#define SPELL(code, ...) (&(const Behaviour){code, .spell = SPELL_OF(__VA_ARGS__)})

// cast.c

// `field` is 0 for DataA.
static inline float cast_datum(const Cast *cast, int32_t field) { return cast->level->data[field]; }
static inline int32_t cast_count(const Cast *cast, int32_t field) { return float_to_int(cast_datum(cast, field)); }
// A passing cast with no target, which also lets a passive ability or a buff use the parts below.
Cast cast_of(const Unit *caster, const Ability *ability);
// A NULL target aims it at the point.
void cast_aim(Cast *cast, const Widget *target, Vec2 point);
uint32_t spell_flags(const Ability *ability);
bool spell_is_on(const World *world, const Unit *unit, const Ability *ability);
static inline bool spell_is_autocast(const Unit *unit, const Ability *ability) {
    return unit->casting.autocast == ability->type_id;
}
// The hero duration for those that resist spells, and otherwise the normal one.
static inline Time cast_duration(const World *world, const Cast *cast, const Unit *unit) {
    return buff_duration(world, &cast->ability, unit);
}
// The ability's first buff, to be filled in and applied. It has its giver's player even if the caster is gone.
Buff cast_buff(const Cast *cast, uint32_t flags);
bool cast_is_hostile_to(const Cast *cast, const Unit *unit);
// The ability's target list, completed by its flags.
uint32_t cast_targets(const Cast *cast);
// By that list, magic immunity and being ethereal.
Refusal cast_admits(const World *world, const Cast *cast, const Widget *widget);
// What it admits with its edge in the circle: units, then destructables if the list names any. The caller frees it.
IdArray cast_collect(const World *world, const Cast *cast, Vec2 centre, float radius);
// The nearest unit around `centre` that the cast admits and `fits` accepts; NULL for none.
Unit *cast_nearest_fitting(const World *world, const Cast *cast, Vec2 centre,
                           bool (*fits)(const World *world, const Cast *cast, const Unit *unit));
// A `check` for a spell that works only on units, and a `helps` for one that takes mana.
Refusal cast_check_unit(const World *world, const Cast *cast);
bool cast_finds_mana(const World *world, const Cast *cast, const Unit *unit);
// Shows the target art on a living unit, and calls the spell's `touch`.
void cast_touch(World *world, Cast *cast, Unit *unit);
// Touches all in the area for SPELL_SPREADS, and otherwise the target, or with none the caster.
void cast_spread(World *world, Cast *cast);
// Spell damage, of the kind that its flags say. False if it could not be damaged, or for no amount.
bool cast_damage_widget(World *world, const Cast *cast, Widget *widget, float amount);
static inline bool cast_damage(World *world, const Cast *cast, Unit *unit, float amount) {
    return cast_damage_widget(world, cast, &unit->widget, amount);
}
// The damage event of nothing that retail gives as some spells land, which maps listen for.
void cast_prod(World *world, const Cast *cast, Unit *unit);
// Both return what was gained. The ethereal are healed more. Mana may be negative.
float spell_heal(World *world, Unit *unit, float amount);
float spell_give_mana(World *world, Unit *unit, float amount);
static inline float unit_life_lacking(const World *world, const Unit *unit) {
    return unit->widget.life.max - widget_life(world, &unit->widget);
}
static inline float unit_mana(const World *world, const Unit *unit) { return gauge_read(&unit->mana, world->time); }

// effect.c

// The effect event and what the spell does, at once, with no check and no cost: for a power-up.
void cast_for_free(World *world, Cast *cast);

// lasting.c

#define FOREVER (INT64_MAX / 2)

// Keeps a copy that ticks after `delay`, for at most `duration`, whatever becomes of the caster. No hook runs inside.
Cast *cast_linger(World *world, const Cast *cast, Time delay, Time duration);
// The same, but it holds the caster, and ends if the caster does anything else or its target becomes invalid. Only for
// the `effect` of a spell with SPELL_CHANNELS.
Cast *cast_channel(World *world, const Cast *cast, Time delay, Time duration);
// Keeps a copy that flies from there to the cast's target or point. `missile` is NULL for the ability's own.
Cast *cast_launch(World *world, const Cast *cast, Vec2 from, const Missile *missile);
// Ends a kept cast as completed. From one of its own hooks, that happens once the hook returns.
void cast_stop(World *world, Cast *cast);

// art.c

typedef enum ArtKind { CASTER_ART, TARGET_ART, SPECIAL_ART, EFFECT_ART, AREA_ART } ArtKind;

// The art of the ability's first effect row, such as a Blizzard's shards; with none, its own.
const SpellArt *cast_effect_art(const World *world, const Cast *cast);
static inline const SpellArt *cast_art(const Cast *cast) { return &cast->ability.type->art; }
// Plays once: on the widget, or at the point if that is NULL. A kind that the art lacks shows nothing.
void art_flash(World *world, const SpellArt *art, ArtKind kind, Widget *host, Vec2 point);
static inline void cast_flash(World *world, const Cast *cast, ArtKind kind, Widget *host) {
    art_flash(world, cast_art(cast), kind, host, cast->point);
}
// The same, but it stays, with the art's looped sound, until the kept cast ends.
void cast_show(World *world, Cast *kept, const SpellArt *art, ArtKind kind, Widget *host, Vec2 point);
// The art's lightning at that place in its list, or its last. A kept cast may add it to its `art`. NULL for none.
Effect *art_bolt(World *world, const SpellArt *art, int32_t index, Widget *from, Widget *to, Time lifetime);
// For a kept cast with no other art: a missile on the way from its `origin` to its `point`, and now at its `position`.
void missile_show(World *world, Cast *kept, const Missile *missile);
void missile_move_art(World *world, const Cast *kept);
void art_sound(World *world, const SpellArt *art, Vec2 point);

// hints.c

// It is trading blows, or was a moment ago.
bool unit_is_embattled(const World *world, const Unit *unit);
// Whether the cast, as aimed, would be accepted, leaving range aside. For a `choose` hook.
Refusal cast_check_aim(const World *world, const Cast *cast);
