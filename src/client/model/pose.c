#include "client/model/pose.h"

enum { UNUSUAL_FLAGS = 0x7F, ABOUT_AN_AXIS = MDX_BILLBOARD_ABOUT_X | MDX_BILLBOARD_ABOUT_Y | MDX_BILLBOARD_ABOUT_Z };

typedef struct NodeMotion {
    MdxValue translation, rotation, scale;
    bool has_keys;
} NodeMotion;

ModelTime pose_moment(const Model *model, Playhead playhead, double age) {
    if (playhead.sequence == MDX_NONE) return (ModelTime){.age = age};
    const MdxSequence *sequence = &model->mdx.sequences[playhead.sequence];
    return (ModelTime){sequence->start, sequence->end - sequence->start, playhead.time, sequence->plays_once, age};
}

static NodeMotion sample_motion(const MdxNode *node, const ModelTime *moment) {
    NodeMotion motion = {.rotation.w = 1, .scale = {1, 1, 1, 0}};
    if (node->translation.key_count) motion.has_keys |= track_sample(&node->translation, moment, &motion.translation);
    if (node->rotation.key_count) motion.has_keys |= track_sample_rotation(&node->rotation, moment, &motion.rotation);
    if (node->scale.key_count) motion.has_keys |= track_sample(&node->scale, moment, &motion.scale);
    return motion;
}

static NodeMotion blended_motion(const MdxNode *node, const PoseRequest *request) {
    NodeMotion motion = sample_motion(node, &request->moment);
    if (request->fade <= 0) return motion;
    NodeMotion old = sample_motion(node, &request->fading);
    return (NodeMotion){value_mix(motion.translation, old.translation, request->fade),
                        rotation_mix(motion.rotation, old.rotation, request->fade),
                        value_mix(motion.scale, old.scale, request->fade), motion.has_keys || old.has_keys};
}

// Any length of quaternion will do, and files have ones of zero length, which do not turn.
static Affine turn_and_scale(const NodeMotion *motion) {
    MdxValue q = motion->rotation;
    float norm = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w, s = norm > 1e-12F ? 2 / norm : 0;
    float xx = q.x * q.x * s, yy = q.y * q.y * s, zz = q.z * q.z * s, xy = q.x * q.y * s, xz = q.x * q.z * s;
    float yz = q.y * q.z * s, wx = q.w * q.x * s, wy = q.w * q.y * s, wz = q.w * q.z * s;
    AffineRow scale = {motion->scale.x, motion->scale.y, motion->scale.z, 0};
    return (Affine){{(AffineRow){1 - yy - zz, xy - wz, xz + wy, 0} * scale,
                     (AffineRow){xy + wz, 1 - xx - zz, yz - wx, 0} * scale,
                     (AffineRow){xz - wy, yz + wx, 1 - xx - yy, 0} * scale}};
}

static void put_pivot_at(Affine *matrix, Vec3 pivot, Vec3 place) {
    Vec3 origin = vec3_sub(place, affine_direction(matrix, pivot));
    matrix->rows[0][3] = origin.x;
    matrix->rows[1][3] = origin.y;
    matrix->rows[2][3] = origin.z;
}

static Affine inherited_axes(const Affine *parent, uint32_t flags, const PoseRequest *request) {
    Vec3 axes[3],
        facing[3] = {request->to_camera, vec3_cross(request->camera_up, request->to_camera), request->camera_up};
    for (int i = 0; i < 3; i++) {
        Vec3 axis = affine_column(parent, i);
        float scale = flags & MDX_KEEPS_SCALE ? 1 : vec3_length(axis);
        if (flags & MDX_KEEPS_ROTATION) axis = affine_column(&AFFINE_IDENTITY, i);
        axes[i] = vec3_scale(flags & MDX_BILLBOARD ? facing[i] : vec3_normalize(axis), scale);
    }
    return affine_from_columns(axes[0], axes[1], axes[2], (Vec3){0});
}

// Keeps one axis, and turns x (or z, when x is the one kept) as far toward the camera as it can go.
static Affine turn_about_axis(const Affine *matrix, uint32_t flags, Vec3 to_camera) {
    int kept = flags & MDX_BILLBOARD_ABOUT_X ? 0 : flags & MDX_BILLBOARD_ABOUT_Y ? 1 : 2;
    int front = kept == 0 ? 2 : 0, side = 3 - kept - front;
    Vec3 axes[3];
    axes[kept] = vec3_normalize(affine_column(matrix, kept));
    axes[front] = vec3_normalize(vec3_sub(to_camera, vec3_scale(axes[kept], vec3_dot(to_camera, axes[kept]))));
    axes[side] = vec3_cross(axes[(side + 1) % 3], axes[(side + 2) % 3]);
    for (int i = 0; i < 3; i++) axes[i] = vec3_scale(axes[i], vec3_length(affine_column(matrix, i)));
    return affine_from_columns(axes[0], axes[1], axes[2], (Vec3){0});
}

