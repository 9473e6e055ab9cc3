#include "client/menu/setup.h"

#include "client/gfx/gl.h"
#include "client/menu/parts.h"
#include "client/model/team_color.h"

enum { SEAT_USER, SEAT_EASY, SEAT_NORMAL, SEAT_INSANE, SEAT_CLOSED, SEAT_HEIGHT = 30, PICTURE_SIZE = 150 };

static const int32_t race_preferences[] = {PREFER_HUMAN, PREFER_ORC, PREFER_UNDEAD, PREFER_NIGHT_ELF, PREFER_RANDOM};

RaceChoices race_choices(const GameInfo *info) {
    RaceChoices choices = {0};
    for (int32_t i = 0; i <= FACTION_SLOTS; i++) {
        const char *name = i < FACTION_SLOTS ? info->factions[i] : "Random";
        if (!*name) continue;
        choices.names[choices.count] = name;
        choices.preferences[choices.count++] = race_preferences[i];
    }
    return choices;
}

int32_t race_choice_of(const GameInfo *info, int32_t preference) {
    RaceChoices choices = race_choices(info);
    int32_t race = 0;
    while (race < choices.count - 1 && !(preference & choices.preferences[race])) race++;
    return race;
}

// One user, against computers in a melee game. Other maps' places for more users start closed.
static void read_seats(MapSetup *setup, const World *world) {
    const Map *map = &world->content->map;
    bool has_user = false;
    pool_each (player, &world->players) {
        bool is_for_user = player->controller == CONTROL_USER;
        if (player_is_neutral(world, player) || (!is_for_user && player->controller != CONTROL_COMPUTER)) continue;
        int32_t start = int_clamp(player->start_location, 0, PLAYER_SLOTS - 1);
        bool is_needed = map->is_melee ? setup->seats.count < 2 : !is_for_user;
        array_push(&setup->seats, (Seat){player->slot, player->color, text_or_empty(map->players[player->slot].name),
                                         world->settings.starts[start].position,
                                         is_for_user && !has_user ? SEAT_USER
                                         : is_needed              ? SEAT_NORMAL
                                                                  : SEAT_CLOSED,
                                         race_choice_of(&setup->info, player->race_preference),
                                         map->is_melee ? setup->seats.count : int_max(player->team, 0), is_for_user,
                                         map->is_melee || player->race_is_selectable});
        has_user |= is_for_user;
    }
}

void setup_open(MapSetup *setup, const ContentOptions *options) {
    Error error;
    Scenario scenario = {0};
    Report report = {0};
    setup_free(setup);
    setup->content = content_load(options, &error);
    bool is_compiled = setup->content && game_info_of_content(setup->content, &setup->info, &error) &&
                       scenario_compile(&scenario, setup->content, (ScenarioOptions){0}, &error);
    Game *game = is_compiled ? game_configure(&scenario, &report, &error) : NULL;
    if (game)
        read_seats(setup, &game->world);
    else
        setup->problem = text_from_span(span_of(error.message));
    if (game) setup->picture = map_picture(setup->content);
    game_free(game);
    scenario_free(&scenario);
    report_free(&report);
}

void setup_free(MapSetup *setup) {
    if (setup->picture) glDeleteTextures(1, &setup->picture);
    content_free(setup->content);
    free(setup->problem);
    array_free(&setup->seats);
    arena_free(&setup->arena);
    *setup = (MapSetup){0};
}

// There is always exactly one user: it swaps seats rather than vanishing or doubling.
static void keep_one_user(MapSetup *setup, Seat *changed, int32_t before) {
    array_each (seat, &setup->seats) {
        if (seat == changed) continue;
        if (changed->occupant == SEAT_USER && seat->occupant == SEAT_USER) seat->occupant = before;
    }
}

