// Every release's files in tests/fixtures must open, and go on to the same end.
#include "base/disk.h"
#include "game/progress.h"
#include "game/replay.h"
#include "sessions.h"

static const char vigil_text[] = "dusk3 2753 ash9 77\nlevel 3, 6 charges\n6 rings, Rivals 123\nall is as it was\n";

static void for_each_release(void (*test)(const char *folder)) {
    NameList names = folder_list(source_path("tests/fixtures"));
    int32_t releases = 0;
    array_each (name, &names) {
        if (!ascii_is_digit(**name)) continue;
        char *folder = text_format("%s/%s", source_path("tests/fixtures"), *name);
        test(folder);
        free(folder);
        releases++;
    }
    names_free(&names);
    cr_assert_gt(releases, 0);
}

static Session *open_fixture(const char *folder, const char *name, bool without_optimiser) {
    SessionOptions options = bundled_options();
    options.without_optimiser = without_optimiser;
    char *path = text_format("%s/%s", folder, name);
    Session *session = open_with(path, options);
    free(path);
    return session;
}

static void assert_ends_with(Session *session, const char *text) {
    play_to_the_end(session);
    const char *said = take_text(session);
    cr_assert(strstr(said, text), "%s", said);
    session_close(session);
}

static void open_saves(const char *folder) {
    for (int32_t without_optimiser = 0; without_optimiser < 2; without_optimiser++) {
        assert_ends_with(open_fixture(folder, "vigil.wks", without_optimiser), vigil_text);
        assert_ends_with(open_fixture(folder, "last-ford.wks", without_optimiser), "Wave 3 of 3");
    }
}

Test(fixtures, old_saves_go_on_with_the_optimiser_on_and_off) { for_each_release(open_saves); }

static void open_replays(const char *folder) {
    assert_ends_with(open_fixture(folder, "vigil.wkr", false), "all is as it was\nanswered\n");
    Session *session = open_fixture(folder, "last-ford.wkr", false);
    play_to_the_end(session);
    cr_assert_eq(world_player(&session->game->world, 0)->outcome, OUTCOME_VICTORY);
    cr_assert(session->replay->has_other_rules ? has_notice(session, "another build") || has_notice(session, "changed")
                                               : session->replay->first_mismatch < 0);
    session_close(session);
}

Test(fixtures, old_replays_reach_their_end) { for_each_release(open_replays); }

static void open_profile(const char *folder) {
    char *old = text_format("%s/profile", folder), *name = text_format("profile of %s", strrchr(folder, '/') + 1);
    SessionOptions options = bundled_options();
    options.profile = scratch_path(name);
    copy_tree(old, options.profile);
    const char *script =
        FUNCTION("main", SAY("I2S(GetHeroLevel(RestoreUnit(InitGameCache(\"Vigil.w3v\"), \"m\", \"captain\", "
                             "Player(0), 0, 0, 0)))"));
    Session *session = open_with(write_map("trial", script), options);
    cr_assert_str_eq(take_text(session), "3\n");
    cr_assert(campaign_is_unlocked(&session->game->stage.campaign, UNLOCK_MISSION, 0, 1));
    session_close(session);
    free(old);
    free(name);
}

Test(fixtures, old_profiles_give_their_heroes_and_missions) { for_each_release(open_profile); }

Test(fixtures, the_optimiser_changes_the_code_and_nothing_else) {
    SessionOptions plain = bundled_options();
    plain.without_optimiser = true;
    Session *slow = open_with(source_path("tests/fixtures/vigil"), plain);
    Session *fast = open_plain(source_path("tests/fixtures/vigil"));
    play_seconds(slow, 35);
    play_seconds(fast, 35);
    cr_assert_eq(game_state_hash(slow->game), game_state_hash(fast->game));
    save_to(slow, scratch_path("s"));
    assert_ends_with(open_plain(scratch_path("s")), vigil_text);
    session_close(slow);
    session_close(fast);
}

// The description of another release's structs, in which every struct has its fields in reverse, one more that today's
// lacks, and none that is named `dropped`.
static const Schema *other_release(const Schema *schema, const char *dropped, Arena *arena) {
    if (schema->kind != SCHEMA_STRUCT) return schema;
    Schema *other = arena_copy(arena, schema, 1, sizeof *schema);
    Field *fields = arena_new(arena, Field, schema->field_count + 1);
    other->fields = fields;
    other->field_count = 0;
    for (int32_t f = schema->field_count - 1; f >= 0; f--) {
        Field field = schema->fields[f];
        if (field.shape == SHAPE_DERIVED || strcmp(field.name, dropped) == 0) continue;
        field.type = other_release(field.type, dropped, arena);
        fields[other->field_count++] = field;
    }
    fields[other->field_count] = fields[0];
    fields[other->field_count++].name = "retired_since";
    return other;
}

Test(fixtures, a_save_loads_after_fields_are_added_dropped_and_moved) {
    Session *session = open_plain(source_path("tests/fixtures/vigil"));
    play_seconds(session, 30);
    save_to(session, scratch_path("today"));
    Arena arena = {0};
    GameFile today;
    Error error;
    Bytes out = {0};
    cr_assert(game_file_read(&today, scratch_path("today"), &error));
    bytes_append(
        &out, today.bytes.items,
        (size_t)(chunks_find(&today.parts, "GAME")->stored.data - CHUNK_HEADER_SIZE - (char *)today.bytes.items));
    chunk_add_object(&out, "GAME", other_release(&game_schema, "race_is_selectable", &arena), session->game);
    chunks_end(&out, session->game->world.steps);

    Session *loaded = open_plain(scratch_file("other", span_of_bytes(&out)));
    pool_each (player, &loaded->game->world.players) {
        cr_assert_not(player->race_is_selectable, "a field that the save lacks starts at zero");
        player->race_is_selectable = true;
    }
    game_adopt_rules(session->game);
    cr_assert_null(schema_diff(&game_schema, session->game, loaded->game));
    assert_ends_with(loaded, vigil_text);
    session_close(session);
    game_file_free(&today);
    array_free(&out);
    arena_free(&arena);
}

Test(fixtures, a_renamed_field_keeps_its_value) {
    typedef struct Old {
        int16_t hp;
    } Old;
    typedef struct New {
        float life;
    } New;
    const Field old_field = FIELD(Old, hp), new_field = FIELD(New, life, .was = "hp");
    Bytes bytes = {0};
    Error error;
    New loaded = {0};
    schema_save(&(Schema){SCHEMA_STRUCT, sizeof(Old), &old_field, 1}, &(Old){42}, &bytes);
    cr_assert(
        schema_load(&(Schema){SCHEMA_STRUCT, sizeof(New), &new_field, 1}, &loaded, span_of_bytes(&bytes), &error));
    cr_assert_eq(loaded.life, 42);
    array_free(&bytes);
}
