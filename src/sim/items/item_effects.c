// What potions, scrolls, tomes and runes do.
#include "sim/items/item_use.h"
#include "sim/world.h"

// The data fields of regeneration over time.
enum { REGAINED_LIFE, REGAINED_MANA, ALLOWED_WHEN_FULL, NEEDS_NO_TARGET, ENDS_ON_DAMAGE };

static float datum(const Ability *ability, int32_t index) { return ability_level(ability)->data[index]; }

// Maps make items that only run a trigger from ones that restore nothing, so those can always be used.
static bool lacks(const World *world, const Unit *unit, float life, float mana) {
    return (life <= 0 && mana <= 0) || (life > 0 && widget_life(world, &unit->widget) < unit->widget.life.max) ||
           (mana > 0 && gauge_read(&unit->mana, world->time) < unit->mana.max);
}
static bool lacks_life(const World *world, const Unit *unit, const AbilityLevel *level) {
    return lacks(world, unit, level->data[0], 0);
}
static bool lacks_mana(const World *world, const Unit *unit, const AbilityLevel *level) {
    return lacks(world, unit, 0, level->data[0]);
}
static bool lacks_either(const World *world, const Unit *unit, const AbilityLevel *level) {
    return lacks(world, unit, level->data[0], level->data[1]);
}

static void restore(World *world, Unit *unit, float life, float mana) {
    if (life != 0) widget_set_life(world, &unit->widget, widget_life(world, &unit->widget) + life);
    if (mana != 0 && unit_is_alive(unit)) unit_set_mana(world, unit, gauge_read(&unit->mana, world->time) + mana);
}
static void restore_life(World *world, UNUSED Unit *user, Unit *target, const Ability *ability) {
    restore(world, target, datum(ability, 0), 0);
}
static void restore_mana(World *world, UNUSED Unit *user, Unit *target, const Ability *ability) {
    restore(world, target, 0, datum(ability, 0));
}
static void restore_both(World *world, UNUSED Unit *user, Unit *target, const Ability *ability) {
    restore(world, target, datum(ability, 0), datum(ability, 1));
}

static float duration_on(const Unit *unit, const Ability *ability) {
    return unit->type->is_hero ? ability_level(ability)->hero_duration : ability_level(ability)->duration;
}

static void give_buff(World *world, const Unit *user, Unit *target, const Ability *ability, int32_t index,
                      uint32_t flags) {
    RawcodeList buffs = ability_level(ability)->buffs;
    Rawcode type = buffs.count ? buffs.items[int_min(index, buffs.count - 1)] : ability->type_id;
    buff_apply(world, target, (Buff){type, *ability, BUFF_POSITIVE | flags, .source = user->widget.id},
               time_from_seconds(duration_on(target, ability)));
}

static void enchant(World *world, Unit *user, Unit *target, const Ability *ability) {
    give_buff(world, user, target, ability, 0, BUFF_MAGIC | BUFF_DISPELLABLE);
}

static void protect(World *world, Unit *user, Unit *target, const Ability *ability) {
    enchant(world, user, target, ability);
    restore(world, target, datum(ability, 1), datum(ability, 2));
}

static void shield(World *world, Unit *user, Unit *target, const Ability *ability) {
    give_buff(world, user, target, ability, 0, 0);
}

static void add_armor(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    stats->armor += datum(cause, 0);
}
static void add_speed(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    stats->speed_factor += datum(cause, 0);
}
static void be_invulnerable(UNUSED const Unit *unit, UNUSED const Ability *cause, UnitStats *stats) {
    stats->is_invulnerable = true;
}

// Its buffs are for both, for life and for mana, so a salve and a mana potion work side by side.
static void start_regenerating(World *world, Unit *user, Unit *target, const Ability *ability) {
    int32_t buff = datum(ability, REGAINED_MANA) == 0 ? 1 : datum(ability, REGAINED_LIFE) == 0 ? 2 : 0;
    if (duration_on(target, ability) > 0)
        give_buff(world, user, target, ability, buff, BUFF_MAGIC | BUFF_DISPELLABLE);
    else
        restore_both(world, user, target, ability);
}

static bool would_regenerate(const World *world, const Unit *unit, const AbilityLevel *level) {
    return level->data[ALLOWED_WHEN_FULL] != 0 || lacks_either(world, unit, level);
}

static bool is_salve(const AbilityLevel *level) { return level->data[NEEDS_NO_TARGET] == 0 && level->area <= 0; }

static void add_regeneration(const Unit *unit, const Ability *cause, UnitStats *stats) {
    float seconds = duration_on(unit, cause);
    if (seconds <= 0) return;
    stats->life_regeneration += datum(cause, REGAINED_LIFE) / seconds;
    stats->mana_regeneration += datum(cause, REGAINED_MANA) / seconds;
}

static void stop_regenerating(World *world, Unit *unit, UNUSED Ability *ability) {
    for (int32_t i = unit->buffs.count - 1; i >= 0; i--) {
        const Buff *buff = &unit->buffs.items[i];
        const Behaviour *behaviour = buff->cause.behaviour;
        if (behaviour && behaviour->add_buff_stats == add_regeneration && datum(&buff->cause, ENDS_ON_DAMAGE) != 0)
            buff_remove(world, unit, buff->type_id);
    }
}

