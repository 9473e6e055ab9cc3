#include "game/venue.h"

#include "base/file.h"

static const float SHARE_WHEN_READ = 0.6F, SHARE_WHEN_COMPILED = 0.8F;

static void tell_progress(const SessionOptions *options, const Content *content, float share) {
    if (options->progress) options->progress(options->progress_user, content, share);
}

bool path_is_script(const char *path) { return text_ends_with_any_case(path, ".j") && !path_is_folder(path); }

void venue_free(Venue *venue) {
    if (!venue) return;
    if (!venue->is_borrowed) {
        scenario_free(&venue->scenario);
        content_free(venue->content);
    }
    schema_free(&recipe_schema, &venue->recipe);
    schema_free(&kept_files_schema, &venue->kept);
    free(venue->change);
    free(venue);
}

// `kept` may be NULL.
static Venue *read_content(const ContentOptions *data, const KeptFiles *kept, Error *error) {
    Venue *venue = memory_new(1, sizeof *venue);
    if (kept) schema_copy(&kept_files_schema, &venue->kept, kept);
    venue->content = content_load_with(data, &venue->kept, error);
    if (venue->content) return venue;
    venue_free(venue);
    return NULL;
}

static bool compile(Venue *venue, const char *name, ScenarioOptions wanted, Error *error) {
    if (!scenario_compile(&venue->scenario, venue->content, wanted, error))
        return wanted.script_path || error->kind == ERROR_INPUT ? false : error_prefix(error, name);
    return jass_find_function(venue->scenario.program, "main") ||
           error_set(error, ERROR_MAP, "%s: the script has no function `main`", name);
}

// Frees the venue when it fails.
static Venue *finish(Venue *venue, const ContentOptions *data, const char *name, ScenarioOptions wanted,
                     const SessionOptions *options, Error *error) {
    if (!venue) return NULL;
    tell_progress(options, venue->content, SHARE_WHEN_READ);
    wanted.without_optimiser = options->without_optimiser;
    if (!compile(venue, name, wanted, error)) {
        venue_free(venue);
        return NULL;
    }
    venue->recipe = recipe_make(venue->content, data, name, wanted);
    tell_progress(options, venue->content, SHARE_WHEN_COMPILED);
    return venue;
}

Venue *venue_open(const char *path, const SessionOptions *options, Error *error) {
    ContentOptions data = options->content;
    ScenarioOptions wanted = {.script_path = path_is_script(path) ? path : NULL};
    if (!wanted.script_path) data.map = path;
    tell_progress(options, NULL, 0);
    return finish(read_content(&data, NULL, error), &data, path, wanted, options, error);
}

Venue *venue_borrow(const Venue *lender) {
    Venue *venue = memory_new(1, sizeof *venue);
    *venue = (Venue){lender->content, lender->scenario, .is_borrowed = true};
    schema_copy(&recipe_schema, &venue->recipe, &lender->recipe);
    return venue;
}

static ContentOptions data_of(const GameRecipe *recipe, const SessionOptions *options) {
    return (ContentOptions){(const char *const *)recipe->data.items, recipe->data.count,
                            options->content.bundled_folder, .edition = recipe->edition};
}

Venue *venue_open_next(const Venue *before, const char *map, const SessionOptions *options, Error *error) {
    char *path = content_next_map(before->content, map);
    if (!path) {
        error_set(error, ERROR_INPUT, "%s: a script may name only a map beside its own or in the game data", map);
        return NULL;
    }
    ContentOptions data = data_of(&before->recipe, options);
    data.edition = options->content.edition;
    data.map = path;
    tell_progress(options, NULL, 0);
    Venue *venue = finish(read_content(&data, NULL, error), &data, path, (ScenarioOptions){0}, options, error);
    free(path);
    return venue;
}

bool venue_fits(const Venue *venue, const GameFile *file) {
    const GameRecipe *own = &venue->recipe, *wanted = &file->label.recipe;
    const char *changed;
    return !venue->change && own->edition == wanted->edition && own->script_hash == wanted->script_hash &&
           own->with_test_natives == wanted->with_test_natives && own->is_bundled_game == wanted->is_bundled_game &&
           recipe_compare(wanted, venue->content, true, &changed) == MISMATCH_NONE;
}

static uint64_t hash_kept_data(const KeptFiles *kept) {
    return schema_hash(&kept_files_schema, &(KeptFiles){.data = kept->data}, HASH_EVERYTHING);
}

bool venue_has_tables_of(const Venue *venue, const GameFile *file) {
    return venue->kept.data.count && hash_kept_data(&venue->kept) == hash_kept_data(&file->kept);
}

// Takes over `path`, and keeps it if it names a file that is not listed yet.
static void offer(NameList *places, char *path) {
    bool is_new = path_exists(path);
    array_each (other, places) is_new &= !paths_are_one_file(*other, path);
    if (is_new)
        array_push(places, path);
    else
        free(path);
}

static const char *last_known(const Whereabouts *file) {
    return file->absolute ? file->absolute : text_or_empty(file->relative);
}

static NameList places_on_disk(const Whereabouts *wanted, const char *save) {
    NameList places = {0};
    char *folder = path_folder(save);
    if (wanted->absolute) offer(&places, text_format("%s", wanted->absolute));
    if (wanted->relative) offer(&places, text_format("%s/%s", folder, wanted->relative));
    offer(&places, text_format("%s/%s", folder, path_name(last_known(wanted))));
    offer(&places, text_format("%s", path_name(last_known(wanted))));
    free(folder);
    return places;
}

