#include "client/model/draw_list.h"

#include "client/model/emissions.h"

// A model may have 32,768 layers, and any number of actors may wear it.
enum { MAX_MESH_INSTANCES = 1 << 18 };
enum { DEPTH_BAND = 96, LAYER_FLAGS = 0xFF, FIRST_TREE = 31, LAST_TREE = 37 };
static const float INVISIBLE = 0.004F;
static const MdxValue WHITE = {1, 1, 1, 1};

static Surface missing_surface(const Drawing *drawing, const MdxTexture *texture, SurfaceUse use) {
    const MdxValue faint = {1, 1, 1, 0.35F}, leaves = {0.45F, 0.72F, 0.38F, 1};
    if (use >= USE_EFFECT) return (Surface){drawing->list->dot, 0, faint, true};
    bool is_tree = texture->replaceable >= FIRST_TREE && texture->replaceable <= LAST_TREE;
    if (use == USE_SKIN_OVER_TEAM) return (Surface){drawing->list->neutral, 0, WHITE, true};
    return (Surface){0, 0, is_tree ? leaves : (MdxValue){0.66F, 0.63F, 0.58F, 1}, true};
}

Surface drawing_surface(const Drawing *drawing, int32_t texture, int32_t replaceable, SurfaceUse use) {
    const Model *model = drawing->instance->model;
    const MdxTexture *file = texture >= 0 && texture < model->mdx.texture_count ? &model->mdx.textures[texture] : NULL;
    if (file && replaceable != MDX_TEAM_COLOR && replaceable != MDX_TEAM_GLOW) replaceable = file->replaceable;
    MdxValue team = value_of_color(drawing->look->team);
    team.w = 1;
    if (replaceable == MDX_TEAM_COLOR) return (Surface){0, 0, team, true};
    if (replaceable == MDX_TEAM_GLOW) return (Surface){drawing->list->glow, 0, team, true};
    if (!file) return (Surface){use == USE_PARTICLE ? drawing->list->dot : 0, 0, WHITE, true};

    GLuint name = replaceable && drawing->look->replaceable ? drawing->look->replaceable
                                                            : model->graphics->textures[texture].name;
    if (!name) return missing_surface(drawing, file, use);
    return (Surface){name, (file->wraps_u ? WRAP_U : 0) | (file->wraps_v ? WRAP_V : 0), WHITE, false};
}

DrawState draw_state_of(const Surface *surface, MdxFilter filter, uint32_t flags) {
    flags = (flags & LAYER_FLAGS) | (filter >= MDX_BLEND ? MDX_NO_DEPTH_WRITE : 0) |
            (filter >= MDX_MODULATE ? MDX_UNSHADED : 0);
    return (DrawState){.texture = surface->texture,
                       .flags = flags,
                       .wrap = surface->wrap,
                       .paint = !surface->texture      ? PAINT_PLAIN
                                : filter == MDX_CUTOUT ? PAINT_CUTOUT
                                                       : PAINT_TEXTURE,
                       .filter = filter == MDX_CUTOUT      ? MDX_OPAQUE
                                 : filter == MDX_ADD_ALPHA ? MDX_ADDITIVE
                                                           : filter};
}

uint64_t drawing_translucent_order(const Drawing *drawing, int32_t priority, int32_t rank) {
    uint64_t plane = (uint64_t)int_clamp((int64_t)priority - INT16_MIN, 0, UINT16_MAX);
    uint64_t nearness = (uint64_t)(UINT16_MAX - int_clamp(float_to_int(drawing->depth / DEPTH_BAND), 0, UINT16_MAX));
    return plane << 48 | nearness << 32 | (uint64_t)drawing->instance->model->graphics->serial << 16 | (uint16_t)rank;
}

// Like things together, and the nearest of them first, so that they hide the rest before those are shaded.
static uint64_t opaque_order(const Drawing *drawing, int32_t pass, const DrawState *state) {
    uint64_t variant =
        (uint64_t)state->skin << 14 | (uint64_t) !(state->flags & MDX_TWO_SIDED) << 13 | state->texture % (1 << 13);
    return (uint64_t)drawing->instance->model->graphics->serial << 48 | (uint64_t)pass << 32 | variant << 16 |
           (uint64_t)int_clamp(float_to_int(drawing->depth), 0, UINT16_MAX);
}

// Textures turn and scale about their middle.
static void animate_texture(const MdxTextureAnimation *animation, const ModelTime *moment, Vec3 *rows) {
    MdxValue shift = {0}, turn = {.w = 1}, scale = WHITE;
    track_sample(&animation->translation, moment, &shift);
    track_sample_rotation(&animation->rotation, moment, &turn);
    track_sample(&animation->scale, moment, &scale);
    float angle = 2 * atan2f(turn.z, turn.w), c = cosf(angle), s = sinf(angle);
    rows[0] = (Vec3){c * scale.x, -s * scale.y, 0};
    rows[1] = (Vec3){s * scale.x, c * scale.y, 0};
    for (int i = 0; i < 2; i++) rows[i].z = rows[i].x * (shift.x - 0.5F) + rows[i].y * (shift.y - 0.5F) + 0.5F;
}

