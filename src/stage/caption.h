// The texts, icons and places that scripts give to buttons, over those of the tables.
#pragma once

#include "stage/parts.h"

// Both are in saves: append only.
typedef enum CaptionFace { CAPTION_PLAIN, CAPTION_ACTIVATED, CAPTION_RESEARCH } CaptionFace;
typedef enum CaptionPart {
    CAPTION_TIP,
    CAPTION_DESCRIPTION,
    CAPTION_ICON,
    CAPTION_X,
    CAPTION_Y,
    CAPTION_NAME,
    CAPTION_GROUND_DESCRIPTION,
    CAPTION_PART_COUNT
} CaptionPart;

typedef struct CaptionKey {
    uint64_t subject; // the rawcode of a row, or the id of one item
    CaptionFace face;
    CaptionPart part;
    int32_t level; // from zero; only an ability's and an upgrade's tips and descriptions have others
} CaptionKey;

typedef struct Caption {
    CaptionKey key;
    char *text;
    int32_t number;
} Caption;

// In order of key.
typedef Array(Caption) Captions;

extern const Schema caption_schema;

// Both give `usual` unless a script has set another. The text is valid until the script runs again.
const char *caption_text(const Captions *captions, CaptionKey key, const char *usual);
int32_t caption_number(const Captions *captions, CaptionKey key, int32_t usual);
// The caller fills it in.
Caption *caption_edit(Captions *captions, CaptionKey key);
// An item's own text, else what a script gave its type, else the table's.
const char *caption_of_item(const Captions *captions, const Item *item, CaptionPart part);
// Drops those of items that are gone.
void captions_sweep(Captions *captions, const World *world);
