// Spells that move units across the map.
#include "sim/abilities/spells/parts.h"

// It arrives with nothing to do, unless it is the one that is casting.
static void send(World *world, const Cast *cast, Unit *unit, Vec2 place) {
    if (!unit_is_present(unit)) return;
    art_flash(world, cast_art(cast), SPECIAL_ART, NULL, unit_position(unit));
    if (unit != cast->caster) orders_clear(world, unit);
    if (!unit_is_present(unit)) return;
    unit_place(world, unit, box_clamp(world_bounds(world), place));
    unit->guard.post = unit_position(unit);
    cast_flash(world, cast, TARGET_ART, &unit->widget);
}

static bool can_travel(const Unit *unit) {
    return unit && !unit->type->is_building && unit->type->speed > 0 && !(unit->classes & CLASS_WARD) &&
           !(activity_rule(unit->activity.kind)->flags & ACTIVITY_IS_FIRM);
}

// The player's own that are nearest to `from`. Unless they cluster, they keep their places around it.
static void send_party(World *world, const Cast *cast, Vec2 from, Vec2 to, int32_t most, bool clusters,
                       bool with_caster) {
    IdArray party = {0};
    targets_collect(world, TARGET_GROUND | TARGET_AIR | TARGET_PLAYER | TARGET_VULNERABLE | TARGET_INVULNERABLE,
                    cast->player, cast->caster, from, cast->level->area, &party);
    units_by_distance(world, &party, from);
    if (with_caster) array_insert(&party, 0, cast->caster_id);
    for (int32_t i = 0, sent = 0; i < party.count && sent < most; i++) {
        Unit *unit = world_unit(world, party.items[i]);
        if (!can_travel(unit) || (unit->is_paused && unit != cast->caster)) continue;
        send(world, cast, unit, clusters ? to : vec2_add(to, vec2_sub(unit_position(unit), from)));
        sent++;
    }
    array_free(&party);
}

enum { BLINK_MOST, BLINK_LEAST };

static Vec2 blink_end(const World *world, const Cast *cast) {
    float distance = float_max(vec2_distance(cast->origin, cast->point), cast_datum(cast, BLINK_LEAST));
    distance = float_clamp(distance, 0, float_max(cast_datum(cast, BLINK_MOST), 0));
    return box_clamp(world_bounds(world), vec2_add(cast->origin, vec2_scale(cast_direction(cast), distance)));
}

static Refusal check_blink(const World *world, const Cast *cast) {
    if (unit_has(cast->caster, CONDITION_ROOTED) || !can_travel(cast->caster)) return REFUSAL_CANNOT_MOVE;
    return vision_state_at(world, cast->player, blink_end(world, cast)) == FOG_MASKED ? REFUSAL_BAD_PLACE : ACCEPTED;
}

static void blink(World *world, Cast *cast) {
    send(world, cast, cast->caster, blink_end(world, cast));
    art_flash(world, cast_art(cast), AREA_ART, NULL, unit_position(cast->caster));
}

static bool away_from_foe(const World *world, Cast *cast) {
    const Widget *foe = world_widget(world, cast->caster->fight.target);
    if (!foe) return false;
    cast->point = foe->position;
    Vec2 leap = vec2_scale(cast_direction(cast), -cast_datum(cast, BLINK_MOST));
    cast_aim(cast, NULL, vec2_add(cast->origin, leap));
    return true;
}

enum { PARTY_SIZE, PARTY_DELAY, PARTY_CLUSTERS };

static void open_gate(World *world, Cast *cast, Time delay) {
    Cast *gate = cast_channel(world, cast, FOREVER, delay);
    cast_show(world, gate, cast_art(cast), AREA_ART, NULL, cast->origin);
    cast_show(world, gate, cast_art(cast), AREA_ART, NULL, cast->point);
    cast_show(world, gate, cast_art(cast), EFFECT_ART, NULL, cast->point);
}

static void start_teleport(World *world, Cast *cast) { open_gate(world, cast, cast_time_of(cast, PARTY_DELAY)); }

