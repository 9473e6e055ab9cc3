#include "stage/quest.h"

SCHEMA(quest_schema, Quest, FIELD(Quest, id), FIELD(Quest, title), FIELD(Quest, description), FIELD(Quest, icon),
       FIELD(Quest, flags), ARRAY_FIELD(Quest, items, u64_schema));
SCHEMA(quest_item_schema, QuestItem, FIELD(QuestItem, id), FIELD(QuestItem, description),
       FIELD(QuestItem, is_completed));
SCHEMA(defeat_condition_schema, DefeatCondition, FIELD(DefeatCondition, id), FIELD(DefeatCondition, description));
SCHEMA(quest_log_schema, QuestLog, POOL_FIELD(QuestLog, quests, quest_schema, KIND_QUEST),
       POOL_FIELD(QuestLog, items, quest_item_schema, KIND_QUEST_ITEM),
       POOL_FIELD(QuestLog, defeat_conditions, defeat_condition_schema, KIND_DEFEAT_CONDITION),
       ARRAY_FIELD(QuestLog, order, u64_schema), STRUCT_FIELD(QuestLog, button_flash, interval_schema),
       FIELD(QuestLog, refreshes, COUNTER));

void quest_set(Quest *quest, QuestFlag flag, bool on) {
    quest->flags = on ? quest->flags | 1U << flag : quest->flags & ~(1U << flag);
}

Quest *quest_create(QuestLog *log) {
    Quest *quest = pool_add(&log->quests);
    quest->flags = 1U << QUEST_ENABLED | 1U << QUEST_REQUIRED | 1U << QUEST_DISCOVERED;
    array_push(&log->order, quest->id);
    return quest;
}

void quest_destroy(QuestLog *log, Quest *quest) {
    array_each (item, &quest->items) pool_remove(&log->items, pool_get(&log->items, *item));
    ids_remove(&log->order, quest->id);
    pool_remove(&log->quests, quest);
}

QuestItem *quest_add_item(QuestLog *log, Quest *quest) {
    QuestItem *item = pool_add(&log->items);
    array_push(&quest->items, item->id);
    return item;
}

DefeatCondition *defeat_condition_create(QuestLog *log) {
    DefeatCondition *condition = pool_add(&log->defeat_conditions);
    array_push(&log->order, condition->id);
    return condition;
}

void defeat_condition_destroy(QuestLog *log, DefeatCondition *condition) {
    ids_remove(&log->order, condition->id);
    pool_remove(&log->defeat_conditions, condition);
}
