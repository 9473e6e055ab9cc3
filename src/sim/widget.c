#include "sim/world.h"

SCHEMA(gauge_schema, Gauge, FIELD(Gauge, value), FIELD(Gauge, max), FIELD(Gauge, rate), FIELD(Gauge, since));
SCHEMA(gaze_schema, Gaze, FIELD(Gaze, bone), FIELD(Gaze, target), FIELD(Gaze, offset), FIELD(Gaze, height));
SCHEMA(look_schema, Look, FIELD(Look, skin), FIELD(Look, team_color), FIELD(Look, variation), FIELD(Look, tint),
       FIELD(Look, scale), FIELD(Look, animation_speed), FIELD(Look, blend_time), FIELD(Look, animation),
       FIELD(Look, queued_animation), FIELD(Look, animation_index), FIELD(Look, animation_since),
       FIELD(Look, animation_tags), FIELD(Look, prefers_rare), FIELD(Look, uses_other_icon),
       STRUCT_FIELD(Look, gaze, gaze_schema));
SCHEMA(widget_schema, Widget, FIELD(Widget, id), FIELD(Widget, position, FINITE), FIELD(Widget, is_dead),
       FIELD(Widget, is_hidden), FIELD(Widget, is_invulnerable), FIELD(Widget, is_removed), FIELD(Widget, arrival),
       STRUCT_FIELD(Widget, life, gauge_schema), DERIVED_FIELD(Widget, stamp),
       ARRAY_FIELD(Widget, effects, u64_schema, .local = true), STRUCT_FIELD(Widget, look, look_schema, .local = true));

Look look_new(Rawcode skin, float scale, Color tint) {
    return (Look){.skin = skin, .scale = scale, .tint = tint, .animation_speed = 1, .blend_time = 0.15F};
}

void look_play(Look *look, Time now, const char *animation) {
    if (look->animation || animation) text_set(&look->animation, animation);
    if (look->queued_animation) text_set(&look->queued_animation, NULL);
    look->animation_index = 0;
    look->prefers_rare = false;
    look->animation_since = now;
}

bool widget_is_invulnerable(const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    return widget->is_invulnerable || (unit && unit->stats.is_invulnerable);
}

void look_set_tag(Look *look, const char *tag, bool add) {
    char **tags = &look->animation_tags;
    Bytes kept = {0};
    Span rest = span_of(*tags);
    for (Span old; span_split(&rest, ',', &old);)
        if (!span_equals_any_case(old, span_of(tag))) bytes_append(&kept, old.data, old.size + 1);
    char *changed =
        text_format("%.*s%s%s", kept.count, kept.count ? (char *)kept.items : "", add ? tag : "", add ? "," : "");
    array_free(&kept);
    free(*tags);
    *tags = changed;
}

float widget_life(const World *world, const Widget *widget) { return gauge_read(&widget->life, world->time); }

void widget_set_life(World *world, Widget *widget, float life) {
    if (widget->is_removed) return;
    if (life <= DEATH_THRESHOLD && !widget->is_dead) {
        widget_kill(world, widget, NULL);
        return;
    }
    // As in retail, the dead can be given life without coming back.
    gauge_write(&widget->life, world->time, life);
    world_emit(world, &(Event){EVENT_VITALS, .subject = widget});
}

void widget_kill(World *world, Widget *widget, Unit *killer) {
    switch (id_kind(widget->id)) {
    case KIND_UNIT: unit_kill(world, (Unit *)widget, killer); break;
    case KIND_ITEM: item_kill(world, (Item *)widget); break;
    default: destructable_kill(world, (Destructable *)widget);
    }
}

void widget_retire(World *world, Widget *widget) {
    widget->is_removed = true;
    pathing_lift(world, widget);
    spatial_remove(world, widget);
    while (widget->effects.count) effect_remove(world, pool_get(&world->effects, *array_last(&widget->effects)));
    array_push(&world->retired, widget->id);
}

void widgets_free_retired(World *world) {
    array_each (id, &world->retired) any_pool_remove(world_widget_pool(world, *id), world_widget(world, *id));
    world->retired.count = 0;
}
