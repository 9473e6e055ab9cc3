// A whole map with one file replaced: loaded, compiled and played briefly. The input's first byte picks the file.
#include "content/campaigns.h"
#include "content/game_info.h"
#include "content/provenance.h"
#include "formats/wpm.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "game/game.h"

enum { STEPS = 60, OPERATIONS = 20000, SIDE = 8, MOST_TILES = 64 * 64, MAX_SIZE = 4096 };

static const char script[] =
    "function main takes nothing returns nothing\n"
    "local unit hero = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)\n"
    "local unit enemy = CreateUnit(Player(1), 'kswd', 150, 0, 180)\n"
    "call IssuePointOrder(CreateUnit(Player(0), 'karc', -400, -400, 0), \"attack\", 400, 400)\n"
    "call IssueImmediateOrderById(CreateUnit(Player(0), 'kfrm', -300, 300, 0), 'kswd')\n"
    "call CreateUnit(Player(1), 'f000', 300, -300, 0)\n"
    "call UnitUseItem(hero, UnitAddItemById(hero, 'ipot'))\n"
    "call SetHeroLevel(hero, 4, true)\n"
    "call SelectHeroSkill(hero, 'Kham')\n"
    "call IssueTargetOrder(hero, \"thunderbolt\", enemy)\n"
    "call SetPlayerTechResearched(Player(1), 'Rstl', 2)\n"
    "call KillDestructable(CreateDestructable('Dgat', 200, 300, 0, 1, 0))\n"
    "endfunction\n";
static const char metadata[] =
    "ID;P\nC;X1;Y1;K\"ID\"\nC;X2;K\"field\"\nC;X3;K\"slk\"\nC;X4;K\"repeat\"\nC;X5;K\"data\"\n"
    "C;X1;Y2;K\"uhpm\"\nC;X2;K\"HP\"\nC;X1;Y3;K\"ucol\"\nC;X2;K\"collision\"\n"
    "C;X1;Y4;K\"unam\"\nC;X2;K\"Name\"\nC;X3;K\"Profile\"\n"
    "C;X1;Y5;K\"acdn\"\nC;X2;K\"Data\"\nC;X4;K4\nC;X5;K1\n"
    "C;X1;Y6;K\"anam\"\nC;X2;K\"Tip\"\nC;X3;K\"Profile\"\nC;X4;K4\nE\n";

// Each has the files that its target replaces first, and `count` of those.
typedef struct Sample {
    KeptFiles files;
    int32_t count;
} Sample;

static Sample binary_map, text_map, tabled_map;
static const char *empty_folder;

static void add(KeptList *list, const char *path, Bytes contents) {
    array_push(list, (KeptFile){text_from_span(span_of(path)), contents});
}

static void add_text(KeptList *list, const char *path, const char *text) {
    add(list, path, (Bytes){0});
    bytes_append(&array_last(list)->contents, text, strlen(text));
}

static void finish(Sample *sample, Seeds *seeds) {
    static const char *const tables[] = {"Units", "Abilities", "Items", "Buffs", "Upgrades", "Destructables"};
    sample->count = sample->files.map.count;
    for (int32_t i = 0; i < sample->count; i++) {
        const Bytes *contents = &sample->files.map.items[i].contents;
        seeds_add_span(seeds, (Span){&(char){(char)i}, 1});
        bytes_append(array_last(seeds), contents->items, (size_t)contents->count);
    }
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        char *path = text_format("Units\\%s.txt", tables[i]), *source = text_format("data/Units/%s.txt", tables[i]);
        add(&sample->files.data, path, fuzz_read_source(source));
        free(path);
        free(source);
    }
    add_text(&sample->files.data, "Units\\AbilityMetaData.slk", metadata);
    add_text(&sample->files.map, "war3map.j", script);
    fuzz_scratch_path("empty/Units/");
    empty_folder = fuzz_scratch_path("empty/");
}

