#include "sim.h"

static long number_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    require(found);
    return strtol(found + strlen(key), NULL, 10);
}

static const char *hash_in(Arena *arena, const char *text) {
    const char *found = strstr(text, "\"hash\": ");
    require(found);
    return arena_copy(arena, found, strlen("\"hash\": \"0123456789abcdef\""));
}

TEST(a_bot_prints_a_line_a_run_and_reports_apart) {
    Result result = SIM("bot", "--seed", "4294967296", "--runs", "3", "--policy", "idle");
    assert_int_equal(result.code, EXIT_OK);
    assert_int_equal(count_lines(result.out), 3);
    assert_contains(result.out, "{\"seed\": 4294967298, \"outcome\": \"dead\", \"floor\": 1, \"turns\": ");
    assert_contains(result.err, "3 runs: 0 won (0%), 3 dead, 0 stuck");
}

TEST(a_recorded_bot_game_is_the_same_game_and_verifies) {
    Arena arena = {0};
    const char *path = scratch_path("line.bwreplay");
    const char *hash = hash_in(&arena, SIM_OK("bot", "--seed", "5", "--mode", "line", "--policy", "camp"));
    assert_contains(SIM_OK("bot", "--seed", "5", "--mode", "line", "--policy", "camp", "--record", path), hash);
    assert_contains(SIM_OK("verify", path), hash);
    arena_free(&arena);
}

TEST(a_mods_mode_is_played_and_listed) {
    scratch_file("mod/mod.conf", "modes.siege = ${modes.line} { hive-hp = 1 }");
    const char *mod = scratch_path("mod");
    assert_contains(SIM_OK("--mod", mod, "bot", "--seed", "1", "--mode", "siege", "--policy", "camp"), "hash");
    assert_contains(SIM("--mod", mod, "bot", "--seed", "1", "--mode", "seige").err, "run, line, siege or daily");
}

TEST(wrong_names_are_bad_usage) {
    assert_int_equal(SIM("bot").code, EXIT_BAD_USAGE);
    assert_int_equal(SIM("bot", "--seed", "1", "--policy", "brave").code, EXIT_BAD_USAGE);
    assert_int_equal(SIM("bot", "--seed", "1", "--mode", "scenario").code, EXIT_BAD_USAGE);
    assert_int_equal(SIM("bot", "--seed", "1", "--runs", "2", "--record", "x").code, EXIT_BAD_USAGE);
    assert_contains(SIM("bot", "--seed", "1", "--ban", "bee-swam").err, "bee-swarm");
    assert_contains(SIM("bench", "horde-1k").err, "horde-10k");
}

TEST(the_horde_benchmark_plays_the_shipped_scenario) {
    Arena arena = {0};
    const char *line = arena_text(&arena, SIM_OK("bench", "horde-10k"));
    const char *output = SIM_OK("run", SOURCE_DIR "/assets/scenarios/horde-10k.conf");
    assert_int_equal(number_after(line, "\"events\": "), count_lines(output) - 1);
    assert_contains(sim_state(&arena, output), hash_in(&arena, line));
    assert_true(number_after(line, "\"fewest_enemies\": ") >= 10000);
    assert_int_equal(number_after(line, "\"knight_steps\": "), number_after(line, "\"turns\": ") - 1);
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(a_bot_prints_a_line_a_run_and_reports_apart),
          cmocka_unit_test(a_recorded_bot_game_is_the_same_game_and_verifies),
          cmocka_unit_test(a_mods_mode_is_played_and_listed), cmocka_unit_test(wrong_names_are_bad_usage),
          cmocka_unit_test(the_horde_benchmark_plays_the_shipped_scenario))
