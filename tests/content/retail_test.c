// These need data that is not part of the project, and are skipped without it.
#include "fixture.h"
#include "support/files.h"

Test(retail, a_campaign_map_from_both_forms_of_the_data) {
    const char *const forms[] = {"install", "extracted"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Content *content = load(reference_path(forms[i]), "Maps\\Campaign\\Human07.w3m");
        cr_assert(content->edition == EDITION_ROC && content->map.max_players == 12);
        cr_assert(content->common_script.text.size && content->library_script.text.size &&
                  content->map_script.text.size);
        const UnitType *footman = content_unit_named(content, "footman");
        cr_assert_str_eq(footman->row.name, "Footman");
        cr_assert(footman->max_life == 420 && footman->collision == 31 &&
                  footman->weapons[0].delivery == DELIVERY_NORMAL);
        cr_assert_eq(content_unit(content, RAWCODE("Hpal"))->requirement_tiers, 3);
        cr_assert_eq(content_ability(content, RAWCODE("AHbz"))->levels[0].data[1], 30);
        const DestructableType *gate = content_destructable(content, RAWCODE("LTg1"));
        cr_assert_str_eq(gate->row.name, "Gate");
        cr_assert(gate->footprint->width == 20 && gate->dead_footprint->width == 20);
        cr_assert_eq(content->constants.damage_bonus[ATTACK_NORMAL][DEFENSE_SMALL], 1.5F);
    }
}

Test(retail, protected_and_optimised_maps) {
    const char *const maps[] = {"maps/dota-allstars-6-37.w3x", "maps/jurassic-park-survival-ee-6-4.w3x",
                                "maps/ponds-1-4.w3x"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        const Content *content = load(reference_path("install"), corpus_path(maps[i]));
        cr_assert(*content->map.name && content->map.placement_count > 1000 && content->unit_count > 500);
    }
    assert_refused(NULL, corpus_path("maps/turtle-rock-2-0.w3x"), ERROR_LUA, "Lua");
}
