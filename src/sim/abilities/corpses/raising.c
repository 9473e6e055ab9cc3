// Spells that bring corpses back, or make something new of them.
#include "sim/abilities/summons/parts.h"
#include "sim/production/parts.h"

enum { FIRST_COUNT, FIRST_TYPE = 2, KINDS = 2, MOST_ALIVE = 4, DIES_WITH_CASTER };
enum { CORPSE_COUNT, RISE_INVULNERABLE, KEEP_UPGRADES };
enum { LIFE_SHARE, MANA_SHARE };
// A computer waits for this many corpses, or for as many as the spell takes.
enum { CORPSES_WORTH_RAISING = 3 };

static void raise_from(World *world, Cast *cast, float seconds, bool is_bound) {
    Unit *corpse = corpse_aimed_at(world, cast);
    if (!corpse) return;
    Vec2 place = corpse_place(world, corpse);
    unit_remove(world, corpse);
    art_flash(world, cast_art(cast), EFFECT_ART, NULL, place);
    for (int32_t kind = 0; kind < KINDS; kind++) {
        Calling calling = calling_of(cast, level_unit_in(world, cast->level, FIRST_TYPE + kind, 0), place, seconds);
        calling.is_bound = is_bound;
        summon_several(world, cast, &calling, level_head_count(cast->level, FIRST_COUNT + kind), TARGET_ART);
    }
}

static void raise_skeletons(World *world, Cast *cast) {
    float longer = cast->level->duration > 0 ? upgrades_amount(world, cast->caster, RAWCODE("rrai")) : 0;
    raise_from(world, cast, cast->level->duration + longer, false);
}

static Refusal check_skeletons(const World *world, const Cast *cast) {
    const UnitType *counted = level_unit(world, cast->level);
    int32_t limit = counted ? player_tech(cast->player, counted->row.id).max_allowed : INT32_MAX;
    if (limit < INT32_MAX && player_tech_count(world, cast->player, counted->row.id, false) >= limit)
        return REFUSAL_LIMIT;
    return corpse_check(world, cast);
}

static void raise_brood(World *world, Cast *cast) {
    raise_from(world, cast, cast->level->duration, cast_datum(cast, DIES_WITH_CASTER) != 0);
    if (cast_count(cast, MOST_ALIVE) > 0)
        minions_dismiss(world, cast->caster, cast->ability.type_id, cast_count(cast, MOST_ALIVE));
}

// Unasked, it does not trade one of a full brood for a new one.
static bool choose_for_brood(const World *world, Cast *cast) {
    IdArray brood = minions_of(world, cast->caster, cast->ability.type_id);
    bool is_full = cast_count(cast, MOST_ALIVE) > 0 && brood.count >= cast_count(cast, MOST_ALIVE);
    array_free(&brood);
    return !is_full && corpse_choose_any(world, cast);
}

static int32_t count_corpses(const World *world, const Cast *cast) {
    IdArray found = corpses_near(world, cast, cast->origin, cast->level->area);
    int32_t count = found.count;
    array_free(&found);
    return count;
}

static Refusal check_field(const World *world, const Cast *cast) {
    return count_corpses(world, cast) ? ACCEPTED : REFUSAL_NO_CORPSE;
}

static bool choose_field(const World *world, Cast *cast) {
    return count_corpses(world, cast) >= int_min(CORPSES_WORTH_RAISING, cast_count(cast, CORPSE_COUNT));
}

static bool is_mightier(const Unit *a, const Unit *b) {
    return a->type->level != b->type->level ? a->type->level > b->type->level : a->type->max_life > b->type->max_life;
}

static void raise_mightiest(World *world, Cast *cast, void (*raise)(World *, Cast *, Unit *corpse)) {
    IdArray found = corpses_near(world, cast, cast->origin, cast->level->area);
    for (int32_t left = level_head_count(cast->level, CORPSE_COUNT); left > 0; left--) {
        Unit *best = NULL;
        array_each (id, &found) {
            Unit *corpse = world_unit(world, *id);
            if (corpse_is_usable(corpse) && (!best || is_mightier(corpse, best))) best = corpse;
        }
        if (!best) break;
        raise(world, cast, best);
    }
    array_free(&found);
}

static void revive(World *world, Cast *cast, Unit *corpse) {
    unit_set_free(world, corpse, corpse_place(world, corpse));
    unit_revive(world, corpse, unit_position(corpse));
    cast_flash(world, cast, TARGET_ART, &corpse->widget);
}

