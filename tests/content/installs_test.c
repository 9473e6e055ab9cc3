// Game data as it lies on people's disks.
#include "base/file.h"
#include "content/campaigns.h"
#include "content/installs.h"
#include "fixture.h"
#include "formats/w3i.h"
#include "support/files.h"

#include <unistd.h>

#define TABLE "ID;P\nC;X1;Y1;K\"id\"\nC;X2;K\"HP\"\nC;X1;Y2;K\"foot\"\nC;X2;K7\nE\n"

static const UnitType *footman(const Content *content) { return content_unit(content, RAWCODE("foot")); }

// A path of CASC's, as a tool writes it that keeps some of the separators in names.
static const char *extracted(const char *folder, const char *path, const char *kept) {
    static char written[256];
    int start = snprintf(written, sizeof written, "%s/", folder);
    snprintf(written + start, sizeof written - (size_t)start, "%s", path);
    for (char *c = written + start; *c; c++)
        if (strchr(":\\", *c) && !strchr(kept, *c)) *c = '/';
    return written;
}

static void write_mod(const char *folder, const char *kept) {
    const char *const files[][2] = {
        {"war3.w3mod:units\\unitskin.txt", "[foot]\nfile:sd=Plain\nfile=Any\nfile:hd=Fine"},
        {"war3.w3mod:_locales\\dede.w3mod:units\\humanunitstrings.txt", "[foot]\nName=Soldat"},
        {"war3.w3mod:_locales\\enus.w3mod:units\\humanunitstrings.txt", "[foot]\nName:melee,V0=Old\nName=Guard"},
        {"war3.w3mod:_locales\\enus.w3mod:_balance\\custom_v1.w3mod:units\\humanunitstrings.txt", "[foot]\nName=Own"},
        {"war3.w3mod:_deprecated.w3mod:textures\\old.blp", ""},
        {"war3.w3mod:_hd.w3mod:textures\\fine.dds", ""},
        {"war3.w3mod:_tilesets\\l.w3mod:textures\\summer.blp", ""},
        {"war3.w3mod:_tilesets\\w.w3mod:textures\\winter.blp", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++) write_text(extracted(folder, files[i][0], kept), files[i][1]);
    write_slk(extracted(folder, "war3.w3mod:units\\unitdata.slk", kept), "id|HP\nfoot|1");
    write_slk(extracted(folder, "war3.w3mod:_balance\\custom_v1.w3mod:units\\unitdata.slk", kept), "id|HP\nfoot|2");
    write_slk(extracted(folder, "war3.w3mod:_balance\\melee_v0.w3mod:units\\unitdata.slk", kept), "id|HP\nfoot|3");
    write_slk(extracted(folder, "war3.w3mod:_balance\\custom_v0.w3mod:units\\unitdata.slk", kept), "id|HP\nfoot|4");
    write_slk(extracted(folder, "war3.w3mod:_hd.w3mod:units\\unitdata.slk", kept), "id|HP\nfoot|5");
    write_map_archive(extracted(folder, "war3.w3mod:campaign\\classic\\roc\\first01.w3m", kept), (Member){0});
}

static void assert_has_classic_art(const Content *content) {
    cr_assert_str_eq(footman(content)->model, "Plain");
    cr_assert(content_has(content, "Textures\\Old.blp") && content_has(content, "Textures\\Summer.blp"));
    cr_assert(!content_has(content, "Textures\\Fine.dds") && !content_has(content, "Textures\\Winter.blp"));
}

static void assert_variants_load(const char *data) {
    const char *const names[] = {"Guard", "Own", "Old", "Guard"};
    for (int i = 0; i < 4; i++) {
        const Content *content = load(data, write_map_folder("map", i < 2 ? 25 : 18, i % 2 ? 0 : W3I_MELEE));
        const UnitType *type = footman(content);
        cr_assert(type->max_life == i + 1 && strcmp(type->row.name, names[i]) == 0, "%s: %s", data, type->row.name);
        assert_has_classic_art(content);
    }
}

static void assert_campaign_loads(const char *data) {
    CampaignList list = {0};
    cr_assert(campaigns_add_from_data(&list, &(ContentOptions){.data = &data, .data_count = 1}, &(Error){0}));
    cr_assert(list.all.count == 1 && list.all.items[0].mission_count == 1);
    cr_assert_str_eq(list.all.items[0].missions[0].map, "Maps\\Campaign\\first01.w3m");
    cr_assert(load(data, list.all.items[0].missions[0].map)->map.is_from_editor);
    campaigns_free(&list);
}

Test(casc, an_extraction_loads_however_the_tool_spelt_it) {
    write_mod("folders", "");
    write_mod("colons", ":");
    write_mod("flat", ":\\");
    const char *const folders[] = {"folders", "folders/war3.w3mod/", "colons", "flat"};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        assert_variants_load(scratch_path(folders[i]));
        assert_campaign_loads(scratch_path(folders[i]));
    }
}

