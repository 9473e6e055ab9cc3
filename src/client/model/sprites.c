// Particles and ribbons as triangles.
#include "client/model/draw_list.h"
#include "client/model/emissions.h"

enum { MAX_SPRITE_VERTICES = 6 * 32768, SPRITE_FLAGS = MDX_TWO_SIDED | MDX_UNSHADED | MDX_NO_DEPTH_WRITE };

typedef struct Sheet {
    int32_t rows, columns;
} Sheet;

static Box cell_box(Sheet sheet, int32_t cell) {
    Vec2 size = {1 / (float)sheet.columns, 1 / (float)sheet.rows};
    int32_t column = cell % sheet.columns, row = cell / sheet.columns % sheet.rows;
    Vec2 corner = {(float)column * size.x, (float)row * size.y};
    return (Box){corner, vec2_add(corner, size)};
}

static Sheet sheet_of(const Surface *surface, int32_t rows, int32_t columns) {
    return surface->is_generated ? (Sheet){1, 1} : (Sheet){int_max(rows, 1), int_max(columns, 1)};
}

static Color color_of_value(MdxValue v) {
    return (Color){(uint8_t)(float_clamp(v.x, 0, 1) * 255 + 0.5F), (uint8_t)(float_clamp(v.y, 0, 1) * 255 + 0.5F),
                   (uint8_t)(float_clamp(v.z, 0, 1) * 255 + 0.5F), (uint8_t)(float_clamp(v.w, 0, 1) * 255 + 0.5F)};
}

// Sprites have no normals, so they are lit as the ground is.
static MdxValue sprite_tint(const Drawing *drawing, const Surface *surface, bool is_shaded) {
    const Lighting *lighting = &drawing->list->lighting;
    MdxValue tint = value_multiply(drawing->tint, surface->color);
    Vec3 light = vec3_min(vec3_add(lighting->sky, vec3_scale(lighting->sun, lighting->to_sun.z)), (Vec3){1, 1, 1});
    return is_shaded ? value_multiply(tint, (MdxValue){light.x, light.y, light.z, 1}) : tint;
}

// The corners are the texture's top left, top right, bottom right and bottom left.
static void add_quad(DrawList *list, const Vec3 *corners, Box uv, Color color) {
    if (list->sprites.count >= MAX_SPRITE_VERTICES) return;
    array_reserve(&list->sprites, list->sprites.count + 6);
    SpriteVertex *out = list->sprites.items + list->sprites.count;
    out[0] = out[3] = (SpriteVertex){corners[0], uv.min, .color = color};
    out[1] = (SpriteVertex){corners[1], {uv.max.x, uv.min.y}, .color = color};
    out[2] = out[4] = (SpriteVertex){corners[2], uv.max, .color = color};
    out[5] = (SpriteVertex){corners[3], {uv.min.x, uv.max.y}, .color = color};
    list->sprites.count += 6;
}

static void add_band(DrawList *list, Vec3 top, Vec3 bottom, Vec3 to_right, Box uv, Color color) {
    Vec3 corners[] = {vec3_sub(top, to_right), vec3_add(top, to_right), vec3_add(bottom, to_right),
                      vec3_sub(bottom, to_right)};
    add_quad(list, corners, uv, color);
}

static void close_item(const Drawing *drawing, DrawState state, int32_t first, int32_t priority, int32_t rank) {
    DrawList *list = drawing->list;
    if (list->sprites.count == first) return;
    for (int32_t i = first; i < list->sprites.count; i++) list->sprites.items[i].team = drawing->team;
    state.skin = SKIN_SPRITE;
    if (state.filter == MDX_OPAQUE) state.filter = MDX_BLEND;
    uint64_t order =
        drawing_translucent_order(drawing, priority, drawing->instance->model->graphics->pass_count + rank);
    array_push(&list->translucent, (DrawItem){order, state, first, list->sprites.count - first});
}

static int32_t cell_at(MdxCells cells, float share) {
    float laps = share * (float)int_max(cells.repeats, 1);
    int32_t span = abs(cells.last - cells.first),
            step = int_min(float_to_int((laps - floorf(laps)) * (float)(span + 1)), span);
    return cells.first + (cells.last < cells.first ? -step : step);
}

typedef struct ParticleBrush {
    const MdxParticleEmitter *emitter;
    Sheet sheet;
    MdxValue colors[3];
    bool is_flat;
} ParticleBrush;

static void add_particle(DrawList *list, const ParticleBrush *brush, const Particle *particle) {
    const MdxParticleEmitter *emitter = brush->emitter;
    float life = particle->age / emitter->life;
    int stage = life >= emitter->middle;
    float share = stage ? (life - emitter->middle) / (1 - emitter->middle) : life / emitter->middle;
    share = float_clamp(share, 0, 0.9999F);
    float size =
        (emitter->sizes[stage] + (emitter->sizes[stage + 1] - emitter->sizes[stage]) * share) * particle->scale;
    Color color = color_of_value(value_mix(brush->colors[stage], brush->colors[stage + 1], share));
    if (color.alpha == 0 && emitter->filter < MDX_MODULATE) return;

    Vec3 place = particle->position, right = list->viewpoint.right, up = list->viewpoint.up;
    if (brush->is_flat) {
        Vec3 heading = {particle->velocity.x, particle->velocity.y, 0};
        up = vec3_dot(heading, heading) > 1e-6F ? vec3_normalize(heading) : (Vec3){0, 1, 0};
        right = (Vec3){up.y, -up.x, 0};
    }
    if (!emitter->has_no_head)
        add_band(list, vec3_add(place, vec3_scale(up, size)), vec3_sub(place, vec3_scale(up, size)),
                 vec3_scale(right, size), cell_box(brush->sheet, cell_at(emitter->head_cells[stage], share)), color);
    if (emitter->has_tail) {
        Vec3 across = vec3_normalize(vec3_cross(list->viewpoint.forward, particle->velocity));
        add_band(list, place, vec3_sub(place, vec3_scale(particle->velocity, emitter->tail_seconds)),
                 vec3_scale(across, size), cell_box(brush->sheet, cell_at(emitter->tail_cells[stage], share)), color);
    }
    list->counts.particles++;
}

