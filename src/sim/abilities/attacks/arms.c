// Abilities that belong to one weapon: its look, its plunder, and the buttons of its upgrades.
#include "sim/abilities/attacks/attacks.h"

// The data fields of Pillage, and of Lightning Attack.
enum { SALVAGE_RATIO, COIN_STEP };
enum { BOLT_TIME = 1 };

static int32_t coins_between(int32_t cost, float before, float after, int32_t step) {
    return (float_to_int((float)cost * after) / step - float_to_int((float)cost * before) / step) * step;
}

// The tally is the share of a building's cost that it has salvaged, so that fractions of a coin add up.
static void pillage(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Ability *held = ability_held(unit, ability);
    if (!held || clash->dealt <= 0 || !attack_admits(world, unit, ability, clash)) return;
    const UnitType *type = clash->victim->type;
    float share = ability_datum(ability, SALVAGE_RATIO) * clash->dealt / clash->target->life.max;
    float before = held->tally, after = before + float_max(share, 0);
    int32_t step = int_max(float_to_int(ability_datum(ability, COIN_STEP)), 1);
    held->tally = after - floorf(after);
    player_add_state(world, unit->owner, STATE_GOLD, coins_between(type->gold_cost, before, after, step));
    player_add_state(world, unit->owner, STATE_LUMBER, coins_between(type->lumber_cost, before, after, step));
}

static void throw_bolt(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    clash->is_averted = clash->shot->art != 0;
    if (!clash->is_averted) attack_join(world, unit, ability, clash);
    if (!clash->is_averted)
        art_bolt(world, &ability->type->art, 0, &unit->widget, clash->target,
                 period_from_seconds(ability_datum(ability, BOLT_TIME)));
}

static void spark(World *world, UNUSED Unit *unit, const Ability *ability, Clash *clash) {
    art_flash(world, &ability->type->art, TARGET_ART, clash->target, clash->target->position);
}

// In retail too, such an ability is only a button: its research enables a weapon, or makes one bounce or pierce.
#define BUTTON_OF_UPGRADE(code) (&(const Behaviour){code, .flags = ABILITY_PASSIVE})

const Behaviour *const arms_behaviours[] = {PASSIVE("Asal", .on[CLASH_HIT] = pillage),
                                            PASSIVE("Alit", .on[CLASH_LAUNCH] = throw_bolt, .on[CLASH_HIT] = spark),
                                            BUTTON_OF_UPGRADE("Agyb"),
                                            BUTTON_OF_UPGRADE("Aimp"),
                                            BUTTON_OF_UPGRADE("Amgl"),
                                            BUTTON_OF_UPGRADE("Asth"),
                                            NULL};
