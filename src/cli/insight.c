#include "cli/insight.h"

#include <inttypes.h>

enum { TABLE_ROWS = 25 };

// One event is one line, whatever a map has put in a name.
static void print_trace(int64_t microseconds, const char *kind, const char *text) {
    char *plain = printable_game_text(text);
    for (char *end = plain; (end = strchr(end, '\n'));) *end = ' ';
    print_line(stderr, "%9.3f %-7s %s", (double)microseconds / SECOND, kind, plain);
    free(plain);
}

Insight insight_wanted(const Options *options, ScriptProfile *profile) {
    Insight insight = {.trace = options->traces ? print_trace : NULL};
    if (!options->profiles_script) return insight;
    profile->costs.clock = elapsed_nanoseconds;
    insight.profile = &profile->costs;
    insight.handles = &profile->handles;
    return insight;
}

static int most_first(int64_t a, int64_t b) { return (a < b) - (a > b); }

static int by_time(const void *a, const void *b) {
    return most_first(((const JassCost *)a)->nanoseconds, ((const JassCost *)b)->nanoseconds);
}

static int by_live(const void *first, const void *second) {
    const HandleSource *a = first, *b = second;
    if (a->live != b->live) return most_first(a->live, b->live);
    return a->made != b->made ? most_first(a->made, b->made) : a->place.line - b->place.line;
}

// Sorts, and drops the lines that have no handle left.
static void conclude(ScriptProfile *profile, Game *game) {
    JassProfile *costs = &profile->costs;
    HandleLog *log = &profile->handles;
    handle_log_count(log, &game->script);
    if (costs->costs.count) qsort(costs->costs.items, (size_t)costs->costs.count, sizeof(JassCost), by_time);
    if (log->sources.count) qsort(log->sources.items, (size_t)log->sources.count, sizeof(HandleSource), by_live);
    while (log->sources.count && !array_last(&log->sources)->live) log->sources.count--;
}

static void print_rest(int32_t count) {
    if (count > TABLE_ROWS) print_line(stderr, "and %d more, which --json lists", count - TABLE_ROWS);
}

static void print_costs(const JassProfile *profile) {
    print_line(stderr, "\n%10s %10s %10s %12s %12s  function", "own ms", "total ms", "calls", "own ops", "total ops");
    for (int32_t i = 0; i < int_min(profile->costs.count, TABLE_ROWS); i++) {
        const JassCost *cost = &profile->costs.items[i];
        char *place = cost->file ? text_format("%s:%d", cost->file, cost->line) : text_format("native");
        print_line(stderr, "%10.2f %10.2f %10" PRId64 " %12" PRId64 " %12" PRId64 "  %s (%s)",
                   (double)cost->nanoseconds / 1e6, (double)cost->total_nanoseconds / 1e6, cost->calls,
                   cost->operations, cost->total_operations, cost->name, place);
        free(place);
    }
    print_rest(profile->costs.count);
}

static void print_handles(const HandleLog *log) {
    print_line(stderr, "\n%10s %12s %10s  %-16s made by", "live", "unreferenced", "made", "type");
    for (int32_t i = 0; i < int_min(log->sources.count, TABLE_ROWS); i++) {
        const HandleSource *source = &log->sources.items[i];
        JassCallPlace at = source->place;
        char *place = at.file ? text_format("%s in %s (%s:%d)", at.callee, at.function, at.file, at.line)
                              : text_format("an event, or the game before it was saved");
        print_line(stderr, "%10d %12d %10" PRId64 "  %-16s %s", source->live, source->unreferenced, source->made,
                   source->type, place);
        free(place);
    }
    print_rest(log->sources.count);
}

void print_script_profile(ScriptProfile *profile, Game *game) {
    conclude(profile, game);
    print_costs(&profile->costs);
    print_handles(&profile->handles);
}

static json_t *json_cost(const JassCost *cost) {
    return json_pack("{s:o, s:b, s:o, s:i, s:I, s:I, s:I, s:f, s:f}", "name", json_text(cost->name), "native",
                     !cost->file, "file", json_text(text_or_empty(cost->file)), "line", cost->line, "calls",
                     (json_int_t)cost->calls, "operations", (json_int_t)cost->operations, "total_operations",
                     (json_int_t)cost->total_operations, "seconds", (double)cost->nanoseconds / 1e9, "total_seconds",
                     (double)cost->total_nanoseconds / 1e9);
}

static json_t *json_source(const HandleSource *source) {
    JassCallPlace at = source->place;
    return json_pack("{s:s, s:o, s:i, s:o, s:o, s:I, s:i, s:i}", "type", source->type, "file",
                     json_text(text_or_empty(at.file)), "line", at.line, "function",
                     json_text(text_or_empty(at.function)), "call", json_text(text_or_empty(at.callee)), "made",
                     (json_int_t)source->made, "live", source->live, "unreferenced", source->unreferenced);
}

void json_add_script_profile(json_t *report, ScriptProfile *profile, Game *game) {
    conclude(profile, game);
    json_t *functions = json_array(), *handles = json_array();
    array_each (cost, &profile->costs.costs) json_array_append_new(functions, json_cost(cost));
    array_each (source, &profile->handles.sources) json_array_append_new(handles, json_source(source));
    json_object_set_new(report, "functions", functions);
    json_object_set_new(report, "handles", handles);
}
