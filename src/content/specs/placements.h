/* Placements: reading a scenario's `place` list and a legend's entries, and checking them against the map. */
#pragma once

#include "content/reader/loader.h"

/* Reads into a ScenarioDef whose map and mode have been read. */
void placements_read(Loader *loader, const HoconValue *list, ScenarioDef *scenario);

/* A PlacementList whose entries have no cell, as in a legend. */
extern const ValueType UNPLACED_TYPE;

/* Reads one glyph's entry in a legend. */
void placements_read_glyph(Loader *loader, const HoconField *field, PlacementList *placements);

/* Whether the cell is open ground on the scenario's map; if not, reports it. */
bool placements_check_cell(Loader *loader, const ScenarioDef *scenario, Cell cell, Origin origin);

/* By PlacementType; NULL past the last. */
const RecordSpec *placements_spec(int32_t type);
