/* The charts of a finished run. */
#pragma once

#include "ui/kit/kit.h"
#include "ui/records/ledger.h"

/* Side by side, the damage dealt and the damage taken, each the most first. */
void charts_draw_damage(Kit *kit, DrawList *list, Box box, const Ledger *ledger, const World *world);

/* Health and the size of the horde over the run, floor by floor. */
void charts_draw_curve(Kit *kit, DrawList *list, Box box, const Ledger *ledger);
