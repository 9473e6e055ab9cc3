// Each race makes its whole melee tech tree by orders alone. The tree is read from the retail tables, so these are
// skipped without them.
#include "support/worlds.h"

enum { PLOT_SIZE = 640, LONGEST_GAME = 3 * 3600 };
// So that a tree that is read wrongly cannot pass.
enum { SMALLEST_TREE = 35 };

typedef struct Start {
    const char *hall, *worker;
} Start;

typedef struct Wish {
    Rawcode code;
    bool is_met;
} Wish;

typedef struct Town {
    World *world;
    Player *player;
    Array(Wish) wishes;
    Unit *mine;
} Town;

static Wish *find_wish(const Town *town, Rawcode code) {
    array_each (wish, &town->wishes)
        if (wish->code == code) return wish;
    return NULL;
}

// Retail's lists name some ids that have no row.
static void wish_for(Town *town, RawcodeList codes) {
    const Content *content = town->world->content;
    for (int32_t i = 0; i < codes.count; i++) {
        Rawcode code = codes.items[i];
        if (!find_wish(town, code) && (content_unit(content, code) || content_upgrade(content, code)))
            array_push(&town->wishes, (Wish){code, false});
    }
}

static void derive_tree(Town *town, Rawcode worker) {
    wish_for(town, (RawcodeList){&worker, 1});
    for (int32_t i = 0; i < town->wishes.count; i++) {
        const UnitType *type = content_unit(town->world->content, town->wishes.items[i].code);
        if (!type) continue;
        wish_for(town, type->builds);
        wish_for(town, type->trains);
        wish_for(town, type->upgrades_to);
        wish_for(town, type->researches);
    }
}

static void hear(void *user, Event *event) {
    const Town *town = user;
    Rawcode code = event->kind == EVENT_CONSTRUCT_FINISH ? ((Unit *)event->subject)->type_id : (Rawcode)event->code;
    Wish *wish = find_wish(town, code);
    if (!wish) return;
    if (event->kind == EVENT_CONSTRUCT_FINISH || event->kind == EVENT_TRAIN_FINISH ||
        event->kind == EVENT_UPGRADE_FINISH)
        wish->is_met = true;
    if (event->kind == EVENT_RESEARCH_FINISH)
        wish->is_met =
            player_tech(town->player, code).researched == content_upgrade(town->world->content, code)->level_count;
}

static bool is_under_way(const Town *town, Rawcode code) {
    array_each (id, &town->player->units) {
        const Unit *unit = world_unit(town->world, *id);
        if (!unit_is_alive(unit)) continue;
        if ((unit->is_site && unit->type_id == code) || unit->activity.order.id == (int32_t)code) return true;
        array_each (job, &unit->production.queue)
            if (job->code == code) return true;
    }
    return false;
}

// The nearest that the ground allows, so that the Undead follow their blight.
static bool order_building(Town *town, Unit *worker, const UnitType *type) {
    Order order = order_at_point((int32_t)type->row.id, unit_position(town->mine));
    for (int32_t ring = 1; ring <= 10 && order_check(town->world, worker, order) != ACCEPTED; ring++)
        for (int32_t i = 0; i < (2 * ring + 1) * (2 * ring + 1); i++) {
            int32_t column = i % (2 * ring + 1) - ring, row = i / (2 * ring + 1) - ring;
            order.point = (Vec2){(float)(column * PLOT_SIZE), (float)(row * PLOT_SIZE)};
            if (order_check(town->world, worker, order) == ACCEPTED) break;
        }
    return order_give(town->world, worker, order, false) == ACCEPTED;
}

static bool has_builder_on_the_way(const Town *town) {
    array_each (id, &town->player->units)
        if (world_unit(town->world, *id)->activity.kind == ACTIVITY_BUILD) return true;
    return false;
}

static void ask_for(Town *town, Rawcode code) {
    World *world = town->world;
    const UnitType *type = content_unit(world->content, code);
    if (is_under_way(town, code) || (type && tech_check_unit(world, town->player, type) != ACCEPTED)) return;
    for (int32_t i = 0; i < town->player->units.count; i++) {
        Unit *unit = world_unit(world, town->player->units.items[i]);
        if (!unit_is_present(unit) || unit->activity.kind != ACTIVITY_IDLE || unit->production.queue.count) continue;
        if (type && rawcodes_contain(unit->type->builds, code)
                ? !has_builder_on_the_way(town) && order_building(town, unit, type)
                : order_give(world, unit, (Order){.id = (int32_t)code}, false) == ACCEPTED)
            return;
    }
}

