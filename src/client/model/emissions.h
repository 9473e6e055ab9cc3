// What an instance's emitters have let go, and the models attached to it. They move only while it is drawn, and catch
// up when it comes into view.
#pragma once

#include "client/model/pose.h"

// In the world, or in the emitter's frame for one that follows it.
typedef struct Particle {
    Vec3 position, velocity;
    float gravity, age, scale;
} Particle;

typedef struct ParticleStream {
    Array(Particle) particles;
    float owed; // the fraction of a particle left over from the last step
    Vec3 last_place;
    bool has_last_place;
} ParticleStream;

typedef struct RibbonEdge {
    Vec3 above, below;
    float age; // as a share of its life
    bool follows_gap;
} RibbonEdge;

typedef struct Ribbon {
    Array(RibbonEdge) edges; // oldest first; while it emits, the last is at the emitter
    float owed;
    bool is_emitting;
} Ribbon;

typedef struct ThrownModel {
    Particle flight;
    float life, facing;
    ModelInstance *instance;
} ThrownModel;

typedef struct Emissions {
    Array(ParticleStream) streams;
    Array(Ribbon) ribbons;
    Array(float) models_owed;
    Array(ThrownModel) thrown;
    Array(ModelInstance *) attached; // for each attachment; NULL where it has no model or is hidden
    int32_t particle_count;
    float longest_life; // seconds, of anything emitted so far
} Emissions;

// Leaves the instance posed. An instance that is part of another is given no models of its own, which ends any cycle.
void emissions_update(ModelInstance *instance, const Affine *transform, bool is_part);
void emissions_free(Emissions *emissions);
