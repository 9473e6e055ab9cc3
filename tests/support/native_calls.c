#include "support/native_calls.h"

typedef struct Choices {
    const char *const *items;
    int32_t count;
} Choices;

#define CHOICES(...) \
    { (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})) }

typedef struct BasicType {
    const char *name;
    Choices sound, hostile;
} BasicType;

// Bits gives no number, both infinities, the largest reals and the smallest.
static const BasicType basic_types[] = {
    {"integer", CHOICES("0", "1", "1", "2", "3", "5"),
     CHOICES("-1", "2147483647", "0x80000000", "1000000000", "-65536", "28", "'none'")},
    {"real", CHOICES("0.", "0.5", "1.", "100.", "300.", "-250."),
     CHOICES("Bits(0x7FC00000)", "Bits(0x7F800000)", "Bits(0xFF800000)", "Bits(0x7F7FFFFF)", "Bits(0xFF7FFFFF)",
             "Bits(1)", "2000000000.", "-1.")},
    {"string", CHOICES("\"attack\"", "\"move\"", "\"stop\"", "\"harvest\"", "\"swordsman\"", "\"Idle\"", "\"a.txt\""),
     CHOICES("null", "\"\"", "AsText(123456789)", "AsText(-1)", "long", "\"%s%n%d|c|r..\\\\\"",
             "\"TRIGSTR_99999999999\"")},
    {"boolean", CHOICES("true", "false"), CHOICES("true", "false")},
    {"code", CHOICES("function Idle", "function Meddle"),
     CHOICES("null", "AsCode(2147483647)", "AsCode(-1)", "AsCode(1)")},
};

// A signature does not say which integers are codes, but the native's name hints at it.
static const struct {
    const char *word;
    Choices codes;
} hints[] = {
    {"Order", CHOICES("851971", "851983", "851986", "851990", "'kswd'", "'kfrm'")},
    {"Abilit", CHOICES("'Kmnd'", "'Asla'", "'Kham'", "'Aloc'")},
    {"Skill", CHOICES("'Kham'", "'Ksta'")},
    {"Spell", CHOICES("'Kham'", "'Kmnd'")},
    {"Tech", CHOICES("'Rstl'", "'kswd'")},
    {"Upgrade", CHOICES("'Rstl'", "'Rmai'")},
    {"Item", CHOICES("'irng'", "'ipot'", "'itom'", "'iboo'")},
    {"Destructable", CHOICES("'Dtre'", "'Dgat'", "'Dbrg'")},
    {"", CHOICES("'kswd'", "'kwrk'", "'Kcpt'", "'khal'", "'kfrm'", "'kbot'", "'wmin'", "'wshp'")},
};

enum {
    HANDLE_NULL,
    HANDLE_STALE,
    HANDLE_OF_ANOTHER_TYPE,
    HANDLE_NEVER_MADE,
    HANDLE_HIGHEST,
    HANDLE_LOWEST,
    HOSTILE_HANDLES
};

static const char preamble[] =
    "globals\nhandle array seen\ninteger seen_count = 0\nstring long = \"ab,\"\ninteger meddlings = 0\n"
    "integer meddled = 0\ninteger call_count = 0\nendglobals\n"
    "function Bits takes integer i returns real\nreturn i\nendfunction\n"
    "function AsText takes integer i returns string\nreturn i\nendfunction\n"
    "function AsCode takes integer i returns code\nreturn i\nendfunction\n"
    "function Idle takes nothing returns boolean\nreturn true\nendfunction\n"
    "function Meddle takes nothing returns boolean\nif meddlings > 0 then\nset meddlings = meddlings - 1\n"
    "set meddled = (meddled + 7919) % call_count\ncall ExecuteFunc(\"Call\" + I2S(meddled))\nendif\nreturn true\n"
    "endfunction\n"
    "function main takes nothing returns nothing\nendfunction\n";

// The casts are through `return`, as old maps make them. A type that nothing makes is a small number.
static const char helpers_of_a_type[] =
    "globals\n%1$s array of_%1$s\ninteger n_%1$s = 0\n%1$s stale_%1$s = null\nendglobals\n"
    "function Keep_%1$s takes %1$s h returns nothing\nif h != null then\nset of_%1$s[n_%1$s %% 8] = h\n"
    "set n_%1$s = n_%1$s + 1\nset seen[seen_count %% 256] = h\nset seen_count = seen_count + 1\nendif\nendfunction\n"
    "function As_%1$s takes integer i returns %1$s\nreturn i\nendfunction\n"
    "function Cast_%1$s takes integer roll returns %1$s\nreturn seen[roll %% 256]\nendfunction\n"
    "function Pick_%1$s takes integer roll returns %1$s\nif n_%1$s == 0 then\nreturn roll %% 8\nendif\n"
    "return of_%1$s[roll %% n_%1$s %% 8]\nendfunction\n";

