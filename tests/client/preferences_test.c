#include "base/file.h"
#include "client/menu/preferences.h"
#include "support/files.h"

#include <criterion/criterion.h>

Test(preferences, nonsense_keeps_the_default_and_strange_lines_survive_a_save) {
    const char *path =
        scratch_file("settings.txt", span_of("\xEF\xBB\xBF"
                                             "data = /games/a b\r\n# mine\r\nwidth = wide\r\nheight=9\r\n"
                                             "from_the_future = 3\r\nMusic_Volume = 0.25"));
    Preferences first = preferences_load(path);
    cr_assert(first.width == 1280 && first.height == 400 && first.music_volume == 0.25F && first.scrolls_at_edges);
    first.scrolls_at_edges = false;
    Error error;
    cr_assert(preferences_save(&first, path, &error));

    Preferences second = preferences_load(path);
    cr_assert(second.data.count == 1 && !second.scrolls_at_edges && second.music_volume == 0.25F);
    cr_assert_str_eq(second.data.items[0], "/games/a b");
    Bytes text = {0};
    cr_assert(file_read(path, 4096, &text, &error));
    array_push(&text, 0);
    cr_assert(strstr((char *)text.items, "# mine\nfrom_the_future = 3\n"));
    array_free(&text);
    preferences_free(&first);
    preferences_free(&second);
}
