/* A hero as he is offered: who he is, the rule that he changes, and what he starts with. */
#pragma once

#include "defs/defs.h"
#include "ui/kit/kit.h"

/* As much as fits. */
void hero_sheet_draw(Kit *kit, DrawList *list, Box room, const Defs *defs, const ModeDef *mode, const HeroDef *hero);
