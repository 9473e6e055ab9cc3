#include "game/game.h"

#include "game/commands.h"
#include "natives/input.h"
#include "natives/script/events.h"
#include "stage/stage_check.h"

SCHEMA(game_schema, Game, STRUCT_FIELD(Game, world, world_schema), STRUCT_FIELD(Game, stage, stage_schema),
       STRUCT_FIELD(Game, script, script_schema), ARRAY_FIELD(Game, commands, command_schema), FIELD(Game, contenders),
       SCRATCH_FIELD(Game, watcher), FIELD(Game, is_shared), SCRATCH_FIELD(Game, outbox));

static Game *game_new(const Scenario *scenario, Report *report) {
    Game *game = memory_new(1, sizeof(Game));
    schema_init(&game_schema, game, game->script.pools);
    game->world.content = scenario->content;
    game->stage.world = game->script.world = &game->world;
    game->script.stage = &game->stage;
    game->script.commands = &game->commands;
    game->script.report = report;
    game->script.program = scenario->program;
    game->script.brain_programs = scenario->brain_programs;
    return game;
}

static void empty_outbox(Game *game) {
    array_each (command, &game->outbox) schema_free(&command_schema, command);
    array_free(&game->outbox);
}

static void set_shared(Game *game, bool is_shared) {
    game->is_shared = is_shared;
    game->script.commands = is_shared ? &game->outbox : &game->commands;
}

void game_go_alone(Game *game) {
    if (!game->is_shared) return;
    set_shared(game, false);
    memset(game->script.syncs_heard, 0, sizeof game->script.syncs_heard);
    game_submit(game, (Command){COMMAND_SYNC_READY, game->stage.local_slot, .number = game->script.syncs_started});
}

void game_free(Game *game) {
    if (!game) return;
    empty_outbox(game);
    script_free(&game->script);
    world_free(&game->world);
    schema_free(&game_schema, game);
    free(game);
}

static void run_function(Game *game, const char *name) {
    Code function = jass_find_function(game->script.program, name);
    if (function) thread_start(&game->script, &function, 1);
}

static PlayerSet find_contenders(const World *world) {
    PlayerSet users = 0, computers = 0;
    pool_each (player, &world->players) {
        if (player->slot_state != SLOT_PLAYING || player_is_neutral(world, player)) continue;
        if (player->controller == CONTROL_USER) users |= player_bit(player);
        if (player->controller == CONTROL_COMPUTER) computers |= player_bit(player);
    }
    return users ? users : computers;
}

static bool configure(Game *game, const GameOptions *options, Heritage *heritage, Error *error) {
    World *world = &game->world;
    const Map *map = &world->content->map;
    world_start(world, options->seed);
    world->settings.difficulty = (int32_t)options->difficulty;
    world->settings.default_difficulty = (int32_t)heritage->default_difficulty;
    game->script.storage = heritage->storage;
    game->stage.campaign.unlocks = heritage->progress.unlocks;
    *heritage = (Heritage){0};
    world->settings.game_type = map->is_melee ? GAME_TYPE_MELEE : GAME_TYPE_USE_MAP_SETTINGS;
    stage_start(&game->stage);
    game->script.operation_limit = options->operation_limit;
    if (!script_start(&game->script, false, error)) return false;

    jass_init_globals(game->script.vm);
    if (map->is_empty) lobby_configure_empty_map(world);
    run_function(game, "config");
    return true;
}

Game *game_configure(const Scenario *scenario, Report *report, Error *error) {
    Game *game = game_new(scenario, report);
    if (configure(game, &(GameOptions){.operation_limit = JASS_DEFAULT_OPERATION_LIMIT}, &(Heritage){0}, error))
        return game;
    game_free(game);
    return NULL;
}

static void look_at_start(Game *game) {
    const Player *local = world_player(&game->world, game->stage.local_slot);
    if (!local || local->start_location < 0 || local->start_location >= PLAYER_SLOTS) return;
    game->stage.camera.quick_position = game->world.settings.starts[local->start_location].position;
    camera_pan(&game->stage.camera, &game->world, game->stage.camera.quick_position, 0, 0);
}

static bool set_up(Game *game, const GameOptions *options, Heritage *heritage, Error *error) {
    World *world = &game->world;
    set_shared(game, options->is_shared);
    if (!configure(game, options, heritage, error)) return false;
    if (!lobby_fill(world, options->slots, error)) return false;
    game->stage.local_slot = !options->is_shared              ? lobby_local_slot(world)
                             : options->local_slot == NO_SLOT ? lobby_unused_slot(world)
                                                              : options->local_slot;
    game->contenders = find_contenders(world);
    look_at_start(game);

    if (world->content->map.is_empty) run_function(game, "InitBlizzard");
    run_function(game, "main");
    world_end_step(world);
    return true;
}

