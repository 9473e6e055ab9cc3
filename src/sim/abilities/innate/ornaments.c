// Abilities whose whole effect is a model on their unit.
#include "sim/abilities/worn.h"
#include "sim/world.h"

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
    if (building->innate.fire) art_shed(world, building, building->innate.fire);
    building->innate.fire = flames;
    const BuffType *type = content_buff(world->content, flames);
    if (type) art_wear_for(world, building, flames, &type->art);
}

static void wear(World *world, Unit *unit, Ability *ability) {
    if (ability_is_usable(world, unit, ability)) ability_wear_art(world, unit, ability);
}

static void wear_while_upgrading(World *world, Unit *unit, Ability *ability) {
    (production_is_upgrading(&unit->production) ? wear : ability_shed_art)(world, unit, ability);
}

static void wear_while_fortified(World *world, Unit *unit, Ability *ability) {
    (unit->stats.defense_type == DEFENSE_FORTIFIED ? wear : ability_shed_art)(world, unit, ability);
}

// The pulse puts it back on a unit that has been revived.
static const Behaviour sphere = {
    "Asph", ABILITY_PASSIVE,
    .hear = {[MOMENT_INIT] = wear, [MOMENT_PULSE] = wear, [MOMENT_REMOVED] = ability_shed_art}};
static const Behaviour growth = {"Atol", ABILITY_PASSIVE,
                                 .hear = {[MOMENT_PULSE] = wear_while_upgrading, [MOMENT_REMOVED] = ability_shed_art}};
static const Behaviour plating = {"Arbr", ABILITY_PASSIVE,
                                  .hear = {[MOMENT_PULSE] = wear_while_fortified, [MOMENT_REMOVED] = ability_shed_art}};

#define FLAG(code) \
    &(const Behaviour) { code, ABILITY_PASSIVE, .parent = &sphere }

const Behaviour *const ornament_behaviours[] = {&sphere,      &growth,      &plating,     FLAG("AIfl"), FLAG("AIfm"),
                                                FLAG("AIfo"), FLAG("AIfn"), FLAG("AIfe"), NULL};
