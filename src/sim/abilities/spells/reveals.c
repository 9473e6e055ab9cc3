// Spells that lift the fog, and show what is invisible.
#include "sim/abilities/spells/parts.h"

// For as long as the kept cast lasts. Its `touched` holds the fog modifier.
static void open_eye(World *world, Cast *kept, float radius, int32_t detects) {
    FogArea area = fog_area_of_circle(world, kept->point, float_max(radius, TILE_SIZE));
    FogModifier *modifier =
        fog_modifier_create(world, (FogOverride){kept->player_slot, FOG_VISIBLE, area, .is_shared = true});
    fog_modifier_start(world, modifier);
    array_push(&kept->touched, modifier->id);
    vision_watch(world, (Watch){kept->id, kept->player_slot, kept->point, radius, detects});
}

static void close_eye(World *world, Cast *cast, UNUSED bool was_completed) {
    array_each (id, &cast->touched) {
        FogModifier *modifier = pool_get(&world->vision.modifiers, *id);
        if (modifier) fog_modifier_destroy(world, modifier);
    }
    vision_unwatch(world, cast->id);
}

static void show_eye(World *world, Cast *kept, int32_t detection_field) {
    open_eye(world, kept, kept->level->area, cast_count(kept, detection_field));
    cast_show(world, kept, cast_effect_art(world, kept), EFFECT_ART, NULL, kept->point);
}

static void see_far(World *world, Cast *cast) {
    show_eye(world, cast_linger(world, cast, FOREVER, cast_whole_duration(cast)), 0);
}

enum { SALE_GOLD, SALE_LUMBER, SALE_DETECTION };

static Cost price_of_sight(const Cast *cast) {
    return (Cost){int_max(cast_count(cast, SALE_GOLD), 0), .lumber = int_max(cast_count(cast, SALE_LUMBER), 0)};
}

static void sell_sight(World *world, Cast *cast) {
    show_eye(world, cast_linger(world, cast, FOREVER, cast_whole_duration(cast)), SALE_DETECTION);
}

static void see_all(World *world, Cast *cast) {
    Box bounds = world_bounds(world);
    Cast *eye = cast_linger(world, cast, FOREVER, cast_whole_duration(cast));
    eye->point = box_centre(bounds);
    open_eye(world, eye, vec2_distance(bounds.min, bounds.max), cast_count(cast, 0));
}

enum { FLARE_DETECTION, FLARE_DELAY, FLARE_COUNT };

// The ability's `tally` counts the flares that it has fired.
static Refusal check_flares(UNUSED const World *world, const Cast *cast) {
    float count = cast_datum(cast, FLARE_COUNT);
    return count > 0 && cast->ability.tally >= count ? REFUSAL_LIMIT : ACCEPTED;
}

static void fire_flare(World *world, Cast *cast) {
    Ability *ability = unit_ability(cast->caster, cast->ability.type_id);
    if (ability) ability->tally++;
    Time delay = cast_time_of(cast, FLARE_DELAY);
    cast_linger(world, cast, delay, delay + cast_whole_duration(cast));
}

static Time light_flare(World *world, Cast *cast) {
    show_eye(world, cast, FLARE_DETECTION);
    return FOREVER;
}

static void dust(World *world, Cast *cast, Unit *unit) {
    Time duration = cast_duration(world, cast, unit);
    if (duration && unit->stats.is_invisible) buff_apply(world, unit, cast_buff(cast, BUFF_AURA), duration);
}

static void mark_dusted(World *world, Unit *unit, Buff *buff) {
    if (buff->player_slot >= 0)
        vision_watch(
            world, (Watch){unit->widget.id, buff->player_slot, .kinds = float_to_int(ability_datum(&buff->cause, 0))});
}

static void shake_dust_off(World *world, Unit *unit, UNUSED const Buff *buff, UNUSED BuffEnd why) {
    vision_unwatch(world, unit->widget.id);
}

static const Behaviour dust_of_appearance = {
    "AItb", .buff = {mark_dusted, .end = shake_dust_off},
    .spell = SPELL_OF(NULL, SPELL_SPREADS | SPELL_HOSTILE | SPELL_UNIVERSAL, .touch = dust)};

