// Our own words for the interface strings that scripts and the client ask for, where the data has none.
#include "content/loader.h"

#define KEY(letter) "|cffffcc00" letter "|r"
#define CRIPPLE_WARNING(hall) \
    "|cffffcc00You have no " hall ". Build one soon, or your enemies will see your buildings.|r"
// As Units\CommandStrings.txt and CommandFunc.txt would give it.
#define COMMAND(name, place, hotkey, tip, description) \
    {name ".Buttonpos", place}, {name ".Hotkey", hotkey}, {name ".Tip", tip}, { name ".Ubertip", description }

static const struct {
    const char *key, *text;
} defaults[] = {
    {"GAMEOVER_VICTORY_MSG", "Victory!"},
    {"GAMEOVER_DEFEAT_MSG", "You have been defeated."},
    {"GAMEOVER_GAME_OVER", "The game is over."},
    {"GAMEOVER_DISCONNECTED", "The connection was lost."},
    {"GAMEOVER_CONTINUE", KEY("C") "ontinue"},
    {"GAMEOVER_CONTINUE_GAME", KEY("C") "ontinue Playing"},
    {"GAMEOVER_CONTINUE_OBSERVING", KEY("C") "ontinue Watching"},
    {"GAMEOVER_LOAD", KEY("L") "oad"},
    {"GAMEOVER_OK", KEY("O") "K"},
    {"GAMEOVER_QUIT_GAME", KEY("Q") "uit Game"},
    {"GAMEOVER_QUIT_MISSION", KEY("Q") "uit Mission"},
    {"GAMEOVER_REDUCE_DIFFICULTY", "Lower the " KEY("D") "ifficulty"},
    {"GAMEOVER_RESTART", KEY("R") "estart"},
    {"PLAYER_VICTORIOUS", "%s has won."},
    {"PLAYER_DEFEATED", "%s has been defeated."},
    {"PLAYER_LEFT_GAME", "%s has left."},
    {"CRIPPLE_WARNING_HUMAN", CRIPPLE_WARNING("town hall")},
    {"CRIPPLE_WARNING_ORC", CRIPPLE_WARNING("great hall")},
    {"CRIPPLE_WARNING_UNDEAD", CRIPPLE_WARNING("necropolis")},
    {"CRIPPLE_WARNING_NIGHTELF", CRIPPLE_WARNING("tree of life")},
    {"CRIPPLE_TIMER_HUMAN", "Revealed in"},
    {"CRIPPLE_TIMER_ORC", "Revealed in"},
    {"CRIPPLE_TIMER_UNDEAD", "Revealed in"},
    {"CRIPPLE_TIMER_NIGHTELF", "Revealed in"},
    {"CRIPPLE_REVEALING_PREFIX", "The buildings of "},
    {"CRIPPLE_REVEALING_POSTFIX", " can now be seen."},
    {"CRIPPLE_UNCRIPPLED", "Your buildings will stay hidden."},
    {"CRIPPLE_UNREVEALED", "Your buildings are hidden again."},
    {"UPKEEP_NONE", "|cff6ee06aNo Upkeep"},
    {"UPKEEP_LOW", "|cffffd257Low Upkeep"},
    {"UPKEEP_HIGH", "|cffff6250High Upkeep"},
    {"QUESTSMAIN", "Main Quests"},
    {"QUESTSOPTIONAL", "Optional Quests"},
    {"TIMER_COUNTDOWN", "Remaining"},

    COMMAND("CmdMove", "0,0", "M", KEY("M") "ove", "Go to a place or follow a unit, without stopping to fight."),
    COMMAND("CmdStop", "1,0", "S", KEY("S") "top", "Drop all orders."),
    COMMAND("CmdHoldPos", "2,0", "H", KEY("H") "old Position", "Stay here, and fight only what comes within reach."),
    COMMAND("CmdAttack", "3,0", "A", KEY("A") "ttack", "Attack a target, or march to a place and fight on the way."),
    COMMAND("CmdPatrol", "0,1", "P", KEY("P") "atrol", "Walk between here and another place, and fight on the way."),
    COMMAND("CmdAttackGround", "3,1", "G", "Attack " KEY("G") "round", "Keep firing at a place."),
    COMMAND("CmdRally", "3,1", "Y", "Set Rall" KEY("y") " Point", "Choose where new units go."),
    COMMAND("CmdSelectSkill", "3,1", "O", "Her" KEY("o") " Abilities",
            "Spend skill points on new or better abilities."),
    COMMAND("CmdBuild", "0,2", "B", KEY("B") "uild", "Choose a building to put up."),
    COMMAND("CmdCancel", "3,2", "27", "Cancel (" KEY("Esc") ")", "Go back."),
    COMMAND("CmdCancelBuild", "3,2", "27", "Cancel (" KEY("Esc") ")", "Give up this building, for part of its cost."),
    COMMAND("CmdCancelTrain", "3,2", "27", "Cancel (" KEY("Esc") ")", "Take the last entry out of the queue."),
};

const char *strings_default(const char *key) {
    for (int32_t i = 0; i < COUNT_OF(defaults); i++)
        if (text_equals_any_case(defaults[i].key, key)) return defaults[i].text;
    return NULL;
}
