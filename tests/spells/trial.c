#include "trial.h"

#include "sim/abilities/casting/parts.h"

enum { SPACING = 150, PLENTY = 5000 };

static void line_up(Game *game, const SceneTypes *types, int32_t slot) {
    World *world = &game->world;
    float y = slot ? 2 * SPACING : -2 * SPACING;
    for (int32_t i = 0; types->units[i]; i++) {
        Unit *unit = spawn(game, slot, types->units[i], (float)(i - 3) * SPACING, y);
        gauge_write(&unit->widget.life, world->time, unit->widget.life.max * 0.7F);
        gauge_write(&unit->mana, world->time, unit->mana.max / 2);
    }
    spawn(game, slot, types->soldier, -SPACING, y / 2)->classes |= CLASS_SUMMONED;
    unit_create_corpse(world, (UnitSpawn){content_unit(world->content, RAWCODE(types->soldier)),
                                          world_player(world, slot), .position = {SPACING, y / 4}});
}

void trial_set_scene(Game *game, const SceneTypes *types) {
    World *world = &game->world;
    const Content *content = world->content;
    player_set_state(world, world_player(world, 0), STATE_GOLD, PLENTY);
    player_set_state(world, world_player(world, 0), STATE_LUMBER, PLENTY);
    line_up(game, types, 0);
    line_up(game, types, 1);
    destructable_create(world, content_destructable(content, RAWCODE(types->tree)), (Vec2){-SPACING, 0}, 0, false);
    item_create(world, content_item(content, RAWCODE(types->item)), (Vec2){2 * SPACING, 0});
}

Unit *trial_make_caster(Game *game, const UnitType *type, const AbilityType *ability, int32_t level) {
    World *world = &game->world;
    Unit *unit = unit_create(world, (UnitSpawn){.type = type, .owner = world_player(world, 0)});
    unit->base.max_mana = PLENTY;
    unit_add_ability(world, unit, ability);
    unit_set_ability_level(world, unit, ability->row.id, level);
    gauge_write(&unit->mana, world->time, unit->mana.max / 2);
    gauge_write(&unit->widget.life, world->time, unit->widget.life.max * 0.9F);
    return unit;
}

// What only items have takes effect as a power-up does.
static bool attempt(World *world, Unit *caster, Ability ability, Order order) {
    if (ability.order) {
        order.id = spell_is_on(world, caster, &ability) ? spell_second_order(&ability) : spell_order(&ability);
        return order_give(world, caster, order, false) == ACCEPTED;
    }
    Cast cast = cast_of(caster, &ability);
    uint32_t aims = spell_flags(&ability) & SPELL_AIMED;
    if (order.aim == AIM_NONE ? aims : !(aims & (order.aim == AIM_POINT ? SPELL_AT_POINT : SPELL_AT_WIDGET)))
        return false;
    if (aims) cast_aim(&cast, world_widget(world, order.target), order.point);
    if (cast_check_aim(world, &cast) != ACCEPTED) return false;
    cast_for_free(world, &cast);
    return true;
}

bool trial_cast(Game *game, Unit *caster, Rawcode type) {
    World *world = &game->world;
    const Ability *held = unit_ability(caster, type);
    if (!held || !held->spell || !unit_is_alive(caster)) return false;
    Ability ability = *held;
    Array(Order) aims = {0};
    array_push(&aims, (Order){0});
    for (int32_t slot = 1; slot >= 0; slot--)
        array_each (id, &world_player(world, slot)->units)
            array_push(&aims, order_at_widget(0, world_widget(world, *id)));
    pool_each (tree, &world->destructables) array_push(&aims, order_at_widget(0, &tree->widget));
    pool_each (item, &world->items) array_push(&aims, order_at_widget(0, &item->widget));
    array_push(&aims, order_at_point(0, (Vec2){0, 2 * SPACING}));
    array_push(&aims, order_at_point(0, (Vec2){4 * SPACING, 0}));
    array_push(&aims, order_at_point(0, (Vec2){0, 10 * SPACING}));
    bool was_cast = false;
    for (int32_t i = 0; i < aims.count && !was_cast; i++) was_cast = attempt(world, caster, ability, aims.items[i]);
    array_free(&aims);
    return was_cast;
}

void trial_play(TestGame *test, float seconds, const char *what) {
    game_step(test->game);
    Game *copy = test_game_copy(test);
    step_seconds(test->game, seconds);
    step_seconds(copy, seconds);
    if (game_state_hash(test->game) != game_state_hash(copy)) {
        char *field = schema_diff(&game_schema, test->game, copy);
        cr_expect_fail("%s: after a load they differ in %s", what, field);
        free(field);
    }
    game_free(copy);
}
