#include "platform/svg/dashes.h"

#include <math.h>

#include "base/memory/array.h"

enum { MOST_LENGTHS = 32, DASH_WORK = 100 };

/* Lengths of dash and of gap by turns, and how far the pen has come among them. */
typedef struct Pattern {
    float lengths[2 * MOST_LENGTHS];
    int32_t count, index;
    float left; /* of the length at `index` */
} Pattern;

static bool is_in_dash(const Pattern *pattern) {
    return pattern->index % 2 == 0;
}

static void advance(Pattern *pattern) {
    pattern->index = (pattern->index + 1) % pattern->count;
    pattern->left = pattern->lengths[pattern->index];
}

/* False if the stroke is unbroken. */
static bool read_pattern(const SvgScope *scope, Pattern *pattern) {
    if (!svg_is_other_than(scope, SVG_STROKE_DASHARRAY, "none")) return false;
    const char *text = svg_value(scope, SVG_STROKE_DASHARRAY);
    float total = 0, whole = svg_whole_length(scope, SVG_STROKE_DASHARRAY);
    for (float length; pattern->count < MOST_LENGTHS && svg_scan_length(&text, whole, &length); total += length) {
        if (length < 0) return svg_refuse_attribute(scope, SVG_STROKE_DASHARRAY);
        pattern->lengths[pattern->count++] = length;
    }
    if (*svg_after_separators(text)) return svg_refuse_attribute(scope, SVG_STROKE_DASHARRAY);
    if (!(total > 0)) return false;
    /* Twice over, so that an odd number of lengths comes round to a dash again. */
    memcpy(pattern->lengths + pattern->count, pattern->lengths, (size_t)pattern->count * sizeof(float));
    pattern->count *= 2;
    float offset = fmodf(svg_length(scope, SVG_STROKE_DASHOFFSET, 0), 2 * total);
    if (offset < 0) offset += 2 * total;
    for (pattern->left = pattern->lengths[0]; offset > pattern->left; advance(pattern)) offset -= pattern->left;
    pattern->left -= offset;
    return true;
}

static void cut_line(SvgDocument *document, Pattern *pattern, Vec2 from, Vec2 to, Path *dashes) {
    float length = hypotf(to.x - from.x, to.y - from.y), done = 0;
    for (; length - done > pattern->left && svg_spend(document, DASH_WORK); advance(pattern)) {
        done += pattern->left;
        Vec2 cut = {float_mix(from.x, to.x, done / length), float_mix(from.y, to.y, done / length)};
        (is_in_dash(pattern) ? path_line : path_move)(dashes, cut);
    }
    pattern->left -= length - done;
    if (is_in_dash(pattern)) path_line(dashes, to);
}

Path svg_dashes(const SvgScope *scope, const Path *path) {
    Pattern at_start = {0};
    if (!read_pattern(scope, &at_start)) return (Path){0};
    Pattern pattern = at_start;
    Path flat = path_flattened(path), dashes = {0};
    for (int32_t i = 0; i < arrcount(flat.steps); i++) {
        if (flat.steps[i].verb == PATH_MOVE) {
            pattern = at_start;
            path_move(&dashes, flat.steps[i].to);
        } else {
            cut_line(scope->document, &pattern, flat.steps[i - 1].to, flat.steps[i].to, &dashes);
        }
    }
    path_free(&flat);
    return dashes;
}
