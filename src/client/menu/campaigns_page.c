// Picking a campaign and one of its missions.
#include "client/menu/parts.h"

#define DIMMED "|cff807c74"

static const CampaignInfo *chosen_campaign(const Menu *menu) {
    int32_t at = menu->list.selected;
    return at >= 0 && at < menu->campaigns.all.count ? &menu->campaigns.all.items[at] : NULL;
}

// The first that is open and not yet won.
static void choose_next_mission(Menu *menu) {
    const CampaignInfo *campaign = chosen_campaign(menu);
    menu->sublist = (ListState){.selected = -1};
    for (int32_t i = 0; campaign && i < campaign->mission_count; i++) {
        const MissionInfo *mission = &campaign->missions[i];
        if (!mission->is_open || !mission->is_present) continue;
        menu->sublist.selected = i;
        if (!mission->is_won) return;
    }
}

void campaigns_prepare(Menu *menu) {
    Error error;
    if (!list_campaigns(&menu->campaigns, &menu->data, menu->profile, &error)) menu_report(menu, error.message);
    array_each (campaign, &menu->campaigns.all)
        array_push(&menu->rows, menu_text(&menu->arena, "%s%s", campaign->is_open ? "" : DIMMED,
                                          *campaign->title ? campaign->title : campaign->heading));
    menu->list.selected = menu->rows.count ? 0 : -1;
    choose_next_mission(menu);
}

static const char *mission_row(Arena *arena, const MissionInfo *mission) {
    const char *state = !mission->is_present ? "  (not in the data)"
                        : mission->is_won    ? "  |cff6ee06a(won)"
                        : !mission->is_open  ? "  (locked)"
                                             : "";
    return menu_text(arena, "%s%s%s%s%s", mission->is_open && mission->is_present ? "" : DIMMED, mission->chapter,
                     *mission->chapter && *mission->title ? ": " : "", mission->title, state);
}

static ListResult draw_missions(Menu *menu, const CampaignInfo *campaign, Area area) {
    Ui *ui = menu->ui;
    label_line(ui->canvas, area_cut_top(&area, 22), (Lettering){.color = INK_DIM},
               *campaign->author ? campaign->author : campaign->heading);
    label_line(ui->canvas, menu_row(&area), (Lettering){22, INK_GOLD, FACE_TITLE, ALIGN_LEFT}, campaign->title);
    if (campaign->problem || *campaign->description) {
        ui_text_page(ui, area_cut_top(&area, 110), campaign->problem ? campaign->problem : campaign->description,
                     &menu->text);
        area_cut_top(&area, MENU_GAP);
    }
    Arena arena = {0};
    const char **rows = arena_new(&arena, const char *, campaign->mission_count);
    for (int32_t i = 0; i < campaign->mission_count; i++) rows[i] = mission_row(&arena, &campaign->missions[i]);
    ListResult result = ui_list(ui, area, rows, campaign->mission_count, &menu->sublist);
    arena_free(&arena);
    return result;
}

void campaigns_draw(Menu *menu) {
    Area footer, body = menu_frame(menu, "Campaigns", 900, 620, &footer);
    if (!menu->rows.count) {
        ui_text_page(menu->ui, body,
                     "This game data has no campaigns. Choose a Warcraft III folder under Game Data, or put custom "
                     "campaigns (.w3n) into the campaigns folder of your profile.",
                     &menu->text);
        return;
    }
    Area left = area_cut_left(&body, 290);
    area_cut_left(&body, 2 * MENU_GAP);
    // The missions come first, so that the arrow keys and Enter are theirs.
    const CampaignInfo *campaign = chosen_campaign(menu);
    bool is_activated = campaign && draw_missions(menu, campaign, body) == LIST_ACTIVATED;
    int32_t at = menu->sublist.selected;
    const MissionInfo *mission = campaign && at >= 0 && at < campaign->mission_count ? &campaign->missions[at] : NULL;
    bool can_start = mission && mission->is_open && mission->is_present;
    if ((menu_action(menu, &footer, "Start", can_start) || is_activated) && can_start) menu_launch(menu, mission->map);
    menu_difficulty(menu, &footer);
    if (ui_list(menu->ui, left, menu->rows.items, menu->rows.count, &menu->list) != LIST_UNTOUCHED)
        choose_next_mission(menu);
}
