// Scripts' text tags, and the numbers that float up from the world.
#include "client/hud/parts.h"

#include <stdio.h>

enum { MAX_FLOATERS = 64 };
#define FLOATER_SECONDS 2.0F
#define FLOATER_SIZE 0.022F
#define FLOATER_SPEED 0.03F

static void draw_tag(Hud *hud, const TextTag *tag, float age, Align align) {
    const Match *match = hud->match;
    Vec2 place = vec3_flat(tag->position), at;
    float fading = tag->lifespan - tag->fade_point;
    float opacity = tag->is_temporary && fading > 0 ? float_clamp((tag->lifespan - age) / fading, 0, 1) : 1;
    Lettering style = {tag->size * CANVAS_HEIGHT, color_faded(tag->color, opacity), FACE_BOLD, align};
    if (!(style.size > 0) || !style.color.alpha || !box_contains(world_bounds(match->world), place)) return;
    if (match_fog_at(match, place) == FOG_MASKED) return;
    if (!viewpoint_project(hud->viewpoint, vec3_at(place, scene_surface_height(hud->scene, place) + tag->position.z),
                           &at))
        return;
    at = vec2_add(vec2_scale(at, 1 / hud->canvas->scale),
                  vec2_scale((Vec2){tag->velocity.x, -tag->velocity.y}, age * UNITS_PER_SCREEN_UNIT));
    if (!area_contains(area_inset(canvas_area(hud->canvas), -CANVAS_HEIGHT / 2.0F), at)) return;
    Vec2 size = label_measure(hud->canvas, style, NO_WRAP, tag->text);
    label_draw(hud->canvas, (Area){at.x - (align == ALIGN_CENTRE ? size.x / 2 : 0), at.y - size.y, size.x + 1, size.y},
               style, tag->text);
}

static void add_floater(Hud *hud, Vec3 position, Color color, const char *format, int32_t amount) {
    Floater floater = {position, color, .when = hud->match->world->time};
    snprintf(floater.text, sizeof floater.text, format, amount);
    if (hud->floaters.count == MAX_FLOATERS) array_remove(&hud->floaters, 0);
    array_push(&hud->floaters, floater);
}

void floating_text_hear(Hud *hud, const Event *event) {
    // Lumber starts lower, since a bounty may give both at once.
    bool is_gold = event->code == STATE_GOLD;
    if (event->kind == EVENT_EARNED && event->player == hud->match->viewer)
        add_floater(hud, vec3_at(event->point, is_gold ? 70 : 15), is_gold ? RGB(0xFFDC00) : RGB(0x30D060), "%+d",
                    event->level);
    if (event->kind == EVENT_CRITICAL_STRIKE && match_sees(hud->match, event->subject))
        add_floater(hud, vec3_at(event->subject->position, 110), RGB(0xFF3020), "%d!", float_to_int(event->amount));
}

static void draw_floater(Hud *hud, Floater *floater) {
    TextTag tag = {floater->text,
                   FLOATER_SIZE,
                   floater->position,
                   {0, FLOATER_SPEED},
                   floater->color,
                   .lifespan = FLOATER_SECONDS,
                   .fade_point = FLOATER_SECONDS / 2,
                   .is_temporary = true};
    draw_tag(hud, &tag, float_max(time_to_seconds(hud->match->game_time - floater->when), 0), ALIGN_CENTRE);
}

void floating_text_draw(Hud *hud) {
    const Match *match = hud->match;
    for (const TextTag *tag = match->stage->text_tags.tags; tag < match->stage->text_tags.tags + MAX_TEXT_TAGS; tag++)
        if (tag->exists && !tag->is_hidden && !text_tag_has_run_out(tag, match->game_time))
            draw_tag(hud, tag, float_max(text_tag_age(tag, match->game_time), 0), ALIGN_LEFT);
    while (hud->floaters.count && time_to_seconds(match->game_time - hud->floaters.items[0].when) > FLOATER_SECONDS)
        array_remove(&hud->floaters, 0);
    if (hud->layout.letterbox <= 0)
        array_each (floater, &hud->floaters) draw_floater(hud, floater);
}
