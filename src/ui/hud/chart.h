/* The floor as the knight knows it, drawn small: for the minimap and the map. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

typedef struct Chart {
    Vec2 origin;     /* where the map's top left corner would be */
    float cell_size; /* a whole number of pixels, so that cells meet without seams */
    Cell first, end; /* the cells shown, up to but not including `end` */
    bool pictures;   /* for landmarks, in place of dots */
} Chart;

/* The whole floor if it fits in the box with cells of `least_cell` units; else the part round `centre`. */
Chart chart_fit(const Kit *kit, const World *world, Box box, Cell centre, float least_cell);
void chart_draw(const Chart *chart, DrawList *list, const World *world);

Box chart_cell_box(const Chart *chart, Cell cell);
Cell chart_cell_at(const Chart *chart, Vec2 point);

typedef enum ChartSign {
    SIGN_NONE,
    SIGN_KNIGHT,
    SIGN_OBJECTIVE,
    SIGN_PORTAL,
    SIGN_CHEST,
    SIGN_HIVE,
    SIGN_SHOP,
    SIGN_TALK,
    SIGN_FRIEND,
    SIGN_ENEMY,
    SIGN_ARRIVAL,
    SIGN_ITEM,
    SIGN_CRYSTAL
} ChartSign;

void chart_draw_sign(DrawList *list, const World *world, Box cell, ChartSign sign, bool pictures);

bool chart_holds_objective(const World *world, Cell cell);
