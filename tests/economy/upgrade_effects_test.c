// Each effect of the upgrade tables, at level 2 of an upgrade with a base of 1 and a step of 1.
#include "support/worlds.h"

typedef struct Change {
    UnitStats before, after;
} Change;

static Change research(const char *effect) {
    char *upgrade = text_format("[Utst]\nglobal=1\nmaxlevel=2\neffect1=%s\nbase1=1\nmod1=1\n", effect);
    scratch_file("map/Units/Upgrades.txt", span_of(upgrade));
    free(upgrade);
    Content *content =
        test_content("....\n....\n....\n....\n", "[utst]\ncopies=kswd\nmanaN=100\nspd=100\ndmgUp1=3\nweapTp2=normal\n");
    World *world = test_world(content, 1);
    daylight_set_hour(world, 0);
    const Unit *unit = test_unit(world, 0, "utst", 0, 0);
    Change change = {.before = unit->stats};
    player_set_researched(world, unit->owner, RAWCODE("Utst"), 2);
    change.after = unit->stats;
    test_world_free(world);
    content_free(content);
    return change;
}

static void assert_gain(const char *effect, float gain, float wanted) {
    cr_assert_float_eq(gain, wanted, 0.001, "%s gave %g, not %g", effect, gain, wanted);
}

#define ASSERT_GAIN(effect, stat, wanted)                                                  \
    {                                                                                      \
        Change change = research(effect);                                                  \
        assert_gain(effect, (float)change.after.stat - (float)change.before.stat, wanted); \
    }

Test(upgrade_effects, on_weapons) {
    ASSERT_GAIN("ratd", weapons[0].damage.count, 2);
    ASSERT_GAIN("ratt", weapons[0].damage.base, 6);
    ASSERT_GAIN("ratx", damage_bonus, 2);
    ASSERT_GAIN("rats", attack_speed, 2);
    ASSERT_GAIN("ratr", weapons[0].range, 2);
    ASSERT_GAIN("ratc", weapons[0].max_targets, 2);
    ASSERT_GAIN("rasd", weapons[0].spill_distance, 2);
    ASSERT_GAIN("rasr", weapons[0].spill_radius, 2);
    ASSERT_GAIN("radl", weapons[0].damage_loss, 2);
}

Test(upgrade_effects, on_the_choice_of_weapons) {
    cr_assert_eq(research("renw").after.weapons_enabled, 2);
    cr_assert_eq(research("rroo").after.weapons_enabled, 2);
    cr_assert_eq(research("ruro").after.weapons_enabled, 1, "it is not uprooted");
}

Test(upgrade_effects, on_the_body) {
    ASSERT_GAIN("rarm", armor, 4);
    ASSERT_GAIN("rhpx", max_life, 2);
    ASSERT_GAIN("rhpo", max_life, 800);
    ASSERT_GAIN("rhpr", life_regeneration, 2);
    ASSERT_GAIN("rmnx", max_mana, 2);
    ASSERT_GAIN("rman", max_mana, 200);
    ASSERT_GAIN("rmnr", mana_regeneration, 2);
    cr_assert_eq(research("rmov").after.speed, 300);
    cr_assert_eq(research("rart").after.defense_type, DEFENSE_FORTIFIED);
}

Test(upgrade_effects, on_sight_and_loads) {
    ASSERT_GAIN("rsig", sight, 2);
    ASSERT_GAIN("rauv", sight, 500);
    ASSERT_GAIN("rlum", lumber_capacity, 2);
    ASSERT_GAIN("rmin", gold_capacity, 2);
    ASSERT_GAIN("rent", entangle_gold, 2);
}
