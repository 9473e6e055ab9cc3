// The parts that summons, morphs, corpse spells and mind control share. Whatever makes a unit runs scripts.
#pragma once

#include "sim/abilities/casting/spell.h"
#include "sim/abilities/summons/families.h"

// At one stroke, whatever the data asks for.
enum { MOST_SUMMONS = 256 };
// How often a ward or a minion looks round.
enum { WATCH_PERIOD = SECOND / 4 };
// The time between two of MOMENT_PULSE.
#define PULSE_SECONDS 0.5F

// summon.c

// The id at that place of a data field's list; zero past its end.
Rawcode level_id(const AbilityLevel *level, int32_t field, int32_t index);
// NULL for an id that the tables lack.
const UnitType *level_unit_in(const World *world, const AbilityLevel *level, int32_t field, int32_t index);
static inline int32_t level_head_count(const AbilityLevel *level, int32_t field) {
    return int_clamp(float_to_int(level->data[field]), 0, MOST_SUMMONS);
}
// Adds one pulse to the ability's tally. True, and it starts over, once that makes `seconds`.
bool ability_time_is_up(Ability *ability, float seconds);
// As if whoever gave the buff cast its ability where the bearer stands. The caster is NULL if that unit is gone.
Cast cast_of_buff(const World *world, const Unit *bearer, const Buff *buff);

// A summon that is about to be made.
typedef struct Calling {
    const UnitType *type; // NULL makes nothing
    Vec2 position;
    float facing;
    Time lifetime; // zero for good
    Buff mark; // the buff of its timed life. Clear BUFF_PLAIN to give it the ability's buff hooks, or its id for none
    bool is_bound;
} Calling;

Calling calling_of(const Cast *cast, const UnitType *type, Vec2 position, float seconds);
// At the distance of the ability's area.
Vec2 cast_ahead(const Cast *cast);
// NULL when none could be made. The first gives a unit that nothing can see until the second has been called.
Unit *summon_prepare(World *world, const Cast *cast, const Calling *calling);
void summon_release(World *world, const Cast *cast, Unit *unit);
Unit *summon_one(World *world, const Cast *cast, const Calling *calling);
// Shows that kind of the ability's art on each.
void summon_several(World *world, const Cast *cast, const Calling *calling, int32_t count, ArtKind art);
// The living that the master has made with the ability, oldest first. The caller frees it.
IdArray minions_of(const World *world, const Unit *master, Rawcode ability);
// Kills the oldest until no more than `kept` are left.
void minions_dismiss(World *world, const Unit *master, Rawcode ability, int32_t kept);
// A `choose` hook for a spell whose new summons would replace the old.
bool summon_is_lacking(const World *world, Cast *cast);
// It dies, whatever would save it, and leaves no corpse.
void unit_destroy(World *world, Unit *unit, Unit *killer);
// The creeps above a level are too powerful for a spell, and so are those who resist as heroes do.
Refusal check_creep_level(const World *world, const Unit *unit, float highest);

// confinement.c

// `keeper` may be NULL. False if scripts kept it from happening.
bool unit_confine(World *world, Unit *unit, Unit *keeper);
int32_t keeper_count(const World *world, const Unit *keeper, bool dead);
// The first of the living, or of the dead, inside it; NULL for none.
Unit *keeper_first(const World *world, const Unit *keeper, bool dead);
void keeper_release(World *world, Unit *keeper, bool dead);
// It has died or been removed.
void confinement_cease(World *world, Unit *unit);

// corpses/corpse.c

// One that can be raised or eaten.
bool corpse_is_usable(const Unit *unit);
// Where it lies, or where its wagon stands.
Vec2 corpse_place(const World *world, const Unit *corpse);
// Those that the cast admits, on the ground or in a friend's wagon. The caller frees it.
IdArray corpses_near(const World *world, const Cast *cast, Vec2 centre, float radius);
// The one that the cast is aimed at, or that lies at its point; NULL for none.
Unit *corpse_aimed_at(const World *world, const Cast *cast);
// Aims the cast at the nearest within its area that `suits`, which may be NULL.
bool corpse_choose(const World *world, Cast *cast, bool (*suits)(const Unit *corpse));
// A spell for one corpse has these flags, and may have these as its `check` and `choose`.
enum { SPELL_AT_CORPSE = SPELL_AT_WIDGET | SPELL_AT_POINT };
Refusal corpse_check(const World *world, const Cast *cast);
bool corpse_choose_any(const World *world, Cast *cast);
