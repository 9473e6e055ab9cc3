#include "cli/verbs.h"

#ifdef WARKEEP_CLIENT
#include "client/app/screenshot.h"

int verb_play(const Options *options) {
    const char *path = options->inputs.items[0];
    const PictureOptions *picture = &options->picture;
    Screenshot shot = {picture->path,
                       picture->width ? picture->width : 1280,
                       picture->height ? picture->height : 720,
                       options_steps(options, 0),
                       picture->has_look,
                       picture->look,
                       picture->zoom,
                       picture->select,
                       picture->sees_all};
    Input input;
    Error error;
    Report report = {0};
    Game *game =
        input_load(&input, options, path, &error) ? game_start(&input.scenario, &options->game, &report, &error) : NULL;
    int status = game && screenshot_take(&shot, game, &error) ? EXIT_FINE : fail_with(&error);
    game_free(game);
    report_free(&report);
    input_free(&input);
    return status;
}
#else
int verb_play(UNUSED const Options *options) {
    print_line(stderr, "warkeep: this build has no window; `warkeep run` plays a map without one");
    return EXIT_BAD_INPUT;
}
#endif
