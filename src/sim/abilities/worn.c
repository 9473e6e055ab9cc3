#include "sim/abilities/worn.h"

#include "sim/world.h"

void art_wear_for(World *world, Unit *unit, Rawcode key, const SpellArt *art) {
    TextList models = art->target, places = art->target_attachments;
    if (!models.count || !*models.items[0] || !unit_is_alive(unit)) return;
    array_each (id, &unit->widget.effects)
        if (pool_get(&world->effects, *id)->worn_for == key) return;
    for (int32_t i = 0; i < int_max(places.count, 1); i++) {
        Effect *effect = effect_attach(world, models.items[int_min(i, models.count - 1)], &unit->widget,
                                       places.count ? places.items[i] : "origin");
        effect->worn_for = key;
        if (i == 0 && *art->looped_sound) text_set(&effect->looped_sound, art->looped_sound);
    }
}

void art_wear(World *world, Unit *unit, const Ability *ability, const SpellArt *art) {
    art_wear_for(world, unit, ability->type_id, art);
}

void ability_wear_art(World *world, Unit *unit, Ability *ability) {
    art_wear(world, unit, ability, &ability->type->art);
}

void ability_shed_art(World *world, Unit *unit, Ability *ability) { art_shed(world, unit, ability->type_id); }

void art_shed(World *world, Unit *unit, Rawcode key) {
    for (int32_t i = unit->widget.effects.count - 1; i >= 0; i--) {
        Effect *effect = pool_get(&world->effects, unit->widget.effects.items[i]);
        if (effect->worn_for == key) effect_remove(world, effect);
    }
}

const SpellArt *ability_buff_art(const World *world, const Ability *ability) {
    const BuffType *type = content_buff(world->content, buff_type(ability, 0, NULL));
    return type ? &type->art : &ability->type->art;
}
