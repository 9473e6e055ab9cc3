// A forged save of the library's, and all that a program can read from the game and order in it.
#include "api/parts.h"
#include "fuzz/saves_forgery.h"
#include "fuzz/target.h"

enum { PLAYERS = 2, STEPS_BEFORE = 50, STEPS_AFTER = 12, OPERATIONS = 20000, MOST_ROWS = 16, MAX_SIZE = 4096 };

typedef struct SaveParts {
    Game game;
    Knowledge knowledge;
} SaveParts;

SCHEMA(parts_schema, SaveParts, STRUCT_FIELD(SaveParts, game, game_schema),
       STRUCT_FIELD(SaveParts, knowledge, knowledge_schema));
// Beside the game, the knowledge is too small to be picked often.
SCHEMA(knowledge_part_schema, SaveParts, STRUCT_FIELD(SaveParts, knowledge, knowledge_schema));

static WarkeepGame *original;
static Bytes snapshot;

// As they are stored, with nothing linked or checked.
static SaveParts *load_parts(void) {
    SaveParts *parts = memory_new(1, sizeof *parts);
    Error error;
    schema_init(&parts_schema, parts, NULL);
    require(schema_load(&game_schema, &parts->game, span_of_bytes(&snapshot), &error));
    schema_copy(&knowledge_schema, &parts->knowledge, &original->knowledge);
    return parts;
}

static void free_parts(SaveParts *parts) {
    schema_free(&parts_schema, parts);
    free(parts);
}

static void *forge_save(Span lines, size_t *size) {
    SaveParts *parts = load_parts();
    forgery_apply(&parts_schema, parts, lines);
    parts->game.script.operation_limit = OPERATIONS;
    parts->game.world.content = original->game->world.content;
    // The label lists the AI scripts by path. Loading refuses a brain without one, so the writer never meets it.
    pool_each (brain, &parts->game.script.brains)
        if (!brain->path) text_set(&brain->path, "");
    WarkeepGame forged = {original->content, original->options, &parts->game, .knowledge = parts->knowledge};
    void *save = warkeep_game_save(&forged, size, NULL);
    free_parts(parts);
    return save;
}

static void read_everything(const WarkeepGame *game, int32_t player) {
    static char rows[MOST_ROWS][sizeof(WarkeepUnit)];
    for (int32_t table = WARKEEP_TABLE_STATUS; table <= WARKEEP_TABLE_TILES; table++)
        require(warkeep_game_read(game, player, table, rows, sizeof *rows, MOST_ROWS, NULL) >= 0);
    for (int32_t kind = WARKEEP_TEXT_MESSAGES; kind <= WARKEEP_TEXT_UNSUPPORTED; kind++)
        require(warkeep_game_texts(game, player, kind, *rows, sizeof rows, NULL) >= 0);
}

// A forgery may have emptied a slot, which the library then refuses to read for.
static void read_as_each_player(const WarkeepGame *game) {
    for (int32_t slot = WARKEEP_REFEREE; slot < PLAYERS; slot++)
        if (find_player(game, slot, &(Player *){0}, NULL)) read_everything(game, slot);
}

static void send_units_to_each_other(WarkeepGame *game) {
    WarkeepUnit units[MOST_ROWS];
    int32_t count = warkeep_game_read(game, 0, WARKEEP_TABLE_UNITS, units, sizeof *units, MOST_ROWS, NULL);
    for (int32_t i = 0; i < int_min(count, MOST_ROWS); i++) {
        WarkeepOrder order = {sizeof order, .id = ORDER_SMART, .aim = WARKEEP_AT_TARGET, .target = units[i].id};
        require(warkeep_game_order(game, 0, &units[0].id, 1, &order, NULL) >= 0);
    }
}

static bool play(Span lines) {
    size_t size;
    void *save = forge_save(lines, &size);
    WarkeepError error = {0};
    WarkeepGame *game = warkeep_game_load(original->content, save, size, &error);
    warkeep_free(save);
    require(game || *error.message);
    if (!game) return false;
    read_as_each_player(game);
    // A forged trigger may set itself off. The whole allowance would take minutes under the sanitizers.
    game->game->script.ration.debt = WORK_ALLOWANCE;
    send_units_to_each_other(game);
    require(warkeep_game_step(game, STEPS_AFTER, NULL) >= 0);
    read_as_each_player(game);
    warkeep_game_free(game);
    return true;
}

static void run_library(Span input) { fuzz_count_share(play(input) ? "read" : "refused"); }

static void mutate_library(Bytes *input, uint64_t choice) {
    SaveParts *parts = load_parts();
    forgery_mutate(random_below(&choice, 2) ? &parts_schema : &knowledge_part_schema, parts, input, &choice);
    free_parts(parts);
}

static void seed_library(Seeds *seeds) {
    WarkeepContentOptions options = {sizeof options, .map = WARKEEP_SOURCE_DIR "/tests/fuzz/outpost",
                                     .bundled_folder = WARKEEP_SOURCE_DIR "/data"};
    WarkeepContent *content = warkeep_content_load(&options, NULL);
    original = warkeep_game_start(content, NULL, NULL);
    warkeep_content_free(content);
    require(warkeep_game_step(original, STEPS_BEFORE, NULL) == STEPS_BEFORE && !original->report.errors.count);
    const Knowledge *known = &original->knowledge;
    require(known->memories[0].buildings.count && known->fellings.count && known->told && known->messages.count);
    game_save(original->game, &snapshot);
    require(play(span_of("")));
    seeds_add_span(seeds, span_of("\n"));
}

const FuzzTarget fuzz_targets[] = {
    {"library", run_library, seed_library, MAX_SIZE, .rounds = 200, .mutate = mutate_library, .mutates_alone = true},
    {0}};
