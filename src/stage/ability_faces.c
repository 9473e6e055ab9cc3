#include "stage/ability_faces.h"

SCHEMA(face_change_schema, FaceChange, FIELD(FaceChange, ability), FIELD(FaceChange, kind), FIELD(FaceChange, part),
       FIELD(FaceChange, level), FIELD(FaceChange, text), FIELD(FaceChange, number));
SCHEMA(ability_faces_schema, AbilityFaces, ARRAY_FIELD(AbilityFaces, changes, face_change_schema));

static bool applies(const FaceChange *change, Rawcode ability, FaceKind kind, int32_t level) {
    return change->ability == ability && change->kind == kind &&
           (change->part > PART_DESCRIPTION || change->level == level);
}

ButtonFace ability_face(const AbilityFaces *faces, const AbilityType *type, FaceKind kind, int32_t level) {
    level = int_clamp(level, 1, type->level_count);
    const AbilityLevel *texts = &type->levels[level - 1];
    const Row *row = &type->row;
    ButtonFace face = {row->icon, texts->tip, texts->description, row->hotkey, row->button_x, row->button_y};
    if (kind != FACE_NORMAL) face = kind == FACE_ACTIVATED ? type->undo_button : type->learn_button;
    array_each (change, &faces->changes) {
        if (!applies(change, row->id, kind, level)) continue;
        switch (change->part) {
        case PART_TIP: face.tip = text_or_empty(change->text); break;
        case PART_DESCRIPTION: face.description = text_or_empty(change->text); break;
        case PART_ICON: face.icon = text_or_empty(change->text); break;
        case PART_X: face.x = change->number; break;
        default: face.y = change->number;
        }
    }
    return face;
}

void ability_face_change(AbilityFaces *faces, const AbilityType *type, FaceChange change, const char *text) {
    change.ability = type->row.id;
    change.level = int_clamp(change.level, 1, type->level_count);
    change.text = NULL;
    text_set(&change.text, text);
    array_each (old, &faces->changes) {
        if (old->part != change.part || !applies(old, change.ability, change.kind, change.level)) continue;
        free(old->text);
        *old = change;
        return;
    }
    array_push(&faces->changes, change);
}
