// What a map's `config` sets, and the state of the match as a whole.
#include "natives/native.h"

void native_SetMapName(Script *script, const char *name) {
    text_set(&script->world->settings.map_name, script_shown_text(script, name));
}
void native_SetMapDescription(Script *script, const char *text) {
    text_set(&script->world->settings.map_description, script_shown_text(script, text));
}
void native_SetTeams(World *world, int32_t count) { world->settings.team_count = count; }
int32_t native_GetTeams(World *world) { return world->settings.team_count; }
void native_SetPlayers(World *world, int32_t count) { world->settings.player_count = count; }
int32_t native_GetPlayers(World *world) { return world->settings.player_count; }
void native_SetGamePlacement(World *world, AS(placement) placement) { world->settings.placement = placement; }
AS(placement) native_GetGamePlacement(World *world) { return world->settings.placement; }
void native_SetResourceDensity(World *world, AS(mapdensity) density) { world->settings.resource_density = density; }
AS(mapdensity) native_GetResourceDensity(World *world) { return world->settings.resource_density; }
void native_SetCreatureDensity(World *world, AS(mapdensity) density) { world->settings.creature_density = density; }
AS(mapdensity) native_GetCreatureDensity(World *world) { return world->settings.creature_density; }
void native_SetGameDifficulty(World *world, AS(gamedifficulty) difficulty) { world->settings.difficulty = difficulty; }
AS(gamedifficulty) native_GetGameDifficulty(World *world) { return world->settings.difficulty; }
void native_SetDefaultDifficulty(World *world, AS(gamedifficulty) difficulty) {
    world->settings.default_difficulty = difficulty;
}
AS(gamedifficulty) native_GetDefaultDifficulty(World *world) { return world->settings.default_difficulty; }

static void set_bits(int32_t *flags, int32_t bits, bool on) { *flags = on ? *flags | bits : *flags & ~bits; }

void native_SetGameTypeSupported(World *world, AS(gametype) type, bool on) {
    set_bits(&world->settings.supported_game_types, type, on);
}
bool native_IsGameTypeSupported(World *world, AS(gametype) type) { return world->settings.supported_game_types & type; }
AS(gametype) native_GetGameTypeSelected(World *world) { return world->settings.game_type; }
void native_SetMapFlag(World *world, AS(mapflag) flag, bool on) { set_bits(&world->settings.map_flags, flag, on); }
bool native_IsMapFlagSet(World *world, AS(mapflag) flag) { return world->settings.map_flags & flag; }

static StartLocation *start_at(World *world, int32_t index) {
    return index >= 0 && index < PLAYER_SLOTS ? &world->settings.starts[index] : NULL;
}
static Vec2 start_position(World *world, int32_t index) {
    return start_at(world, index) ? start_at(world, index)->position : (Vec2){0, 0};
}

void native_DefineStartLocation(World *world, int32_t index, Vec2 position) {
    if (start_at(world, index)) start_at(world, index)->position = position;
}

void native_DefineStartLocationLoc(World *world, int32_t index, Location *location) {
    native_DefineStartLocation(world, index, location->point);
}
float native_GetStartLocationX(World *world, int32_t index) { return start_position(world, index).x; }
float native_GetStartLocationY(World *world, int32_t index) { return start_position(world, index).y; }
Location *native_GetStartLocationLoc(Script *script, int32_t index) {
    return location_new(script, start_position(script->world, index));
}

static StartPriorities *priorities_of(World *world, int32_t index, bool of_enemies) {
    StartLocation *start = start_at(world, index);
    return !start ? NULL : of_enemies ? &start->enemies : &start->allies;
}

static StartPriority *priority_at(StartPriorities *priorities, int32_t slot) {
    return priorities && slot >= 0 && slot < priorities->count ? &priorities->items[slot] : NULL;
}

void generic_count_priorities(World *world, Variant of_enemies, int32_t index, int32_t count) {
    StartPriorities *priorities = priorities_of(world, index, of_enemies);
    if (priorities) array_resize(priorities, int_clamp(count, 0, PLAYER_SLOTS));
}
VARIANT(SetStartLocPrioCount, count_priorities, handle, false);
VARIANT(SetEnemyStartLocPrioCount, count_priorities, handle, true);

void generic_set_priority(World *world, Variant of_enemies, int32_t index, int32_t slot, int32_t other,
                          AS(startlocprio) priority) {
    StartPriority *entry = priority_at(priorities_of(world, index, of_enemies), slot);
    if (entry) *entry = (StartPriority){other, priority};
}
VARIANT(SetStartLocPrio, set_priority, handle, false);
VARIANT(SetEnemyStartLocPrio, set_priority, handle, true);

int32_t native_GetStartLocPrioSlot(World *world, int32_t index, int32_t slot) {
    const StartPriority *entry = priority_at(priorities_of(world, index, false), slot);
    return entry ? entry->other : 0;
}

AS(startlocprio) native_GetStartLocPrio(World *world, int32_t index, int32_t slot) {
    const StartPriority *entry = priority_at(priorities_of(world, index, false), slot);
    return entry ? entry->priority : 0;
}

AS(version) native_VersionGet(World *world) { return world->content->edition == EDITION_TFT; }
bool native_VersionCompatible(World *world, AS(version) version) { return version == native_VersionGet(world); }
bool native_VersionSupported(World *world, AS(version) version) {
    return version >= 0 && version <= native_VersionGet(world);
}

void native_PauseGame(World *world, bool paused) { world->is_paused = paused; }
void native_SetGameSpeed(World *world, AS(gamespeed) speed) {
    world->settings.speed = int_clamp(speed, SPEED_SLOW, SPEED_FAST);
}
AS(gamespeed) native_GetGameSpeed(World *world) { return world->settings.speed; }

void native_SetIntegerGameState(World *world, AS(igamestate) state, int32_t value) {
    if (state >= 0 && state < COUNT_OF(world->settings.game_states)) world->settings.game_states[state] = value;
}

int32_t native_GetIntegerGameState(World *world, AS(igamestate) state) {
    return state >= 0 && state < COUNT_OF(world->settings.game_states) ? world->settings.game_states[state] : 0;
}

void native_SetFloatGameState(World *world, AS(fgamestate) state, float hour) {
    if (state == GAME_STATE_TIME_OF_DAY) daylight_set_hour(world, hour);
}

float native_GetFloatGameState(World *world, AS(fgamestate) state) {
    return state == GAME_STATE_TIME_OF_DAY ? world->daylight.hour : 0;
}
void native_SuspendTimeOfDay(World *world, bool suspended) {
    daylight_set_pace(world, world->daylight.scale, suspended);
}
void native_SetTimeOfDayScale(World *world, float scale) {
    daylight_set_pace(world, scale, world->daylight.is_suspended);
}
float native_GetTimeOfDayScale(World *world) { return world->daylight.scale; }

// No game is a tournament, so these answer as retail does outside one.
// Partial: there are no tournament games
float native_GetTournamentFinishSoonTimeRemaining(void) { return 0; }
// Partial: there are no tournament games
int32_t native_GetTournamentFinishNowRule(void) { return 0; }
// Partial: there are no tournament games
AS(player) native_GetTournamentFinishNowPlayer(void) { return 0; }
// Partial: there are no tournament games
int32_t native_GetTournamentScore(UNUSED Player *player) { return 0; }
