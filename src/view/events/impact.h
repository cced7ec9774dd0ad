/* When a blow, a missile or a cast reaches each cell. What it causes there is shown then. */
#pragma once

#include "view/stage/tween.h"

typedef struct Impact {
    double at; /* when it reaches `origin` */
    Cell origin;
    float seconds_a_cell;
    float reach; /* cells farther than this count as this far */
} Impact;

static inline double impact_time(Impact impact, Cell cell) {
    float distance = vec_distance(cell_centre(impact.origin), cell_centre(cell));
    return impact.at + impact.seconds_a_cell * float_min(distance, impact.reach);
}