static Refusal check_teleport(UNUSED const World *world, const Cast *cast) {
    return cast->unit && cast->unit != cast->caster && !cast_is_hostile_to(cast, cast->unit) ? ACCEPTED
                                                                                             : REFUSAL_BAD_TARGET;
}

static void mass_teleport(World *world, Cast *cast, bool was_completed) {
    if (was_completed && cast->caster && widget_is_present(cast->target))
        send_party(world, cast, unit_position(cast->caster), cast->target->position, cast_count(cast, PARTY_SIZE),
                   cast_datum(cast, PARTY_CLUSTERS) != 0, true);
}

static void dark_summon(World *world, Cast *cast, bool was_completed) {
    if (was_completed && cast->caster)
        send_party(world, cast, cast->point, unit_position(cast->caster), cast_count(cast, PARTY_SIZE),
                   cast_datum(cast, PARTY_CLUSTERS) != 0, false);
}

// Items have no delay among their fields.
enum { ITEM_CLUSTERS = 1 };

static void recall(World *world, Cast *cast) {
    send_party(world, cast, cast->point, cast->origin, cast_count(cast, PARTY_SIZE),
               cast_datum(cast, ITEM_CLUSTERS) != 0, false);
}

// The player's own or an ally's.
static Unit *nearest_hall(const World *world, const Cast *cast) {
    Unit *best = NULL;
    float least = INFINITY;
    pool_each (player, &world->players) {
        if (player != cast->player && (player_is_neutral(world, player) || !player_is_ally(cast->player, player) ||
                                       !player_is_ally(player, cast->player)))
            continue;
        array_each (id, &player->units) {
            Unit *unit = world_unit(world, *id);
            if (!(unit->classes & CLASS_TOWN_HALL) || !unit_is_present(unit) || unit->is_site) continue;
            float distance = vec2_distance(unit_position(unit), cast->point);
            if (distance >= least) continue;
            least = distance;
            best = unit;
        }
    }
    return best;
}

static Refusal check_portal(const World *world, const Cast *cast) {
    return nearest_hall(world, cast) ? ACCEPTED : REFUSAL_NO_DESTINATION;
}

static Buff portal_safety(const Cast *cast) {
    Buff buff = cast_buff(cast, BUFF_POSITIVE | BUFF_PLAIN);
    buff.conditions = CONDITION_INVULNERABLE;
    return buff;
}

// It leads to the point if that is in the town, and otherwise to the hall.
static void open_portal(World *world, Cast *cast) {
    const Unit *hall = nearest_hall(world, cast);
    if (!hall) return;
    Time delay = time_from_seconds(cast->level->cast_time);
    bool is_in_town = vec2_within(unit_position(hall), cast->point, cast->level->area);
    cast_aim(cast, NULL, is_in_town ? cast->point : unit_position(hall));
    open_gate(world, cast, delay);
    buff_apply(world, cast->caster, portal_safety(cast), delay + 1);
}

static void close_portal(World *world, Cast *cast, bool was_completed) {
    Buff safety = portal_safety(cast);
    if (cast->caster) buff_end(world, cast->caster, &safety, BUFF_EXPIRED);
    if (was_completed && cast->caster)
        send_party(world, cast, unit_position(cast->caster), cast->point, cast_count(cast, PARTY_SIZE),
                   cast_datum(cast, ITEM_CLUSTERS) != 0, true);
}

static bool when_about_to_fall(const World *world, Cast *cast) {
    const Unit *unit = cast->caster;
    if (widget_life(world, &unit->widget) > unit->widget.life.max / 5 || !unit_is_embattled(world, unit)) return false;
    const Unit *hall = nearest_hall(world, cast);
    if (hall) cast_aim(cast, NULL, unit_position(hall));
    return hall && !vec2_within(cast->point, cast->origin, 2 * cast->level->area);
}

enum { STAFF_HAVENS, STAFF_HERO_DELAY, STAFF_UNIT_DELAY, STAFF_MAGIC_REDUCTION, STAFF_HEALING };