static void draw_seat(MapSetup *setup, Ui *ui, Area row, Seat *seat, const char *const *teams) {
    static const char *const occupants[] = {"You", "Easy", "Normal", "Insane", "Closed"};
    RaceChoices races = race_choices(&setup->info);
    const Map *map = &setup->content->map;
    float width = (row.width - row.height) / 4;
    canvas_fill(ui->canvas, area_inset(area_cut_left(&row, row.height), 7), team_color(seat->color));
    label_line(ui->canvas, area_cut_left(&row, width), (Lettering){0}, seat->name);

    int32_t before = seat->occupant;
    ui->is_disabled = before == SEAT_USER || (!seat->is_for_user && !map->is_melee);
    if (ui_choice(ui, area_inset(area_cut_left(&row, width), 2), occupants, COUNT_OF(occupants), &seat->occupant))
        keep_one_user(setup, seat, before);
    ui->is_disabled = seat->occupant == SEAT_CLOSED || !seat->picks_race;
    ui_choice(ui, area_inset(area_cut_left(&row, width), 2), races.names, races.count, &seat->race);
    ui->is_disabled = seat->occupant == SEAT_CLOSED || !map->is_melee;
    ui_choice(ui, area_inset(row, 2), teams, map->is_melee ? setup->seats.count : MAX_PLAYERS, &seat->team);
    ui->is_disabled = false;
}

static void draw_seats(MapSetup *setup, Ui *ui, Area area) {
    const char *teams[MAX_PLAYERS];
    arena_free(&setup->arena);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) teams[i] = menu_text(&setup->arena, "Team %d", i + 1);
    Area rows = ui_scroll_begin(ui, area, (float)(setup->seats.count * SEAT_HEIGHT), &setup->seat_list);
    array_each (seat, &setup->seats) {
        seat->team = int_clamp(seat->team, 0, MAX_PLAYERS - 1);
        draw_seat(setup, ui, area_cut_top(&rows, SEAT_HEIGHT), seat, teams);
    }
    ui_scroll_end(ui);
}

static void draw_picture(const MapSetup *setup, Canvas *canvas, Area area) {
    Box bounds = setup->content->map.terrain.bounds;
    Vec2 size = vec2_sub(bounds.max, bounds.min);
    float scale = (area.width - 6) / float_max(size.x, size.y);
    theme_well(canvas, area);
    area = area_around(area_centre(area), size.x * scale, size.y * scale);
    canvas_texture(canvas, area, setup->picture, (Box){{0, 0}, {1, 1}}, INK_WHITE, MIX_OVER);
    array_each (seat, &setup->seats) {
        Vec2 at = vec2_scale(vec2_sub(box_clamp(bounds, seat->start), bounds.min), scale);
        Area mark = area_around((Vec2){area.x + at.x, area_bottom(area) - at.y}, 8, 8);
        canvas_fill(canvas, mark, team_color(seat->color));
        canvas_outline(canvas, mark, 1, RGB(0));
    }
}

void setup_draw(MapSetup *setup, Ui *ui, Area area) {
    if (!setup->content || setup->problem) {
        ui_text_page(ui, area, setup->problem ? setup->problem : "Pick a map on the left.", &setup->description);
        return;
    }
    const Map *map = &setup->content->map;
    label_line(ui->canvas, area_cut_top(&area, 26), (Lettering){20, INK_GOLD, .align = ALIGN_LEFT}, map->name);
    label_format(ui->canvas, area_cut_top(&area, 24), (Lettering){.color = INK_DIM}, "%d by %d tiles%s%s",
                 map->terrain.width, map->terrain.height, *map->author ? ", by " : "", map->author);
    Area top = area_cut_top(&area, PICTURE_SIZE);
    draw_picture(setup, ui->canvas, area_cut_left(&top, PICTURE_SIZE));
    area_cut_left(&top, MENU_GAP);
    ui_text_page(ui, top, map->description, &setup->description);
    area_cut_top(&area, MENU_GAP);
    if (!setup->hides_seats) draw_seats(setup, ui, area);
}

void setup_fill(const MapSetup *setup, GameOptions *options) {
    bool is_melee = setup->content->map.is_melee;
    memset(options->slots, 0, sizeof options->slots);
    array_each (seat, &setup->seats)
        if (seat->is_for_user || is_melee)
            options->slots[seat->slot] =
                (SlotChoice){(Occupant)(seat->occupant + OCCUPANT_USER),
                             seat->picks_race ? race_choices(&setup->info).preferences[seat->race] : 0, is_melee,
                             .team = seat->team};
}
