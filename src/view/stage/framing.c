#include "view/stage/framing.h"

static const float ROWS_ON_SCREEN = 13, LEAST_COLUMNS = 17, LEAST_TILE = 8;

/* In cells: how far the camera looks past the map's edge, so that the HUD hides none of it, and how near the screen's
 * edge the focus may come. */
static const float EDGE_MARGIN = 2, FOCUS_MARGIN = 3.5f;

/* The camera goes this share of the way from the knight to a boss who is within BOSS_REACH cells of him. */
static const float BOSS_PULL = 0.3f, BOSS_REACH = 11, SPECTACLE_PULL = 0.7f;

/* In cells: the room that is kept clear round the knight, for his neighbours and their tags, and round a boss. */
static const float KNIGHT_ROOM = 3, BOSS_ROOM = 0.5f;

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

/* The shorter of the two moves towards the middle of the screen that take a box off a panel. */
static Vec2 way_off(Box box, Box panel, Vec2 screen) {
    if (box_is_empty(box_intersect(box, panel))) return (Vec2){0};
    Vec2 middle = box_centre(panel);
    float down = middle.y < screen.y / 2 ? panel.y + panel.height - box.y : panel.y - box.y - box.height;
    float across = middle.x < screen.x / 2 ? panel.x + panel.width - box.x : panel.x - box.x - box.width;
    bool is_at_a_side = panel.x + panel.width < screen.x / 2 || panel.x > screen.x / 2;
    return is_at_a_side && fabsf(across) < fabsf(down) ? (Vec2){across, 0} : (Vec2){0, down};
}

/* The centre nearest to the one given from which a square of `size` cells is on screen and under no panel. */
static Vec2 keep_clear(const Camera *camera, Vec2 centre, Vec2 place, float size) {
    Vec2 screen = {camera->screen.x, camera->screen.y - camera->covered};
    float side = float_min(size * camera->tile, screen.y / 3);
    Vec2 was = vec_add(vec_scale(camera->screen, 0.5f), vec_scale(vec_between(centre, place), camera->tile));
    Vec2 pixel = {float_clamp(was.x, side / 2, screen.x - side / 2), float_clamp(was.y, side / 2, screen.y - side / 2)};
    /* Twice, since the way off one panel may lead under another. */
    for (int32_t i = 0; i < 2 * camera->panels.count; i++)
        pixel =
            vec_add(pixel, way_off(box_around(pixel, side, side), camera->panels.of[i % camera->panels.count], screen));
    return vec_add(centre, vec_scale(vec_between(pixel, was), 1 / camera->tile));
}

/* NULL unless there is one near enough to share the screen with. */
static const Entity *boss_at_hand(const ViewStage *stage) {
    const Entity *boss = world_entity(stage->world, stage->boss);
    Vec2 knight = cell_centre(world_knight(stage->world)->physics.cell);
    return boss && vec_distance(cell_centre(boss->physics.cell), knight) <= BOSS_REACH ? boss : NULL;
}

static Vec2 keep_fight_clear(const ViewStage *stage, Vec2 centre, const Entity *boss) {
    if (boss) {
        float size = (float)defs_enemy(stage->world->defs, boss->kind)->size / 100;
        Vec2 middle = vec_raised(cell_centre(boss->physics.cell), (size - 1) / 2);
        centre = keep_clear(&stage->camera, centre, middle, size + BOSS_ROOM);
    }
    return keep_clear(&stage->camera, centre, stage->knight_place, KNIGHT_ROOM);
}

static Vec2 goal(const ViewStage *stage) {
    const Camera *camera = &stage->camera;
    Vec2 half = vec_scale(camera->screen, 0.5f / camera->tile), wanted = stage->knight_place;
    float shift = float_min(camera->covered / camera->tile, half.y) / 2;
    half.y -= shift;
    const Entity *boss = boss_at_hand(stage);
    if (camera->has_focus) {
        Vec2 focus = cell_centre(camera->focus);
        wanted.x = keep_in_view(camera->centre.x, half.x, focus.x);
        wanted.y = keep_in_view(camera->centre.y - shift, half.y, focus.y);
    } else if (boss) {
        wanted = vec_mix(wanted, cell_centre(boss->physics.cell), BOSS_PULL);
    }
    if (!camera->has_focus && !stage->options.reduced_motion)
        wanted =
            vec_mix(wanted, stage->spectacle.place, SPECTACLE_PULL * spectacle_hold(&stage->spectacle, stage->now));
    const Grid *grid = &stage->world->grid;
    wanted = (Vec2){keep_on_map(wanted.x, half.x, grid->width), keep_on_map(wanted.y, half.y, grid->height) + shift};
    return camera->has_focus ? wanted : keep_fight_clear(stage, wanted, boss);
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