static void play(const Content *content) {
    Scenario scenario;
    Report report = {0};
    Error error = {0};
    if (!require_cause(scenario_compile(&scenario, content, (ScenarioOptions){0}, &error), &error)) return;
    scenario_list_unsupported(&scenario, true, &report);
    Game *game = game_start(&scenario, &(GameOptions){.seed = 1, .operation_limit = OPERATIONS}, &report, &error);
    require(game);
    for (int32_t i = 0; i < STEPS; i++) game_step(game);
    // Whatever a map makes of a game must load again.
    Bytes snapshot = {0};
    game_save(game, &snapshot);
    game_free(game);
    game = game_load(&scenario, span_of_bytes(&snapshot), &report, &error);
    if (!game) fuzz_fail(__FILE__, __LINE__, error.message);
    game_free(game);
    array_free(&snapshot);
    scenario_free(&scenario);
    report_free(&report);
}

static void load_and_play(const KeptFiles *files, bool must_load) {
    Error error = {0};
    Content *content =
        content_load_with(&(ContentOptions){.bundled_folder = empty_folder, .map = "map"}, files, &error);
    if (!content && must_load) fuzz_fail(__FILE__, __LINE__, error.message);
    require_cause(content, &error);
    if (!content) return;
    if (content->map.terrain.width * content->map.terrain.height <= MOST_TILES) play(content);
    content_free(content);
}

static void run_sample(Sample *sample, Span input) {
    if (!input.size) return;
    KeptFile *file = &sample->files.map.items[(uint8_t)input.data[0] % sample->count];
    Bytes original = file->contents;
    fuzz_count_share(file->path);
    file->contents = (Bytes){(uint8_t *)input.data + 1, .count = (int32_t)input.size - 1};
    load_and_play(&sample->files, false);
    file->contents = original;
}

static Bytes hilly_w3e(void) {
    Bytes out = {0};
    pack(&out, "ciciiciciiff", "W3E!", 11, "L", 0, 1, "Lgrs", 1, "CLgr", SIDE + 1, SIDE + 1, -512.0, -512.0);
    for (int i = 0; i < (SIDE + 1) * (SIDE + 1); i++) pack(&out, "hhbbb", 8192 + i, 8192, i % 7 << 4, 0, 2 + (i > 70));
    return out;
}

static void seed_members(Seeds *seeds) {
    KeptList *map = &binary_map.files.map;
    Bytes pathing = {0};
    pack(&pathing, "ciiiz", "MP3W", 0, SIDE * CELLS_PER_TILE, SIDE * CELLS_PER_TILE,
         SIDE * CELLS_PER_TILE * SIDE * CELLS_PER_TILE);
    add(map, "war3map.w3i", sample_w3i(25, 0, false));
    add(map, "war3map.w3e", hilly_w3e());
    add(map, "war3map.wpm", pathing);
    add(map, "war3map.doo", sample_doo(8, false));
    add(map, "war3map.w3u", sample_unit_changes(2));
    add(map, "war3map.w3a", sample_levelled_changes("Kham", "acdn"));
    add_text(map, "war3map.wts", SAMPLE_WTS);
    add(map, "farm.tga", sample_tga());
    finish(&binary_map, seeds);
    add_text(map, "Units\\UnitMetaData.slk", metadata);
    add_text(map, "Units\\Units.txt", "[foot]\ncopies=kswd\n[kfrm]\npathTex=farm.tga\n");
    load_and_play(&binary_map.files, true);
}

static void seed_text_map(Seeds *seeds) {
    add_text(&text_map.files.map, "map.txt",
             "[Map]\nName=\"A, map\"\nMelee=0\nTileset=W\n[Players]\n0=One\n1=Two\n[Legend]\n"
             "T=Dtre,varied,scattered\nG=Dgat,facing 90,level 3\nb=Dbrg,deep,deck\nr=ground Ldrt,ramp\n");
    add_text(&text_map.files.map, "terrain.txt",
             "TT333G33\nT.3//333\n........\n..#:^%..\n........\n--..r...\n~b~.....\n~~~-..TT\n");
    finish(&text_map, seeds);
    load_and_play(&text_map.files, true);
}

