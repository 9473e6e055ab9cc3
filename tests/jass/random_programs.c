// Writes random programs and works out their results, and their cost in retail's operations, as it writes them.
#include "base/random.h"
#include "host.h"

enum { VARIABLES = 3, ELEMENTS = 4 };

typedef struct Writer {
    Random random;
    Bytes text;
    bool live; // the text being written will be run
    int64_t cost;
    uint32_t locals[VARIABLES], global, elements[ELEMENTS];
} Writer;

static int32_t pick(Writer *writer, int32_t count) { return random_below(&writer->random, count); }

static void put(Writer *writer, const char *text, int32_t cost) {
    append(&writer->text, "%s", text);
    if (writer->live) writer->cost += cost;
}

static uint32_t write_integer(Writer *writer, int32_t depth);

static uint32_t write_leaf(Writer *writer) {
    static const uint32_t constants[] = {0, 1, 2, 3, 7, 1000, INT32_MAX, 0x80000000U, UINT32_MAX};
    int32_t choice = pick(writer, 2 * VARIABLES + 1);
    put(writer, choice == VARIABLES ? "g" : "", 1);
    if (choice == VARIABLES) return writer->global;
    uint32_t value = choice < VARIABLES ? writer->locals[choice] : constants[pick(writer, COUNT_OF(constants))];
    append(&writer->text, choice < VARIABLES ? "v%u" : "%u", choice < VARIABLES ? (uint32_t)choice : value);
    return value;
}

static uint32_t write_arithmetic(Writer *writer, int32_t depth) {
    static const char *const operators[] = {" + ", " - ", " * ", " / ", " % "};
    int32_t operation = pick(writer, COUNT_OF(operators));
    uint32_t left = write_integer(writer, depth);
    put(writer, operators[operation], 3);
    if (operation >= 3) {
        put(writer, "7", 1);
        return (uint32_t)(operation == 3 ? (int32_t)left / 7 : (int32_t)left % 7);
    }
    uint32_t right = write_integer(writer, depth);
    return operation == 0 ? left + right : operation == 1 ? left - right : left * right;
}

static uint32_t write_integer(Writer *writer, int32_t depth) {
    if (depth-- == 0) return write_leaf(writer);
    uint32_t value;
    switch (pick(writer, 8)) {
    case 0: return write_leaf(writer);
    case 1: put(writer, "(-", 1), value = 0U - write_integer(writer, depth); break;
    case 2: put(writer, "Echo(", 2), value = write_integer(writer, depth); break;
    case 3:
        put(writer, "a[", 1), value = write_integer(writer, depth), put(writer, "]", 0);
        return value < ELEMENTS ? writer->elements[value] : 0;
    case 4: {
        put(writer, "Swap(", 13), value = write_integer(writer, depth), put(writer, ", ", 0);
        uint32_t stored = write_integer(writer, depth);
        if (writer->live) writer->global = stored;
        break;
    }
    default: put(writer, "(", 0), value = write_arithmetic(writer, depth);
    }
    put(writer, ")", 0);
    return value;
}

static float write_real(Writer *writer, int32_t depth) {
    if (pick(writer, 4) == 0) return put(writer, "1.5", 1), 1.5F;
    put(writer, "(", 5);
    float value = (float)(int32_t)write_integer(writer, depth);
    int32_t operation = pick(writer, 3);
    put(writer, operation == 0 ? " - 0.5)" : operation == 1 ? " * 0.5)" : " / 0.5)", 0);
    return operation == 0 ? value - 0.5F : operation == 1 ? value * 0.5F : value / 0.5F;
}

static bool write_comparison(Writer *writer, int32_t depth) {
    static const char *const operators[] = {" == ", " != ", " < ", " <= ", " > ", " >= "};
    int32_t operation = pick(writer, COUNT_OF(operators));
    bool is_real = pick(writer, 3) == 0;
    double left = is_real ? (double)write_real(writer, depth) : (int32_t)write_integer(writer, depth);
    put(writer, operators[operation], 3);
    double right = is_real ? (double)write_real(writer, depth) : (int32_t)write_integer(writer, depth);
    return (bool[]){
        left == right, left != right, (left < right), left <= right, (left > right), left >= right}[operation];
}

