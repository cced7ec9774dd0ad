#include "platform/svg/tree.h"

#include <string.h>

#include "platform/svg/dashes.h"
#include "platform/svg/raster.h"
#include "platform/svg/shapes.h"

enum { ELEMENT_WORK = 150, LAYER_WORK = 4000, DEEPEST_LAYERS = 16 };

static const SvgPaint SOLID = {.kind = SVG_PAINT_COLOUR, .colour = UINT32_MAX};

/* Where an element is drawn. */
typedef struct Target {
    SvgRaster *raster;
    SvgLayer *layer;
    Matrix to_pixels;
    bool is_clip; /* only the outlines of shapes count */
    int32_t depth, layer_depth;
} Target;

static Extent draw_element(const SvgScope *outer, const SvgElement *element, Target target);

static Target transformed(Target target, Matrix transform) {
    target.to_pixels = matrix_multiply(target.to_pixels, transform);
    return target;
}

static Target on_layer(Target target, SvgLayer *layer) {
    target.layer = layer;
    target.layer_depth++;
    return target;
}

static bool is_among(const SvgElement *element, const char *const *names) {
    while (*names && !svg_is(element, *names)) names++;
    return *names != NULL;
}

/* Definitions, notes, an editor's own data, and animation, of which the first moment is shown. */
static bool is_never_drawn(const SvgElement *element) {
    static const char *const NAMES[] = {
        "defs",     "linearGradient",   "radialGradient", "clipPath", "mask",      "pattern",
        "marker",   "filter",           "symbol",         "style",    "title",     "desc",
        "metadata", "script",           "view",           "font",     "font-face", "color-profile",
        "animate",  "animateTransform", "animateMotion",  "set",      NULL};
    const char *space = element->values[SVG_XMLNS];
    return is_among(element, NAMES) || strchr(element->name, ':') ||
           (space && element->parent && !strstr(space, "/svg"));
}

static void refuse_element(const SvgScope *scope) {
    const SvgElement *element = scope->element;
    if (svg_is(element, "text") || svg_is(element, "flowRoot")) {
        /* Editors leave empty ones behind. */
        if (element->holds_words)
            svg_refuse(scope->document, element, "the game cannot draw <%s>; turn the letters into paths",
                       element->name);
    } else {
        svg_refuse(scope->document, element, "the game cannot draw <%.40s>; export the picture as PNG", element->name);
    }
}

static void refuse_effects(const SvgScope *scope) {
    if (svg_is_other_than(scope, SVG_FILTER, "none"))
        svg_refuse(scope->document, scope->element,
                   "the game cannot draw a filter, such as a blur or a shadow; export the picture as PNG");
    if (svg_is_other_than(scope, SVG_MIX_BLEND_MODE, "normal"))
        svg_refuse(scope->document, scope->element, "the game cannot draw a mix-blend-mode; export the picture as PNG");
    bool takes_markers = is_among(scope->element, (const char *const[]){"path", "line", "polyline", "polygon", NULL});
    for (SvgAttribute marker = SVG_MARKER; takes_markers && marker <= SVG_MARKER_END; marker++)
        if (svg_is_other_than(scope, marker, "none"))
            svg_refuse(scope->document, scope->element, "the game cannot draw a marker; turn the stroke into a path");
}

static bool is_even_odd(const SvgScope *scope, SvgAttribute rule) {
    return SVG_CHOICE(scope, rule, "nonzero", "evenodd") == 1;
}

static void paint_shape(SvgMark mark, SvgRaster *raster, SvgAttribute which, float opacity, Box bounds) {
    SvgPaint paint = {0};
    svg_paint_read(mark.scope, which, opacity, bounds, mark.to_pixels, &paint);
    if (paint.kind == SVG_PAINT_NONE) return;
    mark.paint = &paint;
    if (which == SVG_FILL) {
        svg_raster_fill(raster, mark, is_even_odd(mark.scope, SVG_FILL_RULE));
        return;
    }
    if (svg_is_other_than(mark.scope, SVG_VECTOR_EFFECT, "none")) svg_refuse_attribute(mark.scope, SVG_VECTOR_EFFECT);
    Path dashes = svg_dashes(mark.scope, mark.path);
    if (dashes.steps) mark.path = &dashes;
    svg_raster_stroke(raster, mark);
    path_free(&dashes);
}

static bool strokes_first(const SvgScope *scope) {
    const char *order = svg_value(scope, SVG_PAINT_ORDER);
    const char *stroke = order ? strstr(order, "stroke") : NULL, *fill = order ? strstr(order, "fill") : NULL;
    return stroke && (!fill || stroke < fill);
}

static Extent draw_shape(const SvgScope *scope, Target target, float opacity) {
    Path path = svg_shape_path(scope);
    Extent extent = path_extent(&path);
    SvgMark mark = {scope, &path, target.to_pixels, &SOLID, target.layer};
    bool is_visible = !svg_is_other_than(scope, SVG_VISIBILITY, "visible"), stroke_is_under = strokes_first(scope);
    if (is_visible && target.is_clip) {
        svg_raster_fill(target.raster, mark, is_even_odd(scope, SVG_CLIP_RULE));
    } else if (is_visible) {
        paint_shape(mark, target.raster, stroke_is_under ? SVG_STROKE : SVG_FILL, opacity, extent_box(extent));
        paint_shape(mark, target.raster, stroke_is_under ? SVG_FILL : SVG_STROKE, opacity, extent_box(extent));
    }
    path_free(&path);
    return extent;
}

