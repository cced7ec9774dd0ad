/* Gamepads, through SDL's virtual joysticks. */
#include <SDL.h>

#include "platform/rig.h"
#include "support/virtual_pad.h"

static const double FRAME = 1.0 / 60;

static VirtualPad pad;

static Rig *open_with_pad(PadFamily family) {
    Rig *rig = rig_headless(RENDERER_SOFTWARE, 320, 180);
    input_set_context(rig->input, CONTEXT_PLAY);
    rig_after(rig, 0);
    virtual_pad_plug(&pad, family);
    input_wait(rig->input, rig->now, 1e6);
    assert_heard(rig, 0, "pad-found");
    return rig;
}

static const char *after_tilt(Rig *rig, float x, float y) {
    virtual_pad_tilt(&pad, x, y);
    return rig_after(rig, FRAME);
}

TEST(every_control_gives_its_action) {
    Rig *rig = open_with_pad(PAD_XBOX);
    Buffer heard = {0};
    for (PadControl control = PAD_SOUTH; control < PAD_CONTROL_COUNT; control++) {
        virtual_pad_tap(&pad, control);
        buffer_format(&heard, "%s ", rig_after(rig, 1));
    }
    assert_string_equal(heard.data, "wait leap throw zap map pause go help pack look pick-up history up down left "
                                    "right up down left right zoom-in zoom-out inspector second-ability ");
    buffer_free(&heard);
    rig_close(rig);
}

TEST(drift_and_jitter_cause_no_step) {
    Rig *rig = open_with_pad(PAD_XBOX);
    assert_string_equal(after_tilt(rig, 0.2f, -0.2f), "");
    assert_heard(rig, 5, "");
    assert_int_equal(input_device(rig->input), DEVICE_KEYBOARD);
    assert_string_equal(after_tilt(rig, 0.53f, 0), "right");
    for (int32_t i = 0; i < 10; i++) assert_string_equal(after_tilt(rig, i % 2 ? 0.53f : 0.44f, 0), "");
    assert_string_equal(after_tilt(rig, 0.2f, -0.2f), "");
    assert_heard(rig, 5, "");
    input_settings(rig->input)->dead_zone = 0.8f;
    assert_string_equal(after_tilt(rig, 0, 0.7f), "");
    assert_string_equal(after_tilt(rig, 0, 0.9f), "down");
    rig_close(rig);
}

TEST(spring_back_causes_no_step_but_a_turn_does) {
    Rig *rig = open_with_pad(PAD_XBOX);
    assert_string_equal(after_tilt(rig, 1, 0), "right");
    const float swing[] = {0, -0.7f, -0.6f, 0.1f, 0};
    for (int32_t i = 0; i < COUNT_OF(swing); i++) assert_string_equal(after_tilt(rig, swing[i], 0), "");
    assert_heard(rig, 1, "");
    assert_string_equal(after_tilt(rig, 0.6f, 0.7f), "down");
    assert_string_equal(after_tilt(rig, 0.75f, 0.65f), "");
    assert_string_equal(after_tilt(rig, 0, -1), "");
    assert_heard(rig, 0.11, "up");
    assert_heard(rig, 0.3, "up+");
    rig_close(rig);
}

TEST(a_rolled_dpad_gives_one_step) {
    Rig *rig = open_with_pad(PAD_XBOX);
    for (int32_t meant = 0; meant < 2; meant++) {
        virtual_pad_set(&pad, PAD_RIGHT, true);
        assert_heard(rig, 1, "right");
        virtual_pad_set(&pad, PAD_UP, true);
        assert_heard(rig, 0.05, "");
        virtual_pad_set(&pad, PAD_RIGHT, false);
        assert_heard(rig, 0.05, "");
        assert_heard(rig, meant ? 0.15 : 0.05, meant ? "up" : "");
        virtual_pad_set(&pad, PAD_UP, false);
        assert_heard(rig, 1, "");
    }
    virtual_pad_tap(&pad, PAD_LEFT);
    virtual_pad_tap(&pad, PAD_RIGHT);
    virtual_pad_tap(&pad, PAD_RIGHT);
    assert_heard(rig, 0, "left right right");
    rig_close(rig);
}

TEST(unplugging_in_mid_hold_stops_and_replugging_works) {
    Rig *rig = open_with_pad(PAD_XBOX);
    virtual_pad_set(&pad, PAD_DOWN, true);
    assert_heard(rig, 0, "down");
    assert_heard(rig, 1, "down+");
    virtual_pad_unplug(&pad);
    assert_heard(rig, 1, "pad-lost");
    assert_heard(rig, 1, "");
    virtual_pad_plug(&pad, PAD_XBOX);
    assert_heard(rig, 0, "pad-found");
    virtual_pad_tap(&pad, PAD_DOWN);
    assert_heard(rig, 0, "down");
    rig_close(rig);
}

