#include "support/stage.h"

#include "bot/study.h"
#include "sim/run/turn.h"

static const Defs *game(void) {
    return stage_open(CORRIDOR)->defs;
}

static Setup setup_for(const Defs *defs, const char *mode, uint64_t seed) {
    return (Setup){.seed = seed, .mode = defs_find(defs, TABLE_MODE, mode)};
}

static Command first_move(const char *scenario) {
    Bot *bot = bot_create(POLICY_SKILLED, 1);
    Command command = bot_decide(bot, stage_open(scenario)->world);
    bot_destroy(bot);
    return command;
}

TEST(the_feckless_die_in_the_first_region) {
    const Defs *defs = game();
    for (Policy policy = POLICY_RANDOM; policy <= POLICY_CAMP; policy++) {
        for (uint64_t seed = 1; seed <= 3; seed++) {
            Trial trial = trial_play(defs, setup_for(defs, "run", seed), policy, true);
            assert_null(trial.fault);
            assert_int_equal(trial.outcome, TRIAL_DEAD);
            assert_in_range(trial.floor, 1, 3);
        }
    }
}

TEST(skill_tells_in_hold_the_line) {
    const Defs *defs = game();
    int32_t skilled = 0, camp = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        skilled += trial_play(defs, setup_for(defs, "line", seed), POLICY_SKILLED, false).turns;
        camp += trial_play(defs, setup_for(defs, "line", seed), POLICY_CAMP, false).turns;
    }
    assert_true(skilled > 2 * camp);
}

TEST(the_camper_strikes_foes_and_not_friends) {
#define BESIDE ROOM "knight.claws = 1, place = [{ enemy = cog-rat, at = [8, 7] }]\n"
    Bot *bot = bot_create(POLICY_CAMP, 1);
    assert_int_equal(bot_decide(bot, stage_open(BESIDE)->world).type, COMMAND_STEP);
    assert_int_equal(bot_decide(bot, stage_open(BESIDE "enemies.cog-rat.side = knight")->world).type, COMMAND_WAIT);
    bot_destroy(bot);
}

TEST(it_steps_out_of_a_marked_line) {
    Command command =
        first_move(ROOM "knight.claws = 1, place = [{ enemy = lancer, at = [11, 7] }], commands = [wait]\n"
                        "enemies.lancer { hp = 99, behaviour = [{ WindUp { ability { shape = line, actions = [{ "
                        "DealDamage: 30 }] } } }] }");
    assert_int_equal(command.type, COMMAND_STEP);
    assert_true(command.direction == DIRECTION_NORTH || command.direction == DIRECTION_SOUTH);
}

#define SLOW_RAT "enemies.sitter { hp = 5, damage = 3, speed = 1, max-stacking = 4 }\n"

TEST(it_lobs_over_a_treant_onto_a_pile) {
    Command command = first_move(
        ROOM SLOW_RAT
        "knight.pack = [bomb], items.bomb { category = ammunition, lobbed = true\n"
        "  impact { shape = blast, range = 1, radius = 0, actions = [{ DealDamage: 9 }] } }\n"
        "place = [{ enemy = treant, at = [10, 7], script = [wait] }, { enemy = sitter, at = [12, 7], count = 4 }]");
    assert_int_equal(command.type, COMMAND_THROW);
    assert_int_equal(command.distance, 5);
}

TEST(it_stands_so_that_a_pile_is_between_it_and_a_treant) {
    Command command = first_move(
        ROOM SLOW_RAT "place = [{ enemy = treant, at = [12, 8] }, { enemy = sitter, at = [10, 8], count = 4 }]");
    assert_int_equal(command.type, COMMAND_STEP);
    assert_int_equal(command.direction, DIRECTION_SOUTH);
}

TEST(it_stays_by_a_beacon_until_it_catches) {
    Stage *stage =
        stage_open(ROOM "task = light-the-beacons, place = [{ hazard = beacon, at = [13, 1], objective = true }]");
    Bot *bot = bot_create(POLICY_SKILLED, 1);
    for (int32_t i = 0; i < 30 && world_has_open_task(stage->world); i++)
        turn_play(stage->world, bot_decide(bot, stage->world));
    bot_destroy(bot);
    assert_int_equal(stage->world->floor.task.stage, TASK_DONE);
}

TEST(it_sells_spare_gear_and_buys_healing_when_hurt) {
    Stage *stage = stage_open(
        CORRIDOR
        "knight { hp = 9, max-hp = 100, claws = 99, pack = [{ item = short-sword, value = 90 }] }\n"
        "shops.pedlar.wares = [dart, { item = honey-cake, price = 90 }], place = [{ obstacle = pedlar, at = [4, 1] }]");
    Bot *bot = bot_create(POLICY_SKILLED, 1);
    for (int32_t i = 0; i < 8; i++) turn_play(stage->world, bot_decide(bot, stage->world));
    bot_destroy(bot);
    assert_int_equal(stage->world->floor.sales, 1);
    assert_true(world_knight(stage->world)->status.hp > 9);
}

