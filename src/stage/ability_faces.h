// Scripts' changes to the icons, tips and places of abilities' buttons.
#pragma once

#include "stage/parts.h"

// In saves: append only.
typedef enum FaceKind { FACE_NORMAL, FACE_ACTIVATED, FACE_RESEARCH, FACE_KIND_COUNT } FaceKind;
typedef enum FacePart { PART_TIP, PART_DESCRIPTION, PART_ICON, PART_X, PART_Y, FACE_PART_COUNT } FacePart;

typedef struct FaceChange {
    Rawcode ability;
    FaceKind kind;
    FacePart part;
    int32_t level; // from 1; it tells only tips and descriptions apart
    char *text;
    int32_t number;
} FaceChange;

typedef struct AbilityFaces {
    Array(FaceChange) changes;
} AbilityFaces;

extern const Schema ability_faces_schema;

// The table's face for that level, with the changes. Its texts are valid until the next change.
ButtonFace ability_face(const AbilityFaces *faces, const AbilityType *type, FaceKind kind, int32_t level);
// The text is copied.
void ability_face_change(AbilityFaces *faces, const AbilityType *type, FaceChange change, const char *text);