TEST(an_echo_is_dropped_and_the_pad_last_pressed_is_active) {
    Rig *rig = open_with_pad(PAD_XBOX);
    VirtualPad twin;
    virtual_pad_plug(&twin, PAD_PLAYSTATION);
    assert_heard(rig, 0, "pad-found");
    virtual_pad_tap(&pad, PAD_LEFT);
    assert_heard(rig, 1, "left");
    virtual_pad_tap(&twin, PAD_LEFT);
    assert_heard(rig, FRAME, "");
    assert_string_equal(input_prompt(rig->input, INPUT_WAIT).symbol, "A");
    virtual_pad_tap(&twin, PAD_LEFT);
    assert_heard(rig, 1, "left");
    assert_string_equal(input_prompt(rig->input, INPUT_WAIT).symbol, "✕");
    input_settings(rig->input)->rumble = 0.5f;
    input_rumble(rig->input, 1, 1);
    assert_true(twin.rumble == UINT16_MAX / 2 && pad.rumble == 0);
    virtual_pad_unplug(&pad);
    assert_heard(rig, 0, "");
    rig_close(rig);
}

TEST(prompts_and_the_cursor_follow_the_device) {
    Rig *rig = open_with_pad(PAD_NINTENDO);
    input_set_context(rig->input, CONTEXT_MENU);
    virtual_pad_tap(&pad, PAD_SOUTH);
    assert_heard(rig, 0, "confirm");
    assert_string_equal(input_prompt(rig->input, INPUT_CONFIRM).symbol, "B");
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    input_settings(rig->input)->swap_confirm = true;
    virtual_pad_tap(&pad, PAD_SOUTH);
    virtual_pad_tap(&pad, PAD_EAST);
    assert_heard(rig, 1, "cancel confirm");
    assert_string_equal(input_prompt(rig->input, INPUT_CONFIRM).symbol, "A");
    for (int32_t distance = 2; distance <= 20; distance += 18) {
        assert_int_equal(input_device(rig->input), DEVICE_PAD);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = distance}});
        rig_after(rig, 0);
    }
    assert_string_equal(input_prompt(rig->input, INPUT_CONFIRM).word, "enter");
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
    rig_close(rig);
}

TEST(the_users_mappings_are_loaded) {
    Rig *rig = open_with_pad(PAD_XBOX);
    char guid[33], mapping[128];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad.joystick), guid, sizeof guid);
    snprintf(mapping, sizeof mapping, "# mine\n%s,Odd pad,start:b0,platform:%s,\n", guid, SDL_GetPlatform());
    rig_close(rig);
    const char *path = scratch_file("gamecontrollerdb.txt", mapping);
    rig = open_with_pad(PAD_XBOX);
    remove(path);
    virtual_pad_tap(&pad, PAD_SOUTH);
    assert_heard(rig, 0, "pause");
    rig_close(rig);
}

/* Only its first button is ever pressed. */
static SDL_Joystick *plug_in_stranger(Rig *rig) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .naxes = 2, .nbuttons = 4, .vendor_id = 0x1209, .product_id = 1};
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    require(joystick);
    rig_after(rig, 0);
    return joystick;
}

static void tap_stranger(SDL_Joystick *joystick) {
    for (int32_t down = 1; down >= 0; down--) {
        require(SDL_JoystickSetVirtualButton(joystick, 0, (Uint8)down) == 0);
        SDL_JoystickUpdate();
    }
}

TEST(an_unknown_pad_is_told_of_once_and_works_by_a_mapping_however_it_was_saved) {
    Rig *rig = rig_headless(RENDERER_SOFTWARE, 320, 180);
    SDL_Joystick *joystick = plug_in_stranger(rig);
    assert_string_equal(buffer_text(&rig->heard), "");
    tap_stranger(joystick);
    tap_stranger(joystick);
    assert_heard(rig, 0, "pad-unknown");
    char guid[33], mappings[256];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid, sizeof guid);
    rig_close(rig);

    snprintf(mappings, sizeof mappings, "\xEF\xBB\xBF%s,Stranger,b:b0,\r\n%s,Stranger,a:b0,platform:Android,\r\n", guid,
             guid);
    const char *path = scratch_file("gamecontrollerdb.txt", mappings);
    rig = rig_headless(RENDERER_SOFTWARE, 320, 180);
    remove(path);
    tap_stranger(plug_in_stranger(rig));
    assert_heard(rig, 0, "cancel");
    rig_close(rig);
}

RUN_TESTS(cmocka_unit_test(every_control_gives_its_action), cmocka_unit_test(drift_and_jitter_cause_no_step),
          cmocka_unit_test(spring_back_causes_no_step_but_a_turn_does), cmocka_unit_test(a_rolled_dpad_gives_one_step),
          cmocka_unit_test(unplugging_in_mid_hold_stops_and_replugging_works),
          cmocka_unit_test(an_echo_is_dropped_and_the_pad_last_pressed_is_active),
          cmocka_unit_test(prompts_and_the_cursor_follow_the_device), cmocka_unit_test(the_users_mappings_are_loaded),
          cmocka_unit_test(an_unknown_pad_is_told_of_once_and_works_by_a_mapping_however_it_was_saved))
