#include "recordings.h"

#include "base/os/file.h"
#include "base/os/os.h"
#include "record/format/chunk.h"
#include "record/live/store.h"
#include "sim/state/schema.h"
#include "support/stage.h"

#define TEN_WAITS "wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, "
#define STROLL CORRIDOR "commands = [e, e, e, " TEN_WAITS TEN_WAITS "w]\n"
#define RAT(damage) "enemies.test-rat { hp = 99, damage = " #damage " }\nplace = [{ enemy = test-rat, at = [6, 1] }]\n"
#define LAST_STAND CORRIDOR "knight.hp = 60\ncommands = [" TEN_WAITS "]\n"

static void assert_shows_its_position(Player *player) {
    const Replay *replay = watched(player)->replay;
    assert_int_equal(world_hash(replay_world(replay)), replay_hash_at(replay, watched_position(player)));
}

static void play_the_controls(Player *player, Press *press) {
    press(player, INPUT_RIGHT);
    press(player, INPUT_RIGHT);
    assert_sees(player, "Turn 2 of 24");
    press(player, INPUT_LEFT);
    assert_sees(player, "Turn 1 of 24");
    assert_cell(world_knight(replay_world(watched(player)->replay))->physics.cell, 2, 1);

    press(player, INPUT_DOWN);
    assert_sees(player, "×1/2");
    press(player, INPUT_UP);
    press(player, INPUT_UP);
    assert_sees(player, "×2");
    press(player, INPUT_CONFIRM);
    player_wait(player, 1);
    press(player, INPUT_CONFIRM);
    int32_t paused_at = watched_position(player);
    assert_in_range(paused_at, 8, 11);
    player_wait(player, 1);
    assert_int_equal(watched_position(player), paused_at);

    press(player, INPUT_NEXT_PAGE);
    assert_sees(player, "the end");
    press(player, INPUT_PREVIOUS_PAGE);
    assert_sees(player, "Turn 0 of 24");
    assert_shows_its_position(player);
    leave(player);
}

static void click_button(Player *player, InputAction action) {
    static const InputAction ORDER[] = {INPUT_PREVIOUS_PAGE, INPUT_LEFT, INPUT_CONFIRM, INPUT_RIGHT,
                                        INPUT_NEXT_PAGE,     INPUT_DOWN, INPUT_UP};
    int32_t button = 0;
    const DrawCommand *commands = player->app->frame.commands[LAYER_UI];
    for (int32_t i = 0; i < arrcount(commands) && button < COUNT_OF(ORDER); i++) {
        if (commands[i].kind != DRAW_SPRITE || !strstr(draw_string(&player->app->frame, &commands[i]), "ui/viewer/"))
            continue;
        if (ORDER[button++] != action) continue;
        player_click(player, vec_scale(box_centre(commands[i].sprite.box), 1 / player->ui->kit.scale));
        return;
    }
    fail();
}

TEST(keys_pad_and_mouse_each_play_pause_step_and_change_speed) {
    const char *path = recording_of_scenario("stroll.bwreplay", STROLL);
    play_the_controls(watch(path, 0), by_key);
    play_the_controls(watch(path, 0), by_pad);
    play_the_controls(watch(path, 0), click_button);
}

TEST(a_step_forward_is_animated_and_a_step_back_is_a_cut) {
    Player *player = watch(recording_of_scenario("stroll.bwreplay", STROLL), 1);
    by_key(player, INPUT_RIGHT);
    assert_true(view_is_busy(watched(player)->view));
    by_key(player, INPUT_LEFT);
    assert_false(view_is_busy(watched(player)->view));
    leave(player);
}

TEST(it_plays_at_once_stops_at_the_end_and_then_sleeps) {
    Player *player = PLAYER_START("--replay", recording_of_scenario("stroll.bwreplay", STROLL));
    for (int32_t i = 0; i < 20; i++) by_key(player, INPUT_UP);
    assert_sees(player, "×128");
    player_wait(player, 0.5);
    assert_sees(player, "Turn 24 of 24");
    assert_false(watched(player)->playing);
    player_settle(player);
    assert_false(ui_update(player->ui, 1));
    by_key(player, INPUT_DOWN);
    by_key(player, INPUT_CONFIRM);
    assert_true(watched_position(player) < 24);
    leave(player);
}

TEST(the_pages_visit_every_mark_and_name_it) {
    Player *player = watch(recording_of_run(), 0);
    int32_t count;
    const Mark *marks = replay_marks(watched(player)->replay, &count);
    assert_true(count >= 2);
    for (int32_t i = 0; i < count; i++) {
        if (marks[i].position > watched_position(player)) by_pad(player, INPUT_NEXT_PAGE);
        assert_int_equal(watched_position(player), marks[i].position);
        assert_shows_its_position(player);
        if (marks[i].kind == MARK_FLOOR) assert_sees(player, "Floor 2");
        Command next = {0};
        replay_command_at(watched(player)->replay, marks[i].position, &next);
        if (marks[i].kind == MARK_LEVEL_UP && next.type == COMMAND_CHOOSE) assert_sees(player, ", chosen");
    }
    by_pad(player, INPUT_LAST);
    by_pad(player, INPUT_PREVIOUS_PAGE);
    assert_int_equal(watched_position(player), marks[count - 1].position);
    by_pad(player, INPUT_FIRST);
    assert_int_equal(watched_position(player), 0);
    leave(player);
}

