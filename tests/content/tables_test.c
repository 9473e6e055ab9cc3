#include "fixture.h"
#include "support/files.h"

#include <locale.h>

static const char *write_game(void) {
    write_slk("game/Units/UnitData.slk", "id|race|movetp|deathType|propWin\nfoot|orc|amph|2|180\nHero|_|-");
    write_slk("game/Units/UnitBalance.slk", "id|HP|collision|def\nfoot|420|31|-2\nstry|5");
    write_slk("game/Units/UnitUI.slk", "id|name\nfoot|footman");
    write_slk("game/Units/UnitWeapons.slk", "id|targs1|atkType2\nfoot|ground,enemies|siege");
    write_slk("game/Units/ItemData.slk", "id|class|HP\nring|Artifact|75");
    write_slk("game/Units/DestructableData.slk", "id|Name\ntree|WESTRING_TREE");
    write_slk("game/Units/AbilityData.slk", "id|code|levels|DataB1|DataB2|DataB4|Cool1\nbolt|AHtb|2|10|20|40|9");
    write_slk("game/Units/UpgradeData.slk", "id|maxlevel|goldbase|goldmod\narms|3|100|50");
    write_text("game/UI/WorldEditStrings.txt", "[WorldEditStrings]\nWESTRING_TREE=\"Elm, old\"");
    write_text("game/UI/FrameDef/GlobalStrings.fdf", "StringList {\nWON \"Won\",\nLOST \"Lost\",\n}");
    write_text("game/Units/OrcUnitFunc.txt",
               "[foot]\nName=Footman\nButtonpos=1,2\nMissilespeed=900\nRequires=arms,Hero\nRequiresamount=2\n"
               "[BOLT]\nTip=\"one, "
               "1\",two\nTargetattach=hand,left\nTargetattach1=head\n[arms]\nName=Iron,Steel\nRequires1=foot");
    write_slk("game/Units/UnitMetaData.slk", "ID|field|slk|index\nuhpm|HP|UnitBalance|-1\nunam|Name|Profile|0\n"
                                             "ucol|collision|UnitBalance|-1\nubpy|Buttonpos|Profile|1");
    write_slk("game/Units/AbilityMetaData.slk", "ID|field|slk|index|repeat|data\nalev|levels|AbilityData|-1|0|0\n"
                                                "Dmg|Data|AbilityData|-1|4|2\natp1|Tip|Profile|0|3|0");
    write_slk("game/Units/UpgradeMetaData.slk", "ID|field|slk|index|repeat|appendIndex\ngreq|Requires|Profile|-1|1|1");
    return scratch_path("game");
}

Test(tables, sheets_and_profiles_merge) {
    write_text("map/war3mapSkin.txt", "[FrameDef]\nLOST=Routed");
    const Content *content = load(write_game(), write_map_folder("map", 25, 0));
    const UnitType *unit = content_unit_named(content, "FootMan");
    cr_assert(unit == content_unit(content, RAWCODE("foot")) && content->unit_count == 2);
    cr_assert_str_eq(unit->row.name, "Footman");
    cr_assert(unit->race == RACE_ORC && unit->move_type == MOVE_AMPHIBIOUS && unit->can_decay && !unit->can_raise);
    cr_assert(unit->max_life == 420 && unit->armor == -2 && unit->row.button_y == 2 && !unit->is_hero);
    cr_assert_float_eq(unit->propulsion_window, PI, 1e-6);
    cr_assert_eq(unit->weapons[0].targets, TARGET_GROUND | TARGET_ENEMY);
    cr_assert(unit->weapons[1].attack_type == ATTACK_SIEGE && unit->weapons[1].missile.speed == 900);
    cr_assert(unit->requirements[0].items[0].level == 2 && unit->requirements[0].items[1].level == 1);
    cr_assert(content->units[1].is_hero && content->units[1].model[0] == 0);
    cr_assert_eq(content_item(content, RAWCODE("ring"))->item_class, ITEM_ARTIFACT);
    cr_assert_str_eq(content->destructables[0].row.name, "Elm, old");
    cr_assert_str_eq(content_interface_string(content, "WON"), "Won");
    cr_assert_str_eq(content_interface_string(content, "LOST"), "Routed");

    const AbilityType *bolt = content_ability(content, RAWCODE("bolt"));
    cr_assert(bolt->code == RAWCODE("AHtb") && bolt->levels[1].data[1] == 20 && bolt->levels[1].cooldown == 0);
    cr_assert_str_eq(bolt->levels[0].tip, "one, 1");
    cr_assert_eq(bolt->art.target_attachments.count, 2);
    cr_assert_str_eq(bolt->art.target_attachments.items[0], "hand,left");
    const UpgradeLevel *levels = content_upgrade(content, RAWCODE("arms"))->levels;
    cr_assert(levels[2].gold_cost == 200 && levels[1].requirements.count == 1);
    cr_assert_str_eq(levels[2].name, "Steel");
}

