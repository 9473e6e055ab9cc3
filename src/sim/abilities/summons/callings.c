// Spells that call up helpers and do nothing more.
#include "sim/abilities/summons/parts.h"

static Calling calling_ahead(const Cast *cast, const UnitType *type) {
    return calling_of(cast, type, cast_ahead(cast), cast->level->duration);
}

static void call(World *world, Cast *cast) {
    Calling calling = calling_ahead(cast, level_unit(world, cast->level));
    summon_several(world, cast, &calling, level_head_count(cast->level, 0), TARGET_ART);
}

static void call_anew(World *world, Cast *cast, int32_t count_field) {
    Calling calling = calling_ahead(cast, level_unit(world, cast->level));
    minions_dismiss(world, cast->caster, cast->ability.type_id, 0);
    summon_several(world, cast, &calling, level_head_count(cast->level, count_field), SPECIAL_ART);
}

static void call_phoenix(World *world, Cast *cast) { call_anew(world, cast, 0); }
static void call_pack(World *world, Cast *cast) { call_anew(world, cast, 1); }

static void break_figurine(World *world, Cast *cast) {
    enum { FIRST_COUNT, FIRST_TYPE = 2, KINDS = 2 };
    for (int32_t kind = 0; kind < KINDS; kind++) {
        Calling calling = calling_ahead(cast, level_unit_in(world, cast->level, FIRST_TYPE + kind, 0));
        summon_several(world, cast, &calling, level_head_count(cast->level, FIRST_COUNT + kind), TARGET_ART);
    }
}

static const UnitType *random_critter(World *world) {
    const Content *content = world->content;
    const UnitType *chosen = NULL;
    int32_t seen = 0;
    bool found_local = false;
    for (const UnitType *type = content->units; type < content->units + content->unit_count; type++) {
        if (type->race != RACE_CRITTERS || type->move_type != MOVE_FOOT || type->is_special) continue;
        bool is_local = strchr(type->tilesets, '*') || strchr(type->tilesets, content->map.terrain.tileset);
        if (is_local && !found_local) seen = 0;
        found_local |= is_local;
        if (is_local == found_local && random_below(&world->random, ++seen) == 0) chosen = type;
    }
    return chosen;
}

static void wind_up_critter(World *world, Cast *cast) {
    Calling calling = calling_ahead(cast, random_critter(world));
    calling.mark.flags &= ~BUFF_PLAIN;
    summon_several(world, cast, &calling, level_head_count(cast->level, 0), TARGET_ART);
}

static void pass_for_wildlife(UNUSED const Unit *unit, UNUSED const Ability *cause, UnitStats *stats) {
    stats->is_unnoticed = true;
}

// NULL when there is none within the radius.
static Widget *nearest_tree(const World *world, const Cast *cast, Vec2 centre, float radius) {
    Widget *nearest = NULL;
    IdArray found = cast_collect(world, cast, centre, radius);
    array_each (id, &found) {
        Widget *tree = widget_as(world_widget(world, *id), KIND_DESTRUCTABLE);
        if (tree && (!nearest || vec2_distance(tree->position, centre) < vec2_distance(nearest->position, centre)))
            nearest = tree;
    }
    array_free(&found);
    return nearest;
}

static Refusal check_grove(const World *world, const Cast *cast) {
    return nearest_tree(world, cast, cast->point, cast->level->area) ? ACCEPTED : REFUSAL_BAD_TARGET;
}

static bool choose_grove(const World *world, Cast *cast) {
    const Widget *tree = nearest_tree(world, cast, cast->origin, cast->level->range);
    if (tree) cast_aim(cast, NULL, tree->position);
    return tree;
}

static void wake_trees(World *world, Cast *cast) {
    for (int32_t left = level_head_count(cast->level, 0); left > 0; left--) {
        Widget *tree = nearest_tree(world, cast, cast->point, cast->level->area);
        if (!tree) return;
        Calling calling = calling_of(cast, level_unit(world, cast->level), tree->position, cast->level->duration);
        widget_kill(world, tree, cast->caster);
        summon_several(world, cast, &calling, 1, TARGET_ART);
    }
}

#define CALLING(code, order) SPELL(code, order, SPELL_OWN_ART, HINT_FIGHTING, .effect = call)

static const Behaviour clockwork_critter = {
    "Amec", .add_buff_stats = pass_for_wildlife,
    .spell = SPELL_OF("mechanicalcritter", SPELL_OWN_ART, HINT_NEVER, .effect = wind_up_critter)};

const Behaviour *const calling_behaviours[] = {
    CALLING("AHwe", "waterelemental"),
    CALLING("AEst", "scout"),
    CALLING("AEsv", "spiritofvengeance"),
    CALLING("ANsg", "summongrizzly"),
    CALLING("ANsq", "summonquillbeast"),
    CALLING("ANsw", "summonwareagle"),
    CALLING("ANwm", "wateryminion"),
    SPELL("AHpx", "summonphoenix", 0, HINT_FIGHTING, .effect = call_phoenix, .choose = summon_is_lacking),
    SPELL("AOsf", "spiritwolf", 0, HINT_FIGHTING, .effect = call_pack, .choose = summon_is_lacking),
    SPELL("AIsh", "spirittroll", 0, HINT_FIGHTING, .effect = call_pack, .choose = summon_is_lacking),
    SPELL("AIfs", NULL, 0, HINT_FIGHTING, .effect = break_figurine),
    SPELL("AEfn", "forceofnature", SPELL_AT_POINT | SPELL_SPREADS, HINT_FIGHTING, .effect = wake_trees,
          .check = check_grove, .choose = choose_grove),
    &clockwork_critter,
    NULL};
