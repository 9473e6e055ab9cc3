// `make spell-sweep`: every active ability of the reference data, at every level. Skipped in the default tests.
#include "trial.h"

#include <stdio.h>

static const SceneTypes stock = {
    {"hfoo", "ugho", "hsor", "hgry", "Hpal", "hmtt", "earc", "ehip", "ushd", "hgtw", "htow", "nvil", "nzom", "uaco"},
    "LTlt",
    "ratc",
    "hfoo"};

// What only a few spells need: a tauren's corpse, food to spare, a hold, and something in it.
static void prepare(Game *game, Unit *caster, Rawcode code) {
    static const struct {
        const char *code, *needed;
    } needs[] = {{"Atlp", "Sch5"}, {"Atdp", "Sch5"}, {"Atdp", "Atlp"}, {"Amed", "Sch2"}, {"Amed", "Amel"}};
    World *world = &game->world;
    player_set_state(world, caster->owner, STATE_FOOD_CAP, world->content->constants.food_ceiling);
    unit_create_corpse(
        world, (UnitSpawn){content_unit(world->content, RAWCODE("otau")), caster->owner, .position = {0, -100}});
    for (int32_t i = 0; i < COUNT_OF(needs); i++) {
        if (code != RAWCODE(needs[i].code)) continue;
        unit_add_ability(world, caster, content_ability(world->content, RAWCODE(needs[i].needed)));
        if (trial_cast(game, caster, RAWCODE(needs[i].needed))) step_seconds(game, 3);
    }
}

static bool try_caster(TestGame *test, const UnitType *type, const AbilityType *ability, int32_t level) {
    static const float stretches[] = {0.3F, 0.5F, 1.5F, 4, 10};
    Error error;
    test->game = game_start(&test->scenario, &(GameOptions){.seed = 1}, &test->report, &error);
    cr_assert(test->game, "%s", error.message);
    World *world = &test->game->world;
    for (int32_t i = 0; i < ability->requirements.count; i++) {
        Requirement needed = ability->requirements.items[i];
        player_set_researched(world, world_player(world, 0), needed.tech, INT32_MAX);
        if (content_unit(test->content, needed.tech)) spawn(test->game, 0, rawcode_text(needed.tech).text, 3000, 3000);
    }
    trial_set_scene(test->game, &stock);
    Unit *caster = trial_make_caster(test->game, type, ability, level);
    Id id = caster->widget.id;
    prepare(test->game, caster, ability->code);
    if (ability->is_item && type->hero_abilities.count) hero_learn(world, caster, type->hero_abilities.items[0]);
    bool was_cast = trial_cast(test->game, caster, ability->row.id);
    for (int32_t i = 0; i < COUNT_OF(stretches); i++) {
        trial_play(test, stretches[i], rawcode_text(ability->row.id).text);
        // A second go switches a toggle off, and gives a dispel something to find.
        caster = world_unit(world, id);
        if (caster && (!was_cast || i == 3)) was_cast |= trial_cast(test->game, caster, ability->row.id);
    }
    game_free(test->game);
    test->game = NULL;
    return was_cast;
}

// Some abilities work only for their own units, so those are tried first.
static bool try_level(TestGame *test, const AbilityType *ability, int32_t level) {
    const Content *content = test->content;
    for (const UnitType *type = content->units; type < content->units + content->unit_count; type++)
        if ((rawcodes_contain(type->abilities, ability->row.id) ||
             rawcodes_contain(type->hero_abilities, ability->row.id)) &&
            try_caster(test, type, ability, level))
            return true;
    return try_caster(test, content_unit(content, RAWCODE("Hamg")), ability, level);
}

Test(sweep, every_active_ability_goes_on_alike_after_a_load) {
    if (!getenv("WARKEEP_SPELL_SWEEP")) cr_skip_test("run by `make spell-sweep`");
    const char *data = reference_path("install");
    Error error;
    TestGame test = {.content = content_load(&(ContentOptions){&data, 1, .edition = EDITION_TFT}, &error)};
    cr_assert(test.content, "%s", error.message);
    cr_assert(scenario_compile(&test.scenario, test.content, (ScenarioOptions){0}, &error), "%s", error.message);
    int32_t casts = 0, refusals = 0;
    for (int32_t i = 0; i < test.content->ability_count; i++) {
        const AbilityType *ability = &test.content->abilities[i];
        if (!INHERITED(behaviour_find(ability->code), spell)) continue;
        for (int32_t level = 1; level <= ability->level_count; level++) {
            bool was_cast = try_level(&test, ability, level);
            casts += was_cast;
            refusals += !was_cast;
            if (!was_cast) printf("no target for %s at level %d\n", rawcode_text(ability->row.id).text, level);
        }
    }
    printf("%d levels cast, %d refused\n", casts, refusals);
    cr_expect_eq(refusals, 0);
    scenario_free(&test.scenario);
    content_free(test.content);
    report_free(&test.report);
}