static const char stock_of_units[] =
    "function StockUnits takes nothing returns nothing\nlocal integer i = 0\nlocal unit u\nlocal integer array types\n"
    "set types[0] = 'kswd'\nset types[1] = 'kwrk'\nset types[2] = 'Kcpt'\nset types[3] = 'khal'\nset types[4] = "
    "'Gqun'\n"
    "set types[5] = 'wmin'\nset types[6] = 'wshp'\nset types[7] = 'kbot'\n"
    "loop\nexitwhen i == 8\ncall Keep_player(Player(i % 2))\ncall RemoveUnit(of_unit[i])\n"
    "set u = CreateUnit(Player(GetRandomInt(0, 1)), types[i], i * 200 - 800, i % 2 * 400, 0)\n"
    "call Keep_unit(u)\ncall Keep_widget(u)\ncall GroupAddUnit(Pick_group(0), u)\n"
    "call Keep_item(UnitAddItemById(u, 'ipot'))\nset i = i + 1\nendloop\n"
    "call Keep_destructable(CreateDestructable('Dtre', 0, 900, 0, 1, 0))\ncall Keep_boolexpr(Filter(function Meddle))\n"
    "set stale_item = CreateItem('irng', 0, 0)\ncall RemoveItem(stale_item)\n"
    "set stale_destructable = CreateDestructable('Dgat', 0, 0, 0, 1, 0)\ncall RemoveDestructable(stale_destructable)\n"
    "set stale_unit = CreateUnit(Player(0), types[GetRandomInt(0, 7)], 0, 0, 0)\nset stale_widget = stale_unit\n"
    "if GetRandomInt(0, 2) == 0 then\ncall KillUnit(stale_unit)\nelse\ncall "
    "RemoveUnit(stale_unit)\nendif\nendfunction\n"
    "function Watch takes nothing returns nothing\nlocal trigger t = CreateTrigger()\nlocal integer i = 0\n"
    "call TriggerAddCondition(t, Condition(function Meddle))\nloop\nexitwhen i > 630\n"
    "call TriggerRegisterPlayerUnitEvent(t, Player(i % 2), ConvertPlayerUnitEvent(i / 2), null)\nset i = i + "
    "1\nendloop\n"
    "endfunction\nfunction Lengthen takes nothing returns nothing\n"
    "loop\nexitwhen StringLength(long) > 20000\nset long = long + long\nendloop\nendfunction\n";

static const BasicType *basic_type(Span name) {
    for (int32_t i = 0; i < COUNT_OF(basic_types); i++)
        if (span_equals(name, span_of(basic_types[i].name))) return &basic_types[i];
    return NULL;
}

static Span parameter_type(const JassNative *native, int32_t parameter) {
    Span rest = span_of(native->parameters), type = {0};
    for (int32_t i = 0; i <= parameter; i++)
        if (!span_split(&rest, ' ', &type)) return (Span){0};
    return span_equals(type, span_of("handle")) || span_equals(type, span_of("agent")) ? span_of("unit") : type;
}

int32_t native_parameter_count(const JassNative *native) {
    int32_t count = 0;
    while (parameter_type(native, count).size) count++;
    return count;
}

int32_t native_hostile_count(const JassNative *native, int32_t parameter) {
    const BasicType *basic = basic_type(parameter_type(native, parameter));
    return basic ? basic->hostile.count : HOSTILE_HANDLES;
}

static void write_one_of(CallScript *script, Choices choices) {
    fputs(choices.items[random_below(&script->random, choices.count)], script->out);
}

static void write_sound(CallScript *script, const JassNative *native, Span type) {
    const BasicType *basic = basic_type(type);
    int32_t hint = 0;
    while (!strstr(native->name, hints[hint].word)) hint++;
    if (!basic)
        fprintf(script->out, "Pick_%.*s(%d)", SPAN_ARGS(type), random_below(&script->random, 1000));
    else
        write_one_of(script,
                     basic == basic_types && random_below(&script->random, 2) ? hints[hint].codes : basic->sound);
}

static void write_hostile(CallScript *script, Span type, int32_t which) {
    static const char *const handles[] = {
        "null", "stale_%.*s", "Cast_%.*s(%d)", "As_%.*s(0x500000)", "As_%.*s(2147483647)", "As_%.*s(0x80000000)"};
    const BasicType *basic = basic_type(type);
    if (basic)
        fputs(basic->hostile.items[which], script->out);
    else
        fprintf(script->out, handles[which], SPAN_ARGS(type), random_below(&script->random, 1000));
}