// A town hall before the other kinds, and of those the dearest.
static const Unit *haven_for(const World *world, const Cast *cast) {
    const Unit *best = NULL;
    array_each (id, &cast->unit->owner->units) {
        const Unit *unit = world_unit(world, *id);
        const UnitType *type = unit->type;
        if (!(type->haven_kind & (uint32_t)cast_count(cast, STAFF_HAVENS)) || !unit_is_present(unit) || unit->is_site)
            continue;
        if (!best || type->haven_kind < best->type->haven_kind ||
            (type->haven_kind == best->type->haven_kind && type->gold_cost > best->type->gold_cost))
            best = unit;
    }
    return best;
}

static Refusal check_staff(const World *world, const Cast *cast) {
    if (!can_travel(cast->unit) || cast->unit->classes & CLASS_SUMMONED) return REFUSAL_BAD_TARGET;
    return haven_for(world, cast) ? ACCEPTED : REFUSAL_NO_DESTINATION;
}

static void preserve(World *world, Cast *cast) {
    const Unit *haven = cast->unit ? haven_for(world, cast) : NULL;
    if (haven) send(world, cast, cast->unit, unit_position(haven));
}

// The buff's `amount` counts down the seconds until the healing starts.
static void give_sanctuary(World *world, Cast *cast) {
    preserve(world, cast);
    if (!cast->unit) return;
    Buff buff = cast_buff(cast, BUFF_POSITIVE);
    buff.conditions = CONDITION_STUNNED;
    buff.period = SECOND;
    buff.amount = cast_datum(cast, cast->unit->type->is_hero ? STAFF_HERO_DELAY : STAFF_UNIT_DELAY);
    buff_apply(world, cast->unit, buff, 0);
}

static void convalesce(World *world, Unit *unit, const Buff *copy) {
    Buff *buff = buff_held(unit, copy);
    float healing = ability_datum(&copy->cause, STAFF_HEALING);
    if (!buff || buff->amount-- >= 1) return;
    spell_heal(world, unit, healing);
    if (healing <= 0 || unit_life_lacking(world, unit) <= 0) buff_end(world, unit, copy, BUFF_EXPIRED);
}

static void ward_magic(UNUSED World *world, UNUSED Unit *unit, const Ability *cause, Clash *clash) {
    if (damage_is_magic(clash->damage))
        clash->damage.amount *= float_max(1 - ability_datum(cause, STAFF_MAGIC_REDUCTION), 0);
}

static const Behaviour sanctuary = {
    "ANsa", .buff = {.tick = convalesce, .on[CLASH_DAMAGE] = ward_magic},
    .spell = SPELL_OF("sanctuary", SPELL_AT_WIDGET, .effect = give_sanctuary, .check = check_staff)};

const Behaviour *const teleport_spells[] = {
    SPELL("AEbl", "blink", SPELL_AT_POINT, HINT_IN_DANGER, .effect = blink, .check = check_blink,
          .choose = away_from_foe),
    SPELL("AHmt", "massteleport", SPELL_AT_WIDGET | SPELL_CHANNELS, .effect = start_teleport, .end = mass_teleport,
          .check = check_teleport),
    SPELL("AUds", "darksummoning", SPELL_AT_POINT | SPELL_SPREADS | SPELL_CHANNELS, .effect = start_teleport,
          .end = dark_summon),
    SPELL("AIrt", NULL, SPELL_AT_POINT | SPELL_SPREADS, .effect = recall),
    SPELL("AItp", NULL, SPELL_AT_POINT | SPELL_AIM_IS_OPTIONAL | SPELL_CHANNELS | SPELL_IS_FIRM | SPELL_OWN_CAST_TIME,
          HINT_IN_DANGER, .effect = open_portal, .end = close_portal, .check = check_portal,
          .choose = when_about_to_fall),
    SPELL("ANpr", "preservation", SPELL_AT_WIDGET, .effect = preserve, .check = check_staff),
    &sanctuary,
    NULL};
