// What a frame's models come down to: items to sort and draw, and the data that they draw from. It calls no GL.
#pragma once

#include "client/model/graphics.h"
#include "client/model/renderer.h"
#include "client/model/track.h"

// How a fragment gets its colour.
typedef enum Paint { PAINT_PLAIN, PAINT_TEXTURE, PAINT_CUTOUT, PAINT_OVER_TEAM, PAINT_COUNT } Paint;

// Beside the flags of a layer.
enum { DRAW_SECOND_UV = 0x100, DRAW_TEAM_UNSHADED = 0x200 };
enum { WRAP_U = 1, WRAP_V = 2, WRAP_COUNT = 4 };

// Items with equal states are drawn in one call.
typedef struct DrawState {
    const Mesh *mesh; // NULL for sprites
    GLuint texture;
    uint16_t flags;
    uint8_t wrap, paint, skin;
    uint8_t filter; // MDX_OPAQUE for no blending
} DrawState;

typedef struct MeshInstance {
    Affine transform;
    MdxValue tint;
    Color team; // its alpha is the brightness that the fog of war leaves
    int32_t first_matrix;
    Vec3 uv_transform[2];
} MeshInstance;

// Of the triangles of particles and ribbons, in the world.
typedef struct SpriteVertex {
    Vec3 position;
    Vec2 uv;
    Color color, team;
} SpriteVertex;

typedef struct DrawItem {
    uint64_t order;
    DrawState state;
    int32_t first, count; // instances of a mesh, or sprite vertices
} DrawItem;

typedef Array(DrawItem) DrawItems;
typedef Array(MeshInstance) MeshInstances;
typedef Array(SpriteVertex) SpriteVertices;

typedef struct DrawList {
    Viewpoint viewpoint;
    Lighting lighting;
    uint32_t frame;
    int32_t max_matrices;
    GLuint dot, glow, neutral; // generated textures
    DrawItems opaque, translucent;
    MeshInstances instances;
    SpriteVertices sprites;
    Array(Affine) matrices;
    ModelCounts counts;
} DrawList;

// An instance while it is being added.
typedef struct Drawing {
    DrawList *list;
    ModelInstance *instance;
    const ModelLook *look;
    ModelTime moment;
    MdxValue tint;
    Color team; // as in a MeshInstance
    float depth;
} Drawing;

typedef enum SurfaceUse { USE_SKIN, USE_SKIN_OVER_TEAM, USE_EFFECT, USE_PARTICLE } SurfaceUse;

// A texture or what stands in for it, and the colour that goes with it.
typedef struct Surface {
    GLuint texture; // zero for none
    uint8_t wrap;
    MdxValue color;
    bool is_generated; // so it has no cells
} Surface;

bool draw_list_add(DrawList *list, ModelInstance *instance, const ModelLook *look, bool is_part);
void draw_list_add_sprites(const Drawing *drawing);
// `replaceable` overrides the texture when it is a team colour or glow.
Surface drawing_surface(const Drawing *drawing, int32_t texture, int32_t replaceable, SurfaceUse use);
DrawState draw_state_of(const Surface *surface, MdxFilter filter, uint32_t flags);
// Far things first, in bands of depth within which like things come together. `rank` orders a model's own parts.
uint64_t drawing_translucent_order(const Drawing *drawing, int32_t priority, int32_t rank);

static inline MdxValue value_multiply(MdxValue a, MdxValue b) {
    return (MdxValue){a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w};
}
static inline MdxValue value_of_color(Color c) {
    return (MdxValue){c.red / 255.0F, c.green / 255.0F, c.blue / 255.0F, c.alpha / 255.0F};
}
