#include "platform/svg/shapes.h"

#include <SDL_stdinc.h>
#include <string.h>

/* What is known while a path's `d` is read. */
typedef struct Tracing {
    Path *path;
    const char *text;
    bool is_relative, failed;
    char previous; /* the last command, as a capital */
    Vec2 control;  /* its last control point */
} Tracing;

static float next_number(Tracing *tracing) {
    float number = 0;
    tracing->failed |= !svg_scan_number(&tracing->text, &number);
    return number;
}

/* An arc's two flags need no space after them. */
static bool next_flag(Tracing *tracing) {
    const char *at = svg_after_separators(tracing->text);
    tracing->failed |= *at != '0' && *at != '1';
    if (!tracing->failed) tracing->text = at + 1;
    return *at == '1';
}

static float next_coordinate(Tracing *tracing, float of_pen) {
    return next_number(tracing) + (tracing->is_relative ? of_pen : 0);
}

static Vec2 next_point(Tracing *tracing) {
    float x = next_coordinate(tracing, tracing->path->pen.x);
    return (Vec2){x, next_coordinate(tracing, tracing->path->pen.y)};
}

/* The control point that continues a curve of these kinds smoothly. */
static Vec2 mirrored_control(const Tracing *tracing, const char *kinds) {
    Vec2 pen = tracing->path->pen;
    return strchr(kinds, tracing->previous) ? (Vec2){2 * pen.x - tracing->control.x, 2 * pen.y - tracing->control.y}
                                            : pen;
}

static void trace_cubic(Tracing *tracing, Vec2 first) {
    tracing->control = next_point(tracing);
    path_curve(tracing->path, first, tracing->control, next_point(tracing));
}

static void trace_quadratic(Tracing *tracing, Vec2 control) {
    Vec2 from = tracing->path->pen, to = next_point(tracing);
    tracing->control = control;
    path_curve(tracing->path, (Vec2){(from.x + 2 * control.x) / 3, (from.y + 2 * control.y) / 3},
               (Vec2){(to.x + 2 * control.x) / 3, (to.y + 2 * control.y) / 3}, to);
}

static void trace_arc(Tracing *tracing) {
    PathArc arc;
    arc.radii.x = next_number(tracing);
    arc.radii.y = next_number(tracing);
    arc.tilt = next_number(tracing) * (FULL_TURN / 360);
    arc.is_large = next_flag(tracing);
    arc.is_clockwise = next_flag(tracing);
    path_arc(tracing->path, arc, next_point(tracing));
}

static void trace(Tracing *tracing, char command) {
    Path *path = tracing->path;
    switch (command) {
    case 'M': path_move(path, next_point(tracing)); break;
    case 'L': path_line(path, next_point(tracing)); break;
    case 'H': path_line(path, (Vec2){next_coordinate(tracing, path->pen.x), path->pen.y}); break;
    case 'V': path_line(path, (Vec2){path->pen.x, next_coordinate(tracing, path->pen.y)}); break;
    case 'C': trace_cubic(tracing, next_point(tracing)); break;
    case 'S': trace_cubic(tracing, mirrored_control(tracing, "CS")); break;
    case 'Q': trace_quadratic(tracing, next_point(tracing)); break;
    case 'T': trace_quadratic(tracing, mirrored_control(tracing, "QT")); break;
    case 'A': trace_arc(tracing); break;
    case 'Z': path_close(path); break;
    default: tracing->failed = true;
    }
    tracing->previous = command;
}

/* `command` holds until the text gives another. */
static void trace_text(const SvgScope *scope, SvgAttribute attribute, char command, Path *path) {
    Tracing tracing = {.path = path, .text = svg_value(scope, attribute), .previous = ' '};
    while (svg_is_other_than(scope, attribute, "none") && *(tracing.text = svg_after_separators(tracing.text))) {
        const char *start = tracing.text;
        if (SDL_isalpha((unsigned char)*start)) {
            tracing.is_relative = SDL_islower((unsigned char)*start);
            command = (char)SDL_toupper(*tracing.text++);
        }
        trace(&tracing, command);
        if (tracing.failed) {
            svg_refuse(scope->document, scope->element, "the outline of a <%s> makes no sense from \"%.30s\" on",
                       scope->element->name, start);
            return;
        }
        if (command == 'M') command = 'L';
        if (command == 'Z') command = ' ';
    }
}

