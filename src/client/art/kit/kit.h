// A small modelling kit. A model is a function that adds flat-shaded solids to bones, and then keys its poses.
// Lengths are world units and angles degrees; +x is forward and +y is the model's left.
#pragma once

#include "base/random.h"
#include "client/art/palette.h"

// From BONE_ARM on they are pairs, left first.
typedef enum Bone {
    BONE_ROOT,
    BONE_TRUNK, // of an animal or machine
    BONE_MUZZLE,
    BONE_TAIL,
    BONE_BODY,
    BONE_HEAD,
    BONE_WRIST,
    BONE_GOLD,
    BONE_LUMBER,
    BONE_SPINNER,
    BONE_FLAME,
    BONE_FLAG,
    BONE_ARM,
    BONE_RIGHT_ARM,
    BONE_LEG,
    BONE_RIGHT_LEG,
    BONE_HIND,
    BONE_RIGHT_HIND,
    BONE_WING,
    BONE_RIGHT_WING,
    BONE_COUNT
} Bone;

// A sequence.
typedef enum Act {
    ACT_STAND,
    ACT_WALK,
    ACT_ATTACK,
    ACT_SPELL,
    ACT_CHANNEL,
    ACT_WORK,
    ACT_SLEEP,
    ACT_TALK,
    ACT_STAND_GOLD,
    ACT_WALK_GOLD,
    ACT_STAND_LUMBER,
    ACT_WALK_LUMBER,
    ACT_CHOP,
    ACT_BIRTH,
    ACT_DEATH,
    ACT_DECAY,
    ACT_COUNT
} Act;

// Sets of acts.
#define IN(act) (1U << (act))
#define WHILE_DEAD (IN(ACT_DEATH) | IN(ACT_DECAY))
#define WHILE_ALIVE (~WHILE_DEAD)

// A geoset.
typedef enum Coat {
    COAT_SOLID,
    COAT_LAMP,    // as bright by night as by day
    COAT_GLOW,    // adds its light to what is behind
    COAT_SITE,    // shown during Birth
    COAT_REMAINS, // shown from Death on
    COAT_COUNT
} Coat;

// An attachment point.
typedef enum Spot {
    SPOT_ORIGIN,
    SPOT_OVERHEAD,
    SPOT_HEAD,
    SPOT_CHEST,
    SPOT_LEFT,
    SPOT_RIGHT,
    SPOT_WEAPON,
    SPOT_COUNT
} Spot;
typedef enum Channel { CHANNEL_MOVE, CHANNEL_TURN, CHANNEL_SCALE, CHANNEL_COUNT } Channel;

// Where and how solids are being added. Save a copy, change it, and put the copy back.
typedef struct Pen {
    Vec3 origin, x, y, z;
    Bone bone;
    Coat coat;
    bool mirrors; // adds everything again at -y, on the twin bone
    bool closes;  // gives upright solids an underside
    Paint only;   // overrides every paint, as for a statue
} Pen;

// Particles, thrown upwards.
typedef struct Spray {
    Paint young, old;
    float rate, speed, spread, gravity, width, life, size;
    bool is_smoke; // rather than light
    uint32_t acts;
} Spray;

enum { MAX_SPRAYS = 4 };

typedef struct Joint {
    bool exists, is_hidden, is_billboard; // a hidden one shows only in acts that scale it
    int32_t node;
    Bone parent;
    Vec3 pivot;
    Array(MdxKey) keys[CHANNEL_COUNT];
    int32_t periods[CHANNEL_COUNT];
} Joint;

typedef struct Anchor {
    bool exists;
    Bone bone;
    Vec3 position;
} Anchor;

typedef struct Faces {
    Array(MdxVertex) vertices;
    Array(uint16_t) indices;
    uint32_t acts; // in which they show
} Faces;

