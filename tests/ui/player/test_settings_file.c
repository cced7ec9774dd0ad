#include "base/memory/array.h"
#include "base/numbers/rng.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "support/testing.h"
#include "ui/player/settings_file.h"
#include "ui/player/settings_table.h"

static Buffer messages, contents;

static Settings load(const char *path) {
    Settings settings = settings_default();
    Diagnostics diagnostics = {0};
    settings_load(&settings, path, &diagnostics);
    buffer_truncate(&messages, 0);
    diagnostics_format(&diagnostics, &messages);
    diagnostics_free(&diagnostics);
    return settings;
}

static const char *read_back(const char *path) {
    buffer_truncate(&contents, 0);
    require(os_read_file(path, SIZE_MAX, &contents));
    return buffer_text(&contents);
}

static int32_t value_of(const Settings *settings, const char *key) {
    return setting_get(settings, setting_named(key));
}

static void change(const char *path, const char *key, int32_t value) {
    Settings before = load(path), after = before;
    setting_set(&after, setting_named(key), value);
    assert_true(settings_save(&before, &after, path));
}

TEST(the_first_version_is_still_read) {
    Settings got = load(SOURCE_DIR "/tests/ui/player/samples/settings-1.conf");
    assert_string_equal(buffer_text(&messages), "");
    assert_string_equal(got.difficulty, "gentle");
    assert_true(got.ask_before_death); /* it is newer than the file */
    assert_true(got.mod_count == 2 && settings_mod_is_enabled(&got, "мой мод"));
    assert_true(got.placement.fullscreen && got.placement.monitor == 1 && got.placement.has_position);
    assert_true(got.placement.width == 1600 && got.placement.height == 900 && got.placement.x == -40);
    assert_true(got.ui_scale == 1.3f && got.safe_margin == 0.03f && !got.vsync && got.renderer == RENDERER_SOFTWARE);
    assert_true(got.volumes.master == 0.8f && got.volumes.music == 0 && got.volumes.effects == 0.55f);
    assert_true(got.view.zoom == 0.75f && got.view.speed == 2 && got.view.instant && got.view.reduced_motion);
    assert_true(got.view.no_flashes && got.view.no_shake && got.view.strong_cues && got.colour_filter == FILTER_DEUTAN);
    assert_true(got.input.dead_zone == 0.3f && got.input.rumble == 0.4f && got.input.swap_confirm);
    assert_true(got.input.force_family && got.input.family == PAD_NINTENDO && got.input.repeat_delay == 0.4f);
    assert_int_equal(bindings_action(&got.input.bindings, CONTEXT_PLAY, control_named(DEVICE_KEYBOARD, "J")),
                     INPUT_LEAP);
    assert_int_equal(bindings_first(&got.input.bindings, DEVICE_PAD, INPUT_MAP).code, PAD_LEFT_CLICK);
}

TEST(any_series_of_changes_is_read_back) {
    const char *path = scratch_path("новая папка/settings.conf");
    Rng rng = rng_stream(1, "settings");
    Settings before = settings_default();
    for (int32_t round = 0; round < 40; round++) {
        Settings after = before;
        for (int32_t i = 0; setting_spec(i); i++)
            if (rng_below(&rng, 3) == 0)
                setting_set(&after, setting_spec(i), rng_between(&rng, setting_spec(i)->least, setting_spec(i)->most));
        for (int32_t i = 0; i < 10; i++) {
            Control control = {(InputDevice)(i % DEVICE_COUNT),
                               rng_below(&rng, i % DEVICE_COUNT ? PAD_CONTROL_COUNT : 100)};
            InputAction action = (InputAction)rng_between(&rng, INPUT_UP, INPUT_PAUSE);
            if (*control_name(control)) bindings_rebind(&after.input.bindings, action, i % BINDING_SLOTS, control);
        }
        settings_enable_mod(&after, round % 2 ? "a \"#]\\ mod" : "other", round % 3 != 0);
        assert_true(settings_save(&before, &after, path));
        before = load(path);
        assert_string_equal(buffer_text(&messages), "");
        assert_true(settings_equal(&before, &after));
    }
    assert_false(os_exists(scratch_path("новая папка/settings.conf.broken-1")));
}

