#include "cli/verbs.h"

#ifdef WARKEEP_CLIENT
#include "client/viewer/viewer.h"

int verb_view(const Options *options) {
    const PictureOptions *picture = &options->picture;
    Error error;
    Content *content = check_outputs(options, options->inputs.items[0], &error)
                           ? options_load_content(options, options->map, &error)
                           : NULL;
    if (!content) return fail_with(&error);
    ViewerOptions viewer = {.names = options->inputs.items,
                            .name_count = options->inputs.count,
                            .content = content,
                            .sequence = picture->sequence,
                            .screenshot = picture->path,
                            .width = picture->width ? picture->width : PICTURE_WIDTH,
                            .height = picture->height ? picture->height : PICTURE_HEIGHT,
                            .team = picture->team,
                            .seconds = options->seconds < 0 ? 0 : (float)options->seconds,
                            .zoom = picture->zoom,
                            .turn = picture->turn * RADIANS_PER_DEGREE,
                            .shows_portraits = picture->shows_portraits,
                            .note = print_note};
    int status = viewer_run(&viewer, &error) ? EXIT_FINE : fail_with(&error);
    content_free(content);
    return status;
}
#else
int verb_view(UNUSED const Options *options) {
    print_line(stderr, "warkeep: this build has no window, so it cannot show models");
    return EXIT_BAD_INPUT;
}
#endif
