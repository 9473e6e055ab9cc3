// Turns what a kit holds into an Mdx.
#include "client/art/kit/kit.h"

enum { MAX_NODES = BONE_COUNT + SPOT_COUNT + MAX_SPRAYS, OVERHEAD_GAP = 14 };
static const float PORTRAIT_VIEW = 0.7F; // radians

static const char *const spot_names[SPOT_COUNT] = {"Origin Ref",    "Overhead Ref",   "Head Ref",  "Chest Ref",
                                                   "Hand Left Ref", "Hand Right Ref", "Weapon Ref"};

typedef struct Finish {
    const Kit *kit;
    Arena *arena;
    Mdx mdx;
    MdxNode *nodes;
    float scale;
    Vec3 heading;
} Finish;

static Vec3 turned(const Finish *finish, Vec3 v) {
    Vec3 heading = finish->heading;
    return at(v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x, v.z);
}

static Vec3 placed(const Finish *finish, Vec3 point) { return vec3_scale(turned(finish, point), finish->scale); }
static MdxTrack constant(float value) { return (MdxTrack){.rest = {value, value, value, value}}; }

static MdxTrack bone_track(const Finish *finish, const Joint *joint, Channel channel) {
    int32_t count = joint->keys[channel].count;
    if (count == 0) return (MdxTrack){0};
    MdxKey *keys = arena_copy(finish->arena, joint->keys[channel].items, (size_t)count, sizeof *keys);
    for (MdxKey *key = keys; channel != CHANNEL_SCALE && key < keys + count; key++) {
        Vec3 value = at(key->value.x, key->value.y, key->value.z);
        value = channel == CHANNEL_MOVE ? placed(finish, value) : turned(finish, value);
        key->value = (MdxValue){value.x, value.y, value.z, key->value.w};
    }
    return (MdxTrack){
        .keys = keys, .key_count = count, .interpolation = MDX_LINEAR, .global_period = joint->periods[channel]};
}

// One in the given acts, and zero in the others. It has no keys when that makes no difference.
static MdxTrack visibility_track(const Finish *finish, uint32_t acts) {
    const Kit *kit = finish->kit;
    MdxTrack track = constant(acts & IN(ACT_STAND) ? 1 : 0);
    MdxKey *keys = arena_new(finish->arena, MdxKey, kit->act_count);
    for (int32_t i = 0; i < kit->act_count; i++) {
        keys[i] = (MdxKey){.time = kit->sequences[i].start, .value = {.x = acts & IN(kit->acts[i]) ? 1 : 0}};
        if (keys[i].value.x == track.rest.x) continue;
        track.keys = keys;
        track.key_count = kit->act_count;
    }
    return track;
}

static void add_bones(Finish *finish) {
    const Kit *kit = finish->kit;
    for (const Joint *joint = kit->joints; joint < kit->joints + BONE_COUNT; joint++) {
        if (!joint->exists) continue;
        finish->nodes[joint->node] = (MdxNode){.name = "Bone",
                                               .parent = joint->node ? kit->joints[joint->parent].node : MDX_NONE,
                                               .flags = joint->is_billboard ? MDX_BILLBOARD : 0,
                                               .pivot = placed(finish, joint->pivot),
                                               .translation = bone_track(finish, joint, CHANNEL_MOVE),
                                               .rotation = bone_track(finish, joint, CHANNEL_TURN),
                                               .scale = bone_track(finish, joint, CHANNEL_SCALE)};
    }
    finish->mdx.node_count = kit->joint_count;
}

static int32_t add_node(Finish *finish, const char *name, Anchor anchor) {
    int32_t parent = anchor.exists ? finish->kit->joints[anchor.bone].node : MDX_NONE;
    finish->nodes[finish->mdx.node_count] =
        (MdxNode){.name = name, .parent = parent, .pivot = placed(finish, anchor.position)};
    return finish->mdx.node_count++;
}