TEST(a_bad_line_gets_a_message_and_costs_no_other_setting) {
    static const char *const CASES[][2] = {
        {"sound.music = loud", "2:15: warning: sound.music should be a whole number from 0 to 100, not 'loud'"},
        {"sound.music = 101", "from 0 to 100, not '101'"},
        {"sound.music = 0.5", "not '0.5'"},
        {"sound.music = 99999999999999999999999", "sound.music should be"},
        {"sound.music = [1]", "not a list"},
        {"display.vsync = perhaps", "true or false"},
        {"display.renderer = vulkan", "one of auto, gl, software"},
        {"sound.musik = 5", "did you mean 'sound.music'?"},
        {"sound = 5\nsound.master = 20", NULL},
        {"keys.leap = [Nonsense]", "keys.leap should be a key"},
        {"keys.leap = [W]", "keys.leap is empty or shares a control"},
        {"buttons.confirm = []", "buttons.confirm is empty"},
        {"game.mods = [\"../up\"]", "folder names"},
        {"game.difficulty = {}", "a name such as"},
        {"version = 2", "knows settings of version 1"},
        {"sound.music = 10 * 5", ":2:"},
        {"sound.music = \"50", ":2:"},
        {"sound.music = ${nowhere}", ":2:"},
        {"sound.music", ":2:"},
        {"sound.music = # none", ":2:"},
        {"keys.leap = [E", ":2:"},
        {"display {", ":2:"},
        {"}", ":2:"},
        {"# caf\xe9", "not UTF-8"},
        {"include \"other.conf\"", "cannot include"},
    };
    Settings wanted = settings_default();
    wanted.volumes.master = 0.2f;
    wanted.ui_scale = 1.2f;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        buffer_format(&text, "sound.master = 20\n%s\ndisplay.ui-scale = 120\n", CASES[i][0]);
        Settings got = load(scratch_file("bad.conf", text.data));
        if (CASES[i][1]) assert_contains(buffer_text(&messages), CASES[i][1]);
        if (!settings_equal(&got, &wanted)) fail_msg("%s", CASES[i][0]);
        buffer_free(&text);
    }
}

TEST(people_may_write_it_their_own_way) {
    Settings got = load(scratch_file("own.conf", "\xef\xbb\xbfsound { music: 25% }\r\ndisplay.vsync = Off\r\n"
                                                 "access.colours = \"Grey\"\r\nkeys.leap = j\r\ngame.mods = cuckoo"));
    assert_string_equal(buffer_text(&messages), "");
    assert_true(got.volumes.music == 0.25f && !got.vsync && got.colour_filter == FILTER_GREY && got.mod_count == 1);
}

TEST(saving_touches_only_what_changed) {
    const char *path = scratch_file("kept.conf", "# Mine\n  sound.music=10  # quiet\nlater.key = [1]\n"
                                                 "sound.effects = oops\nnot @ HOCON\ndisplay { vsync = true }");
    change(path, "sound.music", 35);
    change(path, "display.vsync", 0);
    assert_string_equal(read_back(path), "# Mine\n  sound.music= 35  # quiet\nlater.key = [1]\n"
                                         "sound.effects = oops\nnot @ HOCON\ndisplay { vsync = true }\n"
                                         "display.vsync = false\n");
}

TEST(a_mistyped_value_outlasts_a_change_to_its_setting) {
    const char *path = scratch_file("mistyped.conf", "sound.musik = 10\nsound.music = 4O # quiet\n");
    change(path, "sound.music", 30);
    change(path, "sound.music", 20);
    assert_string_equal(read_back(path), "sound.musik = 10\nsound.music = 20 # was: 4O # quiet\n");
}

TEST(an_edit_made_meanwhile_stays) {
    const char *path = scratch_path("shared.conf");
    Settings before = load(path), after = before;
    change(path, "sound.music", 5);
    after.vsync = false;
    assert_true(settings_save(&before, &after, path));
    Settings got = load(path);
    assert_true(value_of(&got, "sound.music") == 5 && !got.vsync);
}

TEST(a_file_that_cannot_take_the_change_is_set_aside) {
    static const char UTF16[] = "\xff\xfe"
                                "a\0=\0"
                                "1\0";
    const char *path = scratch_path("aside.conf");
    for (int32_t round = 0; round < 2; round++) {
        require(os_replace_file(path, UTF16, sizeof UTF16 - 1));
        change(path, "sound.music", 15);
    }
    Settings got = load(path);
    assert_int_equal(value_of(&got, "sound.music"), 15);
    assert_memory_equal(read_back(scratch_path("aside.conf.broken-1")), UTF16, sizeof UTF16);
    assert_true(os_exists(scratch_path("aside.conf.broken-2")));
}

TEST(an_empty_file_a_folder_and_an_unwritable_place_are_harmless) {
    Settings defaults = settings_default(), got = load(scratch_file("empty.conf", ""));
    assert_true(settings_equal(&got, &defaults) && !messages.length);
    got = load(scratch_path(""));
    assert_true(settings_equal(&got, &defaults));
    assert_contains(buffer_text(&messages), "cannot read this file");
    assert_false(settings_save(&defaults, &defaults, scratch_path("empty.conf/below")));
}

RUN_TESTS(cmocka_unit_test(the_first_version_is_still_read), cmocka_unit_test(any_series_of_changes_is_read_back),
          cmocka_unit_test(a_bad_line_gets_a_message_and_costs_no_other_setting),
          cmocka_unit_test(people_may_write_it_their_own_way), cmocka_unit_test(saving_touches_only_what_changed),
          cmocka_unit_test(a_mistyped_value_outlasts_a_change_to_its_setting),
          cmocka_unit_test(an_edit_made_meanwhile_stays),
          cmocka_unit_test(a_file_that_cannot_take_the_change_is_set_aside),
          cmocka_unit_test(an_empty_file_a_folder_and_an_unwritable_place_are_harmless))
