#include "game/recipe.h"

#include "base/file.h"
#include "base/text_file.h"

SCHEMA(slot_choice_schema, SlotChoice, FIELD(SlotChoice, occupant, UP_TO(OCCUPANT_CLOSED)),
       FIELD(SlotChoice, race_preference), FIELD(SlotChoice, has_team), FIELD(SlotChoice, team),
       FIELD(SlotChoice, name));
// A script may set any difficulty, and the next map inherits it.
SCHEMA(game_options_schema, GameOptions, FIELD(GameOptions, seed), FIELD(GameOptions, difficulty, UP_TO(UINT32_MAX)),
       FIELD(GameOptions, operation_limit, BETWEEN(-0x1p63, 0x1p63)),
       STRUCT_FIELD(GameOptions, slots, slot_choice_schema), FIELD(GameOptions, is_shared),
       FIELD(GameOptions, local_slot));
SCHEMA(fingerprint_schema, Fingerprint, FIELD(Fingerprint, path, REQUIRED),
       FIELD(Fingerprint, source, UP_TO(FROM_DATA)), FIELD(Fingerprint, hash));
SCHEMA(whereabouts_schema, Whereabouts, FIELD(Whereabouts, absolute), FIELD(Whereabouts, relative));
SCHEMA(recipe_schema, GameRecipe, FIELD(GameRecipe, name, REQUIRED), FIELD(GameRecipe, home, UP_TO(HOME_BUNDLED)),
       FIELD(GameRecipe, map_name), STRUCT_FIELD(GameRecipe, map, whereabouts_schema), FIELD(GameRecipe, member),
       STRUCT_FIELD(GameRecipe, script, whereabouts_schema), FIELD(GameRecipe, script_hash),
       FIELD(GameRecipe, with_test_natives), FIELD(GameRecipe, is_bundled_game),
       ARRAY_FIELD(GameRecipe, data, text_schema, REQUIRED), FIELD(GameRecipe, edition, UP_TO(EDITION_TFT)),
       STRUCT_FIELD(GameRecipe, options, game_options_schema), ARRAY_FIELD(GameRecipe, files, fingerprint_schema),
       ARRAY_FIELD(GameRecipe, scripts, fingerprint_schema));
SCHEMA(kept_file_schema, KeptFile, FIELD(KeptFile, path, REQUIRED), ARRAY_FIELD(KeptFile, contents, u8_schema));
SCHEMA(kept_files_schema, KeptFiles, ARRAY_FIELD(KeptFiles, map, kept_file_schema),
       ARRAY_FIELD(KeptFiles, data, kept_file_schema));

// A save numbers functions and variables through these, so it matters even that one is absent.
static const char *const library_scripts[] = {"common.j", "Blizzard.j", "common.ai"};

static char *copy(const char *text) { return text ? text_from_span(span_of(text)) : NULL; }

uint64_t recipe_hash_script(const char *path) {
    Bytes text = {0};
    Error unreadable;
    uint64_t hash =
        text_file_read(path, JASS_MAX_SOURCE_SIZE, &text, &unreadable) ? fingerprint_of(span_of_bytes(&text)) : 0;
    array_free(&text);
    return hash;
}

// One that is absent counts as empty.
static uint64_t hash_game_script(const Content *content, const char *name) {
    if (strcmp(name, content->common_script.name) == 0) return fingerprint_of(content->common_script.text);
    if (strcmp(name, content->library_script.name) == 0) return fingerprint_of(content->library_script.text);
    Bytes text = {0};
    Error absent;
    brain_read_script(content, name, &text, &absent);
    uint64_t hash = fingerprint_of(span_of_bytes(&text));
    array_free(&text);
    return hash;
}

static void note_script(GameRecipe *recipe, const Content *content, const char *name) {
    if (!fingerprints_find(&recipe->scripts, FROM_DATA, name))
        array_push(&recipe->scripts, (Fingerprint){copy(name), FROM_DATA, hash_game_script(content, name)});
}

static NameList list_ai_scripts(const Content *content, FileSource source, const char *folder) {
    NameList names = content_list(content, source, folder);
    for (int32_t i = names.count - 1; i >= 0; i--) {
        if (text_ends_with_any_case(names.items[i], ".ai")) continue;
        free(names.items[i]);
        array_remove(&names, i);
    }
    return names;
}

static void note_ai_scripts(GameRecipe *recipe, const Content *content, FileSource source, const char *folder) {
    NameList names = list_ai_scripts(content, source, folder);
    array_each (name, &names) note_script(recipe, content, *name);
    names_free(&names);
}

