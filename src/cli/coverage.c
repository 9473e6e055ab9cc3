#include "game/coverage.h"
#include "cli/verbs.h"

static const char *const support_names[SUPPORT_COUNT] = {"done", "partial", "missing"};

static json_t *json_covered(const CoveredList *list) {
    json_t *object = json_pack("{s:[], s:[], s:[]}", "done", "partial", "missing");
    array_each (entry, list)
        json_array_append_new(json_object_get(object, support_names[entry->support]), json_text(entry->name));
    return object;
}

static json_t *json_gaps(const CoveredList *list) {
    json_t *object = json_object();
    array_each (entry, list)
        if (entry->gap) json_object_set_new(object, entry->name, json_text(entry->gap));
    return object;
}

static void print_covered(const char *title, const CoveredList *list) {
    int32_t counts[SUPPORT_COUNT] = {0};
    array_each (entry, list) counts[entry->support]++;
    printf("%s: %d done, %d partial, %d missing, of %d\n", title, counts[SUPPORT_DONE], counts[SUPPORT_PARTIAL],
           counts[SUPPORT_MISSING], list->count);
}

static void print_gaps(const char *kind, const CoveredList *list) {
    for (Support support = SUPPORT_PARTIAL; support < SUPPORT_COUNT; support++)
        array_each (entry, list)
            if (entry->support == support)
                print_line(stdout, "%s %s %s%s%s", support_names[support], kind, entry->name, entry->gap ? ": " : "",
                           text_or_empty(entry->gap));
}

static void print_unfinished(const char *title, const CoveredList *list) {
    bool has_begun = false;
    array_each (entry, list) {
        if (entry->support == SUPPORT_DONE) continue;
        if (!has_begun) printf("%s:", title);
        has_begun = true;
        char *name = printable(entry->name);
        printf(" %s", name);
        free(name);
    }
    if (has_begun) putchar('\n');
}

int verb_coverage(const Options *options) {
    Error error;
    Content *content = options_load_content(options, NULL, &error);
    if (!content) return fail_with(&error);
    Coverage coverage;
    int status = coverage_measure(&coverage, content, &error) ? EXIT_FINE : fail_with(&error);
    if (status == EXIT_FINE && options->json) {
        print_json(json_pack("{s:o, s:o, s:o, s:o}", "natives", json_covered(&coverage.natives), "abilities",
                             json_covered(&coverage.abilities), "melee_abilities",
                             json_covered(&coverage.melee_abilities), "ability_gaps", json_gaps(&coverage.abilities)));
    } else if (status == EXIT_FINE) {
        print_gaps("native", &coverage.natives);
        print_gaps("ability", &coverage.abilities);
        print_unfinished("melee abilities not done", &coverage.melee_abilities);
        print_covered("natives", &coverage.natives);
        print_covered("abilities", &coverage.abilities);
        print_covered("melee abilities", &coverage.melee_abilities);
    }
    coverage_free(&coverage);
    content_free(content);
    return status;
}