// Another of whatever is upgraded to an unmet wish, more workers, and more food.
static bool is_needed_again(const Town *town, const UnitType *type) {
    const int32_t *states = town->player->states;
    int32_t owned = player_tech_count(town->world, town->player, type->row.id, true);
    if (type->builds.count) return owned < 4;
    if (type->food_made && !(type->classes & CLASS_TOWN_HALL) && states[STATE_FOOD_CAP] < states[STATE_FOOD_USED] + 10)
        return states[STATE_FOOD_CAP] < states[STATE_FOOD_CEILING];
    for (int32_t i = 0; !owned && i < type->upgrades_to.count; i++) {
        const Wish *wish = find_wish(town, type->upgrades_to.items[i]);
        if (wish && !wish->is_met && !is_under_way(town, wish->code)) return true;
    }
    return false;
}

// A research that takes a type away waits until that type has been trained.
static bool must_wait(const Town *town, const UpgradeType *upgrade) {
    for (int32_t i = 0; upgrade && i < COUNT_OF(upgrade->effects); i++) {
        const UpgradeEffect *effect = &upgrade->effects[i];
        const Wish *lost = effect->kind == RAWCODE("rtma") && effect->base > 0 ? find_wish(town, effect->code) : NULL;
        if (lost && !lost->is_met) return true;
    }
    return false;
}

// Returns how many wishes are left.
static int32_t give_orders(Town *town) {
    const Content *content = town->world->content;
    int32_t left = 0;
    array_each (wish, &town->wishes) {
        const UnitType *type = content_unit(content, wish->code);
        left += !wish->is_met;
        if (wish->is_met ? type && is_needed_again(town, type) : !must_wait(town, content_upgrade(content, wish->code)))
            ask_for(town, wish->code);
    }
    return left;
}

static void set_up(Town *town, Start start) {
    World *world = town->world;
    world->listener = (Listener){hear, town};
    town->mine = test_unit(world, world_neutral(world, NEUTRAL_PASSIVE)->slot, "ngol", 0, 3200);
    Unit *hall = test_unit(world, 0, start.hall, 0, 0);
    if (hall->type->race == RACE_UNDEAD) blight_set(world, box_around((Vec2){0, 0}, 768), 768, true);
    for (int32_t i = 0; i < 5; i++) test_unit(world, 0, start.worker, 64 * (float)i, -320);
    player_set_state(world, town->player, STATE_GOLD, MAX_RESOURCE);
    player_set_state(world, town->player, STATE_LUMBER, MAX_RESOURCE);
    player_set_state(world, town->player, STATE_HERO_TOKENS, 1);
    // As in Blizzard.j, the types that research brings start out unavailable. Its limit of three heroes is left out.
    array_each (wish, &town->wishes) {
        const UpgradeType *upgrade = content_upgrade(world->content, wish->code);
        for (int32_t i = 0; upgrade && i < COUNT_OF(upgrade->effects); i++)
            if (upgrade->effects[i].kind == RAWCODE("rtma") && upgrade->effects[i].base < 0)
                player_edit_tech(town->player, upgrade->effects[i].code)->max_allowed = 0;
    }
}

static void make_everything(Edition edition, Start start) {
    const char *data = reference_path("install");
    scratch_file("map/map.txt", span_of("[Map]\nName=Plain\nMelee=1\nSize=128,128\n[Players]\n0=A\n"));
    scratch_file("map/war3map.j", span_of("function main takes nothing returns nothing\nendfunction\n"));
    Error error;
    Content *content =
        content_load(&(ContentOptions){&data, 1, .map = scratch_path("map"), .edition = edition}, &error);
    cr_assert(content, "%s", error.message);
    Town town = {.world = test_world(content, 1)};
    town.player = world_player(town.world, 0);
    derive_tree(&town, RAWCODE(start.worker));
    cr_assert_geq(town.wishes.count, SMALLEST_TREE);
    set_up(&town, start);

    for (int32_t second = 0; second < LONGEST_GAME && give_orders(&town); second += 2)
        for (int32_t step = 0; step < 2 * STEPS_PER_SECOND; step++) {
            world_advance(town.world);
            world_end_step(town.world);
        }
    array_each (wish, &town.wishes) cr_expect(wish->is_met, "'%s' was not made", rawcode_text(wish->code).text);
    array_free(&town.wishes);
    test_world_free(town.world);
    content_free(content);
}

Test(tech_tree, human_roc) { make_everything(EDITION_ROC, (Start){"htow", "hpea"}); }
Test(tech_tree, human_tft) { make_everything(EDITION_TFT, (Start){"htow", "hpea"}); }
Test(tech_tree, orc_roc) { make_everything(EDITION_ROC, (Start){"ogre", "opeo"}); }
Test(tech_tree, orc_tft) { make_everything(EDITION_TFT, (Start){"ogre", "opeo"}); }
Test(tech_tree, undead_roc) { make_everything(EDITION_ROC, (Start){"unpl", "uaco"}); }
Test(tech_tree, undead_tft) { make_everything(EDITION_TFT, (Start){"unpl", "uaco"}); }
Test(tech_tree, night_elf_roc) { make_everything(EDITION_ROC, (Start){"etol", "ewsp"}); }
Test(tech_tree, night_elf_tft) { make_everything(EDITION_TFT, (Start){"etol", "ewsp"}); }
