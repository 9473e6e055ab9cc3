// The texts, icons and places of buttons. The Ability natives also serve units, items and upgrades; levels count from
// zero.
#include "natives/native.h"

static ButtonFace face_of_row(const Row *row) {
    return (ButtonFace){row->icon, row->tip, row->description, row->hotkey, row->button_x, row->button_y};
}

// An ability's other faces take what they lack from the plain one.
static ButtonFace face_of_ability(const AbilityType *ability, CaptionFace which, int32_t level) {
    if (which == CAPTION_RESEARCH) return ability->learn_button;
    ButtonFace face = face_of_row(&ability->row);
    face.tip = ability->levels[level].tip;
    face.description = ability->levels[level].description;
    if (which == CAPTION_PLAIN) return face;
    ButtonFace undo = ability->undo_button;
    if (!*undo.icon) undo.icon = face.icon;
    return undo;
}

// Gives what the tables say, and brings the key's level within those that there are. False for an unknown id.
static bool find_face(const Content *content, CaptionKey *key, ButtonFace *face) {
    Rawcode id = (Rawcode)key->subject;
    const AbilityType *ability = content_ability(content, id);
    const UpgradeType *upgrade = content_upgrade(content, id);
    const Row *row =
        content_unit(content, id) ? (const Row *)content_unit(content, id) : (const Row *)content_item(content, id);
    int32_t level_count = ability ? ability->level_count : upgrade ? upgrade->level_count : 1;
    key->level = key->face == CAPTION_RESEARCH ? 0 : int_clamp(key->level, 0, level_count - 1);
    if (ability) {
        *face = face_of_ability(ability, key->face, key->level);
    } else if (upgrade) {
        const UpgradeLevel *level = &upgrade->levels[key->level];
        *face = (ButtonFace){level->icon,           level->tip,           level->description, level->hotkey,
                             upgrade->row.button_x, upgrade->row.button_y};
    } else if (row) {
        *face = face_of_row(row);
    }
    return ability || upgrade || row;
}

// A variant is a CaptionPart plus one of the faces in native.h.
static CaptionKey key_of(Variant variant, Rawcode id, int32_t level) {
    return (CaptionKey){id, variant / FACE_ACTIVATED, variant % FACE_ACTIVATED, level};
}

const char *generic_button_text(Stage *stage, Variant variant, Rawcode id, int32_t level) {
    CaptionKey key = key_of(variant, id, level);
    ButtonFace face;
    if (!find_face(stage->world->content, &key, &face)) return NULL;
    return caption_text(&stage->captions, key,
                        key.part == CAPTION_TIP    ? face.tip
                        : key.part == CAPTION_ICON ? face.icon
                                                   : face.description);
}
VARIANT(BlzGetAbilityTooltip, button_text, handle, CAPTION_TIP);
VARIANT(BlzGetAbilityExtendedTooltip, button_text, handle, CAPTION_DESCRIPTION);
VARIANT(BlzGetAbilityActivatedTooltip, button_text, handle, FACE_ACTIVATED + CAPTION_TIP);
VARIANT(BlzGetAbilityActivatedExtendedTooltip, button_text, handle, FACE_ACTIVATED + CAPTION_DESCRIPTION);
VARIANT(BlzGetAbilityResearchTooltip, button_text, handle, FACE_RESEARCH + CAPTION_TIP);
VARIANT(BlzGetAbilityResearchExtendedTooltip, button_text, handle, FACE_RESEARCH + CAPTION_DESCRIPTION);

void generic_set_button_text(Script *script, Variant variant, Rawcode id, const char *text, int32_t level) {
    CaptionKey key = key_of(variant, id, level);
    ButtonFace face;
    if (find_face(script->world->content, &key, &face))
        text_set(&caption_edit(&script->stage->captions, key)->text, script_shown_text(script, text));
}
VARIANT(BlzSetAbilityTooltip, set_button_text, handle, CAPTION_TIP);
VARIANT(BlzSetAbilityExtendedTooltip, set_button_text, handle, CAPTION_DESCRIPTION);
VARIANT(BlzSetAbilityActivatedTooltip, set_button_text, handle, FACE_ACTIVATED + CAPTION_TIP);
VARIANT(BlzSetAbilityActivatedExtendedTooltip, set_button_text, handle, FACE_ACTIVATED + CAPTION_DESCRIPTION);
VARIANT(BlzSetAbilityResearchTooltip, set_button_text, handle, FACE_RESEARCH + CAPTION_TIP);
VARIANT(BlzSetAbilityResearchExtendedTooltip, set_button_text, handle, FACE_RESEARCH + CAPTION_DESCRIPTION);

