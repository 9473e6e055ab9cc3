// What a map's `config` and the lobby decide. Numbers are the ones that scripts use.
#pragma once

#include "base/schema.h"
#include "content/map.h"

enum { GAME_TYPE_MELEE = 1, GAME_TYPE_USE_MAP_SETTINGS = 4 };
enum { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST };
enum { MAP_FLAG_LOCK_SPEED = 1 << 14 };
enum { GAME_STATE_TIME_OF_DAY = 2 };
typedef enum Difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

// How much a start location likes another as its ally's, or its enemy's.
typedef struct StartPriority {
    int32_t other, priority;
} StartPriority;

typedef Array(StartPriority) StartPriorities;

typedef struct StartLocation {
    Vec2 position;
    StartPriorities allies, enemies;
} StartLocation;

typedef struct Settings {
    char *map_name, *map_description;
    int32_t player_count, team_count, placement;
    int32_t game_type, supported_game_types, map_flags;
    int32_t speed, difficulty, default_difficulty, resource_density, creature_density;
    int32_t game_states[2];
    StartLocation starts[PLAYER_SLOTS];
} Settings;

extern const Schema settings_schema;
