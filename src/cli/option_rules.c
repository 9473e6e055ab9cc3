#include "cli/option_rules.h"

int32_t choice_of(Span word, const char *choices) {
    Span rest = span_of(choices), choice;
    for (int32_t i = 0; span_split(&rest, '|', &choice); i++)
        if (span_equals_any_case(word, choice)) return i;
    return -1;
}

static bool parse_count(Span text, uint64_t max, uint64_t *count) {
    *count = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint64_t digit = (uint64_t)(text.data[i] - '0');
        if (!ascii_is_digit(text.data[i]) || digit > max || *count > (max - digit) / 10) return false;
        *count = *count * 10 + digit;
    }
    return text.size > 0;
}

static bool set_data(Options *options, const char *value) {
    array_push(&options->data, value);
    options->data_is_chosen = true;
    return *value;
}

static bool set_edition(Options *options, const char *value) {
    options->edition = choice_of(span_of(value), "roc|tft") + 1;
    return options->edition != EDITION_OF_MAP;
}

static bool set_difficulty(Options *options, const char *value) {
    int32_t choice = choice_of(span_of(value), "easy|normal|hard");
    options->game.difficulty = int_max(choice, 0);
    return options->has_difficulty = choice >= 0;
}

static bool set_player(Options *options, const char *value) {
    static const int32_t preferences[] = {PREFER_HUMAN, PREFER_ORC, PREFER_UNDEAD, PREFER_NIGHT_ELF, PREFER_RANDOM};
    Span rest = span_of(value), part;
    uint64_t slot, team = 0;
    if (!span_split(&rest, '=', &part) || !parse_count(part, MAX_PLAYERS - 1, &slot) || !span_split(&rest, ':', &part))
        return false;
    SlotChoice choice = {.occupant = choice_of(part, "user|easy|normal|insane|closed") + 1};
    if (span_split(&rest, ':', &part)) {
        int32_t race = choice_of(part, "human|orc|undead|nightelf|random");
        if (race < 0) return false;
        choice.race_preference = preferences[race];
    }
    choice.has_team = rest.size > 0;
    if (choice.has_team && !parse_count(rest, MAX_PLAYERS - 1, &team)) return false;
    choice.team = (int32_t)team;
    options->game.slots[slot] = choice;
    return choice.occupant != OCCUPANT_OF_MAP;
}

static bool set_seed(Options *options, const char *value) {
    return options->has_seed = parse_count(span_of(value), UINT64_MAX, &options->game.seed);
}

static bool set_seconds(Options *options, const char *value) {
    char *end;
    options->seconds = strtod(value, &end);
    return end != value && !*end && options->seconds >= 0 && options->seconds <= 1e9;
}

static bool set_operation_limit(Options *options, const char *value) {
    uint64_t limit;
    bool is_valid = parse_count(span_of(value), INT64_MAX, &limit);
    options->game.operation_limit = (int64_t)limit;
    return is_valid;
}

static bool parse_from_one(const char *value, uint64_t most, int32_t *number) {
    uint64_t count;
    bool is_valid = parse_count(span_of(value), most, &count) && count > 0;
    *number = (int32_t)count;
    return is_valid;
}

static bool set_games(Options *options, const char *value) {
    return parse_from_one(value, 1000000000, &options->games);
}
static bool set_jobs(Options *options, const char *value) { return parse_from_one(value, 1024, &options->jobs); }

static bool set_size(Options *options, const char *value) {
    enum { MIN_SIDE = 64, MAX_SIDE = 8192 };
    Span rest = span_of(value), first;
    uint64_t width, height;
    if (!span_split(&rest, 'x', &first) || !parse_count(first, MAX_SIDE, &width) ||
        !parse_count(rest, MAX_SIDE, &height))
        return false;
    options->picture.width = (int32_t)width;
    options->picture.height = (int32_t)height;
    return width >= MIN_SIDE && height >= MIN_SIDE;
}

static bool set_look(Options *options, const char *value) {
    char *comma, *end;
    Vec2 *look = &options->picture.look;
    look->x = strtof(value, &comma);
    if (comma == value || *comma != ',') return false;
    look->y = strtof(comma + 1, &end);
    return options->picture.has_look = end != comma + 1 && !*end && isfinite(look->x + look->y);
}

