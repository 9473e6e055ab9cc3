#include "client/gfx/capture.h"
#include "client/ui/markup.h"
#include "client/ui/text_edit.h"
#include "input_events.h"

#include <criterion/criterion.h>

static Window window;
static Ui *ui;

static void begin(void) {
    window_begin_frame(&window);
    ui_begin(ui, window.width, window.height);
}

static void open_ui(void) {
    Error error;
    cr_assert(window_open(&window, (WindowOptions){CANVAS_WIDTH, CANVAS_HEIGHT, .is_offscreen = true}, &error), "%s",
              error.message);
    ui = ui_create(&error);
    cr_assert(ui, "%s", error.message);
    begin();
}

static void close_ui(void) {
    ui_free(ui);
    window_close(&window);
}

static void send(SDL_Event event) { ui_event(ui, &event); }

static void drag(Vec2 from, Vec2 to) {
    ui_end(ui);
    send(button_event(from, SDL_BUTTON_LEFT, true));
    send(button_event(to, SDL_BUTTON_LEFT, false));
}

Test(markup, reads_codes_utf8_and_stray_bytes) {
    Markup markup = markup_of("|C00FF8000\xC3\xA9|r\xE9|n||\r\n\x93|x\xE4\xB8\xAD|cff", INK_PLAIN);
    cr_assert_eq(markup_next(&markup), 0xE9);
    cr_assert_arr_eq(&markup.color, &RGB(0xFF8000), sizeof(Color));
    static const uint32_t rest[] = {0xE9, '\n', '|', '\n', 0x201C, '|', 'x', 0x4E2D, '|', 'c', 'f', 'f', 0, 0};
    for (int32_t i = 0; i < COUNT_OF(rest); i++) cr_assert_eq(markup_next(&markup), rest[i], "at %d", i);
    cr_assert_arr_eq(&markup.color, &INK_PLAIN, sizeof(Color));
}

Test(text_edit, works_in_whole_characters_and_keeps_to_its_capacity) {
    char text[6] = "";
    TextEdit edit = {text, .capacity = sizeof text};
    cr_assert(text_edit_apply(&edit, &(Keystroke){.text = "aé中"}));
    cr_assert_str_eq(text, "aé");
    text_edit_apply(&edit, &(Keystroke){.key = SDLK_LEFT});
    text_edit_apply(&edit, &(Keystroke){.text = "ü"});
    text_edit_apply(&edit, &(Keystroke){.key = SDLK_DELETE});
    cr_assert_str_eq(text, "aü");
    text_edit_apply(&edit, &(Keystroke){.key = SDLK_BACKSPACE});
    cr_assert_str_eq(text, "a");
}

TestSuite(ui, .init = open_ui, .fini = close_ui);

Test(ui, any_text_wraps_within_its_width_and_draws_as_high_as_it_measures) {
    uint32_t state = 7;
    for (int32_t round = 0; round < 300; round++) {
        static const char alphabet[] = "ab W |cnrF0\n\xC3\xA9\xE4\xFF";
        char text[80] = {0};
        for (int32_t i = 0; i < round % 79; i++)
            text[i] = alphabet[((state = state * 1664525 + 1013904223) >> 16) % (sizeof alphabet - 1)];
        float width = 30 + (float)(round % 90);
        Vec2 size = label_measure(ui->canvas, (Lettering){0}, width, text);
        cr_assert_leq(size.x, width + 0.5F);
        cr_assert_eq(label_draw(ui->canvas, (Area){0, 0, width, 0}, (Lettering){0}, text), size.y);
    }
}

Test(ui, coloured_text_reaches_the_screen_even_after_the_atlas_has_filled) {
    for (int32_t size = 150; size < 200; size++)
        label_line(ui->canvas, (Area){0, 500, 900, 200}, (Lettering){.size = size}, "ABCDEFGHJKL");
    cr_assert_lt(ui->canvas->sprites.count, 400);
    label_line(ui->canvas, (Area){0, 0, 200, 200}, (Lettering){180, .align = ALIGN_CENTRE}, "|cffff0000I");
    ui_end(ui);
    Color stem = capture_pixel(&window, 100, 100);
    cr_assert(stem.red == 255 && stem.green == 0 && stem.blue == 0);
}

Test(ui, a_button_needs_both_ends_of_a_click) {
    Area area = {100, 100, 200, 40};
    drag((Vec2){110, 110}, (Vec2){400, 110});
    cr_assert(!ui_button(ui, area, "Go"));
    drag((Vec2){110, 110}, (Vec2){120, 110});
    ui->is_covered = true;
    cr_assert(!ui_button(ui, area, "Go"));
    ui->is_covered = false;
    cr_assert(ui_button(ui, area, "Go"));
    cr_assert(!ui_button(ui, area, "Go"));
}

Test(ui, sliders_choices_and_check_boxes_set_their_values) {
    Area area = {0, 0, 212, 30};
    static const char *const options[] = {"a", "b", "c"};
    float value = 0;
    int32_t chosen = 0;
    bool is_on = false;
    drag((Vec2){5, 5}, (Vec2){156, 300});
    cr_assert(ui_slider(ui, area, &value, 0, 4) && value == 3);
    drag((Vec2){5, 5}, (Vec2){5, 5});
    cr_assert(ui_choice(ui, area, options, 3, &chosen) && chosen == 2);
    drag((Vec2){99, 5}, (Vec2){99, 5});
    cr_assert(ui_check_box(ui, area, "On", &is_on) && is_on);
}

Test(ui, a_list_follows_the_keys_and_a_field_takes_typing) {
    static const char *const rows[20] = {"first"};
    ListState list = {0};
    Area area = {0, 0, 200, 108};
    for (int32_t i = 0; i < 10; i++) send(key_event(SDLK_DOWN));
    cr_assert_eq(ui_list(ui, area, rows, 20, &list), LIST_SELECTED);
    drag((Vec2){20, 10}, (Vec2){20, 10});
    ui_list(ui, area, rows, 20, &list);
    cr_assert_eq(list.selected, 7);

    char text[16] = "a";
    drag((Vec2){20, 10}, (Vec2){20, 10});
    send(text_event("|b"));
    send(key_event(SDLK_RETURN));
    cr_assert_eq(ui_text_field(ui, area, text, sizeof text), FIELD_ENTERED);
    cr_assert_str_eq(text, "a|b");
}
