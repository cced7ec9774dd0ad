#include "platform/window/window.h"

#include "platform/window/x11_errors.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180, SIDE_LIMIT = 8192 };

/* How much of a window's top edge must be on a monitor for the player to get hold of it. */
enum { GRIP_SIZE = 48 };

bool window_start_video(bool headless, Diagnostics *diagnostics) {
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    if (!headless) x11_forgive_lost_windows();
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    bool chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER) != NULL;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    /* With no display, SDL quietly falls back to a driver that shows nothing. */
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (started && (chosen || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0))) return true;
    diagnostics_error(diagnostics, (Origin){0},
                      "there is no display to open a window on (%s); --screenshot and brasswood-sim need none",
                      started ? "neither X11 nor Wayland answers" : SDL_GetError());
    if (started) SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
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
    bool lost = monitor_gone || (placement.has_position && !is_within_reach(placement));
    if (monitor_gone) placement.monitor = 0;
    if (lost) placement.has_position = false;
    if (lost || !sized) shrink_to_monitor(&placement);
    return placement;
}

static SDL_Point position_of(WindowPlacement placement) {
    int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)placement.monitor);
    return placement.has_position ? (SDL_Point){placement.x, placement.y} : (SDL_Point){centred, centred};
}

bool window_create(Window *window, const DisplayOptions *options, uint32_t flags, Diagnostics *diagnostics) {
    WindowPlacement placement = made_visible(options->placement, options->headless);
    SDL_Point at = position_of(placement);
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    SDL_Window *handle = SDL_CreateWindow(options->title, at.x, at.y, placement.width, placement.height, flags);
    *window = (Window){.handle = handle, .placement = placement};
    if (!handle) diagnostics_error(diagnostics, (Origin){0}, "can't open a window: %s", SDL_GetError());
    return handle != NULL;
}

void window_show(Window *window) {
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_ShowWindow(window->handle);
    if (window->placement.fullscreen) window_set_fullscreen(window, true);
}

static void restore_placement(const Window *window) {
    SDL_Point at = position_of(window->placement);
    SDL_SetWindowSize(window->handle, window->placement.width, window->placement.height);
    SDL_SetWindowPosition(window->handle, at.x, at.y);
}

static bool is_fullscreen(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != is_fullscreen(window))
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->placement.fullscreen = is_fullscreen(window);
}

void window_set_monitor(Window *window, int32_t monitor) {
    if (monitor < 0 || monitor >= SDL_GetNumVideoDisplays()) monitor = 0;
    if (monitor == window->placement.monitor) return;
    bool fullscreen = window->placement.fullscreen;
    window_set_fullscreen(window, false);
    window->placement.monitor = monitor;
    window->placement.has_position = false;
    shrink_to_monitor(&window->placement);
    restore_placement(window);
    window_set_fullscreen(window, fullscreen);
}

static void remember_placement(Window *window) {
    WindowPlacement *placement = &window->placement;
    placement->monitor = int_max(SDL_GetWindowDisplayIndex(window->handle), 0);
    if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED))
        return;
    SDL_Rect now, monitor;
    SDL_GetWindowSize(window->handle, &now.w, &now.h);
    SDL_GetWindowPosition(window->handle, &now.x, &now.y);
    /* News of the fullscreen size can arrive after fullscreen has ended. */
    if (SDL_GetDisplayBounds(placement->monitor, &monitor) == 0 && now.w == monitor.w && now.h == monitor.h) return;
    /* X11 opens a window with its frame's corner at the place asked for, so it would creep at every start. */
    int top = 0, left = 0;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_GetWindowBordersSize(window->handle, &top, &left, NULL, NULL);
    *placement = (WindowPlacement){now.w, now.h, true, now.x - left, now.y - top, placement->monitor, false};
}

void window_handle_event(Window *window, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: window->minimised = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: window->minimised = false; break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: remember_placement(window); break;
    default: break;
    }
}
