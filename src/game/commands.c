#include "game/commands.h"

#include "natives/input.h"

static void deselect_all(World *world, Player *player) {
    for (int32_t left = player->selection.count; left > 0 && player->selection.count; left--)
        player_select(world, player, world_unit(world, player->selection.items[0]), false);
}

static void carry_out(Game *game, Player *player, const Command *command) {
    World *world = &game->world;
    Unit *unit = world_unit(world, command->target);
    switch (command->kind) {
    case COMMAND_SKIP_CINEMATIC: input_skip_cinematic(&game->script, player); break;
    case COMMAND_CHAT: input_chat(&game->script, player, text_or_empty(command->text)); break;
    case COMMAND_CLICK_DIALOG: input_click_dialog(&game->script, player, command->number); break;
    case COMMAND_SELECT:
    case COMMAND_DESELECT:
        if (unit)
            player_select(world, player, unit, command->kind == COMMAND_SELECT);
        else if (command->kind == COMMAND_DESELECT && !command->target)
            deselect_all(world, player);
        break;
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
