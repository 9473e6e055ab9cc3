#include "base/file.h"
#include "base/random.h"
#include "host.h"
#include "support/files.h"

#include <glob.h>

typedef struct Case {
    const char *script, *message;
} Case;

static void expect_error(const Case *refused, bool strict) {
    char *expected = text_format("t.j:%s", refused->message);
    expect_text(compile_error(refused->script, strict), expected);
    free(expected);
}

static const Case always_refused[] = {
    {MAIN("call Int(08)"), "2:10: a number that starts with 0 is octal, and has no 8 or 9"},
    {MAIN("call Int(0x)"), "2:10: this hexadecimal number has no digits"},
    {MAIN("call Int('ab')"), "2:10: a rawcode has 1 or 4 characters, not 2"},
    {MAIN("call Log(\"\\q\")"), "2:11: unknown escape; write \\\\ for a backslash"},
    {MAIN("call Log(\"a)"), "2:10: this string is never closed"},
    {MAIN("call Int(1 ! 2)"), "2:12: unexpected character '!'"},
    {MAIN("\xE9"), "2:1: unexpected byte 0xE9"},
    {MAIN("call Int(1"), "2:11: expected ')', found the end of the line"},
    {MAIN("call Int(1,)"), "2:12: expected a value, found ')'"},
    {MAIN("call Int(1) 2"), "2:13: expected the end of the line, found a number"},
    {MAIN("Int(1)"), "2:1: expected a statement, found 'Int'"},
    {MAIN("if true then"), "3:1: expected 'endif', found 'endfunction'"},
    {MAIN("endloop"), "2:1: expected 'endfunction', found 'endloop'"},
    {"set x = 1", "1:1: expected 'function', 'globals', 'native' or 'type', found 'set'"},
    {"constant type", "1:10: expected 'function' or 'native', found 'type'"},
    {"globals\n", "2:1: expected 'endglobals', found the end of the file"},
    {MAIN("local 1"), "2:7: expected a type, found a number"},
    {MAIN("local real loop"), "2:12: expected a name, found 'loop'"},
    {MAIN("local real real"), "2:12: 'real' is a reserved word"},
    {MAIN("call Wait()\nlocal real r"), "3:1: locals must be declared at the top of the function"},
    {MAIN("exitwhen true"), "2:1: 'exitwhen' is outside any loop"},
    {MAIN("call Later()"), "2:6: undeclared function 'Later'"},
    {MAIN("set x = 1"), "2:5: undeclared variable 'x'"},
    {MAIN("local thing x"), "2:7: undeclared type 'thing'"},
    {MAIN("") MAIN(""), "4:10: 'main' is already declared, as a function"},
    {GLOBALS("real main") MAIN(""), "4:10: 'main' is already declared, as a global"},
    {MAIN("set ANSWER = 1"), "2:5: 'ANSWER' is constant"},
    {MAIN("local integer i = 1.5"), "2:19: the value of 'i' must be integer, not real"},
    {MAIN("local rect r = Unit(1)"), "2:16: the value of 'r' must be rect, not unit"},
    {MAIN("call Int(Wait())"), "2:10: argument 1 of 'Int' must be integer, not nothing"},
    {MAIN("call Int(1, 2)"), "2:6: 'Int' takes 1 argument, not 2"},
    {MAIN("if 1 then\nendif"), "2:4: the condition of 'if' must be boolean, not integer"},
    {MAIN("local boolean b = true and 1"), "2:28: an operand of 'and' must be boolean, not integer"},
    {MAIN("call Log(\"a\" + 1)"), "2:14: cannot apply '+' to string and integer"},
    {MAIN("call Real(1.5 % 2)"), "2:15: cannot apply '%' to real and integer"},
    {MAIN("call Log(-\"a\")"), "2:11: cannot apply '-' to string"},
    {MAIN("local real array a = 1"), "2:20: an array cannot have an initial value"},
    {MAIN("local real array a\nset a = 1"), "3:7: the array 'a' needs an index"},
    {MAIN("local real array a\nset a[1.] = 1"), "3:7: the index of 'a' must be integer, not real"},
    {MAIN("call Int(ANSWER[0])"), "2:16: 'ANSWER' is not an array"},
    {FUNCTION("F", "real array a", "nothing", ""), "1:18: a parameter cannot be an array"},
};

