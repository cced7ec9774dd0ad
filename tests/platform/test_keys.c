/* Keys, holds and the mouse, from queued events. */
#include <SDL.h>

#include "platform/host.h"
#include "platform/rig.h"

static Rig *open_in_play(void) {
    Rig *rig = rig_headless(RENDERER_SOFTWARE, 320, 180);
    input_set_context(rig->input, CONTEXT_PLAY);
    return rig;
}

static void click(bool down) {
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .state = down,
                                          .x = 30,
                                          .y = 40}});
}

TEST(a_key_means_one_thing_in_each_context) {
    Rig *rig = open_in_play();
    const SDL_Scancode keys[] = {SDL_SCANCODE_UP, SDL_SCANCODE_A, SDL_SCANCODE_KP_2, SDL_SCANCODE_SPACE,
                                 SDL_SCANCODE_I};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) rig_tap((int32_t)keys[i]);
    assert_heard(rig, 0, "up left down wait pack");
    input_set_context(rig->input, CONTEXT_MENU);
    for (int32_t i = 0; i < COUNT_OF(keys); i++) rig_tap((int32_t)keys[i]);
    assert_heard(rig, 0, "up left down confirm none");
    assert_int_equal(rig->last.play_action, INPUT_PACK);
    assert_int_equal(rig->last.character, 'i');
    rig_close(rig);
}

TEST(repeats_never_queue_up_and_taps_are_never_lost) {
    Rig *rig = open_in_play();
    rig_key(SDL_SCANCODE_RIGHT, true, 0);
    assert_heard(rig, 0, "right");
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_RIGHT}});
    assert_heard(rig, 0.2, "");
    assert_heard(rig, 0.1, "right+");
    assert_heard(rig, 5, "right+");
    assert_heard(rig, 0.05, "");
    rig_key(SDL_SCANCODE_RIGHT, false, 0);
    assert_heard(rig, 5, "");
    for (int32_t i = 0; i < 10; i++) rig_tap(SDL_SCANCODE_UP);
    assert_heard(rig, 1, "up up up up up up up up up up");
    rig_close(rig);
}

TEST(danger_a_new_screen_or_lost_focus_ends_a_hold) {
    Rig *rig = open_in_play();
    for (int32_t cause = 0; cause < 4; cause++) {
        rig_key(SDL_SCANCODE_DOWN, true, 0);
        assert_heard(rig, 0, "down");
        assert_heard(rig, 1, "down+");
        if (cause == 0) input_brake(rig->input);
        if (cause == 1) input_swallow_held(rig->input);
        if (cause == 2) input_set_context(rig->input, CONTEXT_MENU);
        if (cause == 3)
            SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        assert_heard(rig, 1, "");
        rig_key(SDL_SCANCODE_DOWN, false, 0);
    }
    rig_close(rig);
}

TEST(what_is_held_as_a_screen_opens_picks_nothing) {
    Rig *rig = open_in_play();
    rig_key(SDL_SCANCODE_SPACE, true, 0);
    click(true);
    assert_heard(rig, 0, "wait click");
    assert_true(rig->last.at.x == 30.5f && rig->last.at.y == 40.5f && rig->last.dragging);
    input_set_context(rig->input, CONTEXT_MENU);
    input_swallow_held(rig->input);
    click(false);
    assert_heard(rig, 1, "");
    rig_key(SDL_SCANCODE_SPACE, false, 0);
    rig_key(SDL_SCANCODE_SPACE, true, 0);
    assert_heard(rig, 1, "confirm");
    assert_heard(rig, 1, "");
    rig_close(rig);
}

TEST(alt_enter_does_not_also_confirm) {
    Rig *rig = rig_headless(RENDERER_SOFTWARE, 320, 180);
    rig_key(SDL_SCANCODE_RETURN, true, KMOD_LALT);
    rig_key(SDL_SCANCODE_TAB, true, KMOD_LALT);
    assert_heard(rig, 0, "fullscreen");
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_tap(SDL_SCANCODE_RETURN);
    assert_heard(rig, 0.2, "");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_F11);
    assert_heard(rig, 1, "confirm fullscreen");
    rig_close(rig);
}

TEST(a_captured_key_gives_no_action) {
    Rig *rig = open_in_play();
    input_capture(rig->input, DEVICE_KEYBOARD);
    rig_key(SDL_SCANCODE_W, true, 0);
    assert_heard(rig, 0, "captured");
    bindings_rebind(&input_settings(rig->input)->bindings, INPUT_MAP, 0, rig->last.control);
    assert_heard(rig, 1, "");
    rig_tap(SDL_SCANCODE_W);
    assert_heard(rig, 0, "map");
    assert_string_equal(input_prompt(rig->input, INPUT_MAP).symbol, "W");
    input_capture(rig->input, DEVICE_KEYBOARD);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_heard(rig, 0, "captured");
    assert_int_equal(rig->last.control.code, 0);
    rig_close(rig);
}

TEST(waiting_ends_for_an_event_or_a_repeat) {
    const double for_ever = 1e6;
    Rig *rig = open_in_play();
    rig_key(SDL_SCANCODE_UP, true, 0);
    input_wait(rig->input, rig->now, for_ever);
    assert_heard(rig, 0, "up");
    input_wait(rig->input, rig->now + 0.25, for_ever);
    assert_heard(rig, 0.27, "up+");
    rig_close(rig);
}

TEST(dates_are_in_utc) {
    UtcDate date = host_utc_date(1709251199);
    assert_true(date.year == 2024 && date.month == 2 && date.day == 29);
    assert_int_equal(host_utc_date(1709251200).month, 3);
}

RUN_TESTS(cmocka_unit_test(a_key_means_one_thing_in_each_context),
          cmocka_unit_test(repeats_never_queue_up_and_taps_are_never_lost),
          cmocka_unit_test(danger_a_new_screen_or_lost_focus_ends_a_hold),
          cmocka_unit_test(what_is_held_as_a_screen_opens_picks_nothing),
          cmocka_unit_test(alt_enter_does_not_also_confirm), cmocka_unit_test(a_captured_key_gives_no_action),
          cmocka_unit_test(waiting_ends_for_an_event_or_a_repeat), cmocka_unit_test(dates_are_in_utc))
