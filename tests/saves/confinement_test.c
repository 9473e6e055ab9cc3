// What a map writes stays inside the profile, and within its limits.
#include "base/disk.h"
#include "base/file.h"
#include "game/shelf.h"
#include "sessions.h"

#include <sys/stat.h>
#include <unistd.h>

static const char writer[] =
    "function Write takes string name returns nothing\nlocal gamecache cache = InitGameCache(name)\n"
    "call StoreInteger(cache, name, name, 1)\ncall SaveGameCache(cache)\ncall SaveGame(name)\n"
    "call CopySaveGame(name, name + \"2\")\ncall PreloadGenEnd(name)\ncall Preloader(name)\nendfunction\n";

static Session *play_writer(const char *main_body) {
    SessionOptions options = bundled_options();
    options.profile = scratch_path("home/deep/profile");
    char *script = text_format("%s" FUNCTION("main", "%s"), writer, main_body);
    Session *session = open_with(write_map("map", script), options);
    free(script);
    return session;
}

static int32_t count_in(const char *folder) {
    NameList names = folder_list(scratch_path(folder));
    int32_t count = names.count;
    names_free(&names);
    return count;
}

static void expect_only_files(const char *folder) {
    NameList names = folder_list(scratch_path(folder));
    cr_expect_gt(names.count, 3, "%s", folder);
    array_each (name, &names) {
        char *path = text_format("%s/%s", scratch_path(folder), *name);
        cr_expect_not(path_is_folder(path), "%s", path);
        for (const char *c = *name; *c; c++) cr_expect_geq((uint8_t)*c, ' ');
        free(path);
    }
    names_free(&names);
}

Test(confinement, no_name_leads_out_of_the_profile) {
    char *body = text_format(
        "local string long = \"abcdefgh\"\nloop\ncall Write(long)\nset long = long + long\n"
        "exitwhen StringLength(long) > 9000\nendloop\ncall Write(\"%s\")\ncall Write(\"../../out.txt\")\n"
        "call Write(\"..\\\\..\\\\..\\\\out.txt\")\ncall Write(\"..\")\ncall Write(\".\")\ncall Write(\"\")\n"
        "call Write(\"C:\\\\out.txt\")\ncall Write(\"%%2E%%2E%%2F%%00\")\ncall Write(\"a/./b\x1b\\n.txt\")",
        scratch_path("home/out.txt"));
    Session *session = play_writer(body);
    cr_expect_eq(session->notices.count, 0, "%s", session->notices.items[0].text);
    cr_expect(count_in("") == 2 && count_in("home") == 1 && count_in("home/deep") == 1);
    cr_expect(count_in("home/deep/profile") == 3 && count_in("home/deep/profile/saves") == 1);
    expect_only_files("home/deep/profile/caches");
    expect_only_files("home/deep/profile/map-data");
    expect_only_files("home/deep/profile/saves/by-maps");
    session_close(session);
    free(body);
}

Test(confinement, a_link_or_a_pipe_in_the_profile_is_neither_read_nor_written) {
    static const char secret[] = FUNCTION("PreloadFiles", SAY("\"secret\""));
    const char *outside = scratch_file("outside.txt", span_of(secret));
    cr_assert_eq(symlink(outside, scratch_path("home/deep/profile/map-data/a.txt.pld")), 0);
    cr_assert_eq(symlink(outside, scratch_path("home/deep/profile/saves/by-maps/a.txt.wks")), 0);
    cr_assert_eq(symlink(outside, scratch_path("home/deep/profile/caches/a.txt.wkc.part")), 0);
    cr_assert_eq(mkfifo(scratch_path("home/deep/profile/map-data/b.txt.pld"), 0600), 0);
    Session *session = play_writer("call Preloader(\"a.txt\")\ncall Write(\"a.txt\")\ncall Write(\"b.txt\")");
    cr_expect_str_eq(take_text(session), "");
    cr_expect(has_notice(session, "a.txt.wks: a map may use only plain files") &&
              has_notice(session, "b.txt.pld: a map may"));
    cr_expect(span_equals(read_whole(outside), span_of(secret)));
    session_close(session);
}

Test(confinement, a_section_holds_1_gib) {
    Shelf shelf = {.folder = scratch_path("profile")};
    ShelfKey key = {SHELF_SCRIPT_SAVES, "new", ".wks"};
    Error error;
    cr_assert_eq(truncate(scratch_file("profile/saves/by-maps/old.wks", span_of("")), MAX_SCRIPTED_BYTES - 4), 0);
    cr_expect(shelf_write(&shelf, key, span_of("1234"), &error) && shelf_write(&shelf, key, span_of("abcd"), &error));
    cr_expect(!shelf_write(&shelf, key, span_of("12345"), &error) && strstr(error.message, "of 1024 MiB in all"));
    cr_expect(span_equals(read_whole(scratch_path("profile/saves/by-maps/new.wks")), span_of("abcd")));
}

Test(confinement, stored_game_caches_hold_64_mib) {
    Session *session = open_plain(write_map(
        "map",
        FUNCTION("main",
                 "local gamecache cache = InitGameCache(\"c\")\nlocal string text = \"abcdefgh\"\nlocal integer n = 0\n"
                 "loop\nset text = text + text\nexitwhen StringLength(text) == 65536\nendloop\n"
                 "loop\nset n = n + 1\ncall StoreString(cache, \"\", I2S(n), text)\n"
                 "if n >= 1023 and SaveGameCache(cache) then\n" SAY("I2S(n)") "endif\nendloop")));
    const Report *report = &session->report;
    cr_expect(report->messages.count == 1 && strcmp(report->messages.items[0], "1023") == 0);
    cr_expect(report->errors.count == 1 && strstr(report->errors.items[0].message, "may take 64 MiB in all"));
    session_close(session);
}

Test(confinement, a_profile_under_a_file_is_refused_at_the_start) {
    SessionOptions options = bundled_options();
    const char *map = write_map("map", FUNCTION("main", ""));
    char *profile = text_format("%s/a/b", scratch_file("plain", span_of("")));
    options.profile = profile;
    assert_refused(map, options, "plain is a file");
    Error error;
    cr_expect(!session_prepare(map, &options, &error) && strstr(error.message, "a profile must be a folder"));
    free(profile);
}
