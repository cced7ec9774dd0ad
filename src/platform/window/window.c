#include "platform/window/window.h"

#include "platform/host.h"
#include "platform/port/port.h"
#include "platform/window/x11_errors.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180, SIDE_LIMIT = 8192 };

/* How much of a window's top edge must be on a monitor for the player to get hold of it. */
enum { GRIP_SIZE = 48 };

/* How long the desktop is given to answer a request for fullscreen. Until it has, SDL may say either. */
enum { ANSWER_MILLISECONDS = 1000 };
enum { OLDEST_SDL_MINOR = 26 };
enum { MOST_STEPS = 8, STEP_MILLISECONDS = 240 };

static bool driver_is(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* The portable build runs on whatever SDL the system has. */
static bool check_version(Diagnostics *diagnostics) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.minor >= OLDEST_SDL_MINOR) return true;
    diagnostics_error(diagnostics, (Origin){0}, "the game needs SDL 2.%d or later, and this system has 2.%d.%d",
                      OLDEST_SDL_MINOR, version.minor, version.patch);
    return false;
}

bool window_start_video(bool headless, Diagnostics *diagnostics) {
    if (!check_version(diagnostics)) return false;
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "none"); /* or SDL3 labels a Russian keyboard in Latin letters */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    if (!headless) x11_forgive_lost_windows();
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    bool chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER) != NULL;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    /* With no display, SDL quietly falls back to a driver that shows nothing. */
    if (started && (chosen || (!driver_is("offscreen") && !driver_is("dummy")))) return true;
    diagnostics_error(diagnostics, (Origin){0},
                      "there is no display to open a window on (%s); --screenshot and brasswood-sim need none",
                      started ? "neither X11 nor Wayland answers" : SDL_GetError());
    if (started) SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
}

bool window_restart_video_on_egl(void) {
    if (!driver_is("x11")) return true;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, "1");
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

/* The desktop can send a fullscreen window to another monitor, and the place that was saved is then on the old one. */
static bool is_on_its_monitor(WindowPlacement placement) {
    SDL_Rect window = {placement.x, placement.y, placement.width, placement.height};
    return SDL_GetRectDisplayIndex(&window) == placement.monitor;
}

static bool is_within_reach(WindowPlacement placement) {
    if (placement.x < -INT16_MAX || placement.x > INT16_MAX || placement.y < -INT16_MAX || placement.y > INT16_MAX)
        return false;
    SDL_Rect top_edge = {placement.x, placement.y, placement.width, GRIP_SIZE}, bounds, shown;
    for (int monitor = 0; monitor < SDL_GetNumVideoDisplays(); monitor++)
        if (SDL_GetDisplayBounds(monitor, &bounds) == 0 && SDL_IntersectRect(&top_edge, &bounds, &shown) &&
            shown.w >= GRIP_SIZE && shown.h >= GRIP_SIZE)
            return true;
    return false;
}

static void shrink_to_monitor(WindowPlacement *placement) {
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(placement->monitor, &usable) != 0) return;
    placement->width = int_min(placement->width, usable.w);
    placement->height = int_min(placement->height, usable.h);
}

static WindowPlacement made_visible(WindowPlacement placement, bool headless) {
    bool sized = placement.width > 0 && placement.height > 0;
    placement.width = sized ? int_min(placement.width, SIDE_LIMIT) : DEFAULT_WIDTH;
    placement.height = sized ? int_min(placement.height, SIDE_LIMIT) : DEFAULT_HEIGHT;
    if (headless) return (WindowPlacement){.width = placement.width, .height = placement.height};
    bool monitor_gone = placement.monitor < 0 || placement.monitor >= SDL_GetNumVideoDisplays();
    bool lost =
        monitor_gone || (placement.has_position && !(is_within_reach(placement) && is_on_its_monitor(placement)));
    if (monitor_gone) placement.monitor = 0;
    if (lost) placement.has_position = false;
    if (lost || !sized) shrink_to_monitor(&placement);
    return placement;
}

static SDL_Point position_of(WindowPlacement placement) {
    int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)placement.monitor);
    return placement.has_position ? (SDL_Point){placement.x, placement.y} : (SDL_Point){centred, centred};
}

