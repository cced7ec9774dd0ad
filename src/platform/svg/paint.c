#include "platform/svg/paint.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

#include "platform/svg/colour.h"

enum { LONGEST_CHAIN = 32, GRADIENT_WORK = 500, STOP_WORK = 50 };

static Rgba read_colour(const SvgScope *scope, SvgAttribute attribute, const char *text) {
    if (svg_says(text, "currentColor")) text = svg_value(scope, attribute = SVG_COLOR);
    Rgba colour = rgba_hex(0x000000);
    if (text && !svg_colour_read(text, &colour)) svg_refuse_value(scope->document, scope->element, attribute, text);
    return colour;
}

static bool is_gradient(const SvgElement *element) {
    return svg_is(element, "linearGradient") || svg_is(element, "radialGradient");
}

/* A gradient takes what it lacks from the one that its href names, as Inkscape's all do. Returns the one with the
 * stops, or NULL if none has any. */
static const SvgElement *complete(SvgDocument *document, SvgElement *gradient) {
    const SvgElement *with_stops = NULL, *link = gradient;
    for (int32_t links = 0; link; links++) {
        if (links == LONGEST_CHAIN || !is_gradient(link)) {
            svg_refuse(document, gradient, "a gradient's href leads round in a circle, or to no gradient");
            return NULL;
        }
        svg_spend(document, link->text_size);
        for (SvgAttribute attribute = SVG_D; attribute < SVG_ATTRIBUTE_COUNT; attribute++)
            if (!gradient->values[attribute]) gradient->values[attribute] = link->values[attribute];
        for (const SvgElement *child = link->first_child; child && !with_stops && svg_spend(document, 1);
             child = child->next)
            if (svg_is(child, "stop")) with_stops = link;
        link = link->values[SVG_HREF] ? svg_follow(document, link, link->values[SVG_HREF]) : NULL;
    }
    return with_stops;
}

static void fill_ramp(const SvgScope *gradient, float opacity, Pixel *ramp) {
    Rgba last = {0};
    float last_offset = -1;
    int32_t next = 0;
    for (const SvgElement *child = gradient->element->first_child; child; child = child->next) {
        if (!svg_spend(gradient->document, STOP_WORK + child->text_size) || !svg_is(child, "stop")) continue;
        SvgScope stop = svg_enter(gradient, child);
        Rgba colour = rgba_faded(read_colour(&stop, SVG_STOP_COLOR, svg_value(&stop, SVG_STOP_COLOR)),
                                 svg_share(&stop, SVG_STOP_OPACITY, 1) * opacity);
        float offset = float_max(svg_share(&stop, SVG_OFFSET, 0) * (PAINT_RAMP_SIZE - 1), last_offset);
        if (last_offset < 0) last = colour;
        for (; (float)next < offset; next++)
            ramp[next] = pixel_of(rgba_mix(last, colour, ((float)next - last_offset) / (offset - last_offset)));
        last = colour;
        last_offset = offset;
    }
    for (; next < PAINT_RAMP_SIZE; next++) ramp[next] = pixel_of(last);
}

static Matrix linear_space(const SvgScope *scope) {
    Vec2 from = {svg_length(scope, SVG_X1, 0), svg_length(scope, SVG_Y1, 0)};
    Vec2 way = {svg_length(scope, SVG_X2, scope->viewport.x) - from.x, svg_length(scope, SVG_Y2, 0) - from.y};
    return (Matrix){way.x, way.y, -way.y, way.x, from.x, from.y};
}

static Matrix radial_space(const SvgScope *scope, Vec2 *focus) {
    const float furthest_focus = 0.99f;
    Vec2 centre = {svg_length(scope, SVG_CX, scope->viewport.x / 2), svg_length(scope, SVG_CY, scope->viewport.y / 2)};
    float radius = svg_length(scope, SVG_R, svg_whole_length(scope, SVG_R) / 2);
    Vec2 aside = {svg_length(scope, SVG_FX, centre.x) - centre.x, svg_length(scope, SVG_FY, centre.y) - centre.y};
    float reach = float_max(radius, hypotf(aside.x, aside.y) / furthest_focus);
    *focus = (Vec2){aside.x / reach, aside.y / reach};
    if (svg_length(scope, SVG_FR, 0) != 0) svg_refuse_attribute(scope, SVG_FR);
    return (Matrix){radius, 0, 0, radius, centre.x, centre.y};
}

