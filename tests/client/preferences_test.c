#include "base/file.h"
#include "client/menu/preferences.h"
#include "support/files.h"
#include "support/resave.h"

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

Test(preferences, every_form_of_the_file_is_read_and_an_unreadable_one_is_not_replaced) {
    for (int32_t form = 0; form < TEXT_FORM_COUNT; form++) {
        Bytes file = resaved(span_of("data = \"/jeux/été\"\nwidth = 800\n"), text_form(form));
        Preferences read = preferences_load(scratch_file("settings.txt", span_of_bytes(&file)));
        cr_assert(read.width == 800 && read.data.count == 1 && strcmp(read.data.items[0], "/jeux/été") == 0);
        preferences_free(&read);
        array_free(&file);
    }
    Error error;
    cr_assert_not(preferences_save(&(Preferences){0}, scratch_file("settings.txt", span_of("{\\rtf1 mine}")), &error));
    cr_assert(strstr(error.message, "settings.txt: it is rich text"));
}
