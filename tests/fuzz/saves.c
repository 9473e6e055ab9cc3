// Files that Warkeep wrote, forged so that their checksums hold.
#include "base/reader.h"
#include "fuzz/saves_forgery.h"
#include "fuzz/saves_moments.h"
#include "fuzz/target.h"
#include "game/progress.h"
#include "game/replay.h"
#include "game/session.h"

#include <xxhash.h>

enum { STEPS = 120, NEW_MOMENT_ODDS = 8, MAX_SIZE = 4096, WATCHED_STEPS = 60 };

// As it is stored, with nothing linked or checked.
static Game *load_bare(Span snapshot) {
    Game *game = memory_new(1, sizeof *game);
    Error error;
    schema_init(&game_schema, game, NULL);
    require(schema_load(&game_schema, game, snapshot, &error));
    return game;
}

static void free_bare(Game *game) {
    schema_free(&game_schema, game);
    free(game);
}

static Bytes forge_snapshot(Span snapshot, Span lines) {
    Game *game = load_bare(snapshot);
    Bytes forged = {0};
    forgery_apply(&game_schema, game, lines);
    // Forged variables may make a loop endless, which is the limit's business.
    game->script.operation_limit = FUZZ_OPERATIONS;
    game_save(game, &forged);
    free_bare(game);
    return forged;
}

// The first line names a moment, and the rest forge it.
static void run_save(Span input) {
    Span name = {0};
    const GameMoment *moment = span_split(&input, '\n', &name) ? moment_find(name) : NULL;
    if (!moment) return;
    Bytes forged = forge_snapshot(span_of_bytes(&moment->snapshot), input);
    Report report = {0};
    Error error = {0};
    Game *game = game_load(moment->scenario, span_of_bytes(&forged), &report, &error);
    fuzz_count_share(require_cause(game, &error) ? "stepped" : "refused");
    for (int32_t i = 0; game && i < STEPS; i++) {
        threads_resume(&game->script, WAIT_RELOAD, 0);
        // A forged trigger may set itself off. The whole allowance would take minutes under the sanitizers.
        game->script.ration.debt = WORK_ALLOWANCE;
        game_step(game);
        game_is_over(game);
        if (game->script.ration.is_spent) break;
    }
    game_free(game);
    report_free(&report);
    array_free(&forged);
}

static void mutate_save(Bytes *input, uint64_t choice) {
    Span rest = span_of_bytes(input), name = {0};
    span_split(&rest, '\n', &name);
    const GameMoment *moment = random_below(&choice, NEW_MOMENT_ODDS) ? moment_find(name) : NULL;
    if (!moment) {
        char *picked = moment_pick(&choice);
        moment = moment_find(span_of(picked));
        input->count = 0;
        bytes_append(input, picked, strlen(picked));
        free(picked);
    }
    Game *game = load_bare(span_of_bytes(&moment->snapshot));
    forgery_mutate(&game_schema, game, input, &choice);
    free_bare(game);
}

static void seed_save(Seeds *seeds) {
    Random random = 1;
    for (int32_t i = 0; i < 8; i++) {
        char *name = moment_pick(&random);
        seeds_add_span(seeds, span_of(name));
        free(name);
    }
}

// A replay's label and entries, and what little of its keyframes the rest depends on.
typedef struct ReplayParts {
    SaveLabel label;
    Stretch first, second;
    int64_t keyframe_steps;
    KeptFiles kept;
} ReplayParts;

extern const Schema save_label_schema;
SCHEMA(parts_schema, ReplayParts, STRUCT_FIELD(ReplayParts, label, save_label_schema),
       STRUCT_FIELD(ReplayParts, first, stretch_schema), STRUCT_FIELD(ReplayParts, second, stretch_schema),
       FIELD(ReplayParts, keyframe_steps), STRUCT_FIELD(ReplayParts, kept, kept_files_schema));

static Session *watcher;
static ReplayParts recorded;
static Bytes first_snapshot;
static Game *keyframe;
static const char *replay_path;

static void add_stretch(Bytes *file, const Stretch *stretch) {
    Bytes plain = {0};
    schema_save_value(&stretch_schema, stretch, &plain);
    chunks_add(file, "PLAY", span_of_bytes(&plain));
    array_free(&plain);
}

