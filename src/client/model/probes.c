// What others ask of an instance's pose: attachment points, hits, the portrait's camera, events and lights.
#include "client/model/pose.h"

Affine model_instance_attachment(ModelInstance *instance, const Affine *transform, int32_t attachment) {
    if (attachment == MDX_NONE) return *transform;
    instance_pose(instance);
    return instance_node_frame(instance, transform, instance->model->mdx.attachments[attachment].node);
}

bool model_instance_shows_attachment(const ModelInstance *instance, int32_t attachment) {
    if (attachment == MDX_NONE) return true;
    ModelTime moment = instance_moment(instance);
    MdxValue visibility = {.x = 1};
    track_sample(&instance->model->mdx.attachments[attachment].visibility, &moment, &visibility);
    return visibility.x > 0;
}

// The stretch of a ray that is inside a shape. The ray keeps the world's measure in the shape's space.
typedef struct RayPart {
    float enter, leave;
} RayPart;

static const RayPart WHOLE_RAY = {0, INFINITY}, MISS = {1, 0};

static RayPart within_slab(RayPart stretch, float origin, float direction, float a, float b) {
    if (direction == 0) return (origin - a) * (origin - b) <= 0 ? stretch : MISS;
    float at_a = (a - origin) / direction, at_b = (b - origin) / direction;
    return (RayPart){float_max(float_min(at_a, at_b), stretch.enter), float_min(float_max(at_a, at_b), stretch.leave)};
}

static RayPart within_box(Ray ray, Vec3 a, Vec3 b) {
    RayPart stretch = within_slab(WHOLE_RAY, ray.origin.x, ray.direction.x, a.x, b.x);
    stretch = within_slab(stretch, ray.origin.y, ray.direction.y, a.y, b.y);
    return within_slab(stretch, ray.origin.z, ray.direction.z, a.z, b.z);
}

// A sphere is a cylinder with no axis.
static RayPart within_round(Ray ray, const MdxShape *shape) {
    Vec3 span = vec3_sub(shape->to, shape->from), axis = vec3_normalize(span),
         origin = vec3_sub(ray.origin, shape->from);
    float height = vec3_dot(origin, axis), climb = vec3_dot(ray.direction, axis);
    Vec3 across = vec3_sub(origin, vec3_scale(axis, height)), drift = vec3_sub(ray.direction, vec3_scale(axis, climb));
    float square = float_max(vec3_dot(drift, drift), 1e-12F), nearest = -vec3_dot(across, drift) / square;
    Vec3 gap = vec3_add(across, vec3_scale(drift, nearest));
    float inside = shape->radius * shape->radius - vec3_dot(gap, gap);
    if (!(inside >= 0)) return MISS;
    float half = sqrtf(inside / square);
    return within_slab((RayPart){float_max(nearest - half, 0), nearest + half}, height, climb, 0, vec3_length(span));
}

static RayPart within_shape(const MdxShape *shape, const Affine *frame, Ray ray) {
    if (!(affine_largest_scale(frame) > 1e-4F)) return MISS;
    Affine inverse = affine_inverse(frame);
    Ray local = {affine_point(&inverse, ray.origin), affine_direction(&inverse, ray.direction)};
    return shape->kind >= MDX_SPHERE ? within_round(local, shape) : within_box(local, shape->from, shape->to);
}

bool model_instance_hit(ModelInstance *instance, const Affine *transform, Ray ray, float *distance) {
    const Model *model = instance->model;
    float nearest = INFINITY;
    for (int32_t i = 0; i < int_max(model->mdx.shape_count, 1); i++) {
        MdxShape shape = {.kind = MDX_BOX, .from = model->bounds.min, .to = model->bounds.max};
        Affine frame = *transform;
        if (model->mdx.shape_count > 0) {
            shape = model->mdx.shapes[i];
            frame = affine_multiply(transform, &instance_pose(instance)[1 + shape.node]);
        }
        RayPart stretch = within_shape(&shape, &frame, ray);
        if (stretch.enter <= stretch.leave) nearest = float_min(stretch.enter, nearest);
    }
    if (nearest < INFINITY) *distance = nearest;
    return nearest < INFINITY;
}

