// The stage on its own, over a world that has only a map and a clock.
#include "stage/stage.h"

#include <criterion/criterion.h>

static const Content content = {
    .map = {.playable_area = {{-1000, -2000}, {3000, 4000}}, .camera_margins = {1, 2, 3, 4}}};
static World world = {.content = &content};
static Stage stage = {.world = &world};

static void start(void) {
    schema_init(&stage_schema, &stage, NULL);
    stage_start(&stage);
}

static void finish(void) { schema_free(&stage_schema, &stage); }

static void pass_seconds(int32_t seconds) {
    for (int32_t step = 0; step < seconds * STEPS_PER_SECOND; step++) {
        world.steps++;
        world.time = world.sleep_time += STEP_TIME;
        stage_step(&stage);
    }
}

TestSuite(state, .init = start, .fini = finish);

Test(state, camera_bounds_are_the_playable_area_less_the_margins) {
    Box bounds = stage.camera.bounds;
    cr_assert(bounds.min.x == -999 && bounds.max.x == 2998 && bounds.max.y == 3997 && bounds.min.y == -1996);
}

Test(state, a_tween_turns_back_from_where_it_is) {
    Tween tween = tween_still(0);
    tween_aim(&tween, 100, interval_of(0, 4));
    tween_aim(&tween, 5, interval_of(SECOND, 2));
    cr_assert_eq(tween_read(&tween, SECOND), 25);
    cr_assert_eq(tween_read(&tween, (Time)2 * SECOND), 15);
    cr_assert_eq(tween_read(&tween, (Time)9 * SECOND), 5);
}

Test(state, only_the_newest_messages_are_kept) {
    for (int32_t i = 0; i <= MAX_MESSAGES; i++)
        interface_show_message(&stage.interface, i ? "later" : "first", (Interval){i, 1});
    cr_assert_eq(stage.interface.messages.count, MAX_MESSAGES);
    cr_assert_str_eq(stage.interface.messages.items[0].text, "later");
    cr_assert_eq(array_last(&stage.interface.messages)->shown.start, MAX_MESSAGES);
}

Test(state, the_last_text_tag_is_shared_once_all_are_in_use) {
    for (int32_t number = MAX_TEXT_TAGS - 1; number >= 0; number--)
        cr_assert_eq(text_tag_create(&stage.text_tags, 0), number);
    text_tag_edit(&stage.text_tags, 0, 0)->size = 3;
    cr_assert_eq(text_tag_create(&stage.text_tags, 0), 0);
    cr_assert_eq(text_tag_edit(&stage.text_tags, 0, 0)->size, 3);
    cr_assert_null(text_tag_edit(&stage.text_tags, MAX_TEXT_TAGS, 0));
}

Test(state, a_suspended_text_tag_does_not_age) {
    int32_t number = text_tag_create(&stage.text_tags, 0);
    TextTag *tag = text_tag_edit(&stage.text_tags, number, SECOND);
    tag->is_suspended = tag->is_temporary = true;
    tag->lifespan = 2;
    text_tag_edit(&stage.text_tags, number, (Time)10 * SECOND)->is_suspended = false;
    cr_assert_eq(text_tag_age(tag, (Time)10 * SECOND), 1);
    cr_assert(text_tag_has_run_out(tag, (Time)11 * SECOND));
}

Test(state, a_killed_sound_of_unknown_length_is_kept_for_a_while) {
    Sound *sound = sound_create(&stage.audio, 0, 0);
    sound_start(sound, stage_now(&stage));
    sound->dies_when_done = true;
    pass_seconds(5);
    cr_assert_eq(pool_count(&stage.audio.sounds), 1);
    pass_seconds(20);
    cr_assert_eq(pool_count(&stage.audio.sounds), 0);
}

Test(state, multiboard_cells_keep_their_place_through_any_resizing) {
    enum { SIDE = 6 };
    Multiboard *board = pool_add(&stage.boards.multiboards);
    bool is_written[SIDE][SIDE] = {0};
    Random random = 1;
    for (int32_t round = 0; round < 300; round++) {
        int32_t rows = random_below(&random, SIDE + 1);
        multiboard_resize(board, rows, random_below(&random, SIDE + 1));
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            BoardCell *cell = multiboard_cell(board, i / SIDE, i % SIDE);
            const char name[] = {(char)('A' + i), 0};
            bool *written = &is_written[i / SIDE][i % SIDE];
            if (cell) cr_assert_str_eq(text_or_empty(cell->text), *written ? name : "");
            if (cell) text_set(&cell->text, name);
            *written = cell;
        }
    }
}

Test(state, sorting_a_leaderboard_keeps_the_order_of_ties) {
    Leaderboard *board = pool_add(&stage.boards.leaderboards);
    Random random = 2;
    for (int32_t slot = 0; slot < PLAYER_SLOTS; slot++) leaderboard_add(board, "", random_below(&random, 5), slot);
    leaderboard_sort(board, ROWS_BY_VALUE, false);
    for (int32_t i = 1; i < PLAYER_SLOTS; i++) {
        const LeaderboardRow *above = leaderboard_row(board, i - 1), *row = leaderboard_row(board, i);
        cr_assert(above->value > row->value || (above->value == row->value && above->player_slot < row->player_slot));
    }
}

Test(state, a_doodad_has_one_animation) {
    const int32_t placements[] = {7, 2, 9, 2};
    for (int32_t i = 0; i < COUNT_OF(placements); i++)
        scenery_animate_doodad(&stage.scenery, placements[i], "stand", false, i);
    const DoodadAnimation *animations = stage.scenery.doodad_animations.items;
    cr_assert_eq(stage.scenery.doodad_animations.count, 3);
    cr_assert(animations[0].placement == 2 && animations[1].placement == 7 && animations[2].placement == 9);
    cr_assert_eq(animations[0].since, 3);
}