typedef struct Kit {
    StandIn standin;
    Random random;
    Pen pen;
    Faces coats[COAT_COUNT];
    Joint joints[BONE_COUNT];
    int32_t joint_count;
    Anchor spots[SPOT_COUNT], spray_anchors[MAX_SPRAYS];
    Spray sprays[MAX_SPRAYS];
    int32_t spray_count;
    MdxSequence sequences[ACT_COUNT];
    Act acts[ACT_COUNT];
    int32_t act_count;
    Vec3 face;       // what the portrait shows,
    float face_size; // and how far around it; zero for the whole model
} Kit;

void kit_start(Kit *kit, StandIn standin);
// Applies the stand-in's size and turn, and frees what the kit holds.
Mdx kit_finish(Kit *kit, Arena *arena);

static inline Vec3 at(float x, float y, float z) { return (Vec3){x, y, z}; }
// `degrees` round from +x.
Vec3 around(float degrees, float radius, float z);
static inline bool kit_has(const Kit *kit, Trait trait) { return kit->standin.traits & trait; }
static inline float kit_between(Kit *kit, float low, float high) {
    return low + (high - low) * random_fraction(&kit->random);
}
// One of the paints, always the same for a seed.
#define kit_pick(kit, ...) \
    ((const Paint[]){__VA_ARGS__})[(kit)->standin.seed % COUNT_OF(((const Paint[]){__VA_ARGS__}))]
// The stand-in's hue, or else `usual`.
static inline Shades kit_shades(const Kit *kit, Hue usual) {
    return hue_shades(kit->standin.hue ? kit->standin.hue : usual);
}
static inline Paint kit_coat(const Kit *kit, Paint usual) {
    return kit->standin.hue ? hue_shades(kit->standin.hue).coat : usual;
}

// The pen (pen.c). Entering returns the pen as it was.
Pen kit_enter(Kit *kit, Vec3 origin, float yaw);
void kit_pitch(Kit *kit, float degrees); // tips +z towards +x
void kit_roll(Kit *kit, float degrees);  // tips +y towards +z
void kit_stretch(Kit *kit, float x, float y, float z);
static inline void kit_grow(Kit *kit, float factor) { kit_stretch(kit, factor, factor, factor); }
Vec3 kit_locate(const Kit *kit, Vec3 point);
// Makes the bone, unless it exists, and moves the pen to it.
void kit_bone(Kit *kit, Bone bone, Bone parent, Vec3 pivot);
// The other of its pair, if the model has that.
Bone kit_twin(const Kit *kit, Bone bone);
void kit_spot(Kit *kit, Spot spot, Vec3 point);
void kit_spray(Kit *kit, Vec3 point, Spray spray);
void kit_portrait(Kit *kit, Vec3 centre, float reach);
// A convex face, counter-clockwise from outside, with a paint for each corner.
void kit_face(Kit *kit, const Vec3 *corners, const Paint *paints, int32_t count);
// Of what has been added so far that shows while it stands.
MdxExtent kit_extent(const Kit *kit);

// Solids (solids.c). A ring is {how far along, half its depth, half its breadth if that differs, its shift}.
typedef float Ring[4];
typedef float Corner[3];
#define KIT_LIST(Type, ...) (const Type[]){__VA_ARGS__}, COUNT_OF(((const Type[]){__VA_ARGS__}))

