#include "stage/text_tag.h"

#define DEFAULT_LIFESPAN 100.0F

SCHEMA(text_tag_schema, TextTag, FIELD(TextTag, text), FIELD(TextTag, size),
       STRUCT_FIELD(TextTag, position, vec3_schema), FIELD(TextTag, velocity), FIELD(TextTag, color),
       FIELD(TextTag, age), FIELD(TextTag, lifespan), FIELD(TextTag, fade_point), FIELD(TextTag, since),
       FIELD(TextTag, exists), FIELD(TextTag, is_hidden), FIELD(TextTag, is_suspended), FIELD(TextTag, is_temporary));
SCHEMA(text_tags_schema, TextTags, STRUCT_FIELD(TextTags, tags, text_tag_schema),
       ARRAY_FIELD(TextTags, spare, i32_schema, UP_TO(MAX_TEXT_TAGS - 1)));

void text_tags_start(TextTags *tags) {
    for (int32_t number = 0; number < MAX_TEXT_TAGS; number++) array_push(&tags->spare, number);
}

float text_tag_age(const TextTag *tag, Time now) {
    return tag->is_suspended ? tag->age : tag->age + time_to_seconds(now - tag->since);
}

static bool exists(const TextTags *tags, int32_t number) {
    return number >= 0 && number < MAX_TEXT_TAGS && tags->tags[number].exists;
}

// A tag lasts through the moment in which it was last edited, so a script may set it up in any order.
bool text_tag_has_run_out(const TextTag *tag, Time now) {
    return tag->is_temporary && now > tag->since && text_tag_age(tag, now) >= tag->lifespan;
}

TextTag *text_tag_edit(TextTags *tags, int32_t number, Time now) {
    if (!exists(tags, number) || text_tag_has_run_out(&tags->tags[number], now)) return NULL;
    TextTag *tag = &tags->tags[number];
    tag->age = text_tag_age(tag, now);
    tag->since = now;
    return tag;
}

void text_tag_destroy(TextTags *tags, int32_t number) {
    if (!exists(tags, number)) return;
    schema_free(&text_tag_schema, &tags->tags[number]);
    tags->tags[number] = (TextTag){0};
    array_push(&tags->spare, number);
}

int32_t text_tag_create(TextTags *tags, Time now) {
    for (int32_t number = 0; number < MAX_TEXT_TAGS; number++)
        if (text_tag_has_run_out(&tags->tags[number], now)) text_tag_destroy(tags, number);
    if (!tags->spare.count) return 0;
    int32_t number = array_pop(&tags->spare);
    tags->tags[number] = (TextTag){.exists = true, .color = COLOR_WHITE, .lifespan = DEFAULT_LIFESPAN, .since = now};
    return number;
}
