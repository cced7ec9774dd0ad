/* Plays the real program in a window with real key events, and checks what it recorded. */
#include "content/reader/command_text.h"
#include "record/replay/replay.h"
#include "sitting.h"

#define TRAIL                                                                                                          \
    "map = [\"##########\", \"#........#\", \"#........#\", \"##########\"], knight { at = [1, 1], claws = 5 }\n"      \
    "place = [ { enemy = post, at = [3, 1], script = [wait] }, { chest = [dart], at = [4, 2] },\n"                     \
    "  { portal = mill, at = [8, 1], dialogue = [\"It hums.\"] } ]\n"                                                  \
    "enemies.post { hp = 10, xp = 3, sprite = enemies/cog-rat }\n"

/* Returns the replay at its end, and appends its commands, each followed by "; ". */
static Replay *read_back(const char *path, Buffer *commands) {
    assert_true(DESKTOP_RUN(SIM, "verify", path));
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(path, &diagnostics);
    require(replay);
    do {
        Command command;
        if (!replay_command_at(replay, replay_status(replay)->position, &command)) continue;
        command_format(replay_world(replay)->defs, command, commands);
        buffer_add_text(commands, "; ");
    } while (replay_forward(replay));
    diagnostics_free(&diagnostics);
    return replay;
}

TEST(a_scenario_is_played_to_a_win_and_edited_on_the_way) {
    const char *path = scratch_path("trail.bwreplay");
    int32_t game = SIT_DOWN(path, "--scenario", scratch_file("trail.conf", TRAIL));
    KEYS("Right", "d", "d", "Right", "Right", "Right", "Down"); /* two blows, a scoop and the chest */
    KEYS("e", "Escape", "Escape", "Escape", "m", "m");          /* none of which reaches the game */
    sitting_await_steps(path, 7);
    scratch_file("trail.conf", TRAIL "abilities.leap.actions = [ { Leap: 2 } ]");
    sitting_await_steps(path, 8);
    KEYS("e", "Right", "Right", "Right", "Return", "Right", "Escape", "space", "Right", "Return");
    sitting_await_steps(path, 17);
    assert_true(desktop_quit(game));

    Buffer commands = {0};
    Replay *replay = read_back(path, &commands);
    assert_string_equal(buffer_text(&commands),
                        "e; e; e; e; e; e; s; cast leap e; e; e; confirm; e; cancel; wait; e; confirm; ");
    assert_int_equal(replay_world(replay)->phase, PHASE_WON);
    assert_int_equal(replay_world(replay)->knight.xp, 3);
    replay_close(replay);
    buffer_free(&commands);
}

TEST(a_seeded_run_takes_every_kind_of_step_key) {
    const char *path = scratch_path("run.bwreplay");
    int32_t game = SIT_DOWN(path, "--seed", "5000000000");
    KEYS("Up", "Down", "w", "s", "KP_Left", "KP_Right", "space");
    sitting_await_steps(path, 7);
    assert_true(desktop_quit(game));

    Buffer commands = {0};
    Replay *replay = read_back(path, &commands);
    assert_string_equal(buffer_text(&commands), "n; s; n; s; w; e; wait; ");
    assert_true(replay_world(replay)->setup.seed == 5000000000);
    replay_close(replay);
    buffer_free(&commands);
}

RUN_TESTS(cmocka_unit_test(a_scenario_is_played_to_a_win_and_edited_on_the_way),
          cmocka_unit_test(a_seeded_run_takes_every_kind_of_step_key))
