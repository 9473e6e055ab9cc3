// The warning that a player gets of an attack, which no script hears.
#include "support/worlds.h"

static void count_warning(void *count, Event *event) { *(int32_t *)count += event->kind == EVENT_UNDER_ATTACK; }

static void strike(World *world, Unit *enemy, Unit *victim) {
    damage_deal(world, (Damage){enemy, enemy->owner, 1, ATTACK_CHAOS, DAMAGE_UNIVERSAL, false}, &victim->widget);
}

Test(alarm, warns_once_for_a_place_and_not_without_the_ability) {
    Content *content = test_content(NULL, NULL);
    World *world = test_world(content, 1);
    int32_t warnings = 0;
    world->listener = (Listener){.hear = count_warning, .user = &warnings};
    Unit *enemy = test_unit(world, 1, "kwrk", 3000, 0), *near = test_unit(world, 0, "kfrm", 0, 0),
         *far = test_unit(world, 0, "kfrm", -3000, 0);
    strike(world, enemy, near);
    strike(world, enemy, near);
    cr_assert_eq(warnings, 1);
    strike(world, enemy, far);
    cr_assert_eq(warnings, 2);
    cr_assert(unit_lose_built_in(world, near, RAWCODE("Aalr")));
    strike(world, enemy, near);
    cr_assert_eq(warnings, 2);
    test_world_free(world);
    content_free(content);
}