static const MdxMaterial *material_of(Coat coat) {
    static const MdxLayer lamp = {.flags = MDX_UNSHADED, .texture.rest.x = MDX_NONE, .alpha.rest.x = 1};
    static const MdxLayer glow = {.filter = MDX_ADDITIVE,
                                  .flags = MDX_UNSHADED | MDX_NO_DEPTH_WRITE,
                                  .texture.rest.x = MDX_NONE,
                                  .alpha.rest.x = 1};
    static const MdxMaterial materials[] = {{.layers = &lamp, .layer_count = 1}, {.layers = &glow, .layer_count = 1}};
    return coat == COAT_LAMP ? &materials[0] : coat == COAT_GLOW ? &materials[1] : NULL;
}

static void add_geosets(Finish *finish) {
    MdxGeoset *geosets = arena_new(finish->arena, MdxGeoset, COAT_COUNT);
    finish->mdx.geosets = geosets;
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        const Faces *faces = &finish->kit->coats[coat];
        MdxTrack alpha = visibility_track(finish, faces->acts);
        if (faces->indices.count == 0 || (alpha.key_count == 0 && alpha.rest.x == 0)) continue;
        MdxVertex *vertices =
            arena_copy(finish->arena, faces->vertices.items, (size_t)faces->vertices.count, sizeof *vertices);
        for (MdxVertex *vertex = vertices; vertex < vertices + faces->vertices.count; vertex++) {
            vertex->position = placed(finish, vertex->position);
            vertex->normal = turned(finish, vertex->normal);
        }
        MdxGeosetAnimation animation = {alpha, constant(1)};
        geosets[finish->mdx.geoset_count++] = (MdxGeoset){
            .vertices = vertices,
            .indices = arena_copy(finish->arena, faces->indices.items, (size_t)faces->indices.count, sizeof(uint16_t)),
            .vertex_count = faces->vertices.count,
            .index_count = faces->indices.count,
            .material = material_of(coat),
            .animation = alpha.key_count ? arena_copy(finish->arena, &animation, 1, sizeof animation) : NULL,
            .has_colors = true,
            .is_unselectable = coat > COAT_LAMP,
        };
    }
}

static Color spray_color(Paint paint, uint8_t alpha) {
    Color color = paint_color(paint);
    color.alpha = alpha;
    return color;
}

static void add_sprays(Finish *finish) {
    const Kit *kit = finish->kit;
    MdxParticleEmitter *emitters = arena_new(finish->arena, MdxParticleEmitter, kit->spray_count);
    for (int32_t i = 0; i < kit->spray_count; i++) {
        const Spray *spray = &kit->sprays[i];
        float scale = finish->scale, size = spray->size * scale;
        emitters[i] = (MdxParticleEmitter){
            .node = add_node(finish, "Spray", kit->spray_anchors[i]),
            .rate = constant(spray->rate),
            .speed = constant(spray->speed * scale),
            .variation = constant(0.3F),
            .gravity = constant(spray->gravity * scale),
            .width = constant(spray->width * scale),
            .length = constant(spray->width * scale),
            .latitude = constant(spray->spread),
            .visibility = visibility_track(finish, spray->acts ? spray->acts : WHILE_ALIVE),
            .life = spray->life,
            .middle = 0.35F,
            .colors = {spray_color(spray->young, spray->is_smoke ? 60 : 255),
                       spray_color(paint_mix(spray->young, spray->old, 0.7F), 190), spray_color(spray->old, 0)},
            .sizes = {size * 0.7F, size, size * (spray->is_smoke ? 1.7F : 0.4F)},
            .filter = spray->is_smoke ? MDX_BLEND : MDX_ADD_ALPHA,
            .texture = MDX_NONE,
            .rows = 1,
            .columns = 1,
        };
        if (!spray->is_smoke) finish->nodes[emitters[i].node].flags = MDX_PARTICLES_UNSHADED;
    }
    finish->mdx.particle_emitters = emitters;
    finish->mdx.particle_emitter_count = kit->spray_count;
}

