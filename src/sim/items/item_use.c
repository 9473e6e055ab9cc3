// The order to use an item, with its charges and cooldowns.
#include "sim/items/item_use.h"

#include "sim/world.h"

SCHEMA(item_cooldown_schema, ItemCooldown, FIELD(ItemCooldown, group), FIELD(ItemCooldown, until));
SCHEMA(item_use_schema, ItemUse, ARRAY_FIELD(ItemUse, cooldowns, item_cooldown_schema));

// Its `type` is NULL when the tables lack it.
static Ability ability_at(const World *world, const ItemType *type, int32_t index) {
    Ability ability = {.type_id = type->abilities.items[index], .level = 1};
    ability_link(world, &ability);
    return ability;
}

static const ItemEffect *effect_of(const Ability *ability) {
    return ability->behaviour ? ability->behaviour->item_effect : NULL;
}

Ability item_effect_of(const World *world, const ItemType *type) {
    for (int32_t i = 0; i < type->abilities.count; i++) {
        Ability ability = ability_at(world, type, i);
        if (effect_of(&ability)) return ability;
    }
    return (Ability){0};
}

bool item_note_unbuilt(World *world, const ItemType *type) {
    bool found = false;
    for (int32_t i = 0; i < type->abilities.count; i++) {
        Ability ability = ability_at(world, type, i);
        if (!ability.type || ability.behaviour) continue;
        world_emit(world, &(Event){EVENT_UNSUPPORTED, .code = (int32_t)ability.type->code});
        found = true;
    }
    return found;
}

static Item *item_ordered(const World *world, const Unit *unit, int32_t order) {
    Item *item = inventory_item(world, unit, int_clamp((int64_t)order - ORDER_USE_ITEM, -1, INVENTORY_SLOTS));
    return item && item->type->is_usable && item->lends_abilities ? item : NULL;
}

void items_note_unbuilt_order(World *world, const Unit *unit, int32_t order) {
    const Item *item = item_ordered(world, unit, order);
    if (item) item_note_unbuilt(world, item->type);
}

static bool needs_target(const Ability *ability) {
    const ItemEffect *effect = effect_of(ability);
    return effect->needs_target && effect->needs_target(ability_level(ability));
}

// The caller frees the list.
static IdArray units_reached(const World *world, const Unit *user, const Unit *target, const Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    IdArray reached = {0};
    if (effect_of(ability)->spreads && level->area > 0)
        targets_collect(world, level->targets, user->owner, user, unit_position(target), level->area, &reached);
    else
        array_push(&reached, target->widget.id);
    return reached;
}

static bool would_help(const World *world, const Unit *user, const Unit *target, const Ability *ability) {
    const ItemEffect *effect = effect_of(ability);
    bool helps = !effect->helps;
    IdArray reached = units_reached(world, user, target, ability);
    array_each (id, &reached) {
        const Unit *unit = world_unit(world, *id);
        helps = helps || (unit && effect->helps(world, unit, ability_level(ability)));
    }
    array_free(&reached);
    return helps;
}

static void flash(World *world, Unit *unit, TextList models, TextList places) {
    if (models.count == 0 || !*models.items[0]) return;
    effect_end(world, effect_attach(world, models.items[0], &unit->widget, places.count ? places.items[0] : "origin"));
}

static void apply(World *world, Unit *user, const Unit *target, const Ability *ability) {
    const SpellArt *art = &ability->type->art;
    flash(world, user, art->caster, art->caster_attachments);
    IdArray reached = units_reached(world, user, target, ability);
    array_each (id, &reached) {
        Unit *unit = world_unit(world, *id);
        if (!unit || !unit_is_alive(unit)) continue;
        flash(world, unit, art->target, art->target_attachments);
        effect_of(ability)->apply(world, user, unit, ability);
    }
    array_free(&reached);
}

bool item_take_effect(World *world, Unit *user, const ItemType *type) {
    if (item_note_unbuilt(world, type)) return false;
    for (int32_t i = 0; i < type->abilities.count; i++) {
        Ability ability = ability_at(world, type, i);
        if (effect_of(&ability)) apply(world, user, user, &ability);
    }
    return true;
}

static Rawcode cooldown_group(const Item *item, const Ability *ability) {
    return item->type->cooldown_group ? item->type->cooldown_group : ability->type_id;
}

