// Bad files are refused with the cause, and a failed write harms nothing.
#include "base/file.h"
#include "game/game_file.h"
#include "sessions.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { VERSION_AT = 8, RELEASE_AT = 16, HEADER_HASH_AT = 32 };

static Bytes small_save(void) {
    Session *session = open_plain(write_map("trial", FUNCTION("main", "")));
    save_to(session, scratch_path("good"));
    session_close(session);
    Span whole = read_whole(scratch_path("good"));
    Bytes bytes = {0};
    bytes_append(&bytes, whole.data, whole.size);
    return bytes;
}

static void assert_bad(Span bytes, const char *cause) {
    const char *path = scratch_file("bad.wks", bytes);
    assert_refused(path, bundled_options(), cause);
    assert_refused(path, bundled_options(), path);
}

Test(damage, any_cut_or_flipped_bit_is_refused_with_its_cause) {
    Bytes save = small_save();
    Random random = 8;
    for (int32_t round = 0; round < 300; round++) {
        // The start and the end, byte by byte, and then anywhere.
        int32_t at = round < 80 ? round : round < 130 ? save.count - round + 79 : random_below(&random, save.count);
        assert_bad((Span){(char *)save.items, (size_t)at}, "truncated");
        uint8_t bit = (uint8_t)(1 << random_below(&random, 8));
        save.items[at] ^= bit;
        assert_bad(span_of_bytes(&save), "corrupt");
        save.items[at] ^= bit;
    }
    array_push(&save, 1);
    assert_bad(span_of_bytes(&save), "follow its end");
    array_free(&save);
}

Test(damage, a_file_from_a_later_release_is_too_new) {
    Bytes save = small_save();
    memcpy(save.items + RELEASE_AT, "99.10.0", sizeof "99.10.0");
    uint64_t hash = fingerprint_of((Span){(char *)save.items, HEADER_HASH_AT});
    memcpy(save.items + HEADER_HASH_AT, &hash, sizeof hash);
    assert_bad(span_of_bytes(&save), "too new: Warkeep 99.10.0 wrote it");
    save.items[VERSION_AT] = 200;
    assert_bad(span_of_bytes(&save), "format version 200");
    array_free(&save);
}

Test(damage, a_thread_that_does_not_fit_is_refused_at_once) {
    Session *session = open_plain(write_map("trial", FUNCTION("main", "call TriggerSleepAction(5)")));
    session->game->script.waiting.items[0].thread.frames.items[0].call = 9;
    save_to(session, scratch_path("s"));
    session_close(session);
    assert_refused(scratch_path("s"), bundled_options(), "a waiting thread does not fit");
}

// A write past it fails as on a full disk, or with the signal's default kills the process in the middle.
static void limit_files(rlim_t size, sighandler_t on_reaching) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    signal(SIGXFSZ, on_reaching);
    setrlimit(RLIMIT_FSIZE, &limit);
}

Test(damage, a_full_disk_leaves_the_old_save) {
    const char *path = scratch_path("s");
    Session *session = open_plain("last-ford");
    save_to(session, path);
    Span old = read_whole(path);
    play_seconds(session, 1);
    Error error;
    limit_files(old.size / 2, SIG_IGN);
    bool is_saved = session_save(session, path, &error);
    limit_files(RLIM_INFINITY, SIG_IGN);
    cr_assert(!is_saved && strstr(error.message, "s: cannot be written"), "%s", error.message);
    cr_assert(span_equals(read_whole(path), old) && !path_exists(scratch_path("s.part")));
    session_close(session);
}

static void save_until_killed(Session *session, const char *path, rlim_t limit) {
    Error error;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    limit_files(limit, SIG_DFL);
    alarm(20);
    for (;;) {
        session_step(session);
        if (!session_save(session, path, &error)) _exit(1);
    }
}

Test(damage, a_kill_at_any_point_leaves_a_whole_save) {
    const char *path = scratch_path("s");
    Session *session = open_plain(write_map("trial", FUNCTION("main", "")));
    save_to(session, path);
    int32_t size = (int32_t)read_whole(path).size;
    Random random = 3;
    for (int32_t round = 0; round < 12; round++) {
        bool by_limit = round % 2;
        rlim_t limit = by_limit ? (rlim_t)random_below(&random, size / 2) : RLIM_INFINITY;
        pid_t child = fork();
        if (child == 0) save_until_killed(session, path, limit);
        cr_assert_gt(child, 0);
        if (!by_limit) {
            usleep((useconds_t)random_below(&random, 30000));
            kill(child, SIGKILL);
        }
        int status;
        cr_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        cr_assert(!by_limit || path_exists(scratch_path("s.part")), "it died in the middle of the write");
        session_close(open_plain(path));
    }
    save_to(session, path);
    cr_assert_not(path_exists(scratch_path("s.part")));
    session_close(session);
}

Test(damage, a_cache_that_cannot_be_written_or_read_is_left_alone) {
    const char *map = write_map(
        "trial", FUNCTION("main", "local gamecache c = InitGameCache(\"c\")\n"
                                  "call StoreInteger(c, \"m\", \"k\", GetStoredInteger(c, \"m\", \"k\") + 1)\n"
                                  "call SaveGameCache(c)"));
    SessionOptions options = bundled_options();
    options.profile = scratch_path("profile");
    session_close(open_with(map, options));
    const char *cache = scratch_path("profile/caches/c.wkc");
    Span old = read_whole(cache);
    Error error;
    limit_files(old.size / 2, SIG_IGN);
    Session *session = session_open(map, &options, &error);
    limit_files(RLIM_INFINITY, SIG_IGN);
    cr_assert(session && has_notice(session, "c.wkc: cannot be written") && session->notices.items->is_failure);
    cr_assert(span_equals(read_whole(cache), old));
    session_close(session);

    scratch_file("profile/caches/c.wkc", (Span){old.data, old.size - 1});
    assert_refused(map, options, "c.wkc: truncated");
    cr_assert_eq(read_whole(cache).size, old.size - 1);
}

Test(damage, a_replay_that_fills_the_disk_plays_up_to_there) {
    SessionOptions options = bundled_options();
    options.record = scratch_path("r");
    Session *session = open_with(write_map("trial", FUNCTION("main", "")), options);
    play_seconds(session, 10);
    limit_files(read_whole(options.record).size + 10, SIG_IGN);
    play_seconds(session, 5);
    limit_files(RLIM_INFINITY, SIG_IGN);
    cr_assert(has_notice(session, "the replay stops here") && session->game->world.steps == 600);
    session_close(session);
    session = open_plain(options.record);
    cr_assert(has_notice(session, "cut short") && session_last_step(session) == 400);
    session_close(session);
}
