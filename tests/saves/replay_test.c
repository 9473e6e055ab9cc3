#include "base/file.h"
#include "game/listings.h"
#include "game/replay.h"
#include "sessions.h"

enum { STEPS = 70 * STEPS_PER_SECOND + 7, SAMPLE_STEPS = 97 };

static Player *user_of(const Session *session) { return pool_at(&session->game->world.players, 0); }

static void give_random_command(Session *session, Random *random) {
    const IdArray *own = &user_of(session)->units;
    IdArray units = {&own->items[random_below(random, own->count)], .count = 1};
    Vec2 point = {random_fraction(random) * 2000 - 1500, random_fraction(random) * 1000 - 500};
    int32_t choice = random_below(random, 12);
    if (choice == 0) session_submit(session, (Command){COMMAND_PAUSE, .number = random_below(random, 4) == 0});
    if (choice == 1) session_submit(session, (Command){COMMAND_CHAT, .text = "hello"});
    if (choice == 2) session_submit(session, (Command){COMMAND_SELECT, .target = units.items[0]});
    if (choice > 2)
        session_submit(session, (Command){COMMAND_ORDER, .units = units, .order = order_at_point(ORDER_ATTACK, point)});
}

// `hashes` gets the world's at every SAMPLE_STEPS, and the result is the last state_hash.
static uint64_t record_random_game(const char *path, SessionOptions options, uint64_t *hashes) {
    options.record = path;
    Session *session = open_with("last-ford", options);
    Random random = 5;
    for (int32_t step = 0; step < STEPS; step++) {
        if (hashes && step % SAMPLE_STEPS == 0) hashes[step / SAMPLE_STEPS] = game_hash(session->game);
        while (random_below(&random, 15) == 0) give_random_command(session, &random);
        session_step(session);
    }
    uint64_t hash = game_state_hash(session->game);
    session_close(session);
    return hash;
}

Test(replay, it_plays_the_same_game_and_seeks_both_ways) {
    uint64_t hashes[STEPS / SAMPLE_STEPS + 1], last = record_random_game(scratch_path("r"), bundled_options(), hashes);
    Session *session = open_plain(scratch_path("r"));
    cr_assert(strstr(take_text(session), "ford"), "what `main` said is there too");
    session_submit(session, (Command){COMMAND_PAUSE, .number = 1});
    play_to_the_end(session);
    play_seconds(session, 1);
    cr_assert(session->game->world.steps == STEPS && game_state_hash(session->game) == last);
    cr_assert_eq(session->replay->hashes_matched, 15);

    Random random = 2;
    for (int32_t round = 0; round < 8; round++) {
        int32_t sample = random_below(&random, COUNT_OF(hashes));
        SessionChange change;
        Error error;
        const Game *before = session->game;
        cr_assert(session_seek(session, (int64_t)sample * SAMPLE_STEPS, &change, &error), "%s", error.message);
        cr_assert(game_hash(session->game) == hashes[sample] && (change == CHANGED_GAME) == (session->game != before));
    }
    cr_assert(session->replay->first_mismatch < 0 && session->notices.count == 0);
    session_close(session);
}

Test(replay, one_that_is_cut_anywhere_plays_up_to_the_cut) {
    record_random_game(scratch_path("r"), bundled_options(), NULL);
    Span whole = read_whole(scratch_path("r"));
    int64_t reached = 0;
    for (size_t eighths = 0; eighths <= 8; eighths++) {
        const char *cut = scratch_file("cut", (Span){whole.data, (whole.size - 30) * eighths / 8 + 20});
        SessionOptions options = bundled_options();
        Error error;
        Session *session = session_open(cut, &options, &error);
        cr_assert(session || (reached == 0 && strstr(error.message, "truncated")), "%s", error.message);
        if (!session) continue;
        play_to_the_end(session);
        cr_assert(has_notice(session, "cut short") && session->replay->first_mismatch < 0);
        cr_assert_geq(session_last_step(session), reached);
        reached = session_last_step(session);
        session_close(session);
    }
    cr_assert_eq(reached, STEPS);
    ((char *)whole.data)[whole.size - 200] ^= 1;
    assert_refused(scratch_file("flipped", whole), bundled_options(), "corrupt");
}

