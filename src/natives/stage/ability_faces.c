// The buttons of abilities. Levels count from zero, and a variant is a FaceKind.
#include "natives/native.h"

static ButtonFace face_of(const Stage *stage, const AbilityType *type, Variant kind, int32_t level) {
    return ability_face(&stage->ability_faces, type, (FaceKind)kind, int_add_saturating(level, 1));
}

static void set_text(Stage *stage, const AbilityType *type, Variant kind, FacePart part, int32_t level,
                     const char *text) {
    FaceChange change = {.kind = (FaceKind)kind, .part = part, .level = int_add_saturating(level, 1)};
    ability_face_change(&stage->ability_faces, type, change, text);
}

static void set_number(Stage *stage, const AbilityType *type, Variant kind, FacePart part, int32_t number) {
    ability_face_change(&stage->ability_faces, type,
                        (FaceChange){.kind = (FaceKind)kind, .part = part, .number = number}, NULL);
}

const char *generic_ability_tip(Stage *stage, Variant kind, const AbilityType *type, int32_t level) {
    return face_of(stage, type, kind, level).tip;
}
VARIANT(BlzGetAbilityTooltip, ability_tip, nothing, FACE_NORMAL);
VARIANT(BlzGetAbilityActivatedTooltip, ability_tip, nothing, FACE_ACTIVATED);
VARIANT(BlzGetAbilityResearchTooltip, ability_tip, nothing, FACE_RESEARCH);

void generic_set_ability_tip(Stage *stage, Variant kind, const AbilityType *type, const char *text, int32_t level) {
    set_text(stage, type, kind, PART_TIP, level, text);
}
VARIANT(BlzSetAbilityTooltip, set_ability_tip, nothing, FACE_NORMAL);
VARIANT(BlzSetAbilityActivatedTooltip, set_ability_tip, nothing, FACE_ACTIVATED);
VARIANT(BlzSetAbilityResearchTooltip, set_ability_tip, nothing, FACE_RESEARCH);

const char *generic_ability_description(Stage *stage, Variant kind, const AbilityType *type, int32_t level) {
    return face_of(stage, type, kind, level).description;
}
VARIANT(BlzGetAbilityExtendedTooltip, ability_description, nothing, FACE_NORMAL);
VARIANT(BlzGetAbilityActivatedExtendedTooltip, ability_description, nothing, FACE_ACTIVATED);
VARIANT(BlzGetAbilityResearchExtendedTooltip, ability_description, nothing, FACE_RESEARCH);

void generic_set_ability_description(Stage *stage, Variant kind, const AbilityType *type, const char *text,
                                     int32_t level) {
    set_text(stage, type, kind, PART_DESCRIPTION, level, text);
}
VARIANT(BlzSetAbilityExtendedTooltip, set_ability_description, nothing, FACE_NORMAL);
VARIANT(BlzSetAbilityActivatedExtendedTooltip, set_ability_description, nothing, FACE_ACTIVATED);
VARIANT(BlzSetAbilityResearchExtendedTooltip, set_ability_description, nothing, FACE_RESEARCH);

const char *generic_ability_icon(Stage *stage, Variant kind, const AbilityType *type) {
    return face_of(stage, type, kind, 0).icon;
}
VARIANT(BlzGetAbilityIcon, ability_icon, nothing, FACE_NORMAL);
VARIANT(BlzGetAbilityActivatedIcon, ability_icon, nothing, FACE_ACTIVATED);

void generic_set_ability_icon(Stage *stage, Variant kind, const AbilityType *type, const char *icon) {
    set_text(stage, type, kind, PART_ICON, 0, icon);
}
VARIANT(BlzSetAbilityIcon, set_ability_icon, nothing, FACE_NORMAL);
VARIANT(BlzSetAbilityActivatedIcon, set_ability_icon, nothing, FACE_ACTIVATED);

int32_t generic_ability_x(Stage *stage, Variant kind, const AbilityType *type) {
    return face_of(stage, type, kind, 0).x;
}
VARIANT(BlzGetAbilityPosX, ability_x, nothing, FACE_NORMAL);
VARIANT(BlzGetAbilityActivatedPosX, ability_x, nothing, FACE_ACTIVATED);

void generic_set_ability_x(Stage *stage, Variant kind, const AbilityType *type, int32_t x) {
    set_number(stage, type, kind, PART_X, x);
}
VARIANT(BlzSetAbilityPosX, set_ability_x, nothing, FACE_NORMAL);
VARIANT(BlzSetAbilityActivatedPosX, set_ability_x, nothing, FACE_ACTIVATED);

int32_t generic_ability_y(Stage *stage, Variant kind, const AbilityType *type) {
    return face_of(stage, type, kind, 0).y;
}
VARIANT(BlzGetAbilityPosY, ability_y, nothing, FACE_NORMAL);
VARIANT(BlzGetAbilityActivatedPosY, ability_y, nothing, FACE_ACTIVATED);

void generic_set_ability_y(Stage *stage, Variant kind, const AbilityType *type, int32_t y) {
    set_number(stage, type, kind, PART_Y, y);
}
VARIANT(BlzSetAbilityPosY, set_ability_y, nothing, FACE_NORMAL);
VARIANT(BlzSetAbilityActivatedPosY, set_ability_y, nothing, FACE_ACTIVATED);