enum { OWL_FLIGHT_SIGHT, OWL_SIGHT, OWL_COUNT = 3, OWL_LIFETIME };
enum { OWL_INTERVAL = SECOND / 2, GLANCE_INTERVAL = SECOND / 10 };
enum { STAGE_PERCHED, STAGE_LOOKING_DOWN };

// A second cast goes along with the missile, to show the ground under it.
static void loose_owl(World *world, Cast *cast) {
    float speed = cast_launch(world, cast, cast->origin, NULL)->speed;
    Time flight = speed > 0 ? time_from_seconds(vec2_distance(cast->origin, cast->point) / speed) : 0;
    cast_linger(world, cast, GLANCE_INTERVAL, flight)->stage = STAGE_LOOKING_DOWN;
}

static Time look_down(World *world, const Cast *cast) {
    float share = (float)(world->time - cast->since) / (float)(cast->until - cast->since);
    Vec2 place = vec2_add(cast->origin, vec2_scale(vec2_sub(cast->point, cast->origin), share));
    vision_flash(world, cast->player, place, cast_datum(cast, OWL_FLIGHT_SIGHT), OWL_INTERVAL);
    return GLANCE_INTERVAL;
}

// With too many of one caster's abroad, the oldest goes.
static void recall_oldest_owl(World *world, const Cast *cast) {
    Cast *oldest = NULL;
    int32_t owls = 0;
    pool_each (owl, &world->casts) {
        if (owl->mode != CAST_LINGERING || owl->stage != STAGE_PERCHED || owl->caster_id != cast->caster_id ||
            owl->ability.type != cast->ability.type)
            continue;
        owls++;
        if (!oldest || owl->since < oldest->since) oldest = owl;
    }
    if (oldest && cast_count(cast, OWL_COUNT) > 0 && owls >= cast_count(cast, OWL_COUNT)) cast_stop(world, oldest);
}

// Its `amount` is the life of the tree.
static void perch(World *world, Cast *cast) {
    if (!cast->target) return;
    recall_oldest_owl(world, cast);
    Time lifetime = cast_time_of(cast, OWL_LIFETIME);
    Cast *owl = cast_linger(world, cast, OWL_INTERVAL, lifetime ? lifetime : FOREVER);
    owl->amount = widget_life(world, cast->target);
    open_eye(world, owl, cast_datum(cast, OWL_SIGHT), WATCH_INVISIBLE | WATCH_BURROWED);
    cast_show(world, owl, cast_effect_art(world, cast), TARGET_ART, cast->target, cast->point);
}

// Any harm to the tree drives it off.
static Time keep_watch(World *world, Cast *cast) {
    if (cast->stage == STAGE_LOOKING_DOWN) return look_down(world, cast);
    return widget_is_present(cast->target) && widget_life(world, cast->target) >= cast->amount ? OWL_INTERVAL : 0;
}

enum { EYE = SPELL_AT_POINT | SPELL_SPREADS };

const Behaviour *const revealing_spells[] = {
    SPELL("AOfs", "farsight", EYE, .effect = see_far, .end = close_eye),
    SPELL("AIta", "detectaoe", EYE, .effect = see_far, .end = close_eye),
    SPELL("Andt", "neutraldetectaoe", EYE | SPELL_ANY_RANGE | SPELL_NO_POINT, .effect = sell_sight, .end = close_eye,
          .price = price_of_sight),
    SPELL("AIrv", NULL, .effect = see_all, .end = close_eye),
    SPELL("Afla", "flare", EYE, .effect = fire_flare, .tick = light_flare, .end = close_eye, .check = check_flares),
    SPELL("AIfa", NULL, EYE, .effect = fire_flare, .tick = light_flare, .end = close_eye),
    &dust_of_appearance,
    SPELL("Aesn", "sentinel", SPELL_AT_WIDGET | SPELL_MISSILE, .effect = loose_owl, .hit = perch, .tick = keep_watch,
          .end = close_eye),
    NULL};