static void point(Player *player, InputEventKind kind, float share, bool dragging) {
    Box body = box_scaled(player->ui->kit.body, player->ui->kit.scale);
    Vec2 at = {body.x + body.width * share, body.y + body.height * 0.97f};
    ui_handle(player->ui, (InputEvent){.kind = kind, .at = at, .dragging = dragging});
    player_frame(player, PLAYER_FRAME_SECONDS);
}

TEST(the_mouse_scrubs_the_timeline) {
    Player *player = watch(recording_of_scenario("stroll.bwreplay", STROLL), 0);
    point(player, INPUT_POINTER_MOVED, 0.5f, false);
    assert_sees(player, "Go to turn 12");
    assert_int_equal(watched_position(player), 0);
    point(player, INPUT_POINTER_DOWN, 0.5f, false);
    assert_sees(player, "Turn 12 of 24");
    point(player, INPUT_POINTER_MOVED, 0.25f, true);
    assert_sees(player, "Turn 6 of 24");
    point(player, INPUT_POINTER_MOVED, 1.5f, true);
    point(player, INPUT_POINTER_UP, 1.5f, false);
    point(player, INPUT_POINTER_MOVED, 0.25f, false);
    assert_int_equal(watched_position(player), 24);
    leave(player);
}

TEST(a_held_step_gathers_pace_and_a_digit_jumps) {
    enum { REPEATS = 30 };
    Player *player = watch(recording_of_run(), 0);
    for (int32_t i = 0; i < REPEATS; i++)
        ui_handle(player->ui, (InputEvent){.kind = INPUT_PRESSED, .action = INPUT_RIGHT, .repeat = i > 0});
    int32_t reached = watched_position(player);
    assert_true(reached > REPEATS);
    by_key(player, INPUT_LEFT);
    assert_int_equal(watched_position(player), reached - 1);
    ui_handle(player->ui, (InputEvent){.kind = INPUT_PRESSED, .character = '5'});
    assert_int_equal(watched_position(player), playback_length(watched(player)) / 2);
    assert_shows_its_position(player);
    leave(player);
}

TEST(the_survey_charts_health_and_the_horde) {
    Player *player = watch(recording_of_scenario("stand.bwreplay", LAST_STAND RAT(30)), 0);
    player_settle(player);
    const Survey *survey = &watched(player)->survey;
    assert_int_equal(arrcount(survey->samples), 7);
    assert_int_equal(survey->most_enemies, 1);
    assert_float_equal(survey->samples[4].health, 1, 0);
    assert_float_equal(survey->samples[5].health, 0.5, 0);
    assert_float_equal(survey->samples[6].health, 0, 0);
    by_key(player, INPUT_NEXT_PAGE);
    assert_sees(player, "A hit for 30");
    leave(player);
}

TEST(a_cut_off_file_plays_and_says_so) {
    Player *player = watch(recording_copy(recording_of_run(), "cut.bwreplay", 95), 3);
    /* Which of the two it says depends on whether the cut falls inside a record. */
    assert_true(player_sees(player, "The file is cut off") || player_sees(player, "stopped in the middle"));
    by_key(player, INPUT_LAST);
    assert_shows_its_position(player);
    leave(player);
}

/* One recording's commands and hashes under another's content: what a change to the rules does. */
static const char *graft(const char *path, const char *donor_path) {
    Buffer files[2] = {{0}}, grafted = {0};
    assert_true(os_read_file(path, MEGABYTE, &files[0]) && os_read_file(donor_path, MEGABYTE, &files[1]));
    Bytes in[2] = {bytes_of(&files[0]), bytes_of(&files[1])};
    require(chunk_get_file_header(&in[0]) == FILE_GOOD && chunk_get_file_header(&in[1]) == FILE_GOOD);
    chunk_put_file_header(&grafted);
    for (Chunk chunk, donor; chunk_get(&in[0], files[0].length - in[0].left, &chunk) == CHUNK_WHOLE;) {
        chunk_get(&in[1], files[1].length - in[1].left, &donor);
        Bytes payload = chunk.type == CHUNK_CONTENT ? donor.payload : chunk.payload;
        chunk_put(&grafted, grafted.length, (ChunkType)chunk.type,
                  &(Buffer){.data = (char *)payload.data, .length = payload.left});
    }
    assert_true(os_replace_file(path, grafted.data, grafted.length));
    buffer_free(&files[0]);
    buffer_free(&files[1]);
    buffer_free(&grafted);
    return path;
}

