#include "client/gfx/gl.h"
#include "client/hud/parts.h"

enum { STEPS_PER_REFRESH = 6, MEDIUM_CAMP = 10, HARD_CAMP = 20, PING_SECONDS = 5 };
enum { SWITCH_TERRAIN, SWITCH_ALLY_COLORS, SWITCH_CAMPS, SWITCH_COUNT };

void minimap_free(Minimap *minimap) {
    glDeleteTextures(1, &minimap->terrain);
    glDeleteTextures(1, &minimap->fog);
    array_free(&minimap->fog_states);
    array_free(&minimap->marks);
    array_free(&minimap->camps);
    array_free(&minimap->camp_members);
    array_free(&minimap->pings);
}

static Box shown_box(const Hud *hud) {
    const Map *map = &hud->match->content->map;
    Box box = map->playable_area;
    return box.max.x > box.min.x && box.max.y > box.min.y ? box : map->terrain.bounds;
}

// From (0, 0) in the north-west to (1, 1).
static Vec2 share_of(Box box, Vec2 point) {
    return (Vec2){(point.x - box.min.x) / (box.max.x - box.min.x), (box.max.y - point.y) / (box.max.y - box.min.y)};
}

static Vec2 to_screen(const Hud *hud, Vec2 point) {
    Area area = hud->minimap.area;
    Vec2 share = share_of(shown_box(hud), point);
    return (Vec2){area.x + share.x * area.width, area.y + share.y * area.height};
}

static Vec2 to_world(const Hud *hud, Vec2 point) {
    Area area = hud->minimap.area;
    Box box = shown_box(hud);
    return box_clamp(box, (Vec2){box.min.x + (point.x - area.x) / area.width * (box.max.x - box.min.x),
                                 box.max.y - (point.y - area.y) / area.height * (box.max.y - box.min.y)});
}

void minimap_drag(Hud *hud, Vec2 point) { controls_look_at(hud->controls, to_world(hud, point)); }

void minimap_ping(Hud *hud, Vec2 position, Color color, bool is_alarm) {
    if (hud->minimap.pings.count == MAX_PINGS) array_remove(&hud->minimap.pings, 0);
    array_push(&hud->minimap.pings,
               (Ping){position, color, is_alarm, interval_of(hud->match->stage_time, PING_SECONDS)});
}

static void click_map(Hud *hud, UNUSED const Hotspot *spot, Press press) {
    Vec2 point = to_world(hud, press.point);
    if (press.is_right || controls_are_aiming(hud->controls)) {
        if (!hud->controls->aiming.building) controls_order_at(hud->controls, hud->match, point, NULL);
    } else if (hud->controls->shows_bars) {
        minimap_ping(hud, point, INK_GOLD, false);
    } else {
        hud->minimap.is_dragged = true;
        controls_look_at(hud->controls, point);
    }
}

static void refresh_fog(Hud *hud) {
    const Terrain *terrain = &hud->match->content->map.terrain;
    Minimap *minimap = &hud->minimap;
    int32_t count = terrain->width * terrain->height;
    array_resize(&minimap->fog_states, count);
    uint8_t *states = minimap->fog_states.items;
    vision_read_fog(hud->match->world, hud->match->viewer, states);
    for (int32_t i = 0; i < count; i++) states[i] = states[i] == FOG_VISIBLE ? 0 : states[i] == FOG_FOGGED ? 115 : 255;
    if (!minimap->fog) minimap->fog = canvas_new_texture(NULL, 1, 1);
    glBindTexture(GL_TEXTURE_2D, minimap->fog);
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, (GLint[]){GL_ONE, GL_ONE, GL_ONE, GL_RED});
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, terrain->width, terrain->height, 0, GL_RED, GL_UNSIGNED_BYTE, states);
}

static void refresh(Hud *hud) {
    Minimap *minimap = &hud->minimap;
    int32_t script_colors = hud->match->stage->interface.ally_color_filter;
    if (script_colors != minimap->script_ally_colors)
        minimap->ally_colors = minimap->script_ally_colors = script_colors;
    if (hud->match->world->steps < minimap->stale_at) return;
    minimap->stale_at = hud->match->world->steps + STEPS_PER_REFRESH;
    refresh_fog(hud);
    minimap_refresh_marks(hud);
    uint32_t revision;
    const Bitmap *picture = scene_minimap(hud->scene, &revision);
    if (minimap->terrain && revision == minimap->terrain_revision) return;
    glDeleteTextures(1, &minimap->terrain);
    minimap->terrain = canvas_new_texture(picture->pixels, picture->width, picture->height);
    minimap->terrain_revision = revision;
}

