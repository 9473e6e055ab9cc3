// Guards, who keep to their posts and are replaced when they fall.
#include "ai/army/parts.h"

// Retail's tolerance.
enum { AT_POST = 82 };

static bool works_in_town(const World *world, const Computer *computer, const Unit *unit) {
    return unit->classes & CLASS_PEON || (unit_ability_coded(unit, RAWCODE("Ahrl")) &&
                                          vec2_within(unit_position(unit), towns_home(world, computer), TOWN_SPREAD));
}

void posts_adopt_placed(const World *world, Computer *computer) {
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        if (roster_is_free(computer, unit) && !unit->type->is_hero && !works_in_town(world, computer, unit))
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
        if (unit->type_id != post->type || !roster_is_free(computer, unit)) continue;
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
