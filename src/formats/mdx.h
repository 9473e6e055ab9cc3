// MDX models as plain data, read from a file or built in code. Models face +x, with z up. Times are milliseconds on one
// timeline, of which each sequence is an interval. Colours are red, green, blue, whatever order the file keeps them in.
// In a parsed model every index is in range and every number is finite; one built in code must keep to that too.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/vec3.h"

enum { MDX_NONE = -1, MDX_MAX_NODES = 4096, MDX_SKIN_BONES = 4 };
enum { MDX_TEAM_COLOR = 1, MDX_TEAM_GLOW = 2 }; // replaceable textures; 11 is the cliff, and 31 to 37 are trees

typedef enum MdxInterpolation { MDX_STEP, MDX_LINEAR, MDX_HERMITE, MDX_BEZIER } MdxInterpolation;

// A number, a vector, a colour or a quaternion (x, y, z, w).
typedef struct MdxValue {
    float x, y, z, w;
} MdxValue;

typedef struct MdxKey {
    int32_t time;
    MdxValue value, in_tangent, out_tangent;
} MdxKey;

// A sequence sees only the keys inside its interval, and loops from the last of them to the first.
typedef struct MdxTrack {
    const MdxKey *keys; // by time
    int32_t key_count;
    MdxInterpolation interpolation;
    int32_t global_period; // when not zero, the track ignores sequences and loops over this many milliseconds
    MdxValue rest;         // the value where there are no keys. Tracks that move, turn or scale do not use it
} MdxTrack;

typedef struct MdxExtent {
    Vec3 min, max;
} MdxExtent;

typedef struct MdxSequence {
    const char *name; // "Stand", "Attack Slam - 2"
    int32_t start, end;
    float move_speed; // at which a walk's feet do not slide; zero when not known
    float rarity;     // zero is common
    bool plays_once;
} MdxSequence;

typedef enum MdxNodeFlag {
    MDX_KEEPS_TRANSLATION = 0x1, // these three ignore that part of the parent's motion
    MDX_KEEPS_SCALE = 0x2,
    MDX_KEEPS_ROTATION = 0x4,
    MDX_BILLBOARD = 0x8, // turns its +x to the camera
    MDX_BILLBOARD_ABOUT_X = 0x10,
    MDX_BILLBOARD_ABOUT_Y = 0x20,
    MDX_BILLBOARD_ABOUT_Z = 0x40,
    MDX_PARTICLES_UNSHADED = 0x8000,
    MDX_PARTICLES_IN_LINE = 0x20000,
    MDX_PARTICLES_UNFOGGED = 0x40000,
    MDX_PARTICLES_FOLLOW = 0x80000, // move with the emitter after they have left it
    MDX_PARTICLES_FLAT = 0x100000,  // lie level instead of facing the camera
} MdxNodeFlag;

// A bone, or the place of anything else. It scales and turns about its pivot, and then moves.
typedef struct MdxNode {
    const char *name; // of an attachment: "Overhead Ref", "Hand Left Ref"
    int32_t parent;   // or MDX_NONE; there are no cycles
    uint32_t flags;
    Vec3 pivot; // in model space
    MdxTrack translation, rotation, scale;
} MdxNode;

typedef struct MdxTexture {
    const char *path;
    int32_t replaceable; // zero for a file
    bool wraps_u, wraps_v;
} MdxTexture;

typedef struct MdxTextureAnimation {
    MdxTrack translation, rotation, scale;
} MdxTextureAnimation;

typedef enum MdxFilter {
    MDX_OPAQUE,
    MDX_CUTOUT,
    MDX_BLEND,
    MDX_ADDITIVE,
    MDX_ADD_ALPHA,
    MDX_MODULATE,
    MDX_MODULATE_2X,
} MdxFilter;

typedef enum MdxLayerFlag {
    MDX_UNSHADED = 0x1,
    MDX_SPHERE_MAPPED = 0x2,
    MDX_TWO_SIDED = 0x10,
    MDX_UNFOGGED = 0x20,
    MDX_NO_DEPTH_TEST = 0x40,
    MDX_NO_DEPTH_WRITE = 0x80,
} MdxLayerFlag;

typedef struct MdxLayer {
    MdxFilter filter;
    uint32_t flags;
    MdxTrack texture;                     // an index; one that names no texture, such as MDX_NONE, is plain white
    MdxTrack alpha;                       // in code, set `alpha.rest.x`
    const MdxTextureAnimation *animation; // or NULL
    bool uses_second_uv;
} MdxLayer;

typedef struct MdxMaterial {
    const MdxLayer *layers; // drawn in order
    int32_t layer_count;
    int32_t priority; // among translucent things, higher is drawn later
} MdxMaterial;

typedef struct MdxVertex {
    Vec3 position, normal;
    Vec2 uv, second_uv;
    Color color;   // see `has_colors`
    int32_t group; // of the geoset's; in a geoset with no groups, the node that moves it, or MDX_NONE
} MdxVertex;

