#include "cli/verbs.h"

enum { SHOWN_DIFFERENCES = 20 };

static void print_json_differences(const Differences *found, int32_t shown) {
    json_t *list = json_array();
    for (const Difference *difference = found->items; difference && difference < found->items + shown; difference++)
        json_array_append_new(list, json_pack("{s:o, s:o, s:o}", "field", json_text(difference->path), "a",
                                              json_text(difference->left), "b", json_text(difference->right)));
    print_json(
        json_pack("{s:b, s:o, s:b}", "same", found->count == 0, "differences", list, "more", found->count > shown));
}

static void print_differences(const Differences *found, int32_t shown) {
    for (int32_t i = 0; i < shown; i++)
        print_line(stdout, "%s: %s, then %s", found->items[i].path, found->items[i].left, found->items[i].right);
    if (found->count > shown) puts("and more");
    if (found->count == 0) puts("the saves hold the same game");
}

int verb_diff(const Options *options) {
    Differences found = {0};
    Error error;
    if (!game_files_compare(options->inputs.items[0], options->inputs.items[1], SHOWN_DIFFERENCES + 1, &found,
                            &error)) {
        if (options->json) print_json(json_pack("{s:o}", "error", json_text(error.message)));
        return fail_with(&error);
    }
    (options->json ? print_json_differences : print_differences)(&found, int_min(found.count, SHOWN_DIFFERENCES));
    int status = found.count ? EXIT_AT_FAULT : EXIT_FINE;
    differences_free(&found);
    return status;
}
