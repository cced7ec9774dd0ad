#include "defs/terrain.h"

bool terrain_is_material(const TerrainDef *terrain) {
    for (Ref element = 1; element <= ELEMENT_LIMIT; element++)
        if (terrain->reactions.to[element]) return true;
    return terrain_acts(terrain) || terrain->opaque || terrain->see_through || terrain->on_bump.count ||
           terrain->spreads || terrain->lasts;
}