// As if another build had written it.
static void change_rules_stamp(const char *name) {
    ChunkFile file;
    Error error;
    Span whole = read_whole(scratch_path(name));
    Bytes label = {0}, out = {0};
    cr_assert(chunks_parse(whole, &file, &error) && chunk_unpack(file.chunks.items, &label, &error));
    *(uint8_t *)memmem(label.items, (size_t)label.count, &rules_stamp, sizeof rules_stamp) ^= 1;
    chunks_begin(&out, REPLAY_KIND);
    chunks_add(&out, "INFO", span_of_bytes(&label));
    chunks_add(&out, "NEWS", span_of("a part that this release does not know"));
    const char *rest = file.chunks.items->stored.data + file.chunks.items->stored.size;
    bytes_append(&out, rest, (size_t)(whole.data + whole.size - rest));
    scratch_file(name, span_of_bytes(&out));
    array_free(&file.chunks);
    array_free(&label);
    array_free(&out);
}

Test(replay, under_other_rules_it_says_so_and_catches_up_at_each_keyframe) {
    SessionOptions options = bundled_options();
    options.record = scratch_path("r");
    Session *session = open_with(write_map("trial", FUNCTION("main", "")), options);
    // These rules pay a coin a second, and today's do not.
    for (int32_t second = 0; second < 70; second++) {
        user_of(session)->states[STATE_GOLD]++;
        play_seconds(session, 1);
    }
    session_close(session);
    session = open_plain(options.record);
    play_seconds(session, 6);
    cr_assert(has_notice(session, "at 5 s the hash is not the recorded one, though the rules are the same"));
    session_close(session);

    change_rules_stamp("r");
    session = open_plain(options.record);
    cr_assert(has_notice(session, "another build") && session->replay->has_other_rules);
    const int32_t gold_at[][2] = {{29, 0}, {30, 30}, {59, 30}, {60, 60}, {70, 70}};
    for (int32_t i = 0; i < COUNT_OF(gold_at); i++) {
        play_seconds(session, (float)(gold_at[i][0] - (i ? gold_at[i - 1][0] : 0)));
        cr_assert_eq(user_of(session)->states[STATE_GOLD], gold_at[i][1]);
    }
    cr_assert(session->replay->times_caught_up == 3 && has_notice(session, "as the rules differ"));
    session_close(session);
}

#define GOLD(amount) "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, " amount ")\n"

// clang-format off
static const char remembering[] =
    FUNCTION("Saved", GOLD("100 + StringLength(GetSaveBasicFilename())"))
    FUNCTION("main",
        "local trigger t = CreateTrigger()\n"
        "local gamecache c\n"
        "call TriggerRegisterGameEvent(t, EVENT_GAME_SAVE)\n"
        "call TriggerAddAction(t, function Saved)\n"
        "call TriggerSleepAction(1)\n"
        "set c = InitGameCache(\"c\")\n"
        "call StoreInteger(c, \"m\", \"k\", GetStoredInteger(c, \"m\", \"k\") + 1)\n"
        "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, GetStoredInteger(c, \"m\", \"k\"))\n"
        "call SaveGameCache(c)");
// clang-format on

Test(replay, a_players_game_replays_without_its_profile_or_what_only_they_saw) {
    SessionOptions options = bundled_options();
    options.profile = scratch_path("profile");
    options.is_interactive = options.records_every_game = true;
    Session *session = open_with(write_map("trial", remembering), options);
    SessionChange change;
    Error error;
    play_seconds(session, 2);
    cr_assert(session_restart(session, &change, &error));
    play_seconds(session, 2);
    cr_assert(session_save_as(session, "Quick/../save", &error), "%s", error.message);
    session->game->stage.local_slot = 1;
    play_seconds(session, 4);
    session_close(session);

    StoredGames replays = list_replays(options.profile), saves = list_saves(options.profile);
    cr_assert(replays.count == 2 && replays.items[0].steps == 240 && replays.items[1].steps == 80);
    cr_assert(saves.count == 1 && saves.items->steps == 80 && !saves.items->problem);
    cr_assert(strcmp(saves.items->name, "Quick/../save") == 0 && strcmp(saves.items->title, "Trial") == 0);
    options.profile = scratch_path("other");
    session = open_with(replays.items->path, options);
    play_to_the_end(session);
    const int32_t *states = user_of(session)->states;
    cr_assert(states[STATE_GOLD] == 113 && states[STATE_LUMBER] == 2 && session->replay->first_mismatch < 0);
    session_close(session);
    cr_assert_not(path_exists(options.profile));
    stored_games_free(&replays);
    stored_games_free(&saves);
}
