/* A scenario's `place` list: reading it, and checking it against the map. */
#pragma once

#include "content/reader/loader.h"

/* Reads into a ScenarioDef whose map and mode have been read. */
void placements_read(Loader *loader, const HoconValue *list, ScenarioDef *scenario);

/* Whether the cell is open ground on the scenario's map; if not, reports it. */
bool placements_check_cell(Loader *loader, const ScenarioDef *scenario, Cell cell, Origin origin);

/* By PlacementType; NULL past the last. */
const RecordSpec *placements_spec(int32_t type);
