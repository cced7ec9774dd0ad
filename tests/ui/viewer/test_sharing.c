/* Files to keep or send: clips, scenarios and bug reports; and a take-over's save. */
#define _XOPEN_SOURCE 700
#include "recordings.h"

#include <gif_lib.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/os/file.h"
#include "base/os/os.h"
#include "base/text/log.h"
#include "base/text/trail.h"
#include "platform/formats/archive.h"
#include "record/live/crash.h"
#include "sim/state/schema.h"
#include "support/stage.h"

#define STROLL CORRIDOR "commands = [e, e, e, wait, w, w]\n"

/* It lasts until the next event. */
static const char *only_file_in(Player *player, const char *name) {
    Arena *arena = &player->ui->kit.scratch;
    const char *folder = arena_format(arena, "%s/%s", player->ui->library.user_folder, name);
    const char **names = os_list_folder(arena, folder);
    require(arrcount(names) == 1);
    const char *path = arena_format(arena, "%s/%s", folder, names[0]);
    arrfree(names);
    return path;
}

static Buffer entry_of(const char *path, const char *name) {
    Buffer archive = {0}, contents = {0};
    require(os_read_file(path, SIZE_MAX, &archive) && archive_unpack(&archive, name, SIZE_MAX, &contents));
    buffer_free(&archive);
    return contents;
}

static bool holds(const char *path, const char *name, const char *text) {
    Buffer contents = entry_of(path, name);
    bool found = false;
    for (size_t i = 0; i + strlen(text) <= contents.length; i++)
        found |= memcmp(contents.data + i, text, strlen(text)) == 0;
    buffer_free(&contents);
    return found;
}

static void assert_is_an_animation(const char *path, int32_t width) {
    GifFileType *gif = DGifOpenFileName(path, &(int){0});
    require(gif && DGifSlurp(gif) == GIF_OK);
    assert_int_equal(gif->SWidth, width);
    assert_in_range(gif->ImageCount, 15, 40);
    assert_memory_not_equal(gif->SavedImages[1].RasterBits, gif->SavedImages[7].RasterBits,
                            (size_t)(gif->SWidth * gif->SHeight));
    DGifCloseFile(gif, &(int){0});
}

static ExitCode clip(const char *replay, const char *first, const char *last, const char *path) {
    const char *const arguments[] = {"brasswood",     "--replay", replay,   "--turn", first,
                                     "--to",          last,       "--clip", path,     "--renderer=software",
                                     "--size=320x200"};
    return app_main(COUNT_OF(arguments), arguments);
}

TEST(the_command_line_saves_a_clip_and_refuses_what_it_cannot) {
    const char *replay = recording_of_scenario("stroll.bwreplay", STROLL), *path = scratch_path("clip.gif");
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    assert_int_equal(clip(replay, "3", "1", path), EXIT_BAD_USAGE);
    assert_int_equal(clip(replay, "1", "7", path), EXIT_BAD_INPUT);
    assert_int_equal(clip(replay, "1", "2", scratch_path("stroll.bwreplay/clip.gif")), EXIT_BAD_INPUT);
    assert_false(os_exists(path));
    assert_int_equal(clip(replay, "1", "3", path), EXIT_OK);
    assert_is_an_animation(path, 320);
}

TEST(a_range_is_saved_as_a_clip_and_as_a_scenario) {
    Player *player = watch(recording_of_scenario("stroll.bwreplay", STROLL), 1);
    player_resize(640, 360);
    player_tap(player, "I");
    player_tap(player, "Right");
    player_tap(player, "Right");
    player_tap(player, "O");
    player_tap(player, "Right");
    player_tap(player, "R");
    player_choose(player, "Save it as a clip");
    assert_sees(player, "Filming");
    while (strcmp(player_screen(player), "clip") == 0) ui_update(player->ui, 0);
    assert_is_an_animation(only_file_in(player, "clips"), 640);
    assert_int_equal(watched_position(player), 4);

    player_tap(player, "Return");
    player_choose(player, "Save it as a scenario");
    uint64_t hash = replay_hash_at(watched(player)->replay, 3);
    Diagnostics diagnostics = {0};
    require(game_start(player->ui, (GameStart){.scenario_path = only_file_in(player, "scenarios")}, &diagnostics));
    assert_int_equal(world_hash(player_world(player)), hash);
    leave(player);
}

