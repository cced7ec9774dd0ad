#include "view/marks/edge.h"

/* A unit is this share of the screen's height. The track is a unit in from the edge. */
static const float UNIT = 1.0f / 13;

/* A marker backs away from a panel in so many steps of the way to the middle, until it has this many units round it. */
enum { RETREAT_STEPS = 100 };
static const float MARKER_ROOM = 1.6f;

static bool meets_a_panel(const Camera *camera, Box box) {
    for (int32_t i = 0; i < camera->panels.count; i++)
        if (!box_is_empty(box_intersect(camera->panels.of[i], box))) return true;
    return false;
}

static bool is_covered(const Camera *camera, Box box) {
    return meets_a_panel(camera, box) || !box_is_empty(box_intersect(camera->panels.messages, box));
}

bool edge_hides(const ViewStage *stage, Vec2 place) {
    const Camera *camera = &stage->camera;
    Vec2 pixel = camera_pixel(camera, place);
    Box screen = {0, 0, camera->screen.x, camera->screen.y - camera->covered};
    return !box_contains(screen, pixel) || meets_a_panel(camera, box_around(pixel, 1, 1));
}

/* The track is the curve x^4 + y^4 = 1, stretched to fit. */
EdgeSpot edge_spot(const ViewStage *stage, Vec2 place) {
    const Camera *camera = &stage->camera;
    float unit = camera->screen.y * UNIT;
    Vec2 centre = {camera->screen.x / 2, (camera->screen.y - camera->covered) / 2};
    Vec2 way = vec_heading(centre, camera_pixel(camera, place));
    float across = way.x / float_max(centre.x - unit, unit), down = way.y / float_max(centre.y - unit, unit);
    float nearness = sqrtf(hypotf(across * across, down * down));
    Vec2 pixel = nearness > 0 ? vec_add(centre, vec_scale(way, 1 / nearness)) : centre;
    Vec2 step = vec_scale(vec_between(pixel, centre), 1.0f / RETREAT_STEPS);
    float room = MARKER_ROOM * unit;
    for (int32_t i = 0; i < RETREAT_STEPS / 2 && is_covered(camera, box_around(pixel, room, room)); i++)
        pixel = vec_add(pixel, step);
    return (EdgeSpot){pixel, atan2f(way.y, way.x), unit};
}

void edge_draw_marker(DrawList *list, EdgeSpot spot, float size, const char *sprite, Rgba colour) {
    float side = roundf(size * spot.unit), opacity = (float)colour.a / 255;
    Box box = box_around(spot.pixel, side, side);
    Box arrow = box_around(vec_add(spot.pixel, vec_polar(spot.angle, side * 0.64f)), side / 2, side / 2);
    colour.a = 255;
    draw_sprite(list, "effects/compass",
                &(SpriteDraw){.box = arrow, .rotation = spot.angle, .fade = 1 - opacity, .tint = colour});
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = side,
                              .fill = rgba_faded(rgba_mix(colour, PAINT_INK, 0.65f), opacity),
                              .border = rgba_faded(colour, opacity),
                              .border_width = side / 18});
    draw_sprite(list, sprite, &(SpriteDraw){.box = box_inset(box, roundf(side * 0.14f)), .fade = 1 - opacity});
}