Game *game_start(const Scenario *scenario, const GameOptions *options, Report *report, Error *error) {
    return game_start_with(scenario, options, &(Heritage){.default_difficulty = options->difficulty}, report, error);
}

Game *game_start_with(const Scenario *scenario, const GameOptions *options, Heritage *heritage, Report *report,
                      Error *error) {
    Game *game = game_new(scenario, report);
    if (set_up(game, options, heritage, error)) return game;
    game_free(game);
    return NULL;
}

static void hear_watched(void *user, Event *event) {
    Game *game = user;
    game->watcher.hear(game->watcher.user, event);
    script_hear(&game->script, event);
}

void game_watch(Game *game, Listener watcher) {
    game->watcher = watcher;
    game->world.listener = watcher.hear ? (Listener){hear_watched, game} : (Listener){script_hear, &game->script};
}

void game_submit(Game *game, Command command) { command_queue(&game->commands, command); }

// As in retail, a game of one user waits for their answer. A dialog without buttons could never get one.
static bool awaits_answer(Game *game) {
    PlayerSet users = game->contenders;
    if (game->stage.dialogs.showings == 0 || users == 0 || users & (users - 1)) return false;
    const Player *user = world_player(&game->world, __builtin_ctz(users));
    const Dialog *dialog = user->controller == CONTROL_USER ? dialog_in_front(&game->stage.dialogs, user) : NULL;
    return dialog && dialog->buttons.count;
}

void game_announce_save(Game *game, const char *name) {
    world_take_effort(&game->world); // as for a command
    storage_announce_save(&game->script, name);
    world_end_step(&game->world);
}

void game_step(Game *game) {
    ration_begin_step(&game->script);
    if (game->outbox.count) empty_outbox(game);
    commands_carry_out(game);
    game->world.is_held = awaits_answer(game);
    world_advance(&game->world);
    script_step(&game->script);
    stage_step(&game->stage);
    world_end_step(&game->world);
    script_collect(&game->script);
    sync_resume(&game->script);
    threads_resume(&game->script, WAIT_STEPS, game->world.steps);
}

float game_step_rate(const Game *game) {
    static const float speeds[] = {[SPEED_SLOW] = 0.6F, [SPEED_NORMAL] = 0.8F, [SPEED_FAST] = 1};
    return STEPS_PER_SECOND * speeds[int_clamp(game->world.settings.speed, SPEED_SLOW, SPEED_FAST)];
}

bool game_is_over(const Game *game) { return game->stage.has_ended || game_is_decided(game); }

bool game_is_decided(const Game *game) {
    pool_each (player, &game->world.players)
        if (game->contenders & player_bit(player) && player->outcome == OUTCOME_NONE) return false;
    return game->contenders;
}

void game_save(const Game *game, Bytes *snapshot) { schema_save(&game_schema, game, snapshot); }

static bool has_todays_fields(Span snapshot) {
    Bytes today = {0};
    schema_describe(&game_schema, &today);
    bool is_same = snapshot.size >= (size_t)today.count && memcmp(snapshot.data, today.items, (size_t)today.count) == 0;
    array_free(&today);
    return is_same;
}

// The world's and the script's own checks need links, and are part of restoring them.
static bool check(const Game *game, Error *error) {
    return schema_check(&game_schema, game, game->script.pools, error) && stage_check(&game->stage, error) &&
           (game->contenders >> game->world.players.any.slot_count == 0 ||
            error_set(error, ERROR_INPUT, "corrupt: it waits for the outcome of a player that it lacks"));
}

Game *game_load(const Scenario *scenario, Span snapshot, Report *report, Error *error) {
    Game *game = game_new(scenario, report);
    if (schema_load(&game_schema, game, snapshot, error) && check(game, error) && world_restore(&game->world, error) &&
        script_start(&game->script, true, error)) {
        set_shared(game, game->is_shared);
        if (!has_todays_fields(snapshot)) game_adopt_rules(game);
        return game;
    }
    game_free(game);
    return NULL;
}

Game *game_clone(const Game *game, Report *report, Error *error) {
    if (script_is_running(&game->script)) {
        error_set(error, ERROR_INPUT, "a game cannot be cloned while its script runs");
        return NULL;
    }
    Game *clone = memory_resize(NULL, 1, sizeof(Game));
    schema_copy(&game_schema, clone, game);
    script_start_copy(&clone->script, report);
    return clone;
}

void game_adopt_rules(Game *game) {
    pool_each (unit, &game->world.units)
        if (unit_is_alive(unit)) unit_refresh(&game->world, unit);
}

uint64_t game_hash(const Game *game) { return schema_hash(&world_schema, &game->world, HASH_SHARED); }
uint64_t game_state_hash(const Game *game) { return schema_hash(&game_schema, game, HASH_EVERYTHING); }
