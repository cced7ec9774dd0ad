/* The keys `map` and `legend`, which scenarios and rooms share. */
#pragma once

#include "content/reader/loader.h"

/* Reads both from their owner. The map keeps no rows unless all of it is good. */
void drawn_map_read(Loader *loader, const HoconValue *owner, DrawnMap *map);

/* Where a cell of the owner's map is written. */
Origin drawn_map_origin(const HoconValue *owner, Cell cell);

/* Whether the cell is a wall, by its glyph or its legend. */
bool drawn_map_has_wall(const Defs *defs, const DrawnMap *map, Cell cell);

/* A copy with a cell of floor all round. */
DrawnMap drawn_map_with_margin(Loader *loader, const DrawnMap *map);
