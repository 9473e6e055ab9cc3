// Inventories, and the passive abilities of items. They work alike when a unit has them as its own.
#include "sim/items/item_use.h"
#include "sim/world.h"

static float amount(const Ability *ability) { return ability_datum(ability, 0); }

static void carry_items(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->inventory_size = int_clamp(float_to_int(amount(ability)), stats->inventory_size, INVENTORY_SLOTS);
}

static void gain_inventory(World *world, Unit *unit, UNUSED Ability *ability) { inventory_lend(world, unit); }

// The items fall a moment later, so that a change of type can trade one inventory for another.
static void lose_inventory(World *world, Unit *unit, Ability *ability) {
    if (ability->item || unit->widget.is_removed) return;
    inventory_lend(world, unit);
    alarm_set(world, 0, ALARM_ITEM, unit->widget.id, 0);
}

void item_ring(World *world, Unit *unit) { inventory_spill(world, unit); }

static void add_attributes(const Unit *unit, const Ability *ability, UnitStats *stats) {
    for (Attribute attribute = 0; unit->type->is_hero && attribute < ATTRIBUTE_COUNT; attribute++)
        stats->attributes[attribute] =
            int_add_saturating(stats->attributes[attribute], item_attribute_bonus(ability_level(ability), attribute));
}

static void add_damage(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->damage_bonus += amount(ability);
}
static void add_armor(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->armor += amount(ability);
}

// As in retail, these two give their first level's amount whatever their level, and take their present level's when
// they are removed. Maps set a unit's maximum life and mana by the difference.
static float first_amount(const Ability *ability) { return ability->type->levels[0].data[0]; }

static float left_behind(const Unit *unit, const Ability *ability) {
    return unit_ability(unit, ability->type_id) ? 0 : first_amount(ability) - amount(ability);
}
static void leave_life(UNUSED World *world, Unit *unit, Ability *ability) {
    unit->base.max_life += left_behind(unit, ability);
}
static void leave_mana(UNUSED World *world, Unit *unit, Ability *ability) {
    unit->base.max_mana += left_behind(unit, ability);
}

static void add_life(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->max_life += first_amount(ability);
}
static void add_mana(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->max_mana += first_amount(ability);
}
static void add_regeneration(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->life_regeneration += amount(ability);
}
static void add_attack_speed(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->attack_speed += amount(ability);
}

// These two have no hook: one depends on the others of its kind, and one on the final intelligence.
static const Behaviour speed_bonus = {"AIms", .flags = ABILITY_PASSIVE};
static const Behaviour mana_regeneration_bonus = {"AIrm", .flags = ABILITY_PASSIVE};

void items_add_stats(const World *world, const Unit *unit, UnitStats *stats) {
    const Constants *constants = &world->content->constants;
    float speed = 0, mana_share = 0;
    array_each (ability, &unit->abilities) {
        bool is_speed = ability->behaviour == &speed_bonus;
        if ((!is_speed && ability->behaviour != &mana_regeneration_bonus) || !ability_is_usable(world, unit, ability))
            continue;
        if (!is_speed)
            mana_share += amount(ability);
        else if (constants->speed_bonuses_stack)
            speed += amount(ability);
        else if (speed == 0 || amount(ability) > speed)
            speed = amount(ability);
    }
    float normal = unit->type->is_hero
                       ? (float)stats->attributes[INTELLIGENCE] * constants->regeneration_per_intelligence
                       : unit->type->mana_regeneration;
    stats->mana_regeneration += normal * mana_share;
    stats->speed += speed;
}

static const Behaviour inventory = {"AInv", ABILITY_PASSIVE, .hear[MOMENT_INIT] = gain_inventory,
                                    .hear[MOMENT_REMOVED] = lose_inventory, .add_stats = carry_items};
static const Behaviour attribute_bonus = {"AIab", ABILITY_PASSIVE, .add_stats = add_attributes};
static const Behaviour attribute_skill = {"Aamk", ABILITY_PASSIVE, .add_stats = add_attributes};
static const Behaviour damage_bonus = {"AIat", ABILITY_PASSIVE, .add_stats = add_damage};
static const Behaviour armor_bonus = {"AIde", ABILITY_PASSIVE, .add_stats = add_armor};
static const Behaviour life_bonus = {"AIml", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = leave_life,
                                     .add_stats = add_life};
static const Behaviour mana_bonus = {"AImm", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = leave_mana,
                                     .add_stats = add_mana};
static const Behaviour regeneration_bonus = {"Arel", ABILITY_PASSIVE, .add_stats = add_regeneration};
static const Behaviour attack_speed_bonus = {"AIas", ABILITY_PASSIVE, .add_stats = add_attack_speed};

const Behaviour *const item_behaviours[] = {&inventory,
                                            &attribute_bonus,
                                            &attribute_skill,
                                            &damage_bonus,
                                            &armor_bonus,
                                            &life_bonus,
                                            &mana_bonus,
                                            &regeneration_bonus,
                                            &attack_speed_bonus,
                                            &speed_bonus,
                                            &mana_regeneration_bonus,
                                            NULL};
