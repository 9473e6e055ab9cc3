#include "cli/verbs.h"

#ifdef WARKEEP_CLIENT
#include "client/app/app.h"
#include "client/app/screenshot.h"
#include "game/listings.h"

static void print_game_text(Session *session) {
    print_new_messages(&session->report);
    fflush(stdout);
}

static void print_session_findings(const Session *session) {
    print_notes(session->content);
    print_findings(stderr, &session->report);
}

static int take_screenshot(const Options *options, const char *path) {
    const PictureOptions *picture = &options->picture;
    Screenshot shot = {.path = picture->path,
                       .width = picture->width ? picture->width : PICTURE_WIDTH,
                       .height = picture->height ? picture->height : PICTURE_HEIGHT,
                       .steps = options_steps(options, 0),
                       .has_look = picture->has_look,
                       .look = picture->look,
                       .zoom = picture->zoom,
                       .select = picture->select,
                       .sees_all = picture->sees_all,
                       .take_note = print_note};
    SessionOptions wanted = options_session(options);
    Error error;
    Session *session = session_open(path, &wanted, &error);
    bool is_fine = session && screenshot_take(&shot, session, &error) &&
                   (!options->save || session_save(session, options->save, &error));
    if (session) print_session_findings(session);
    int status = !is_fine                                            ? fail_with(&error)
                 : options->strict && has_findings(&session->report) ? EXIT_AT_FAULT
                                                                     : EXIT_FINE;
    session_close(session);
    return status;
}

static int open_window(const Options *options, const char *path) {
    char *usual_profile = default_profile_folder();
    AppOptions app = {.path = path,
                      .session = options_session(options),
                      .has_seed = options->has_seed,
                      .has_difficulty = options->has_difficulty,
                      .width = options->picture.width,
                      .height = options->picture.height,
                      .step_limit = options->seconds < 0 ? -1 : options_steps(options, 0),
                      .port = options->net.port,
                      .final_save = options->save,
                      .listener = {print_game_text, print_session_findings, print_note}};
    if (!options->profile) app.session.profile = usual_profile;
    GuestOptions guest = options_guest(options);
    guest.session = app.session;
    if (options->net.join) app.join = &guest;
    Error error;
    int status = app_run(&app, &error) ? EXIT_FINE : fail_with(&error);
    free(usual_profile);
    return status;
}

static bool check_usage(const Options *options, const char *path, Error *error) {
    const PictureOptions *picture = &options->picture;
    if (options->json)
        return error_set(error, ERROR_INPUT, "--json does not go with `play`; `warkeep run` gives the report");
    if (picture->path && !path) return error_set(error, ERROR_INPUT, "--screenshot needs a map, a save or a replay");
    if (!picture->path && (picture->has_look || picture->select || picture->sees_all || picture->zoom != 1))
        return error_set(error, ERROR_INPUT, "--look, --zoom, --select and --no-fog go with --screenshot");
    return check_outputs(options, text_or_empty(path), error);
}

int verb_play(const Options *options) {
    const char *path = options->inputs.count ? options->inputs.items[0] : NULL;
    Error error;
    if (!check_usage(options, path, &error)) return fail_with(&error);
    return options->picture.path ? take_screenshot(options, path) : open_window(options, path);
}
#else
int verb_play(UNUSED const Options *options) {
    print_line(stderr, "warkeep: this build has no window; `warkeep run` plays a map without one");
    return EXIT_BAD_INPUT;
}
#endif