static void add_stream(const Drawing *drawing, int32_t index) {
    const Mdx *mdx = &drawing->instance->model->mdx;
    const MdxParticleEmitter *emitter = &mdx->particle_emitters[index];
    uint32_t flags = mdx->nodes[emitter->node].flags;
    Surface surface = drawing_surface(drawing, emitter->texture, emitter->replaceable, USE_PARTICLE);
    if (emitter->filter >= MDX_MODULATE && surface.texture == drawing->list->dot) return;

    ParticleBrush brush = {emitter, sheet_of(&surface, emitter->rows, emitter->columns),
                           .is_flat = flags & MDX_PARTICLES_FLAT};
    MdxValue tint = sprite_tint(drawing, &surface, !(flags & MDX_PARTICLES_UNSHADED) && emitter->filter <= MDX_BLEND);
    for (int i = 0; i < 3; i++) brush.colors[i] = value_multiply(value_of_color(emitter->colors[i]), tint);
    Affine frame = instance_node_frame(drawing->instance, &drawing->look->transform, emitter->node);
    float scale = affine_largest_scale(&frame);
    int32_t first = drawing->list->sprites.count;
    array_each (particle, &drawing->instance->emissions->streams.items[index].particles) {
        Particle placed = *particle;
        if (flags & MDX_PARTICLES_FOLLOW)
            placed = (Particle){affine_point(&frame, placed.position), affine_direction(&frame, placed.velocity), 0,
                                placed.age, scale};
        add_particle(drawing->list, &brush, &placed);
    }
    uint32_t layer_flags = SPRITE_FLAGS | (flags & MDX_PARTICLES_UNFOGGED ? MDX_UNFOGGED : 0);
    close_item(drawing, draw_state_of(&surface, emitter->filter, layer_flags), first, emitter->priority, index);
}

// The texture runs from the emitter, at its left, to the oldest edge.
static void add_ribbon_layer(const Drawing *drawing, int32_t index, const MdxLayer *layer, int32_t rank) {
    const MdxRibbonEmitter *emitter = &drawing->instance->model->mdx.ribbon_emitters[index];
    const Ribbon *ribbon = &drawing->instance->emissions->ribbons.items[index];
    const ModelTime *moment = &drawing->moment;
    Surface surface = drawing_surface(drawing, float_to_int(track_number(&layer->texture, moment)), 0, USE_PARTICLE);
    bool is_dot = surface.texture == drawing->list->dot;
    if (layer->filter >= MDX_MODULATE && is_dot) return;

    MdxValue color = track_value(&emitter->color, moment);
    color.w = track_number(&emitter->alpha, moment) * track_number(&layer->alpha, moment);
    color = value_multiply(
        color, sprite_tint(drawing, &surface, !(layer->flags & MDX_UNSHADED) && layer->filter <= MDX_BLEND));
    Box cell = cell_box(sheet_of(&surface, emitter->rows, emitter->columns),
                        int_max(float_to_int(track_number(&emitter->cell, moment)), 0));
    if (is_dot) cell.min.x = 0.5F; // so that it is brightest at the emitter
    float width = cell.max.x - cell.min.x;
    int32_t first = drawing->list->sprites.count;
    for (int32_t i = 1; i < ribbon->edges.count; i++) {
        const RibbonEdge *newer = &ribbon->edges.items[i], *older = newer - 1;
        Box uv = {{cell.min.x + newer->age * width, cell.min.y}, {cell.min.x + older->age * width, cell.max.y}};
        if (!newer->follows_gap)
            add_quad(drawing->list, (Vec3[]){newer->above, older->above, older->below, newer->below}, uv,
                     color_of_value(color));
    }
    DrawState state = draw_state_of(&surface, layer->filter, (layer->flags & ~MDX_SPHERE_MAPPED) | SPRITE_FLAGS);
    close_item(drawing, state, first, emitter->material->priority, rank);
}

void draw_list_add_sprites(const Drawing *drawing) {
    const Emissions *emissions = drawing->instance->emissions;
    for (int32_t i = 0; i < emissions->streams.count; i++)
        if (emissions->streams.items[i].particles.count > 0) add_stream(drawing, i);
    for (int32_t i = 0, rank = emissions->streams.count; i < emissions->ribbons.count; i++) {
        const MdxMaterial *material = drawing->instance->model->mdx.ribbon_emitters[i].material;
        for (int32_t layer = 0; material && layer < material->layer_count; layer++)
            add_ribbon_layer(drawing, i, &material->layers[layer], rank++);
    }
}
