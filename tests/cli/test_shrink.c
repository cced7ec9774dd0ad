#include "sim.h"

#include "sim/run/turn.h"

static bool bug_is_planted;

bool __real_turn_play(World *world, Command command);
bool __wrap_turn_play(World *world, Command command);

/* The bug: the game crashes when the knight is hurt. */
bool __wrap_turn_play(World *world, Command command) {
    bool took_turn = __real_turn_play(world, command);
    for (int32_t i = 0; bug_is_planted && i < arrcount(world->events); i++)
        ENSURE(world->events[i].type != EVENT_DAMAGED || world->events[i].who.role != ROLE_KNIGHT);
    return took_turn;
}

/* A real run from its tenth turn to its end, with this to expect. */
static const char *cut_run(const char *expect) {
    SIM_OK("bot", "--seed=2", "--policy=camp", "--record", scratch_path("run"));
    Buffer text = {0};
    buffer_format(&text, "%sexpect = [%s]\n", SIM_OK("cut", scratch_path("run"), "--turn=10"), expect);
    assert_true(count_lines(text.data) > 100);
    const char *path = scratch_file("cut.conf", text.data);
    buffer_free(&text);
    return path;
}

TEST(a_cut_shrinks_to_a_few_lines_that_still_pass) {
    const char *small = SIM_OK("shrink", cut_run("\"died who=enemy by=knight\""), "--seconds=250");
    assert_in_range(count_lines(small), 1, 29);
    assert_contains(SIM_OK("test", scratch_file("small.conf", small)), "\"passed\": true");
}

TEST(a_crash_shrinks_and_still_crashes) {
    const char *cut = cut_run("");
    bug_is_planted = true;
    Result result = SIM("shrink", cut, "--seconds=250");
    bug_is_planted = false;
    assert_contains(sim_output(result), "# It crashes.\n");
    assert_in_range(count_lines(result.out), 1, 29);
    assert_contains(SIM_OK("run", scratch_file("small.conf", result.out)), "\"who\": \"knight\", \"by\": ");
}

TEST(content_placements_commands_and_map_all_go) {
    const char *path = scratch_file(
        "wordy.conf", "map = [\"######\", \"#....#\", \"#....#\"], knight.at = [2, 2], commands = [n, wait, wait]\n"
                      "enemies { biter { hp = 4, damage = 3, xp = 2 }, spare { hp = 1 } }\n"
                      "place = [{ enemy = spare, at = [1, 2] }, { enemy = biter, at = [3, 2] }]\n"
                      "expect = \"damaged by=biter amount=3\"");
    assert_string_equal(SIM_OK("shrink", path, "--seconds=250"), "expect = [\"damaged by=biter amount=3\"]\n"
                                                                 "commands = [wait]\n"
                                                                 "enemies { biter { hp = 4, damage = 3 } }\n"
                                                                 "map = [\"..\"]\n"
                                                                 "knight { at = [0, 0] }\n"
                                                                 "place = [{ enemy = biter, at = [1, 0] }]\n");
}

TEST(what_shows_nothing_is_refused) {
    assert_fails(SIM("shrink", scratch_file("plain.conf", "map = [\".\"], knight.at = [0, 0]")), EXIT_BAD_INPUT,
                 "nothing to keep");
    assert_fails(SIM("shrink", scratch_file("wrong.conf", "map = [\".\"], knight.at = [0, 0], expect = died")),
                 EXIT_BAD_INPUT, "nothing to keep");
}

RUN_TESTS(cmocka_unit_test(a_cut_shrinks_to_a_few_lines_that_still_pass),
          cmocka_unit_test(a_crash_shrinks_and_still_crashes),
          cmocka_unit_test(content_placements_commands_and_map_all_go), cmocka_unit_test(what_shows_nothing_is_refused))
