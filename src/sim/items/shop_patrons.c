// Who may trade at a shop, through which unit, and who overhears it.
#include "sim/world.h"

// The cells of Select Hero and its kin, and the bits of the second.
enum { DATA_RADIUS, DATA_INTERACTION };
// The editor offers 4 for buildings. Taverns have 16, and maps let a circle of power buy a hero from them.
enum { SERVES_INVENTORIES = 1, SERVES_BUILDINGS = 4 | 16 };
// For a shop that has no such ability, and so serves only its owner.
#define DEFAULT_RADIUS 450.0F

static const AbilityLevel *counter_of(const Unit *shop) {
    const Ability *ability = unit_ability_coded(shop, RAWCODE("Aneu"));
    if (!ability) ability = unit_ability_coded(shop, RAWCODE("Aall"));
    return ability ? ability_level(ability) : NULL;
}

static float serving_radius(const Unit *shop) {
    const AbilityLevel *counter = counter_of(shop);
    return (counter ? counter->data[DATA_RADIUS] : DEFAULT_RADIUS) + shop->type->collision;
}

bool shop_is_open_to(const Unit *shop, const Player *player) {
    return unit_ability_coded(shop, RAWCODE("Aneu")) ||
           (unit_ability_coded(shop, RAWCODE("Aall")) && player_is_ally(shop->owner, player));
}

bool shop_serves(const Unit *shop, const Unit *patron, const ItemType *item) {
    const AbilityLevel *counter = counter_of(shop);
    int32_t serves = counter ? float_to_int(counter->data[DATA_INTERACTION]) : 0;
    // A wandering merchant with a pack of its own is no customer.
    if (patron == shop || !unit_is_selectable(patron)) return false;
    if ((item || serves == SERVES_INVENTORIES) && !patron->stats.inventory_size) return false;
    if (patron->type->is_building && !(serves & (SERVES_BUILDINGS | SERVES_INVENTORIES))) return false;
    return vec2_within(unit_position(shop), unit_position(patron), serving_radius(shop) + patron->type->collision);
}

Unit *shop_patron(const World *world, const Unit *shop, const Player *player, const ItemType *item) {
    array_each (id, &shop->shop.patrons) {
        Unit *picked = world_unit(world, *id);
        if (picked && picked->owner == player && shop_serves(shop, picked, item)) return picked;
    }
    Unit *best = NULL;
    int32_t best_rank = -1;
    float best_distance = 0;
    spatial_each_owned (Unit, unit, &world->unit_index,
                        box_around(unit_position(shop), serving_radius(shop) + WIDEST_COLLISION), player_bit(player)) {
        if (unit->owner != player || !shop_serves(shop, unit, item)) continue;
        // One with room comes first, then a hero, then the nearest.
        int32_t rank = 2 * (item && inventory_accepts(world, unit, item)) + unit->type->is_hero;
        float distance = vec2_distance_squared(unit_position(shop), unit_position(unit));
        if (rank < best_rank || (rank == best_rank && distance >= best_distance)) continue;
        best = unit;
        best_rank = rank;
        best_distance = distance;
    }
    return best;
}

void shop_pick_patron(World *world, Unit *shop, const Unit *patron) {
    IdArray *patrons = &shop->shop.patrons;
    for (int32_t i = patrons->count - 1; i >= 0; i--) {
        const Unit *picked = world_unit(world, patrons->items[i]);
        if (!picked || picked->owner == patron->owner) array_remove(patrons, i);
    }
    array_push(patrons, patron->widget.id);
}

void neutral_building_used(World *world, const Unit *building, Unit *patron, float aggro_range) {
    if (!player_is_neutral(world, building->owner)) return;
    Vec2 centre = unit_position(building);
    sleep_wake_near(world, centre, world->content->constants.neutral_use_notify_radius);
    if (!patron || aggro_range <= 0) return;
    IdArray near = {0};
    spatial_collect(&world->unit_index, box_around(centre, aggro_range), &near);
    array_each (id, &near) {
        Unit *creep = world_unit(world, *id);
        if (unit_is_creep(world, creep) && unit_is_present(creep) && unit_is_present(patron) &&
            vec2_within(unit_position(creep), centre, aggro_range))
            unit_provoke(world, creep, patron);
    }
    array_free(&near);
}