static void write_call(CallScript *script, const JassNative *native, int32_t parameter, int32_t which) {
    fprintf(script->out, "%s(", native->name);
    for (int32_t i = 0, count = native_parameter_count(native); i < count; i++) {
        if (i) fputc(',', script->out);
        if (parameter == ANY_PARAMETER && random_below(&script->random, 2))
            write_hostile(script, parameter_type(native, i),
                          random_below(&script->random, native_hostile_count(native, i)));
        else if (i == parameter)
            write_hostile(script, parameter_type(native, i), which);
        else
            write_sound(script, native, parameter_type(native, i));
    }
    fputc(')', script->out);
}

static bool has_any(const char *name, Choices words) {
    for (int32_t i = 0; i < words.count; i++)
        if (strstr(name, words.items[i])) return true;
    return false;
}

static const JassNative *find_maker(const JassLibrary *library, const char *type) {
    const Choices words = CHOICES("Create", "Add", "Init", "Register", "Location", "Rect", "GetItem", "Crater");
    for (const JassNative *native = library->natives; native < library->natives + library->native_count; native++)
        if (strcmp(native->result, type) == 0 && has_any(native->name, words) && strncmp(native->name, "Get", 3) != 0)
            return native;
    return NULL;
}

static const JassNative *find_destroyer(const JassLibrary *library, const char *type) {
    const Choices words = CHOICES("Destroy", "Remove", "Release", "FlushParent", "KillSound");
    for (const JassNative *native = library->natives; native < library->natives + library->native_count; native++)
        if (strcmp(native->parameters, type) == 0 && has_any(native->name, words)) return native;
    return NULL;
}

static void write_stock(CallScript *script) {
    const Choices made_by_hand = CHOICES("unit", "item", "destructable");
    const JassLibrary *library = script->library;
    fputs("function Stock takes nothing returns nothing\nif meddled == 0 then\nset meddled = 1\ncall Watch()\nendif\n"
          "set meddlings = 0\n",
          script->out);
    for (int32_t i = 0; i < library->type_count; i++) {
        const char *type = library->types[i].name;
        const JassNative *maker = find_maker(library, type), *destroyer = find_destroyer(library, type);
        for (int32_t known = 0; known < made_by_hand.count; known++)
            if (strcmp(made_by_hand.items[known], type) == 0) maker = NULL;
        if (!maker) continue;
        fprintf(script->out, "call Keep_%s(", type);
        write_call(script, maker, NO_PARAMETER, 0);
        fputs(")\n", script->out);
        if (!destroyer) continue;
        fprintf(script->out, "set stale_%s = ", type);
        write_call(script, maker, NO_PARAMETER, 0);
        fprintf(script->out, "\ncall %s(stale_%s)\n", destroyer->name, type);
    }
    fputs("call StockUnits()\ncall Lend()\nset meddlings = 20\nendfunction\n", script->out);
}

// An AI script has its own variables, and cannot make what takes a function. A game cache hands the map's objects over.
static void write_exchange(CallScript *script, const char *name, const char *statements) {
    fprintf(script->out, "function %s takes nothing returns nothing\nlocal gamecache c = InitGameCache(\"lent\")\n",
            name);
    for (int32_t i = 0; i < script->library->type_count; i++)
        fprintf(script->out, statements, script->library->types[i].name);
    fputs("call Lengthen()\nendfunction\n", script->out);
}

void call_script_begin(CallScript *script, const JassLibrary *library, uint64_t seed) {
    *script = (CallScript){library, seed, NULL, NULL, 0, 0};
    script->out = open_memstream(&script->text, &script->size);
    fputs(preamble, script->out);
    for (int32_t i = 0; i < library->type_count; i++) fprintf(script->out, helpers_of_a_type, library->types[i].name);
    fputs(stock_of_units, script->out);
    write_exchange(
        script, "Lend",
        "if n_%1$s > 0 then\ncall StoreInteger(c, \"sound\", \"%1$s\", GetHandleId(Pick_%1$s(seen_count / 7)))\nendif\n"
        "call StoreInteger(c, \"stale\", \"%1$s\", GetHandleId(stale_%1$s))\n");
    write_exchange(script, "Borrow",
                   "call Keep_%1$s(As_%1$s(GetStoredInteger(c, \"sound\", \"%1$s\")))\n"
                   "set stale_%1$s = As_%1$s(GetStoredInteger(c, \"stale\", \"%1$s\"))\n");
    write_stock(script);
}

void call_script_add(CallScript *script, const JassNative *native, int32_t parameter, int32_t which) {
    bool is_kept = !basic_type(span_of(native->result)) && strcmp(native->result, "nothing") != 0;
    fprintf(script->out, "function Call%d takes nothing returns nothing\ncall ", script->call_count++);
    if (is_kept) fprintf(script->out, "Keep_%s(", native->result);
    write_call(script, native, parameter, which);
    fputs(is_kept ? ")\nendfunction\n" : "\nendfunction\n", script->out);
}

void call_script_finish(CallScript *script) {
    fprintf(script->out, "function config takes nothing returns nothing\nset call_count = %d\nendfunction\n",
            script->call_count);
    fclose(script->out);
}
