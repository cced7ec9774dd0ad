/* A machine that has a graphics device, but on which GL is emulated or broken, still gets a working window. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <string.h>

#include "platform/rig.h"
#include "support/desktop.h"

static bool looked_for_a_card;

bool __real_os_exists(const char *path);
bool __wrap_os_exists(const char *path);

bool __wrap_os_exists(const char *path) {
    bool is_card = strcmp(path, "/dev/dri") == 0;
    looked_for_a_card |= is_card;
    return is_card || __real_os_exists(path);
}

static void check_draws_in_software(RendererChoice wanted) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    desktop_start(800, 600);
    looked_for_a_card = false;
    Rig *rig = rig_open((DisplayOptions){.renderer = wanted, .placement = {.width = 400, .height = 300}});
    assert_true(looked_for_a_card);
    assert_int_equal(display_renderer(rig->display), RENDERER_SOFTWARE);
    DrawList *list = rig_begin(rig);
    draw_rect(list, (Box){10, 10, 20, 20}, rgba_hex(0x206040));
    display_show(rig->display, list);
    rig_capture(rig);
    assert_pixel(rig, 20, 20, 0x206040);
    assert_int_equal(display_messages(rig->display)->error_count, 0);
    rig_close(rig);
}

TEST(auto_passes_over_such_a_gl) {
    check_draws_in_software(RENDERER_AUTO);
}

TEST(software_presents_through_whatever_there_is) {
    check_draws_in_software(RENDERER_SOFTWARE);
}

RUN_TESTS(cmocka_unit_test(auto_passes_over_such_a_gl), cmocka_unit_test(software_presents_through_whatever_there_is))
