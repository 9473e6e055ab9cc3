// Where a model's nodes are at a moment.
#pragma once

#include "client/model/instance.h"
#include "client/model/track.h"

typedef struct PoseRequest {
    ModelTime moment, fading;
    float fade;                // the share of `fading`
    Vec3 to_camera, camera_up; // unit vectors in model space
} PoseRequest;

ModelTime pose_moment(const Model *model, Playhead playhead, double age);
// Fills `model_pose_size` matrices. False when all of them are the identity.
bool pose_compute(const Model *model, const PoseRequest *request, Affine *pose);
// At the start of a sequence, seen from the front.
PoseRequest pose_at_start(const Model *model, int32_t sequence);
// The same for the commonest stand.
PoseRequest pose_standing(const Model *model);
// Where in a pose the matrix for a vertex with no skin weights is.
int32_t pose_slot(const Model *model, int32_t geoset, const MdxVertex *vertex);

static inline ModelTime instance_moment(const ModelInstance *instance) {
    return pose_moment(instance->model, instance->playhead, instance->age);
}
// Brings the pose up to date.
const Affine *instance_pose(ModelInstance *instance);
// From a node's own axes about its pivot to the world, in the pose as it is.
Affine instance_node_frame(const ModelInstance *instance, const Affine *transform, int32_t node);
