#include "support/stage.h"

#include "sim/run/turn.h"
#include "support/allocations.h"

/* Pools and arrays only ever grow, so a world that has held a larger fight has room for a smaller one. */
TEST(a_warm_turn_allocates_nothing) {
    World *world = stage_open(ROOM "knight { hp = 1000000, claws = 6, pickup-radius = 20, gifts = [{ gift = bee-swarm, "
                                   "rank = 5 }, wildfire, thunderhead, long-winter] }\n"
                                   "waves { every = 2, size = \"max(12, 400 - 20 * wave)\", near = 5, far = 9, hp = "
                                   "500, enemies = [cog-rat, treant, kettle-frog] }")
                       ->world;
    const Direction round[] = {DIRECTION_NORTH, DIRECTION_EAST, DIRECTION_SOUTH, DIRECTION_WEST};
    int32_t kills = 0;
    for (int32_t turn = 0; turn < 300; turn++) {
        if (turn == 200) {
            allocations_take_count();
            kills = world->knight.kills;
        }
        turn_play(world, (Command){.type = COMMAND_STEP, .direction = round[turn % COUNT_OF(round)]});
    }
    assert_int_equal(allocations_take_count(), 0);
    assert_true(world->knight.kills > kills + 100);
}

TEST(warm_forecasts_allocate_nothing) {
    Stage *stage = stage_open(
        ROOM "knight { hp = 1000000, claws = 6, gifts = [wildfire, thunderhead], pack = [dart] }\n"
             "place = [{ horde = cog-rat, count = 300 }, { horde = treant, count = 9 }], commands = [wait, wait]");
    Command throw = stage_command(stage, "throw dart e");
    Threats threats = {0};
    for (int32_t round = 0; round < 2; round++) {
        allocations_take_count();
        Forecaster *forecaster = stage_forecaster(stage);
        for (Direction way = DIRECTION_NONE; way <= DIRECTION_WEST; way++)
            assert_non_null(forecast_of_step(forecaster, way));
        assert_non_null(forecast_of(forecaster, throw));
        threats_find(&threats, stage->world);
    }
    assert_int_equal(allocations_take_count(), 0);
    threats_free(&threats);
}

TEST(warm_forecasts_of_reacting_ground_allocate_nothing) {
    Stage *stage =
        stage_open("map = [\"@;;;~~~~\", \"f;;k~~i~\", \";;;;~~~~\"], knight { hp = 1000, gifts = [thunderhead] }\n"
                   "legend { f = flames, i = ice, k { obstacle = powder-keg } }, enemies.spring-hare.hp = 900\n"
                   "place = [{ enemy = spring-hare, at = [7, 1] }], commands = [wait, wait]");
    for (int32_t round = 0; round < 2; round++) {
        allocations_take_count();
        Forecaster *forecaster = stage_forecaster(stage);
        for (Direction way = DIRECTION_NONE; way <= DIRECTION_WEST; way++) forecast_of_step(forecaster, way);
        assert_true(arrcount(forecast_of_step(forecaster, DIRECTION_NONE)->ground) > 0);
    }
    assert_int_equal(allocations_take_count(), 0);
}

RUN_TESTS(cmocka_unit_test(a_warm_turn_allocates_nothing), cmocka_unit_test(warm_forecasts_allocate_nothing),
          cmocka_unit_test(warm_forecasts_of_reacting_ground_allocate_nothing))