TEST(it_heals_when_it_is_hurt) {
    Command command = first_move(ROOM "knight { hp = 10, max-hp = 100, pack = [potion-of-healing] }");
    assert_int_equal(command.type, COMMAND_DRINK);
}

TEST(it_does_not_know_what_lies_in_the_dark) {
    const char *const maps[] = {"place = [{ chest = [dart], at = [0, 0] }]",
                                "place = [{ chest = [dart], at = [12, 0] }]"};
    Direction directions[2];
    Arena arena = {0};
    for (int32_t i = 0; i < 2; i++)
        directions[i] =
            first_move(
                arena_format(&arena, "map = [\":::::::::::::\"], unexplored = true, knight.at = [6, 0], %s", maps[i]))
                .direction;
    arena_free(&arena);
    assert_int_equal(directions[0], directions[1]);
    assert_int_equal(
        first_move("map = [\".............\"], knight.at = [6, 0], place = [{ chest = [], at = [0, 0] }]").direction,
        DIRECTION_WEST);
    assert_int_equal(
        first_move("map = [\".............\"], knight.at = [6, 0], place = [{ chest = [], at = [12, 0] }]").direction,
        DIRECTION_EAST);
}

TEST(a_game_that_goes_nowhere_is_stuck) {
    const Defs *defs = stage_open("mode = line, waves.every = 0")->defs;
    Trial trial = trial_play(defs, (Setup){.mode = defs->scenario->mode}, POLICY_IDLE, false);
    assert_int_equal(trial.outcome, TRIAL_STUCK);
    assert_int_equal(trial.turns, STUCK_TURNS_ON_A_FLOOR);
}

TEST(a_gift_can_be_forced_first_and_another_banned) {
    const Defs *defs = game();
    Setup setup = setup_for(defs, "line", 1);
    setup.first_gift = defs_find(defs, TABLE_GIFT, "lodestone");
    setup.banned_gift = trial_play(defs, setup, POLICY_SKILLED, false).gifts[1];
    Trial trial = trial_play(defs, setup, POLICY_SKILLED, false);
    assert_int_equal(trial.gifts[0], setup.first_gift);
    assert_int_not_equal(setup.banned_gift, 0);
    for (int32_t i = 0; i < trial.gift_count; i++) assert_int_not_equal(trial.gifts[i], setup.banned_gift);
}

static void expect_in_order(void *context, const Trial *trial, int32_t done) {
    assert_int_equal(trial->seed, 39 + done);
    ++*(int32_t *)context;
}

TEST(threads_change_no_result_and_the_report_adds_up) {
    const Defs *defs = game();
    Trial alone[6], together[6];
    int32_t reported = 0;
    StudyDesc desc = {defs,     setup_for(defs, "run", 40), POLICY_CAMP, COUNT_OF(alone), 1, false, expect_in_order,
                      &reported};
    study_run(desc, alone);
    desc.jobs = 3;
    study_run(desc, together);
    assert_int_equal(reported, 12);
    for (int32_t i = 0; i < COUNT_OF(alone); i++) assert_int_equal(alone[i].hash, together[i].hash);

    Buffer report = {0};
    study_report(defs, together, COUNT_OF(together), &report);
    assert_contains(buffer_text(&report), "6 runs: 0 won (0%), 6 dead, 0 stuck");
    assert_contains(buffer_text(&report), "Deaths by floor\n  1: 6\n");
    buffer_free(&report);
}

RUN_TESTS(cmocka_unit_test(the_feckless_die_in_the_first_region), cmocka_unit_test(skill_tells_in_hold_the_line),
          cmocka_unit_test(the_camper_strikes_foes_and_not_friends), cmocka_unit_test(it_steps_out_of_a_marked_line),
          cmocka_unit_test(it_lobs_over_a_treant_onto_a_pile),
          cmocka_unit_test(it_stands_so_that_a_pile_is_between_it_and_a_treant),
          cmocka_unit_test(it_stays_by_a_beacon_until_it_catches),
          cmocka_unit_test(it_sells_spare_gear_and_buys_healing_when_hurt), cmocka_unit_test(it_heals_when_it_is_hurt),
          cmocka_unit_test(it_does_not_know_what_lies_in_the_dark), cmocka_unit_test(a_game_that_goes_nowhere_is_stuck),
          cmocka_unit_test(a_gift_can_be_forced_first_and_another_banned),
          cmocka_unit_test(threads_change_no_result_and_the_report_adds_up))
