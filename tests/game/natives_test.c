// Calls natives at random with null, stale, wrongly cast and extreme arguments. Nothing may crash, and the game must
// still save and load as itself.
#include "natives/library.h"
#include "support/games.h"

#include <stdio.h>

static const char *const preamble = "globals\nhandle array seen\ninteger count = 0\nendglobals\n"
                                    "function Keep takes handle h returns nothing\nif h != null then\nset seen[count] "
                                    "= h\nset count = count + 1\nendif\nendfunction\n"
                                    "function Idle takes nothing returns boolean\nreturn true\nendfunction\n";

// The casts through `return` that old maps use. Mostly a handle that was made as this type, sometimes any.
static void write_picker(FILE *script, const char *type) {
    fprintf(script,
            "globals\n%1$s array of_%1$s\ninteger n_%1$s = 0\nendglobals\n"
            "function Keep_%1$s takes %1$s h returns nothing\nif h != null then\nset of_%1$s[n_%1$s] = h\nset n_%1$s = "
            "n_%1$s + 1\n"
            "endif\ncall Keep(h)\nendfunction\n"
            "function Pick_%1$s takes integer roll returns %1$s\nif roll %% 16 == 0 then\nreturn seen[roll / 16 %% "
            "(count + 1)]\n"
            "elseif n_%1$s == 0 then\nreturn roll %% 8\nendif\nreturn of_%1$s[n_%1$s - 1 - roll %% n_%1$s %% "
            "12]\nendfunction\n",
            type);
}

static void write_argument(FILE *script, Span type, Random *random) {
    static const char *const integers[] = {"0",          "1",      "2",      "-1",     "5",      "24",     "2147483647",
                                           "0x80000000", "'kswd'", "'kwrk'", "'Kcpt'", "'khal'", "'kfrm'", "'kcat'",
                                           "'wwlf'",     "'wmin'", "'irng'", "'ipot'", "'Dtre'", "'Dgat'", "'Kmnd'",
                                           "'Rstl'",     "'Asla'", "851971", "851983"};
    static const char *const reals[] = {"0.",   "1.",    "-1.",  "0.01",        "100.",
                                        "300.", "-250.", "600.", "2000000000.", "-2000000000."};
    static const char *const strings[] = {"null",     "\"\"",        "\"attack\"",    "\"move\"",
                                          "\"stop\"", "\"harvest\"", "\"swordsman\"", "\"Idle\""};
    if (span_equals(type, span_of("integer")))
        fputs(integers[random_below(random, COUNT_OF(integers))], script);
    else if (span_equals(type, span_of("real")))
        fputs(reals[random_below(random, COUNT_OF(reals))], script);
    else if (span_equals(type, span_of("string")))
        fputs(strings[random_below(random, COUNT_OF(strings))], script);
    else if (span_equals(type, span_of("boolean")))
        fputs(random_below(random, 2) ? "true" : "false", script);
    else if (span_equals(type, span_of("code")))
        fputs(random_below(random, 4) ? "function Idle" : "null", script);
    else if (span_equals(type, span_of("handle")) || span_equals(type, span_of("widget")))
        fprintf(script, "Pick_unit(%d)", random_below(random, 100000));
    else
        fprintf(script, "Pick_%.*s(%d)", SPAN_ARGS(type), random_below(random, 100000));
}

static void write_call(FILE *script, const JassLibrary *library, const JassNative *native, Random *random) {
    bool makes_handle = false;
    for (int32_t i = 0; i < library->type_count; i++)
        makes_handle |= strcmp(library->types[i].name, native->result) == 0;
    fprintf(script, "call %s%s%s%s(", makes_handle ? "Keep_" : "", makes_handle ? native->result : "",
            makes_handle ? "(" : "", native->name);
    Span rest = span_of(native->parameters), type;
    while (span_split(&rest, ' ', &type)) {
        write_argument(script, type, random);
        if (rest.size) fputc(',', script);
    }
    fputs(makes_handle ? "))\n" : ")\n", script);
}

static char *random_script(uint64_t seed, int32_t calls) {
    JassLibrary library = natives_library(false);
    Random random = seed;
    char *text;
    size_t size;
    FILE *script = open_memstream(&text, &size);
    fputs(preamble, script);
    for (int32_t i = 0; i < library.type_count; i++) write_picker(script, library.types[i].name);
    // Each call has a thread of its own, since it may wait or fault.
    for (int32_t i = 0; i < calls; i++) {
        fprintf(script, "function Call%d takes nothing returns nothing\n", i);
        if (i % 16 == 0) {
            fprintf(script, "call Keep_player(Player(%d))\ncall Keep_unit(CreateUnit(Pick_player(1),",
                    i / 16 % 3 == 2 ? 24 : i / 16 % 3);
            write_argument(script, span_of("integer"), &random);
            fputs(",0,0,0))\n", script);
        }
        write_call(script, &library, &library.natives[random_below(&random, library.native_count)], &random);
        fputs("endfunction\n", script);
    }
    fprintf(
        script,
        "function main takes nothing returns nothing\nlocal integer i = 0\nloop\nexitwhen i == %d\ncall "
        "ExecuteFunc(\"Call\" + I2S(i))\n"
        "set i = i + 1\nif i %% 100 == 0 then\ncall PauseGame(false)\ncall TriggerSleepAction(0.1)\nendif\nendloop\n"
        "call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, \"finished\")\nendfunction\n",
        calls);
    fclose(script);
    return text;
}

Test(natives, survive_any_arguments) {
    enum { CALLS = 6000 };
    const char *more = getenv("WARKEEP_FUZZ_ROUNDS");
    for (uint64_t seed = 1; seed <= (more ? strtoull(more, NULL, 10) : 2); seed++) {
        char *script = random_script(seed, CALLS);
        TestGame test;
        test_game_start(&test, "last-ford", script,
                        (GameOptions){.seed = seed, .operation_limit = JASS_DEFAULT_OPERATION_LIMIT});
        for (int32_t stretch = 0; stretch < 4; stretch++) {
            Game *copy = test_game_copy(&test);
            step_seconds(test.game, 3.5F);
            step_seconds(copy, 3.5F);
            char *difference = schema_diff(&game_schema, test.game, copy);
            cr_assert_null(difference, "seed %llu: a loaded game differs in %s", (unsigned long long)seed, difference);
            game_free(copy);
        }
        bool finished = false;
        array_each (message, &test.report.messages) finished |= strcmp(*message, "finished") == 0;
        cr_assert(finished);
        test_game_free(&test);
        free(script);
    }
}
