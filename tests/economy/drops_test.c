#include "sim/items/drops.h"
#include "support/worlds.h"

static int32_t count_items(const World *world, const char *type) {
    int32_t count = 0;
    pool_each (item, &world->items) count += item->type_id == RAWCODE(type);
    return count;
}

Test(drops, random_item_codes_name_a_class_and_level) {
    Content *content = test_content(NULL, NULL);
    World *world = test_world(content, 1);
    cr_assert_eq(drops_resolve(world, RAWCODE("YiI2")), content_item(content, RAWCODE("irng")));
    cr_assert_eq(drops_resolve(world, RAWCODE("YjI/")), content_item(content, RAWCODE("ipot")));
    cr_assert(drops_resolve(world, RAWCODE("YYI/")));
    Random before = world->random;
    cr_assert_null(drops_resolve(world, RAWCODE("YiI9")));
    cr_assert_null(drops_resolve(world, RAWCODE("none")));
    cr_assert_eq(world->random, before);
    test_world_free(world);
    content_free(content);
}

Test(drops, a_set_drops_by_its_chances) {
    Content *content = test_content(NULL, NULL);
    World *world = test_world(content, 1);
    ItemSet set = {(ItemChance[]){{RAWCODE("irng"), 10}, {RAWCODE("ipot"), 50}}, 2};
    for (int32_t i = 0; i < 1000; i++) drops_scatter(world, (ItemSets){&set, 1}, (Vec2){0, 0});
    cr_assert_lt(abs(count_items(world, "irng") - 100), 40);
    cr_assert_lt(abs(count_items(world, "ipot") - 500), 60);
    test_world_free(world);
    content_free(content);
}

Test(drops, a_placed_destructable_drops_once) {
    Content *content = test_content(NULL, NULL);
    ItemSet sets[] = {{&(ItemChance){RAWCODE("irng"), 100}, 1}, {&(ItemChance){RAWCODE("YjI1"), 100}, 1}};
    content->map.placements = &(Placement){RAWCODE("Drok"), .life_percent = 100, .drops = sets, .drop_count = 2};
    content->map.placement_count = 1;
    World *original = test_world(content, 1), *world = test_world_copy(original);
    Destructable *rock = pool_at(&world->destructables, 0);
    for (int32_t death = 0; death < 2; death++) {
        destructable_kill(world, rock);
        cr_assert(count_items(world, "irng") == 1 && count_items(world, "ipot") == 1);
        destructable_restore(world, rock, 1, false);
    }
    test_world_free(world);
    test_world_free(original);
    content_free(content);
}
