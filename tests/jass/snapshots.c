#include "host.h"

static void let_echoes_wait(void) { host.echo_waits = true; }

TestSuite(snapshots, .init = let_echoes_wait, .fini = host_stop);

static int32_t handle_sum;
static void add_handle(UNUSED void *user, int32_t handle) { handle_sum += handle; }

static void collect(void) {
    handle_sum = 0;
    jass_mark_globals(host.vm, add_handle);
    jass_mark_thread(host.vm, &host.thread, add_handle);
    jass_sweep_strings(host.vm);
}

#define PENDING                                                                                                    \
    GLOBALS("integer g = 100\ninteger array a")                                                                    \
    FUNCTION("Sum", "integer x, integer y", "integer", "local integer u\nlocal integer v = x + Echo(y)\nreturn v") \
    MAIN("local integer i = 3\ncall Text(1)\nset a[i] = g + 2 * Sum(i + 1, Sum(5, 6))\ncall Int(a[3])")

Test(snapshots, a_waiting_thread_is_in_the_terms_of_the_source) {
    host_start(PENDING);
    cr_assert_eq(host_call("main"), JASS_WAITING);
    cr_assert_eq(host.thread.frames.count, 2);
    const JassFrame *outer = &host.thread.frames.items[0], *inner = outer + 1;
    cr_expect(outer->function == 2 && outer->call == 1 && outer->locals.count == 1 && outer->operands.count == 4);
    cr_expect_arr_eq(outer->operands.items, ((int32_t[]){3, 100, 2, 4}), 4 * sizeof(int32_t));
    cr_expect(inner->function == 1 && inner->call == 0 && inner->locals.count == 3 && inner->operands.count == 1);
    cr_expect_arr_eq(inner->locals.items, ((int32_t[]){5, 6, 0}), 3 * sizeof(int32_t));
    cr_expect(inner->unassigned.count == 1 && inner->unassigned.items[0] == 2);
    cr_expect_eq(host.thread.result, 6);
    expect_text(run_script(PENDING), "130 ");
}

Test(snapshots, local_arrays_and_unassigned_locals_outlast_a_wait) {
    expect_text(run_body("local string array s\nlocal integer never\nlocal integer i\nlocal real array r\n"
                         "set s[2] = Text(8)\nset r[1] = 1.5\nset i = Echo(2)\ncall Wait()\ncall Log(s[i])\n"
                         "call Real(r[1])\ncall Int(never)"),
                "8 1.500 ");
    expect_text(host.fault, "12:10: 'never' is read before it is assigned");
    run_body("local integer i = Echo(1) + i");
    expect_text(host.fault, "2:29: 'i' is read before it is assigned");
}

Test(snapshots, waiting_with_nowhere_to_wait_ends_the_thread_quietly) {
    expect_text(run_script(FUNCTION("F", "nothing", "integer", "return Echo(4)") MAIN("call Int(Run(function F))")),
                "0 ");
    cr_expect_eq(host.fault_count, 0);
}

Test(snapshots, collection_keeps_what_is_held_and_reuses_the_rest) {
    host_start(GLOBALS("string s = Text(1)\nstring array a\nunit u = Unit(1)\ninteger cast")
                   FUNCTION("Id", "string x", "integer", "return x") FUNCTION("Back", "integer x", "string", "return x")
                       FUNCTION("Show", "unit x, string y", "nothing", "call Log(y + s + a[5] + Back(cast))") MAIN(
                           "local unit array held\nlocal string kept = Text(2)\ncall Text(99)\nset a[5] = Text(3)\n"
                           "set cast = Id(Text(4))\nset held[2] = Unit(10)\ncall Show(Unit(100), kept + Text(5) + "
                           "EchoText(Text(6)))"));
    cr_assert_eq(host_call("main"), JASS_WAITING);
    StringId garbage = jass_string_new(host.vm, span_of("99")), marked = jass_string_new(host.vm, span_of("host's"));
    jass_mark_string(host.vm, marked);
    collect();
    cr_expect_eq(handle_sum, 111);
    cr_expect_null(jass_string_text(host.vm, garbage).data);
    expect_text(jass_string_text(host.vm, marked).data, "host's");
    cr_expect_eq(jass_string_new(host.vm, span_of("new")), garbage);
    cr_expect_neq(jass_string_new(host.vm, span_of("99")), garbage);
    cr_expect_eq(jass_resume(host.vm, &host.thread), JASS_RETURNED);
    expect_text(host.log, "256134 ");
}

static uint64_t churn(bool reloads) {
    host_start(GLOBALS("string array a")
                   MAIN("local integer i = 0\nloop\nset a[i * 7 % 500] = Text(i) + \" long enough\"\n"
                        "set i = i + 1\nif i % 400 == 0 then\ncall Wait()\nendif\nexitwhen i == 12000\nendloop"));
    int32_t collections = 0;
    for (JassOutcome outcome = host_call("main"); outcome == JASS_WAITING;
         outcome = jass_resume(host.vm, &host.thread)) {
        if (reloads) host_reload();
        if (!jass_wants_collection(host.vm)) continue;
        collect();
        collections++;
    }
    cr_expect(collections + host.collections > 2 && collections + host.collections < 10);
    cr_expect_lt(jass_memory_used(host.vm), 400000);
    return schema_hash(&jass_memory_schema, &host.memory, HASH_EVERYTHING);
}

Test(snapshots, a_loaded_game_gives_out_the_same_string_ids) { cr_expect_eq(churn(true), churn(false)); }

Test(snapshots, a_thread_that_does_not_fit_is_a_fault) {
    for (int32_t damage = 0; damage < 8; damage++) {
        host_start(PENDING);
        host_call("main");
        cr_assert(jass_thread_fits(host.program, &host.thread));
        JassFrame *outer = &host.thread.frames.items[0], *inner = outer + 1;
        switch (damage) {
        case 0: inner->function = 3; break;
        case 1: inner->call = 1; break;
        case 2: outer->call = 0, outer->operands.count = 0; break;
        case 3: outer->operands.count--; break;
        case 4: inner->locals.count--; break;
        case 5: inner->unassigned.items[0] = 0; break;
        case 6: array_push(&inner->arrays, (JassArray){0}); break;
        default: schema_free(&jass_thread_schema, &host.thread); array_push(&host.thread.frames, (JassFrame){0});
        }
        collect();
        cr_expect_eq(jass_resume(host.vm, &host.thread), JASS_FAILED);
        expect_text(host.fault, "0:0: a saved thread does not fit the script");
    }
}

Test(snapshots, memory_that_does_not_fit_is_refused) {
    for (int32_t damage = 0; damage < 6; damage++) {
        run_script(PENDING);
        JassMemory *memory = &host.memory;
        switch (damage) {
        case 0: memory->globals.count--; break;
        case 1: memory->global_flags.count--; break;
        case 2: memory->literal_count++; break;
        case 3: memory->waiting_bytes = INT64_MAX; break;
        case 4: array_resize(&memory->arrays.items[0].values, JASS_ARRAY_SIZE + 1); break;
        default: array_push(&memory->strings, (JassString){.text = text_format("1")});
        }
        Error error;
        cr_expect_null(jass_vm_new(host.program, memory, (JassHooks){0}, 0, &error));
        expect_text(error.message, "the saved variables do not fit the script");
    }
}
