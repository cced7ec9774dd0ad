/* A window on Wayland: a headless sway with a monitor, and beside it a television at 200%. */
#include <SDL.h>
#include <SDL_image.h>
#include <unistd.h>

#include "base/os/os.h"
#include "platform/rig.h"
#include "support/desktop.h"

enum { WIDTH = 400, HEIGHT = 240, NOBODY = 65534, GREEN = 0x206040 };

typedef struct Output {
    const char *name;
    int32_t x, pixels_across;
} Output;

static const Output MONITOR = {"HEADLESS-1", 0, 800}, TELEVISION = {"HEADLESS-2", 800, 1280};

static const char SWAY_SETTINGS[] = "xwayland disable\n"
                                    "default_border none\n"
                                    "default_floating_border none\n"
                                    "output HEADLESS-1 resolution 800x600 position 0 0\n"
                                    "output HEADLESS-2 resolution 1280x720 position 800 0 scale 2\n"
                                    "for_window [title=\".*\"] floating enable\n"
                                    "focus output HEADLESS-1\n";

static int32_t sway;

static void stop_sway(void) {
    desktop_quit(sway);
}

/* Sway will not run as root, so root starts it as nobody. */
static void start_sway(void) {
    if (sway) return;
    const char *settings = scratch_file("sway/config", SWAY_SETTINGS), *folder = scratch_path("sway");
    require(DESKTOP_RUN("chmod", "a+x", scratch_path(".")) && DESKTOP_RUN("chmod", "a+r", settings));
    require(geteuid() != 0 || chown(folder, NOBODY, NOBODY) == 0);
    const char *const variables[][2] = {{"XDG_RUNTIME_DIR", folder},   {"SWAYSOCK", scratch_path("sway/ipc")},
                                        {"WLR_BACKENDS", "headless"},  {"WLR_HEADLESS_OUTPUTS", "2"},
                                        {"WLR_RENDERER", "pixman"},    {"WAYLAND_DISPLAY", "wayland-1"},
                                        {"SDL_VIDEODRIVER", "wayland"}};
    for (int32_t i = 0; i < COUNT_OF(variables); i++) setenv(variables[i][0], variables[i][1], true);
    unsetenv("DISPLAY");
    sway = geteuid() == 0 ? DESKTOP_LAUNCH("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups",
                                           "--pdeathsig=TERM", "sway", "--config", settings)
                          : DESKTOP_LAUNCH("sway", "--config", settings);
    atexit(stop_sway);
    require(DESKTOP_RUN("timeout", "60", "sh", "-c",
                        "until swaymsg -t get_outputs | grep -q HEADLESS-2; do sleep 0.1; done 2>&1"));
}

/* SDL2 and SDL3 number them differently. */
static int32_t index_of(Output output) {
    start_sway();
    require(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    int32_t index = SDL_GetPointDisplayIndex(&(SDL_Point){output.x + 1, 1});
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return index;
}

/* The game and the compositor must agree. It draws a frame, since a compositor acts only on a window that does. */
static bool is_on(Rig *rig, Output output, bool fullscreen) {
    static const char ASK[] = "swaymsg -t get_tree | jq -e --arg output $0 --argjson mode $1 '.nodes[] | "
                              "select(.name == $output) | .. | objects | select(.pid) | .fullscreen_mode == $mode'";
    DrawList *list = rig_begin(rig);
    draw_rect(list, (Box){list->size.x - 20, list->size.y - 20, 20, 20}, rgba_hex(GREEN));
    display_show(rig->display, list);
    WindowPlacement placement = display_placement(rig->display);
    return placement.monitor == index_of(output) && placement.fullscreen == fullscreen &&
           (list->size.x == (float)output.pixels_across) == fullscreen &&
           DESKTOP_RUN("sh", "-c", ASK, output.name, fullscreen ? "1" : "0");
}

static Rig *open_window(WindowPlacement placement) {
    require(DESKTOP_RUN("swaymsg", "focus", "output", MONITOR.name));
    return rig_open((DisplayOptions){.renderer = RENDERER_SOFTWARE, .placement = placement});
}

static Rig *open_fullscreen(Output output) {
    return open_window((WindowPlacement){WIDTH, HEIGHT, true, output.x + 100, 100, index_of(output), true});
}

TEST(a_fullscreen_start_is_known_for_one_and_ends_at_the_first_asking) {
    Rig *rig = open_fullscreen(MONITOR);
    assert_true(display_placement(rig->display).fullscreen);
    AWAIT(rig, is_on(rig, MONITOR, true))
    display_set_fullscreen(rig->display, false);
    AWAIT(rig, is_on(rig, MONITOR, false) && display_size(rig->display).x == WIDTH)
    require(DESKTOP_RUN("swaymsg", "fullscreen", "enable"));
    AWAIT(rig, is_on(rig, MONITOR, true))
    rig_close(rig);
}

TEST(the_monitor_can_be_chosen_in_fullscreen_and_in_a_window) {
    Rig *rig = open_fullscreen(MONITOR);
    AWAIT(rig, is_on(rig, MONITOR, true))
    display_set_monitor(rig->display, index_of(TELEVISION));
    AWAIT(rig, is_on(rig, TELEVISION, true))
    display_set_fullscreen(rig->display, false);
    AWAIT(rig, is_on(rig, TELEVISION, false))
    display_set_monitor(rig->display, index_of(MONITOR));
    AWAIT(rig, is_on(rig, MONITOR, false))
    rig_close(rig);
}

TEST(sent_to_the_television_by_the_desktop_it_reopens_there) {
    Rig *rig = open_fullscreen(MONITOR);
    AWAIT(rig, is_on(rig, MONITOR, true))
    require(DESKTOP_RUN("swaymsg", "move", "workspace", "to", "output", TELEVISION.name));
    AWAIT(rig, is_on(rig, TELEVISION, true))
    WindowPlacement saved = display_placement(rig->display);
    rig_close(rig);
    rig = open_window(saved);
    AWAIT(rig, is_on(rig, TELEVISION, true))
    rig_close(rig);
}

static bool television_shows_the_far_corner(void) {
    const char *path = scratch_path("television.png");
    require(DESKTOP_RUN("grim", "-o", TELEVISION.name, "-l", "0", path));
    SDL_Surface *file = IMG_Load(path);
    SDL_Surface *screen = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0);
    require(screen);
    Rgba corner = ((const Rgba *)screen->pixels)[(screen->h - 5) * screen->w - 5];
    SDL_FreeSurface(screen);
    SDL_FreeSurface(file);
    return colour_distance(corner, rgba_hex(GREEN)) == 0;
}

TEST(at_200_percent_the_whole_frame_shows) {
    Rig *rig = open_fullscreen(TELEVISION);
    AWAIT(rig, is_on(rig, TELEVISION, true) && television_shows_the_far_corner())
    rig_close(rig);
}

RUN_TESTS(cmocka_unit_test(a_fullscreen_start_is_known_for_one_and_ends_at_the_first_asking),
          cmocka_unit_test(the_monitor_can_be_chosen_in_fullscreen_and_in_a_window),
          cmocka_unit_test(sent_to_the_television_by_the_desktop_it_reopens_there),
          cmocka_unit_test(at_200_percent_the_whole_frame_shows))
