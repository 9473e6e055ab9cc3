// The lobby of a game over the network, and the waits before and after it.
#include "client/menu/parts.h"
#include "client/model/team_color.h"
#include "net/seats.h"

enum { SEAT_HEIGHT = 32, TALK_HEIGHT = 150, MAX_TALK = 8192, RACE_WIDTH = 160, TEAM_WIDTH = 140, STATUS_WIDTH = 120 };

void lobby_add_talk(Menu *menu, const char *line) {
    const char *old = text_or_empty(menu->network.talk);
    while (strlen(old) > MAX_TALK && strchr(old, '\n')) old = strchr(old, '\n') + 1;
    char *talk = text_format("%s%s%s", old, *old ? "\n" : "", line);
    free(menu->network.talk);
    menu->network.talk = talk;
    // The page brings it back to its end.
    menu->text.offset = MAX_TALK * MENU_ROW;
}

static bool draw_occupant(Menu *menu, Area area, const LobbySeat *seat, SeatWish *wish) {
    static const char *const occupants[] = {"Open", "Computer (Easy)", "Computer (Normal)", "Computer (Insane)",
                                            "Closed"};
    Ui *ui = menu->ui;
    const LobbyRoster *roster = &menu->guest->roster;
    if (seat->user) {
        label_line(ui->canvas, area_inset(area, 4),
                   (Lettering){.color = seat->slot == roster->own_slot ? INK_GOLD : INK_WHITE}, seat->user);
        return false;
    }
    int32_t occupant = (int32_t)seat->occupant - OCCUPANT_USER;
    ui->is_disabled = !roster->is_host || seat->is_fixed;
    bool has_changed = ui_choice(ui, area_inset(area, 2), occupants, COUNT_OF(occupants), &occupant);
    wish->occupant = (Occupant)(occupant + OCCUPANT_USER);
    return has_changed;
}

static bool draw_race(Menu *menu, Area area, const LobbySeat *seat, SeatWish *wish) {
    RaceChoices races = race_choices(&menu->network.info);
    int32_t race = race_choice_of(&menu->network.info, seat->race_preference);
    if (!ui_choice(menu->ui, area_inset(area, 2), races.names, races.count, &race)) return false;
    wish->race_preference = races.preferences[race];
    return true;
}

static void draw_status(Menu *menu, Area area, const LobbySeat *seat) {
    menu->ui->is_disabled = false;
    if (seat->user)
        label_line(menu->ui->canvas, area,
                   (Lettering){.color = seat->is_ready ? INK_GOLD : INK_DIM, .align = ALIGN_CENTRE},
                   seat->is_ready ? "Ready" : "Not ready");
    else if (seat_is_open(seat) && ui_button(menu->ui, area_inset(area, 2), "Sit Here"))
        guest_wish(menu->guest, (SeatWish){seat->slot, OCCUPANT_OF_MAP, .team = -1});
}

static void draw_seat(Menu *menu, Area row, const LobbySeat *seat, const char *const *teams) {
    Ui *ui = menu->ui;
    const LobbyRoster *roster = &menu->guest->roster;
    bool is_computer = seat->occupant != OCCUPANT_USER && seat->occupant != OCCUPANT_CLOSED;
    bool may_choose =
        seat->slot == roster->own_slot ? !seat->is_ready : roster->is_host && is_computer && !seat->keeps_map_setup;
    SeatWish wish = {seat->slot, seat->occupant, .team = seat->team};
    canvas_fill(ui->canvas, area_inset(area_cut_left(&row, row.height), 7),
                team_color(int_clamp(seat->color, 0, PLAYER_SLOTS - 1)));
    draw_status(menu, area_cut_right(&row, STATUS_WIDTH), seat);
    ui->is_disabled = !may_choose || !seat->picks_team;
    bool has_changed = ui_choice(ui, area_inset(area_cut_right(&row, TEAM_WIDTH), 2), teams,
                                 int_max(roster->seats.count, seat->team + 1), &wish.team);
    ui->is_disabled = !may_choose || !seat->picks_race;
    has_changed |= draw_race(menu, area_cut_right(&row, RACE_WIDTH), seat, &wish);
    has_changed |= draw_occupant(menu, row, seat, &wish);
    ui->is_disabled = false;
    if (has_changed) guest_wish(menu->guest, wish);
}

static void draw_seats(Menu *menu, Area area) {
    const LobbyRoster *roster = &menu->guest->roster;
    const char *teams[MAX_PLAYERS], *observers = "";
    for (int32_t i = 0; i < MAX_PLAYERS; i++) teams[i] = menu_text(&menu->arena, "Team %d", i + 1);
    array_each (name, &roster->observers)
        observers =
            menu_text(&menu->arena, "%s%s %s", observers, *observers ? "," : "Observers:", text_or_empty(*name));
    label_line(menu->ui->canvas, area_cut_bottom(&area, SEAT_HEIGHT), (Lettering){.color = INK_DIM}, observers);
    Area rows = ui_scroll_begin(menu->ui, area, (float)(roster->seats.count * SEAT_HEIGHT), &menu->list.scroll);
    array_each (seat, &roster->seats) draw_seat(menu, area_cut_top(&rows, SEAT_HEIGHT), seat, teams);
    ui_scroll_end(menu->ui);
}

static void draw_talk(Menu *menu, Area *body) {
    NetworkForm *form = &menu->network;
    if (ui_text_field(menu->ui, area_cut_bottom(body, MENU_ROW), form->say, sizeof form->say) == FIELD_ENTERED &&
        *form->say) {
        guest_say(menu->guest, form->say);
        *form->say = 0;
        menu->ui->focus = form->say;
    }
    area_cut_bottom(body, MENU_GAP);
    ui_text_page(menu->ui, area_cut_bottom(body, TALK_HEIGHT), text_or_empty(form->talk), &menu->text);
}

static void draw_wait(Menu *menu) {
    const Guest *guest = menu->guest;
    Area footer, body = menu_frame(menu, "Multiplayer", 620, 200, &footer);
    if (guest_is_catching_up(guest))
        ui_progress(menu->ui, menu_row(&body), (float)guest->session->game->world.steps / (float)guest->start.step,
                    "Catching up with the game");
    else
        label_format(menu->ui->canvas, menu_row(&body), (Lettering){.align = ALIGN_CENTRE}, "Connecting to %s",
                     guest->options.address);
}

void lobby_prepare(Menu *menu) {
    menu->ui->focus = menu->network.say;
    menu->network.knows_factions = false;
}

void lobby_draw(Menu *menu) {
    Guest *guest = menu->guest;
    arena_free(&menu->arena);
    if (guest->state != GUEST_IN_LOBBY) {
        draw_wait(menu);
        return;
    }
    Error error;
    if (!menu->network.knows_factions && !game_info_of_content(guest->session->content, &menu->network.info, &error))
        menu_report(menu, error.message);
    menu->network.knows_factions = true;
    Area footer, body = menu_frame(menu, guest->session->content->map.name, 820, 660, &footer);
    const LobbySeat *own = seats_find(&guest->roster, guest->roster.own_slot);
    draw_talk(menu, &body);
    draw_seats(menu, body);
    if (menu_action(menu, &footer, own && own->is_ready ? "Not Ready" : "Ready", own) && own)
        guest_set_ready(guest, !own->is_ready);
    if (menu_action(menu, &footer, "Observe", own)) guest_wish(guest, (SeatWish){.slot = NO_SLOT});
    label_line(menu->ui->canvas, footer, (Lettering){.color = INK_DIM}, "Starts when full and all are ready.");
}
