// One actor's use of a model: its sequence and clock, its pose, and the particles that it has let go. Clocks are cheap;
// the pose is worked out only when it is drawn or asked for.
#pragma once

#include "client/model/sequence.h"
#include "client/viewpoint.h"

// What happens at the end of a sequence.
typedef enum SequenceEnd {
    END_AS_AUTHORED, // as END_REPEAT, but one that is marked to play once holds
    END_REPEAT,      // with a new draw among its equals
    END_HOLD,
    END_STAND, // goes on to stand, with the same properties
} SequenceEnd;

typedef struct Playhead {
    int32_t sequence; // or MDX_NONE
    float time;       // milliseconds from its start
} Playhead;

typedef struct ModelInstance {
    const Model *model;
    SequenceTags properties; // added to every choice: "alternate", "upgrade first", "gold". Set it before playing
    float speed;             // of the sequence; 1 at first, and 0 holds it
    float blend_time;        // milliseconds between sequences; zero for the model's own
    bool is_spent;           // emits nothing more, while what it has emitted lives on

    // Read only.
    Playhead playhead;
    bool has_ended; // it holds its last frame
    int32_t laps;   // ends reached since the last play

    // The rest is for this folder.
    SequenceTags wanted; // zero when the sequence was given by index
    SequenceRarity rarity;
    SequenceEnd end;
    float overrun;              // milliseconds for which it has held its end
    Playhead fading;            // the last sequence
    float fade;                 // its share of the pose
    Playhead before, simulated; // where the last advance began, and how far the emitters have come
    float step, unsimulated;    // the same in seconds: the last advance, and what the emitters have yet to catch up on
    double age;                 // milliseconds, for global sequences
    Random random;
    Affine *pose; // in model space
    bool is_posed, is_at_rest;
    Vec3 to_camera, camera_up;   // in model space, for billboards
    const struct DrawList *list; // which last took the pose, when, and where it put it
    uint32_t frame;
    int32_t first_matrix;
    struct Emissions *emissions;
} ModelInstance;

// Standing. The seed varies its draws. Free it before or after its library.
ModelInstance *model_instance_new(const Model *model, uint64_t seed);
void model_instance_free(ModelInstance *instance);

// Starts the best sequence for words such as "attack slam", blending out of the last unless no time has passed since
// the instance was made. False when there is none, not even a fallback: it then stands in place of a birth or morph,
// holds the end of its death in place of a decay or dissipate, and with no death stops where it is.
bool model_instance_play(ModelInstance *instance, const char *words, SequenceEnd end);
bool model_instance_play_tags(ModelInstance *instance, SequenceTags tags, SequenceRarity rarity, SequenceEnd end);
// False, with no change, for an index out of range.
bool model_instance_play_index(ModelInstance *instance, int32_t sequence, SequenceEnd end);
// To a share of the sequence, from 0 to 1, with no blending. Set `speed` to zero to stay there.
void model_instance_seek(ModelInstance *instance, float share);
void model_instance_advance(ModelInstance *instance, float seconds);
// Whether particles, ribbons or thrown models are still in the air.
bool model_instance_has_emissions(const ModelInstance *instance);

// Where an attachment point is and how it is turned, given the instance's own transform. MDX_NONE gives the origin.
Affine model_instance_attachment(ModelInstance *instance, const Affine *transform, int32_t attachment);
bool model_instance_shows_attachment(const ModelInstance *instance, int32_t attachment);
// Tries the collision shapes, or the bounds when there are none. `distance` is along the ray.
bool model_instance_hit(ModelInstance *instance, const Affine *transform, Ray ray, float *distance);
// For a portrait of the instance drawn with the identity: the model's own camera, or one that looks at its upper part.
Lens model_instance_portrait(ModelInstance *instance);
// Whether the last advance passed a moment of `mdx.events[event]`.
bool model_instance_passed_event(const ModelInstance *instance, int32_t event);

typedef struct ModelLight {
    MdxLightKind kind;
    Vec3 position, to_light; // the second is for a directional one
    Vec3 color, ambient;     // with their intensities multiplied in; black while it is hidden
    float fade_start, fade_end;
} ModelLight;

ModelLight model_instance_light(ModelInstance *instance, const Affine *transform, int32_t light);
