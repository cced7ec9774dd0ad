/* A real window, under a window manager, with real keys and keyboard layouts. */
#include <SDL.h>

#include "platform/rig.h"
#include "support/desktop.h"
#include "support/virtual_pad.h"

enum { SCREEN_WIDTH = 1600, SCREEN_HEIGHT = 900 };

static Rig *open_window(RendererChoice renderer, WindowPlacement placement) {
    desktop_start(SCREEN_WIDTH, SCREEN_HEIGHT);
    Rig *rig = rig_open((DisplayOptions){.renderer = renderer, .placement = placement});
    AWAIT(rig, SDL_GetKeyboardFocus())
    return rig;
}

static bool has_size(const Rig *rig, float width, float height) {
    return display_size(rig->display).x == width && display_size(rig->display).y == height;
}

static void assert_fills_the_window(Rig *rig) {
    DrawList *list = rig_begin(rig);
    draw_rect(list, (Box){list->size.x - 5, list->size.y - 5, 5, 5}, rgba_hex(0x206040));
    display_show(rig->display, list);
    rig_capture(rig);
    assert_pixel(rig, rig->picture.width - 1, rig->picture.height - 1, 0x206040);
}

TEST(a_fullscreen_start_with_a_pad_shows_its_prompts) {
    static VirtualPad pad;
    for (int32_t fullscreen = 0; fullscreen < 2; fullscreen++) {
        Rig *rig =
            open_window(RENDERER_SOFTWARE, (WindowPlacement){.width = 800, .height = 500, .fullscreen = fullscreen});
        virtual_pad_plug(&pad, PAD_XBOX);
        AWAIT(rig, input_has_pad(rig->input));
        assert_int_equal(input_device(rig->input), fullscreen ? DEVICE_PAD : DEVICE_KEYBOARD);
        virtual_pad_unplug(&pad);
        rig_close(rig);
    }
}

TEST(leaving_a_fullscreen_start_restores_the_window) {
    for (RendererChoice renderer = RENDERER_GL; renderer <= RENDERER_SOFTWARE; renderer++) {
        Rig *rig = open_window(renderer, (WindowPlacement){.width = 800, .height = 500, .fullscreen = true});
        AWAIT(rig, has_size(rig, SCREEN_WIDTH, SCREEN_HEIGHT))
        assert_fills_the_window(rig);
        WindowPlacement placement = display_placement(rig->display);
        assert_true(placement.fullscreen && placement.width == 800 && placement.height == 500);
        display_set_fullscreen(rig->display, false);
        AWAIT(rig, has_size(rig, 800, 500))
        assert_fills_the_window(rig);
        assert_false(display_placement(rig->display).fullscreen);
        rig_close(rig);
    }
}

TEST(a_window_saved_on_a_lost_monitor_opens_in_sight) {
    const WindowPlacement lost[] = {{2560, 1440, true, 2000, 100, 1, false}, {640, 360, true, -5000, 20, 0, false}};
    for (int32_t i = 0; i < COUNT_OF(lost); i++) {
        Rig *rig = open_window(RENDERER_SOFTWARE, lost[i]);
        SDL_Rect at;
        SDL_GetWindowPosition(SDL_GetKeyboardFocus(), &at.x, &at.y);
        SDL_GetWindowSize(SDL_GetKeyboardFocus(), &at.w, &at.h);
        assert_true(at.x >= 0 && at.x < SCREEN_WIDTH / 2 && at.y >= 0 && at.w <= SCREEN_WIDTH && at.h <= SCREEN_HEIGHT);
        assert_int_equal(display_placement(rig->display).monitor, 0);
        rig_close(rig);
    }
}

static void click_at(Rig *rig, const char *x, const char *y) {
    require(DESKTOP_RUN("xdotool", "mousemove", x, y, "sleep", "0.05", "click", "1"));
    AWAIT(rig, strstr(buffer_text(&rig->heard), "unclick"))
}

TEST(size_and_place_are_remembered_without_creeping) {
    Rig *rig = open_window(RENDERER_SOFTWARE, (WindowPlacement){640, 360, true, 200, 150, 0, false});
    require(DESKTOP_RUN("xdotool", "getactivewindow", "windowsize", "700", "400", "windowmove", "300", "200"));
    AWAIT(rig, display_placement(rig->display).width == 700 && display_placement(rig->display).x >= 300)
    click_at(rig, "500", "400");
    WindowPlacement saved = display_placement(rig->display);
    Vec2 before = rig->last.at;
    SDL_Point corner;
    SDL_GetWindowPosition(SDL_GetKeyboardFocus(), &corner.x, &corner.y);
    assert_true(before.x == 500.5f - (float)corner.x && before.y == 400.5f - (float)corner.y);
    rig_close(rig);

    rig = open_window(RENDERER_SOFTWARE, saved);
    click_at(rig, "500", "400");
    assert_true(has_size(rig, 700, 400));
    assert_float_equal(rig->last.at.x, before.x, 0);
    assert_float_equal(rig->last.at.y, before.y, 0);
    assert_int_equal(display_placement(rig->display).y, saved.y);
    rig_close(rig);
}

