#include "stage/caption.h"

SCHEMA(caption_key_schema, CaptionKey, FIELD(CaptionKey, subject), FIELD(CaptionKey, face, UP_TO(CAPTION_RESEARCH)),
       FIELD(CaptionKey, part, UP_TO(CAPTION_PART_COUNT - 1)), FIELD(CaptionKey, level));
SCHEMA(caption_schema, Caption, STRUCT_FIELD(Caption, key, caption_key_schema), FIELD(Caption, text),
       FIELD(Caption, number));

static bool comes_before(CaptionKey a, CaptionKey b) {
    if (a.subject != b.subject) return a.subject < b.subject;
    if (a.face != b.face) return a.face < b.face;
    return a.part != b.part ? a.part < b.part : a.level < b.level;
}

static int32_t place_of(const Captions *captions, CaptionKey key) {
    int32_t low = 0, high = captions->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (comes_before(captions->items[middle].key, key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const Caption *find(const Captions *captions, CaptionKey key) {
    int32_t place = place_of(captions, key);
    return place < captions->count && !comes_before(key, captions->items[place].key) ? &captions->items[place] : NULL;
}

const char *caption_text(const Captions *captions, CaptionKey key, const char *usual) {
    const Caption *caption = find(captions, key);
    return caption ? text_or_empty(caption->text) : usual;
}

int32_t caption_number(const Captions *captions, CaptionKey key, int32_t usual) {
    const Caption *caption = find(captions, key);
    return caption ? caption->number : usual;
}

Caption *caption_edit(Captions *captions, CaptionKey key) {
    int32_t place = place_of(captions, key);
    if (!find(captions, key)) array_insert(captions, place, (Caption){.key = key});
    return &captions->items[place];
}

const char *caption_of_item(const Captions *captions, const Item *item, CaptionPart part) {
    const Row *row = &item->type->row;
    const char *listed[CAPTION_PART_COUNT] = {[CAPTION_TIP] = row->tip,
                                              [CAPTION_DESCRIPTION] = row->description,
                                              [CAPTION_ICON] = row->icon,
                                              [CAPTION_NAME] = row->name,
                                              [CAPTION_GROUND_DESCRIPTION] = item->type->ground_description};
    const char *of_type = caption_text(captions, (CaptionKey){row->id, .part = part}, listed[part]);
    return caption_text(captions, (CaptionKey){item->widget.id, .part = part}, of_type);
}

void captions_sweep(Captions *captions, const World *world) {
    // An id is larger than any rawcode, so those of items come last.
    for (int32_t i = captions->count - 1; i >= 0 && captions->items[i].key.subject > UINT32_MAX; i--) {
        if (world_item(world, captions->items[i].key.subject)) continue;
        free(captions->items[i].text);
        array_remove(captions, i);
    }
}
