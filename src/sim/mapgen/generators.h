/* The generators, one to a file. Each carves a layout out of solid wall, and sets its start and its arena. */
#pragma once

#include "sim/mapgen/layout.h"

void generate_clearings(Layout *layout);
void generate_rooms(Layout *layout);
void generate_marsh(Layout *layout);
void generate_machinery(Layout *layout);
void generate_orchard(Layout *layout);
void generate_terraces(Layout *layout);
void generate_lane(Layout *layout);