static void draw_ground(Hud *hud) {
    const Minimap *minimap = &hud->minimap;
    Box all = hud->match->content->map.terrain.bounds, shown = shown_box(hud);
    Box uv = {share_of(all, (Vec2){shown.min.x, shown.max.y}), share_of(all, (Vec2){shown.max.x, shown.min.y})};
    if (minimap->hides_terrain)
        canvas_fill(hud->canvas, minimap->area, RGB(0x22252C));
    else
        canvas_texture(hud->canvas, minimap->area, minimap->terrain, uv, INK_WHITE, MIX_OVER);
    // The fog's rows run from the south.
    Box flipped = {{uv.min.x, 1 - uv.min.y}, {uv.max.x, 1 - uv.max.y}};
    if (!hud->match->sees_all)
        canvas_texture(hud->canvas, minimap->area, minimap->fog, flipped, RGB(0x040508), MIX_OVER);
}

static void draw_spot(Canvas *canvas, Vec2 at, float size, Color color) {
    emblem_draw(canvas, at, size + 2, EMBLEM_DISC, RGBA(0, 220));
    emblem_draw(canvas, at, size, EMBLEM_DISC, color);
}

static void draw_mark(Hud *hud, const MapMark *mark, float units_per_world) {
    Canvas *canvas = hud->canvas;
    Vec2 at = to_screen(hud, mark->position);
    float size = float_clamp(mark->size * units_per_world, mark->kind == MARK_BUILDING ? 4 : 2.5F, 7);
    size = rintf(size * canvas->scale) / canvas->scale;
    if (mark->kind == MARK_HERO) {
        draw_spot(canvas, at, 5, mark->color);
    } else if (mark->kind == MARK_MINE) {
        draw_icon(hud, area_around(at, 11, 11), symbol_icon(ICON_GOLD));
    } else if (mark->kind == MARK_SCRIPTED) {
        draw_icon(hud, area_around(at, 11, 11),
                  (IconRef){FROM_PATH, .path = hud->match->stage->interface.minimap_icon});
    } else if (mark->kind == MARK_SHOP) {
        canvas_fill(canvas, area_around((Vec2){at.x, at.y + 2}, 6, 4), INK_GOLD);
        canvas_triangle(canvas, (Vec2){at.x - 5, at.y}, (Vec2){at.x + 5, at.y}, (Vec2){at.x, at.y - 5}, INK_GOLD);
    } else {
        if (mark->kind == MARK_BUILDING) canvas_fill(canvas, area_around(at, size + 2, size + 2), RGBA(0, 160));
        canvas_fill(canvas, area_around(at, size, size), mark->color);
    }
}

static bool shows_camps(const Hud *hud) { return hud_has(hud, FEATURE_CREEP_CAMPS) != hud->minimap.flips_camps; }

static void draw_camps(Hud *hud) {
    const Match *match = hud->match;
    array_each (camp, &hud->minimap.camps) {
        bool is_known = match->content->map.is_melee || match_fog_at(match, camp->position) != FOG_MASKED;
        Color color = camp->levels >= HARD_CAMP     ? RGB(0xE83828)
                      : camp->levels >= MEDIUM_CAMP ? RGB(0xFF9020)
                                                    : RGB(0x38C040);
        if (is_known && !camp->is_cleared) draw_spot(hud->canvas, to_screen(hud, camp->position), 5, color);
    }
}

static void draw_ping(Hud *hud, const Ping *ping) {
    enum { RINGS = 2, WIDEST = 36 };
    Time now = hud->match->stage_time;
    if (interval_is_over(ping->shown, now)) return;
    Vec2 at = to_screen(hud, ping->position);
    for (int32_t i = 0; i < RINGS; i++) {
        float phase =
            fmodf(fabsf(time_to_seconds(now - ping->shown.start)) * (ping->is_alarm ? 1.6F : 1) + (float)i / RINGS, 1);
        // In even sizes, so that few sprites are made.
        emblem_draw(hud->canvas, at, 2 * rintf((1 - phase) * WIDEST / 2) + 4, EMBLEM_RING,
                    color_faded(ping->color, 0.3F + phase));
    }
    draw_spot(hud->canvas, at, 4, ping->color);
}

