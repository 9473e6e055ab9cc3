#include "sim/world.h"

SCHEMA(daylight_schema, Daylight, FIELD(Daylight, base_hour), FIELD(Daylight, scale), FIELD(Daylight, base_time),
       FIELD(Daylight, is_suspended), FIELD(Daylight, false_hour), FIELD(Daylight, false_until), FIELD(Daylight, hour),
       FIELD(Daylight, is_night));

static float wrap_hour(const World *world, double hour) {
    double day = float_max(world->content->constants.day_hours, 1);
    float wrapped = (float)(hour - day * floor(hour / day));
    return wrapped >= 0 && wrapped < day ? wrapped : 0;
}

static float current_hour(const World *world) {
    const Daylight *daylight = &world->daylight;
    const Constants *constants = &world->content->constants;
    if (daylight->is_suspended) return daylight->base_hour;
    double days = (double)(world->time - daylight->base_time) / SECOND / float_max(constants->day_length, 1);
    return wrap_hour(world, daylight->base_hour + days * constants->day_hours * daylight->scale);
}

static void show_hour(World *world, float hour, bool was_set) {
    Daylight *daylight = &world->daylight;
    float before = daylight->hour;
    bool night = hour < world->content->constants.dawn || hour >= world->content->constants.dusk;
    daylight->hour = hour;
    if (night != daylight->is_night) {
        daylight->is_night = night;
        pool_each (unit, &world->units) unit_daylight_changed(world, unit);
    }
    if (hour != before) world_emit(world, &(Event){EVENT_HOUR, .amount = before, .code = was_set});
}

void daylight_set_hour(World *world, float hour) {
    world->daylight.base_hour = wrap_hour(world, hour);
    world->daylight.base_time = world->time;
    world->daylight.false_until = 0;
    show_hour(world, world->daylight.base_hour, true);
}

void daylight_pretend(World *world, float hour, Time duration) {
    world->daylight.false_hour = wrap_hour(world, hour);
    world->daylight.false_until = world->time + duration;
    daylight_step(world);
}

void daylight_set_pace(World *world, float scale, bool suspended) {
    Daylight *daylight = &world->daylight;
    daylight->base_hour = current_hour(world);
    daylight->base_time = world->time;
    daylight->scale = float_clamp(scale, 0, 1e6F);
    daylight->is_suspended = suspended;
}

void daylight_step(World *world) {
    Daylight *daylight = &world->daylight;
    bool jumps = daylight->false_until;
    if (world->time >= daylight->false_until) daylight->false_until = 0;
    show_hour(world, daylight->false_until ? daylight->false_hour : current_hour(world), jumps);
}
