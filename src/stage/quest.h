// The quest log.
#pragma once

#include "stage/parts.h"

// In saves: append only.
typedef enum QuestFlag { QUEST_ENABLED, QUEST_REQUIRED, QUEST_DISCOVERED, QUEST_COMPLETED, QUEST_FAILED } QuestFlag;

typedef struct Quest {
    Id id;
    char *title, *description, *icon;
    uint32_t flags; // a bit for each QuestFlag
    IdArray items;
} Quest;

typedef struct QuestItem {
    Id id;
    char *description;
    bool is_completed;
} QuestItem;

typedef struct DefeatCondition {
    Id id;
    char *description;
} DefeatCondition;

typedef struct QuestLog {
    PoolOf(Quest) quests;
    PoolOf(QuestItem) items;
    PoolOf(DefeatCondition) defeat_conditions;
    IdArray order; // of the quests and defeat conditions, oldest first
    Interval button_flash;
    int32_t refreshes; // an open log is laid out anew when this changes
} QuestLog;

extern const Schema quest_log_schema;

static inline bool quest_is(const Quest *quest, QuestFlag flag) { return quest->flags >> flag & 1; }
void quest_set(Quest *quest, QuestFlag flag, bool on);
// Enabled, required and discovered.
Quest *quest_create(QuestLog *log);
// Its items go with it.
void quest_destroy(QuestLog *log, Quest *quest);
QuestItem *quest_add_item(QuestLog *log, Quest *quest);
DefeatCondition *defeat_condition_create(QuestLog *log);
void defeat_condition_destroy(QuestLog *log, DefeatCondition *condition);
