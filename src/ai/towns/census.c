// Counting units as AI scripts expect. A building that is being upgraded counts as an unfinished one of its next type.
#include "ai/towns/parts.h"

Rawcode census_planned_building(const Unit *worker) {
    // An acolyte lingers for a moment at the site that it has laid.
    const Activity *activity = &worker->activity;
    return activity->kind == ACTIVITY_BUILD && !activity->until ? (Rawcode)activity->order.id : 0;
}

static bool stands_as(const Unit *unit, Rawcode type, bool finished) {
    return unit->type_id == type && unit_is_alive(unit) && !unit->summon.is_illusion && !(finished && unit->is_site) &&
           !production_is_upgrading(&unit->production);
}

static int32_t count_queued(const World *world, const Unit *building, Rawcode type) {
    int32_t count = 0;
    array_each (job, &building->production.queue) {
        const Unit *hero = job->kind == JOB_REVIVE ? world_unit(world, job->hero) : NULL;
        count += job->kind != JOB_RESEARCH && (hero ? hero->type_id : job->code) == type;
    }
    return count;
}

int32_t census_count(const World *world, const Player *player, Rawcode type, bool finished) {
    int32_t count = 0;
    if (!type) return 0;
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        count += stands_as(unit, type, finished);
        if (!finished) count += count_queued(world, unit, type) + (census_planned_building(unit) == type);
    }
    return count;
}

int32_t census_count_in_town(const World *world, const Computer *computer, Rawcode type, int32_t town, bool finished) {
    int32_t count = 0;
    if (!type || !town_at(computer, town)) return 0;
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        int32_t here = stands_as(unit, type, finished) + (finished ? 0 : count_queued(world, unit, type));
        if (here && town_of(computer, unit_position(unit)) == town) count += here;
        if (!finished && census_planned_building(unit) == type)
            count += town_of(computer, unit->activity.order.point) == town;
    }
    return count;
}
