/* The view's work follows what is on screen, is capped, and needs no new memory once it is warm. */
#include "show.h"
#include "support/allocations.h"
#include "view/state.h"

/* An open field of `side` cells, with the knight in the middle of a horde. */
static Show open_field(int32_t side, int32_t rats) {
    Buffer text = {0};
    buffer_format(&text, HALL "knight { at = [%d, %d], hp = 1000000 }\n", side / 2, side / 2);
    buffer_add_text(
        &text, "abilities.test-blast { shape = blast, radius = 6, effect = burst, actions = [{ DealDamage: 1 }] }\n");
    buffer_format(&text, "enemies.test-rat.hp = 1000, place = [{ horde = test-rat, count = %d }]\nmap = [\n", rats);
    for (int32_t row = 0; row < side; row++) {
        buffer_add_char(&text, '"');
        memset(buffer_extend(&text, (size_t)side), '.', (size_t)side);
        buffer_add_text(&text, "\"\n");
    }
    buffer_add_char(&text, ']');
    Show show = show_open(buffer_text(&text));
    buffer_free(&text);
    return show;
}

static void fight(Show *show, Command command, int32_t turns) {
    for (int32_t turn = 0; turn < turns; turn++) {
        show_play_command(show, command);
        for (int32_t frame = 0; frame < 8; frame++) show_wait(show, 3 * FRAME);
    }
}

TEST(a_warm_frame_allocates_nothing) {
    Show show = open_field(20, 300);
    Command blast = stage_command(show.stage, "cast test-blast e");
    fight(&show, blast, 25);
    assert_true(allocations_take_count() > 0);
    fight(&show, blast, 10);
    assert_int_equal(allocations_take_count(), 0);
    show_close(&show);
}

TEST(enemies_off_screen_get_no_tweens) {
    Show show = open_field(200, 10000);
    show_play(&show, "wait");
    assert_true(arrcount(show.world->events) > 9000);
    assert_in_range(show.view->puppets.pool.count, 50, 300);
    assert_in_range(show_count(&show, RAT), 30, 200);
    show_close(&show);
}

TEST(a_blast_in_a_crowd_gives_a_few_numbers_that_add_up_and_one_sound) {
    Show show = open_field(14, 300);
    show_play(&show, "cast test-blast e");
    int32_t dealt = 0, shown = 0, numbers = 0, hit_sounds = 0;
    for (int32_t i = 0; i < arrcount(show.world->events); i++) {
        const Event *event = &show.world->events[i];
        if (event->type == EVENT_DAMAGED && event->who.role == ROLE_ENEMY) dealt += event->damaged.amount;
    }
    show_wait(&show, 0.4f);
    for (int32_t slot = 0; slot < show.view->effects.numbers.ring.pool.end; slot++) {
        const Number *number = ring_pool_running(&show.view->effects.numbers.ring, slot, show.view->stage.now);
        if (!number || number->kind != NUMBER_DEALT) continue;
        shown += number->amount;
        numbers++;
    }
    for (ViewCue cue; view_next_cue(show.view, &cue);) hit_sounds += cue.sound && strcmp(cue.sound, "hit") == 0;
    assert_true(dealt > 150);
    assert_int_equal(shown, dealt);
    assert_in_range(numbers, 4, 28);
    assert_int_equal(hit_sounds, 1);
    show_close(&show);
}

typedef struct FireCost {
    int32_t changes, commands, lights;
} FireCost;

/* Every other cell of a meadow burns, so that a wait lights all the rest. */
static FireCost cost_of_a_fire(int32_t side) {
    Show show = open_field(side, 1);
    Ref flames = defs_find(show.defs, TABLE_TERRAIN, "flames"), meadow = defs_find(show.defs, TABLE_TERRAIN, "meadow");
    CellRange field = {{0, 0}, {side - 1, side - 1}};
    EACH_CELL_IN (cell, field)
        ground_set(show.world, cell, (GroundChange){.terrain = (cell.x + cell.y) % 2 ? flames : meadow});
    ground_settle(show.world);
    show_play(&show, "wait");
    assert_true(arrcount(show.world->events) >= side * side / 2);
    FireCost cost = {.changes = arrcount(show.view->ground.cells)};
    show_wait(&show, 2);
    for (int32_t layer = 0; layer < LAYER_UI; layer++) cost.commands += arrcount(show.list.commands[layer]);
    cost.lights = arrcount(show.list.lights);
    show_close(&show);
    return cost;
}

TEST(a_map_that_is_all_alight_costs_only_what_is_on_screen) {
    FireCost small = cost_of_a_fire(64), large = cost_of_a_fire(256);
    assert_in_range(large.changes, 100, 500);
    assert_int_equal(large.changes, small.changes);
    assert_in_range(large.commands, small.commands * 9 / 10, small.commands * 11 / 10);
    assert_in_range(large.lights, 10, 100);
}

TEST(a_full_ring_pool_gives_up_its_oldest) {
    RingPool ring = ring_pool_make(sizeof(Tween), 3);
    for (int32_t i = 1; i <= 5; i++) *(Tween *)ring_pool_add(&ring) = (Tween){0, (float)i};
    assert_int_equal(ring.pool.count, 3);
    ring_pool_expire(&ring, 2.5);
    assert_int_equal(ring.pool.count, 3);
    ring_pool_expire(&ring, 4);
    assert_int_equal(ring.pool.count, 1);
    ring_pool_free(&ring);
}

RUN_TESTS(cmocka_unit_test(a_warm_frame_allocates_nothing), cmocka_unit_test(enemies_off_screen_get_no_tweens),
          cmocka_unit_test(a_blast_in_a_crowd_gives_a_few_numbers_that_add_up_and_one_sound),
          cmocka_unit_test(a_map_that_is_all_alight_costs_only_what_is_on_screen),
          cmocka_unit_test(a_full_ring_pool_gives_up_its_oldest))
