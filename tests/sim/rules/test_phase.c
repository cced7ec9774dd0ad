#include "support/stage.h"

#include "sim/run/turn.h"
#include "sim/state/schema.h"

TEST(prompt_moves_are_refused_in_play) {
    Stage *stage = stage_open(CORRIDOR "commands = [confirm, cancel, \"choose 1\"]");
    assert_string_equal(stage_refusals(stage, "knight"), "phase phase phase");
}

TEST(commands_that_make_no_sense_change_nothing) {
    Stage *stage = stage_open(CORRIDOR);
    const Command nonsense[] = {
        {.type = COMMAND_STEP},
        {.type = COMMAND_STEP, .direction = (Direction)9},
        {.type = (CommandType)99},
        {.type = COMMAND_CAST, .direction = DIRECTION_EAST, .ability = 99999},
        {.type = COMMAND_THROW, .direction = DIRECTION_EAST, .item_id = 1},
        {.type = COMMAND_WIELD, .item = -4},
        {.type = COMMAND_CHOOSE, .choice = -1},
    };
    uint64_t hash = world_hash(stage->world);
    for (int32_t i = 0; i < COUNT_OF(nonsense); i++) {
        assert_false(turn_play(stage->world, nonsense[i]));
        assert_int_equal(stage->world->events[0].type, EVENT_REFUSED);
        assert_int_equal(world_hash(stage->world), hash);
    }
}

RUN_TESTS(cmocka_unit_test(prompt_moves_are_refused_in_play),
          cmocka_unit_test(commands_that_make_no_sense_change_nothing))