Test(tables, object_data_changes_and_copies_stock_rows) {
    Bytes skin = {0}, abilities = {0}, upgrades = {0};
    pack(&skin, "iiciiciii", 2, 1, "ring", 0, 1, "uhpm", 0, 5, 0);
    pack(&skin, "icciciiiciiicci", 2, "foot", "f000", 2, "ubpy", 0, 0, 0, "zzzz", 0, 0, 0, "gone", "g000", 0);
    pack(&abilities, "iiicciciiiii", 2, 0, 1, "bolt", "A000", 3, "alev", 0, 0, 0, 6, 0);
    pack(&abilities, "siiificiiisi", "Dmg", 2, 6, 2, 66.5, 0, "atp1", 3, 2, 0, "TRIGSTR_4", 0);
    pack(&upgrades, "iiciiciiisii", 2, 1, "arms", 0, 1, "greq", 3, 3, 0, "Hero", 0, 0);
    write_bytes("map/war3map.w3u", sample_unit_changes(2));
    write_bytes("map/war3mapSkin.w3u", skin);
    write_bytes("map/war3map.w3a", abilities);
    write_bytes("map/war3map.w3q", upgrades);
    write_text("map/war3map.wts", "STRING 4\n{\nSecond, better\n}");
    const Content *content = load(write_game(), write_map_folder("map", 25, 0));

    const UnitType *copy = content_unit_named(content, "custom_f000");
    cr_assert_eq(content_unit(content, RAWCODE("foot"))->max_life, 999);
    cr_assert(copy->row.base == RAWCODE("foot") && copy->max_life == 420 && copy->collision == 12.5F);
    cr_assert(copy->row.button_x == 1 && copy->row.button_y == 0);
    cr_assert_str_eq(copy->row.name, "Guard, Royal");
    cr_assert_eq(content->items[0].max_life, 5);
    const AbilityType *bolt = content_ability(content, RAWCODE("A000"));
    cr_assert(bolt->level_count == 6 && bolt->levels[4].data[1] == 40 && bolt->levels[5].data[1] == 66.5F);
    cr_assert_str_eq(bolt->levels[0].tip, "one, 1");
    cr_assert_str_eq(bolt->levels[1].tip, "Second, better");
    cr_assert_eq(content->upgrades[0].levels[2].requirements.items[0].tech, RAWCODE("Hero"));
    cr_assert(has_note(content, "gone") && has_note(content, "zzzz"));
    cr_assert(has_note(load(NULL, scratch_path("map")), "types that the game data lacks"));
}

Test(tables, a_maps_own_sheets_in_an_old_layout_win) {
    write_slk("map/Units/UnitData.slk", "id|collision|def\nfoot|8|-");
    write_slk("map/Units/AbilityData.slk", "id|levels|Data12|Data21\nbolt|2|7|8");
    const Content *content = load(write_game(), write_map_folder("map", 18, 0));
    const UnitType *unit = &content->units[0];
    cr_assert(content->unit_count == 1 && unit->collision == 8 && unit->armor == 0 && unit->max_life == 420);
    cr_assert(content->abilities[0].levels[0].data[1] == 7 && content->abilities[0].levels[1].data[0] == 8);
}

