// The tables' models, lightning and sounds, as effects in the world.
#include "sim/abilities/casting/parts.h"

// Above the feet, where a missile flies.
enum { MISSILE_HEIGHT = 60 };

static TextList models_of(const SpellArt *art, ArtKind kind) {
    const TextList lists[] = {art->caster, art->target, art->special, art->effect, art->area};
    return lists[kind];
}

const SpellArt *cast_effect_art(const World *world, const Cast *cast) {
    RawcodeList effects = cast->level->effects;
    const BuffType *type = effects.count ? content_buff(world->content, effects.items[0]) : NULL;
    return type ? &type->art : cast_art(cast);
}

// A model for each attachment point, the last one repeated. At a point there is only the first.
static void place(World *world, const SpellArt *art, ArtKind kind, Widget *host, Vec2 point, IdArray *kept) {
    TextList models = models_of(art, kind), places = {0};
    if (host && kind <= TARGET_ART) places = kind == CASTER_ART ? art->caster_attachments : art->target_attachments;
    for (int32_t i = 0; i < int_max(places.count, 1) && models.count; i++) {
        const char *model = models.items[int_min(i, models.count - 1)];
        if (!*model) continue;
        Effect *effect = host ? effect_attach(world, model, host, i < places.count ? places.items[i] : "origin")
                              : effect_create(world, model, point);
        if (effect && kept)
            array_push(kept, effect->id);
        else
            effect_end(world, effect);
    }
}

void art_flash(World *world, const SpellArt *art, ArtKind kind, Widget *host, Vec2 point) {
    place(world, art, kind, host, point, NULL);
}

void cast_show(World *world, Cast *kept, const SpellArt *art, ArtKind kind, Widget *host, Vec2 point) {
    int32_t first = kept->art.count;
    place(world, art, kind, host, point, &kept->art);
    if (!*art->looped_sound) return;
    if (kept->art.count == first) array_push(&kept->art, effect_create(world, "", point)->id);
    text_set(&pool_get(&world->effects, kept->art.items[first])->looped_sound, art->looped_sound);
}

Effect *art_bolt(World *world, const SpellArt *art, int32_t index, Widget *from, Widget *to, Time lifetime) {
    if (!art->lightning.count || !from || !to) return NULL;
    Effect *effect = effect_attach(world, "", from, "chest");
    if (!effect) return NULL;
    text_set(&effect->lightning, art->lightning.items[int_min(index, art->lightning.count - 1)]);
    effect->far_host = to->id;
    effect->far_position = to->position;
    if (lifetime < FOREVER) alarm_set(world, lifetime, ALARM_EFFECT_END, effect->id, 0);
    return effect;
}

void art_sound(World *world, const SpellArt *art, Vec2 point) {
    if (!*art->sound) return;
    Effect *effect = effect_create(world, "", point);
    text_set(&effect->sound, art->sound);
    effect_end(world, effect);
}

void cast_animate(World *world, const Cast *cast) {
    if (cast->ability.item) return;
    Look *look = &cast->caster->widget.look;
    unit_animate(world, cast->caster, ANIMATION_SPELL);
    if (!*cast_art(cast)->animation) return;
    look_play(look, world->time, cast_art(cast)->animation);
    for (char *letter = look->animation; *letter; letter++)
        if (*letter == ',') *letter = ' ';
}

static float height_at(const World *world, const Unit *unit, Vec2 point) {
    return ground_height(world, point) + (unit ? unit->fly_height : 0) + MISSILE_HEIGHT;
}

void missile_show(World *world, Cast *kept, const Missile *missile) {
    if (!*missile->art) return;
    Effect *effect = effect_create(world, missile->art, kept->position);
    effect->is_missile = true;
    effect->arc = missile->arc;
    array_push(&kept->art, effect->id);
    missile_move_art(world, kept);
}

void missile_move_art(World *world, const Cast *kept) {
    Effect *effect = kept->art.count ? pool_get(&world->effects, kept->art.items[0]) : NULL;
    if (!effect) return;
    float gone = vec2_distance(kept->origin, kept->position), left = vec2_distance(kept->position, kept->point);
    float share = gone + left > 0 ? gone / (gone + left) : 1;
    float start = height_at(world, kept->caster, kept->origin), end = height_at(world, kept->unit, kept->point);
    effect->position = kept->position;
    effect->z = start + (end - start) * share + 4 * effect->arc * gone * (1 - share);
    if (left > 0) effect->yaw = vec2_angle(vec2_sub(kept->point, kept->position));
}
