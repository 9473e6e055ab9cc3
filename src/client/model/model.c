#include "client/model/pose.h"

#include "base/lookup.h"

enum { MAX_BLENDS = 4096, REACH_SAMPLES = 4 };
enum { BILLBOARDS = MDX_BILLBOARD | MDX_BILLBOARD_ABOUT_X | MDX_BILLBOARD_ABOUT_Y | MDX_BILLBOARD_ABOUT_Z };
static const float REACH_MARGIN = 1.15F, MAX_EMITTER_REACH = 1500;

static const int32_t *order_nodes(const Mdx *mdx, Arena *arena) {
    int32_t *order = arena_new(arena, int32_t, mdx->node_count), count = 0;
    bool *is_placed = arena_new(arena, bool, mdx->node_count);
    for (int32_t i = 0; i < mdx->node_count; i++) {
        int32_t waiting = 0;
        for (int32_t node = i; node != MDX_NONE && !is_placed[node]; node = mdx->nodes[node].parent) waiting++;
        count += waiting;
        for (int32_t node = i, at = count - 1; waiting-- > 0; node = mdx->nodes[node].parent) {
            order[at--] = node;
            is_placed[node] = true;
        }
    }
    return order;
}

// A group's nodes are averaged once for each pose, so that the shader needs one matrix for each vertex.
static void assign_slots(Model *model, Arena *arena) {
    const Mdx *mdx = &model->mdx;
    const int32_t **slots = arena_new(arena, const int32_t *, mdx->geoset_count);
    Array(MdxGroup) blends = {0};
    NameLookup known = {0};
    for (int32_t i = 0; i < mdx->geoset_count; i++) {
        const MdxGeoset *geoset = &mdx->geosets[i];
        int32_t *slot = arena_new(arena, int32_t, geoset->group_count);
        slots[i] = slot;
        for (int32_t g = 0; g < geoset->group_count && !geoset->skin; g++) {
            const MdxGroup *group = &geoset->groups[g];
            slot[g] = group->node_count > 0 ? 1 + group->nodes[0] : 0;
            if (group->node_count < 2 || blends.count == MAX_BLENDS) continue;
            Span key = {(const char *)group->nodes, (size_t)group->node_count * sizeof(int32_t)};
            if (name_lookup_get(&known, key) == NOT_FOUND) {
                name_lookup_put(&known, key, blends.count);
                array_push(&blends, *group);
            }
            slot[g] = 1 + mdx->node_count + name_lookup_get(&known, key);
        }
    }
    model->slots = slots;
    model->blends = arena_copy(arena, blends.items, (size_t)blends.count, sizeof(MdxGroup));
    model->blend_count = blends.count;
    name_lookup_free(&known);
    array_free(&blends);
}

static int32_t main_slot(const Model *model, int32_t geoset, int32_t vertex) {
    const MdxGeoset *own = &model->mdx.geosets[geoset];
    return own->skin ? 1 + own->skin[vertex].nodes[0] : pose_slot(model, geoset, &own->vertices[vertex]);
}

static MdxExtent empty_extent(void) { return (MdxExtent){{1e30F, 1e30F, 1e30F}, {-1e30F, -1e30F, -1e30F}}; }
static bool extent_is_empty(MdxExtent extent) { return !(extent.min.x <= extent.max.x); }
static void extent_add(MdxExtent *extent, Vec3 point) {
    *extent = (MdxExtent){vec3_min(point, extent->min), vec3_max(point, extent->max)};
}

static float emitter_reach(const MdxParticleEmitter *emitter, const ModelTime *moment) {
    float size = float_max(emitter->sizes[0], float_max(emitter->sizes[1], emitter->sizes[2]));
    float spread = fabsf(track_number(&emitter->width, moment)) + fabsf(track_number(&emitter->length, moment));
    float speed = fabsf(track_number(&emitter->speed, moment)) * (1 + fabsf(emitter->variation.rest.x));
    return float_min(size + spread + speed * emitter->life, MAX_EMITTER_REACH);
}

// `parts` holds the extent of the vertices that each matrix moves.
static float pose_reach(const Model *model, const Affine *pose, const MdxExtent *parts, const ModelTime *moment) {
    const Mdx *mdx = &model->mdx;
    float reach = mdx->ribbon_emitter_count + mdx->model_emitter_count > 0 ? MAX_EMITTER_REACH / 3 : 0;
    for (int32_t i = 0; i < model_pose_size(model); i++) {
        if (extent_is_empty(parts[i])) continue;
        float radius = vec3_length(vec3_sub(parts[i].max, parts[i].min)) / 2 * affine_largest_scale(&pose[i]);
        reach =
            float_max(vec3_length(affine_point(&pose[i], vec3_mix(parts[i].min, parts[i].max, 0.5F))) + radius, reach);
    }
    for (int32_t i = 0; i < mdx->particle_emitter_count; i++) {
        const MdxParticleEmitter *emitter = &mdx->particle_emitters[i];
        Vec3 place = affine_point(&pose[1 + emitter->node], mdx->nodes[emitter->node].pivot);
        reach = float_max(vec3_length(place) + emitter_reach(emitter, moment), reach);
    }
    return reach;
}