Test(tables, text_tables_add_to_the_bundled_game_and_bound_nonsense) {
    write_text("map/Units/Units.txt",
               "[kswd]\ndef=7\n[k000]\ncopies=kswd\nHP=1e999\nspd=-5\ncollision=1e9\ncool1=nan\nred=999");
    const Content *content = load(NULL, write_text_map("", NULL));
    const UnitType *copy = content_unit(content, RAWCODE("k000"));
    cr_assert(copy->armor == 7 && copy->food_used == 2 && copy->row.base == RAWCODE("kswd"));
    cr_assert(copy->max_life == 1e9F && copy->speed == 0 && copy->collision == 1024 && copy->tint.red == 255);
    cr_assert_eq(copy->weapons[0].cooldown, 0);
    write_text("map/Units/Units.txt", "[k000]\ncopies=k000");
    assert_refused(NULL, scratch_path("map"), ERROR_INPUT, "Units.txt: line 2");
}

Test(tables, what_would_be_misread_is_refused_or_noted) {
    const char *data = scratch_path("game");
    write_slk("game/Units/UnitData.slk", "My units\nid|HP\nfoot|7");
    assert_refused(data, NULL, ERROR_INPUT, "UnitData.slk: its first row must name the columns");
    write_text("game/Units/UnitData.slk", "ID\nC;X2;Y1;K\"id\"\nC;Y2;K\"foot\"\nE");
    assert_refused(data, NULL, ERROR_INPUT, "its first column hold the ids");
    write_text("game/Units/UnitData.slk", "PK\3\4");
    assert_refused(data, NULL, ERROR_INPUT, "UnitData.slk: it is an office document");

    write_text("game/Units/UnitData.slk",
               "ID\nC;X2;Y1;K\"Name\"\nC;X1;Y2;K\"foot\"\nC;X2;K\"\x1BNBElite;; \x80\"\nC;X");
    const Content *content = load(data, NULL);
    cr_assert_str_eq(content_unit(content, RAWCODE("foot"))->row.name, "\xC9lite; \x80");
    cr_assert(has_note(content, "cut short: Units\\UnitData.slk") && has_note(content, "1252: Units\\UnitData.slk"));
    write_text("game/Units/Units.txt", "[foot]\nHP=\"321\"\ndef=2,5\nspd=-1.5e+2\n");
    content = load(data, NULL);
    cr_assert(content_unit(content, RAWCODE("foot"))->max_life == 321 && has_note(content, "is one: def=2,5 of foot"));
    cr_assert_not(has_note(content, "more"));
    write_text("game/Units/Units.txt", "[foot]\r\rHP 500\r");
    assert_refused(data, NULL, ERROR_INPUT, "Units.txt: line 3: not a [section]");
}

Test(tables, a_misspelt_key_or_word_of_a_text_table_gets_a_note) {
    const char *data = write_game();
    write_text("game/Units/Units.txt", "[foot]\nhp=321\ntargs1=\"Ground,air\"\nregenType=none\nRequires=foot\n");
    cr_assert_not(has_note(load(data, NULL), "is ignored"));
    write_text("game/Units/Units.txt", "[foot]\nHPP=321\ntargs1=grund,air\n");
    const Content *content = load(data, NULL);
    cr_assert(has_note(content, "in use is ignored: HPP of foot in Units\\Units.txt"));
    cr_assert(has_note(content, "does not have is ignored: targs=grund of foot"));
    cr_assert_eq(content_unit(content, RAWCODE("foot"))->weapons[0].targets, TARGET_AIR);
}

Test(tables, object_data_is_read_alike_under_a_decimal_comma) {
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) cr_skip_test("the locale de_DE.UTF-8 is not installed");
    write_bytes("map/war3map.w3u", sample_unit_changes(2));
    const Content *content = load(write_game(), write_map_folder("map", 25, 0));
    cr_assert_eq(content_unit_named(content, "custom_f000")->collision, 12.5F);
}

