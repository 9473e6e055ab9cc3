// Pause, speed, seeking and the choice of whose view is shown, over a replay.
#include "client/app/shell.h"

enum { USUAL_SPEED = 2, BAR_WIDTH = 620, BAR_HEIGHT = 76, BAR_RISE = 262 };

static const float speeds[] = {0.25F, 0.5F, 1, 2, 4, 8, 16};
static const char *const speed_names[] = {"¼×", "½×", "1×", "2×", "4×", "8×", "16×"};

float replay_pace(const Watching *watching) {
    return watching->is_paused || watching->is_seeking ? 0 : speeds[watching->speed];
}
void replay_bar_start(Watching *watching) { *watching = (Watching){.speed = USUAL_SPEED}; }
Area replay_bar_area(const Canvas *canvas) {
    return (Area){(canvas->width - BAR_WIDTH) / 2, canvas->height - BAR_RISE, BAR_WIDTH, BAR_HEIGHT};
}

static void draw_viewer_choice(Ui *ui, Area area, Match *match) {
    const Player *players[PLAYER_SLOTS];
    const char *names[PLAYER_SLOTS];
    int32_t count = 0, chosen = 0;
    pool_each (player, &match->world->players) {
        if (player != match->viewer && (player_is_neutral(match->world, player) || player->slot_state == SLOT_EMPTY))
            continue;
        if (player == match->viewer) chosen = count;
        players[count] = player;
        names[count++] = text_or_empty(player->name);
    }
    if (ui_choice(ui, area, names, count, &chosen)) match->viewer = players[chosen];
}

static bool draw_slider(App *app, Area row) {
    Watching *watching = &app->watching;
    int64_t first = session_first_step(app->session), last = session_last_step(app->session);
    if (!watching->is_seeking) watching->position = (float)app->screen.match.world->steps;
    int32_t now = (int32_t)watching->position / STEPS_PER_SECOND, end = (int32_t)(last / STEPS_PER_SECOND);
    label_format(app->ui->canvas, area_cut_right(&row, 110), (Lettering){.align = ALIGN_RIGHT}, "%d:%02d / %d:%02d",
                 now / 60, now % 60, end / 60, end % 60);
    watching->is_seeking |=
        ui_slider(app->ui, row, &watching->position, (float)first, (float)(last > first ? last : first + 1));
    // Seeking replays up to a keyframe's worth of steps, so it waits for the drag to end.
    if (!watching->is_seeking || app->ui->is_held) return false;
    watching->is_seeking = false;
    return true;
}

static void draw_view_row(Ui *ui, Area row, Match *match) {
    ui_check_box(ui, area_inset(area_cut_right(&row, 110), 2), "No fog", &match->sees_all);
    draw_viewer_choice(ui, area_inset(row, 2), match);
}

void observer_bar_draw(App *app) {
    Area bar = replay_bar_area(app->ui->canvas);
    int32_t seconds = (int32_t)(app->screen.match.world->steps / STEPS_PER_SECOND);
    theme_sheet(app->ui->canvas, bar);
    bar = area_inset(bar, 6);
    draw_view_row(app->ui, area_cut_bottom(&bar, 34), &app->screen.match);
    label_format(app->ui->canvas, bar, (Lettering){.align = ALIGN_CENTRE}, "Observing, %d:%02d", seconds / 60,
                 seconds % 60);
}

bool replay_bar_draw(App *app) {
    Ui *ui = app->ui;
    Watching *watching = &app->watching;
    Area bar = replay_bar_area(ui->canvas);
    theme_sheet(ui->canvas, bar);
    bar = area_inset(bar, 6);
    Area row = area_cut_bottom(&bar, 34);
    if (ui_button(ui, area_inset(area_cut_left(&row, 100), 2), watching->is_paused ? "Play" : "Pause"))
        watching->is_paused = !watching->is_paused;
    ui_choice(ui, area_inset(area_cut_left(&row, 110), 2), speed_names, COUNT_OF(speeds), &watching->speed);
    draw_view_row(ui, row, &app->screen.match);
    return draw_slider(app, area_inset(bar, 4));
}
