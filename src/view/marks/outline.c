#include "view/marks/outline.h"

/* The middle of each side of a dashed line is left out: from this share of the side, to as far from its other end. */
static const float DASH = 0.3f;

static bool holds(const Outline *outline, Cell cell) {
    return outline->holds(outline->context, cell);
}

/* How many pixels short of the cell's corner the line along `side` stops, going `way`. It is negative at an inner
 * corner. The level lines cover the corners, so that no pixel is painted twice. */
static float shortfall(const Outline *outline, Cell cell, Direction side, Direction way, float inset, float width) {
    bool is_level = side == DIRECTION_NORTH || side == DIRECTION_SOUTH;
    Cell next = cell_step(cell, way);
    if (!holds(outline, next)) return is_level ? inset : inset + width;
    if (holds(outline, cell_step(next, side))) return is_level ? -inset - width : -inset;
    return 0;
}

/* From `start` to `end` pixels along a side of the cell's box, rightwards or downwards. */
static Box strip(Box cell, Direction side, float inset, float width, float start, float end) {
    float across = side == DIRECTION_NORTH || side == DIRECTION_WEST ? inset : cell.width - inset - width;
    if (side == DIRECTION_NORTH || side == DIRECTION_SOUTH)
        return (Box){cell.x + start, cell.y + across, end - start, width};
    return (Box){cell.x + across, cell.y + start, width, end - start};
}

void outline_draw(const ViewStage *stage, DrawList *list, const Outline *outline, Cell cell) {
    Box box = camera_cell_box(&stage->camera, cell);
    float tile = box.width, inset = roundf(outline->inset * tile), width = float_max(roundf(outline->width * tile), 1);
    EACH_DIRECTION (side) {
        if (holds(outline, cell_step(cell, side))) continue;
        bool is_level = side == DIRECTION_NORTH || side == DIRECTION_SOUTH;
        float start = shortfall(outline, cell, side, is_level ? DIRECTION_WEST : DIRECTION_NORTH, inset, width);
        float end = tile - shortfall(outline, cell, side, is_level ? DIRECTION_EAST : DIRECTION_SOUTH, inset, width);
        if (outline->is_dashed) {
            draw_rect(list, strip(box, side, inset, width, start, DASH * tile), outline->colour);
            start = (1 - DASH) * tile;
        }
        draw_rect(list, strip(box, side, inset, width, start, end), outline->colour);
    }
}