// Nodes that move a vertex in equal shares.
typedef struct MdxGroup {
    const int32_t *nodes;
    int32_t node_count;
} MdxGroup;

typedef struct MdxSkin {
    uint16_t nodes[MDX_SKIN_BONES];
    uint8_t weights[MDX_SKIN_BONES];
} MdxSkin;

typedef struct MdxGeosetAnimation {
    MdxTrack alpha, color; // in code, set both `rest` values
} MdxGeosetAnimation;

typedef struct MdxGeoset {
    const MdxVertex *vertices;
    const uint16_t *indices; // triangles, counter-clockwise from outside
    const MdxGroup *groups;
    const MdxSkin *skin; // NULL, or one for each vertex, in place of groups
    int32_t vertex_count, index_count, group_count;
    const MdxMaterial *material;         // NULL for opaque, lit and with no texture, which is the fastest
    const MdxGeosetAnimation *animation; // or NULL
    bool has_colors;                     // at each vertex, whose alpha is the share of team colour
    bool is_unselectable;
} MdxGeoset;

typedef struct MdxAttachment {
    int32_t node;
    const char *path; // of a model that is always attached there; NULL or empty for none
    MdxTrack visibility;
} MdxAttachment;

// Cells of a texture, counted along its rows, that a particle or its tail steps through.
typedef struct MdxCells {
    int32_t first, last, repeats;
} MdxCells;

// Throws textured squares along its node's +z. A particle's look goes through three stages.
typedef struct MdxParticleEmitter {
    int32_t node;
    MdxTrack rate, speed, variation, gravity, width, length; // variation is a share of the speed
    MdxTrack latitude;                                       // degrees away from +z
    MdxTrack visibility;                                     // in code, set `visibility.rest.x`
    float life, middle;                                      // seconds, and the share of them at the second stage
    Color colors[3];
    float sizes[3]; // half of a side
    MdxFilter filter;
    int32_t texture; // or MDX_NONE, for a soft dot
    int32_t replaceable, rows, columns, priority;
    MdxCells head_cells[2], tail_cells[2]; // before and after the middle
    float tail_seconds;
    bool has_no_head, has_tail;
    bool squirts; // each key of `rate` is a burst of that many
} MdxParticleEmitter;

// Throws models.
typedef struct MdxModelEmitter {
    int32_t node;
    const char *path;
    MdxTrack rate, gravity, longitude, latitude, life, speed, visibility; // angles are radians
} MdxModelEmitter;

// Trails a band that spans its node's y axis.
typedef struct MdxRibbonEmitter {
    int32_t node;
    MdxTrack above, below, alpha, color, cell, visibility;
    float life, rate, gravity;
    int32_t rows, columns;
    const MdxMaterial *material; // or NULL
} MdxRibbonEmitter;

typedef enum MdxLightKind { MDX_POINT_LIGHT, MDX_DIRECTIONAL_LIGHT, MDX_AMBIENT_LIGHT } MdxLightKind;

typedef struct MdxLight {
    int32_t node;
    MdxLightKind kind;
    MdxTrack fade_start, fade_end, color, intensity, ambient_color, ambient_intensity, visibility;
} MdxLight;

// Moments for a sound, a footprint or a splat. Its node's name says which: "SNDxDPES".
typedef struct MdxEvent {
    int32_t node;
    MdxTrack moments; // only the times count
} MdxEvent;

typedef struct MdxCamera {
    const char *name;
    Vec3 position, target;
    float field_of_view, near, far; // radians, across the diagonal
    MdxTrack translation, target_translation, roll;
} MdxCamera;

typedef enum MdxShapeKind { MDX_BOX, MDX_PLANE, MDX_SPHERE, MDX_CYLINDER } MdxShapeKind;

// What a click must hit.
typedef struct MdxShape {
    int32_t node;
    MdxShapeKind kind;
    Vec3 from, to; // opposite corners, the ends of an axis, or both the centre
    float radius;
} MdxShape;

typedef struct Mdx {
    int32_t version;
    int32_t blend_time; // from one sequence into the next; zero for the usual time

    const MdxSequence *sequences;
    const MdxNode *nodes;
    const MdxTexture *textures;
    const MdxGeoset *geosets; // of the finest level of detail
    const MdxAttachment *attachments;
    const MdxParticleEmitter *particle_emitters;
    const MdxModelEmitter *model_emitters;
    const MdxRibbonEmitter *ribbon_emitters;
    const MdxLight *lights;
    const MdxEvent *events;
    const MdxCamera *cameras;
    const MdxShape *shapes;
    int32_t sequence_count, node_count, texture_count, geoset_count, attachment_count, particle_emitter_count,
        model_emitter_count, ribbon_emitter_count, light_count, event_count, camera_count, shape_count;

    const char *unsupported; // the name of a part of the file that is left out, or NULL
} Mdx;

// Versions 800 and up. The model refers only to the arena.
bool mdx_parse(Span bytes, Arena *arena, Mdx *mdx, Error *error);