static bool write_boolean(Writer *writer, int32_t depth) {
    bool value, was_live = writer->live;
    int32_t choice = depth ? pick(writer, 6) : 0;
    put(writer, "(", 0);
    if (choice == 0) {
        value = write_comparison(writer, pick(writer, 3));
    } else if (choice == 1) {
        put(writer, "not ", 1), value = !write_boolean(writer, depth - 1);
    } else if (choice == 2) {
        value = write_boolean(writer, depth - 1), put(writer, " == ", 3);
        value = value == write_boolean(writer, depth - 1);
    } else {
        bool is_or = pick(writer, 2);
        value = write_boolean(writer, depth - 1);
        for (int32_t more = 1 + pick(writer, 2); more > 0; more--) {
            put(writer, is_or ? " or " : " and ", value == is_or ? 3 : 2);
            writer->live = was_live && value != is_or;
            bool next = write_boolean(writer, depth - 1);
            value = value == is_or ? value : next;
            writer->live = was_live;
        }
    }
    put(writer, ")", 0);
    return value;
}

static void write_statement(Writer *writer, int32_t depth) {
    bool was_live = writer->live;
    int32_t choice = pick(writer, depth ? 4 : 2), target = pick(writer, VARIABLES);
    if (choice < 2) {
        append(&writer->text, choice ? "set v%d = " : "set a[%d] = ", target);
        uint32_t value = write_integer(writer, 4);
        if (was_live) (choice ? writer->locals : writer->elements)[target] = value;
        put(writer, "\n", choice ? 1 : 4);
        return;
    }
    bool is_loop = choice == 2;
    put(writer, is_loop ? "loop\nexitwhen " : "if ", 2);
    bool holds = write_boolean(writer, 3);
    writer->live = was_live && !holds;
    put(writer, is_loop ? "\n" : " then\n", 0);
    if (!is_loop) {
        writer->live = was_live && holds;
        write_statement(writer, depth - 1);
        writer->live = was_live && !holds;
        put(writer, "else\n", 0);
    }
    write_statement(writer, depth - 1);
    put(writer, is_loop ? "exitwhen true\nendloop\n" : "endif\n", is_loop ? 2 : 0);
    writer->live = was_live;
}

// Returns the log that it should leave.
static char *write_program(Writer *writer) {
    put(writer,
        GLOBALS("integer g = 0\ninteger array a")
            FUNCTION("Swap", "integer x, integer y", "integer",
                     "set g = Echo(y)\nreturn x") "function main takes nothing returns nothing\n",
        0);
    for (int32_t v = 0; v < VARIABLES; v++) append(&writer->text, "local integer v%d = 0\n", v), put(writer, "", 3);
    for (int32_t s = 0; s < 6; s++) write_statement(writer, 2);
    put(writer, "call Int(v0)\ncall Int(v1)\ncall Int(v2)\ncall Int(g)\ncall Int(a[1])\nendfunction", 16);
    return text_format("%d %d %d %d %d ", writer->locals[0], writer->locals[1], writer->locals[2], writer->global,
                       writer->elements[1]);
}

Test(random_programs, give_the_result_and_cost_of_a_direct_evaluation, .fini = host_stop) {
    for (Random seed = 1; seed <= 300; seed++) {
        Writer writer = {.random = seed, .live = true};
        char *expected = write_program(&writer);
        const char *script = (const char *)writer.text.items;
        host.echo_waits = false;
        host.operation_limit = writer.cost;
        cr_assert_str_eq(run_script(script), expected, "%s%s", host.fault, script);
        host.operation_limit--;
        run_script(script);
        cr_assert_eq(host.fault_count, 1, "%s", script);
        host.echo_waits = seed % 5 == 0;
        host.operation_limit = 0;
        if (host.echo_waits) cr_assert_str_eq(run_script(script), expected, "%s", script);
        free(expected);
        array_free(&writer.text);
    }
}
