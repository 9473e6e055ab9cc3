// Units that attack on their own until they die.
#include "ai/army/parts.h"

enum { RAID_STRIKING_DISTANCE = 600 };

bool raiders_include(const Computer *computer, Id unit) {
    array_each (raider, &computer->army.raiders)
        if (raider->unit == unit) return true;
    return false;
}

static void raid(World *world, const Computer *computer, Unit *unit, PlayerSet victims) {
    const Unit *victim =
        scout_victim(world, computer, victims & scout_hostiles(world, computer), unit_position(unit), PREFER_NEAREST);
    if (!victim) return;
    if (!vec2_within(unit_position(unit), unit_position(victim), RAID_STRIKING_DISTANCE) ||
        order_give(world, unit, order_at_widget(ORDER_ATTACK, &victim->widget), false) != ACCEPTED)
        order_give(world, unit, order_at_point(ORDER_ATTACK, unit_position(victim)), false);
}

void raiders_send(World *world, Computer *computer, Rawcode type, int32_t count, PlayerSet victims) {
    Army *army = &computer->army;
    const IdArray *units = &computer_player(world, computer)->units;
    for (int32_t i = 0; i < units->count && count > 0; i++) {
        Id id = units->items[i];
        Unit *unit = ready_unit(world, computer, id);
        if (!unit || unit->type_id != type || unit->stats.speed <= 0 || raiders_include(computer, id)) continue;
        Post *post = posts_find(computer, id);
        if (post) array_remove(&army->posts, (int32_t)(post - army->posts.items));
        if (ids_remove(&army->attack.members, id) && !army->attack.members.count) captain_go_home(world, computer);
        ids_remove(&army->defence.members, id);
        array_push(&army->raiders, (Raider){id, victims});
        raid(world, computer, unit, victims);
        count--;
    }
}

void raiders_think(World *world, Computer *computer) {
    Army *army = &computer->army;
    if (!every_seconds(computer, 3)) return;
    for (int32_t i = army->raiders.count - 1; i >= 0; i--) {
        Raider raider = army->raiders.items[i];
        Unit *unit = ready_unit(world, computer, raider.unit);
        if (!is_at_command(computer, world_unit(world, raider.unit)))
            array_remove(&army->raiders, i);
        else if (unit && is_unoccupied(unit))
            raid(world, computer, unit, raider.victims);
    }
}
