// Strings are collected inside running threads.
#include "base/random.h"
#include "host.h"

TestSuite(collection, .fini = host_stop);

// Makes enough garbage for several collections, and returns "".
#define CHURN                                                                  \
    FUNCTION("Churn", "nothing", "string",                                     \
             "local integer i = 0\nlocal string s\nloop\nexitwhen i == 9000\n" \
             "set s = Text(i + 100000) + \"x\"\nset i = i + 1\nendloop\nreturn \"\"")

Test(collection, a_long_thread_keeps_only_what_it_holds) {
    host_start(MAIN("local string s = \"\"\nlocal integer i = 0\nloop\nexitwhen i == 5000\n"
                    "set s = s + \"ab\"\nset i = i + 1\nendloop"));
    jass_set_memory_limit(host.vm, 1 << 20);
    cr_expect_eq(host_call("main"), JASS_RETURNED, "%s", host.fault);
    cr_expect_lt(jass_memory_used(host.vm), 400000);
}

Test(collection, every_place_that_holds_a_string_keeps_it) {
    const char *script = GLOBALS("string global\nstring array list\nreal watched = 0")
        CHURN FUNCTION("Watcher", "nothing", "nothing", "call Churn()")
            FUNCTION("Pair", "string a, string b", "string", "return Churn() + a + b")
                MAIN("local string own = Text(1)\nlocal string array texts\nlocal string later\n"
                     "local string first = Text(2) + Churn()\n"
                     "set global = Text(3)\nset list[7] = Text(4)\nset texts[2] = Text(5)\n"
                     "call Log(Text(6) + Pair(Text(7), Text(8) + Churn()))\n"
                     "call RunAndLog(function Churn, Text(9))\n"
                     "set later = Text(0)\nset watched = 1\n"
                     "call Log(own + first + global + list[7] + texts[2] + later)");
    for (int32_t plain = 0; plain < 2; plain++) {
        host.without_optimiser = plain;
        host_start(script);
        jass_watch_real(host.vm, "watched");
        expect_text(host_finish(), "678 9 0.000 1.000 123450 ");
        cr_expect_geq(host.collections, 10);
    }
}

Test(collection, a_waiting_thread_keeps_its_strings) {
    host_start(CHURN MAIN("local string own = Text(12)\ncall Wait()\ncall Log(own)"));
    cr_assert_eq(host_call("main"), JASS_WAITING);
    jass_call(host.vm, jass_find_function(host.program, "Churn"), NULL, NULL);
    cr_expect_gt(host.collections, 0);
    jass_resume(host.vm, &host.thread);
    expect_text(host.log, "12 ");
}

// Appends an expression to `script`, and its value to `value`. Locals a and b hold "1" and "2".
static void random_text(Random *random, int32_t depth, Bytes *script, Bytes *value) {
    int32_t choice = (int32_t)random_below(random, depth ? 8 : 3), number = (int32_t)random_below(random, 1000);
    if (choice < 3) {
        append(script, choice == 0 ? "Text(%d)" : choice == 1 ? "a" : "b", number);
        append(value, "%d", choice ? choice : number);
        return;
    }
    static const char *const forms[][3] = {{"(", " + ", ")"},
                                           {"Pair(", ", ", ")"},
                                           {"(", " + Churn() + ", ")"},
                                           {"EchoText(", " + ", ")"},
                                           {"", " + ", ""}};
    for (int32_t part = 0; part < 3; part++) {
        append(script, "%s", forms[choice - 3][part]);
        if (part < 2) random_text(random, depth - 1, script, value);
    }
}

Test(collection, the_same_strings_are_freed_whatever_the_code_and_the_reloads) {
    for (Random seed = 1; seed <= 8; seed++) {
        Random random = seed;
        Bytes script = {0}, expected = {0};
        append(&script, CHURN FUNCTION("Pair", "string a, string b", "string", "return a + Churn() + b"));
        append(&script, "function main takes nothing returns nothing\n"
                        "local string a = Text(1) + Churn()\nlocal string b = Text(2)\ncall Log(");
        random_text(&random, 4, &script, &expected);
        append(&script, ")\nendfunction\n");
        append(&expected, " ");
        uint64_t hashes[4];
        for (int32_t way = 0; way < COUNT_OF(hashes); way++) {
            host.without_optimiser = way & 1;
            host.echo_waits = way & 2;
            expect_text(run_script((char *)script.items), (char *)expected.items);
            hashes[way] = schema_hash(&jass_memory_schema, &host.memory, HASH_EVERYTHING);
            cr_expect_eq(hashes[way], hashes[0], "%s", script.items);
        }
        array_free(&script);
        array_free(&expected);
    }
}
