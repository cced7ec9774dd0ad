/* What the tests of the ground share. */
#pragma once

#include "support/stage.h"

/* Each spell strikes the cell ahead with its element, and does nothing else. `dummy` stands where it is put. */
#define YARD_KIT                                                                                                       \
    "abilities { fire.element = fire, frost.element = frost, shock.element = shock, force.element = force\n"           \
    "  trample.element = trample, shove = [ { Push: 1 } ], heave = [ { Push { distance = 6, slam = 50 } } ] }\n"       \
    "enemies.dummy { hp = 100, max-stacking = 4, xp = 1, behaviour = [Wait] }\n"                                       \
    "enemies.walker { hp = 100, damage = 1, max-stacking = 4 }\n"                                                      \
    "enemies.flyer = ${enemies.walker} { flies = true }\n"                                                             \
    "legend { m = meadow, i = ice, o = oil, f = flour, p = pit, F = flames, w = mere, e = belt-east, s = steam\n"      \
    "  t.obstacle = thicket }\n"

/* One row, with walls all round it. */
#define YARD(row) YARD_KIT "map = [\"" row "\"]\n"
