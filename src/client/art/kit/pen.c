#include "client/art/kit/kit.h"

void kit_start(Kit *kit, StandIn standin) {
    *kit = (Kit){.standin = standin,
                 .random = standin.seed * 977U + standin.shape,
                 .pen = {.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}}};
    for (Coat coat = 0; coat < COAT_COUNT; coat++) kit->coats[coat].acts = ~0U;
    kit->coats[COAT_SITE].acts = IN(ACT_BIRTH);
    kit->coats[COAT_REMAINS].acts = WHILE_DEAD;
    kit_bone(kit, BONE_ROOT, BONE_ROOT, at(0, 0, 0));
}

Vec3 around(float degrees, float radius, float z) {
    return at(radius * cosf(degrees * RADIANS_PER_DEGREE), radius * sinf(degrees * RADIANS_PER_DEGREE), z);
}

Vec3 kit_locate(const Kit *kit, Vec3 point) {
    const Pen *pen = &kit->pen;
    return vec3_add(vec3_add(pen->origin, vec3_scale(pen->x, point.x)),
                    vec3_add(vec3_scale(pen->y, point.y), vec3_scale(pen->z, point.z)));
}

static void turn_axes(Vec3 *from, Vec3 *towards, float degrees) {
    Vec3 turn = around(degrees, 1, 0), old = *from;
    *from = vec3_add(vec3_scale(old, turn.x), vec3_scale(*towards, turn.y));
    *towards = vec3_sub(vec3_scale(*towards, turn.x), vec3_scale(old, turn.y));
}

Pen kit_enter(Kit *kit, Vec3 origin, float yaw) {
    Pen old = kit->pen;
    kit->pen.origin = kit_locate(kit, origin);
    turn_axes(&kit->pen.x, &kit->pen.y, yaw);
    return old;
}

void kit_pitch(Kit *kit, float degrees) { turn_axes(&kit->pen.z, &kit->pen.x, degrees); }
void kit_roll(Kit *kit, float degrees) { turn_axes(&kit->pen.y, &kit->pen.z, degrees); }

void kit_stretch(Kit *kit, float x, float y, float z) {
    kit->pen.x = vec3_scale(kit->pen.x, x);
    kit->pen.y = vec3_scale(kit->pen.y, y);
    kit->pen.z = vec3_scale(kit->pen.z, z);
}

static Bone twin_of(Bone bone) { return bone < BONE_ARM ? bone : BONE_ARM + ((bone - BONE_ARM) ^ 1); }

Bone kit_twin(const Kit *kit, Bone bone) { return kit->joints[twin_of(bone)].exists ? twin_of(bone) : bone; }

static void add_joint(Kit *kit, Bone bone, Bone parent, Vec3 pivot) {
    if (kit->joints[bone].exists) return;
    kit->joints[bone] =
        (Joint){.exists = true, .node = kit->joint_count++, .parent = parent, .pivot = kit_locate(kit, pivot)};
}

void kit_bone(Kit *kit, Bone bone, Bone parent, Vec3 pivot) {
    add_joint(kit, bone, parent, pivot);
    if (kit->pen.mirrors) add_joint(kit, twin_of(bone), twin_of(parent), at(pivot.x, -pivot.y, pivot.z));
    kit->pen.bone = bone;
}

void kit_spot(Kit *kit, Spot spot, Vec3 point) {
    kit->spots[spot] = (Anchor){true, kit->pen.bone, kit_locate(kit, point)};
}

void kit_spray(Kit *kit, Vec3 point, Spray spray) {
    if (kit->spray_count == MAX_SPRAYS) return;
    kit->spray_anchors[kit->spray_count] = (Anchor){true, kit->pen.bone, kit_locate(kit, point)};
    kit->sprays[kit->spray_count++] = spray;
}

void kit_portrait(Kit *kit, Vec3 centre, float reach) {
    kit->face = kit_locate(kit, centre);
    kit->face_size = reach * vec3_length(kit->pen.z);
}

static void add_face(Kit *kit, const Vec3 *corners, const Paint *paints, int32_t count, bool is_mirrored) {
    Faces *coat = &kit->coats[kit->pen.coat];
    int32_t first = coat->vertices.count;
    Bone bone = is_mirrored ? kit_twin(kit, kit->pen.bone) : kit->pen.bone;
    for (int32_t i = 0; i < count; i++) {
        int32_t from = is_mirrored ? (count - i) % count : i;
        Vec3 corner = corners[from];
        if (is_mirrored) corner.y = -corner.y;
        array_push(&coat->vertices, (MdxVertex){.position = kit_locate(kit, corner),
                                                .color = paint_color(paints[from]),
                                                .group = kit->joints[bone].node});
    }
    MdxVertex *added = coat->vertices.items + first;
    Vec3 normal = {0};
    for (int32_t i = 2; i < count; i++) {
        normal = vec3_add(normal, vec3_cross(vec3_sub(added[i - 1].position, added[0].position),
                                             vec3_sub(added[i].position, added[0].position)));
        array_push(&coat->indices, (uint16_t)first);
        array_push(&coat->indices, (uint16_t)(first + i - 1));
        array_push(&coat->indices, (uint16_t)(first + i));
    }
    normal = vec3_length(normal) > 1e-6F ? vec3_normalize(normal) : at(0, 0, 1);
    for (int32_t i = 0; i < count; i++) added[i].normal = normal;
}

void kit_face(Kit *kit, const Vec3 *corners, const Paint *paints, int32_t count) {
    add_face(kit, corners, paints, count, false);
    if (kit->pen.mirrors) add_face(kit, corners, paints, count, true);
}

MdxExtent kit_extent(const Kit *kit) {
    MdxExtent extent = {0};
    for (Coat coat = COAT_SOLID; coat <= COAT_LAMP; coat++) {
        array_each (vertex, &kit->coats[coat].vertices) {
            extent.min = vec3_min(extent.min, vertex->position);
            extent.max = vec3_max(extent.max, vertex->position);
        }
    }
    return extent;
}