static void resurrect_one(World *world, Cast *cast, Unit *corpse) {
    revive(world, cast, corpse);
    Buff shield = cast_buff(cast, BUFF_POSITIVE);
    shield.conditions = CONDITION_INVULNERABLE;
    if (cast_datum(cast, RISE_INVULNERABLE) != 0)
        buff_apply(world, corpse, shield, time_from_seconds(cast->level->duration));
}

// It fights, but neither casts nor builds.
static void animate_one(World *world, Cast *cast, Unit *corpse) {
    static const Color ashen = {150, 110, 110, 255};
    Calling calling = calling_of(cast, corpse->type, corpse_place(world, corpse), cast->level->duration);
    calling.facing = corpse->facing;
    calling.mark.conditions =
        CONDITION_SILENCED | (cast_datum(cast, RISE_INVULNERABLE) != 0 ? CONDITION_INVULNERABLE : 0);
    unit_remove(world, corpse);
    Unit *husk = summon_prepare(world, cast, &calling);
    if (!husk) return;
    husk->explodes = true;
    husk->classes |= CLASS_UNDEAD;
    husk->widget.look.tint = ashen;
    if (cast_datum(cast, KEEP_UPGRADES) != 0) upgrades_keep(world, husk, corpse->owner);
    summon_release(world, cast, husk);
    husk->innate.lost |= 1 << BUILT_IN_BUILD;
    cast_flash(world, cast, SPECIAL_ART, &husk->widget);
}

static void resurrect(World *world, Cast *cast) { raise_mightiest(world, cast, resurrect_one); }
static void animate(World *world, Cast *cast) { raise_mightiest(world, cast, animate_one); }

static bool is_tauren(const Unit *corpse) { return corpse->classes & CLASS_TAUREN; }
static bool choose_tauren(const World *world, Cast *cast) { return corpse_choose(world, cast, is_tauren); }

static Refusal check_tauren(const World *world, const Cast *cast) {
    const Unit *corpse = corpse_aimed_at(world, cast);
    if (!corpse || !is_tauren(corpse)) return REFUSAL_NO_CORPSE;
    return purse_check(corpse->owner, (Cost){.food = corpse->uses_food ? corpse->type->food_used : 0});
}

static void call_back_spirit(World *world, Cast *cast) {
    Unit *tauren = corpse_aimed_at(world, cast);
    if (!tauren) return;
    revive(world, cast, tauren);
    if (!unit_is_alive(tauren)) return;
    widget_set_life(world, &tauren->widget, float_max(tauren->widget.life.max * cast_datum(cast, LIFE_SHARE), 1));
    spell_give_mana(world, tauren, tauren->mana.max * cast_datum(cast, MANA_SHARE));
}

#define SKELETONS(code, order, flags, finding)                                                                        \
    SPELL(code, order, SPELL_AT_CORPSE | (flags), HINT_FIGHTING, .effect = raise_skeletons, .check = check_skeletons, \
          .finding_order = (finding), .find = corpse_choose_any, .choose = corpse_choose_any)
#define BROOD(code, order, hint, finding)                                                                    \
    SPELL(code, order, SPELL_AT_CORPSE | SPELL_AUTOCAST, hint, .effect = raise_brood, .check = corpse_check, \
          .finding_order = (finding), .find = corpse_choose_any, .choose = choose_for_brood)
#define FIELD_OF_DEAD(code, order, raising) \
    SPELL(code, order, 0, HINT_FIGHTING, .effect = (raising), .check = check_field, .choose = choose_field)

const Behaviour *const raising_behaviours[] = {
    SKELETONS("Arai", "raisedead", SPELL_AUTOCAST, "instant"),
    SKELETONS("AIrd", NULL, 0, NULL),
    BROOD("AUcb", "carrionscarabs", HINT_ALWAYS, "carrionscarabsinstant"),
    BROOD("Avng", "vengeance", HINT_ALWAYS, "vengeanceinstant"),
    FIELD_OF_DEAD("AHre", "resurrection", resurrect),
    FIELD_OF_DEAD("AIrs", "resurrection", resurrect),
    FIELD_OF_DEAD("AUan", "animatedead", animate),
    FIELD_OF_DEAD("AIan", "animatedead", animate),
    FIELD_OF_DEAD("ACad", "creepanimatedead", animate),
    SPELL("Aast", "ancestralspirit", SPELL_AT_CORPSE, HINT_ALWAYS, .effect = call_back_spirit, .check = check_tauren,
          .finding_order = "ancestralspirittarget", .find = choose_tauren, .choose = choose_tauren),
    NULL};
