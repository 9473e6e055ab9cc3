// Abilities whose whole effect is a model on their unit.
#include "sim/world.h"

static bool shows(const Unit *unit, Rawcode key) {
    array_each (ornament, &unit->innate.ornaments)
        if (ornament->key == key) return true;
    return false;
}

// One model may stand for all the points, and a model with no point hangs at the origin.
void ornament_show(World *world, Unit *unit, Rawcode key, const SpellArt *art) {
    TextList models = art->target, places = art->target_attachments;
    if (models.count == 0 || !unit_is_alive(unit) || shows(unit, key)) return;
    for (int32_t i = 0; i < int_max(places.count, 1); i++) {
        const char *model = models.items[int_min(i, models.count - 1)];
        if (!*model) continue;
        Effect *effect = effect_attach(world, model, &unit->widget, places.count ? places.items[i] : "origin");
        if (i == 0 && *art->looped_sound) text_set(&effect->looped_sound, art->looped_sound);
        array_push(&unit->innate.ornaments, (Ornament){key, effect->id});
    }
}

void ornament_hide(World *world, Unit *unit, Rawcode key) {
    for (int32_t i = unit->innate.ornaments.count - 1; i >= 0; i--) {
        if (unit->innate.ornaments.items[i].key != key) continue;
        effect_remove(world, pool_get(&world->effects, unit->innate.ornaments.items[i].effect));
        array_remove(&unit->innate.ornaments, i);
    }
}

// Such as 'Xfhs', by race and size. Zero for none.
static Rawcode flames_for(const World *world, const Unit *building) {
    static const char races[] = {[RACE_HUMAN] = 'h', [RACE_ORC] = 'o', [RACE_UNDEAD] = 'u', [RACE_NIGHT_ELF] = 'n'};
    float health = widget_life(world, &building->widget) / building->widget.life.max;
    if (health >= 0.75F || !unit_is_alive(building) || !unit_has_built_in(building, BUILT_IN_FIRE)) return 0;
    Race race = building->type->race;
    char id[] = {'X', 'f', race >= RACE_HUMAN && race <= RACE_NIGHT_ELF ? races[race] : races[RACE_HUMAN], 's', 0};
    if (health < 0.5F) id[3] = health < 0.25F ? 'l' : 'm';
    return RAWCODE(id);
}

void fire_update(World *world, Unit *building) {
    Rawcode flames = flames_for(world, building);
    if (flames == building->innate.fire) return;
    ornament_hide(world, building, building->innate.fire);
    building->innate.fire = flames;
    const BuffType *type = content_buff(world->content, flames);
    if (type) ornament_show(world, building, flames, &type->art);
}

static void wear(World *world, Unit *unit, Ability *ability) {
    if (ability_is_usable(world, unit, ability)) ornament_show(world, unit, ability->type_id, &ability->type->art);
}

static void take_off(World *world, Unit *unit, Ability *ability) { ornament_hide(world, unit, ability->type_id); }

static void wear_while_upgrading(World *world, Unit *unit, Ability *ability) {
    (production_is_upgrading(&unit->production) ? wear : take_off)(world, unit, ability);
}

static void wear_while_fortified(World *world, Unit *unit, Ability *ability) {
    (unit->stats.defense_type == DEFENSE_FORTIFIED ? wear : take_off)(world, unit, ability);
}

// The pulse puts it back on a unit that has been revived.
static const Behaviour sphere = {"Asph", ABILITY_PASSIVE,
                                 .hear = {[MOMENT_INIT] = wear, [MOMENT_PULSE] = wear, [MOMENT_REMOVED] = take_off}};
static const Behaviour growth = {"Atol", ABILITY_PASSIVE,
                                 .hear = {[MOMENT_PULSE] = wear_while_upgrading, [MOMENT_REMOVED] = take_off}};
static const Behaviour plating = {"Arbr", ABILITY_PASSIVE,
                                  .hear = {[MOMENT_PULSE] = wear_while_fortified, [MOMENT_REMOVED] = take_off}};

#define FLAG(code) \
    &(const Behaviour) { code, ABILITY_PASSIVE, .parent = &sphere }

const Behaviour *const ornament_behaviours[] = {&sphere,      &growth,      &plating,     FLAG("AIfl"), FLAG("AIfm"),
                                                FLAG("AIfo"), FLAG("AIfn"), FLAG("AIfe"), NULL};