Test(tables, the_bundled_game_is_whole) {
    const Content *content = load(NULL, NULL);
    cr_assert(content->note_count == 0 && content->map.is_empty && content->map.terrain.bounds.max.x == 8192);
    for (const UnitType *unit = content->units; unit < content->units + content->unit_count; unit++) {
        bool is_copied_hero = unit->is_hero && unit->row.base != unit->row.id; // which has no order name
        cr_assert(*unit->row.name && (is_copied_hero || content_unit_named(content, unit->order_name) == unit));
        cr_assert(unit->is_building ? unit->footprint != NULL : unit->speed > 0);
        for (int32_t i = 0; i < unit->abilities.count; i++)
            cr_assert(content_ability(content, unit->abilities.items[i]));
        for (int32_t i = 0; i < unit->trains.count; i++) cr_assert(content_unit(content, unit->trains.items[i]));
    }
    const AbilityLevel *third = &content_ability(content, RAWCODE("Kmnd"))->levels[2];
    cr_assert(third->data[0] == 4 && third->area == 800 && content_buff(content, third->buffs.items[0]));
}

Test(constants, defaults_formulas_and_the_maps_changes) {
    const Constants *stock = &load(NULL, NULL)->constants;
    cr_assert(level_table_at(stock->experience_needed, 1) == 0 && level_table_at(stock->experience_needed, 10) == 5400);
    cr_assert(level_table_at(stock->unit_kill_experience, 4) == 85 &&
              level_table_at(stock->hero_kill_experience, 7) == 500);
    cr_assert(stock->day_length == 480 && stock->damage_bonus[ATTACK_PIERCE][DEFENSE_SMALL] == 2);

    write_text(
        "map/war3mapMisc.txt",
        "[Misc]\nMaxHeroLevel=99999999\nNeedHeroXPFormulaA=9\nDayLength=0\nFoodCeiling=300\nDamageBonusPierce=0.5");
    const Constants *changed = &load(NULL, write_text_map("", NULL))->constants;
    cr_assert(changed->max_hero_level == 10000 && changed->day_length == 1 && changed->food_ceiling == 300);
    cr_assert_eq(level_table_at(changed->experience_needed, 500), INT32_MAX);
    cr_assert(changed->damage_bonus[ATTACK_PIERCE][0] == 0.5F && changed->damage_bonus[ATTACK_PIERCE][1] == 0.75F);
}

static int32_t count_cells(const Footprint *footprint, uint8_t bit) {
    int32_t count = 0;
    for (int32_t i = 0; i < footprint->width * footprint->height; i++) count += (footprint->cells[i] & bit) != 0;
    return count;
}

Test(footprints, textures_and_stand_ins) {
    write_bytes("map/PathTextures/own.tga", sample_tga());
    write_text("map/Units/Units.txt",
               "[own1]\npathTex=PathTextures\\Own.tga\n[cyan]\npathTex=PathTextures\\2x4Cyan.tga\n"
               "[odd1]\npathTex=Odd.tga\ncollision=100\n[none]\npathTex=none");
    const Content *content = load(NULL, write_text_map("", NULL));
    const Footprint *own = content_unit(content, RAWCODE("own1"))->footprint;
    cr_assert(own->cells[0] == PATHING_NO_FLY && own->cells[1] == PATHING_NO_BUILD && own->cells[2] == PATHING_NO_WALK);
    const Footprint *cyan = content_unit(content, RAWCODE("cyan"))->footprint;
    cr_assert(cyan->height == 4 && count_cells(cyan, PATHING_NO_FLY) == 8 && count_cells(cyan, PATHING_NO_WALK) == 0);
    cr_assert_eq(count_cells(content_unit(content, RAWCODE("odd1"))->footprint, PATHING_NO_WALK), 36);
    cr_assert_null(content_unit(content, RAWCODE("none"))->footprint);
    cr_assert(content->note_count == 1 && has_note(content, "2x4Cyan.tga and 1 more"));

    const Footprint *hall = content_unit(content, RAWCODE("khal"))->footprint;
    cr_assert(count_cells(hall, PATHING_NO_WALK) == 12 * 12 && count_cells(hall, PATHING_NO_BUILD) == 16 * 16);
    const DestructableType *gate = content_destructable(content, RAWCODE("Dgat"));
    cr_assert(count_cells(gate->footprint, PATHING_NO_WALK) == 80 &&
              count_cells(gate->dead_footprint, PATHING_NO_WALK) == 16);
    const DestructableType *bridge = content_destructable(content, RAWCODE("Dbrg"));
    cr_assert(count_cells(bridge->footprint, PATHING_NO_WALK) == 0 &&
              count_cells(bridge->dead_footprint, PATHING_NO_WALK) == 96);
}