Test(casc, another_language_is_a_later_data_or_the_only_one) {
    write_mod("game", "");
    const char *data[] = {scratch_path("game"), scratch_path("game/war3.w3mod/_locales/dede.w3mod")};
    ContentOptions both = {.data = data, .data_count = 2, .empty_map_is_melee = true};
    cr_assert_str_eq(footman(load_with(both))->row.name, "Soldat");
    cr_assert_eq(rename(scratch_path("game/war3.w3mod/_locales/enus.w3mod"), scratch_path("gone")), 0);
    cr_assert_str_eq(footman(load(data[0], NULL))->row.name, "Soldat");
}

Test(casc, an_extraction_of_patch_1_30_has_folders_named_like_archives) {
    write_slk("game/war3.mpq/custom_v1/units/unitdata.slk", "id|HP\nfoot|2");
    write_slk("game/war3.mpq/units/unitdata.slk", "id|HP\nfoot|1");
    write_text("game/frfr-war3local.mpq/units/humanunitstrings.txt", "[foot]\nName=Garde");
    const UnitType *type = footman(load(scratch_path("game"), NULL));
    cr_assert(type->max_life == 2 && strcmp(type->row.name, "Garde") == 0);
}

Test(casc, an_install_gets_advice_from_any_of_its_folders) {
    write_text("Warcraft III/.build.info", "");
    write_text("Warcraft III/Maps/Download/a.w3x", "");
    write_text("Warcraft III/_retail_/x86_64/game.exe", "");
    write_text("copy/Data/data/data.000", "");
    write_text("copy/Data/config/00", "");
    const char *const folders[] = {"Warcraft III", "Warcraft III/_retail_", "Warcraft III/_retail_/x86_64", "copy",
                                   "copy/Data"};
    for (int32_t i = 0; i < COUNT_OF(folders); i++)
        assert_refused(scratch_path(folders[i]), NULL, ERROR_INPUT, "extract war3.w3mod into an empty folder");
    write_mod("Warcraft III", "");
    cr_assert(footman(load(scratch_path("Warcraft III"), NULL)));
}

Test(installs, reign_of_chaos_alone) {
    write_archive(scratch_path("game/war3.mpq"), (Member[]){{"Units\\UnitData.slk", span_of(TABLE)}, {0}});
    const char *data = scratch_path("game");
    const Content *old = load(data, write_map_folder("old", 18, W3I_MELEE));
    cr_assert(old->edition == EDITION_ROC && footman(old)->max_life == 7 && !has_note(old, "War3x.mpq"));
    cr_assert(has_note(load(data, write_map_folder("new", 25, 0)), "The Frozen Throne and the data has no War3x.mpq"));
    assert_refused(data, "Maps\\FrozenThrone\\Campaign\\First.w3x", ERROR_INPUT, "which has no War3x.mpq");
    write_archive(scratch_path("game/War3x.mpq"), (Member[]){{"a", span_of("")}, {0}});
    cr_assert_not(content_lacks_expansion(load(data, scratch_path("new"))));
}

Test(installs, localised_archives_and_those_of_tilesets) {
    Bytes summer = {0};
    const char *inner = write_archive(scratch_path("inner"), (Member[]){{"Cliff.blp", span_of("")}, {0}});
    cr_assert(file_read(inner, 1 << 20, &summer, &(Error){0}));
    const char *strings = "Units\\HumanUnitStrings.txt";
    write_archive(scratch_path("game/War3.mpq"), (Member[]){{"Units\\UnitData.slk", span_of(TABLE)},
                                                            {strings, span_of("[foot]\nName=Guard")},
                                                            {"L.mpq", span_of_bytes(&summer)},
                                                            {0}});
    write_archive_as(scratch_path("game/War3xlocal.mpq"), (Member[]){{strings, span_of("[foot]\r\nName=Страж")}, {0}},
                     (ArchiveStyle){.locale = 0x419});
    const Content *content = load(scratch_path("game"), write_map_folder("map", 25, 0));
    cr_assert_str_eq(footman(content)->row.name, "Страж");
    cr_assert(content_has(content, "cliff.blp"));
    array_free(&summer);
}

Test(installs, folders_that_differ_only_in_case_are_one) {
    write_text("game/Units/HumanUnitStrings.txt", "[FOOT]\nNAME=Guard");
    write_slk("game/units/UNITDATA.SLK", "ID|hp\nfoot|7");
    const UnitType *type = footman(load(scratch_path("game"), NULL));
    cr_assert(type->max_life == 7 && strcmp(type->row.name, "Guard") == 0);
}

Test(installs, a_search_through_links_that_loop_ends) {
    write_slk("game/Units/UnitData.slk", "id|HP\nfoot|7");
    cr_assert(symlink(".", scratch_path("game/a")) == 0 && symlink(".", scratch_path("game/A")) == 0);
    char path[128] = "";
    for (size_t i = 0; i < 38; i++) memcpy(path + 2 * i, "a/b", sizeof "a/b");
    cr_assert_not(content_has(load(scratch_path("game"), NULL), path));
}