static void add_attachments(Finish *finish, MdxExtent extent) {
    Vec3 low = extent.min, high = extent.max;
    float front = high.x / 2, middle = high.z / 2;
    const Vec3 usual[SPOT_COUNT] = {{0, 0, 0},
                                    {0, 0, high.z + OVERHEAD_GAP},
                                    {0, 0, high.z * 0.85F},
                                    {0, 0, middle},
                                    {front, high.y / 2, middle},
                                    {front, low.y / 2, middle},
                                    {front, 0, high.z * 0.7F}};
    MdxAttachment *attachments = arena_new(finish->arena, MdxAttachment, SPOT_COUNT);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        Anchor anchor = finish->kit->spots[spot];
        if (!anchor.exists) anchor.position = usual[spot];
        attachments[spot] =
            (MdxAttachment){.node = add_node(finish, spot_names[spot], anchor), .visibility = constant(1)};
    }
    finish->mdx.attachments = attachments;
    finish->mdx.attachment_count = SPOT_COUNT;
}

static void add_portrait(Finish *finish, MdxExtent extent) {
    const Kit *kit = finish->kit;
    bool has_face = kit->face_size > 0;
    extent.min.z = 0;
    Vec3 target = has_face ? kit->face : vec3_mix(extent.min, extent.max, 0.5F);
    float reach = has_face ? kit->face_size : float_max(0.42F * vec3_length(vec3_sub(extent.max, extent.min)), 1);
    float distance = reach * sqrtf(2) / tanf(PORTRAIT_VIEW / 2);
    Vec3 away = vec3_normalize(has_face ? at(1, -0.42F, 0.16F) : at(1, -0.5F, 0.55F));
    MdxCamera camera = {.name = "Portrait",
                        .position = placed(finish, vec3_add(target, vec3_scale(away, distance))),
                        .target = placed(finish, target),
                        .field_of_view = PORTRAIT_VIEW,
                        .near = distance * finish->scale / 8,
                        .far = distance * finish->scale * 8};
    finish->mdx.cameras = arena_copy(finish->arena, &camera, 1, sizeof camera);
    finish->mdx.camera_count = 1;
}

// Weapons, wings and eaves stick out of the box, so that neighbours can be told apart. Turned models have none, and
// are picked by their faces' bounds.
static void add_pick_box(Finish *finish, MdxExtent extent) {
    const float share = 0.8F;
    if (finish->kit->standin.turn) return;
    MdxShape box = {.node = add_node(finish, "Pick", (Anchor){.exists = true}),
                    .kind = MDX_BOX,
                    .from = placed(finish, at(extent.min.x * share, extent.min.y * share, 0)),
                    .to = placed(finish, at(extent.max.x * share, extent.max.y * share, extent.max.z * 0.92F))};
    finish->mdx.shapes = arena_copy(finish->arena, &box, 1, sizeof box);
    finish->mdx.shape_count = 1;
}

static void free_kit(Kit *kit) {
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        array_free(&kit->coats[coat].vertices);
        array_free(&kit->coats[coat].indices);
    }
    for (Bone bone = 0; bone < BONE_COUNT; bone++)
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) array_free(&kit->joints[bone].keys[channel]);
}

Mdx kit_finish(Kit *kit, Arena *arena) {
    StandIn standin = kit->standin;
    MdxNode nodes[MAX_NODES + 1];
    Finish finish = {
        .kit = kit,
        .arena = arena,
        .mdx = {.sequences = arena_copy(arena, kit->sequences, (size_t)kit->act_count, sizeof(MdxSequence)),
                .sequence_count = kit->act_count},
        .nodes = nodes,
        .scale = standin.percent ? standin.percent / 100.0F : 1,
        .heading = around(standin.turn, 1, 0)};
    add_bones(&finish);
    add_geosets(&finish);
    add_sprays(&finish);
    MdxExtent extent = kit_extent(kit);
    Family family = shape_family(standin.shape);
    if (!kit_has(kit, TRAIT_FIXED)) {
        if (family == FAMILY_CREATURE || family == FAMILY_BUILDING) add_attachments(&finish, extent);
        add_portrait(&finish, extent);
        add_pick_box(&finish, extent);
    }
    finish.mdx.nodes = arena_copy(arena, nodes, (size_t)finish.mdx.node_count, sizeof *nodes);
    free_kit(kit);
    return finish.mdx;
}
