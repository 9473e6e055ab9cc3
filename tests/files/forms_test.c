// Files as people have them give the same result as clean ones.
#include "base/disk.h"
#include "base/file.h"
#include "program.h"
#include "support/files.h"
#include "support/resave.h"

#include <criterion/criterion.h>

#define FOLDER "Мои карты 地图"
#define MAP_SCRIPT                                                                           \
    "// Grüße\n"                                                                           \
    "function config takes nothing returns nothing\n"                                        \
    "call SetPlayerController(Player(0), MAP_CONTROL_USER)\n"                                \
    "endfunction\n"                                                                          \
    "function main takes nothing returns nothing\n"                                          \
    "local unit u = CreateUnit(Player(0), 'k000', 0, 0, 0)\n"                                \
    "local string s = \"déjà\n“vu” €\"\n"                                            \
    "call DisplayTextToPlayer(Player(0), 0, 0, s + I2S(StringLength(s)) + GetUnitName(u))\n" \
    "call DisplayTextToPlayer(Player(0), 0, 0, \"TRIGSTR_001\")\n"                           \
    "call DisplayTextToPlayer(Player(0), 0, 0, GetLocalizedString(\"BYE\"))\n"               \
    "call SetUnitX(u, GetWidgetLife(u))\n"                                                   \
    "call I2S(1 / GetPlayerId(Player(0)))\n"                                                 \
    "endfunction\n"

static const char *const map_files[][2] = {
    {"war3map.j", MAP_SCRIPT},
    {"map.txt", "[Map]\nName=Forêt\n[Players]\n0=Zoë\n"},
    {"terrain.txt", "........\n....~~..\n........\n........\n"},
    {"war3map.wts", "STRING 1\n{\nÜber\nzwei Zeilen\n}\n"},
    {"war3mapSkin.txt", "[FrameDef]\nBYE=Adiós\n"},
    {"Units/Units.txt", "[k000]\ncopies=kswd\nName=Épéiste\nHP=321\n"},
    {"Units/UnitData.slk", "ID;P\nC;X2;Y1;K\"Name\"\nC;X1;Y2;K\"k001\"\nC;X2;K\"Señor\"\nE\n"},
};

// Every other form also has its name in another case.
static void save_as(const char *folder, const char *name, Span clean, int32_t form) {
    char *path = text_format("%s/%s", folder, name);
    for (char *c = path + strlen(folder); form % 2 && *c; c++) *c = ascii_upper(*c);
    Bytes file = resaved(clean, text_form(form));
    scratch_file(path, span_of_bytes(&file));
    array_free(&file);
    free(path);
}

static ProgramRun run_with(const char *before, const char *path, const char *after) {
    char *arguments = text_format("%s '%s' %s", before, path, after);
    ProgramRun run = run_program(arguments);
    free(arguments);
    return run;
}

static ProgramRun run_map_in_form(int32_t form) {
    char *folder = text_format(FOLDER "/map %d", form);
    for (int32_t i = 0; i < COUNT_OF(map_files); i++) save_as(folder, map_files[i][0], span_of(map_files[i][1]), form);
    ProgramRun run = run_with("run", folder, "--seconds 1 --json");
    free(folder);
    return run;
}

// The first has the length of its string, which is in bytes.
static void expect_messages(const ProgramRun *run, const char *first) {
    const char *const messages[] = {first, "Über\nzwei Zeilen", "Adiós"};
    for (int32_t i = 0; i < COUNT_OF(messages); i++)
        cr_assert_str_eq(json_string_value(json_array_get(json_object_get(run->report, "messages"), i)), messages[i]);
}

Test(forms, a_map_gives_the_same_hashes_messages_and_lines) {
    ProgramRun clean = run_map_in_form(0);
    cr_assert(clean.report, "%s", clean.errors);
    expect_messages(&clean, "déjà\n“vu” €19Épéiste");
    json_t *errors = json_object_get(clean.report, "script_errors");
    cr_assert_eq(json_integer_value(json_object_get(json_array_get(errors, 0), "line")), 13);
    for (int32_t form = 1; form < TEXT_FORM_COUNT; form++) {
        ProgramRun run = run_map_in_form(form);
        if (text_form(form).encoding == AS_WINDOWS_1252) {
            expect_messages(&run, "déjà\n“vu” €11Épéiste");
            cr_assert(json_equal(json_object_get(run.report, "script_errors"), errors), "form %d", form);
        } else {
            cr_assert(json_equal(run.report, clean.report), "form %d: %s", form, run.errors);
        }
        program_run_free(&run);
    }
    program_run_free(&clean);
}