TEST(a_take_over_is_saved_beside_the_run_and_continues) {
    Player *player = PLAYER_START("--seed", "1");
    viewer_watch(player->ui, recording_of_scenario("stroll.bwreplay", STROLL));
    by_key(player, INPUT_ERASE);
    by_key(player, INPUT_CONFIRM);
    player_tap(player, "Right");
    uint64_t hash = world_hash(player_world(player));
    player_restart(player);
    player_choose(player, "Continue");
    assert_int_equal(world_hash(player_world(player)), hash);
    assert_true(session_info(player->ui->game.session)->unscored);
    assert_true(os_exists(saves_path(&player->ui->kit.scratch, player->ui->library.user_folder, "run")));
    leave(player);
}

TEST(one_key_makes_a_report_that_opens_at_its_turn_and_names_no_home) {
    static const char *const NAMES[] = {"report.conf",   "replay.bwreplay", "screenshot.png",
                                        "settings.conf", "log.txt",         "input.txt"};
    Arena arena = {0};
    const char *home = path_folder(&arena, scratch_path("any"));
    setenv("HOME", home, true);
    Player *player = PLAYER_START("--seed", "1");
    log_debug("reading %s/secret.conf", home);
    player_tap(player, "Space");
    player_tap(player, "F8");
    assert_sees(player, "The bug report is saved ~/");
    const char *path = arena_text(&arena, only_file_in(player, "reports"));
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) assert_false(holds(path, NAMES[i], home));
    assert_true(holds(path, "log.txt", "reading ~/secret.conf") && holds(path, "input.txt", "key down Space"));
    assert_true(holds(path, "report.conf", "turn = 1\n") && holds(path, "screenshot.png", "PNG"));

    /* A save names its run's replay by its whole path. */
    viewer_watch(player->ui, saves_path(&arena, player->ui->library.user_folder, "run"));
    const char *moved = scratch_path("report.zip");
    assert_true(os_rename(path, moved));
    by_key(player, INPUT_REPORT);
    assert_false(holds(only_file_in(player, "reports"), "replay.bwreplay", home));
    leave(player);

    player = PLAYER_START("--replay", moved);
    assert_sees(player, "Turn 1 of 1");
    assert_false(watched(player)->playing);
    leave(player);
    arena_free(&arena);
}

TEST(a_report_from_the_viewers_menu_keeps_the_place_and_a_damaged_one_is_refused) {
    Player *player = watch(recording_of_scenario("stroll.bwreplay", STROLL), 4);
    by_pad(player, INPUT_CANCEL);
    player_choose(player, "Report a bug");
    const char *path = recording_copy(only_file_in(player, "reports"), "whole.zip", 100);
    viewer_watch(player->ui, recording_copy(path, "half.zip", 50));
    player_settle(player);
    assert_sees(player, "it holds no replay");
    ui_handle(player->ui, (InputEvent){.kind = INPUT_DROPPED, .path = path});
    assert_int_equal(watched_position(player), 4);
    leave(player);
}

TEST(the_start_after_a_crash_offers_a_report_of_it_once) {
    Player *player = player_start_scenario(STROLL);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGABRT, SIG_DFL);
        crash_install();
        ensure_failed("a planted fault", __FILE__, __LINE__);
    }
    waitpid(child, NULL, 0);
    player_restart(player);
    assert_sees(player, "Brasswood crashed last time");
    assert_true(holds(only_file_in(player, "reports"), "log.txt", "a planted fault"));
    player_tap(player, "Return");
    player_choose(player, "Open the report");
    assert_sees(player, "Turn 6 of 6");
    player_restart(player);
    assert_false(player_sees(player, "crashed"));
    leave(player);
}

static void count_line(void *count, const char *line) {
    *(int32_t *)count += strstr(line, "marked") != NULL;
}

static int64_t time_now;

static int64_t read_clock(void) {
    return time_now;
}

TEST(a_trail_gives_only_what_is_recent_enough) {
    int32_t count = 0;
    trail_start("", read_clock);
    trail_add(TRAIL_INPUT, "marked, and old");
    time_now = REPORTED_INPUT_MILLISECONDS + 1;
    trail_add(TRAIL_INPUT, "marked\nmarked");
    trail_each(TRAIL_INPUT, REPORTED_INPUT_MILLISECONDS, count_line, &count);
    assert_int_equal(count, 2);
}

RUN_TESTS(cmocka_unit_test(the_command_line_saves_a_clip_and_refuses_what_it_cannot),
          cmocka_unit_test(a_range_is_saved_as_a_clip_and_as_a_scenario),
          cmocka_unit_test(a_take_over_is_saved_beside_the_run_and_continues),
          cmocka_unit_test(one_key_makes_a_report_that_opens_at_its_turn_and_names_no_home),
          cmocka_unit_test(a_report_from_the_viewers_menu_keeps_the_place_and_a_damaged_one_is_refused),
          cmocka_unit_test(the_start_after_a_crash_offers_a_report_of_it_once),
          cmocka_unit_test(a_trail_gives_only_what_is_recent_enough))