static void seed_tables(Seeds *seeds) {
    KeptList *map = &tabled_map.files.map;
    add_text(map, "Units\\Units.txt",
             "[f000]\ncopies=karc\nHP=200\nregenHP=0.3\ndef=1\nspd=200\nturnRate=0.6\npropWin=60\ncollision=16\n"
             "sight=800\nacquire=500\ndice1=1\nsides1=3\nrangeN1=600\ncool1=0.5\ndmgpt1=0.1\nweapTp1=mbounce\n"
             "targCount1=3\nMissilespeed=900\nabilList=Gchi,Apiv\ndeath=0.1\nmovetp=fly\n[kfrm]\npathTex=4x4Simple\n"
             "Trains=kswd\nSellitems=ipot\nfmade=9\n[kswd]\nbldtm=1\ngoldcost=0\nHP=9\n[Kcpt]\nSTR=20\nSTRplus=2.5\n");
    add_text(map, "Units\\Abilities.txt",
             "[Kham]\nlevels=3\nCost1=5\nCool1=1\nCast1=0\nRng1=600\nArea1=100\nDur1=1\nDataA1=50\nreqLevel=1\n"
             "levelSkip=2\ntargs1=air,ground\nRequires=kfrm\nRequiresamount=1\nButtonpos=0,2\nBuffID1=Bdaz\n");
    add_text(map, "Units\\Upgrades.txt", "[Rstl]\nmaxlevel=3\neffect1=ratd\nbase1=1\nmod1=1\neffect2=rhpx\nbase2=10\n");
    add_text(map, "Units\\Items.txt", "[ipot]\nuses=2\nHP=5\nLevel=1\nstockMax=1\nstockRegen=1\nabilList=Imnd,Iamu\n");
    add_text(map, "Units\\ItemData.slk", SAMPLE_SLK);
    add_text(map, "Units\\HumanUnitFunc.txt", "[kswd]\nButtonpos=1,2\nRequires=TWN2\n[TWN2]\nDependencyOr=kfrm,khal\n");
    add_text(map, "war3mapMisc.txt",
             "[Misc]\nMaxHeroLevel=10\nNeedHeroXP=200,500\nNeedHeroXPFormulaA=1\nGrantNormalXP=25\nDayLength=480\n"
             "DayHours=24\nDawn=6\nMinUnitSpeed=150\nMaxUnitSpeed=400\nDefenseArmor=0.06\nBoneDecayTime=1\n"
             "DamageBonusNormal=1,1.5,1,0.7\nStrHitPointBonus=25\nFoodCeiling=100\nUpkeepUsage=50,80\n");
    add_text(map, "UI\\FrameDef\\GlobalStrings.fdf", SAMPLE_FDF);
    finish(&tabled_map, seeds);
    add_text(map, "map.txt", "[Map]\nSize=8,8\n");
    load_and_play(&tabled_map.files, true);
}

static void run_members(Span input) { run_sample(&binary_map, input); }
static void run_text_map(Span input) { run_sample(&text_map, input); }
static void run_tables(Span input) { run_sample(&tabled_map, input); }

// What a menu reads from the data. Each input goes to both parsers.
static const char *list_folder, *campaign_list, *game_description;

static void run_lists(Span input) {
    Error error = {0};
    CampaignList list = {0};
    fuzz_write_file(campaign_list, input);
    fuzz_write_file(game_description, input);
    require_cause(game_info_of_folder(list_folder, &(GameInfo){0}, &error), &error);
    require_cause(campaigns_add_from_data(&list, &(ContentOptions){.bundled_folder = list_folder}, &error), &error);
    array_each (campaign, &list.all)
        for (int32_t i = 0; i < campaign->mission_count; i++) require(campaign->missions[i].map);
    campaigns_free(&list);
}

static void seed_lists(Seeds *seeds) {
    list_folder = fuzz_scratch_path("lists/");
    campaign_list = fuzz_scratch_path("lists/UI/CampaignStrings_exp.txt");
    game_description = fuzz_scratch_path("lists/game.txt");
    seeds_add_files(seeds, "data/game.txt");
    seeds_add_files(seeds, "data/UI/CampaignStrings_exp.txt");
}

const FuzzTarget fuzz_targets[] = {
    {"members", run_members, seed_members, MAX_SIZE, .rounds = 100},
    {"text_map", run_text_map, seed_text_map, MAX_SIZE, .rounds = 100, .mutate = mutate_text},
    {"tables", run_tables, seed_tables, MAX_SIZE, .rounds = 100, .mutate = mutate_text},
    {"lists", run_lists, seed_lists, MAX_SIZE, .rounds = 200, .mutate = mutate_text},
    {0},
};