TEST(nothing_is_drawn_while_minimised) {
    Rig *rig = open_window(RENDERER_AUTO, (WindowPlacement){0});
    assert_int_equal(display_renderer(rig->display), RENDERER_SOFTWARE);
    require(DESKTOP_RUN("xdotool", "getactivewindow", "windowminimize", "--sync"));
    AWAIT(rig, display_is_minimised(rig->display))
    draw_rect(rig_begin(rig), (Box){0, 0, 9, 9}, rgba_hex(0xffffff));
    display_show(rig->display, &rig->list);
    assert_int_equal(display_stats(rig->display).quads, 0);
    require(DESKTOP_RUN("xdotool", "search", "--class", "test_platform_window", "windowactivate"));
    AWAIT(rig, !display_is_minimised(rig->display))
    display_show(rig->display, &rig->list);
    assert_int_equal(display_stats(rig->display).quads, 1);
    rig_close(rig);
}

/* X numbers keys by place, whatever the layout. */
static InputEvent press_keycode(Rig *rig, const char *keycode) {
    require(DESKTOP_RUN("xdotool", "key", keycode));
    AWAIT(rig, rig->heard.length > 0)
    return rig->last;
}

TEST(each_layout_has_the_same_places_and_its_own_labels) {
    static const struct {
        const char *layout, *up, *zap, *map, *zoom_in;
        char letter;
    } layouts[] = {{"us", "W", "Z", "M", "=", 'w'},
                   {"de", "W", "Y", "M", "´", 'w'},
                   {"fr", "Z", "W", ",", "=", 'z'},
                   {"ru", "Ц", "Я", "Ь", "=", 'w'}};
    Rig *rig = open_window(RENDERER_SOFTWARE, (WindowPlacement){.width = 320, .height = 180});
    input_set_context(rig->input, CONTEXT_PLAY);
    press_keycode(rig, "25");
    for (int32_t i = 0; i < COUNT_OF(layouts); i++) {
        require(DESKTOP_RUN("setxkbmap", layouts[i].layout));
        press_keycode(rig, "25");
        InputEvent up = press_keycode(rig, "25");
        assert_int_equal(up.action, INPUT_UP);
        assert_int_equal(up.character, layouts[i].letter);
        assert_string_equal(input_label(rig->input, up.control).symbol, layouts[i].up);
        assert_int_equal(press_keycode(rig, "52").action, INPUT_ZAP);
        assert_int_equal(press_keycode(rig, "21").action, INPUT_ZOOM_IN);
        assert_int_equal(press_keycode(rig, "11").character, '2');
        assert_string_equal(input_prompt(rig->input, INPUT_ZAP).symbol, layouts[i].zap);
        assert_string_equal(input_prompt(rig->input, INPUT_MAP).symbol, layouts[i].map);
        assert_string_equal(input_prompt(rig->input, INPUT_ZOOM_IN).symbol, layouts[i].zoom_in);
        assert_false(SDL_IsTextInputActive());
    }
    rig_close(rig);
}

TEST(escape_is_wherever_the_player_has_put_it) {
    desktop_start(SCREEN_WIDTH, SCREEN_HEIGHT);
    require(DESKTOP_RUN("setxkbmap", "us", "-option", "caps:swapescape"));
    Rig *rig = open_window(RENDERER_SOFTWARE, (WindowPlacement){.width = 320, .height = 180});
    input_set_context(rig->input, CONTEXT_PLAY);
    require(DESKTOP_RUN("xdotool", "key", "25"));
    AWAIT(rig, rig->heard.length > 0)
    require(DESKTOP_RUN("setxkbmap", "us", "-option", "caps:swapescape"));
    assert_int_equal(press_keycode(rig, "66").action, INPUT_PAUSE);
    rig_close(rig);
    require(DESKTOP_RUN("setxkbmap", "us", "-option", ""));
}

TEST(the_screensaver_is_held_off_only_while_a_pad_is_played) {
    Rig *rig = open_window(RENDERER_SOFTWARE, (WindowPlacement){.width = 320, .height = 180});
    assert_true(SDL_IsScreenSaverEnabled());
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_XBOX);
    assert_heard(rig, 0, "pad-found");
    virtual_pad_tap(&pad, PAD_SOUTH);
    assert_heard(rig, 0, "confirm");
    rig_after(rig, 60);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_after(rig, 600);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_close(rig);
}

static void count_poll(void *polls) {
    ++*(int32_t *)polls;
}

TEST(a_joystick_that_is_no_pad_does_not_keep_the_game_awake) {
    Rig *rig = open_window(RENDERER_SOFTWARE, (WindowPlacement){.width = 320, .height = 180});
    int32_t polls = 0;
    SDL_VirtualJoystickDesc pedals = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .naxes = 3, .userdata = &polls, .Update = count_poll};
    require(SDL_JoystickAttachVirtualEx(&pedals) >= 0);
    for (int32_t i = 0; i < 4; i++) {
        rig_after(rig, 0);
        input_wait(rig->input, rig->now, 0.25);
    }
    assert_in_range(polls, 1, 40);
    rig_close(rig);
}

RUN_TESTS(cmocka_unit_test(a_fullscreen_start_with_a_pad_shows_its_prompts),
          cmocka_unit_test(leaving_a_fullscreen_start_restores_the_window),
          cmocka_unit_test(a_window_saved_on_a_lost_monitor_opens_in_sight),
          cmocka_unit_test(size_and_place_are_remembered_without_creeping),
          cmocka_unit_test(nothing_is_drawn_while_minimised),
          cmocka_unit_test(each_layout_has_the_same_places_and_its_own_labels),
          cmocka_unit_test(escape_is_wherever_the_player_has_put_it),
          cmocka_unit_test(the_screensaver_is_held_off_only_while_a_pad_is_played),
          cmocka_unit_test(a_joystick_that_is_no_pad_does_not_keep_the_game_awake))