static void add_path(const SvgScope *scope, Path *path) {
    trace_text(scope, SVG_D, ' ', path);
}

static void add_polyline(const SvgScope *scope, Path *path) {
    trace_text(scope, SVG_POINTS, 'M', path);
}

static void add_polygon(const SvgScope *scope, Path *path) {
    add_polyline(scope, path);
    if (path->steps) path_close(path);
}

static void add_line(const SvgScope *scope, Path *path) {
    path_move(path, (Vec2){svg_length(scope, SVG_X1, 0), svg_length(scope, SVG_Y1, 0)});
    path_line(path, (Vec2){svg_length(scope, SVG_X2, 0), svg_length(scope, SVG_Y2, 0)});
}

static void add_rounded_box(Path *path, Box box, Vec2 radii) {
    if (box_is_empty(box)) return;
    float left = box.x, top = box.y, right = left + box.width, bottom = top + box.height;
    float x = radii.y > 0 ? float_clamp(radii.x, 0, box.width / 2) : 0;
    float y = radii.x > 0 ? float_clamp(radii.y, 0, box.height / 2) : 0;
    const Vec2 sides[][2] = {{{right - x, top}, {right, top + y}},
                             {{right, bottom - y}, {right - x, bottom}},
                             {{left + x, bottom}, {left, bottom - y}},
                             {{left, top + y}, {left + x, top}}};
    path_move(path, (Vec2){left + x, top});
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        path_line(path, sides[i][0]);
        path_arc(path, (PathArc){.radii = {x, y}, .is_clockwise = true}, sides[i][1]);
    }
    path_close(path);
}

/* Either stands in for the other. */
static Vec2 radii_of(const SvgScope *scope) {
    float x = svg_length(scope, SVG_RX, svg_length(scope, SVG_RY, 0));
    return (Vec2){x, svg_length(scope, SVG_RY, x)};
}

static void add_rect(const SvgScope *scope, Path *path) {
    Box box = {svg_length(scope, SVG_X, 0), svg_length(scope, SVG_Y, 0), svg_length(scope, SVG_WIDTH, 0),
               svg_length(scope, SVG_HEIGHT, 0)};
    add_rounded_box(path, box, radii_of(scope));
}

static void add_round(const SvgScope *scope, Path *path, Vec2 radii) {
    if (!(radii.x > 0 && radii.y > 0)) return;
    float x = svg_length(scope, SVG_CX, 0), y = svg_length(scope, SVG_CY, 0);
    const Vec2 poles[] = {{x, y + radii.y}, {x - radii.x, y}, {x, y - radii.y}, {x + radii.x, y}};
    path_move(path, poles[COUNT_OF(poles) - 1]);
    for (int32_t i = 0; i < COUNT_OF(poles); i++)
        path_arc(path, (PathArc){.radii = radii, .is_clockwise = true}, poles[i]);
    path_close(path);
}

static void add_circle(const SvgScope *scope, Path *path) {
    float radius = svg_length(scope, SVG_R, 0);
    add_round(scope, path, (Vec2){radius, radius});
}

static void add_ellipse(const SvgScope *scope, Path *path) {
    add_round(scope, path, radii_of(scope));
}

static const struct {
    const char *name;
    void (*add)(const SvgScope *scope, Path *path);
} SHAPES[] = {{"path", add_path}, {"circle", add_circle},     {"rect", add_rect},      {"ellipse", add_ellipse},
              {"line", add_line}, {"polyline", add_polyline}, {"polygon", add_polygon}};

bool svg_is_shape(const SvgElement *element) {
    for (int32_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (svg_is(element, SHAPES[i].name)) return true;
    return false;
}

Path svg_shape_path(const SvgScope *scope) {
    Path path = {0};
    for (int32_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (svg_is(scope->element, SHAPES[i].name)) SHAPES[i].add(scope, &path);
    return path;
}

Path svg_box_path(Box box) {
    Path path = {0};
    add_rounded_box(&path, box, (Vec2){0});
    return path;
}
