// Cheat codes, typed or called. They work only in a game of one user, which is how some maps tell that it is one.
#include "natives/input.h"
#include "natives/native.h"

enum { DEFAULT_GIFT = 500, GIVES_GOLD = 1, GIVES_LUMBER = 2 };

// `argument` is what follows the code. Returns whether the cheat is now on.
typedef bool (*CheatEffect)(Script *script, Player *player, int32_t variant, const char *argument);

static bool toggle(UNUSED Script *script, Player *player, int32_t cheat, UNUSED const char *argument) {
    player->cheats ^= 1U << cheat;
    return player_cheats(player, cheat);
}

static bool give(Script *script, Player *player, int32_t what, const char *argument) {
    int32_t amount = *argument ? int_clamp(strtoll(argument, NULL, 10), -MAX_RESOURCE, MAX_RESOURCE) : DEFAULT_GIFT;
    if (what & GIVES_GOLD) player_add_state(script->world, player, STATE_GOLD, amount);
    if (what & GIVES_LUMBER) player_add_state(script->world, player, STATE_LUMBER, amount);
    return true;
}

static bool reveal(Script *script, UNUSED Player *player, UNUSED int32_t variant, UNUSED const char *argument) {
    Vision *vision = &script->world->vision;
    vision->is_fog_off = vision->is_mask_off = !(vision->is_fog_off && vision->is_mask_off);
    return vision->is_fog_off;
}

static bool set_hour(Script *script, UNUSED Player *player, int32_t hour, UNUSED const char *argument) {
    daylight_set_hour(script->world, (float)hour);
    return true;
}

// With an hour it sets the clock, and without one it stops or starts it.
static bool hold_clock(Script *script, Player *player, UNUSED int32_t variant, const char *argument) {
    const Daylight *daylight = &script->world->daylight;
    if (*argument) return set_hour(script, player, int_clamp(strtoll(argument, NULL, 10), 0, 23), NULL);
    daylight_set_pace(script->world, daylight->scale, !daylight->is_suspended);
    return daylight->is_suspended;
}

static bool end_cooldowns(Script *script, Player *player, UNUSED int32_t variant, UNUSED const char *argument) {
    array_each (id, &player->units) world_unit(script->world, *id)->casting.cooldowns.count = 0;
    return true;
}

static bool research_all(Script *script, Player *player, UNUSED int32_t variant, UNUSED const char *argument) {
    const Content *content = script->world->content;
    for (const UpgradeType *upgrade = content->upgrades; upgrade < content->upgrades + content->upgrade_count;
         upgrade++)
        player_set_researched(script->world, player, upgrade->row.id,
                              int_min(player_tech(player, upgrade->row.id).researched + 1, upgrade->level_count));
    return true;
}

static bool decide(Script *script, Player *player, int32_t outcome, UNUSED const char *argument) {
    input_decide(script, player, outcome);
    return true;
}

// Those with no effect are not built.
static const struct CheatCode {
    const char *name;
    CheatEffect effect;
    int32_t variant;
} codes[] = {
    {"whosyourdaddy", toggle, CHEAT_GOD},
    {"itvexesme", toggle, CHEAT_NO_VICTORY},
    {"strengthandhonor", toggle, CHEAT_NO_DEFEAT},
    {"synergy", toggle, CHEAT_NO_REQUIREMENTS},
    {"thereisnospoon", toggle, CHEAT_FREE_SPELLS},
    {"keysersoze", give, GIVES_GOLD},
    {"leafittome", give, GIVES_LUMBER},
    {"greedisgood", give, GIVES_GOLD | GIVES_LUMBER},
    {"iseedeadpeople", reveal, 0},
    {"riseandshine", set_hour, 6},
    {"lightsout", set_hour, 18},
    {"daylightsavings", hold_clock, 0},
    {"thedudeabides", end_cooldowns, 0},
    {"sharpandshiny", research_all, 0},
    {"allyourbasearebelongtous", decide, OUTCOME_VICTORY},
    {"somebodysetupusthebomb", decide, OUTCOME_DEFEAT},
    {.name = "warpten"},
    {.name = "pointbreak"},
    {.name = "iocainepowder"},
    {.name = "whoisjohngalt"},
    {.name = "motherland"},
    {.name = "tenthleveltaurenchieftain"},
};

// NULL when there are several, or none.
static Player *only_user(World *world) {
    Player *found = NULL;
    pool_each (player, &world->players) {
        if (player->controller != CONTROL_USER || player->slot_state == SLOT_EMPTY) continue;
        if (found) return NULL;
        found = player;
    }
    return found;
}

static void announce(Script *script, const char *text) {
    enum { SECONDS_SHOWN = 5 };
    interface_show_message(&script->stage->interface, text, interval_of(stage_now(script->stage), SECONDS_SHOWN));
    report_message(script->report, text);
}

bool input_cheat(Script *script, Player *player, const char *text) {
    Span word = {text, strcspn(text, " ")};
    const char *argument = text + word.size + strspn(text + word.size, " ");
    for (const struct CheatCode *code = codes; code < codes + COUNT_OF(codes); code++) {
        if (!span_equals_any_case(word, span_of(code->name)) || player != only_user(script->world)) continue;
        if (code->effect) {
            announce(script,
                     code->effect(script, player, code->variant, argument) ? "Cheat enabled" : "Cheat disabled");
        } else {
            announce(script, "That cheat is not supported");
            report_unsupported(script->report, "native", "Cheat", 1);
        }
        return true;
    }
    return false;
}

// Partial: six of the codes are not built
void native_Cheat(Script *script, const char *code) {
    Player *user = only_user(script->world);
    if (user) input_cheat(script, user, code);
}

bool generic_is_cheating(World *world, Variant cheat) {
    return only_user(world) && player_cheats(only_user(world), cheat);
}
VARIANT(IsNoVictoryCheat, is_cheating, handle, CHEAT_NO_VICTORY);
VARIANT(IsNoDefeatCheat, is_cheating, handle, CHEAT_NO_DEFEAT);
