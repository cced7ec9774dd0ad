/* Crossing the ground: slides, pits, slow water, fixtures, and what enemies make of it. */
#include "yard.h"

TEST(a_step_onto_ice_slides_to_its_end) {
    Stage *stage = stage_open(YARD("@iii.."));
    assert_cell(stage_forecast(stage, "e")->destination, 4, 0);
    stage_play(stage, "e");
    assert_at(stage, "knight", 4, 0);
    assert_hp(stage, "knight", 100);
}

TEST(a_slide_that_is_stopped_short_slams_both) {
    Stage *stage = stage_open(YARD("@iii.") "place = [ { enemy = dummy, at = [4, 0], count = 2 } ], commands = [e]");
    assert_at(stage, "knight", 3, 0);
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "3 3 3");
}

TEST(what_is_pushed_onto_ice_slides_on_into_a_pit) {
    Stage *stage =
        stage_open(YARD("@.iip.") "place = [ { enemy = dummy, at = [1, 0] } ], commands = [\"cast shove e\"]");
    assert_int_equal(stage_count(stage, EVENT_DIED, "dummy"), 1);
    assert_int_equal(stage->world->role_counts[ROLE_CRYSTAL], 1);
    assert_false(grid_holds(&stage->world->grid, (Cell){4, 0}, ROLE_CRYSTAL));
}

TEST(a_wait_steadies_one_step_and_a_leap_never_slides) {
    Stage *stage = stage_open(YARD("@iiiiiii.") "commands = [\"cast leap e\", wait, e]");
    assert_at(stage, "knight", 4, 0);
    stage_play(stage, "e");
    assert_at(stage, "knight", 8, 0);
}

TEST(oil_slides_one_cell) {
    assert_at(stage_open(YARD("@oooo") "commands = [e]"), "knight", 2, 0);
}

TEST(nobody_walks_into_a_pit_but_flyers_cross_it) {
    Stage *stage = stage_open(YARD("@p...") "place = [ { enemy = walker, name = a, at = [4, 0], script = [w, w, w] }\n"
                                            "  { enemy = flyer, name = b, at = [2, 0] } ]");
    assert_false(stage_play(stage, "e"));
    assert_string_equal(stage_refusals(stage, "knight"), "brink");
    stage_wait(stage, 2);
    assert_at(stage, "b", 1, 0);
    assert_hp(stage, "knight", 99);
}

TEST(a_push_ends_in_the_first_pit_with_no_slam) {
    Stage *stage = stage_open(
        YARD("@..p...") "enemies.dummy.boss = true\n"
                        "place = [ { enemy = dummy, name = a, at = [1, 0] } ], commands = [\"cast heave e\"]");
    assert_hp(stage, "a", 88);
    assert_at(stage, "a", 2, 0);
}

TEST(the_knight_is_hurt_and_thrown_clear_on_his_own_side) {
    Stage *stage = stage_open(YARD(".@p.") "enemies.walker.on-damaged-player = [ { Push: 3 } ]\n"
                                           "place = [ { enemy = walker, at = [0, 0] } ], commands = [wait]");
    assert_hp(stage, "knight", 87);
    assert_at(stage, "knight", 1, 0);
}

TEST(a_charge_breaks_a_door_and_goes_on_into_a_pit) {
    Stage *stage = stage_open(YARD_KIT "map = [\"..@Dtp.\", \"##.####\"], legend.D = ironbound-door\n"
                                       "place = [ { enemy = treant, at = [0, 0] } ], commands = [wait, wait, s]");
    assert_terrain(stage, 3, 0, "rubble");
    assert_terrain(stage, 4, 0, "stumps");
    assert_int_equal(stage_count(stage, EVENT_DIED, "treant"), 1);
}

TEST(deep_water_takes_two_turns_a_cell_for_all_but_flyers) {
    Stage *stage = stage_open(YARD("@ww..") "commands = [e, e, e, e, e]");
    assert_string_equal(stage_refusals(stage, "knight"), "mired mired");
    assert_at(stage, "knight", 3, 0);
    assert_int_equal(stage->world->turn, 5);
    stage = stage_open(YARD_KIT "map = [\"..wwww.\", \"@######\", \"..wwww.\"]\n"
                                "place = [ { enemy = walker, at = [6, 0] }, { enemy = flyer, at = [6, 2] } ]");
    stage_wait(stage, 4);
    assert_at(stage, "walker", 4, 0);
    assert_at(stage, "flyer", 2, 2);
}

