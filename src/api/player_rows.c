// The tables of the game as a whole, and of its players.
#include "api/parts.h"

_Static_assert((int)WARKEEP_VICTORY == (int)OUTCOME_VICTORY && (int)WARKEEP_NEUTRAL_OUTCOME == (int)OUTCOME_NEUTRAL &&
                   (int)WARKEEP_HUMAN == (int)RACE_HUMAN && (int)WARKEEP_NIGHT_ELF == (int)RACE_NIGHT_ELF,
               "outcomes and races keep their numbers");

static int32_t food_cap(const Player *player) {
    return int_min(player->states[STATE_FOOD_CAP], player->states[STATE_FOOD_CEILING]);
}

void read_status(const Reading *reading, Rows *rows) {
    const World *world = reading->world;
    const Player *player = reading->player;
    WarkeepStatus row = {.steps = world->steps,
                         .events_lost = reading->knowledge->lost,
                         .hour = world->daylight.hour,
                         .is_night = world->daylight.is_night,
                         .is_over = game_is_over(reading->game),
                         .is_held = world_is_still(world),
                         .local_player = reading->game->stage.local_slot};
    if (player) {
        row.outcome = (int32_t)player->outcome;
        row.gold = player->states[STATE_GOLD];
        row.lumber = player->states[STATE_LUMBER];
        row.food_used = player->states[STATE_FOOD_USED];
        row.food_cap = food_cap(player);
    }
    rows_add(rows, &row, sizeof row);
}

static WarkeepPlayer player_row(const World *world, const Player *reader, const Player *player) {
    bool is_open = !reader || reader == player || player_is_ally(player, reader);
    bool chose_race = player->race_preference & (PREFER_HUMAN | PREFER_ORC | PREFER_UNDEAD | PREFER_NIGHT_ELF);
    WarkeepPlayer row = {.slot = player->slot,
                         .is_user = player->controller == CONTROL_USER,
                         .is_ally = reader && (reader == player || player_is_ally(reader, player)),
                         .outcome = (int32_t)player->outcome,
                         .team = int_clamp((int64_t)player->team + 1, 0, INT32_MAX),
                         .race = (is_open || chose_race) && player->race <= RACE_NIGHT_ELF ? (int32_t)player->race : 0};
    copy_name(row.name, sizeof row.name, player->name);
    if (is_open && player->start_location >= 0 && player->start_location < PLAYER_SLOTS) {
        row.start_x = world->settings.starts[player->start_location].position.x;
        row.start_y = world->settings.starts[player->start_location].position.y;
    }
    if (!reader || reader == player || player_has_alliance(player, reader, ALLIANCE_SHARED_ADVANCED_CONTROL)) {
        row.gold = player->states[STATE_GOLD];
        row.lumber = player->states[STATE_LUMBER];
        row.food_used = player->states[STATE_FOOD_USED];
        row.food_cap = food_cap(player);
        row.kills = player_kills(player);
    }
    return row;
}

void read_players(const Reading *reading, Rows *rows) {
    for (PlayerSet left = world_participants(reading->world); left; left &= left - 1) {
        WarkeepPlayer row =
            player_row(reading->world, reading->player, world_player(reading->world, __builtin_ctz(left)));
        rows_add(rows, &row, sizeof row);
    }
}

void read_research(const Reading *reading, Rows *rows) {
    pool_each (player, &reading->world->players) {
        if (reading->player && player != reading->player) continue;
        array_each (tech, &player->techs)
            if (tech->researched > 0) ROWS_ADD(rows, WarkeepResearch, tech->code, player->slot, tech->researched);
    }
}

static int by_place(const void *a, const void *b) {
    const WarkeepPoint *first = a, *second = b;
    if (first->y != second->y) return first->y < second->y ? -1 : 1;
    return (first->x > second->x) - (first->x < second->x);
}

// Sorted, since their numbers would say whose they are.
void read_starts(const Reading *reading, Rows *rows) {
    WarkeepPoint starts[PLAYER_SLOTS];
    int32_t count = int_clamp(reading->world->settings.player_count, 0, PLAYER_SLOTS);
    for (int32_t i = 0; i < count; i++) {
        Vec2 position = reading->world->settings.starts[i].position;
        starts[i] = (WarkeepPoint){position.x, position.y};
    }
    qsort(starts, (size_t)count, sizeof *starts, by_place);
    for (int32_t i = 0; i < count; i++) rows_add(rows, &starts[i], sizeof *starts);
}
