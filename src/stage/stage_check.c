#include "stage/stage_check.h"

static bool has_sound_quests(const QuestLog *log) {
    Bytes items = {0}, quests = {0}, conditions = {0};
    bool is_sound = true;
    pool_each (quest, &log->quests)
        array_each (id, &quest->items) is_sound &= pool_claim(&log->items, *id, &items) != NULL;
    array_each (id, &log->order)
        is_sound &= pool_claim(&log->quests, *id, &quests) || pool_claim(&log->defeat_conditions, *id, &conditions);
    array_free(&items);
    array_free(&quests);
    array_free(&conditions);
    return is_sound;
}

static bool has_sound_dialogs(const Dialogs *dialogs) {
    Bytes buttons = {0};
    bool is_sound = true;
    pool_each (dialog, &dialogs->dialogs)
        array_each (id, &dialog->buttons) is_sound &= pool_claim(&dialogs->buttons, *id, &buttons) != NULL;
    array_free(&buttons);
    return is_sound;
}

static const char *find_fault(const Stage *stage) {
    if (!has_sound_quests(&stage->quest_log)) return "the quest log lists what it does not have";
    if (!has_sound_dialogs(&stage->dialogs)) return "a dialog lists a button that it does not have";
    pool_each (board, &stage->boards.multiboards)
        if (board->cells.count != board->row_count * board->column_count) return "a multiboard's cells do not fill it";
    array_each (animation, &stage->scenery.doodad_animations)
        if (animation->placement >= stage->world->content->map.placement_count)
            return "it animates a doodad that the map lacks";
    return NULL;
}

bool stage_check(const Stage *stage, Error *error) {
    const char *fault = find_fault(stage);
    return !fault || error_set(error, ERROR_INPUT, "corrupt: %s", fault);
}