static void write_replay(const ReplayParts *parts) {
    Bytes file = {0}, description = {0};
    chunks_begin(&file, REPLAY_KIND);
    chunk_add_object(&file, "INFO", &save_label_schema, &parts->label);
    chunk_add_object(&file, "KEPT", &kept_files_schema, &parts->kept);
    chunks_add(&file, "GAME", span_of_bytes(&first_snapshot));
    schema_describe(&stretch_schema, &description);
    chunks_add(&file, "TYPE", span_of_bytes(&description));
    add_stretch(&file, &parts->first);
    keyframe->world.steps = parts->keyframe_steps;
    chunk_add_object(&file, "GAME", &game_schema, keyframe);
    add_stretch(&file, &parts->second);
    chunks_end(&file, parts->second.last_step);
    fuzz_write_file(replay_path, span_of_bytes(&file));
    array_free(&file);
    array_free(&description);
}

static bool watch(Span lines) {
    ReplayParts parts = {0};
    schema_copy(&parts_schema, &parts, &recorded);
    forgery_apply(&parts_schema, &parts, lines);
    write_replay(&parts);
    schema_free(&parts_schema, &parts);

    SessionChange change;
    Error error = {0};
    bool is_open = require_cause(session_load(watcher, replay_path, &change, &error), &error);
    for (int32_t i = 0; is_open && i < WATCHED_STEPS; i++) session_step(watcher);
    if (is_open) require_cause(session_seek(watcher, session_last_step(watcher), &change, &error), &error);
    if (is_open) require_cause(session_restart(watcher, &change, &error), &error);
    session_clear_notices(watcher);
    return is_open;
}

static void run_replay(Span input) { fuzz_count_share(watch(input) ? "watched" : "refused"); }
static void mutate_replay(Bytes *input, uint64_t choice) { forgery_mutate(&parts_schema, &recorded, input, &choice); }

// Gives one command of each kind, and an order of each kind of aim, to the vigil's captain.
static void add_commands(Stretch *stretch, const World *world, int64_t step) {
    static const int32_t orders[] = {ORDER_STOP, ORDER_ATTACK, ORDER_SMART};
    Id captain = pool_at(&world->units, 0)->widget.id, wolf = pool_at(&world->units, 1)->widget.id;
    for (int32_t i = 0; i <= COMMAND_SYNC_READY + AIM_WIDGET; i++) {
        Aim aim = (Aim)int_max(i - COMMAND_SYNC_READY, 0);
        Command command = {aim ? COMMAND_ORDER : (CommandKind)i, .target = captain, .text = "1:m1:k5",
                           .units = {&captain, .count = 1}, .order = {orders[aim], aim, {100, 100}, .target = wolf}};
        array_push(&stretch->entries, (ReplayEntry){ENTRY_COMMAND, .step = step + i});
        schema_copy(&command_schema, &array_last(&stretch->entries)->command, &command);
    }
}

static void seed_replay(Seeds *seeds) {
    Error error;
    SessionOptions options = {.content.bundled_folder = WARKEEP_SOURCE_DIR "/data",
                              .game.operation_limit = FUZZ_OPERATIONS};
    replay_path = fuzz_scratch_path("forged.wkr");
    watcher = session_open(WARKEEP_SOURCE_DIR "/tests/fixtures/vigil", &options, &error);
    require(watcher && session_save(watcher, replay_path, &error));
    GameFile file;
    require(game_file_read(&file, replay_path, &error));
    schema_copy(&save_label_schema, &recorded.label, &file.label);
    game_file_free(&file);
    game_save(watcher->game, &first_snapshot);
    keyframe = load_bare(span_of_bytes(&first_snapshot));

    recorded.first.last_step = recorded.keyframe_steps = STEPS_PER_SECOND;
    recorded.second.last_step = 2 * recorded.first.last_step;
    add_commands(&recorded.first, &watcher->game->world, 0);
    array_push(&recorded.first.entries, (ReplayEntry){ENTRY_KEYFRAME, .step = STEPS_PER_SECOND});
    add_commands(&recorded.second, &watcher->game->world, STEPS_PER_SECOND);
    require(watch(span_of("")));
    seeds_add_span(seeds, span_of("\n"));
}