static bool is_hero(UNUSED const World *world, const Unit *unit, UNUSED const AbilityLevel *level) {
    return unit->hero.level;
}

static void teach_attributes(World *world, UNUSED Unit *user, Unit *target, const Ability *ability) {
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        int32_t bonus = item_attribute_bonus(ability_level(ability), attribute);
        hero_set_base_attribute(world, target, attribute,
                                int_add_saturating(hero_base_attribute(target, attribute), bonus));
    }
}

static void teach_experience(World *world, UNUSED Unit *user, Unit *target, const Ability *ability) {
    hero_add_experience(world, target, float_to_int(datum(ability, 0)));
}

static void teach_levels(World *world, UNUSED Unit *user, Unit *target, const Ability *ability) {
    hero_raise_to_level(world, target, int_add_saturating(target->hero.level, float_to_int(datum(ability, 0))));
}

// The new life is gained outright, rather than the unit's share of it.
static void toughen(World *world, UNUSED Unit *user, Unit *target, const Ability *ability) {
    Gauge *life = &target->widget.life;
    float missing = life->max - gauge_read(life, world->time);
    target->base.max_life += datum(ability, 0);
    unit_refresh(world, target);
    widget_set_life(world, &target->widget, float_max(life->max - missing, gauge_read(life, world->time)));
}

static void give_gold(World *world, Unit *user, UNUSED Unit *target, const Ability *ability) {
    player_add_state(world, user->owner, STATE_GOLD, float_to_int(datum(ability, 0)));
}
static void give_lumber(World *world, Unit *user, UNUSED Unit *target, const Ability *ability) {
    player_add_state(world, user->owner, STATE_LUMBER, float_to_int(datum(ability, 0)));
}

static bool suggest_use(const World *world, const Unit *unit, const Ability *ability, Order *order) {
    const Item *item = world_item(world, ability->item);
    if (item) *order = order_at_widget(ORDER_USE_ITEM + inventory_slot_of(unit, item), &unit->widget);
    return item;
}
static bool is_low(const World *world, const Gauge *gauge) {
    return gauge_read(gauge, world->time) < 0.4F * gauge->max;
}
static bool when_hurt(const World *world, const Unit *unit, const Ability *ability, Order *order) {
    return is_low(world, &unit->widget.life) && suggest_use(world, unit, ability, order);
}
static bool when_drained(const World *world, const Unit *unit, const Ability *ability, Order *order) {
    return is_low(world, &unit->mana) && suggest_use(world, unit, ability, order);
}
// A blow would end it.
static bool when_resting(const World *world, const Unit *unit, const Ability *ability, Order *order) {
    return unit_idle_time(world, unit) > 0 &&
           (datum(ability, REGAINED_LIFE) > 0 ? when_hurt : when_drained)(world, unit, ability, order);
}

// The arguments after the code are those of an ItemEffect.
#define USED(code, ...)                                                   \
    &(const Behaviour) {                                                  \
        code, .item_effect = &(const ItemEffect) { .apply = __VA_ARGS__ } \
    }
#define LASTING(code, buff_stats, ...)                                                                    \
    &(const Behaviour) {                                                                                  \
        code, .add_buff_stats = (buff_stats), .item_effect = &(const ItemEffect) { .apply = __VA_ARGS__ } \
    }
// `advice` says when a computer player uses it.
#define ADVISED(code, advice, buff_stats, ...)                                                          \
    &(const Behaviour) {                                                                                \
        code, .suggest = (advice), .add_buff_stats = (buff_stats), .item_effect = &(const ItemEffect) { \
            .apply = __VA_ARGS__                                                                        \
        }                                                                                               \
    }

const Behaviour *const item_effect_behaviours[] = {
    ADVISED("AIhe", when_hurt, NULL, restore_life, lacks_life),
    ADVISED("AIma", when_drained, NULL, restore_mana, lacks_mana),
    ADVISED("AIre", when_hurt, NULL, restore_both, lacks_either),
    ADVISED("AIha", when_hurt, NULL, restore_life, lacks_life, .spreads = true),
    ADVISED("AImr", when_drained, NULL, restore_mana, lacks_mana, .spreads = true),
    ADVISED("AIra", when_hurt, NULL, restore_both, lacks_either, .spreads = true),
    USED("AIam", teach_attributes, is_hero),
    USED("AIim", teach_attributes, is_hero),
    USED("AIsm", teach_attributes, is_hero),
    USED("AIxm", teach_attributes, is_hero),
    USED("AIem", teach_experience, is_hero),
    USED("AIlm", teach_levels, is_hero),
    USED("AImi", toughen),
    USED("AIgo", give_gold),
    USED("AIlu", give_lumber),
    ADVISED("AIrg", when_resting, add_regeneration, start_regenerating, would_regenerate, is_salve, .spreads = true),
    LASTING("AIda", add_armor, protect, .spreads = true),
    LASTING("AIsp", add_speed, enchant),
    LASTING("AIsa", add_speed, enchant, .spreads = true),
    LASTING("AIvu", be_invulnerable, shield),
    NULL};

const Behaviour item_hooks = {.flags = ABILITY_INNATE, .hear[MOMENT_DAMAGED] = stop_regenerating};
