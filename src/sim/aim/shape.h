/* The cells that an ability covers. Casting, wind-up marks, gift footprints and previews all ask here. */
#pragma once

#include "sim/stats/formula.h"

/* Where the ability points when its source, standing at `origin`, uses it in `direction`: at the first foe in
 * line, or as far as it reaches. */
Aim shape_aim_along(const Scope *scope, const AbilityDef *ability, Cell origin, Direction direction);

/* Where it points by its own `aim`, for a source that faces `facing`. With nobody to aim at it has no direction,
 * and so no cells. */
Aim shape_aim_itself(const Scope *scope, const AbilityDef *ability, Cell origin, Direction facing);

/* How the scope's source would point an ability at a cell. False if it is a blast that cannot be lobbed so far. */
bool shape_aim_at(const Scope *scope, const AbilityDef *ability, Cell cell, Aim *aim);

/* Appends its cells to the growable array `cells`, each once. The scope must have a source. */
void shape_cells(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, Cell **cells);

/* A part of the map: the cells from `first` to `last` that `filter` accepts, if that is set. */
typedef struct ShapeWindow {
    Cell first, last;
    CellFilter *filter;
    const void *context;
} ShapeWindow;

/* Only the cells in the window, in any order. A huge shape then costs little more than the window does. */
void shape_cells_in(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, ShapeWindow window,
                    Cell **cells);

/* Whether it covers one cell, and about how many cells and enemies finding that out looks at. */
bool shape_covers(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, Cell wanted);
int32_t shape_covers_work(const Scope *scope, const AbilityDef *ability);

typedef struct ShapeTest {
    bool covers;
    int32_t cell_count;
} ShapeTest;

/* The same answer with the size of the whole shape, for a cast, whose fuel goes by that. */
ShapeTest shape_test(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, Cell wanted);

/* Whether it hits the whole of a pile. */
bool shape_hits_pile(const AbilityDef *ability);

int32_t shape_range(const Scope *scope, const AbilityDef *ability);

/* The fuel that it costs to find its foes, if it looks for any, given how many cells it came to. */
int32_t shape_search_work(const Scope *scope, const AbilityDef *ability, int32_t cells);
