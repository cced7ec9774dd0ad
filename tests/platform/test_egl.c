/* A driver that offers EGL and no GLX still draws with GL. */
#include "platform/rig.h"
#include "support/desktop.h"

TEST(gl_is_reached_without_glx) {
    desktop_leave_out_glx();
    desktop_start(800, 600);
    Rig *rig = rig_open((DisplayOptions){.renderer = RENDERER_GL, .placement = {.width = 400, .height = 300}});
    assert_int_equal(display_renderer(rig->display), RENDERER_GL);
    draw_rect(rig_begin(rig), (Box){10, 10, 20, 20}, rgba_hex(0x206040));
    rig_capture(rig);
    assert_pixel(rig, 20, 20, 0x206040);
    rig_close(rig);
}

RUN_TESTS(cmocka_unit_test(gl_is_reached_without_glx))
