#include "game/commands.h"

#include "natives/input.h"

static void deselect_all(World *world, Player *player) {
    for (int32_t left = player->selection.count; left > 0 && player->selection.count; left--)
        player_select(world, player, world_unit(world, player->selection.items[0]), false);
}

// Lists those of the command's units that the player controls, or else finds the shop that they are a patron of.
static Refusal find_takers(const World *world, const Player *player, const Command *command, IdArray *own,
                           Unit **shop) {
    const Widget *target = command->order.aim == AIM_WIDGET ? world_widget(world, command->order.target) : NULL;
    const Unit *aimed_at = widget_as(target, KIND_UNIT);
    // Buildings are remembered under the fog.
    if (aimed_at && aimed_at->stats.speed > 0 && !vision_sees(world, player, target)) return REFUSAL_TARGET_UNSEEN;
    array_each (id, &command->units) {
        Unit *unit = world_unit(world, *id);
        if (!unit || unit->is_paused || unit->stats.is_locust) continue;
        if (player_has_alliance(unit->owner, player, ALLIANCE_SHARED_CONTROL))
            array_push(own, *id);
        else if (shop_is_open_to(unit, player) && command->units.count == 1)
            *shop = unit;
    }
    return own->count || *shop ? ACCEPTED : REFUSAL_NOT_YOURS;
}

Refusal command_give_order(World *world, const Player *player, const Command *command) {
    world_take_effort(world);
    IdArray own = {0};
    Unit *shop = NULL;
    Order order = command->order;
    order.patron = 0;
    Refusal refusal = find_takers(world, player, command, &own, &shop);
    if (refusal == ACCEPTED)
        refusal = shop ? shop_order(world, shop, player, order) : order_group(world, &own, order, command->number);
    array_free(&own);
    return refusal;
}

static Refusal check_group(const World *world, const IdArray *units, Order order) {
    const Unit *caster = casting_pick_caster(world, units, order);
    if (caster) return order_check(world, caster, order);
    Refusal refusal = REFUSAL_UNKNOWN_ORDER;
    array_each (id, units)
        if (refusal != ACCEPTED) refusal = order_check(world, world_unit(world, *id), order);
    return refusal;
}

static Refusal check_as_patron(const World *world, const Unit *shop, Order order) {
    // Pawning is an order to the seller.
    Refusal refusal =
        order.id == ORDER_DROP_ITEM ? REFUSAL_UNKNOWN_ORDER : plan_shop_order(world, shop, &(Plan){.order = order});
    if (refusal == REFUSAL_UNKNOWN_ORDER) refusal = plan_spell_order(world, shop, &(Plan){.order = order});
    return refusal == ACCEPTED ? order_check(world, shop, order) : refusal;
}

Refusal command_check_order(const World *world, const Player *player, const Command *command) {
    IdArray own = {0};
    Unit *shop = NULL;
    Order order = command->order;
    Refusal refusal = find_takers(world, player, command, &own, &shop);
    order.patron = shop ? player->slot + 1 : 0;
    if (refusal == ACCEPTED) refusal = shop ? check_as_patron(world, shop, order) : check_group(world, &own, order);
    array_free(&own);
    return refusal;
}

void command_carry_out(Game *game, Player *player, const Command *command) {
    World *world = &game->world;
    // No snapshot holds what is left over from the last step, so scripts that run between steps must not pay for it.
    world_take_effort(world);
    Unit *unit = world_unit(world, command->target);
    switch (command->kind) {
    case COMMAND_SKIP_CINEMATIC: input_skip_cinematic(&game->script, player); break;
    case COMMAND_ARROW_KEY: input_arrow_key(&game->script, player, command->number); break;
    case COMMAND_CHAT: input_chat(&game->script, player, text_or_empty(command->text)); break;
    case COMMAND_CLICK_DIALOG: input_click_dialog(&game->script, player, command->number); break;
    case COMMAND_SELECT:
    case COMMAND_DESELECT:
        if (unit)
            player_select(world, player, unit, command->kind == COMMAND_SELECT);
        else if (command->kind == COMMAND_DESELECT && !command->target)
            deselect_all(world, player);
        break;
    case COMMAND_ORDER: player->last_refusal = command_give_order(world, player, command); break;
    case COMMAND_MOUSE:
        input_mouse(&game->script, player, command->number, command->order.id, command->order.point);
        break;
    case COMMAND_KEY: input_key(&game->script, player, command->number); break;
    case COMMAND_TRACKABLE: input_trackable(&game->script, command->target, command->number); break;
    case COMMAND_OPEN_MENU: input_open_menu(&game->script, player, command->number); break;
    case COMMAND_LEAVE: input_leave(&game->script, player); break;
    case COMMAND_SYNC_STORED: sync_receive_stored(&game->script, command); break;
    case COMMAND_SYNC_DATA: sync_receive_data(&game->script, player, command); break;
    case COMMAND_SYNC_READY: sync_receive_ready(&game->script, player, command->number); break;
    case COMMAND_PAUSE: world->is_paused = command->number; break;
    case COMMAND_SET_SPEED:
        if (!(world->settings.map_flags & MAP_FLAG_LOCK_SPEED))
            world->settings.speed = int_clamp(command->number, SPEED_SLOW, SPEED_FAST);
        break;
    }
}

void commands_carry_out(Game *game) {
    // What scripts queue meanwhile is for the next step.
    CommandQueue due = game->commands;
    game->commands = (CommandQueue){0};
    array_each (command, &due) {
        Player *player = world_player(&game->world, command->player_slot);
        if (player) command_carry_out(game, player, command);
        schema_free(&command_schema, command);
    }
    array_free(&due);
}