static MdxValue geoset_tint(const Drawing *drawing, const MdxGeoset *geoset) {
    if (!geoset->animation) return drawing->tint;
    MdxValue color = track_value(&geoset->animation->color, &drawing->moment);
    color.w = float_min(track_number(&geoset->animation->alpha, &drawing->moment), 1);
    return value_multiply(drawing->tint, color);
}

static SurfaceUse use_of(const Pass *pass) {
    if (pass->team_layer) return USE_SKIN_OVER_TEAM;
    const MdxLayer *layer = pass->layer;
    return layer->filter > MDX_BLEND || (layer->filter == MDX_BLEND && layer->flags & MDX_UNSHADED) ? USE_EFFECT
                                                                                                    : USE_SKIN;
}

// Once for each instance in a frame. False when the list has no room for it.
static bool take_pose(DrawList *list, ModelInstance *instance) {
    if (instance->list == list && instance->frame == list->frame) return true;
    int32_t size = model_pose_size(instance->model);
    if (size > list->max_matrices - list->matrices.count) return false;
    instance->list = list;
    instance->frame = list->frame;
    instance->first_matrix = list->matrices.count;
    array_reserve(&list->matrices, list->matrices.count + size);
    memcpy(list->matrices.items + list->matrices.count, instance->pose, (size_t)size * sizeof(Affine));
    list->matrices.count += size;
    return true;
}

static bool is_mirrored(const Affine *a) {
    return vec3_dot(vec3_cross(affine_column(a, 0), affine_column(a, 1)), affine_column(a, 2)) < 0;
}

// False for a mesh that is scaled away.
static bool place_mesh(const Drawing *drawing, const Mesh *mesh, MeshInstance *placed, DrawState *state) {
    ModelInstance *instance = drawing->instance;
    placed->transform = drawing->look->transform;
    state->mesh = mesh;
    if (is_mirrored(&placed->transform)) state->flags |= MDX_TWO_SIDED;
    if (instance->is_at_rest) return true;
    if (mesh->skin == SKIN_NONE) {
        placed->transform = affine_multiply(&placed->transform, &instance->pose[mesh->only_slot]);
        return affine_largest_scale(&placed->transform) > 0;
    }
    if (take_pose(drawing->list, instance)) state->skin = mesh->skin;
    placed->first_matrix = instance->first_matrix;
    return true;
}

static DrawState pass_state(const Pass *pass, const Surface *surface) {
    const MdxLayer *layer = pass->layer, *team = pass->team_layer;
    DrawState state = draw_state_of(surface, team ? MDX_OPAQUE : layer->filter, layer->flags);
    if (layer->uses_second_uv) state.flags |= DRAW_SECOND_UV;
    if (!team) return state;
    if (surface->texture) state.paint = PAINT_OVER_TEAM;
    state.flags = (state.flags & ~MDX_NO_DEPTH_WRITE) | (team->flags & (MDX_TWO_SIDED | MDX_NO_DEPTH_WRITE)) |
                  (team->flags & MDX_UNSHADED ? DRAW_TEAM_UNSHADED : 0);
    return state;
}

// A layer above a translucent one must wait for it. Returns whether this one was translucent.
static bool add_pass(const Drawing *drawing, int32_t index, bool must_wait) {
    DrawList *list = drawing->list;
    const ModelGraphics *graphics = drawing->instance->model->graphics;
    const Pass *pass = &graphics->passes[index];
    const MdxLayer *layer = pass->layer;
    MdxValue tint = geoset_tint(drawing, pass->mesh->geoset);
    if (tint.w > INVISIBLE) tint.w *= float_min(track_number(&layer->alpha, &drawing->moment), 1);
    if (!(tint.w > INVISIBLE)) return must_wait;

    Surface surface =
        drawing_surface(drawing, float_to_int(track_number(&layer->texture, &drawing->moment)), 0, use_of(pass));
    if (layer->filter >= MDX_MODULATE && surface.texture == list->dot) return must_wait;
    MeshInstance placed = {
        .tint = value_multiply(tint, surface.color), .team = drawing->team, .uv_transform = {{1, 0, 0}, {0, 1, 0}}};
    DrawItem item = {.state = pass_state(pass, &surface), .first = list->instances.count, .count = 1};
    if (!place_mesh(drawing, pass->mesh, &placed, &item.state)) return must_wait;
    if (layer->animation && !surface.is_generated)
        animate_texture(layer->animation, &drawing->moment, placed.uv_transform);
    array_push(&list->instances, placed);

    if (item.state.filter == MDX_OPAQUE && tint.w < 1 - INVISIBLE) item.state.filter = MDX_BLEND;
    must_wait |= item.state.filter != MDX_OPAQUE || item.state.flags & (MDX_NO_DEPTH_WRITE | MDX_NO_DEPTH_TEST);
    item.order = must_wait ? drawing_translucent_order(drawing, pass->priority, index)
                           : opaque_order(drawing, index, &item.state);
    array_push(must_wait ? &list->translucent : &list->opaque, item);
    return must_wait;
}

