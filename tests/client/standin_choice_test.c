#include "base/random.h"
#include "client/art/choose/words.h"
#include "client/art/icon.h"
#include "support/files.h"

#include <criterion/criterion.h>

static Content *content;
static Arena arena;

static void load_bundled_game(void) {
    Error error;
    content = content_load(&(ContentOptions){.bundled_folder = source_path("data")}, &error);
    cr_assert(content, "%s", error.message);
}

static void free_everything(void) {
    content_free(content);
    arena_free(&arena);
}

TestSuite(standin_choice, .init = load_bundled_game, .fini = free_everything);

static UnitType unit_like(const char *id, const char *name, const char *model) {
    UnitType type = *content_unit(content, RAWCODE(id));
    type.row.name = name;
    type.model = model;
    return type;
}

static StandIn choice_for(UnitType type) { return standin_of_unit(content, &type); }

Test(standin_choice, the_bundled_units_look_like_what_they_are) {
    static const struct {
        const char *id;
        Shape shape;
        Breed breed;
    } expected[] = {{"kwrk", SHAPE_WORKER, 0},
                    {"kswd", SHAPE_MELEE, 0},
                    {"karc", SHAPE_RANGED, 0},
                    {"krid", SHAPE_MELEE, BREED_HORSE},
                    {"kcat", SHAPE_SIEGE, 0},
                    {"khwk", SHAPE_FLYER, BREED_BIRD},
                    {"kbot", SHAPE_SHIP, 0},
                    {"Kcpt", SHAPE_MELEE, 0},
                    {"khal", SHAPE_HALL, 0},
                    {"kfrm", SHAPE_FARM, 0},
                    {"kbar", SHAPE_BARRACKS, 0},
                    {"ktwr", SHAPE_TOWER, 0},
                    {"wwlf", SHAPE_BEAST, BREED_WOLF},
                    {"wogr", SHAPE_GIANT, 0},
                    {"wden", SHAPE_DEN, 0},
                    {"whar", SHAPE_CRITTER, BREED_HARE},
                    {"wmin", SHAPE_MINE, 0}};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        const UnitType *type = content_unit(content, RAWCODE(expected[i].id));
        StandIn standin = standin_of_unit(content, type);
        cr_expect(standin.shape == expected[i].shape && standin.breed == expected[i].breed, "%s", type->row.name);
        cr_expect_eq((standin.traits & TRAIT_HERO) != 0, type->is_hero);
    }
}

Test(standin_choice, the_tables_decide_when_names_say_nothing) {
    for (const char *id = "kwrkkswdkarckridkcatkhwkkbotkhalkfrmkbarktwrwmin"; *id; id += 4)
        cr_expect_eq(choice_for(unit_like(id, "Ξένος", "")).shape,
                     standin_of_unit(content, content_unit(content, RAWCODE(id))).shape, "%.4s", id);
}

Test(standin_choice, a_model_counts_for_more_than_a_name_or_a_race) {
    StandIn standin =
        choice_for(unit_like("kswd", "|cffff0000Bone|r Guard", "Units\\Orc\\TrollAxeman\\TrollAxeman.mdl"));
    cr_expect(standin.folk == FOLK_TROLL && standin.gear == GEAR_AXE);
    cr_expect_eq(choice_for(unit_like("ktwr", "Arrow Tower", "Units\\Creeps\\BlackSpider")).shape, SHAPE_SPIDER);
    cr_expect_eq(choice_for(unit_like("kswd", "Mover", "Buildings\\Undead\\OldMill")).shape, SHAPE_MILL);
    cr_expect_eq(choice_for(unit_like("kswd", "Spark", "Abilities\\Weapons\\FrostMissile.mdl")).hue, HUE_FROST);
}

Test(standin_choice, what_maps_hide_stays_hidden) {
    static const char *const paths[] = {
        ".mdl", " .mdx", "_", "none.mdl", "war3mapImported\\dummy.mdx", "Doodads\\PathBlocker", "InvisiblePlatform"};
    DestructableType rock = *content_destructable(content, RAWCODE("Drok"));
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        rock.model = paths[i];
        cr_expect(standin_is_nothing(choice_for(unit_like("kswd", "Caster", paths[i]))), "%s", paths[i]);
        cr_expect(standin_is_nothing(standin_of_destructable(&rock, 0, 'L')), "%s", paths[i]);
        cr_expect(standin_is_nothing(standin_of_effect(paths[i], NULL)), "%s", paths[i]);
    }
    cr_expect(standin_is_nothing(standin_of_effect("", NULL)));
    cr_expect(standin_is_nothing(standin_of_missile(NULL, NULL)));
    cr_expect(!standin_is_nothing(standin_of_effect("Doodads\\EmptyCrates", NULL)));
}