// Rings up the z axis: {z, half x, half y, shift in x}. With four sides it is a box.
#define kit_stack(kit, paint, sides, base, ...) kit_stack_rings(kit, paint, sides, base, KIT_LIST(Ring, __VA_ARGS__))
// Rings along the x axis: {x, half z, half y, shift in z}.
#define kit_hull(kit, paint, sides, base, ...) kit_hull_rings(kit, paint, sides, base, KIT_LIST(Ring, __VA_ARGS__))
// A fan from the first corner: a panel has one side, and a sheet two.
#define kit_panel(kit, paint, ...) kit_fan(kit, paint, false, KIT_LIST(Corner, __VA_ARGS__))
#define kit_sheet(kit, paint, ...) kit_fan(kit, paint, true, KIT_LIST(Corner, __VA_ARGS__))
void kit_stack_rings(Kit *kit, Paint paint, int32_t sides, Vec3 base, const Ring *rings, int32_t count);
void kit_hull_rings(Kit *kit, Paint paint, int32_t sides, Vec3 base, const Ring *rings, int32_t count);
void kit_fan(Kit *kit, Paint paint, bool has_back, const Corner *corners, int32_t count);
void kit_box(Kit *kit, Paint paint, Vec3 base, float half_x, float half_y, float height);
void kit_rod(Kit *kit, Paint paint, int32_t sides, Vec3 from, Vec3 to, float from_radius, float to_radius);
static inline void kit_beam(Kit *kit, Paint paint, Vec3 from, Vec3 to, float radius) {
    kit_rod(kit, paint, radius < 3 ? 3 : 4, from, to, radius, radius);
}
static inline void kit_spike(Kit *kit, Paint paint, Vec3 from, Vec3 to, float radius) {
    kit_rod(kit, paint, 3, from, to, radius, 0);
}
// A spike that bends at the middle point.
void kit_horn(Kit *kit, Paint paint, Vec3 from, Vec3 middle, Vec3 to, float radius);
// An uneven ball, whose top has a paint of its own.
void kit_blob(Kit *kit, Paint paint, Paint top, int32_t sides, Vec3 centre, Vec3 radii);
void kit_gem(Kit *kit, Paint paint, Vec3 centre, float radius, float half_height);
// A rectangle that faces +x, from the middle of its lower edge.
void kit_plate(Kit *kit, Paint paint, Vec3 base, float half_width, float height);
// A level band between two radii, or a disc when the inner is zero. It fades from one paint to the other.
void kit_band(Kit *kit, Paint inner_paint, Paint outer_paint, int32_t sides, Vec3 centre, float inner, float outer);
// A striped cone, open at the top.
void kit_canopy(Kit *kit, Paint paint, Paint stripe, int32_t sides, Vec3 base, Vec3 size);
// Rows of tiles over two gables, with its ridge along x.
void kit_roof(Kit *kit, Paint tiles, Paint gable, Vec3 base, float half_x, float half_y, float height);

// Poses (poses.c). A beat is {share of the act, x, y, z}; turns are about those axes. Missing bones are passed over.
typedef float Beat[4];
#define kit_move(kit, bone, ...) kit_key(kit, bone, CHANNEL_MOVE, KIT_LIST(Beat, __VA_ARGS__))
#define kit_turn(kit, bone, ...) kit_key(kit, bone, CHANNEL_TURN, KIT_LIST(Beat, __VA_ARGS__))
#define kit_scale(kit, bone, ...) kit_key(kit, bone, CHANNEL_SCALE, KIT_LIST(Beat, __VA_ARGS__))
// Starts the next act. Each may come once, and each channel of a bone may be keyed once in it.
void kit_act(Kit *kit, Act act, int32_t milliseconds);
void kit_key(Kit *kit, Bone bone, Channel channel, const Beat *beats, int32_t count);
// Swings about `middle`, `times` in the act, starting `phase` of a swing in.
void kit_sway(Kit *kit, Bone bone, Channel channel, Vec3 middle, Vec3 swing, int32_t times, float phase);
// Whole turns about an axis in the act.
void kit_roll_over(Kit *kit, Bone bone, Vec3 axis, int32_t times);
// These two go on whatever the act, and must come before any.
void kit_spin(Kit *kit, Bone bone, Vec3 axis, int32_t milliseconds);
void kit_waver(Kit *kit, Bone bone, Channel channel, Vec3 swing, int32_t milliseconds);
// After Death: holds its last pose, and sinks.
void kit_decay(Kit *kit, float depth);