static char *find_script(const GameFile *file, Error *error) {
    const GameRecipe *recipe = &file->label.recipe;
    NameList places = places_on_disk(&recipe->script, file->path);
    char *found = NULL;
    array_each (place, &places)
        if (!found && recipe_hash_script(*place) == recipe->script_hash) text_set(&found, *place);
    if (places.count)
        error_set(error, ERROR_INPUT, "its script %s has changed since", places.items[0]);
    else
        error_set(error, ERROR_INPUT, "its script %s is missing", last_known(&recipe->script));
    names_free(&places);
    return found;
}

// What may open the map, likeliest first. A NULL is the empty map.
static NameList list_maps(const GameFile *file, const SessionOptions *options) {
    const GameRecipe *recipe = &file->label.recipe;
    const char *named = options->content.map ? options->content.map : recipe->map_name;
    NameList maps = {0};
    if (named || recipe->home == HOME_NOWHERE)
        array_push(&maps, named ? text_format("%s", named) : NULL);
    else
        maps = places_on_disk(&recipe->map, file->path);
    array_each (map, &maps) {
        if (!*map || !recipe->member || text_ends_with_any_case(*map, recipe->member)) continue;
        char *inner = text_format("%s/%s", *map, recipe->member);
        free(*map);
        *map = inner;
    }
    return maps;
}

static bool check_unchanged(Venue *venue, const GameFile *file, const ContentOptions *data, bool accepts_tables,
                            Error *error) {
    const char *changed, *data_name = data->data_count ? data->data[data->data_count - 1] : "the bundled game";
    switch (recipe_compare(&file->label.recipe, venue->content, file->label.rules == rules_stamp, &changed)) {
    case MISMATCH_NONE: return true;
    case MISMATCH_MAP:
        return error_set(error, ERROR_INPUT, "%s is not the map that it was made with: %s differs",
                         data->map ? data->map : "the empty map", changed);
    case MISMATCH_SCRIPTS:
        return error_set(error, ERROR_INPUT, "%s is not the game data that it was made with: the script %s differs",
                         data_name, changed);
    case MISMATCH_TABLES: break;
    }
    venue->change = text_format("%s is not the game data that it was made with: %s differs", data_name, changed);
    return accepts_tables ||
           error_set(error, ERROR_INPUT, "%s; --accept-changes goes on with the new tables", venue->change);
}

static Venue *try_content(const GameFile *file, const ContentOptions *data, const KeptFiles *kept, bool accepts_tables,
                          Error *error) {
    Venue *venue = read_content(data, kept, error);
    if (venue && check_unchanged(venue, file, data, accepts_tables, error)) return venue;
    venue_free(venue);
    return NULL;
}

// What came with the release that wrote the file is used from its own copies, once it has changed.
static Venue *try_map(const GameFile *file, const ContentOptions *data, const SessionOptions *options, Error *error) {
    KeptFiles kept = {.data = file->kept.data};
    if (!options->content.map) kept.map = file->kept.map;
    Venue *venue = try_content(file, data, NULL, options->accepts_changes && !kept.data.count, error);
    if (venue || (!kept.map.count && !kept.data.count)) return venue;
    venue = try_content(file, data, &kept, options->accepts_changes || kept.data.count, error);
    if (venue && (kept.data.count || !venue->change))
        text_set(&venue->change, "the bundled game has changed since; it goes on with the map and tables that it had");
    return venue;
}

static int32_t list_data(const GameRecipe *recipe, const SessionOptions *options, ContentOptions choices[2],
                         Error *error) {
    bool has_own = options->content.data_count > 0, is_there = recipe->is_bundled_game || recipe->data.count;
    array_each (path, &recipe->data) is_there &= path_exists(*path);
    if (recipe->is_bundled_game && has_own && options->data_is_chosen) {
        error_set(error, ERROR_INPUT, "it was made with the bundled game, not the data in %s; leave out --data",
                  options->content.data[0]);
        return 0;
    }
    int32_t count = 0;
    if (is_there && !(has_own && options->data_is_chosen)) choices[count++] = data_of(recipe, options);
    if (has_own && !recipe->is_bundled_game) choices[count++] = options->content;
    error_set(error, ERROR_INPUT, "its game data%s%s is missing; give it with --data DIR",
              recipe->data.count ? " " : "", recipe->data.count ? recipe->data.items[0] : "");
    return count;
}

Venue *venue_find(const GameFile *file, const SessionOptions *options, Error *error) {
    const GameRecipe *recipe = &file->label.recipe;
    char *script = recipe->script_hash ? find_script(file, error) : NULL;
    ContentOptions choices[2], data = {0};
    int32_t choice_count = script || !recipe->script_hash ? list_data(recipe, options, choices, error) : 0;
    NameList maps = list_maps(file, options);
    if (choice_count)
        error_set(error, ERROR_INPUT, "its map %s is missing; --map says where it is now", last_known(&recipe->map));

    tell_progress(options, NULL, 0);
    Venue *venue = NULL;
    Error later;
    for (int32_t i = 0; !venue && i < choice_count * maps.count; i++) {
        data = choices[i / maps.count];
        data.map = maps.items[i % maps.count];
        data.edition = recipe->edition;
        venue = try_map(file, &data, options, i == 0 ? error : &later);
    }
    ScenarioOptions wanted = {script, .with_test_natives = recipe->with_test_natives};
    venue = finish(venue, &data, recipe->name, wanted, options, error);
    names_free(&maps);
    free(script);
    if (!venue) error_prefix(error, file->path);
    return venue;
}