static void draw_camera_outline(Hud *hud) {
    const Viewpoint *view = hud->viewpoint;
    float top = TOP_BAR_HEIGHT * hud->canvas->scale, bottom = hud->layout.middle_block.y * hud->canvas->scale;
    Vec2 corners[] = {{0, top}, {(float)view->width, top}, {(float)view->width, bottom}, {0, bottom}};
    for (int32_t i = 0; i < COUNT_OF(corners); i++)
        corners[i] = to_screen(hud, viewpoint_point_at_height(view, corners[i], view->lens.target.z));
    for (int32_t i = 0; i < COUNT_OF(corners); i++)
        canvas_line(hud->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], 1, RGBA(0xFFFFFF, 230));
}

static void click_switch(Hud *hud, const Hotspot *spot, UNUSED Press press) {
    Minimap *minimap = &hud->minimap;
    minimap->hides_terrain ^= spot->index == SWITCH_TERRAIN;
    minimap->flips_camps ^= spot->index == SWITCH_CAMPS;
    if (spot->index == SWITCH_ALLY_COLORS) minimap->ally_colors = !minimap->ally_colors;
    minimap->stale_at = 0;
    hud->controls->cue = CUE_CLICKED;
}

static void draw_switches(Hud *hud, Area column) {
    const struct {
        const char *title, *body;
        bool is_on, is_enabled;
        Color color;
    } switches[SWITCH_COUNT] = {
        {"Terrain", "Shows or hides the ground.", !hud->minimap.hides_terrain, true, RGB(0x68B050)},
        {"Friend and Foe", "Shows allies in teal and enemies in red.", hud->minimap.ally_colors,
         hud_has(hud, FEATURE_ALLY_COLOR_BUTTON), RGB(0x1CE6B9)},
        {"Creep Camps", "Green camps are easy, orange ones harder, and red ones hard.", shows_camps(hud),
         hud_has(hud, FEATURE_CREEP_CAMP_BUTTON), RGB(0xFF9020)},
    };
    for (int32_t i = 0; i < SWITCH_COUNT; i++) {
        Area area = area_cut_top(&column, column.width);
        area_cut_top(&column, 4);
        bool is_hovered = hud_spot(hud, (Hotspot){area, switches[i].is_enabled ? click_switch : NULL, .index = i});
        theme_button(hud->canvas, area, is_hovered, hud_is_pressed(hud, area), switches[i].is_enabled);
        emblem_draw(hud->canvas, area_centre(area), 10, switches[i].is_on ? EMBLEM_DISC : EMBLEM_RING,
                    switches[i].color);
        if (is_hovered) tooltip_of_texts(hud, area, switches[i].title, switches[i].body);
    }
}

void minimap_draw(Hud *hud, Area block) {
    Minimap *minimap = &hud->minimap;
    Area well = area_cut_left(&block, block.height - 1), inside = area_inset(well, 2);
    Box box = shown_box(hud);
    Vec2 size = vec2_sub(box.max, box.min);
    float units_per_world = inside.width / float_max(size.x, size.y);
    minimap->area = area_around(area_centre(well), size.x * units_per_world, size.y * units_per_world);
    refresh(hud);
    draw_switches(hud, area_cut_right(&block, 20));
    hud_spot(hud, (Hotspot){well, click_map, .acts_on_press = true});

    canvas_fill(hud->canvas, well, RGB(0x040508));
    canvas_clip(hud->canvas, &inside);
    draw_ground(hud);
    array_each (mark, &minimap->marks) draw_mark(hud, mark, units_per_world);
    if (shows_camps(hud)) draw_camps(hud);
    draw_camera_outline(hud);
    array_each (ping, &hud->match->stage->interface.pings) draw_ping(hud, ping);
    array_each (ping, &minimap->pings) draw_ping(hud, ping);
    canvas_clip(hud->canvas, NULL);
    theme_trim(hud->canvas, well, TRIM_THIN, INK_WHITE);
}