// Not where it is now, or the camera would follow every nod.
static Vec3 standing_place(const Model *model, int32_t node) {
    Affine *pose = memory_new((size_t)model_pose_size(model), sizeof *pose);
    PoseRequest request = pose_standing(model);
    pose_compute(model, &request, pose);
    Vec3 place = affine_point(&pose[1 + node], model->mdx.nodes[node].pivot);
    free(pose);
    return place;
}

// At the head if it has one, else at all of it; from the front and a little to its right.
static Lens improvised_lens(ModelInstance *instance) {
    const float angle = 0.6F;
    MdxExtent bounds = instance->model->bounds;
    Vec3 size = vec3_sub(bounds.max, bounds.min), target = vec3_mix(bounds.min, bounds.max, 0.5F);
    Vec3 to_eye = {0.75F, -0.5F, 0.43F};
    float radius = vec3_length(size) * 0.4F;
    int32_t head = model_find_attachment(instance->model, "head");
    if (head != MDX_NONE) {
        radius = float_max(size.z * 0.27F, size.x * 0.22F);
        target = vec3_sub(standing_place(instance->model, instance->model->mdx.attachments[head].node),
                          (Vec3){0, 0, radius * 0.2F});
        to_eye = (Vec3){0.92F, -0.36F, 0.15F};
    }
    float distance = float_max(radius, 1) / tanf(angle / 2);
    return (Lens){.eye = vec3_add(target, vec3_scale(to_eye, distance)),
                  .target = target,
                  .vertical_angle = angle,
                  .near = distance / 10,
                  .far = distance * 2 + vec3_length(size)};
}

Lens model_instance_portrait(ModelInstance *instance) {
    const float height_of_diagonal = 0.75F;
    const Mdx *mdx = &instance->model->mdx;
    if (mdx->camera_count == 0) return improvised_lens(instance);
    const MdxCamera *camera = mdx->cameras;
    ModelTime moment = instance_moment(instance);
    Lens lens = {.eye = vec3_add(camera->position, value_vector(track_value(&camera->translation, &moment))),
                 .target = vec3_add(camera->target, value_vector(track_value(&camera->target_translation, &moment))),
                 .roll = track_number(&camera->roll, &moment),
                 .vertical_angle = float_clamp(camera->field_of_view * height_of_diagonal, 0.05F, 3),
                 .near = float_max(camera->near, 1)};
    lens.far = float_max(camera->far, lens.near * 2);
    return vec3_length(vec3_sub(lens.eye, lens.target)) > 0.01F ? lens : improvised_lens(instance);
}

bool model_instance_passed_event(const ModelInstance *instance, int32_t event) {
    ModelTime from = pose_moment(instance->model, instance->before, instance->age - instance->step * 1000.0);
    ModelTime to = instance_moment(instance);
    from.age = fmax(from.age, 0);
    KeyRun runs[2];
    track_passed(&instance->model->mdx.events[event].moments, &from, &to, runs);
    return runs[0].first != runs[0].end || runs[1].first != runs[1].end;
}

ModelLight model_instance_light(ModelInstance *instance, const Affine *transform, int32_t light) {
    const MdxLight *own = &instance->model->mdx.lights[light];
    ModelTime moment = instance_moment(instance);
    instance_pose(instance);
    Affine frame = instance_node_frame(instance, transform, own->node);
    float shown = track_number(&own->visibility, &moment) > 0 ? 1 : 0, scale = affine_largest_scale(transform);
    return (ModelLight){
        own->kind,
        affine_origin(&frame),
        vec3_normalize(affine_column(&frame, 2)),
        vec3_scale(value_vector(track_value(&own->color, &moment)), track_number(&own->intensity, &moment) * shown),
        vec3_scale(value_vector(track_value(&own->ambient_color, &moment)),
                   track_number(&own->ambient_intensity, &moment) * shown),
        track_number(&own->fade_start, &moment) * scale,
        track_number(&own->fade_end, &moment) * scale,
    };
}