static void read_gradient(const SvgScope *user, SvgElement gradient, float opacity, Box bounds, Matrix to_pixels,
                          SvgPaint *paint) {
    const SvgElement *with_stops =
        svg_spend(user->document, GRADIENT_WORK) ? complete(user->document, &gradient) : NULL;
    if (!with_stops) return;
    SvgScope scope = svg_enter_in_place(user, with_stops);
    fill_ramp(&scope, opacity, paint->ramp);
    scope.element = &gradient;
    if (SVG_CHOICE(&scope, SVG_GRADIENT_UNITS, "objectBoundingBox", "userSpaceOnUse") == 0) {
        if (box_is_empty(bounds)) return;
        scope.viewport = (Vec2){1, 1};
        to_pixels = matrix_multiply(to_pixels, matrix_onto(bounds));
    }
    to_pixels = matrix_multiply(to_pixels, svg_transform(&scope, SVG_GRADIENT_TRANSFORM));
    paint->kind = svg_is(&gradient, "linearGradient") ? SVG_PAINT_LINEAR : SVG_PAINT_RADIAL;
    Matrix space = paint->kind == SVG_PAINT_LINEAR ? linear_space(&scope) : radial_space(&scope, &paint->focus);
    paint->from_pixels = matrix_inverse(matrix_multiply(to_pixels, space));
    paint->spread = (SvgSpread)SVG_CHOICE(&scope, SVG_SPREAD_METHOD, "pad", "reflect", "repeat");
    /* One with no length is its last colour all over. */
    paint->colour = paint->ramp[PAINT_RAMP_SIZE - 1];
    if (space.a == 0 && space.b == 0) paint->kind = SVG_PAINT_COLOUR;
}

void svg_paint_read(const SvgScope *scope, SvgAttribute which, float opacity, Box bounds, Matrix to_pixels,
                    SvgPaint *paint) {
    const char *text = svg_value(scope, which);
    paint->kind = SVG_PAINT_NONE;
    opacity *= svg_share(scope, which == SVG_FILL ? SVG_FILL_OPACITY : SVG_STROKE_OPACITY, 1);
    if (text && SDL_strncasecmp(text, "url(", 4) == 0) {
        const char *end = strchr(text, ')'), *fallback = end ? svg_after_separators(end + 1) : "";
        const SvgElement *server =
            *fallback ? svg_find(scope->document, text) : svg_follow(scope->document, scope->element, text);
        if (server && is_gradient(server))
            read_gradient(scope, *server, opacity, bounds, to_pixels, paint);
        else if (server)
            svg_refuse(scope->document, scope->element,
                       "the game cannot paint with a <%.40s>; export the picture as PNG", server->name);
        if (server || !*fallback) return;
        text = fallback;
    }
    if (text ? svg_says(text, "none") : which == SVG_STROKE) return;
    paint->kind = SVG_PAINT_COLOUR;
    paint->colour = pixel_of(rgba_faded(read_colour(scope, which, text), opacity));
}

/* How far the point has come from the focus, as a share of the way to the circle. */
static float radial_share(Vec2 point, Vec2 focus) {
    Vec2 way = {point.x - focus.x, point.y - focus.y};
    float along = way.x * focus.x + way.y * focus.y, room = 1 - focus.x * focus.x - focus.y * focus.y;
    return (along + sqrtf(along * along + room * (way.x * way.x + way.y * way.y))) / room;
}

Pixel svg_gradient_at(const SvgPaint *paint, int32_t x, int32_t y) {
    Vec2 point = matrix_apply(paint->from_pixels, (Vec2){(float)x + 0.5f, (float)y + 0.5f});
    float share = paint->kind == SVG_PAINT_LINEAR ? point.x : radial_share(point, paint->focus);
    if (paint->spread == SVG_SPREAD_REPEAT) share -= floorf(share);
    if (paint->spread == SVG_SPREAD_REFLECT) share = fabsf(share - 2 * floorf(share / 2 + 0.5f));
    return paint->ramp[(int32_t)(float_clamp(share, 0, 1) * (PAINT_RAMP_SIZE - 1) + 0.5f)];
}
