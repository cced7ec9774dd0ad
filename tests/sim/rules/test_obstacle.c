#include "support/stage.h"

#include "sim/extras.h"

TEST(it_stops_the_knight_but_not_an_enemy) {
    Stage *stage = stage_open(
        CORRIDOR RAT
        "commands = [e, wait]\n"
        "place = [{ obstacle = thicket, at = [2, 1] }, { enemy = rat, at = [3, 1], name = a, script = [w] }]");
    assert_string_equal(stage_refusals(stage, "knight"), "obstacle");
    assert_at(stage, "a", 2, 1);
}

TEST(chests_crystals_and_portals_do_not_stop_enemies_either) {
    Stage *stage =
        stage_open(CORRIDOR RAT
                   "commands = [wait, wait, wait]\n"
                   "place = [{ chest = [], at = [5, 1] }, { crystal = 1, at = [4, 1] }, { portal = mill, at = [3, 1] },"
                   "{ enemy = rat, at = [6, 1], name = a }]");
    assert_at(stage, "a", 3, 1);
}

TEST(a_doodad_talks_each_time) {
    Stage *stage = stage_open(
        CORRIDOR "place = [{ obstacle = thicket, at = [2, 1], dialogue = [Rustle] }], commands = [e, confirm, e]");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-doodad player-onto-doodad");
    assert_int_equal(stage->world->phase, PHASE_DIALOGUE);
}

RUN_TESTS(cmocka_unit_test(it_stops_the_knight_but_not_an_enemy),
          cmocka_unit_test(chests_crystals_and_portals_do_not_stop_enemies_either),
          cmocka_unit_test(a_doodad_talks_each_time))
