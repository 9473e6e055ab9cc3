// The quest log: a list on the left, and the chosen quest on the right.
#include "client/hud/parts.h"

#define ROW_HEIGHT 46.0F
#define HEADING_HEIGHT 30.0F

// NULL unless it is a quest that the log lists.
static const Quest *listed(const QuestLog *log, Id id) {
    const Quest *quest = pool_get(&log->quests, id);
    return quest && quest_is(quest, QUEST_ENABLED) ? quest : NULL;
}

static const char *status_of(const Quest *quest) {
    if (!quest_is(quest, QUEST_DISCOVERED)) return "";
    return quest_is(quest, QUEST_FAILED)      ? "|cffff6250Failed"
           : quest_is(quest, QUEST_COMPLETED) ? "|cff6ee06aCompleted"
                                              : "";
}

static void draw_row(Hud *hud, Area row, const Quest *quest) {
    bool is_known = quest_is(quest, QUEST_DISCOVERED), is_shown = quest->id == hud->shown_quest;
    if (is_known && ui_take_click(hud->ui, row, NULL)) {
        hud->shown_quest = quest->id;
        hud->page_scroll = (Scroll){0};
    }
    if (is_shown) canvas_gradient_across(hud->canvas, row, RGB(0x3C5280), RGBA(0x3C5280, 60));
    Area icon = area_inset(area_cut_left(&row, ROW_HEIGHT), 4);
    if (is_known) draw_icon(hud, area_inset(icon, 2), (IconRef){FROM_PATH, .path = quest->icon});
    theme_trim(hud->canvas, icon, is_known ? TRIM_THIN : TRIM_IRON, INK_WHITE);
    row = area_inset(row, 4);
    if (*status_of(quest))
        label_line(hud->canvas, area_cut_bottom(&row, 16), (Lettering){.size = 12}, status_of(quest));
    label_line(hud->canvas, row,
               (Lettering){15, .color = !is_known  ? INK_DIM
                                        : is_shown ? INK_GOLD
                                                   : INK_PLAIN},
               is_known ? quest->title : "Not yet discovered");
}

static void draw_list(Hud *hud, Area area, const QuestLog *log) {
    int32_t counts[2] = {0};
    array_each (id, &log->order)
        if (listed(log, *id)) counts[!quest_is(listed(log, *id), QUEST_REQUIRED)]++;
    Area page = ui_scroll_begin(hud->ui, area, (float)(counts[0] + counts[1]) * ROW_HEIGHT + 2 * HEADING_HEIGHT,
                                &hud->list_scroll);
    for (int32_t is_optional = 0; is_optional < 2; is_optional++) {
        if (!counts[is_optional]) continue;
        label_line(hud->canvas, area_inset(area_cut_top(&page, HEADING_HEIGHT), 4),
                   (Lettering){17, INK_GOLD, .face = FACE_TITLE},
                   content_interface_string(hud->match->content, is_optional ? "QUESTSOPTIONAL" : "QUESTSMAIN"));
        array_each (id, &log->order) {
            const Quest *quest = listed(log, *id);
            if (quest && quest_is(quest, QUEST_REQUIRED) != is_optional)
                draw_row(hud, area_cut_top(&page, ROW_HEIGHT), quest);
        }
    }
    ui_scroll_end(hud->ui);
}

static void add_line(Bytes *text, const char *start, const char *line, const char *end) {
    const char *parts[] = {start, text_or_empty(line), end, "|r\n"};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) bytes_append(text, parts[i], strlen(parts[i]));
}

static void describe(Bytes *text, const QuestLog *log, const Quest *quest) {
    array_each (id, &quest->items) {
        const QuestItem *item = pool_get(&log->items, *id);
        if (item)
            add_line(text, item->is_completed ? "|cff9a968e• " : "|cffffd257•|r ", item->description,
                     item->is_completed ? " |cff6ee06a(done)" : "");
    }
    add_line(text, quest->items.count ? "\n" : "", quest->description, "");
    const char *heading = "\n|cffff6250Defeat conditions:|r\n• ";
    array_each (id, &log->order) {
        const DefeatCondition *condition = pool_get(&log->defeat_conditions, *id);
        if (!condition) continue;
        add_line(text, heading, condition->description, "");
        heading = "• ";
    }
}

// The one that was chosen, or else the first that is still open, with main quests before others.
static const Quest *choose(const Hud *hud, const QuestLog *log) {
    const Quest *best = NULL;
    int32_t best_rank = 0;
    array_each (id, &log->order) {
        const Quest *quest = listed(log, *id);
        if (!quest || !quest_is(quest, QUEST_DISCOVERED)) continue;
        int32_t rank =
            1 + quest_is(quest, QUEST_REQUIRED) + 2 * !*status_of(quest) + 4 * (quest->id == hud->shown_quest);
        if (rank <= best_rank) continue;
        best = quest;
        best_rank = rank;
    }
    return best;
}

void quests_draw(Hud *hud, Area area) {
    const QuestLog *log = &hud->match->stage->quest_log;
    const Quest *quest = choose(hud, log);
    hud->shown_quest = quest ? quest->id : 0;
    draw_list(hud, area_cut_left(&area, 310), log);
    area_cut_left(&area, 12);
    label_line(hud->canvas, area_cut_top(&area, 32), (Lettering){20, INK_WHITE, .face = FACE_TITLE},
               quest ? quest->title : "There are no quests yet.");
    Bytes text = {0};
    if (quest) describe(&text, log, quest);
    bytes_append(&text, "", 1);
    ui_text_page(hud->ui, area, (const char *)text.items, &hud->page_scroll);
    array_free(&text);
}