static void face_camera(ModelInstance *instance, const Affine *transform, const Viewpoint *viewpoint) {
    Affine inverse = affine_inverse(transform);
    instance->to_camera = vec3_normalize(affine_direction(&inverse, vec3_scale(viewpoint->forward, -1)));
    instance->camera_up = vec3_normalize(affine_direction(&inverse, viewpoint->up));
    instance->is_posed = false;
}

static void add_parts(const Drawing *drawing) {
    const Emissions *emissions = drawing->instance->emissions;
    ModelLook look = *drawing->look;
    for (int32_t i = 0; i < emissions->attached.count; i++) {
        if (!emissions->attached.items[i]) continue;
        look.transform = model_instance_attachment(drawing->instance, &drawing->look->transform, i);
        draw_list_add(drawing->list, emissions->attached.items[i], &look, true);
    }
    array_each (thrown, &emissions->thrown) {
        float scale = thrown->flight.scale;
        look.transform = affine_place(thrown->flight.position, thrown->facing, (Vec3){scale, scale, scale});
        draw_list_add(drawing->list, thrown->instance, &look, true);
    }
}

static bool is_in_view(const DrawList *list, const ModelInstance *instance, const Affine *transform) {
    const float trail = 400; // what it has emitted may lie behind it
    const ModelSequence *sequences = instance->model->sequences;
    float reach = sequences[instance->playhead.sequence].reach;
    if (instance->fade > 0) reach = float_max(reach, sequences[instance->fading.sequence].reach);
    reach = reach * affine_largest_scale(transform) + (instance->model->is_shareable ? 0 : trail);
    return viewpoint_sees_sphere(&list->viewpoint, affine_origin(transform), reach);
}

// Once for a model, as the game does it. A fetch at each vertex would double a software renderer's work on them.
static uint8_t sight_at(const Lighting *lighting, Vec3 place) {
    if (!lighting->sight) return UINT8_MAX;
    Box box = lighting->sight_box;
    int32_t width = lighting->sight_width, height = lighting->sight_height;
    float x = float_clamp((place.x - box.min.x) / (box.max.x - box.min.x) * (float)width - 0.5F, 0, (float)width - 1);
    float y = float_clamp((place.y - box.min.y) / (box.max.y - box.min.y) * (float)height - 0.5F, 0, (float)height - 1);
    int32_t west = (int32_t)x, east = int_min(west + 1, width - 1), row = (int32_t)y;
    const uint8_t *south = lighting->sight + (ptrdiff_t)row * width, *north = row + 1 < height ? south + width : south;
    float low = south[west] + (south[east] - south[west]) * (x - west),
          high = north[west] + (north[east] - north[west]) * (x - west);
    return (uint8_t)(low + (high - low) * (y - row));
}

bool draw_list_add(DrawList *list, ModelInstance *instance, const ModelLook *look, bool is_part) {
    const Model *model = instance->model;
    if (list->instances.count >= MAX_MESH_INSTANCES || !is_in_view(list, instance, &look->transform)) return false;
    if (model->has_billboards) face_camera(instance, &look->transform, &list->viewpoint);
    if (!model->is_shareable) emissions_update(instance, &look->transform, is_part);
    instance_pose(instance);

    float depth =
        vec3_dot(vec3_sub(affine_origin(&look->transform), list->viewpoint.lens.eye), list->viewpoint.forward);
    Drawing drawing = {list, instance, look, instance_moment(instance), value_of_color(look->tint), look->team, depth};
    drawing.team.alpha = look->ignores_sight ? UINT8_MAX : sight_at(&list->lighting, affine_origin(&look->transform));
    const Pass *passes = model->graphics->passes;
    bool must_wait = false;
    for (int32_t i = 0; i < model->graphics->pass_count; i++)
        must_wait = add_pass(&drawing, i, must_wait && passes[i].mesh == passes[i - 1].mesh);
    if (instance->emissions) {
        draw_list_add_sprites(&drawing);
        add_parts(&drawing);
    }
    list->counts.instances++;
    return true;
}
