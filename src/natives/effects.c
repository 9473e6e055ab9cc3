#include "natives/native.h"

// The script's effecttype and soundtype.
enum { ART_EFFECT, ART_TARGET, ART_CASTER, ART_SPECIAL, ART_AREA, ART_MISSILE, ART_LIGHTNING };
enum { ART_SOUND, ART_LOOPED_SOUND };

// By the script's animtype, and then its subanimtype, which goes on from there.
static const char *const animation_names[] = {
    "birth",   "death",    "decay",    "dissipate", "stand",       "walk",     "attack",  "morph",
    "sleep",   "spell",    "portrait", "rooted",    "alternateex", "looping",  "slam",    "throw",
    "spiked",  "fast",     "spin",     "ready",     "channel",     "defend",   "victory", "turn",
    "left",    "right",    "fire",     "flesh",     "hit",         "wounded",  "light",   "moderate",
    "severe",  "critical", "complete", "gold",      "lumber",      "work",     "talk",    "first",
    "second",  "third",    "fourth",   "fifth",     "one",         "two",      "three",   "four",
    "five",    "small",    "medium",   "large",     "upgrade",     "drain",    "fill",    "chainlightning",
    "eattree", "puke",     "flail",    "off",       "swim",        "entangle", "berserk"};

Effect *native_AddSpecialEffect(World *world, const char *model, Vec2 position) {
    return effect_create(world, model, position);
}

Effect *native_AddSpecialEffectLoc(World *world, const char *model, const Location *where) {
    return effect_create(world, model, where->point);
}

Effect *native_AddSpecialEffectTarget(World *world, const char *model, Widget *host, const char *attachment) {
    return effect_attach(world, model, host, attachment);
}

void native_DestroyEffect(World *world, Effect *effect) { effect_end(world, effect); }

// Buffs have art too.
static const SpellArt *art_of(const World *world, Rawcode code) {
    const AbilityType *ability = content_ability(world->content, code);
    if (ability) return &ability->art;
    const BuffType *buff = content_buff(world->content, code);
    return buff ? &buff->art : NULL;
}

static TextList models_of(const SpellArt *art, int32_t kind) {
    switch (kind) {
    case ART_EFFECT: return art->effect;
    case ART_TARGET: return art->target;
    case ART_CASTER: return art->caster;
    case ART_SPECIAL: return art->special;
    case ART_AREA: return art->area;
    case ART_MISSILE: return (TextList){&art->missile.art, 1};
    case ART_LIGHTNING: return art->lightning;
    default: return (TextList){0};
    }
}

// An index past the end gives the last.
const char *native_GetAbilityEffectById(World *world, Rawcode code, AS(effecttype) kind, int32_t index) {
    const SpellArt *art = art_of(world, code);
    if (!art) return NULL;
    TextList models = models_of(art, kind);
    return models.count ? models.items[int_clamp(index, 0, models.count - 1)] : "";
}

const char *native_GetAbilitySoundById(World *world, Rawcode code, AS(soundtype) kind) {
    const SpellArt *art = art_of(world, code);
    if (!art) return NULL;
    return kind == ART_SOUND ? art->sound : kind == ART_LOOPED_SOUND ? art->looped_sound : "";
}

Effect *native_AddSpellEffectById(World *world, Rawcode code, AS(effecttype) kind, Vec2 position) {
    const char *model = native_GetAbilityEffectById(world, code, kind, 0);
    return model ? effect_create(world, model, position) : NULL;
}

Effect *native_AddSpellEffectByIdLoc(World *world, Rawcode code, AS(effecttype) kind, const Location *where) {
    return native_AddSpellEffectById(world, code, kind, where->point);
}

Effect *native_AddSpellEffectTargetById(World *world, Rawcode code, AS(effecttype) kind, Widget *host,
                                        const char *attachment) {
    const char *model = native_GetAbilityEffectById(world, code, kind, 0);
    return model ? effect_attach(world, model, host, attachment) : NULL;
}

// The same five, with the ability's four-character code as a string.
const char *native_GetAbilityEffect(World *world, Span code, AS(effecttype) kind, int32_t index) {
    return native_GetAbilityEffectById(world, rawcode_parse(code), kind, index);
}

const char *native_GetAbilitySound(World *world, Span code, AS(soundtype) kind) {
    return native_GetAbilitySoundById(world, rawcode_parse(code), kind);
}

Effect *native_AddSpellEffect(World *world, Span code, AS(effecttype) kind, Vec2 position) {
    return native_AddSpellEffectById(world, rawcode_parse(code), kind, position);
}