static bool set_zoom(Options *options, const char *value) {
    char *end;
    options->picture.zoom = strtof(value, &end);
    return !*end && options->picture.zoom >= 0.2F && options->picture.zoom <= 4;
}

static bool set_select(Options *options, const char *value) {
    return (options->picture.select = rawcode_parse(span_of(value)));
}

static bool set_team(Options *options, const char *value) {
    uint64_t team;
    bool is_valid = parse_count(span_of(value), 27, &team);
    options->picture.team = (int32_t)team;
    return is_valid;
}

static bool set_turn(Options *options, const char *value) {
    char *end;
    options->picture.turn = strtof(value, &end);
    return end != value && !*end && fabsf(options->picture.turn) <= 360;
}

static bool set_port(Options *options, const char *value) {
    uint64_t port;
    bool is_valid = parse_count(span_of(value), UINT16_MAX, &port);
    options->net.port = (uint16_t)port;
    return is_valid;
}

static bool parse_positive(const char *value, double most, double *number) {
    char *end;
    *number = strtod(value, &end);
    return !*end && *number >= 0.1 && *number <= most;
}

static bool set_pace(Options *options, const char *value) { return parse_positive(value, 1000, &options->net.pace); }
static bool set_grace(Options *options, const char *value) {
    return parse_positive(value, 86400, &options->net.grace_seconds);
}
static bool set_join(Options *options, const char *value) { return *(options->net.join = value); }
static bool set_listen(Options *options, const char *value) { return *(options->net.listen = value); }
static bool set_name(Options *options, const char *value) { return *(options->net.name = value); }
static bool set_password(Options *options, const char *value) { return *(options->net.password = value); }
static bool set_token(Options *options, const char *value) { return *(options->net.token = value); }
static bool set_observe(Options *options, UNUSED const char *value) { return options->net.observes = true; }
static bool set_random_orders(Options *options, UNUSED const char *value) {
    return options->net.gives_random_orders = true;
}
static bool set_sequence(Options *options, const char *value) { return *(options->picture.sequence = value); }
static bool set_portrait(Options *options, UNUSED const char *value) { return options->picture.shows_portraits = true; }
static bool set_screenshot(Options *options, const char *value) { return *(options->picture.path = value); }
static bool set_no_fog(Options *options, UNUSED const char *value) { return options->picture.sees_all = true; }
static bool set_map(Options *options, const char *value) { return *(options->map = value); }
static bool set_filter(Options *options, const char *value) { return *(options->filter = value); }
static bool set_junit(Options *options, const char *value) { return *(options->junit = value); }
static bool set_save(Options *options, const char *value) { return *(options->save = value); }
static bool set_record(Options *options, const char *value) { return *(options->record = value); }
static bool set_profile(Options *options, const char *value) { return *(options->profile = value); }
static bool set_follow(Options *options, UNUSED const char *value) { return options->follows = true; }
static bool set_portable(Options *options, UNUSED const char *value) { return options->is_portable = true; }
static bool set_accept_changes(Options *options, UNUSED const char *value) { return options->accepts_changes = true; }
static bool set_trace(Options *options, UNUSED const char *value) { return options->traces = true; }
static bool set_profile_script(Options *options, UNUSED const char *value) { return options->profiles_script = true; }
static bool set_strict(Options *options, UNUSED const char *value) { return options->strict = true; }
static bool set_json(Options *options, UNUSED const char *value) { return options->json = true; }

enum {
    JOINING = VERB_RUN | VERB_PLAY,
    PLAYING = JOINING | VERB_TEST | VERB_SERVE,
    LOADING = PLAYING | VERB_CHECK,
    DRAWING = VERB_PLAY | VERB_VIEW,
    EVERY_VERB = LOADING | DRAWING | VERB_COVERAGE | VERB_DIFF
};

typedef struct OptionRule {
    const char *name;
    const char *expects; // NULL when it takes no value
    int32_t verbs;
    bool (*set)(Options *options, const char *value);
} OptionRule;

