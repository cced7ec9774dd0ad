#include "support/stage.h"

#include "sim/extras.h"

TEST(kinds_do_not_share_a_cell) {
    Stage *stage = stage_open(CORRIDOR RAT BAT OAK "commands = [wait]\n"
                                                   "place = [{ enemy = rat, at = [4, 1], name = a, script = [w] }, { "
                                                   "enemy = bat, at = [5, 1], name = b, script = [w] },"
                                                   "{ enemy = oak, at = [3, 1], script = [wait] }]");
    assert_string_equal(stage_refusals(stage, "a"), "enemy-onto-different-enemy");
    assert_string_equal(stage_refusals(stage, "b"), "enemy-onto-different-enemy");
}

RUN_TESTS(cmocka_unit_test(kinds_do_not_share_a_cell))
