// Summons that arrive after a wait: from the sky, or one by one through a portal.
#include "sim/abilities/summons/parts.h"

enum { IMPACT_DAMAGE, INFERNAL_LIFETIME, IMPACT_DELAY };
enum { RAIN_ABILITY, RAIN_COUNT };
enum { PORTAL_TYPES, PORTAL_LEAST, PORTAL_MOST };

static void call_down(World *world, Cast *cast) {
    cast_flash(world, cast, EFFECT_ART, NULL);
    cast_linger(world, cast, time_from_seconds(cast_datum(cast, IMPACT_DELAY)), FOREVER);
}

static Time strike_ground(World *world, Cast *cast) {
    IdArray struck = cast_collect(world, cast, cast->point, cast->level->area);
    array_each (id, &struck) {
        Unit *unit = world_unit(world, *id);
        if (unit && !cast_is_hostile_to(cast, unit)) continue;
        cast_damage_widget(world, cast, world_widget(world, *id), cast_datum(cast, IMPACT_DAMAGE));
        Time stun = unit && !unit->type->is_building ? buff_duration(world, &cast->ability, unit) : 0;
        if (!stun) continue;
        // Its own buff is the infernal's timed life.
        Buff daze = cast_buff(cast, BUFF_PLAIN | BUFF_KEEPS_LONGER);
        daze.type_id = RAWCODE("BPSE");
        daze.conditions = CONDITION_STUNNED;
        buff_apply(world, unit, daze, stun);
    }
    array_free(&struck);
    Calling calling =
        calling_of(cast, level_unit(world, cast->level), cast->point, cast_datum(cast, INFERNAL_LIFETIME));
    summon_one(world, cast, &calling);
    return 0;
}

static void begin_rain(World *world, Cast *cast) { cast_linger(world, cast, 0, FOREVER); }

// Only a spell that calls an infernal can rain, so no chain of rains can feed itself.
static Time rain(World *world, Cast *cast) {
    Ability ability = {.type_id = level_id(cast->level, RAIN_ABILITY, 0), .level = cast->ability.level};
    if (cast->ticks >= level_head_count(cast->level, RAIN_COUNT) || !ability_link(world, &ability) || !ability.spell ||
        ability.spell->effect != call_down)
        return 0;
    Cast drop = *cast;
    drop.ability = ability;
    drop.level = ability_level(&ability);
    Vec2 way = vec2_from_angle(random_fraction(&world->random) * 2 * PI);
    float distance = sqrtf(random_fraction(&world->random)) * cast->level->area;
    drop.point = box_clamp(world_bounds(world), vec2_add(cast->point, vec2_scale(way, distance)));
    call_down(world, &drop);
    return period_from_seconds(cast->level->duration);
}

// Its stage is how many will come.
static void open_portal(World *world, Cast *cast) {
    int32_t least = level_head_count(cast->level, PORTAL_LEAST), most = level_head_count(cast->level, PORTAL_MOST);
    cast->stage = least + random_below(&world->random, int_max(most - least, 0) + 1);
    cast_show(world, cast_linger(world, cast, period_from_seconds(cast->level->duration), FOREVER), cast_art(cast),
              EFFECT_ART, NULL, cast->point);
}

static Time step_through(World *world, Cast *cast) {
    int32_t kinds = 0;
    while (kinds < MOST_SUMMONS && level_id(cast->level, PORTAL_TYPES, kinds)) kinds++;
    if (!kinds || cast->ticks >= cast->stage) return 0;
    const UnitType *type = level_unit_in(world, cast->level, PORTAL_TYPES, random_below(&world->random, kinds));
    Calling calling = calling_of(cast, type, cast->point, 0);
    summon_one(world, cast, &calling);
    return period_from_seconds(cast->level->duration);
}

#define INFERNO(code, order) \
    SPELL(code, order, SPELL_AT_POINT | SPELL_SPREADS, HINT_FIGHTING, .effect = call_down, .tick = strike_ground)

const Behaviour *const demon_behaviours[] = {
    INFERNO("AUin", "dreadlordinferno"), INFERNO("ANin", "inferno"),
    SPELL("ANrc", "rainofchaos", SPELL_AT_POINT | SPELL_SPREADS, HINT_FIGHTING, .effect = begin_rain, .tick = rain),
    SPELL("ANdp", "darkportal", SPELL_AT_POINT, HINT_FIGHTING, .effect = open_portal, .tick = step_through), NULL};
