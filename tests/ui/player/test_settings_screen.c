/* Each setting takes effect as it is changed on the screen, and lasts to the next start. */
#include "base/os/os.h"
#include "support/player.h"
#include "support/virtual_pad.h"
#include "ui/menus/menus.h"
#include "ui/player/settings_file.h"
#include "ui/player/settings_table.h"

static const char ROOM[] = "map = [\".......\", \".......\"], knight.at = [0, 0]";

static const char *settings_path(Player *player) {
    return arena_format(&player->ui->kit.scratch, "%s/settings.conf", player->options.user_folder);
}

static Settings stored(Player *player) {
    Settings settings = settings_default();
    Diagnostics diagnostics = {0};
    settings_load(&settings, settings_path(player), &diagnostics);
    assert_int_equal(arrcount(diagnostics.items), 0);
    return settings;
}

/* Opens the settings, finds the row on whichever tab has it, presses a key on it, and leaves. */
static void adjust(Player *player, const char *label, const char *key, int32_t times) {
    settings_open(player->ui);
    player_settle(player);
    for (int32_t tabs = 0; tabs < 5 && !player_sees(player, label); tabs++) player_tap(player, "PageDown");
    player_point(player, player_find(player, label));
    while (times--) player_tap(player, key);
    if (strcmp(player_screen(player), "settings") == 0) player_tap(player, "Escape");
}

static void tap_pad(Player *player, VirtualPad *pad, PadControl control) {
    virtual_pad_tap(pad, control);
    player_frame(player, 0.1);
}

TEST(every_row_changes_one_setting_and_can_be_put_back) {
    Player *player = player_start_at_title();
    Settings defaults = settings_default();
    for (int32_t i = 0; setting_spec(i); i++) {
        const SettingSpec *spec = setting_spec(i);
        if (strncmp(spec->key, "window.", 7) == 0 || strcmp(spec->key, "display.monitor") == 0) continue;
        const char *label =
            ui_text_in(&player->ui->kit, arena_format(&player->ui->kit.scratch, "settings.%s", spec->key), "name");
        adjust(player, label, setting_get(&defaults, spec) == spec->most ? "Left" : "Right", 1);
        for (int32_t j = 0; setting_spec(j); j++)
            assert_int_equal(
                setting_get(&player->ui->settings, setting_spec(j)) != setting_get(&defaults, setting_spec(j)), i == j);
        adjust(player, label, "Backspace", 1);
        assert_true(settings_equal(&player->ui->settings, &defaults));
    }
    player_quit(player);
}

TEST(the_picture_follows_at_once) {
    Player *player = player_start_scenario(ROOM);
    Ui *ui = player->ui;
    float scale = ui->kit.scale, cell = view_cell_box(ui->game.view, (Cell){0}).width;
    adjust(player, "Text size", "Right", 3);
    assert_float_equal(ui->kit.scale, 1.3f * scale, 0.001f);
    adjust(player, "Safe margin", "Right", 9);
    assert_true(ui->kit.area.x * ui->kit.scale > 0.05f * player->app->frame.size.x);
    adjust(player, "Colours", "Right", 2);
    assert_int_equal(player->app->frame.filter, FILTER_DEUTAN);
    adjust(player, "Zoom", "Left", 10);
    player_settle(player);
    assert_float_equal(view_cell_box(ui->game.view, (Cell){0}).width, cell / 2, 1);
    player_tap(player, "Right");
    assert_true(view_is_busy(ui->game.view));
    adjust(player, "Instant animation", "Return", 1);
    player_tap(player, "Right");
    assert_false(view_is_busy(ui->game.view));
    player_quit(player);
}

TEST(the_pad_follows_at_once) {
    Player *player = player_start_scenario(ROOM);
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_XBOX);
    for (int32_t lower = 0; lower < 2; lower++) {
        if (lower) adjust(player, "Stick dead zone", "Left", 5);
        virtual_pad_tilt(&pad, 0.4f, 0);
        player_wait(player, 0.2);
        virtual_pad_tilt(&pad, 0, 0);
        player_wait(player, 0.3);
        assert_int_equal(player_world(player)->turn, lower);
    }
    adjust(player, "Button labels", "Right", 2);
    adjust(player, "Swap confirm", "Return", 1);
    tap_pad(player, &pad, PAD_START);
    assert_sees(player, "○ Select");
    tap_pad(player, &pad, PAD_EAST);
    assert_screen(player, "play");

    adjust(player, "Rumble", "Left", 5);
    tap_pad(player, &pad, PAD_LEFT_CLICK);
    input_rumble(player->ui->kit.input, 1, 1);
    assert_in_range(pad.rumble, UINT16_MAX / 2 - 2, UINT16_MAX / 2 + 2);
    virtual_pad_unplug(&pad);
    player_quit(player);
}

