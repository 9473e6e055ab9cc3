#include "game/commands.h"

#include "natives/input.h"

static void deselect_all(World *world, Player *player) {
    for (int32_t left = player->selection.count; left > 0 && player->selection.count; left--)
        player_select(world, player, world_unit(world, player->selection.items[0]), false);
}

static Refusal give_order(World *world, const Player *player, const Command *command) {
    const Widget *target = command->order.aim == AIM_WIDGET ? world_widget(world, command->order.target) : NULL;
    const Unit *aimed_at = widget_as(target, KIND_UNIT);
    // Buildings are remembered under the fog.
    if (aimed_at && aimed_at->stats.speed > 0 && !vision_sees(world, player, target)) return REFUSAL_TARGET_UNSEEN;
    Order order = command->order;
    order.patron = 0;
    IdArray own = {0};
    array_each (id, &command->units) {
        Unit *unit = world_unit(world, *id);
        if (!unit || unit->is_paused || unit->stats.is_locust) continue;
        if (player_has_alliance(unit->owner, player, ALLIANCE_SHARED_CONTROL))
            array_push(&own, *id);
        else if (shop_is_open_to(unit, player) && command->units.count == 1)
            return shop_order(world, unit, player, command->order);
    }
    Refusal refusal = own.count ? order_group(world, &own, order, command->number) : REFUSAL_NOT_YOURS;
    array_free(&own);
    return refusal;
}

static void carry_out(Game *game, Player *player, const Command *command) {
    World *world = &game->world;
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
    case COMMAND_ORDER: player->last_refusal = give_order(world, player, command); break;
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
        if (player) carry_out(game, player, command);
        schema_free(&command_schema, command);
    }
    array_free(&due);
}
