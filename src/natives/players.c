#include "natives/input.h"
#include "natives/native.h"

Player *native_Player(World *world, int32_t slot) { return world_player(world, slot); }
Player *native_GetLocalPlayer(World *world, Stage *stage) { return world_player(world, stage->local_slot); }
int32_t native_GetPlayerId(Player *player) { return player->slot; }
int32_t native_GetBJMaxPlayers(World *world) { return world->content->map.max_players; }
int32_t native_GetBJMaxPlayerSlots(World *world) { return world->content->map.max_players + NEUTRAL_PLAYERS; }

int32_t generic_neutral_slot(World *world, Variant neutral) { return world_neutral(world, neutral)->slot; }
VARIANT(GetPlayerNeutralAggressive, neutral_slot, handle, NEUTRAL_HOSTILE);
VARIANT(GetBJPlayerNeutralVictim, neutral_slot, handle, NEUTRAL_VICTIM);
VARIANT(GetBJPlayerNeutralExtra, neutral_slot, handle, NEUTRAL_EXTRA);
VARIANT(GetPlayerNeutralPassive, neutral_slot, handle, NEUTRAL_PASSIVE);

void native_SetPlayerName(Script *script, Player *player, const char *name) {
    text_set(&player->name, script_shown_text(script, name));
}
const char *native_GetPlayerName(Player *player) { return player->name; }
void native_SetPlayerTeam(Player *player, int32_t team) { player->team = team; }
int32_t native_GetPlayerTeam(Player *player) { return player->team; }
void native_SetPlayerColor(Player *player, AS(playercolor) color) { player->color = color; }
AS(playercolor) native_GetPlayerColor(Player *player) { return player->color; }
void native_SetPlayerStartLocation(Player *player, int32_t index) { player->start_location = index; }
int32_t native_GetPlayerStartLocation(Player *player) { return player->start_location; }

void native_ForcePlayerStartLocation(Player *player, int32_t index) {
    player->start_location = index;
    player->start_is_forced = true;
}

void native_SetPlayerRacePreference(Player *player, AS(racepreference) preference) {
    player->race_preference = preference;
}
bool native_IsPlayerRacePrefSet(Player *player, AS(racepreference) preference) {
    return player->race_preference & preference;
}
void native_SetPlayerRaceSelectable(Player *player, bool selectable) { player->race_is_selectable = selectable; }
bool native_GetPlayerSelectable(Player *player) { return player->race_is_selectable; }
AS(race) native_GetPlayerRace(Player *player) { return player->race; }
void native_SetPlayerController(Player *player, AS(mapcontrol) controller) {
    player->controller = int_clamp(controller, CONTROL_USER, CONTROL_NONE);
}
AS(mapcontrol) native_GetPlayerController(Player *player) { return player->controller; }
AS(playerslotstate) native_GetPlayerSlotState(Player *player) { return player->slot_state; }
AS(aidifficulty) native_GetAIDifficulty(Player *player) { return player->ai_difficulty; }
bool native_IsPlayerObserver(Player *player) { return player->states[STATE_OBSERVER]; }
void native_SetPlayerOnScoreScreen(Player *player, bool shown) { player->is_on_score_screen = shown; }

void native_SetPlayerAlliance(World *world, Player *from, Player *toward, AS(alliancetype) alliance, bool on) {
    if (alliance >= 0 && alliance < ALLIANCE_COUNT) player_set_alliance(world, from, toward, alliance, on);
}

bool native_GetPlayerAlliance(Player *from, Player *toward, AS(alliancetype) alliance) {
    return alliance >= 0 && alliance < ALLIANCE_COUNT && player_has_alliance(from, toward, alliance);
}

bool native_IsPlayerAlly(Player *from, Player *toward) { return player_is_ally(from, toward); }
bool native_IsPlayerEnemy(Player *from, Player *toward) { return !player_is_ally(from, toward); }

void native_SetPlayerState(World *world, Player *player, AS(playerstate) state, int32_t value) {
    if (state >= 0 && state < PLAYER_STATE_COUNT) player_set_state(world, player, state, value);
}

int32_t native_GetPlayerState(Player *player, AS(playerstate) state) {
    return state >= 0 && state < PLAYER_STATE_COUNT ? player->states[state] : 0;
}
int32_t native_GetPlayerScore(Player *player, AS(playerscore) score) {
    return score >= 0 && score < SCORE_COUNT ? player->scores[score] : 0;
}

void native_SetPlayerTaxRate(Player *from, Player *toward, AS(playerstate) resource, int32_t percent) {
    if (resource == STATE_GOLD) from->gold_tax[toward->slot] = int_clamp(percent, 0, 100);
    if (resource == STATE_LUMBER) from->lumber_tax[toward->slot] = int_clamp(percent, 0, 100);
}

