// A model made ready to pose and draw. It is shared by all its instances, and belongs to its library.
#pragma once

#include "client/gfx/gl.h"
#include "client/model/affine.h"
#include "formats/mdx.h"

typedef uint64_t SequenceTags;

typedef struct ModelSequence {
    SequenceTags tags;
    float reach;   // from the origin, of anything drawn
    bool is_still; // no node moves, so one pose serves throughout
} ModelSequence;

typedef struct Model {
    Mdx mdx;
    MdxExtent bounds; // of the solid parts as it stands
    bool is_standin;
    bool is_shareable; // has no emitters, billboards or attached models, so one instance may be drawn in many places

    // The rest is for this folder.
    const ModelSequence *sequences; // one for each of the file's, after one at index MDX_NONE for having none
    const int32_t *node_order;      // parents first
    const MdxGroup *blends;         // groups of several nodes, whose matrices follow the nodes' in a pose
    const int32_t *const *slots;    // for each geoset, each group's place in a pose
    int32_t blend_count;
    bool has_billboards;
    struct ModelGraphics *graphics;
    const struct Model **attached, **thrown; // for each attachment and model emitter; NULL for none
} Model;

// Without graphics, which the library adds. It lives in the arena, and borrows what `mdx` points to.
Model *model_prepare(const Mdx *mdx, Arena *arena);

// A pose holds the identity, then a matrix for each node, then one for each blend.
static inline int32_t model_pose_size(const Model *model) { return 1 + model->mdx.node_count + model->blend_count; }
// Zero for MDX_NONE.
float model_sequence_seconds(const Model *model, int32_t sequence);
// The best match for words such as "hand left" or "overhead", or MDX_NONE.
int32_t model_find_attachment(const Model *model, const char *words);
