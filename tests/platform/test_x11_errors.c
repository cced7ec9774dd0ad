#include <SDL.h>
#include <SDL_syswm.h>

#include "platform/window/x11_errors.h"
#include "support/desktop.h"
#include "support/testing.h"

TEST(a_message_to_a_window_that_has_gone_is_not_fatal) {
    desktop_start(640, 360);
    x11_forgive_lost_windows();
    require(SDL_Init(SDL_INIT_VIDEO) == 0);
    Display *connection = XOpenDisplay(NULL);
    require(connection);
    Window gone = XCreateSimpleWindow(connection, DefaultRootWindow(connection), 0, 0, 1, 1, 0, 0, 0);
    XDestroyWindow(connection, gone);
    XWindowAttributes attributes;
    assert_false(XGetWindowAttributes(connection, gone, &attributes));

    /* SDL puts the earlier handler back as it stops, and only then hears of its own late errors. */
    SDL_Quit();
    XSendEvent(connection, gone, False, NoEventMask, &(XEvent){.xclient = {.type = ClientMessage, .format = 8}});
    assert_int_equal(XCloseDisplay(connection), 0);
}

RUN_TESTS(cmocka_unit_test(a_message_to_a_window_that_has_gone_is_not_fatal))
