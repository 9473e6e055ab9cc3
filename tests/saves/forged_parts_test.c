// Spells, buffs and activities in states that their own beginnings would never leave them in. Each must play on, or
// be refused. WARKEEP_FUZZ_ROUNDS=72 tries every variant of each.
#include "base/lookup.h"
#include "saves/forgeries.h"
#include "sim/abilities/casting/spell.h"

enum { TARGETS = 3 };

static void start_on(const char *map) {
    Error error;
    ContentOptions data = {.bundled_folder = source_path("data"), .map = source_path(map)};
    original = (TestGame){.content = content_load(&data, &error)};
    cr_assert(original.content, "%s", error.message);
    cr_assert(
        scenario_compile(&original.scenario, original.content, (ScenarioOptions){.with_test_natives = true}, &error));
    original.game = game_start(&original.scenario, &(GameOptions){.seed = 1}, &original.report, &error);
    spawn(original.game, 0, "Kcpt", 0, 0);
    spawn(original.game, 1, "kswd", 200, 0);
    item_create(&original.game->world, content_item(original.content, RAWCODE("ipot")), (Vec2){0});
}

static int32_t variant_count(int32_t usual) {
    const char *rounds = getenv("WARKEEP_FUZZ_ROUNDS");
    return rounds ? (int32_t)strtol(rounds, NULL, 10) : usual;
}

static Id target(int32_t variant) {
    return (Id[TARGETS]){hall->widget.id, 0, FIRST(world.items)->widget.id}[variant % TARGETS];
}

// `variant` picks the cast's mode and stage, whether it has a caster, and what its target is.
static void add_cast(const AbilityType *type, int32_t variant) {
    enum { MODES = CAST_FLYING + 1 };
    Cast *cast = pool_add(&game->world.casts);
    *cast = (Cast){cast->id, {.type_id = type->row.id, .level = 1}, .until = SECOND};
    cast->mode = (CastMode)((variant + CAST_LINGERING) % MODES);
    cast->caster_id = variant / MODES % 2 ? hero->widget.id : 0;
    cast->target_id = target(variant / MODES / 2);
    cast->stage = variant / MODES / 2 / TARGETS;
    cast->alarm = add_alarm(ALARM_CAST, cast->id, 0)->id;
}

// `variant` picks its source, whether that is a player's, and whether its bearer then dies.
static void add_buff(const AbilityType *type, int32_t variant) {
    Buff buff = {type->row.id, {.type_id = type->row.id, .level = 1}, .source = target(variant + 1), .period = SECOND};
    buff.player_slot = variant / TARGETS % 2 - 1;
    buff.tick_alarm = add_alarm(ALARM_BUFF, hero->widget.id, 0)->id;
    Alarm *end = add_alarm(variant / TARGETS / 2 % 2 ? ALARM_TIMED_LIFE : ALARM_BUFF, hero->widget.id, 0);
    end->due = (Time)SECOND * 3 / 2;
    buff.alarm = end->id;
    array_push(&hero->buffs, buff);
    hero->stats.clashes = UINT32_MAX;
}

Test(forged_parts, casts_and_buffs) {
    enum { BUFF_VARIANTS = TARGETS * 2 * 2 };
    static const char *const maps[] = {"tests/maps/spellcraft", "tests/maps/sanctum", "tests/maps/coven",
                                       "tests/maps/quirks", "tests/maps/trinkets"};
    KeyLookup tried = {0};
    for (int32_t m = 0; m < COUNT_OF(maps); m++) {
        start_on(maps[m]);
        for (int32_t i = 0; i < original.content->ability_count; i++) {
            Ability ability = {.type_id = original.content->abilities[i].row.id};
            ability_link(&original.game->world, &ability);
            if (key_lookup_get(&tried, ability.type->code) != NOT_FOUND) continue;
            key_lookup_put(&tried, ability.type->code, 0);
            bool lasts = ability.spell && (ability.spell->tick || ability.spell->end || ability.spell->hit);
            for (int32_t variant = 0; lasts && variant < variant_count(1); variant++)
                PLAYS(add_cast(ability.type, variant));
            for (int32_t variant = 0; variant < int_min(variant_count(1), BUFF_VARIANTS); variant++)
                PLAYS(add_buff(ability.type, variant));
        }
        test_game_free(&original);
    }
    key_lookup_free(&tried);
}

Test(forged_parts, activities) {
    enum { AIMS = AIM_WIDGET + 1 };
    start_on("tests/maps/harvest");
    int32_t played = 0, tries = ACTIVITY_KIND_COUNT * variant_count(AIMS * TARGETS);
    for (int32_t i = 0; i < tries; i++) {
        int32_t variant = i / ACTIVITY_KIND_COUNT;
        begin_forgery();
        Order order = {.aim = (Aim)(variant % AIMS), .target = target(variant / AIMS)};
        hero->activity = (Activity){(ActivityKind)(i % ACTIVITY_KIND_COUNT), order, .phase = variant / AIMS / TARGETS};
        Error error;
        Game *loaded = load_forgery(&error);
        cr_expect(loaded || strstr(error.message, "lacks its target"), "%s", error.message);
        if (loaded) step_seconds(loaded, 1);
        played += loaded != NULL;
        game_free(loaded);
    }
    cr_expect_gt(played, tries / 2);
    test_game_free(&original);
}