#define FIRE_BETWEEN YARD_KIT "map = [\"@..F..\", \"...F..\", \"......\"], terrain.flames.lasts = 0\n"

TEST(rats_run_into_a_fire_and_the_wary_go_round) {
    Stage *stage = stage_open(FIRE_BETWEEN "place = [ { enemy = walker, at = [5, 0] } ]");
    stage_wait(stage, 4);
    assert_at(stage, "walker", 1, 0);
    assert_true(stage_get(stage, "walker")->status.hp < 100);
    stage = stage_open(FIRE_BETWEEN "enemies.walker.traits = [wary], place = [ { enemy = walker, at = [5, 0] } ]");
    stage_wait(stage, 9);
    assert_hp(stage, "walker", 100);
    assert_hp(stage, "knight", 99);
}

TEST(the_wary_brave_a_fire_that_has_no_way_round) {
    Stage *stage = stage_open(YARD("@.F.") "terrain.flames.lasts = 0, enemies.walker.traits = [wary]\n"
                                           "place = [ { enemy = walker, at = [3, 0] } ]");
    stage_wait(stage, 2);
    assert_at(stage, "walker", 1, 0);
}

TEST(a_gate_takes_a_key_and_no_turn) {
    Stage *stage = stage_open(YARD("k@G.") "legend { G = gate, k.item = brass-key }");
    assert_false(stage_play(stage, "e"));
    assert_terrain(stage, 2, 0, "gate");
    stage_play(stage, "w, e, e, e");
    assert_at(stage, "knight", 2, 0);
    assert_null(world_follow(stage->world, world_knight(stage->world)->family.first_child));
}

TEST(a_heavy_plate_needs_a_pile_of_four) {
    Stage *stage =
        stage_open(YARD("@P.H.") "legend { P = portcullis, H = heavy-plate }\n"
                                 "place = [ { enemy = walker, at = [4, 0], count = 3, script = [w] }\n"
                                 "  { enemy = walker, at = [2, 0], script = [wait, e] } ], commands = [wait]");
    assert_terrain(stage, 1, 0, "portcullis");
    stage_wait(stage, 1);
    assert_terrain(stage, 1, 0, "grass");
    assert_terrain(stage, 3, 0, "sunken-plate");
}

TEST(a_spark_post_opens_a_coil_gate_across_a_pool) {
    Stage *stage = stage_open(YARD("@S~~~C.") "legend { S = spark-post, C = coil-gate }, commands = [e]");
    assert_terrain(stage, 5, 0, "grass");
    assert_terrain(stage, 1, 0, "spent-spark-post");
    stage_wait(stage, 12);
    assert_terrain(stage, 1, 0, "spark-post");
}

#define HEDGED(row) YARD(row) "rules = ${templates.rules.ordinary}, legend.O.portal = onward\n"

TEST(only_a_knight_who_is_shut_in_tears_down_a_thicket) {
    Stage *stage = stage_open(HEDGED("t@t.O"));
    assert_true(stage_play(stage, "e"));
    assert_false(stage_play(stage, "w"));
    assert_string_equal(stage_refusals(stage, "knight"), "break-out obstacle");
}

RUN_TESTS(cmocka_unit_test(a_step_onto_ice_slides_to_its_end),
          cmocka_unit_test(a_slide_that_is_stopped_short_slams_both),
          cmocka_unit_test(what_is_pushed_onto_ice_slides_on_into_a_pit),
          cmocka_unit_test(a_wait_steadies_one_step_and_a_leap_never_slides), cmocka_unit_test(oil_slides_one_cell),
          cmocka_unit_test(nobody_walks_into_a_pit_but_flyers_cross_it),
          cmocka_unit_test(a_push_ends_in_the_first_pit_with_no_slam),
          cmocka_unit_test(the_knight_is_hurt_and_thrown_clear_on_his_own_side),
          cmocka_unit_test(a_charge_breaks_a_door_and_goes_on_into_a_pit),
          cmocka_unit_test(deep_water_takes_two_turns_a_cell_for_all_but_flyers),
          cmocka_unit_test(rats_run_into_a_fire_and_the_wary_go_round),
          cmocka_unit_test(the_wary_brave_a_fire_that_has_no_way_round),
          cmocka_unit_test(a_gate_takes_a_key_and_no_turn), cmocka_unit_test(a_heavy_plate_needs_a_pile_of_four),
          cmocka_unit_test(a_spark_post_opens_a_coil_gate_across_a_pool),
          cmocka_unit_test(only_a_knight_who_is_shut_in_tears_down_a_thicket))