static Extent draw_children(const SvgScope *scope, Target target) {
    Extent extent = {0};
    for (const SvgElement *child = scope->element->first_child; child && svg_spend(scope->document, 1);
         child = child->next)
        extent_include(&extent, draw_element(scope, child, target), MATRIX_IDENTITY);
    return extent;
}

/* Illustrator puts its own data first, for programs that know it, and the picture second. */
static Extent draw_switch(const SvgScope *scope, Target target) {
    for (const SvgElement *child = scope->element->first_child; child && svg_spend(scope->document, 1);
         child = child->next)
        if (!is_never_drawn(child) && !child->values[SVG_REQUIRED_EXTENSIONS] && !child->values[SVG_SYSTEM_LANGUAGE])
            return draw_element(scope, child, target);
    return (Extent){0};
}

static bool may_add_layer(const SvgScope *scope, Target target) {
    if (target.layer_depth == DEEPEST_LAYERS)
        svg_refuse(scope->document, scope->element,
                   "clips, masks and faded groups lie too deep in each other, or in themselves");
    return svg_spend(scope->document, LAYER_WORK);
}

/* Clears what lies outside the box from the target's layer. */
static void crop(const SvgScope *scope, Target target, Box box) {
    SvgLayer inside = svg_layer_like(target.layer);
    Path path = svg_box_path(box);
    svg_raster_fill(target.raster, (SvgMark){scope, &path, target.to_pixels, &SOLID, &inside}, false);
    svg_layer_mask(target.layer, &inside, false);
    path_free(&path);
    svg_layer_free(&inside);
}

/* An inner <svg> or a <symbol>: a picture of its own in a box. A <use> of it may give the box's size. */
static Extent draw_viewport(SvgScope scope, const SvgScope *user, Target target) {
    Box place = {svg_length(&scope, SVG_X, 0), svg_length(&scope, SVG_Y, 0),
                 svg_length(user, SVG_WIDTH, svg_length(&scope, SVG_WIDTH, scope.viewport.x)),
                 svg_length(user, SVG_HEIGHT, svg_length(&scope, SVG_HEIGHT, scope.viewport.y))};
    Box view = svg_view_box(&scope);
    if (box_is_empty(view)) view = (Box){0, 0, place.width, place.height};
    Extent extent = {0};
    if (box_is_empty(place) || !may_add_layer(&scope, target)) return extent;
    Matrix fit = svg_fit(&scope, view, place);
    scope.viewport = (Vec2){view.width, view.height};
    SvgLayer layer = svg_layer_like(target.layer);
    Target apart = on_layer(target, &layer);
    extent_include(&extent, draw_children(&scope, transformed(apart, fit)), fit);
    const char *overflow = svg_value(&scope, SVG_OVERFLOW);
    if (!svg_says(overflow, "visible") && !svg_says(overflow, "auto")) crop(&scope, apart, place);
    svg_layer_lay_over(target.layer, &layer, 1);
    svg_layer_free(&layer);
    return extent;
}

static Extent draw_copy(const SvgScope *scope, Target target) {
    const char *reference = svg_value(scope, SVG_HREF);
    const SvgElement *original = reference ? svg_follow(scope->document, scope->element, reference) : NULL;
    if (!original) return (Extent){0};
    if (!svg_is(original, "symbol") && !svg_is(original, "svg")) return draw_element(scope, original, target);
    svg_spend(scope->document, original->text_size);
    return draw_viewport(svg_enter(scope, original), scope, target);
}

/* `opacity` is other than 1 only for a shape. */
static Extent draw_contents(const SvgScope *scope, Target target, float opacity) {
    const SvgElement *element = scope->element;
    if (svg_is_shape(element)) return draw_shape(scope, target, opacity);
    if (svg_is(element, "g") || svg_is(element, "a") || !element->parent) return draw_children(scope, target);
    if (svg_is(element, "use")) return draw_copy(scope, target);
    if (svg_is(element, "svg")) return draw_viewport(*scope, scope, target);
    if (svg_is(element, "switch")) return draw_switch(scope, target);
    refuse_element(scope);
    return (Extent){0};
}

/* The <clipPath> or <mask> that the attribute names. False if it names none. */
static bool enter_named(const SvgScope *user, SvgAttribute attribute, const char *name, Target target,
                        SvgScope *scope) {
    if (!svg_is_other_than(user, attribute, "none")) return false;
    const SvgElement *element = svg_find(user->document, svg_value(user, attribute));
    if (!svg_is(element, name))
        return svg_refuse(user->document, user->element, "\"%.60s\" names no <%s> in this file",
                          svg_value(user, attribute), name);
    *scope = svg_enter_in_place(user, element);
    return may_add_layer(scope, target) && svg_spend(scope->document, element->text_size);
}

