#include "support/stage.h"

#include "sim/extras.h"

TEST(a_kind_stacks_up_to_its_limit) {
    Stage *stage = stage_open(
        CORRIDOR RAT
        "commands = [wait]\n"
        "place = [{ enemy = rat, at = [4, 1], script = [wait] }, { enemy = rat, at = [5, 1], name = b, script = [w] },"
        "{ enemy = rat, at = [3, 1], name = c, script = [e] }]");
    assert_at(stage, "b", 4, 1);
    assert_string_equal(stage_refusals(stage, "c"), "enemy-onto-max-stack");
}

RUN_TESTS(cmocka_unit_test(a_kind_stacks_up_to_its_limit))
