/* The window comes back as it was left, unless a flag gave its shape. */
#include "platform/host.h"
#include "support/desktop.h"
#include "support/player.h"

enum { PATIENCE = 2000, LARGEST_FRAME = 32 };

static Player player;

static void open_with(Options options) {
    Diagnostics diagnostics = {0};
    player.options = options;
    player.options.user_folder = scratch_path("user");
    player.app = app_open(&player.options, &diagnostics);
    require(player.app);
    player.ui = &player.app->ui;
}

static WindowPlacement await_width(float width) {
    for (int32_t i = 0; i < PATIENCE && display_size(player.ui->kit.display).x != width; i++) {
        host_sleep(0.01);
        player_frame(&player, 0.01);
    }
    player_frame(&player, 0.01);
    assert_float_equal(display_size(player.ui->kit.display).x, width, 0);
    return display_placement(player.ui->kit.display);
}

TEST(size_place_and_fullscreen_last_but_flags_do_not) {
    desktop_start(900, 600);
    scratch_file("user/settings.conf", "window { width = 400, height = 300, centred = false, x = 120, y = 90 }\n");
    open_with((Options){0});
    WindowPlacement first = await_width(400);
    assert_true(first.x == 120 && first.y == 90);
    player_resize(520, 340);
    await_width(520);
    player_tap(&player, "F11");
    await_width(900);
    app_close(player.app);

    open_with((Options){.window = WINDOW_WINDOWED, .width = 640, .height = 360});
    assert_false(await_width(640).fullscreen);
    app_close(player.app);

    open_with((Options){0});
    assert_true(await_width(900).fullscreen);
    player_tap(&player, "F11");
    WindowPlacement last = await_width(520);
    assert_int_equal(last.height, 340);
    /* Leaving a fullscreen start, SDL 2.26 on X11 sometimes places the window before it knows the size of its frame. */
    assert_in_range(last.x, first.x, first.x + LARGEST_FRAME);
    assert_in_range(last.y, first.y, first.y + LARGEST_FRAME);
    app_close(player.app);
}

TEST(a_stored_renderer_that_does_not_work_locks_nobody_out) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    scratch_file("user/settings.conf", "display.renderer = gl\n");
    open_with((Options){0});
    assert_int_equal(display_renderer(player.ui->kit.display), RENDERER_SOFTWARE);
    app_close(player.app);
}

RUN_TESTS(cmocka_unit_test(size_place_and_fullscreen_last_but_flags_do_not),
          cmocka_unit_test(a_stored_renderer_that_does_not_work_locks_nobody_out))
