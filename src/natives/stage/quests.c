#include "natives/native.h"

#define BUTTON_FLASH_SECONDS 10.0F

Quest *native_CreateQuest(Stage *stage) { return quest_create(&stage->quest_log); }
void native_DestroyQuest(Stage *stage, Quest *quest) { quest_destroy(&stage->quest_log, quest); }
void native_QuestSetIconPath(Quest *quest, const char *icon) { text_set(&quest->icon, icon); }

void native_QuestSetTitle(Script *script, Quest *quest, const char *title) {
    text_set(&quest->title, script_shown_text(script, title));
}

void native_QuestSetDescription(Script *script, Quest *quest, const char *description) {
    text_set(&quest->description, script_shown_text(script, description));
}

void generic_quest_set(Quest *quest, bool on, Variant flag) { quest_set(quest, flag, on); }
VARIANT(QuestSetEnabled, quest_set, nothing, QUEST_ENABLED);
VARIANT(QuestSetRequired, quest_set, nothing, QUEST_REQUIRED);
VARIANT(QuestSetDiscovered, quest_set, nothing, QUEST_DISCOVERED);
VARIANT(QuestSetCompleted, quest_set, nothing, QUEST_COMPLETED);
VARIANT(QuestSetFailed, quest_set, nothing, QUEST_FAILED);

bool generic_quest_is(const Quest *quest, Variant flag) { return quest_is(quest, flag); }
VARIANT(IsQuestEnabled, quest_is, nothing, QUEST_ENABLED);
VARIANT(IsQuestRequired, quest_is, nothing, QUEST_REQUIRED);
VARIANT(IsQuestDiscovered, quest_is, nothing, QUEST_DISCOVERED);
VARIANT(IsQuestCompleted, quest_is, nothing, QUEST_COMPLETED);
VARIANT(IsQuestFailed, quest_is, nothing, QUEST_FAILED);

QuestItem *native_QuestCreateItem(Stage *stage, Quest *quest) { return quest_add_item(&stage->quest_log, quest); }
void native_QuestItemSetCompleted(QuestItem *item, bool completed) { item->is_completed = completed; }
bool native_IsQuestItemCompleted(const QuestItem *item) { return item->is_completed; }

void native_QuestItemSetDescription(Script *script, QuestItem *item, const char *description) {
    text_set(&item->description, script_shown_text(script, description));
}

DefeatCondition *native_CreateDefeatCondition(Stage *stage) { return defeat_condition_create(&stage->quest_log); }

void native_DestroyDefeatCondition(Stage *stage, DefeatCondition *condition) {
    defeat_condition_destroy(&stage->quest_log, condition);
}

void native_DefeatConditionSetDescription(Script *script, DefeatCondition *condition, const char *description) {
    text_set(&condition->description, script_shown_text(script, description));
}

void native_FlashQuestDialogButton(Stage *stage) {
    stage->quest_log.button_flash = interval_of(stage_now(stage), BUTTON_FLASH_SECONDS);
}

void native_ForceQuestDialogUpdate(Stage *stage) { stage->quest_log.refreshes++; }