Test(standin_choice, a_building_fills_its_footprint_at_any_scale) {
    UnitType small = unit_like("kbar", "Garrison", ""), scaled = small;
    StandIn usual = choice_for(small);
    small.footprint = content_unit(content, RAWCODE("kfrm"))->footprint;
    scaled.model_scale = 0.5F;
    cr_expect_leq(abs(2 * choice_for(small).percent - usual.percent), 4);
    cr_expect_gt(choice_for(scaled).percent, usual.percent * 3 / 2);
}

Test(standin_choice, destructables_follow_their_footprints) {
    StandIn gate = standin_of_destructable(content_destructable(content, RAWCODE("Dgat")), 0, 'L');
    cr_expect(gate.shape == SHAPE_GATE && gate.width == 20 * CELL_SIZE && gate.turn == 0);
    StandIn bridge = standin_of_destructable(content_destructable(content, RAWCODE("Dbrg")), 0, 'L');
    cr_expect(bridge.shape == SHAPE_BRIDGE && bridge.width == 16 * CELL_SIZE && bridge.length == 12 * CELL_SIZE);

    uint8_t cells[8 * 8] = {0};
    for (int32_t i = 0; i < COUNT_OF(cells); i += 9) cells[i] = PATHING_NO_WALK;
    DestructableType slanted = *content_destructable(content, RAWCODE("Dgat"));
    slanted.footprint = &(Footprint){8, 8, cells};
    cr_expect_eq(standin_of_destructable(&slanted, 0, 'L').turn, 45);

    DestructableType tree = *content_destructable(content, RAWCODE("Dtre"));
    cr_expect_eq(standin_of_destructable(&tree, 0, 'L').shape, SHAPE_PINE);
    cr_expect_neq(standin_of_destructable(&tree, 0, 'L').seed, standin_of_destructable(&tree, 1, 'L').seed);
    tree.texture = "Textures\\SnowTree";
    cr_expect(standin_of_destructable(&tree, 0, 'L').traits & TRAIT_SNOWY);
}

Test(standin_choice, doodads_come_from_a_table_by_words_and_category) {
    scratch_file("data/Units/Units.txt", span_of(""));
    const char *path = scratch_file("data/Units/Doodads.txt",
                                    span_of("[Dfen]\nfile=Props\\LongFence\npathTex=2x8Default.tga\nvertR01=9\n"
                                            "[Dbar]\nName=Burned Barn\n[Dodd]\nfile=Xyzzy\ncategory=E\n"));
    const char *folder = arena_text(&arena, (Span){path, strlen(path) - strlen("/Units/Doodads.txt")});
    Error error;
    Content *own = content_load(&(ContentOptions){.data = &folder, .data_count = 1}, &error);
    cr_assert(own, "%s", error.message);
    const DoodadType *fence = content_doodad(own, RAWCODE("Dfen"));
    StandIn standin = standin_of_doodad(fence, 0, 'L');
    cr_expect(fence->tint.red == 9 && fence->tint.green == 255);
    cr_expect(standin.shape == SHAPE_FENCE && standin.width == 8 * CELL_SIZE && standin.turn == 90);
    cr_expect_eq(standin_of_doodad(content_doodad(own, RAWCODE("Dbar")), 0, 'L').shape, SHAPE_RUIN);
    cr_expect_eq(standin_of_doodad(content_doodad(own, RAWCODE("Dodd")), 0, 'L').shape, SHAPE_SHRUB);
    content_free(own);
}

Test(standin_choice, items_missiles_and_effects) {
    cr_expect_eq(standin_of_item(content_item(content, RAWCODE("irng"))).shape, SHAPE_RING);
    cr_expect_eq(standin_of_item(content_item(content, RAWCODE("ipot"))).shape, SHAPE_POTION);
    cr_expect_eq(standin_of_missile("", &content_unit(content, RAWCODE("karc"))->weapons[0]).shape, SHAPE_ARROW);
    cr_expect_eq(standin_of_missile("", &content_unit(content, RAWCODE("kcat"))->weapons[0]).shape, SHAPE_BOULDER);
    StandIn aura = standin_of_effect("Abilities\\Spells\\Venom\\Aura.mdl", "origin");
    cr_expect(aura.shape == SHAPE_AURA && aura.hue == HUE_POISON);
    cr_expect_eq(standin_of_effect("Abilities\\Spells\\Odd\\Thing.mdl", "overhead").shape, SHAPE_MARK);
    cr_expect_eq(standin_of_effect("Abilities\\Spells\\Odd\\Thing.mdl", NULL).hue, HUE_NONE);
}