TEST(the_difficulty_reaches_the_run_and_its_score) {
    Player *player = player_start_at_title();
    adjust(player, "Difficulty", "Right", 1);
    player_restart(player);
    player_choose(player, "Hold the Line");
    assert_string_equal(session_info(player->ui->game.session)->difficulty, "gentle");
    assert_true(player_world(player)->knight.stats.of[STAT_RESISTANCE] > 0);
    player_lose(player);
    player_restart(player);
    player_choose(player, "Scores");
    assert_sees(player, "Nothing here yet");
    player_tap(player, "Right");
    assert_sees(player, "Gentle");
    player_tap(player, "Escape");
    player_choose(player, "Bestiary");
    assert_sees(player, "Cog rat");
    assert_sees(player, "? ? ?");
    player_quit(player);
}

TEST(a_change_is_stored_soon_and_a_flag_never) {
    Player *player = PLAYER_START("--fullscreen", "--size", "500x300", "--renderer", "software");
    adjust(player, "Music", "Left", 2);
    player_wait(player, 1);
    Settings wanted = settings_default(), found = stored(player);
    wanted.volumes.music = 0.6f;
    assert_true(settings_equal(&found, &wanted));
    player_restart(player);
    assert_true(settings_equal(&player->ui->settings, &wanted));
    player_quit(player);
}

TEST(broken_files_give_a_message_and_then_the_menu) {
    Player *player = player_start_at_title();
    player_restart(player);
    const char *folder = strrchr(player->options.user_folder, '/') + 1;
    scratch_file(arena_format(&player->ui->kit.scratch, "%s/settings.conf", folder),
                 "sound.music = loud\nsound.master = 5\ngame.difficulty = brutal\ngame.mods = [gone]\n");
    scratch_file(arena_format(&player->ui->kit.scratch, "%s/profile.conf", folder),
                 "\xff{{\ntutorial-offered = true\n");
    player_restart(player);
    assert_sees(player, "settings.conf:1:15:");
    assert_sees(player, "'brutal'");
    assert_sees(player, "'gone'");
    player_tap(player, "Return");
    assert_screen(player, "title");
    assert_true(player->ui->settings.volumes.master == 0.05f);
    adjust(player, "Effects", "Left", 1);
    player_restart(player);
    assert_sees(player, "'loud'");
    assert_sees(player, "'brutal'");
    assert_sees(player, "'gone'");
    player_quit(player);
}

TEST(rebinding_tells_of_conflicts_times_out_and_resets) {
    Player *player = player_start_scenario(ROOM);
    adjust(player, "Keyboard keys", "Return", 1);
    player_choose(player, "Wait a turn");
    assert_sees(player, "Press a key for “Wait a turn”");
    player_tap(player, "M");
    assert_sees(player, "That was all that “Map” had");
    player_tap(player, "Return");
    player_tap(player, "I");
    assert_sees(player, "Taken from “Pack”");
    player_tap(player, "Return");
    player_wait(player, 5.2);
    for (int32_t i = 0; i < 2; i++) player_tap(player, "Escape");
    player_tap(player, "I");
    assert_int_equal(player_world(player)->turn, 1);

    adjust(player, "Keyboard keys", "Return", 1);
    player_tap(player, "End");
    player_tap(player, "Return");
    player_choose(player, "Reset them");
    Settings defaults = settings_default();
    assert_true(settings_equal(&player->ui->settings, &defaults));
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(every_row_changes_one_setting_and_can_be_put_back),
          cmocka_unit_test(the_picture_follows_at_once), cmocka_unit_test(the_pad_follows_at_once),
          cmocka_unit_test(the_difficulty_reaches_the_run_and_its_score),
          cmocka_unit_test(a_change_is_stored_soon_and_a_flag_never),
          cmocka_unit_test(broken_files_give_a_message_and_then_the_menu),
          cmocka_unit_test(rebinding_tells_of_conflicts_times_out_and_resets))
