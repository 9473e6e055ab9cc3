// A map's text stays text, in whatever a verb prints or writes.
#include "program.h"

TestSuite(escapes, .fini = forget);

// Would retitle a terminal, clear it in both forms of the control, ring it, and end a CDATA section.
#define HOSTILE                   \
    "\x1b]0;x\x07\x1b[2J\xC2\x9B" \
    "2J]]><&'"
// The second half of a character, which is no UTF-8 and alone is the same control again.
#define HALF "SubString(\"\xC2\x9B\", 1, 2)"
#define TEXT "(\"" HOSTILE "\" + " HALF ")"
#define FOLDER "map\x1b[2J\x9B"
#define MAP "'" FOLDER "'"

static void expect_plain(const Bytes *text, const char *where) {
    for (const uint8_t *at = text->items; *at; at++)
        cr_assert((*at >= ' ' && *at != 0x7F && *at != 0x9B) || *at == '\n' || *at == '\t', "byte %02X in %s", *at,
                  where);
}

static void write_hostile_map(void) {
    put_file(FOLDER "/map.txt", "[Map]\nName=" HOSTILE "\n[Players]\n0=" HOSTILE "\n1=B\n");
    put_file(FOLDER "/Units/Units.txt", "[kswd]\nName=" HOSTILE "\nabilList=\x1b[2J\n");
    put_file(FOLDER "/Units/Abilities.txt", "[\x1b[2J]\ncode=\x1b[3J\n");
    put_file(FOLDER "/war3map.j",
             "function config takes nothing returns nothing\ncall SetPlayerController(Player(0), MAP_CONTROL_USER)\n"
             "call SetMapName" TEXT "\nendfunction\n" //
             MAIN("call SetPlayerName(Player(0), " TEXT ")\ncall DisplayTextToPlayer(GetLocalPlayer(), 0, 0, " TEXT
                  ")\n"
                  "call KillUnit(CreateUnit(Player(0), 'kswd', 0, 0, 0))\ncall StartMeleeAI(Player(1), " TEXT ")\n"
                  "call SaveGame" TEXT "\ncall ChangeLevel(" TEXT ", false)"));
    put_file("t\x1b[2J.j",
             "function test_it takes nothing returns nothing\ncall DisplayTextToPlayer(GetLocalPlayer(), 0, 0, " TEXT
             ")\ncall TestAssertString(" TEXT ", \"\", " TEXT ")\nendfunction\n");
    put_file("broken\x1b[2J.j", MAIN("call \x1b[2J\"" HOSTILE));
}

Test(escapes, no_verb_lets_a_control_character_out) {
    static const struct {
        const char *arguments;
        bool has_json;
    } runs[] = {
        {"run " MAP " --seconds 1 --trace --save a.wks --record a.wkr", true},
        {"run " MAP " --seconds 1 --profile-script", true},
        {"run " MAP " --seconds 1 --games 2", true},
        {"run a.wks --seconds 1", true},
        {"run a.wkr", true},
        {"run last-ford --seconds 0 --save 'b\x1b[2J/b.wks'", true},
        {"diff a.wks " MAP, true},
        {"check " MAP, true},
        {"check broken*.j", true},
        {"test t*.j --map " MAP " --junit junit.xml", true},
        {"coverage --data " MAP, true},
        {"serve " MAP "/none --port 0", true},
        {"new " MAP, false},
        {"'\x1b[2J'", false},
    };
    write_hostile_map();
    for (int32_t i = 0; i < COUNT_OF(runs); i++) {
        for (int32_t as_json = 0; as_json <= runs[i].has_json; as_json++) {
            char *arguments = text_format("%s%s", runs[i].arguments, as_json ? " --json" : "");
            cr_expect_geq(warkeep(arguments), 0);
            expect_plain(&out, arguments);
            expect_plain(&err, arguments);
            cr_expect(as_json ? report || out.count == 1
                              : strstr((char *)out.items, "\xEF\xBF\xBD") || strstr((char *)err.items, "\xEF\xBF\xBD"),
                      "run %d met no hostile text, or gave no JSON: %s%s", i, out.items, err.items);
            cr_expect_null(strstr((char *)out.items, "\\u001"), "run %d", i);
            cr_expect(i == COUNT_OF(runs) - 1 || !strstr((char *)err.items, "--help"), "%s", err.items);
            free(arguments);
        }
    }
    read_output("junit.xml", &out);
    expect_plain(&out, "junit.xml");
    assert_has(out, "]]&#62;&#60;&#38;");
}
