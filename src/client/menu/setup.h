// A picked map before it starts: what it says of itself, and who is to play in each slot.
#pragma once

#include "client/ui/ui.h"
#include "content/game_info.h"
#include "game/game.h"

typedef struct Seat {
    int32_t slot, color;
    const char *name;
    Vec2 start;
    int32_t occupant;             // an Occupant, less OCCUPANT_USER
    int32_t race, team;           // the race counts the data's factions, and one more is Random
    bool is_for_user, picks_race; // as the map has it
} Seat;

// A zeroed one has no map.
typedef struct MapSetup {
    Content *content;
    char *problem; // why the map cannot be played
    GameInfo info;
    Array(Seat) seats;
    bool hides_seats; // a lobby will fill them
    Scroll description, seat_list;
    uint32_t picture; // a GL texture
    Arena arena;
} MapSetup;

// The data's factions, and then Random.
typedef struct RaceChoices {
    const char *names[FACTION_SLOTS + 1];
    int32_t preferences[FACTION_SLOTS + 1], count;
} RaceChoices;

RaceChoices race_choices(const GameInfo *info);
int32_t race_choice_of(const GameInfo *info, int32_t preference);

void setup_open(MapSetup *setup, const ContentOptions *options);
void setup_free(MapSetup *setup);
void setup_draw(MapSetup *setup, Ui *ui, Area area);
void setup_fill(const MapSetup *setup, GameOptions *options);