static void put_hash(uint8_t *at, size_t size, const uint8_t *hashed, size_t hashed_size) {
    XXH64_hash_t hash = XXH3_64bits(hashed, hashed_size);
    memcpy(at, &hash, size);
}

static void mend_checksums(Bytes *file) {
    enum { STORED_SIZE_AT = 8, HASH_AT = 16, HEADER_HASH_AT = 24, HASH_SIZE = 8 };
    if (file->count < CHUNKS_HEADER_SIZE) return;
    put_hash(file->items + CHUNKS_HEADER_SIZE - HASH_SIZE, HASH_SIZE, file->items, CHUNKS_HEADER_SIZE - HASH_SIZE);
    for (int64_t at = CHUNKS_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= file->count;) {
        uint8_t *header = file->items + at;
        uint32_t size;
        memcpy(&size, header + STORED_SIZE_AT, sizeof size);
        at += CHUNK_HEADER_SIZE + (int64_t)size;
        if (at <= file->count) put_hash(header + HASH_AT, HASH_SIZE, header + CHUNK_HEADER_SIZE, size);
        put_hash(header + HEADER_HASH_AT, CHUNK_HEADER_SIZE - HEADER_HASH_AT, header, HEADER_HASH_AT);
    }
}

// The bytes of the container and of described objects. Its snapshot has few fields, since a game would be too large.
static void run_container(Span input) {
    Bytes bytes = {0};
    bytes_append(&bytes, input.data, input.size);
    mend_checksums(&bytes);
    GameFile file;
    Error error = {0};
    if (require_cause(game_file_parse(&file, "input", bytes, &error), &error)) {
        Game *game = memory_new(1, sizeof *game);
        schema_init(&game_schema, game, game->script.pools);
        if (require_cause(schema_load(&game_schema, game, span_of_bytes(&file.snapshot), &error), &error))
            require_cause(schema_check(&game_schema, game, game->script.pools, &error), &error);
        free_bare(game);
        if (file.is_replay) replay_free(replay_open(&file, &error));
    }
    game_file_free(&file);
}

// Unpacked, so that a change to its bytes changes one thing.
static void add_plain(Bytes *file, const char *tag, Bytes contents) {
    uint32_t header[CHUNK_HEADER_SIZE / sizeof(uint32_t)] = {0, PACKED_PLAIN, contents.count, contents.count};
    memcpy(header, tag, sizeof *header);
    bytes_append(file, header, sizeof header);
    bytes_append(file, contents.items, (size_t)contents.count);
    array_free(&contents);
}

static Bytes saved(const Schema *schema, const void *object) {
    Bytes bytes = {0};
    schema_save(schema, object, &bytes);
    return bytes;
}

static Bytes small_snapshot(void) {
    static const Field script_fields[] = {POOL_FIELD(Script, groups, group_schema, KIND_GROUP)};
    static const Schema script_part = {SCHEMA_STRUCT, sizeof(Script), script_fields, COUNT_OF(script_fields)};
    static const Field fields[] = {STRUCT_FIELD(Game, script, script_part), FIELD(Game, contenders)};
    Game *game = memory_new(1, sizeof *game);
    schema_init(&game_schema, game, NULL);
    Group *kept = pool_add(&game->script.groups);
    array_push(&kept->units, 1);
    pool_remove(&game->script.groups, pool_add(&game->script.groups));
    Bytes bytes = saved(&(Schema){SCHEMA_STRUCT, sizeof(Game), fields, COUNT_OF(fields)}, game);
    free_bare(game);
    return bytes;
}