static const Case refused_when_strict[] = {
    {"// \xFF", "1:4: a script cannot hold the byte 0xFF"},
    {MAIN("call Int('ab\\nc')"), "2:10: a rawcode of 4 characters cannot hold an escape"},
    {MAIN("local real x_"), "2:12: the name 'x_' starts or ends with an underscore"},
    {MAIN("local real alias"), "2:12: 'alias' is a reserved word"},
    {MAIN("local real r\nlocal real r"), "3:7: 'r' is already declared in this function"},
    {MAIN("local unit unit\nlocal unit u"), "3:7: the type 'unit' is hidden by a local of that name"},
    {MAIN("local code array c"), "2:12: there are no arrays of code"},
    {MAIN("local boolean b = null"), "2:19: the value of 'b' must be boolean, not null"},
    {MAIN("local real r\ncall Real(r)"), "3:11: 'r' is read before it is assigned"},
    {MAIN("return false"), "2:8: 'main' returns nothing, not boolean"},
    {MAIN("call Run(function Wait)"), "2:19: 'Wait' cannot be used as code, because it is a native"},
    {MAIN("") GLOBALS(""), "4:1: 'globals' must come before the first function"},
    {FUNCTION("F", "nothing", "real", "return 0"), "2:8: 'F' returns real, not integer"},
    {FUNCTION("F", "nothing", "real", "if true then\nreturn 0.\nendif"), "5:1: 'F' can end without returning a value"},
    {FUNCTION("F", "nothing", "real", "local real r = F()"),
     "2:16: 'F' cannot call itself in the initial value of a local"},
    {GLOBALS("real r") "constant " MAIN("set r = 1"), "5:5: a constant function cannot set the global 'r'"},
    {FUNCTION("F", "nothing", "nothing", "") "constant " MAIN("call F()"),
     "5:6: a constant function cannot call 'F', which is not constant"},
    {GLOBALS("constant real r"), "2:1: the constant 'r' has no value"},
    {"type number extends integer", "1:6: a type can only extend a handle type"},
    {"native OrderId takes nothing returns integer\n" GLOBALS("integer i = OrderId()"),
     "3:13: 'OrderId' does not work in the initial value of a global"},
};

Test(errors, name_their_place_and_cause) {
    for (int32_t i = 0; i < COUNT_OF(always_refused); i++) {
        expect_error(&always_refused[i], false);
        expect_error(&always_refused[i], true);
    }
}

Test(errors, strict_refuses_what_only_retail_accepts) {
    for (int32_t i = 0; i < COUNT_OF(refused_when_strict); i++) {
        expect_text(compile_error(refused_when_strict[i].script, false), "");
        expect_error(&refused_when_strict[i], true);
    }
}

Test(errors, the_undeclared_name_is_handed_back) {
    Error error;
    char *name = NULL;
    JassSource source = {"t.j", span_of(MAIN("call InitBlizzard()")), false};
    cr_assert_null(jass_compile(&source, 1, &(JassCompileOptions){.undeclared_name = &name}, &error));
    cr_expect_eq(error.kind, ERROR_MAP);
    expect_text(name, "InitBlizzard");
    free(name);
}

Test(errors, damaged_scripts_are_refused_or_run_safely, .fini = host_stop) {
    static const char whole[] = GLOBALS("string array a\nreal r = .5\nconstant integer K = 'abcd'")
        FUNCTION("F", "integer n, string s", "string",
                 "local unit array u\nloop\nexitwhen n < 1 or not (r > $1)\n"
                 "set u[n] = Unit(K / n)\nset n = n - 1\nendloop\nreturn EchoText(s) + \"\\n\"")
            MAIN("local integer i\nif r == 2 then\nset i = Run(function main)\nelse\nset a[3] = F(2, Text(-4))\nendif");
    host.operation_limit = 1000;
    host.echo_waits = true;
    Random random = 1;
    int32_t compiled = 0;
    for (int32_t round = 0; round < 5000; round++) {
        char script[sizeof whole];
        memcpy(script, whole, sizeof whole);
        script[random_below(&random, sizeof whole - 1)] = whole[random_below(&random, sizeof whole)];
        const char *message = compile_error(script, round % 2);
        if (*message) {
            cr_assert(strncmp(message, "t.j:", 4) == 0, "%s", message);
        } else if (compiled++ < 100) {
            host_start(script);
            host_call("main");
        }
    }
    cr_expect(compiled > 100 && compiled < 2500);
}

static size_t expect_verdicts(const char *folder, bool compiles) {
    glob_t files;
    char *pattern = text_format("%s/{,*/}*.j", corpus_path(folder));
    cr_assert_eq(glob(pattern, GLOB_BRACE, NULL, &files), 0);
    size_t count = files.gl_pathc;
    for (size_t i = 0; i < count; i++) {
        Bytes text = {0};
        Error error = {0};
        cr_assert(file_read(files.gl_pathv[i], JASS_MAX_SOURCE_SIZE, &text, &error));
        JassProgram *program = jass_compile(&(JassSource){"t.j", span_of_bytes(&text), true}, 1, NULL, &error);
        cr_expect_eq(program != NULL, compiles, "%s %s", files.gl_pathv[i], error.message);
        jass_program_free(program);
        array_free(&text);
    }
    globfree(&files);
    free(pattern);
    return count;
}

Test(errors, strict_agrees_with_pjass) {
    cr_expect_eq(expect_verdicts("jass/should-check", true) + expect_verdicts("jass/should-fail", false), 96);
}
