// Units that act alone: guards at their posts, and raiders.
#include "ai/army/parts.h"

// The first is retail's tolerance.
enum { AT_POST = 82, RAID_STRIKING_DISTANCE = 600 };

static bool works_in_town(const World *world, const Computer *computer, const Unit *unit) {
    return unit->classes & CLASS_PEON || (unit_ability_coded(unit, RAWCODE("Ahrl")) &&
                                          vec2_within(unit_position(unit), towns_home(world, computer), TOWN_RADIUS));
}

void posts_adopt_placed(const World *world, Computer *computer) {
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        if (roster_is_free(world, computer, unit) && !unit->type->is_hero && !works_in_town(world, computer, unit))
            array_push(&computer->army.posts, (Post){unit->type_id, unit_position(unit), .guard = *id});
    }
}

Post *posts_find(const Computer *computer, Id guard) {
    array_each (post, &computer->army.posts)
        if (post->guard == guard) return post;
    return NULL;
}

// A guard that the map has released takes its post with it.
static void count_losses(const World *world, Computer *computer) {
    Army *army = &computer->army;
    for (int32_t i = army->posts.count - 1; i >= 0; i--) {
        Post *post = &army->posts.items[i];
        const Unit *guard = world_unit(world, post->guard);
        if (guard && guard->guard.is_released) {
            array_remove(&army->posts, i);
        } else if (post->guard && !is_at_command(computer, guard)) {
            post->guard = 0;
            post->losses++;
        }
    }
}

static bool is_vacant(const Computer *computer, const Post *post) {
    return !post->guard && post->losses <= computer->army.replacements;
}

static bool find_guard(World *world, const Computer *computer, Post *post) {
    array_each (id, &computer_player(world, computer)->units) {
        Unit *unit = world_unit(world, *id);
        if (unit->type_id != post->type || !roster_is_free(world, computer, unit)) continue;
        post->guard = *id;
        order_give(world, unit, order_at_point(ORDER_ATTACK, post->place), false);
        return true;
    }
    return false;
}

// Trains one more, unless enough are on their way for the vacancies up to this one.
static void train_guard(World *world, const Computer *computer, const Post *post) {
    int32_t wanted = 0;
    for (const Post *other = computer->army.posts.items; other <= post; other++)
        wanted += other->type == post->type && is_vacant(computer, other);
    Order order = {.id = (int32_t)post->type};
    Unit *trainer = NULL;
    array_each (id, &computer_player(world, computer)->units) {
        Unit *building = world_unit(world, *id);
        if (!rawcodes_contain(building->type->trains, post->type)) continue;
        array_each (job, &building->production.queue) wanted -= job->code == post->type;
        if (!building->production.queue.count && order_check(world, building, order) == ACCEPTED) trainer = building;
    }
    if (trainer && wanted > 0) order_give(world, trainer, order, false);
}

void posts_fill(World *world, Computer *computer) {
    count_losses(world, computer);
    array_each (post, &computer->army.posts)
        if (is_vacant(computer, post) && !find_guard(world, computer, post)) train_guard(world, computer, post);
}

void posts_vacate(Computer *computer, Id guard) {
    Post *post = posts_find(computer, guard);
    if (post) post->guard = 0;
}

void posts_recall(World *world, Computer *computer) {
    array_each (post, &computer->army.posts) {
        Unit *guard = ready_unit(world, computer, post->guard);
        if (guard && is_unoccupied(guard) && !vec2_within(unit_position(guard), post->place, AT_POST))
            order_give(world, guard, order_at_point(ORDER_ATTACK, post->place), false);
    }
}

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