const char *generic_button_icon(Stage *stage, Variant variant, Rawcode id) {
    return generic_button_text(stage, variant, id, 0);
}
VARIANT(BlzGetAbilityIcon, button_icon, handle, CAPTION_ICON);
VARIANT(BlzGetAbilityActivatedIcon, button_icon, handle, FACE_ACTIVATED + CAPTION_ICON);

void generic_set_button_icon(Script *script, Variant variant, Rawcode id, const char *icon) {
    generic_set_button_text(script, variant, id, icon, 0);
}
VARIANT(BlzSetAbilityIcon, set_button_icon, handle, CAPTION_ICON);
VARIANT(BlzSetAbilityActivatedIcon, set_button_icon, handle, FACE_ACTIVATED + CAPTION_ICON);

int32_t generic_button_place(Stage *stage, Variant variant, Rawcode id) {
    CaptionKey key = key_of(variant, id, 0);
    ButtonFace face;
    if (!find_face(stage->world->content, &key, &face)) return 0;
    return caption_number(&stage->captions, key, key.part == CAPTION_X ? face.x : face.y);
}
VARIANT(BlzGetAbilityPosX, button_place, handle, CAPTION_X);
VARIANT(BlzGetAbilityPosY, button_place, handle, CAPTION_Y);
VARIANT(BlzGetAbilityActivatedPosX, button_place, handle, FACE_ACTIVATED + CAPTION_X);
VARIANT(BlzGetAbilityActivatedPosY, button_place, handle, FACE_ACTIVATED + CAPTION_Y);

void generic_set_button_place(Stage *stage, Variant variant, Rawcode id, int32_t place) {
    CaptionKey key = key_of(variant, id, 0);
    ButtonFace face;
    if (find_face(stage->world->content, &key, &face)) caption_edit(&stage->captions, key)->number = place;
}
VARIANT(BlzSetAbilityPosX, set_button_place, handle, CAPTION_X);
VARIANT(BlzSetAbilityPosY, set_button_place, handle, CAPTION_Y);
VARIANT(BlzSetAbilityActivatedPosX, set_button_place, handle, FACE_ACTIVATED + CAPTION_X);
VARIANT(BlzSetAbilityActivatedPosY, set_button_place, handle, FACE_ACTIVATED + CAPTION_Y);

const char *generic_item_text(Stage *stage, Variant part, const Item *item) {
    return caption_of_item(&stage->captions, item, part);
}
VARIANT(GetItemName, item_text, handle, CAPTION_NAME);
VARIANT(BlzGetItemTooltip, item_text, handle, CAPTION_TIP);
VARIANT(BlzGetItemExtendedTooltip, item_text, handle, CAPTION_DESCRIPTION);
VARIANT(BlzGetItemDescription, item_text, handle, CAPTION_GROUND_DESCRIPTION);
VARIANT(BlzGetItemIconPath, item_text, handle, CAPTION_ICON);

// The tip is what a shop shows, so it belongs to the type.
void generic_set_item_text(Script *script, Variant part, const Item *item, const char *text) {
    CaptionKey key = {part == CAPTION_TIP ? item->type_id : item->widget.id, .part = part};
    text_set(&caption_edit(&script->stage->captions, key)->text, script_shown_text(script, text));
}
VARIANT(BlzSetItemName, set_item_text, handle, CAPTION_NAME);
VARIANT(BlzSetItemTooltip, set_item_text, handle, CAPTION_TIP);
VARIANT(BlzSetItemExtendedTooltip, set_item_text, handle, CAPTION_DESCRIPTION);
VARIANT(BlzSetItemDescription, set_item_text, handle, CAPTION_GROUND_DESCRIPTION);
VARIANT(BlzSetItemIconPath, set_item_text, handle, CAPTION_ICON);
