/* The road of a run, from left to right: each region with its boss, and both ways where he has still to choose. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"

enum { ROAD_STRIP_HEIGHT = 84 };

/* Whether there is a road to show. */
bool road_chart_applies(const World *world);

/* `choice` is shown as taken. */
void road_chart_draw(Kit *kit, DrawList *list, const World *world, Ref choice, Box box);

/* "The Frozen Orchard, and The Weathercock". */
const char *road_title(Kit *kit, const World *world, Ref road);