int32_t native_GetPlayerTaxRate(Player *from, Player *toward, AS(playerstate) resource) {
    return resource == STATE_GOLD     ? from->gold_tax[toward->slot]
           : resource == STATE_LUMBER ? from->lumber_tax[toward->slot]
                                      : 0;
}

void native_SetPlayerHandicap(World *world, Player *player, float handicap) {
    player_set_handicap(world, player, handicap);
}
float native_GetPlayerHandicap(Player *player) { return player->handicap; }
void native_SetPlayerHandicapXP(Player *player, float rate) { player->experience_rate = float_clamp(rate, 0, 10000); }
float native_GetPlayerHandicapXP(Player *player) { return player->experience_rate; }

void native_SetPlayerTechMaxAllowed(Player *player, Rawcode tech, int32_t max) {
    player_edit_tech(player, tech)->max_allowed = max < 0 ? INT32_MAX : max;
}
int32_t native_GetPlayerTechMaxAllowed(Player *player, Rawcode tech) { return player_tech(player, tech).max_allowed; }
void native_SetPlayerTechResearched(World *world, Player *player, Rawcode tech, int32_t level) {
    // Retail cannot take an upgrade back this way.
    player_set_researched(world, player, tech, int_max(level, player_tech(player, tech).researched));
}

void native_AddPlayerTechResearched(World *world, Player *player, Rawcode tech, int32_t levels) {
    player_set_researched(world, player, tech,
                          int_add_saturating(player_tech(player, tech).researched, int_max(levels, 0)));
}

void native_BlzDecPlayerTechResearched(World *world, Player *player, Rawcode tech, int32_t levels) {
    player_set_researched(world, player, tech, player_tech(player, tech).researched - int_max(levels, 0));
}

int32_t native_GetPlayerTechCount(World *world, Player *player, Rawcode tech, bool exact) {
    return player_tech_count(world, player, tech, exact);
}
bool native_GetPlayerTechResearched(World *world, Player *player, Rawcode tech, bool exact) {
    return player_tech_count(world, player, tech, exact) > 0;
}
void native_SetPlayerAbilityAvailable(Player *player, Rawcode ability, bool available) {
    player_edit_tech(player, ability)->is_available = available;
}

static int32_t count_living(const World *world, const Player *player, bool buildings, bool with_sites) {
    int32_t count = 0;
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        count += unit_is_alive(unit) && unit->type->is_building == buildings && (with_sites || !unit->is_site);
    }
    return count;
}

int32_t native_GetPlayerUnitCount(World *world, Player *player, bool with_unfinished) {
    return count_living(world, player, false, with_unfinished);
}
int32_t native_GetPlayerStructureCount(World *world, Player *player, bool with_sites) {
    return count_living(world, player, true, with_sites);
}

int32_t native_BlzGetPlayerTownHallCount(World *world, Player *player) {
    int32_t count = 0;
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        count += unit_is_alive(unit) && unit->classes & CLASS_TOWN_HALL;
    }
    return count;
}

int32_t native_GetPlayerTypedUnitCount(World *world, Player *player, const char *name, bool with_sites,
                                       bool with_upgrades) {
    const UnitType *type = content_unit_named(world->content, name);
    if (!type) return 0;
    int32_t count = player_tech_count(world, player, type->row.id, !with_upgrades);
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        count += with_sites && unit->is_site && unit->type == type && unit_is_alive(unit);
    }
    return count;
}

void native_SetPlayerUnitsOwner(World *world, Player *player, int32_t new_slot) {
    Player *owner = world_player(world, new_slot);
    for (int32_t left = player->units.count; owner && owner != player && left > 0 && player->units.count; left--)
        unit_set_owner(world, world_unit(world, player->units.items[0]), owner);
}

void native_CachePlayerHeroData(World *world, Player *player) { player_note_heroes(world, player); }

void input_decide(Script *script, Player *player, Outcome outcome) {
    if (player->outcome != OUTCOME_NONE) return;
    int32_t result = (int32_t)outcome - 1;
    player->outcome = outcome;
    player->states[STATE_GAME_RESULT] = result;
    if (player->slot_state == SLOT_PLAYING) player->slot_state = SLOT_LEFT;
    Responses responses = {.player = handle_of(script, player)};
    if (player->outcome == OUTCOME_DEFEAT) audience_fire(script, player->id, ON_PLAYER_DEFEAT, &responses, NULL, NULL);
    if (player->outcome != OUTCOME_VICTORY) return;
    audience_fire(script, player->id, ON_PLAYER_VICTORY, &responses, NULL, NULL);
    audience_fire(script, 0, ON_VICTORY, &responses, NULL, NULL);
}

void native_RemovePlayer(Script *script, Player *player, AS(playergameresult) result) {
    if (result >= 0 && result < OUTCOME_NEUTRAL) input_decide(script, player, result + 1);
}