bool window_create(Window *window, const DisplayOptions *options, uint32_t flags) {
    WindowPlacement placement = made_visible(options->placement, options->headless);
    SDL_Point at = position_of(placement);
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE;
    SDL_Window *handle = SDL_CreateWindow(options->title, at.x, at.y, placement.width, placement.height, flags);
    *window = (Window){.handle = handle, .placement = placement};
    return handle != NULL;
}

WindowPlacement window_placement(const Window *window) {
    WindowPlacement placement = window->placement;
    if (!window->steps_left && SDL_GetTicks64() >= window->answer_due)
        placement.fullscreen = port_is_fullscreen(window->handle);
    return placement;
}

static void ask_for_fullscreen(Window *window, bool fullscreen) {
    window->answer_due = SDL_GetTicks64() + ANSWER_MILLISECONDS;
    port_set_fullscreen(window->handle, fullscreen);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    window->placement.fullscreen = fullscreen;
    if (!window->steps_left) ask_for_fullscreen(window, fullscreen);
}

/* Wayland moves a window only as it makes it fullscreen, and takes the size to come back to from the frames before.
 * So the way to a monitor has steps, with frames and time between them. */
static void set_out(Window *window) {
    window->steps_left = MOST_STEPS;
    window->next_step = 0;
}

void window_note_frame(Window *window) {
    if (!window->steps_left || SDL_GetTicks64() < window->next_step) return;
    window->next_step = SDL_GetTicks64() + STEP_MILLISECONDS;
    if (window->steps_left-- == MOST_STEPS) return;
    if (SDL_GetWindowDisplayIndex(window->handle) == window->placement.monitor) window->steps_left = 0;
    if (!window->steps_left) {
        ask_for_fullscreen(window, window->placement.fullscreen);
    } else if (port_is_fullscreen(window->handle)) {
        ask_for_fullscreen(window, false);
    } else {
        SDL_Point at = position_of((WindowPlacement){.monitor = window->placement.monitor});
        SDL_SetWindowPosition(window->handle, at.x, at.y);
        ask_for_fullscreen(window, true);
    }
}

void window_show(Window *window) {
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_ShowWindow(window->handle);
    if (!window->placement.fullscreen) return;
    if (driver_is("wayland")) set_out(window);
    window_set_fullscreen(window, true);
}

static bool fills_monitor(const Window *window, int32_t monitor) {
    SDL_Rect bounds;
    int width = 0, height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    return SDL_GetDisplayBounds(monitor, &bounds) == 0 && width == bounds.w && height == bounds.h;
}

void window_set_monitor(Window *window, int32_t monitor) {
    if (monitor < 0 || monitor >= SDL_GetNumVideoDisplays()) monitor = 0;
    if (monitor == window->placement.monitor) return;
    WindowPlacement *placement = &window->placement;
    *placement = window_placement(window);
    placement->monitor = monitor;
    placement->has_position = false;
    if (driver_is("wayland")) {
        set_out(window);
        return;
    }
    ask_for_fullscreen(window, false);
    shrink_to_monitor(placement);
    SDL_Point at = position_of(*placement);
    SDL_SetWindowSize(window->handle, placement->width, placement->height);
    SDL_SetWindowPosition(window->handle, at.x, at.y);
    ask_for_fullscreen(window, placement->fullscreen);
}

static void remember_placement(Window *window) {
    WindowPlacement *placement = &window->placement;
    placement->monitor = int_max(SDL_GetWindowDisplayIndex(window->handle), 0);
    if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED))
        return;
    /* News of the fullscreen size can arrive after fullscreen has ended. */
    if (fills_monitor(window, placement->monitor)) return;
    SDL_Rect now;
    SDL_GetWindowSize(window->handle, &now.w, &now.h);
    SDL_GetWindowPosition(window->handle, &now.x, &now.y);
    /* On X11, SDL2 opens a window with its frame's corner at the place asked for, and SDL3 with its picture's. */
    int top = 0, left = 0;
    if (driver_is("x11") && !host_is_on_sdl3()) SDL_GetWindowBordersSize(window->handle, &top, &left, NULL, NULL);
    *placement =
        (WindowPlacement){now.w, now.h, true, now.x - left, now.y - top, placement->monitor, placement->fullscreen};
}

void window_handle_event(Window *window, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: window->minimised = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: window->minimised = false; break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        if (!window->steps_left) remember_placement(window);
        break;
    default: break;
    }
}