Test(standin_choice, words_respect_their_edges) {
    Words words = words_of("|cff00ff00PirateRats|r of_the BIGTent");
    cr_expect(words_have(&words, "rat.") && words_have(&words, "pir") && words_have(&words, "tent.") &&
              words_have(&words, "iraterat"));
    cr_expect(!words_have(&words, "ent. rate pirat. cff"));
}

Test(standin_choice, any_text_gives_a_stand_in_that_builds) {
    static const char *const pieces[] = {
        "units\\", "doodads\\", "buildings\\", "abilities\\", "|c",    "|",    ".",    "Dragon",
        "Rider",   "Gate",      "Tree",        "Giant",       "Ship",  "Fire", "\xff", "9999999999999x7",
        "Keeper",  "Crab",      "Tower",       "Cloud",       "Sheep", "/"};
    Random random = 3;
    for (int32_t round = 0; round < 400; round++) {
        Bytes text = {0};
        for (int32_t left = random_below(&random, round % 8 ? 4 : 60); left >= 0; left--) {
            Span piece = span_of(pieces[random_below(&random, COUNT_OF(pieces))]);
            bytes_append(&text, piece.data, piece.size);
        }
        const char *path = arena_text(&arena, span_of_bytes(&text));
        array_free(&text);
        UnitType unit = content->units[round % content->unit_count];
        unit.model = path;
        unit.model_scale = round % 5 ? 1 : 1e9F * (float)(round % 2);
        DoodadType doodad = {.row.name = "", .model = path, .category = "", .pathing = path};
        const StandIn chosen[] = {choice_for(unit), standin_of_doodad(&doodad, -round, 'W'),
                                  standin_of_effect(path, path), standin_of_missile(path, NULL)};
        Arena models = {0};
        for (int32_t i = 0; i < COUNT_OF(chosen); i++)
            cr_assert_eq(standin_build(chosen[i], &models).sequence_count == 0, standin_is_nothing(chosen[i]), "%s",
                         path);
        arena_free(&models);
    }
}

static bool same_picture(Bitmap a, Bitmap b) {
    return memcmp(a.pixels, b.pixels, sizeof(Color) * ICON_SIZE * ICON_SIZE) == 0;
}

Test(standin_choice, icons_differ_and_only_resources_have_clear_corners) {
    Array(Bitmap) icons = {0};
    for (IconSymbol symbol = 0; symbol < ICON_SYMBOL_COUNT; symbol++) {
        array_push(&icons, icon_of_symbol(symbol, &arena));
        cr_expect_eq(array_last(&icons)->pixels[0].alpha, symbol < ICON_GOLD ? 255 : 0);
    }
    for (AttackType type = 0; type < ATTACK_TYPE_COUNT; type++) array_push(&icons, icon_of_attack(type, &arena));
    for (DefenseType type = 0; type < DEFENSE_TYPE_COUNT; type++) array_push(&icons, icon_of_defense(type, &arena));
    for (const char *id = "kwrkkswdkarckridkcatkhwkkbotKcptkhalkfrmkbarktwr"; *id; id += 4)
        array_push(&icons, icon_of_unit(content, content_unit(content, RAWCODE(id)), (Color){255, 0, 0, 255}, &arena));
    array_push(&icons, icon_of_unit(content, content_unit(content, RAWCODE("kswd")), (Color){0, 0, 255, 255}, &arena));
    array_push(&icons, icon_of_item(content_item(content, RAWCODE("irng")), &arena));
    array_push(&icons, icon_of_ability(content_ability(content, RAWCODE("Kmnd")), &arena));
    for (int32_t level = 1; level <= 2; level++)
        array_push(&icons, icon_of_upgrade(content_upgrade(content, RAWCODE("Rstl")), level, &arena));
    for (int32_t i = 0; i < icons.count; i++)
        for (int32_t k = 0; k < i; k++) cr_expect(!same_picture(icons.items[i], icons.items[k]), "%d and %d", i, k);
    array_free(&icons);
}