static const OptionRule rules[] = {
    {"--data", "a folder", EVERY_VERB, set_data},
    {"--edition", "roc or tft", EVERY_VERB, set_edition},
    {"--difficulty", "easy, normal or hard", LOADING, set_difficulty},
    {"--player",
     "N=user|easy|normal|insane|closed[:human|orc|undead|nightelf|random[:TEAM]], with N and TEAM from 0 to 23",
     LOADING, set_player},
    {"--seed", "a whole number, 0 or more", LOADING, set_seed},
    {"--seconds", "a number of seconds, 0 or more", PLAYING | DRAWING, set_seconds},
    {"--op-limit", "a whole number, 0 or more", LOADING, set_operation_limit},
    {"--map", "a map", VERB_VIEW | LOADING, set_map},
    {"--games", "a number from 1 to 1000000000", VERB_RUN, set_games},
    {"--jobs", "a number from 1 to 1024", VERB_RUN | VERB_TEST, set_jobs},
    {"--filter", "a pattern", VERB_TEST, set_filter},
    {"--junit", "a file", VERB_TEST, set_junit},
    {"--screenshot", "a file", DRAWING, set_screenshot},
    {"--size", "WIDTHxHEIGHT, each from 64 to 8192", DRAWING, set_size},
    {"--look", "X,Y", VERB_PLAY, set_look},
    {"--zoom", "a factor from 0.2 to 4", DRAWING, set_zoom},
    {"--select", "a unit type's four-character id", VERB_PLAY, set_select},
    {"--no-fog", NULL, VERB_PLAY, set_no_fog},
    {"--sequence", "a sequence's name or number", VERB_VIEW, set_sequence},
    {"--team", "a colour from 0 to 27", VERB_VIEW, set_team},
    {"--turn", "degrees, from -360 to 360", VERB_VIEW, set_turn},
    {"--portrait", NULL, VERB_VIEW, set_portrait},
    {"--strict", NULL, LOADING, set_strict},
    {"--json", NULL, EVERY_VERB, set_json},
    {"--save", "a file", JOINING | VERB_SERVE, set_save},
    {"--record", "a file", JOINING | VERB_SERVE, set_record},
    {"--profile", "a folder", PLAYING, set_profile},
    {"--trace", NULL, VERB_RUN | VERB_TEST, set_trace},
    {"--profile-script", NULL, VERB_RUN, set_profile_script},
    {"--follow", NULL, VERB_RUN, set_follow},
    {"--portable", NULL, JOINING | VERB_SERVE, set_portable},
    {"--accept-changes", NULL, VERB_RUN | VERB_PLAY, set_accept_changes},
    {"--join", "HOST[:PORT]", JOINING, set_join},
    {"--name", "a name", JOINING, set_name},
    {"--token", "a token", JOINING, set_token},
    {"--observe", NULL, JOINING, set_observe},
    {"--random-orders", NULL, VERB_RUN, set_random_orders},
    {"--password", "a password", JOINING | VERB_SERVE, set_password},
    {"--port", "a port from 0 to 65535", VERB_SERVE | VERB_PLAY, set_port},
    {"--listen", "an address of this machine, or 0.0.0.0 for all", VERB_SERVE, set_listen},
    {"--pace", "a factor from 0.1 to 1000", VERB_SERVE, set_pace},
    {"--grace", "a number of seconds from 0.1 to 86400", VERB_SERVE, set_grace},
};

bool option_parse(Options *options, int count, char **arguments, int *at, Error *error) {
    const char *argument = arguments[*at], *equals = strchr(argument, '='), *value = equals ? equals + 1 : NULL;
    Span name = {argument, equals ? (size_t)(equals - argument) : strlen(argument)};
    const OptionRule *rule = rules;
    while (rule < rules + COUNT_OF(rules) && !span_equals(name, span_of(rule->name))) rule++;

    if (rule == rules + COUNT_OF(rules)) return error_set(error, ERROR_INPUT, "unknown option %.*s", SPAN_ARGS(name));
    if (!(rule->verbs & options->verb))
        return error_set(error, ERROR_INPUT, "%s does not go with `%s`", rule->name, arguments[1]);
    if (choice_of(name, "--edition|--difficulty|--player|--seed|--op-limit") >= 0) options->set_up_option = rule->name;
    if (choice_of(name, "--name|--token|--observe|--random-orders|--password") >= 0)
        options->net.join_option = rule->name;
    if (!rule->expects && value) return error_set(error, ERROR_INPUT, "%s takes no value", rule->name);
    if (rule->expects && !value) {
        if (++*at == count) return error_set(error, ERROR_INPUT, "%s needs %s", rule->name, rule->expects);
        value = arguments[*at];
    }
    return rule->set(options, value) ||
           error_set(error, ERROR_INPUT, "%s needs %s, not \"%s\"", rule->name, rule->expects, value);
}
