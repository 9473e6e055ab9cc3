// What the library of every release saved must open, with what its players knew.
#include "api/helpers.h"
#include "base/disk.h"
#include "base/file.h"

static int32_t count_remembered(const WarkeepGame *game) {
    WarkeepUnit units[MOST_ROWS];
    int32_t count = read_rows(game, 0, WARKEEP_TABLE_UNITS, units, sizeof *units), remembered = 0;
    for (int32_t i = 0; i < count; i++) remembered += (units[i].flags & WARKEEP_UNIT_REMEMBERED) != 0;
    return remembered;
}

static void open_save(const char *path) {
    Bytes save = {0};
    Error unread;
    WarkeepError error;
    cr_assert(file_read(path, INT32_MAX, &save, &unread), "%s", unread.message);
    WarkeepContent *content = warkeep_content_find(save.items, (size_t)save.count, NULL, &error);
    WarkeepGame *game = content ? warkeep_game_load(content, save.items, (size_t)save.count, &error) : NULL;
    cr_assert(game, "%s: %s", path, error.message);
    cr_assert_gt(count_remembered(game), 0);
    wait_seconds(game, 30);
    cr_assert_eq(status_of(game, 0).steps, (300 + 30LL) * SECOND_OF_STEPS);
    warkeep_game_free(game);
    warkeep_content_free(content);
    array_free(&save);
}

Test(fixtures, old_saves_keep_what_their_players_remember) {
    NameList names = folder_list(source_path("tests/fixtures"));
    int32_t releases = 0;
    array_each (name, &names) {
        if (!ascii_is_digit(**name)) continue;
        char *path = text_format("%s/%s/library.wks", source_path("tests/fixtures"), *name);
        open_save(path);
        free(path);
        releases++;
    }
    names_free(&names);
    cr_assert_gt(releases, 0);
}

// Frees the game, and gives it back from a save of it.
static WarkeepGame *save_and_find(WarkeepGame *game, const char *bundled_folder) {
    size_t size;
    void *save = warkeep_game_save(game, &size, NULL);
    warkeep_game_free(game);
    WarkeepError error;
    WarkeepContentOptions options = {sizeof options, .bundled_folder = bundled_folder};
    WarkeepContent *content = warkeep_content_find(save, size, &options, &error);
    game = content ? warkeep_game_load(content, save, size, &error) : NULL;
    cr_assert(game, "%s", error.message);
    warkeep_content_free(content);
    warkeep_free(save);
    return game;
}

Test(fixtures, a_save_keeps_its_tables_when_a_release_changes_the_bundled_game) {
    const char *later = scratch_path("data");
    copy_tree(source_path("data"), later);
    scratch_file("data/Units/Units.txt", span_of("[kswd]\nHP=5\n"));
    WarkeepGame *game = start_with("call CreateUnit(Player(0), 'kswd', 0, 0, 0)\n");
    float life = find_unit(game, 0, "kswd").max_life;
    cr_assert_gt(life, 5);
    for (int32_t round = 0; round < 2; round++) {
        game = save_and_find(game, later);
        wait_seconds(game, 1);
        cr_assert_eq(find_unit(game, 0, "kswd").max_life, life);
    }
    warkeep_game_free(game);
}
