/* The command line: what each flag means, what is refused, and the exit codes. */
#define _POSIX_C_SOURCE 200809L
#include "base/os/os.h"
#include "support/player.h"

enum { MOST_ARGUMENTS = 8 };

#define RUN(...) run((const char *const[]){"brasswood", __VA_ARGS__, NULL})
static ExitCode run(const char *const *arguments) {
    int count = 0;
    while (arguments[count]) count++;
    setenv("XDG_DATA_HOME", scratch_path("home"), true);
    unsetenv("DISPLAY"); /* or a failure would wait in a message box */
    unsetenv("WAYLAND_DISPLAY");
    return app_main(count, arguments);
}

TEST(flags_are_read_in_both_forms) {
    const char *const arguments[] = {"brasswood", "--seed=18446744073709551615",
                                     "--mode",    "line",
                                     "--size",    "800x600",
                                     "--mod",     "a",
                                     "--mod=b",   "--renderer",
                                     "gl",        "--fullscreen"};
    Options options = {0};
    Buffer complaint = {0};
    assert_true(options_parse(&options, COUNT_OF(arguments), arguments, &complaint));
    assert_true(options.starts_game && options.start.seed == UINT64_MAX);
    assert_string_equal(options.start.mode, "line");
    assert_true(options.width == 800 && options.height == 600);
    assert_true(options.renderer == RENDERER_GL && options.window == WINDOW_FULLSCREEN);
    require(arrcount(options.mods) == 2);
    assert_string_equal(options.mods[1], "b");
    options_free(&options);
    buffer_free(&complaint);
}

TEST(a_link_chooses_a_game_and_nothing_else) {
    const char *const arguments[] = {"", "--seed=7", "--utm_source=friend", "--mode=line", "--record=x", "--seeds=1"};
    Options options = {0};
    Buffer complaint = {0};
    assert_true(options_parse_link(&options, COUNT_OF(arguments), arguments, &complaint));
    assert_true(options.from_link && options.start.seed == 7 && !options.start.replay_path);
    assert_string_equal(options.start.mode, "line");
    buffer_free(&complaint);
}

TEST(bad_usage_says_what_is_wrong) {
    static const struct {
        const char *complaint, *arguments[MOST_ARGUMENTS];
    } CASES[] = {
        {"--seed'", {"", "--sede", "1"}},
        {"must be followed by", {"", "--seed"}},
        {"not '-1'", {"", "--seed", "-1"}},
        {"not '12x'", {"", "--seed", "12x"}},
        {"whole number", {"", "--seed", "18446744073709551616"}},
        {"such as 1280x720", {"", "--size", "1280"}},
        {"such as 1280x720", {"", "--size", "0x0"}},
        {"auto, gl or software", {"", "--renderer", "vulkan"}},
        {"takes no value", {"", "--windowed=yes"}},
        {"takes a file", {"", "--scenario", ""}},
        {"unknown option 'stray'", {"", "stray"}},
        {"--turn needs --replay", {"", "--turn", "3"}},
        {"does not go with", {"", "--replay", "a", "--seed", "1"}},
        {"its own seed", {"", "--scenario", "a", "--seed", "1"}},
        {"from the date", {"", "--mode", "daily", "--seed", "1"}},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Options options = {0};
        Buffer complaint = {0};
        int count = 0;
        while (CASES[i].arguments[count]) count++;
        assert_false(options_parse(&options, count, CASES[i].arguments, &complaint));
        assert_contains(buffer_text(&complaint), CASES[i].complaint);
        assert_int_equal(run(CASES[i].arguments), EXIT_BAD_USAGE);
        options_free(&options);
        buffer_free(&complaint);
    }
    assert_int_equal(RUN("--mode", "walk"), EXIT_BAD_USAGE);
    assert_int_equal(RUN("--help"), EXIT_OK);
    assert_int_equal(RUN("--version"), EXIT_OK);
}

TEST(bad_input_exits_with_1_and_saves_no_picture) {
    const char *picture = scratch_path("never.png"), *junk = scratch_file("junk", "map = [");
    scratch_file("broken/mod.conf", "enemies.cog-rat.hpp = 3");
    static const char *const FLAGS[] = {"--scenario", "--replay", "--mod"};
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++) {
        assert_int_equal(RUN(FLAGS[i], junk, "--screenshot", picture), EXIT_BAD_INPUT);
        assert_int_equal(RUN(FLAGS[i], scratch_path("missing"), "--screenshot", picture), EXIT_BAD_INPUT);
    }
    assert_int_equal(RUN("--mod", scratch_path("broken"), "--screenshot", picture), EXIT_BAD_INPUT);
    assert_int_equal(RUN("--seed", "1", "--record", scratch_path("junk/run"), "--screenshot", picture), EXIT_BAD_INPUT);
    assert_false(os_exists(picture));
    assert_int_equal(RUN("--size", "320x200", "--screenshot", scratch_path("junk/a.png")), EXIT_BAD_INPUT);
}

TEST(a_screenshot_needs_no_display_and_records_a_scenarios_commands) {
    const char *picture = scratch_path("frame.png"), *recording = scratch_path("run.bwreplay");
    const char *scenario = scratch_file("walk.conf", "map = [\".....\"], knight.at = [0, 0], commands = [e, e, wait]");
    unsetenv("DISPLAY");
    assert_int_equal(RUN("--scenario", scenario, "--record", recording, "--size", "320x200", "--screenshot", picture),
                     EXIT_OK);
    Buffer bytes = {0};
    require(os_read_file(picture, 1 << 20, &bytes));
    assert_memory_equal(bytes.data + 1, "PNG", 3);
    assert_memory_equal(bytes.data + 16, "\0\0\x01\x40\0\0\0\xc8", 8);
    buffer_free(&bytes);
    RunSummary summary;
    assert_int_equal(summary_read(recording, &summary), FILE_GOOD);
    assert_int_equal(summary.progress.turn, 3);
}

TEST(the_daily_seed_is_the_utc_date) {
    Player *player = PLAYER_START("--mode", "daily");
    const RunInfo *info = session_info(player->ui->game.session);
    char date[SUMMARY_TEXT_SIZE];
    snprintf(date, sizeof date, "%d-%02d-%02d", (int)(info->seed / 10000), (int)(info->seed / 100 % 100),
             (int)(info->seed % 100));
    assert_string_equal(info->label, date);
    assert_in_range(info->seed / 10000, 2020, 9999);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(flags_are_read_in_both_forms), cmocka_unit_test(a_link_chooses_a_game_and_nothing_else),
          cmocka_unit_test(bad_usage_says_what_is_wrong), cmocka_unit_test(bad_input_exits_with_1_and_saves_no_picture),
          cmocka_unit_test(a_screenshot_needs_no_display_and_records_a_scenarios_commands),
          cmocka_unit_test(the_daily_seed_is_the_utc_date))
