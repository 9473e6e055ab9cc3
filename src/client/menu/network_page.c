// Who the player is, and whether they join a game or host one.
#include "client/menu/parts.h"

#include <stdio.h>

enum { CAPTION_WIDTH = 130 };

int32_t network_form_port(const NetworkForm *form) {
    char *end;
    long port = strtol(form->port, &end, 10);
    return end == form->port || *end || port < 0 || port > UINT16_MAX ? -1 : (int32_t)port;
}

void network_form_start(NetworkForm *form, uint16_t port) {
    *form = (NetworkForm){.name = "Player", .address = "localhost"};
    snprintf(form->port, sizeof form->port, "%d", port);
}

static bool field(Ui *ui, Area *body, const char *caption, char *text, size_t capacity) {
    Area row = menu_row(body);
    label_line(ui->canvas, area_cut_left(&row, CAPTION_WIDTH), (Lettering){0}, caption);
    return ui_text_field(ui, row, text, capacity) == FIELD_ENTERED;
}

static void heading(Ui *ui, Area *body, const char *text) {
    theme_rule(ui->canvas, area_cut_top(body, 14));
    label_line(ui->canvas, area_cut_top(body, 30), (Lettering){20, INK_GOLD, .align = ALIGN_LEFT}, text);
}

void network_draw(Menu *menu) {
    Ui *ui = menu->ui;
    NetworkForm *form = &menu->network;
    Area footer, body = menu_frame(menu, "Multiplayer", 620, 500, &footer);
    field(ui, &body, "Your name", form->name, sizeof form->name);
    field(ui, &body, "Password", form->password, sizeof form->password);

    heading(ui, &body, "Join a game");
    bool is_entered = field(ui, &body, "Host or host:port", form->address, sizeof form->address);
    Area row = menu_row(&body);
    if (menu_action(menu, &row, "Join", *form->address) || is_entered) menu->wish = WISH_JOIN;
    ui_check_box(ui, row, "Only to observe", &form->observes);

    heading(ui, &body, "Host a game");
    field(ui, &body, "UDP port", form->port, sizeof form->port);
    row = menu_row(&body);
    bool picks_map = menu_action(menu, &row, "Pick a Map", network_form_port(form) >= 0);
    ui_check_box(ui, row, "Let other machines join", &form->is_open_to_others);
    label_line(ui->canvas, footer, (Lettering){.color = INK_DIM}, "Nothing is encrypted, not even the password.");
    if (picks_map) menu_turn_to(menu, PAGE_HOST);
}
