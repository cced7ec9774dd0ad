/* What a player is told when the game cannot start, or can start but not save. */
#include "support/desktop.h"
#include "support/player.h"

TEST(with_no_terminal_the_reason_waits_in_a_message_box) {
    desktop_start(1280, 720);
    setenv("XDG_DATA_HOME", scratch_path("home"), true);
    const char *program = BINARY_DIR "/brasswood";
    /* The box has the focus a moment before it takes keys, so one press may be lost. */
    const char *dismiss = "shows() { xdotool getactivewindow getwindowname 2>&1 | grep -q 'cannot start'; }; "
                          "until shows; do sleep 0.1; done; while shows; do xdotool key Return; sleep 0.2; done";
    int32_t game = DESKTOP_LAUNCH("sh", "-c", "exec \"$0\" --replay missing.bwreplay </dev/null 2>/dev/null", program);
    assert_true(DESKTOP_RUN("timeout", "60", "sh", "-c", dismiss));
    assert_int_equal(desktop_await_exit(game), EXIT_BAD_INPUT);
}

TEST(a_data_folder_that_cannot_be_made_is_told_of) {
    setenv("XDG_DATA_HOME", scratch_file("a-file", ""), true);
    Diagnostics diagnostics = {0};
    Player player = {.options = {.headless = true, .width = 640, .height = 360}};
    player.app = app_open(&player.options, &diagnostics);
    require(player.app);
    player.ui = &player.app->ui;
    player_settle(&player);
    assert_sees(&player, "Nothing will be saved");
    app_close(player.app);
    buffer_free(&player.text);
}

RUN_TESTS(cmocka_unit_test(with_no_terminal_the_reason_waits_in_a_message_box),
          cmocka_unit_test(a_data_folder_that_cannot_be_made_is_told_of))
