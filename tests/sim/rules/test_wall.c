#include "support/stage.h"

#include "sim/extras.h"

TEST(a_wall_stops_everyone_and_costs_no_time) {
    Stage *stage = stage_open(CORRIDOR RAT "place = [{ enemy = rat, at = [10, 1], name = a, script = [e] }]");
    assert_false(stage_play(stage, "n"));
    stage_play(stage, "wait");
    assert_string_equal(stage_refusals(stage, "knight"), "wall");
    assert_string_equal(stage_refusals(stage, "a"), "wall");
    assert_int_equal(stage->world->turn, 1);
}

TEST(the_edge_of_the_map_is_a_wall) {
    Stage *stage = stage_open("map = [\".\"], knight.at = [0, 0], commands = [n, e, s, w]");
    assert_string_equal(stage_refusals(stage, "knight"), "wall wall wall wall");
}

TEST(without_the_rule_walls_are_open_but_the_edge_is_not) {
    Stage *stage = stage_open(CORRIDOR "rules = [], commands = [n, n]");
    assert_at(stage, "knight", 1, 0);
}

RUN_TESTS(cmocka_unit_test(a_wall_stops_everyone_and_costs_no_time), cmocka_unit_test(the_edge_of_the_map_is_a_wall),
          cmocka_unit_test(without_the_rule_walls_are_open_but_the_edge_is_not))