TEST(a_divergence_is_announced_ahead_and_can_be_jumped_to) {
    const char *path = graft(recording_of_scenario("old.bwreplay", LAST_STAND RAT(1)),
                             recording_of_scenario("new.bwreplay", LAST_STAND RAT(2)));
    Player *player = watch(path, 0);
    player_wait(player, 0.2);
    assert_sees(player, "differently from turn 5");
    by_key(player, INPUT_NEXT_PAGE);
    assert_sees(player, "Turn 5 of 10");
    assert_sees(player, "It diverges here");
    by_key(player, INPUT_RIGHT);
    by_key(player, INPUT_LAST);
    assert_shows_its_position(player);
    leave(player);
}

static ExitCode screenshot(const char *path, const char *turn) {
    const char *const arguments[] = {"brasswood", "--replay",     path,
                                     "--turn",    turn,           "--renderer",
                                     "software",  "--screenshot", scratch_path("shot.png")};
    return app_main(COUNT_OF(arguments), arguments);
}

TEST(the_command_line_opens_a_turn_and_refuses_what_it_cannot) {
    const char *path = recording_of_scenario("stroll.bwreplay", STROLL);
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    assert_int_equal(screenshot(path, "25"), EXIT_BAD_INPUT);
    assert_int_equal(screenshot(scratch_file("junk.bwreplay", "not a replay at all"), "0"), EXIT_BAD_INPUT);
    assert_int_equal(screenshot(scratch_path("missing.bwreplay"), "0"), EXIT_BAD_INPUT);
    assert_false(os_exists(scratch_path("shot.png")));
    assert_int_equal(screenshot(path, "3"), EXIT_OK);
    assert_true(os_exists(scratch_path("shot.png")));
}

TEST(taking_over_plays_on_in_a_new_unscored_recording) {
    Player *player = watch(recording_of_run(), 30);
    Ui *ui = player->ui;
    uint64_t hash = world_hash(replay_world(watched(player)->replay));
    by_pad(player, INPUT_ERASE);
    by_pad(player, INPUT_CANCEL);
    assert_screen(player, "viewer");
    by_pad(player, INPUT_ERASE);
    by_pad(player, INPUT_CONFIRM);
    assert_null(viewer_playback(ui));
    assert_int_equal(world_hash(game_world(&ui->game)), hash);
    assert_true(session_info(ui->game.session)->unscored);
    assert_true(session_is_saved(ui->game.session));

    while (game_world(&ui->game)->phase != PHASE_PLAY) game_play(ui, (Command){.type = COMMAND_CONFIRM});
    game_play(ui, (Command){.type = COMMAND_WAIT});
    viewer_watch(ui, session_replay_path(ui->game.session));
    player_frame(player, PLAYER_FRAME_SECONDS);
    assert_sees(player, "Turn 30 of 31");
    leave(player);
}

TEST(a_finished_game_cannot_be_taken_over) {
    Player *player = watch(recording_of_scenario("stand.bwreplay", LAST_STAND RAT(30)), 6);
    assert_sees(player, "The knight falls");
    click_text(player, "Take over");
    assert_screen(player, "viewer");
    assert_sees(player, "Step back to take over");
    leave(player);
}

TEST(the_menu_switches_overlays_and_leaves) {
    Player *player = watch(recording_of_scenario("stroll.bwreplay", STROLL), 0);
    click_text(player, "Menu");
    click_text(player, "Flow field");
    click_text(player, "Quadtree");
    click_text(player, "See through the fog");
    assert_int_equal(watched(player)->lens.overlays, DEBUG_FLOW | DEBUG_QUADTREE);
    assert_true(watched(player)->lens.see_all);
    click_text(player, "Leave");
    assert_screen(player, "title");
    leave(player);
}

RUN_TESTS(cmocka_unit_test(keys_pad_and_mouse_each_play_pause_step_and_change_speed),
          cmocka_unit_test(a_step_forward_is_animated_and_a_step_back_is_a_cut),
          cmocka_unit_test(it_plays_at_once_stops_at_the_end_and_then_sleeps),
          cmocka_unit_test(the_pages_visit_every_mark_and_name_it), cmocka_unit_test(the_mouse_scrubs_the_timeline),
          cmocka_unit_test(a_held_step_gathers_pace_and_a_digit_jumps),
          cmocka_unit_test(the_survey_charts_health_and_the_horde), cmocka_unit_test(a_cut_off_file_plays_and_says_so),
          cmocka_unit_test(a_divergence_is_announced_ahead_and_can_be_jumped_to),
          cmocka_unit_test(the_command_line_opens_a_turn_and_refuses_what_it_cannot),
          cmocka_unit_test(taking_over_plays_on_in_a_new_unscored_recording),
          cmocka_unit_test(a_finished_game_cannot_be_taken_over),
          cmocka_unit_test(the_menu_switches_overlays_and_leaves))