static void seed_container(Seeds *seeds) {
    static const Field recipe_fields[] = {FIELD(GameRecipe, name), ARRAY_FIELD(GameRecipe, files, fingerprint_schema)};
    static const Schema recipe_part = {SCHEMA_STRUCT, sizeof(GameRecipe), recipe_fields, COUNT_OF(recipe_fields)};
    static const Field fields[] = {FIELD(SaveLabel, steps), STRUCT_FIELD(SaveLabel, recipe, recipe_part)};
    Stretch stretch = {1, {&(ReplayEntry){.command.text = "hello"}, .count = 1}};
    for (int32_t is_replay = 0; is_replay < 2; is_replay++) {
        Bytes file = {0}, description = {0};
        chunks_begin(&file, is_replay ? REPLAY_KIND : SAVE_KIND);
        add_plain(&file, "INFO",
                  saved(&(Schema){SCHEMA_STRUCT, sizeof(SaveLabel), fields, COUNT_OF(fields)},
                        &(SaveLabel){.recipe.name = "map"}));
        chunk_add_object(&file, "KEPT", &kept_files_schema, &(KeptFiles){0});
        add_plain(&file, "GAME", small_snapshot());
        if (is_replay) {
            schema_describe(&stretch_schema, &description);
            add_plain(&file, "TYPE", description);
            add_stretch(&file, &stretch);
        }
        chunks_end(&file, 1);
        seeds_add(seeds, file);
    }
}

// A game cache and a campaign's progress, from a profile into a script that uses all of the cache.
typedef struct Kept {
    CacheContents cache;
    CampaignProgress progress;
} Kept;

extern const Schema cache_contents_schema;
SCHEMA(kept_schema, Kept, STRUCT_FIELD(Kept, cache, cache_contents_schema),
       STRUCT_FIELD(Kept, progress, progress_schema));

static Scenario user;
static Kept kept;

static Game *start_with(Heritage *heritage, Report *report) {
    Error error;
    Game *game = game_start_with(&user, &(GameOptions){.operation_limit = FUZZ_OPERATIONS}, heritage, report, &error);
    require(game);
    return game;
}

static void run_store(Span input) {
    Kept forged = {0};
    Shelf shelf = {0};
    Error error = {0};
    Bytes copy = saved(&kept_schema, &kept);
    require(schema_load(&kept_schema, &forged, span_of_bytes(&copy), &error));
    array_free(&copy);
    forgery_apply(&kept_schema, &forged, input);
    StoredCache cache = {"kept", saved(&cache_contents_schema, &forged.cache)};
    require(cache_write(&shelf, &cache, &error) && progress_write(&shelf, "tft", &forged.progress, &error));
    array_free(&cache.contents);
    schema_free(&kept_schema, &forged);

    Heritage heritage = {0};
    Report report = {0};
    if (require_cause(progress_read(&shelf, "tft", &forged.progress, &error), &error))
        progress_win(&forged.progress, "two");
    require_cause(caches_read(&shelf, &heritage.storage, &error), &error);
    Game *game = start_with(&heritage, &report);
    for (int32_t i = 0; i < STEPS_PER_SECOND; i++) game_step(game);
    game_free(game);
    report_free(&report);
    schema_free(&kept_schema, &forged);
    shelf_free(&shelf);
}

static void mutate_store(Bytes *input, uint64_t choice) { forgery_mutate(&kept_schema, &kept, input, &choice); }

static void seed_store(Seeds *seeds) {
    Error error;
    Report report = {0};
    ContentOptions data = {.bundled_folder = WARKEEP_SOURCE_DIR "/data",
                           .map = WARKEEP_SOURCE_DIR "/tests/fuzz/cache-user"};
    Content *content = content_load(&data, &error);
    require(content && scenario_compile(&user, content, (ScenarioOptions){0}, &error));
    Game *game = start_with(&(Heritage){0}, &report);
    require(!report.errors.count && game->script.storage.caches.count == 1);
    require(schema_load(&cache_contents_schema, &kept.cache,
                        span_of_bytes(&game->script.storage.caches.items->contents), &error));
    progress_win(&kept.progress, "one");
    progress_unlock(&kept.progress, (Unlock){.is_open = true});
    game_free(game);
    report_free(&report);
    seeds_add_span(seeds, span_of("\n"));
}

const FuzzTarget fuzz_targets[] = {
    {"save", run_save, seed_save, MAX_SIZE, .rounds = 200, .mutate = mutate_save, .mutates_alone = true},
    {"replay", run_replay, seed_replay, MAX_SIZE, .rounds = 100, .mutate = mutate_replay, .mutates_alone = true},
    {"store", run_store, seed_store, MAX_SIZE, .rounds = 200, .mutate = mutate_store, .mutates_alone = true},
    {"container", run_container, seed_container, MAX_SIZE, .rounds = 2000},
    {0},
};