static Matrix units_of(const SvgScope *scope, SvgAttribute attribute, Box bounds) {
    return SVG_CHOICE(scope, attribute, "userSpaceOnUse", "objectBoundingBox") ? matrix_onto(bounds) : MATRIX_IDENTITY;
}

static void apply_clip(const SvgScope *user, Target target, Box bounds) {
    SvgScope scope;
    if (!enter_named(user, SVG_CLIP_PATH, "clipPath", target, &scope)) return;
    SvgLayer inside = svg_layer_like(target.layer);
    Target apart = on_layer(target, &inside), within = transformed(apart, svg_transform(&scope, SVG_TRANSFORM));
    within.is_clip = true;
    draw_children(&scope, transformed(within, units_of(&scope, SVG_CLIP_PATH_UNITS, bounds)));
    apply_clip(&scope, apart, bounds);
    svg_layer_mask(target.layer, &inside, false);
    svg_layer_free(&inside);
}

static void crop_mask(SvgScope scope, Target target, Box bounds) {
    const float margin = 0.1f;
    if (SVG_CHOICE(&scope, SVG_MASK_UNITS, "objectBoundingBox", "userSpaceOnUse") == 0) {
        target = transformed(target, matrix_onto(bounds));
        scope.viewport = (Vec2){1, 1};
    }
    Vec2 size = scope.viewport;
    crop(&scope, target,
         (Box){svg_length(&scope, SVG_X, -margin * size.x), svg_length(&scope, SVG_Y, -margin * size.y),
               svg_length(&scope, SVG_WIDTH, (1 + 2 * margin) * size.x),
               svg_length(&scope, SVG_HEIGHT, (1 + 2 * margin) * size.y)});
}

static void apply_mask(const SvgScope *user, Target target, Box bounds) {
    SvgScope scope;
    if (target.is_clip || !enter_named(user, SVG_MASK, "mask", target, &scope)) return;
    SvgLayer mask = svg_layer_like(target.layer);
    Target apart = on_layer(target, &mask);
    draw_children(&scope, transformed(apart, units_of(&scope, SVG_MASK_CONTENT_UNITS, bounds)));
    crop_mask(scope, apart, bounds);
    apply_mask(&scope, apart, bounds);
    svg_layer_mask(target.layer, &mask, SVG_CHOICE(&scope, SVG_MASK_TYPE, "luminance", "alpha") == 0);
    svg_layer_free(&mask);
}

/* What fades as one must be drawn apart first, or its parts would show through each other. */
static bool needs_layer(const SvgScope *scope, float opacity) {
    bool is_one_coat = svg_is_shape(scope->element) &&
                       (!svg_is_other_than(scope, SVG_STROKE, "none") || svg_says(svg_value(scope, SVG_FILL), "none"));
    return (opacity < 1 && !is_one_coat) || svg_is_other_than(scope, SVG_CLIP_PATH, "none") ||
           svg_is_other_than(scope, SVG_MASK, "none");
}

static Extent draw_with_effects(const SvgScope *scope, Target target) {
    float opacity = target.is_clip ? 1 : svg_share(scope, SVG_OPACITY, 1);
    if (opacity == 0) return (Extent){0};
    refuse_effects(scope);
    if (!needs_layer(scope, opacity)) return draw_contents(scope, target, opacity);
    if (!may_add_layer(scope, target)) return (Extent){0};
    SvgLayer layer = svg_layer_like(target.layer);
    Target apart = on_layer(target, &layer);
    Extent extent = draw_contents(scope, apart, 1);
    apply_clip(scope, apart, extent_box(extent));
    apply_mask(scope, apart, extent_box(extent));
    svg_layer_lay_over(target.layer, &layer, opacity);
    svg_layer_free(&layer);
    return extent;
}

/* Returns its extent in the units of the element round it. */
static Extent draw_element(const SvgScope *outer, const SvgElement *element, Target target) {
    Extent extent = {0};
    if (is_never_drawn(element) || svg_says(element->values[SVG_DISPLAY], "none")) return extent;
    if (++target.depth > SVG_DEEPEST) svg_refuse(outer->document, element, "a <use> leads back to itself, or too deep");
    if (!svg_spend(outer->document, ELEMENT_WORK + (int64_t)element->text_size)) return extent;
    SvgScope scope = svg_enter(outer, element);
    Matrix transform = svg_transform(&scope, SVG_TRANSFORM);
    if (svg_is(element, "use"))
        transform =
            matrix_multiply(transform, matrix_moving(svg_length(&scope, SVG_X, 0), svg_length(&scope, SVG_Y, 0)));
    extent_include(&extent, draw_with_effects(&scope, transformed(target, transform)), transform);
    return extent;
}

Extent svg_tree_draw(const SvgScope *root, Matrix to_pixels, SvgLayer *layer) {
    Target target = {.raster = svg_raster_open(), .layer = layer, .to_pixels = to_pixels};
    Extent extent = draw_element(root, root->element, target);
    svg_raster_close(target.raster);
    return extent;
}
