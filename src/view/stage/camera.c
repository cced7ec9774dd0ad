#include "view/stage/camera.h"

#include "view/state.h"

static const float ROWS_ON_SCREEN = 13, LEAST_COLUMNS = 17, LEAST_TILE = 8;

/* In cells: how far the camera looks past the map's edge, so that the HUD hides none of it, and how near the screen's
 * edge the focus may come. */
static const float EDGE_MARGIN = 2, FOCUS_MARGIN = 3.5f;

static const float SHAKE_SECONDS = 0.3f, SHAKE_SPEED = 70;

/* Closer than this, in cells, the camera has arrived. */
static const float ARRIVED = 0.01f;

static float aim_axis(float centre, float half_screen, int32_t map_side) {
    float side = (float)map_side;
    if (side <= 2 * (half_screen - EDGE_MARGIN / 2)) return side / 2;
    return float_clamp(centre, half_screen - EDGE_MARGIN, side - half_screen + EDGE_MARGIN);
}

static float keep_in_view(float centre, float half_screen, float focus) {
    float slack = float_max(half_screen - FOCUS_MARGIN, 0);
    return float_clamp(centre, focus - slack, focus + slack);
}

static Vec2 goal(const View *view) {
    const Camera *camera = &view->camera;
    Vec2 half = vec_scale(camera->screen, 0.5f / camera->tile), wanted = puppet_knight_place(view);
    float shift = float_min(camera->covered / camera->tile, half.y) / 2;
    half.y -= shift;
    if (camera->has_focus) {
        Vec2 focus = cell_centre(camera->focus);
        wanted.x = keep_in_view(camera->centre.x, half.x, focus.x);
        wanted.y = keep_in_view(camera->centre.y - shift, half.y, focus.y);
    }
    const Grid *grid = &view->world->grid;
    return (Vec2){aim_axis(wanted.x, half.x, grid->width), aim_axis(wanted.y, half.y, grid->height) + shift};
}

static float shake_left(const View *view) {
    return view->camera.shake_strength * ease_in(1 - tween_progress(view->camera.shake, view->now));
}

void camera_fit(View *view, Vec2 screen) {
    Camera *camera = &view->camera;
    float natural = float_min(screen.y / ROWS_ON_SCREEN, screen.x / LEAST_COLUMNS);
    float tile = float_max(2 * roundf(natural * view->options.zoom / 2), LEAST_TILE);
    if (tile != camera->tile || screen.x != camera->screen.x || screen.y != camera->screen.y) {
        camera->tile = tile;
        camera->screen = screen;
        if (view->world) camera_snap(view);
    }
    float phase = (float)(view->now - camera->shake.start) * SHAKE_SPEED;
    Vec2 centre = camera->centre;
    float shake = shake_left(view);
    if (shake > 0) centre = vec_add(centre, (Vec2){sinf(phase) * shake, cosf(phase * 0.77f) * shake});
    camera->origin = (Vec2){roundf(screen.x / 2 - centre.x * tile), roundf(screen.y / 2 - centre.y * tile)};
}

void camera_advance(View *view, float seconds) {
    Camera *camera = &view->camera;
    Vec2 wanted = goal(view);
    camera->centre = vec_mix(camera->centre, wanted, ease_chase(seconds, view_seconds(view, view->motion.camera_ms)));
    if (vec_distance(camera->centre, wanted) < ARRIVED) camera->centre = wanted;
}

void camera_snap(View *view) {
    view->camera.centre = goal(view);
    view->camera.shake = (Tween){0};
    fog_snap(view);
}

bool camera_is_moving(const View *view) {
    return vec_distance(view->camera.centre, goal(view)) > 0 || tween_is_running(view->camera.shake, view->now);
}

void camera_shake(View *view, float strength) {
    float wanted = view_flair(view, view->motion.shake) * strength;
    if (view->options.no_shake || view->options.instant || wanted <= shake_left(view)) return;
    view->camera.shake_strength = wanted;
    view->camera.shake = (Tween){view->moment, SHAKE_SECONDS};
}

CellRange camera_range(const Camera *camera, int32_t margin) {
    Vec2 reach = vec_add(vec_scale(camera->screen, 0.5f / camera->tile), (Vec2){(float)margin, (float)margin});
    return (CellRange){cell_under(vec_between(reach, camera->centre)), cell_under(vec_add(camera->centre, reach))};
}
