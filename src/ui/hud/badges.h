/* Badges: the knight's gifts with their countdowns, his passives and his buffs, as rows of icons. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* From the top of the box. The one under the mouse gets a card. */
void badges_draw(Kit *kit, DrawList *list, const World *world, Box box);

/* One row of all his gifts and passives, centred in the box. */
void badges_draw_build(DrawList *list, const World *world, Box box);
