// Text that floats over the world. Scripts know a tag by its number, which is no handle. Tags age in game time.
#pragma once

#include "stage/parts.h"

enum { MAX_TEXT_TAGS = 100 };

typedef struct TextTag {
    char *text;
    float size;
    Vec3 position; // `z` is above the ground
    Vec2 velocity; // screen units a second: it is drawn its age times this from `position`
    Color color;
    float age, lifespan, fade_point; // `age` as of `since`
    Time since;
    bool exists, is_hidden, is_suspended, is_temporary;
} TextTag;

typedef struct TextTags {
    TextTag tags[MAX_TEXT_TAGS];
    Array(int32_t) spare; // the next to be used comes last
} TextTags;

extern const Schema text_tags_schema;

void text_tags_start(TextTags *tags);
// Numbers count down from 99. With none to spare it gives tag 0 as it is, as retail does.
int32_t text_tag_create(TextTags *tags, Time now);
void text_tag_destroy(TextTags *tags, int32_t number);
// Brings its `age` up to now. NULL when there is no such tag, or it has run out.
TextTag *text_tag_edit(TextTags *tags, int32_t number, Time now);
float text_tag_age(const TextTag *tag, Time now);
bool text_tag_has_run_out(const TextTag *tag, Time now);