static Affine node_matrix(const MdxNode *node, const NodeMotion *motion, const Affine *parent,
                          const PoseRequest *request) {
    Affine own = turn_and_scale(motion);
    Vec3 place = vec3_add(node->pivot, value_vector(motion->translation));
    if (!(node->flags & UNUSUAL_FLAGS)) {
        put_pivot_at(&own, node->pivot, place);
        return affine_multiply(parent, &own);
    }
    Affine axes = inherited_axes(parent, node->flags, request), matrix = affine_multiply(&axes, &own);
    if (node->flags & ABOUT_AN_AXIS) matrix = turn_about_axis(&matrix, node->flags, request->to_camera);
    put_pivot_at(&matrix, node->pivot, node->flags & MDX_KEEPS_TRANSLATION ? place : affine_point(parent, place));
    return matrix;
}

static bool is_motionless(const NodeMotion *motion) {
    MdxValue t = motion->translation, r = motion->rotation, s = motion->scale;
    return !motion->has_keys ||
           (r.x == 0 && r.y == 0 && r.z == 0 && t.x == 0 && t.y == 0 && t.z == 0 && s.x == 1 && s.y == 1 && s.z == 1);
}

static Affine average(const MdxGroup *group, const Affine *nodes) {
    Affine sum = {0};
    for (int32_t i = 0; i < group->node_count; i++)
        for (int row = 0; row < 3; row++) sum.rows[row] += nodes[group->nodes[i]].rows[row];
    for (int row = 0; row < 3; row++) sum.rows[row] *= 1 / (float)group->node_count;
    return sum;
}

bool pose_compute(const Model *model, const PoseRequest *request, Affine *pose) {
    Affine *nodes = pose + 1; // so that MDX_NONE is the identity
    bool has_moved = false;
    pose[0] = AFFINE_IDENTITY;
    for (int32_t i = 0; i < model->mdx.node_count; i++) {
        int32_t index = model->node_order[i];
        const MdxNode *node = &model->mdx.nodes[index];
        NodeMotion motion = blended_motion(node, request);
        if (is_motionless(&motion) && !(node->flags & UNUSUAL_FLAGS)) {
            nodes[index] = nodes[node->parent];
        } else {
            nodes[index] = node_matrix(node, &motion, &nodes[node->parent], request);
            has_moved = true;
        }
    }
    for (int32_t i = 0; i < model->blend_count; i++)
        nodes[model->mdx.node_count + i] = average(&model->blends[i], nodes);
    return has_moved;
}

PoseRequest pose_at_start(const Model *model, int32_t sequence) {
    return (PoseRequest){pose_moment(model, (Playhead){sequence, 0}, 0), .to_camera.x = 1, .camera_up.z = 1};
}

PoseRequest pose_standing(const Model *model) {
    return pose_at_start(model, sequence_choose(model, 0, SEQUENCE_FREQUENT, &(Random){0}));
}

int32_t pose_slot(const Model *model, int32_t geoset, const MdxVertex *vertex) {
    return model->mdx.geosets[geoset].group_count ? model->slots[geoset][vertex->group] : 1 + vertex->group;
}

const Affine *instance_pose(ModelInstance *instance) {
    if (instance->is_posed) return instance->pose;
    const Model *model = instance->model;
    PoseRequest request = {instance_moment(instance), pose_moment(model, instance->fading, instance->age),
                           instance->fade, instance->to_camera, instance->camera_up};
    if (!instance->pose) instance->pose = memory_new((size_t)model_pose_size(model), sizeof(Affine));
    instance->is_at_rest = !pose_compute(model, &request, instance->pose);
    instance->is_posed = true;
    return instance->pose;
}

Affine instance_node_frame(const ModelInstance *instance, const Affine *transform, int32_t node) {
    Affine frame = affine_multiply(transform, &instance->pose[1 + node]);
    put_pivot_at(&frame, (Vec3){0}, affine_point(&frame, instance->model->mdx.nodes[node].pivot));
    return frame;
}
