/* The floor's task as the HUD tells of it. */
#pragma once

#include "ui/hud/card.h"

/* Its goal and its progress on a plate, cut off the top of the column. Returns the plate. */
Box task_line_draw(Kit *kit, DrawList *list, const World *world, Box *column);

/* What a task asks, at length. */
Card task_card(const Kit *kit, const World *world, Ref task);
