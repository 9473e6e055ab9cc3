// Coming back from a death that scripts never hear of.
#include "sim/abilities/summons/parts.h"
#include "sim/abilities/worn.h"

enum { DELAY, RESTORED_LIFE, RESTORED_MANA };

static void lie_in_wait(World *world, Unit *unit, const Ability *ability, Clash *clash, float life, float mana) {
    SpellArt marker = {.target = ability->type->art.effect, .looped_sound = ability->type->art.looped_sound};
    clash->is_averted = true;
    unit->remains.life = life;
    unit->remains.mana = mana;
    art_wear_for(world, unit, WORN_UNTIL_REVIVED, &marker);
    unit_feign_death(world, unit, period_from_seconds(ability_datum(ability, DELAY)));
}

void rebirth_finish(World *world, Unit *unit) {
    unit_revive(world, unit, unit_position(unit));
    if (!unit_is_alive(unit)) return;
    gauge_write(&unit->widget.life, world->time, float_max(unit->remains.life, 1));
    unit_set_mana(world, unit, unit->remains.mana);
}

static bool is_ready(const World *world, const Unit *unit, const Ability *ability) {
    // Illusions and the animated dead.
    bool is_husk = unit->classes & CLASS_SUMMONED && unit->explodes;
    return !is_husk && !cooldown_left(world, unit, ability->type_id) && ability_is_usable(world, unit, ability) &&
           unit_mana(world, unit) >= (float)spell_terms(unit, ability->type, ability->level).mana_cost;
}

static void reincarnate(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    if (!is_ready(world, unit, ability)) return;
    cooldown_start(world, unit, ability->type_id,
                   time_from_seconds(spell_terms(unit, ability->type, ability->level).cooldown));
    lie_in_wait(world, unit, ability, clash, unit->widget.life.max, unit->mana.max);
}

// The unit's own gift comes first, and saves the item.
static void use_ankh(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    array_each (own, &unit->abilities)
        if (INHERITED(own->behaviour, on[CLASH_DYING]) == reincarnate && is_ready(world, unit, own)) return;
    if (!is_ready(world, unit, ability)) return;
    const AbilityLevel *level = ability_level(ability);
    Item *ankh = world_item(world, ability->item);
    cooldown_start(world, unit, ability->type_id, time_from_seconds(level->cooldown));
    lie_in_wait(world, unit, ability, clash, level->data[RESTORED_LIFE],
                level->data[RESTORED_MANA] < 0 ? unit_mana(world, unit) : level->data[RESTORED_MANA]);
    if (ankh && (ankh->charges = int_max(ankh->charges - 1, 0)) == 0) item_remove(world, ankh);
}

static void bring_back_dropper(World *world, Cast *cast) {
    const Item *rune = world_item(world, cast->ability.item);
    const UnitType *type = rune ? content_unit(world->content, rune->drop_id) : NULL;
    Calling calling = calling_of(cast, type, cast->origin, cast->level->duration);
    summon_several(world, cast, &calling, 1, TARGET_ART);
}

static const Behaviour reincarnation = {"AOre", ABILITY_PASSIVE, .on[CLASH_DYING] = reincarnate};

const Behaviour *const rebirth_behaviours[] = {&reincarnation,
                                               &(const Behaviour){"ACrn", ABILITY_PASSIVE, .parent = &reincarnation},
                                               &(const Behaviour){"AIrc", ABILITY_PASSIVE, .on[CLASH_DYING] = use_ankh},
                                               SPELL("AIrb", NULL, 0, HINT_NEVER, .effect = bring_back_dropper), NULL};
