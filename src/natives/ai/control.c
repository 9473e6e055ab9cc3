// Starting and steering AI scripts; their threads, policies and debugging.
#include "natives/native.h"

void generic_start_ai(Script *script, Variant is_melee, Player *player, const char *path) {
    brain_start(script, player, path, is_melee);
}
VARIANT(StartMeleeAI, start_ai, handle, true);
VARIANT(StartCampaignAI, start_ai, handle, false);

void native_PauseCompAI(Script *script, Player *player, bool paused) {
    Brain *brain = brain_of(script, player);
    if (brain) brain->is_paused = paused;
}

void native_CommandAI(Script *script, Player *player, int32_t command, int32_t data) {
    enum { MAX_COMMANDS = 4096 };
    Brain *brain = brain_of(script, player);
    if (brain && brain->commands.count < MAX_COMMANDS) array_push(&brain->commands, (BrainCommand){command, data});
}

int32_t native_CommandsWaiting(Brain *brain) { return brain->commands.count; }
int32_t native_GetLastCommand(Brain *brain) {
    return brain->commands.count ? array_last(&brain->commands)->command : 0;
}
int32_t native_GetLastData(Brain *brain) { return brain->commands.count ? array_last(&brain->commands)->data : 0; }
void native_PopLastCommand(Brain *brain) { brain->commands.count -= brain->commands.count > 0; }

void native_StartThread(Script *script, Brain *brain, Code function) { brain_start_thread(script, brain, function); }

void native_Sleep(Brain *brain, float seconds) {
    brain->requested_sleep = time_from_seconds(seconds);
    jass_wait(brain->vm);
}

int32_t native_GetAiPlayer(Computer *computer) { return computer->slot; }
// From 1, where the map's own aidifficulty counts from 0.
int32_t native_MeleeDifficulty(World *world, Computer *computer) {
    return computer_player(world, computer)->ai_difficulty + 1;
}
void native_SetHeroLevels(Brain *brain, Code chooser) { brain->skill_chooser = chooser; }
Rawcode native_GetHeroId(Brain *brain) { return brain->choosing_hero; }
int32_t native_GetHeroLevelAI(Brain *brain) { return brain->choosing_level; }

void generic_set_policy(Variant policy, Computer *computer, bool on) { computer->policies[policy] = on; }
VARIANT(SetNewHeroes, set_policy, handle, POLICY_NEW_HEROES);
VARIANT(SetTargetHeroes, set_policy, handle, POLICY_TARGET_HEROES);
VARIANT(SetPeonsRepair, set_policy, handle, POLICY_PEONS_REPAIR);
VARIANT(SetRandomPaths, set_policy, handle, POLICY_RANDOM_PATHS);
VARIANT(SetDefendPlayer, set_policy, handle, POLICY_DEFEND_PLAYER);
VARIANT(SetHeroesFlee, set_policy, handle, POLICY_HEROES_FLEE);
VARIANT(SetHeroesBuyItems, set_policy, handle, POLICY_HEROES_BUY_ITEMS);
VARIANT(SetWatchMegaTargets, set_policy, handle, POLICY_WATCH_MEGA_TARGETS);
VARIANT(SetIgnoreInjured, set_policy, handle, POLICY_IGNORE_INJURED);
VARIANT(SetHeroesTakeItems, set_policy, handle, POLICY_HEROES_TAKE_ITEMS);
VARIANT(SetUnitsFlee, set_policy, handle, POLICY_UNITS_FLEE);
VARIANT(SetGroupsFlee, set_policy, handle, POLICY_GROUPS_FLEE);
VARIANT(SetCaptainChanges, set_policy, handle, POLICY_CAPTAIN_CHANGES);
VARIANT(SetSmartArtillery, set_policy, handle, POLICY_SMART_ARTILLERY);
VARIANT(GroupTimedLife, set_policy, handle, POLICY_GROUP_TIMED_LIFE);

void native_SetMeleeAI(Computer *computer) { computer->policies[POLICY_MELEE] = true; }
void native_SetCampaignAI(Computer *computer) { computer->policies[POLICY_MELEE] = false; }
void native_DisablePathing(Computer *computer) { computer->policies[POLICY_NO_PATHING] = true; }
void native_SetAmphibious(Computer *computer) { computer->policies[POLICY_AMPHIBIOUS] = true; }

// Only the makers' own builds of the game wrote these traces, and said yes here.
bool native_DoAiScriptDebug(void) { return false; }
void native_DebugS(UNUSED const char *text) {}
void native_DebugFI(UNUSED const char *text, UNUSED int32_t value) {}
ALIAS(DebugUnitID, DebugFI);

// Each "%d" takes the next number.
static void display(Script *script, int32_t slot, const char *format, const int32_t *numbers, int32_t count) {
    // Stock scripts address their traces to their own slot, where no person sits.
    if (slot != script->stage->local_slot || world_player(script->world, slot)->controller == CONTROL_COMPUTER) return;
    char *text = text_format("%s", "");
    for (const char *mark; count-- > 0 && (mark = strstr(format, "%d")); format = mark + 2) {
        char *longer = text_format("%s%.*s%d", text, (int)(mark - format), format, *numbers++);
        free(text);
        text = longer;
    }
    char *whole = text_format("%s%s", text, format);
    report_message(script->report, whole);
    free(whole);
    free(text);
}

void native_DisplayText(Script *script, int32_t slot, const char *text) { display(script, slot, text, NULL, 0); }
void native_DisplayTextI(Script *script, int32_t slot, const char *text, int32_t a) {
    display(script, slot, text, &a, 1);
}
void native_DisplayTextII(Script *script, int32_t slot, const char *text, int32_t a, int32_t b) {
    display(script, slot, text, (int32_t[]){a, b}, 2);
}
void native_DisplayTextIII(Script *script, int32_t slot, const char *text, int32_t a, int32_t b, int32_t c) {
    display(script, slot, text, (int32_t[]){a, b, c}, 3);
}
