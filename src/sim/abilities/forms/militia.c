// Workers who take up arms at a hall for a while, and the bell that calls them.
#include "sim/abilities/forms/morph.h"

enum { WORKER_FORM, MILITIA_FORM };
enum { ARMING_RANGE = 50 };

static bool is_armed(UNUSED const World *world, const Unit *unit, const Ability *ability) {
    return unit->type_id == level_id(ability_level(ability), MILITIA_FORM, 0);
}

static const Ability *call_to_arms(const Unit *unit) { return unit_ability_coded(unit, RAWCODE("Amil")); }

static bool has_bell(const Unit *unit) {
    return unit_is_present(unit) && !unit->is_site && unit_ability_coded(unit, RAWCODE("Amic"));
}

static const Unit *nearest_hall(const World *world, const Unit *unit) {
    const Unit *nearest = NULL;
    array_each (id, &unit->owner->units) {
        const Unit *hall = world_unit(world, *id);
        if (has_bell(hall) && (!nearest || unit_gap(unit, &hall->widget) < unit_gap(unit, &nearest->widget)))
            nearest = hall;
    }
    return nearest;
}

static Refusal check_hall(const World *world, const Cast *cast) {
    if (cast->is_undo && !world->content->constants.can_end_call_to_arms) return REFUSAL_NOT_NEEDED;
    if (activity_rule(cast->caster->activity.kind)->flags & ACTIVITY_IS_FIRM) return REFUSAL_BUSY;
    return nearest_hall(world, cast->caster) ? ACCEPTED : REFUSAL_REQUIREMENT;
}

static void set_out(World *world, Unit *unit, const Unit *hall, int32_t order) {
    unit->queue.count = 0;
    activity_start(world, unit, ACTIVITY_MUSTER, order_at_widget(order, &hall->widget));
}

static void run_to_hall(World *world, Cast *cast) {
    const Unit *hall = nearest_hall(world, cast->caster);
    if (hall) set_out(world, cast->caster, hall, cast->is_undo ? ORDER_MILITIA_OFF : ORDER_MILITIA);
}

static void disarm(World *world, Unit *unit, const Ability *ability) {
    if (!is_armed(world, unit, ability) || !unit_is_alive(unit)) return;
    unit_morph(world, unit, level_unit_in(world, ability_level(ability), WORKER_FORM, 0));
    if (unit->activity.kind == ACTIVITY_IDLE && unit->harvester.source)
        order_give(world, unit, (Order){.id = ORDER_RESUME_HARVESTING}, false);
}

static void end_service(World *world, Unit *unit, const Buff *buff, UNUSED BuffEnd why) {
    disarm(world, unit, &buff->cause);
}

static void arm(World *world, Unit *unit, const Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    Buff service = buff_from(ability, unit, BUFF_POSITIVE);
    service.type_id = buff_type(ability, 0, "Bmil");
    unit_morph(world, unit, level_unit_in(world, level, MILITIA_FORM, 0));
    buff_apply(world, unit, service, time_from_seconds(level->duration));
}

static void step_muster(World *world, Unit *unit) {
    Order order = unit->activity.order;
    Progress progress = activity_walk(world, unit, (Goal){.target = order.target, .range = ARMING_RANGE});
    if (progress == PROGRESS_UNDER_WAY) return;
    // A crowd at the door does not keep it out.
    bool has_arrived = unit_gap(unit, world_widget(world, order.target)) <= ARMING_RANGE + TILE_SIZE;
    activity_finish(world, unit);
    if (!has_arrived || !unit_is_alive(unit) || !call_to_arms(unit)) return;
    Ability ability = *call_to_arms(unit);
    if (order.id == ORDER_MILITIA)
        arm(world, unit, &ability);
    else if (!buff_remove(world, unit, buff_type(&ability, 0, "Bmil")))
        disarm(world, unit, &ability);
}

const ActivityRule muster_rule = {.step = step_muster};

static bool hears_bell(const Unit *unit, const Unit *hall, const Ability *bell) {
    return unit_is_alive(unit) && call_to_arms(unit) && !unit->summon.is_illusion &&
           vec2_within(unit_position(unit), unit_position(hall), ability_level(bell)->area);
}

static bool is_called_up(const World *world, const Unit *unit) {
    return unit->activity.kind == ACTIVITY_MUSTER ? unit->activity.order.id == ORDER_MILITIA
                                                  : is_armed(world, unit, call_to_arms(unit));
}

static bool is_ringing(const World *world, const Unit *hall, const Ability *bell) {
    array_each (id, &hall->owner->units)
        if (hears_bell(world_unit(world, *id), hall, bell) && is_called_up(world, world_unit(world, *id))) return true;
    return false;
}

static void ring(World *world, Cast *cast) {
    const Unit *hall = cast->caster;
    // By index, because orders run scripts.
    for (int32_t i = 0; i < cast->player->units.count; i++) {
        Unit *unit = world_unit(world, cast->player->units.items[i]);
        if (!hears_bell(unit, hall, &cast->ability) || is_called_up(world, unit) != cast->is_undo) continue;
        bool is_on_its_way = unit->activity.kind == ACTIVITY_MUSTER;
        int32_t order = cast->is_undo ? ORDER_MILITIA_OFF : ORDER_MILITIA;
        order_give(world, unit, (Order){.id = is_on_its_way && cast->is_undo ? ORDER_RESUME_HARVESTING : order}, false);
        if (is_on_its_way && unit->activity.kind == ACTIVITY_MUSTER) orders_clear(world, unit);
    }
}

static bool choose_under_attack(const World *world, Cast *cast) {
    if (!unit_is_embattled(world, cast->caster)) return false;
    array_each (id, &cast->player->units)
        if (hears_bell(world_unit(world, *id), cast->caster, &cast->ability)) return true;
    return false;
}

const Behaviour *const militia_behaviours[] = {
    &(const Behaviour){"Amil", .buff.end = end_service,
                       .spell = SPELL_OF("militia", SPELL_INSTANT, HINT_NEVER, .effect = run_to_hall,
                                         .undo = run_to_hall, .is_on = is_armed, .check = check_hall)},
    SPELL("Amic", "townbellon", SPELL_INSTANT, HINT_IN_DANGER, .effect = ring, .undo = ring, .is_on = is_ringing,
          .choose = choose_under_attack),
    NULL};
