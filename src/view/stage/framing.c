#include "view/stage/framing.h"

static const float ROWS_ON_SCREEN = 13, LEAST_COLUMNS = 17, LEAST_TILE = 8;

/* In cells: how far the camera looks past the map's edge, so that the HUD hides none of it, and how near the screen's
 * edge the focus may come. */
static const float EDGE_MARGIN = 2, FOCUS_MARGIN = 3.5f;

static const float SHAKE_SPEED = 70;

/* Closer than this, in cells, the camera has arrived. */
static const float ARRIVED = 0.01f;

/* A map that fits on screen is centred. A larger one scrolls as far as its edge. */
static float keep_on_map(float centre, float half_screen, int32_t map_side) {
    float side = (float)map_side;
    if (side <= 2 * (half_screen - EDGE_MARGIN / 2)) return side / 2;
    return float_clamp(centre, half_screen - EDGE_MARGIN, side - half_screen + EDGE_MARGIN);
}

static float keep_in_view(float centre, float half_screen, float focus) {
    float slack = float_max(half_screen - FOCUS_MARGIN, 0);
    return float_clamp(centre, focus - slack, focus + slack);
}

static Vec2 goal(const ViewStage *stage) {
    const Camera *camera = &stage->camera;
    Vec2 half = vec_scale(camera->screen, 0.5f / camera->tile), wanted = stage->knight_place;
    float shift = float_min(camera->covered / camera->tile, half.y) / 2;
    half.y -= shift;
    if (camera->has_focus) {
        Vec2 focus = cell_centre(camera->focus);
        wanted.x = keep_in_view(camera->centre.x, half.x, focus.x);
        wanted.y = keep_in_view(camera->centre.y - shift, half.y, focus.y);
    }
    const Grid *grid = &stage->world->grid;
    return (Vec2){keep_on_map(wanted.x, half.x, grid->width), keep_on_map(wanted.y, half.y, grid->height) + shift};
}

void framing_fit(ViewStage *stage, Vec2 screen) {
    Camera *camera = &stage->camera;
    float natural = float_min(screen.y / ROWS_ON_SCREEN, screen.x / LEAST_COLUMNS);
    float tile = float_max(2 * roundf(natural * stage->options.zoom / 2), LEAST_TILE);
    if (tile != camera->tile || screen.x != camera->screen.x || screen.y != camera->screen.y) {
        camera->tile = tile;
        camera->screen = screen;
        if (stage->world) framing_snap(stage);
    }
    float phase = (float)(stage->now - camera->shake.start) * SHAKE_SPEED;
    Vec2 centre = camera->centre;
    float shake = camera_shake_left(camera, stage->now);
    if (shake > 0) centre = vec_add(centre, (Vec2){sinf(phase) * shake, cosf(phase * 0.77f) * shake});
    camera->origin = (Vec2){roundf(screen.x / 2 - centre.x * tile), roundf(screen.y / 2 - centre.y * tile)};
}

void framing_advance(ViewStage *stage, float seconds) {
    Camera *camera = &stage->camera;
    Vec2 wanted = goal(stage);
    camera->centre =
        vec_mix(camera->centre, wanted, ease_chase(seconds, stage_seconds(stage, stage->motion.camera_ms)));
    if (vec_distance(camera->centre, wanted) < ARRIVED) camera->centre = wanted;
    fog_ease(&stage->fog, camera, ease_chase(seconds, stage_seconds(stage, stage->motion.fog_ms)));
}

void framing_snap(ViewStage *stage) {
    stage->camera.centre = goal(stage);
    stage->camera.shake = (Tween){0};
    fog_reset(&stage->fog, &stage->world->grid, &stage->camera);
}

bool framing_is_moving(const ViewStage *stage) {
    return vec_distance(stage->camera.centre, goal(stage)) > 0 || tween_is_running(stage->camera.shake, stage->now);
}
