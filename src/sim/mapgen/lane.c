/* One lane, a cell wide, with room for the hive just behind the start. */
#include "sim/mapgen/generators.h"

/* The arena leaves the far end free for a portal, which could stand nowhere else without shutting the lane. */
enum { LANE_MARGIN = 4, ARENA_MARGIN = 6 };

void generate_lane(Layout *layout) {
    int32_t row = layout->height / 2;
    layout_paint(layout, (Area){LANE_MARGIN, row, layout->inside.right, row}, LAND_PATH);
    layout->start = (Cell){LANE_MARGIN + 1, row};
    layout->arena = (Cell){layout->inside.right - ARENA_MARGIN, row};
}
