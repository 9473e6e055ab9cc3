#include "natives/native.h"

static TextTag *tag_of(Stage *stage, int32_t number) {
    return text_tag_edit(&stage->text_tags, number, stage->world->time);
}

AS(texttag) native_CreateTextTag(Stage *stage) { return text_tag_create(&stage->text_tags, stage->world->time); }
void native_DestroyTextTag(Stage *stage, AS(texttag) number) { text_tag_destroy(&stage->text_tags, number); }

void native_SetTextTagText(Script *script, AS(texttag) number, const char *text, float size) {
    TextTag *tag = tag_of(script->stage, number);
    if (!tag) return;
    text_set(&tag->text, script_shown_text(script, text));
    tag->size = size;
}

void native_SetTextTagPos(Stage *stage, AS(texttag) number, Vec2 position, float height) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->position = vec3_at(position, height);
}

void native_SetTextTagPosUnit(Stage *stage, AS(texttag) number, const Unit *unit, float height) {
    native_SetTextTagPos(stage, number, unit_position(unit), unit->fly_height + height);
}

void native_SetTextTagSuspended(Stage *stage, AS(texttag) number, bool suspended) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->is_suspended = suspended;
}

void native_SetTextTagAge(Stage *stage, AS(texttag) number, float age) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->age = age;
}

void native_SetTextTagColor(Stage *stage, AS(texttag) number, Color color) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->color = color;
}

void native_SetTextTagVelocity(Stage *stage, AS(texttag) number, Vec2 velocity) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->velocity = velocity;
}

void native_SetTextTagVisibility(Stage *stage, AS(texttag) number, bool shown) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->is_hidden = !shown;
}

void native_SetTextTagPermanent(Stage *stage, AS(texttag) number, bool permanent) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->is_temporary = !permanent;
}

void native_SetTextTagLifespan(Stage *stage, AS(texttag) number, float seconds) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->lifespan = seconds;
}

void native_SetTextTagFadepoint(Stage *stage, AS(texttag) number, float seconds) {
    TextTag *tag = tag_of(stage, number);
    if (tag) tag->fade_point = seconds;
}