Test(forms, a_compile_error_has_the_same_place) {
    const char *const scripts[] = {"// é\n\nfunction f takes nothing returns nothing\nset x = \"a\nb\"\nendfunction\n",
                                   "function f takes nothing returns nothing\n\nreturn\n"};
    for (int32_t i = 0; i < COUNT_OF(scripts); i++) {
        ProgramRun clean = {0};
        for (int32_t form = 0; form < TEXT_FORM_COUNT; form++) {
            Bytes file = resaved(span_of(scripts[i]), text_form(form));
            scratch_file(FOLDER "/BAD.J", span_of_bytes(&file));
            array_free(&file);
            ProgramRun run = run_with("check", FOLDER "/BAD.J", "");
            if (form == 0) clean = run;
            cr_assert(run.status == 1 && strstr(run.errors, FOLDER "/BAD.J:4:"), "%s", run.errors);
            cr_assert_str_eq(run.errors, clean.errors);
            if (form > 0) program_run_free(&run);
        }
        program_run_free(&clean);
    }
}

static void copy_data(const char *to, const char *inside, int32_t form) {
    char *from = text_format("%s/%s", source_path("data"), inside);
    Bytes text = {0};
    if (file_read(from, 1 << 20, &text, &(Error){0})) save_as(to, inside, span_of_bytes(&text), form);
    NameList names = folder_list(from);
    array_each (name, &names) {
        char *deeper = text_format("%s/%s", inside, *name);
        copy_data(to, deeper, form);
        free(deeper);
    }
    names_free(&names);
    array_free(&text);
    free(from);
}

static void name_in_settings(const char *folder, int32_t form) {
    char *text = text_format("%s = %s\n", form % 2 ? "DATA" : "data", folder);
    Bytes file = resaved(span_of(text), text_form(form));
    scratch_file(".config/warkeep/settings.txt", span_of_bytes(&file));
    array_free(&file);
    free(text);
}

#define SKIRMISH "run Maps/two-fords --player 0=normal:human --player 1=normal:undead --json "

// Forms 1 to 5 have each encoding and line end between them.
Test(forms, the_bundled_game_and_the_settings_that_name_it) {
    copy_data("clean", ".", 0);
    ProgramRun clean = run_program(SKIRMISH "--seconds 20 --data clean");
    ProgramRun first_half = run_program(SKIRMISH "--seconds 10 --data clean --save half.wks");
    cr_assert(clean.status == 0 && first_half.status == 0, "%s", clean.errors);
    for (int32_t form = 1; form <= ENCODING_COUNT; form++) {
        char *folder = text_format("données %d", form), *value = text_format(form % 2 ? "\"~/%s\"" : "%s", folder);
        copy_data(folder, ".", form);
        name_in_settings(value, form);
        ProgramRun run = run_program(SKIRMISH "--seconds 20");
        cr_assert(json_equal(run.report, clean.report), "form %d: %s", form, run.errors);
        ProgramRun resumed = run_with("run half.wks --seconds 10 --json --data", folder, "");
        cr_assert(json_equal(json_object_get(resumed.report, "state_hash"), json_object_get(run.report, "state_hash")),
                  "form %d: %s", form, resumed.errors);
        program_run_free(&resumed);
        program_run_free(&run);
        free(value);
        free(folder);
    }
    program_run_free(&first_half);
    program_run_free(&clean);
}

Test(forms, settings_and_scripts_that_cannot_be_read_are_named) {
    scratch_file("rich.j", span_of("{\\rtf1 function}"));
    ProgramRun run = run_program("run rich.j");
    cr_assert(run.status == 2 && strstr(run.errors, "rich.j: it is rich text"), "%s", run.errors);
    program_run_free(&run);
    scratch_file(".config/warkeep/settings.txt", (Span){"\xFF\xFEx", 3});
    run = run_program("coverage");
    cr_assert(run.status == 2 && strstr(run.errors, "settings.txt: its UTF-16 is cut short"), "%s", run.errors);
    program_run_free(&run);
}

Test(forms, ids_and_strings_keep_their_bytes) {
    scratch_file("map/map.txt", span_of("[Map]\n[Players]\n0=One\n"));
    scratch_file("map/Units/Units.txt", span_of("[k\xE9\xE9z]\ncopies=kswd\nName=\xE9\n"));
    scratch_file("map/war3map.wts", span_of("STRING 1\n{\n\x80\x81\xFE\n}\n"));
    scratch_file("map/war3map.j", span_of("function main takes nothing returns nothing\nendfunction"));
    scratch_file("bytes.j",
                 span_of("function test_bytes takes nothing returns nothing\n"
                         "local unit u = CreateUnit(Player(0), 'k\xE9\xE9z', 0, 0, 0)\n"
                         "call TestAssertString(GetUnitName(u), \"\xE9\", \"a table and a script agree\")\n"
                         "call TestAssertString(\"\xD0\" + \"\x96\", \"Ж\", \"halves of a character\")\n"
                         "call TestAssertInt(StringHash(\"\xD0\"), StringHash(SubString(\"Ж\", 0, 1)), \"hash\")\n"
                         "call TestAssertString(SubString(\"\x80\x81\xFE\", 2, 3), \"\xFE\", \"a table of bytes\")\n"
                         "call TestAssertInt(StringLength(\"TRIGSTR_001\"), 3, \"one in the map's strings\")\n"
                         "endfunction"));
    ProgramRun run = run_program("test bytes.j --map map --json");
    cr_assert_eq(run.status, 0, "%s%s", run.errors, json_dumps(run.report, 0));
    program_run_free(&run);
}
