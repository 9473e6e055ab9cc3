// `warkeep new DIR`: a copy of the bundled game's Template folder.
#include "base/disk.h"
#include "base/file.h"
#include "cli/verbs.h"

enum { MAX_TEMPLATE_FILE_SIZE = 16 << 20 };

static bool copy_file(const char *from, const char *to, Error *error) {
    Bytes contents = {0};
    bool ok = file_read(from, MAX_TEMPLATE_FILE_SIZE, &contents, error) && path_make_parents(to, error) &&
              file_write(to, span_of_bytes(&contents), error);
    array_free(&contents);
    return ok;
}

static bool copy_folder(const char *from, const char *to, Error *error) {
    NameList names = folder_list(from);
    bool ok = names.count || error_set(error, ERROR_INPUT, "%s: the template is missing", from);
    for (int32_t i = 0; ok && i < names.count; i++) {
        char *source = text_format("%s/%s", from, names.items[i]), *copy = text_format("%s/%s", to, names.items[i]);
        ok = path_is_folder(source) ? copy_folder(source, copy, error) : copy_file(source, copy, error);
        free(source);
        free(copy);
    }
    names_free(&names);
    return ok;
}

// Hidden files, such as those of version control, are in nobody's way.
static bool check_unused(const char *folder, Error *error) {
    if (!*folder) return error_set(error, ERROR_INPUT, "`new` needs a folder's name");
    if (path_exists(folder) && !path_is_folder(folder))
        return error_set(error, ERROR_INPUT, "%s: it exists, and is not a folder", folder);
    NameList names = folder_list(folder);
    bool is_empty = true;
    array_each (name, &names) is_empty &= **name == '.';
    names_free(&names);
    return is_empty || error_set(error, ERROR_INPUT, "%s: the folder is not empty, so nothing was written", folder);
}

int verb_new(const Options *options) {
    const char *folder = options->inputs.items[0];
    char *template = text_format("%s/Template", options->bundled_folder);
    Error error;
    bool ok = check_unused(folder, &error) && copy_folder(template, folder, &error);
    free(template);
    if (!ok) return fail_with(&error);
    print_line(stdout, "Started a map in %s. Its script is war3map.j, and its ground terrain.txt.", folder);
    print_line(stdout, "  warkeep play %s\n  warkeep test %s/tests.j --map %s", folder, folder, folder);
    return EXIT_FINE;
}