GameRecipe recipe_make(const Content *content, const ContentOptions *data, const char *name, ScenarioOptions compiled) {
    const Provenance *provenance = content_provenance(content);
    GameRecipe recipe = {.name = copy(name),
                         .home = provenance->home,
                         .member = copy(provenance->member),
                         .with_test_natives = compiled.with_test_natives,
                         .is_bundled_game = content->is_bundled_game,
                         .edition = content->edition};
    text_set(recipe.home == HOME_ON_DISK ? &recipe.map.absolute : &recipe.map_name, provenance->file);
    if (compiled.script_path) {
        recipe.script.absolute = path_absolute(compiled.script_path);
        recipe.script_hash = recipe_hash_script(compiled.script_path);
    }
    for (int32_t i = 0; i < data->data_count; i++) array_push(&recipe.data, path_absolute(data->data[i]));
    array_each (file, &provenance->files)
        array_push(&recipe.files, (Fingerprint){copy(file->path), file->source, file->hash});
    for (int32_t i = 0; i < COUNT_OF(library_scripts); i++) note_script(&recipe, content, library_scripts[i]);
    if (content->is_bundled_game) note_ai_scripts(&recipe, content, FROM_DATA, "Scripts");
    if (recipe.home == HOME_BUNDLED) note_ai_scripts(&recipe, content, FROM_MAP, "");
    return recipe;
}

static void place(Whereabouts *file, const char *folder, bool is_portable) {
    if (!file->absolute) return;
    if (folder) file->relative = path_between(folder, file->absolute);
    if (is_portable) text_set(&file->absolute, NULL);
}

GameRecipe recipe_for_file(const GameRecipe *recipe, const Game *game, const char *folder, bool is_portable) {
    GameRecipe own = {0};
    schema_copy(&recipe_schema, &own, recipe);
    pool_each (brain, &game->script.brains) note_script(&own, game->world.content, brain->path);
    char *from = folder ? path_absolute(folder) : NULL;
    place(&own.map, from, is_portable);
    place(&own.script, from, is_portable);
    free(from);
    if (is_portable) names_free(&own.data);
    if (is_portable && own.name[0] == '/') text_set(&own.name, path_name(own.name));
    return own;
}

static void keep(KeptList *list, const Content *content, FileSource source, const char *folder, const char *name) {
    KeptFile file = {.path = text_format("%s%s%s", folder, *folder ? "\\" : "", name)};
    bool is_new = true;
    array_each (other, list) is_new &= !text_equals_any_case(other->path, file.path);
    Error absent;
    if (is_new) content_read_from(content, source, file.path, &file.contents, &absent);
    if (is_new)
        array_push(list, file);
    else
        free(file.path);
}

static void keep_source(KeptList *list, const Content *content, FileSource source, const char *ai_folder) {
    array_each (file, &content_provenance(content)->files)
        if (file->source == source) keep(list, content, source, "", file->path);
    NameList names = list_ai_scripts(content, source, ai_folder);
    array_each (name, &names) keep(list, content, source, ai_folder, *name);
    names_free(&names);
}

KeptFiles recipe_keep_files(const Content *content) {
    KeptFiles kept = {0};
    const Provenance *provenance = content_provenance(content);
    if (provenance->home == HOME_BUNDLED && !provenance->member) keep_source(&kept.map, content, FROM_MAP, "");
    if (!content->is_bundled_game) return kept;
    keep_source(&kept.data, content, FROM_DATA, "Scripts");
    for (int32_t i = 0; i < COUNT_OF(library_scripts); i++)
        keep(&kept.data, content, FROM_DATA, "Scripts", library_scripts[i]);
    return kept;
}

static bool is_unchanged(const Fingerprint *then, const Content *content) {
    const Fingerprint *now = fingerprints_find(&content_provenance(content)->files, then->source, then->path);
    if (now) return now->hash == then->hash;
    Bytes bytes = {0};
    Error absent;
    bool is_same = content_read_from(content, then->source, then->path, &bytes, &absent) &&
                   fingerprint_of(span_of_bytes(&bytes)) == then->hash;
    array_free(&bytes);
    return is_same;
}

static const char *find_changed(const GameRecipe *recipe, const Content *content, bool is_same_build, bool in_data) {
    array_each (then, &recipe->files)
        if ((then->source == FROM_DATA) == in_data && !is_unchanged(then, content)) return then->path;
    array_each (now, &content_provenance(content)->files) {
        if (is_same_build && (now->source == FROM_DATA) == in_data &&
            !fingerprints_find(&recipe->files, now->source, now->path))
            return now->path;
    }
    return NULL;
}

Mismatch recipe_compare(const GameRecipe *recipe, const Content *content, bool is_same_build, const char **file) {
    *file = find_changed(recipe, content, is_same_build, false);
    if (*file) return MISMATCH_MAP;
    array_each (script, &recipe->scripts) {
        *file = script->path;
        if (hash_game_script(content, script->path) != script->hash) return MISMATCH_SCRIPTS;
    }
    *file = find_changed(recipe, content, is_same_build, true);
    return *file ? MISMATCH_TABLES : MISMATCH_NONE;
}
