#include "sim/settings.h"

SCHEMA(start_priority_schema, StartPriority, FIELD(StartPriority, other), FIELD(StartPriority, priority));
SCHEMA(start_location_schema, StartLocation, FIELD(StartLocation, position),
       ARRAY_FIELD(StartLocation, allies, start_priority_schema),
       ARRAY_FIELD(StartLocation, enemies, start_priority_schema));
SCHEMA(settings_schema, Settings, FIELD(Settings, map_name, .local = true),
       FIELD(Settings, map_description, .local = true), FIELD(Settings, player_count), FIELD(Settings, team_count),
       FIELD(Settings, placement), FIELD(Settings, game_type), FIELD(Settings, supported_game_types),
       FIELD(Settings, map_flags), FIELD(Settings, speed), FIELD(Settings, difficulty, .local = true),
       FIELD(Settings, default_difficulty, .local = true), FIELD(Settings, resource_density),
       FIELD(Settings, creature_density), FIELD(Settings, game_states),
       STRUCT_FIELD(Settings, starts, start_location_schema));
