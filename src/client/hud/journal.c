// The lines at the left of the screen (messages, subtitles and chat), and the log that keeps them.
#include "client/hud/parts.h"

#include "client/model/team_color.h"
#include "client/ui/text_edit.h"

enum { MAX_LOG_LINES = 200, MAX_REMARKS = 4, REMARK_SECONDS = 6, CHAT_SECONDS = 12 };
#define WIDTH 560.0F
#define CHAT_HEIGHT 96.0F
#define FADE_SECONDS 0.8F

// Takes the line.
static void log_line(Journal *journal, char *line) {
    if (journal->log.count == MAX_LOG_LINES) {
        free(journal->log.items[0]);
        array_remove(&journal->log, 0);
    }
    array_push(&journal->log, line);
}

void journal_start(Hud *hud) {
    hud->journal.transmission_read = -1;
    hud->journal.last_refusal = hud->match->viewer->last_refusal;
}

void journal_free(Journal *journal) {
    array_each (remark, &journal->remarks) free(remark->text);
    array_each (line, &journal->log) free(*line);
    array_free(&journal->remarks);
    array_free(&journal->log);
    free(journal->alert);
}

void hud_notify(Hud *hud, const char *text) {
    Journal *journal = &hud->journal;
    if (journal->remarks.count == MAX_REMARKS) {
        free(journal->remarks.items[0].text);
        array_remove(&journal->remarks, 0);
    }
    array_push(&journal->remarks,
               (Remark){text_from_span(span_of(text)), hud->match->stage_time + REMARK_SECONDS * (Time)SECOND});
    log_line(journal, text_from_span(span_of(text)));
}

static char *chat_text(const World *world, const ChatLine *line) {
    const Player *speaker = world_player(world, line->player_slot);
    Color ink = color_between(team_color(speaker ? speaker->color : TEAM_COLOR_NEUTRAL), INK_WHITE, 0.3F);
    return text_format("|cff%02x%02x%02x%s:|r %s", ink.red, ink.green, ink.blue,
                       text_or_empty(speaker ? speaker->name : NULL), text_or_empty(line->text));
}

static char *subtitle_text(const Cinematic *cinematic) {
    const char *speaker = text_or_empty(cinematic->scene.speaker);
    return text_format("|cffffd257%s%s|r%s", speaker, *speaker ? ": " : "", text_or_empty(cinematic->scene.text));
}

void journal_follow(Hud *hud) {
    Journal *journal = &hud->journal;
    const Interface *stage = &hud->match->stage->interface;
    const Cinematic *cinematic = &hud->match->stage->cinematic;
    for (int32_t i = int_clamp(stage->messages_shown - journal->messages_read, 0, stage->messages.count); i > 0; i--)
        log_line(journal, text_from_span(span_of(stage->messages.items[stage->messages.count - i].text)));
    for (int32_t i = int_clamp(stage->chat_lines_shown - journal->chat_lines_read, 0, stage->chat.count); i > 0; i--)
        log_line(journal, chat_text(hud->match->world, &stage->chat.items[stage->chat.count - i]));
    journal->messages_read = stage->messages_shown;
    journal->chat_lines_read = stage->chat_lines_shown;
    if (!transmission_is_on(hud) || cinematic->scene.shown.start == journal->transmission_read) return;
    journal->transmission_read = cinematic->scene.shown.start;
    if (*text_or_empty(cinematic->scene.text)) log_line(journal, subtitle_text(cinematic));
}

// Stacks upward from the bottom of `room`. Only the first line that is drawn may overflow it.
static void stack_line(Hud *hud, Area *room, float full_height, const char *text, Time until) {
    float opacity = time_to_seconds(until - hud->match->stage_time) / FADE_SECONDS;
    if (opacity <= 0.01F || room->height <= 0) return;
    Lettering style = {15.5F, .color = color_faded(INK_WHITE, opacity)};
    Vec2 size = label_measure(hud->canvas, style, room->width, text);
    float height = float_max(size.y, label_line_height(hud->canvas, style));
    bool is_shown = height <= room->height || room->height == full_height;
    Area place = area_cut_bottom(room, height);
    place.y = float_max(place.y, TOP_BAR_HEIGHT);
    // Or else it is lost on snow.
    Area backing = {place.x - 4, place.y - 1, size.x + 8, height + 2};
    if (is_shown && size.x > 8) canvas_fill(hud->canvas, backing, color_faded(RGBA(0, 90), opacity));
    if (is_shown) label_draw(hud->canvas, place, style, text);
    room->height -= 2;
}

static void draw_messages(Hud *hud, Area room) {
    const Stage *stage = hud->match->stage;
    float full = room.height;
    if (transmission_is_on(hud) && hud->layout.letterbox <= 0 && *text_or_empty(stage->cinematic.scene.text)) {
        char *subtitle = subtitle_text(&stage->cinematic);
        stack_line(hud, &room, full, subtitle, interval_end(stage->cinematic.scene.shown));
        free(subtitle);
    }
    for (int32_t i = stage->interface.messages.count - 1; i >= 0; i--) {
        const Message *message = &stage->interface.messages.items[i];
        stack_line(hud, &room, full, message->text, interval_end(message->shown));
    }
}

static void draw_chat(Hud *hud, Area room) {
    const Interface *stage = &hud->match->stage->interface;
    for (int32_t i = hud->journal.remarks.count - 1; i >= 0; i--)
        stack_line(hud, &room, CHAT_HEIGHT, hud->journal.remarks.items[i].text, hud->journal.remarks.items[i].until);
    for (int32_t i = stage->chat.count - 1; i >= 0; i--) {
        Time until = stage->chat.items[i].when + CHAT_SECONDS * (Time)SECOND;
        if (until <= hud->match->stage_time) break;
        char *text = chat_text(hud->match->world, &stage->chat.items[i]);
        stack_line(hud, &room, CHAT_HEIGHT, text, until);
        free(text);
    }
}

static void draw_chat_entry(Hud *hud) {
    Area area = area_around((Vec2){hud->canvas->width / 2, hud->layout.middle_block.y - 20}, 480, 30);
    theme_sheet(hud->canvas, area);
    area_cut_left(&area, 10);
    label_line(hud->canvas, area_cut_left(&area, 40), (Lettering){15, INK_GOLD, .face = FACE_BOLD}, "Say:");
    area.width -= 10;
    text_edit_draw(hud->canvas, area, &(TextEdit){hud->chat, sizeof hud->chat, hud->chat_caret}, true);
}

void journal_draw(Hud *hud) {
    const Canvas *canvas = hud->canvas;
    float floor = canvas->height - hud->layout.console.height - 14;
    Area room = {hud->layout.console.x + 64, TOP_BAR_HEIGHT + 44, WIDTH, floor - TOP_BAR_HEIGHT - 44};
    draw_chat(hud, area_cut_bottom(&room, CHAT_HEIGHT));
    // Scripts give the offset as a share of the room that the messages may move in.
    Vec2 offset = hud->match->stage->interface.message_offset;
    room.x += float_clamp(offset.x * CANVAS_WIDTH / 2, -50, CANVAS_WIDTH - 200);
    room.width = float_min(WIDTH, canvas->width - room.x - 10);
    room.height -= float_clamp(offset.y * CANVAS_HEIGHT / 3, -CHAT_HEIGHT, room.height - 60);
    draw_messages(hud, room);
    if (hud->is_chatting) draw_chat_entry(hud);
}