static ItemCooldown *find_cooldown(const Unit *unit, Rawcode group) {
    array_each (cooldown, &unit->item_use.cooldowns)
        if (cooldown->group == group) return cooldown;
    return NULL;
}

static void start_cooldown(const World *world, Unit *unit, Rawcode group, float seconds) {
    if (!find_cooldown(unit, group)) array_push(&unit->item_use.cooldowns, (ItemCooldown){group, 0});
    find_cooldown(unit, group)->until = world->time + time_from_seconds(seconds);
}

// `target` is the user itself for an item that is not aimed.
static Refusal check_use(const World *world, const Unit *unit, const Item *item, const Ability *ability,
                         const Unit *target) {
    const AbilityLevel *level = ability_level(ability);
    const ItemCooldown *cooldown = find_cooldown(unit, cooldown_group(item, ability));
    if (unit_is_held(unit) || !unit_is_present(unit)) return REFUSAL_BUSY;
    if (!ability_is_usable(world, unit, ability)) return REFUSAL_REQUIREMENT;
    if (item->charges == 0 && item->type->charges > 0 && !item->type->is_perishable) return REFUSAL_COOLDOWN;
    if (cooldown && !item->type->ignores_cooldown && world->time < cooldown->until) return REFUSAL_COOLDOWN;
    if (gauge_read(&unit->mana, world->time) < (float)level->mana_cost) return REFUSAL_COOLDOWN;
    if (!target || (needs_target(ability) && !targets_admit(world, level->targets, unit->owner, unit, &target->widget)))
        return REFUSAL_BAD_TARGET;
    return would_help(world, unit, target, ability) ? ACCEPTED : REFUSAL_NOT_NEEDED;
}

// All is paid before any script runs. Scripts hear of the use while the item is still held, and may recharge it.
static void use(World *world, Unit *unit, Item *item, const Ability *ability, const Unit *target) {
    const AbilityLevel *level = ability_level(ability);
    bool runs_out = item->type->is_perishable && (item->charges > 0 || item->type->charges > 0);
    item->charges = int_max(item->charges - 1, 0);
    if (!item->type->ignores_cooldown) start_cooldown(world, unit, cooldown_group(item, ability), level->cooldown);
    if (level->mana_cost) unit_set_mana(world, unit, gauge_read(&unit->mana, world->time) - (float)level->mana_cost);
    apply(world, unit, target, ability);
    world_emit(world, &(Event){EVENT_ITEM_USED, .subject = &unit->widget, .other = &item->widget});
    if (runs_out && item->charges == 0) item_remove(world, item);
}

static void use_at_once(World *world, Unit *unit, const Order *order) {
    Item *item = world_item(world, order->item);
    Ability ability = item_effect_of(world, item->type);
    if (ability.type) use(world, unit, item, &ability, unit);
}

Refusal plan_item_use(const World *world, const Unit *unit, Plan *plan) {
    const Item *item = item_ordered(world, unit, plan->order.id);
    Ability ability = item ? item_effect_of(world, item->type) : (Ability){0};
    if (!item || !ability.type) return REFUSAL_UNKNOWN_ORDER;
    plan->order.item = item->widget.id;
    if (!needs_target(&ability)) {
        plan->at_once = use_at_once;
        return check_use(world, unit, item, &ability, unit);
    }
    plan->activity = ACTIVITY_USE_ITEM;
    Refusal refusal = check_use(world, unit, item, &ability, world_unit(world, plan->order.target));
    return refusal != ACCEPTED ? refusal : item_check_reach(world, unit, &plan->order, ability_level(&ability)->range);
}

static void step_use(World *world, Unit *unit) {
    Item *item = world_item(world, unit->activity.order.item);
    bool holds_it = item && item->carrier == unit->widget.id && item->lends_abilities;
    Ability ability = holds_it ? item_effect_of(world, item->type) : (Ability){0};
    if (!holds_it || !ability.type) {
        activity_finish(world, unit);
        return;
    }
    if (!item_approach(world, unit, ability_level(&ability)->range)) return;
    uint32_t serial = unit->activity.serial;
    const Unit *target = world_unit(world, unit->activity.order.target);
    if (check_use(world, unit, item, &ability, target) == ACCEPTED) use(world, unit, item, &ability, target);
    if (unit->activity.serial == serial) activity_finish(world, unit);
}

const ActivityRule use_item_rule = {.step = step_use};
