// The command line.
#pragma once

#include "base/arena.h"
#include "game/session.h"

// A bit each, so that an option can list the verbs that take it.
typedef enum Verb {
    VERB_RUN = 1,
    VERB_TEST = 2,
    VERB_CHECK = 4,
    VERB_COVERAGE = 8,
    VERB_PLAY = 16,
    VERB_VIEW = 32,
    VERB_DIFF = 64,
    VERB_SERVE = 128,
    VERB_NEW = 256
} Verb;

// Of a screenshot or the model viewer, without --size.
enum { PICTURE_WIDTH = 1280, PICTURE_HEIGHT = 720 };

// For the window, or for the picture that is taken in its place.
typedef struct PictureOptions {
    const char *path;      // of the screenshot; NULL for a window
    int32_t width, height; // zero when not given
    bool has_look, sees_all;
    Vec2 look;
    float zoom;
    Rawcode select;
    const char *sequence; // these are for `view`
    int32_t team;
    float turn; // degrees
    bool shows_portraits;
} PictureOptions;

// For `serve` and for --join.
typedef struct NetOptions {
    const char *join, *listen, *name, *password, *token;
    const char *join_option; // the last one given that needs --join
    uint16_t port;
    double pace, grace_seconds; // zero when not given
    bool observes, gives_random_orders;
} NetOptions;

typedef struct Options {
    Verb verb;
    Array(const char *) inputs, data;
    const char *map, *filter, *junit;
    const char *save, *record, *profile;
    const char *bundled_folder;
    const char *set_up_option; // the last one given that only a new game heeds
    bool data_is_chosen, accepts_changes, is_portable, follows;
    bool traces, profiles_script;
    bool has_seed, has_difficulty;
    Edition edition;
    GameOptions game;
    PictureOptions picture;
    NetOptions net;
    int32_t games, jobs; // zero when not given
    double seconds;      // negative when not given
    bool strict, json, wants_help, wants_version;
    Arena arena;
} Options;

// Free the options whether it succeeds or not.
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);
// `map` is NULL for the empty map.
Content *options_load_content(const Options *options, const char *map, Error *error);
// It borrows from the options.
SessionOptions options_session(const Options *options);
// `default_seconds` applies when --seconds was not given.
int64_t options_steps(const Options *options, double default_seconds);

extern const char usage_text[];