static bool is_still(const Mdx *mdx, const ModelTime *moment) {
    for (int32_t i = 0; i < mdx->node_count; i++) {
        const MdxNode *node = &mdx->nodes[i];
        if (!track_is_constant(&node->translation, moment) || !track_is_constant(&node->rotation, moment) ||
            !track_is_constant(&node->scale, moment))
            return false;
    }
    return true;
}

static void measure_sequences(Model *model, Affine *pose, Arena *arena) {
    const Mdx *mdx = &model->mdx;
    MdxExtent *parts = memory_new((size_t)model_pose_size(model), sizeof *parts);
    for (int32_t i = 0; i < model_pose_size(model); i++) parts[i] = empty_extent();
    for (int32_t i = 0; i < mdx->geoset_count; i++)
        for (int32_t v = 0; v < mdx->geosets[i].vertex_count; v++)
            extent_add(&parts[main_slot(model, i, v)], mdx->geosets[i].vertices[v].position);

    ModelSequence *sequences = arena_new(arena, ModelSequence, mdx->sequence_count + 1) + 1;
    for (int32_t i = MDX_NONE; i < mdx->sequence_count; i++) {
        PoseRequest request = pose_at_start(model, i);
        sequences[i].tags = i == MDX_NONE ? 0 : sequence_tags(mdx->sequences[i].name);
        sequences[i].is_still = is_still(mdx, &request.moment);
        for (int32_t sample = 0; sample <= (sequences[i].is_still ? 0 : REACH_SAMPLES); sample++) {
            request.moment.age = request.moment.time = (float)request.moment.length * sample / REACH_SAMPLES;
            pose_compute(model, &request, pose);
            float reach = pose_reach(model, pose, parts, &request.moment) * REACH_MARGIN;
            sequences[i].reach = float_max(reach, sequences[i].reach);
        }
    }
    model->sequences = sequences;
    free(parts);
}

static bool is_solid(const MdxGeoset *geoset, const ModelTime *moment) {
    if (geoset->is_unselectable) return false;
    for (int32_t i = 0; geoset->material && i < geoset->material->layer_count; i++) {
        const MdxLayer *layer = &geoset->material->layers[i];
        if (layer->filter <= MDX_BLEND && track_number(&layer->alpha, moment) > 0) return true;
    }
    return !geoset->material;
}

// Of the solid parts; failing those, of all that shows; failing that, of something the size of a small effect.
static MdxExtent measure_bounds(const Model *model, Affine *pose) {
    const Mdx *mdx = &model->mdx;
    PoseRequest request = pose_standing(model);
    pose_compute(model, &request, pose);
    MdxExtent solid = empty_extent(), shown = empty_extent();
    for (int32_t i = 0; i < mdx->geoset_count; i++) {
        const MdxGeoset *geoset = &mdx->geosets[i];
        if (geoset->animation && track_number(&geoset->animation->alpha, &request.moment) <= 0) continue;
        MdxExtent *extent = is_solid(geoset, &request.moment) ? &solid : &shown;
        for (int32_t v = 0; v < geoset->vertex_count; v++) {
            const Affine *matrix = &pose[main_slot(model, i, v)];
            if (affine_largest_scale(matrix) > 0.01F)
                extent_add(extent, affine_point(matrix, geoset->vertices[v].position));
        }
    }
    return !extent_is_empty(solid) ? solid : !extent_is_empty(shown) ? shown : (MdxExtent){{-32, -32, 0}, {32, 32, 64}};
}

Model *model_prepare(const Mdx *mdx, Arena *arena) {
    Model *model = arena_new(arena, Model, 1);
    model->mdx = *mdx;
    model->node_order = order_nodes(mdx, arena);
    model->attached = arena_new(arena, const Model *, mdx->attachment_count);
    model->thrown = arena_new(arena, const Model *, mdx->model_emitter_count);
    for (int32_t i = 0; i < mdx->node_count; i++) model->has_billboards |= (mdx->nodes[i].flags & BILLBOARDS) != 0;
    model->is_shareable = !model->has_billboards &&
                          mdx->particle_emitter_count + mdx->model_emitter_count + mdx->ribbon_emitter_count == 0;
    assign_slots(model, arena);

    Affine *pose = memory_new((size_t)model_pose_size(model), sizeof *pose);
    measure_sequences(model, pose, arena);
    model->bounds = measure_bounds(model, pose);
    free(pose);
    return model;
}

float model_sequence_seconds(const Model *model, int32_t sequence) {
    return (float)pose_moment(model, (Playhead){sequence, 0}, 0).length / 1000;
}