Effect *native_AddSpellEffectLoc(World *world, Span code, AS(effecttype) kind, const Location *where) {
    return native_AddSpellEffectById(world, rawcode_parse(code), kind, where->point);
}

Effect *native_AddSpellEffectTarget(World *world, Span code, AS(effecttype) kind, Widget *host,
                                    const char *attachment) {
    return native_AddSpellEffectTargetById(world, rawcode_parse(code), kind, host, attachment);
}

// An effect that hangs on a widget has no place of its own: it cannot be moved, and reads as zero.
float native_BlzGetLocalSpecialEffectX(const Effect *effect) { return effect->host ? 0 : effect->position.x; }
float native_BlzGetLocalSpecialEffectY(const Effect *effect) { return effect->host ? 0 : effect->position.y; }
float native_BlzGetLocalSpecialEffectZ(const Effect *effect) { return effect->host ? 0 : effect->z; }

void native_BlzSetSpecialEffectPosition(Effect *effect, Vec2 position, float z) {
    if (effect->host) return;
    effect->position = position;
    effect->z = z;
}

void native_BlzSetSpecialEffectPositionLoc(World *world, Effect *effect, const Location *where) {
    native_BlzSetSpecialEffectPosition(effect, where->point, ground_height(world, where->point));
}

void native_BlzSetSpecialEffectX(Effect *effect, float x) {
    native_BlzSetSpecialEffectPosition(effect, (Vec2){x, effect->position.y}, effect->z);
}

void native_BlzSetSpecialEffectY(Effect *effect, float y) {
    native_BlzSetSpecialEffectPosition(effect, (Vec2){effect->position.x, y}, effect->z);
}

void native_BlzSetSpecialEffectZ(Effect *effect, float z) {
    native_BlzSetSpecialEffectPosition(effect, effect->position, z);
}
ALIAS(BlzSetSpecialEffectHeight, BlzSetSpecialEffectZ);

void native_BlzSetSpecialEffectYaw(Effect *effect, float yaw) { effect->yaw = yaw; }
void native_BlzSetSpecialEffectPitch(Effect *effect, float pitch) { effect->pitch = pitch; }
void native_BlzSetSpecialEffectRoll(Effect *effect, float roll) { effect->roll = roll; }

void native_BlzSetSpecialEffectOrientation(Effect *effect, float yaw, float pitch, float roll) {
    effect->yaw = yaw;
    effect->pitch = pitch;
    effect->roll = roll;
}

void native_BlzSetSpecialEffectColorByPlayer(Effect *effect, const Player *player) {
    effect->look.team_color = player->color;
}

void native_BlzSetSpecialEffectColor(Effect *effect, int32_t red, int32_t green, int32_t blue) {
    effect->look.tint = color_clamped(red, green, blue, effect->look.tint.alpha);
}

void native_BlzSetSpecialEffectAlpha(Effect *effect, int32_t alpha) {
    effect->look.tint.alpha = (uint8_t)int_clamp(alpha, 0, 255);
}

void native_BlzSetSpecialEffectScale(Effect *effect, float scale) { effect->look.scale = scale; }
float native_BlzGetSpecialEffectScale(const Effect *effect) { return effect->look.scale; }
void native_BlzSetSpecialEffectTimeScale(Effect *effect, float speed) { effect->look.animation_speed = speed; }

void native_BlzSetSpecialEffectTime(World *world, Effect *effect, float seconds) {
    effect->look.animation_since = world->time - time_from_seconds(seconds);
}

const char *native_BlzGetAnimName(AS(animtype) animation) {
    return animation >= 0 && animation < COUNT_OF(animation_names) ? animation_names[animation] : NULL;
}

void native_BlzPlaySpecialEffect(World *world, Effect *effect, AS(animtype) animation) {
    if (!effect->is_ending) look_play(&effect->look, world->time, native_BlzGetAnimName(animation));
}

void native_BlzPlaySpecialEffectWithTimeScale(World *world, Effect *effect, AS(animtype) animation, float speed) {
    native_BlzPlaySpecialEffect(world, effect, animation);
    effect->look.animation_speed = speed;
}

void generic_tag_effect(Effect *effect, AS(subanimtype) tag, Variant is_added) {
    const char *name = native_BlzGetAnimName(tag);
    if (name) look_set_tag(&effect->look, name, is_added);
}
VARIANT(BlzSpecialEffectAddSubAnimation, tag_effect, nothing, true);
VARIANT(BlzSpecialEffectRemoveSubAnimation, tag_effect, nothing, false);

void native_BlzSpecialEffectClearSubAnimations(Effect *effect) { text_set(&effect->look.animation_tags, NULL); }
