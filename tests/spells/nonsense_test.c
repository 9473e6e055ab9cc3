// Every built code, with random nonsense for data, under a script that interferes with every cast.
#include "trial.h"

#include <stdio.h>

enum { CASTERS_PER_GAME = 12 };

static const SceneTypes bundled = {{"kswd", "karc", "khwk", "Kcpt", "kcat", "ktwr", "khal"}, "Dtre", "ipot", "kswd"};

static const char meddler[] =
    "function config takes nothing returns nothing\n"
    "    call SetPlayers(2)\n"
    "    call SetPlayerController(Player(0), MAP_CONTROL_COMPUTER)\n"
    "endfunction\n"
    "function meddle takes nothing returns nothing\n"
    "    local unit u = GetTriggerUnit()\n"
    "    local integer roll = GetRandomInt(0, 150)\n"
    "    if GetRandomInt(0, 1) == 0 and GetSpellTargetUnit() != null then\n"
    "        set u = GetSpellTargetUnit()\n"
    "    elseif GetRandomInt(0, 1) == 0 and GetEventDamageSource() != null then\n"
    "        set u = GetEventDamageSource()\n"
    "    endif\n"
    "    if roll == 0 then\n"
    "        call KillUnit(u)\n"
    "    elseif roll == 1 then\n"
    "        call RemoveUnit(u)\n"
    "    elseif roll == 2 then\n"
    "        call IssueImmediateOrder(u, \"stop\")\n"
    "    elseif roll == 3 then\n"
    "        call PauseUnit(u, true)\n"
    "        call PauseUnit(u, false)\n"
    "    elseif roll == 4 then\n"
    "        call UnitRemoveAbility(u, GetSpellAbilityId())\n"
    "    elseif roll == 5 then\n"
    "        call SetUnitOwner(u, Player(GetRandomInt(0, 1)), true)\n"
    "    elseif roll == 6 then\n"
    "        call UnitRemoveBuffs(u, true, true)\n"
    "    elseif roll == 7 then\n"
    "        call ShowUnit(u, false)\n"
    "    elseif roll < 12 then\n"
    "        call UnitAddAbility(u, 'N000' + GetRandomInt(0, 3) * 65536 + GetRandomInt(0, 9) * 256 + GetRandomInt(0, "
    "9))\n"
    "    endif\n"
    "endfunction\n"
    "function main takes nothing returns nothing\n"
    "    local trigger t = CreateTrigger()\n"
    "    local integer i = 0\n"
    "    loop\n"
    "        exitwhen i == 10\n"
    "        call TriggerRegisterPlayerUnitEvent(t, Player(i / 5), ConvertPlayerUnitEvent(272 + i - i / 5 * 5), null)\n"
    "        set i = i + 1\n"
    "    endloop\n"
    "    call TriggerRegisterPlayerUnitEvent(t, Player(0), ConvertPlayerUnitEvent(308), null)\n"
    "    call TriggerRegisterPlayerUnitEvent(t, Player(1), ConvertPlayerUnitEvent(308), null)\n"
    "    call TriggerAddAction(t, function meddle)\n"
    "endfunction\n";

static void append(Bytes *text, const char *key, const char *value) {
    char *line = text_format("%s=%s\n", key, value);
    bytes_append(text, line, strlen(line));
    free(line);
}

#define PICK(random, list) (list)[random_below(random, COUNT_OF(list))]

static void append_row(Bytes *text, Random *random, int32_t index, const char *code) {
    static const char *const numbers[] = {"0", "0", "-1", "0.0001", "0.5",    "1",          "1",
                                          "2", "3", "60", "700",    "-99999", "2000000000", "Zzzz"};
    static const char *const fields[] = {"Dur1",   "HeroDur1", "Area1",  "DataA1", "DataB1", "DataC1",      "DataD1",
                                         "DataE1", "DataF1",   "DataG1", "DataH1", "DataI1", "Missilespeed"};
    static const char *const targets[] = {"_", "_", "air,ground,enemy,friend,self,vuln,invu", "dead,alive",
                                          "tree,item,ground,structure"};
    static const char *const ids[] = {"Zzzz", "kswd", "Kcpt", "khal", "Dtre", "Bcmd", "_", "kswd,Zzzz"};
    static const char *const ranges[] = {"0", "600", "99999"}, *const waits[] = {"0", "0", "-1", "0.2"};
    char header[16];
    bytes_append(text, header, (size_t)snprintf(header, sizeof header, "[N%03d]\n", index));
    append(text, "code", code);
    append(text, "levels", "1");
    for (int32_t i = 0; i < COUNT_OF(fields); i++) append(text, fields[i], PICK(random, numbers));
    append(text, "targs1", PICK(random, targets));
    append(text, "UnitID1", PICK(random, ids));
    append(text, "BuffID1", PICK(random, ids));
    append(text, "Rng1", PICK(random, ranges));
    append(text, "Cast1", PICK(random, waits));
    append(text, "Cool1", PICK(random, waits));
}

static int32_t write_map(Random *random) {
    Bytes rows = {0};
    int32_t count = 0;
    for (; behaviour_at(count); count++) append_row(&rows, random, count, behaviour_at(count)->code);
    scratch_file("map/Units/Abilities.txt", span_of_bytes(&rows));
    scratch_file("map/map.txt", span_of("[Map]\nName=Nonsense\n[Players]\n0=One\n1=Two\n"));
    scratch_file("map/war3map.j", span_of(meddler));
    array_free(&rows);
    return count;
}

static int32_t play_batch(TestGame *test, Random *random, int32_t first) {
    Error error;
    int32_t casts = 0;
    game_free(test->game);
    test->game = game_start(&test->scenario, &(GameOptions){.seed = random_next(random)}, &test->report, &error);
    trial_set_scene(test->game, &bundled);
    char id[16] = "";
    for (int32_t i = first; i < first + CASTERS_PER_GAME && behaviour_at(i); i++) {
        snprintf(id, sizeof id, "N%03d", i);
        const AbilityType *ability = content_ability(test->content, RAWCODE(id));
        const UnitType *type = content_unit(test->content, random_below(random, 2) ? RAWCODE("Kcpt") : RAWCODE("karc"));
        Unit *caster = trial_make_caster(test->game, type, ability, random_below(random, 9) - 3);
        casts += trial_cast(test->game, caster, ability->row.id);
    }
    trial_play(test, 0.7F, id);
    trial_play(test, 2, id);
    return casts;
}

// WARKEEP_FUZZ_ROUNDS asks for more seeds.
Test(nonsense, never_hangs_or_crashes_and_survives_a_load) {
    const char *asked = getenv("WARKEEP_FUZZ_ROUNDS");
    for (long round = asked ? strtol(asked, NULL, 10) : 1; round > 0; round--) {
        Random random = (Random)round;
        int32_t count = write_map(&random), casts = 0;
        TestGame test;
        test_game_start(&test, scratch_path("map"), NULL, (GameOptions){0});
        for (int32_t first = 0; first < count; first += CASTERS_PER_GAME) casts += play_batch(&test, &random, first);
        cr_expect_gt(casts, 50);
        test_game_free(&test);
    }
}
