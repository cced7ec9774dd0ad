/* The cells that a gift covers, as a small grid round the hero, who faces right. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/words.h"

/* The cells that `rank` adds to `old_rank` are green, and have a bright rim. */
void gift_grid_draw(DrawList *list, const World *world, Ref gift, int32_t old_rank, int32_t rank, Box box);

/* Each branch that the gift forks into, with its name over its grid: side by side, or stacked in a tall box. */
void gift_grid_draw_branches(const Kit *kit, DrawList *list, const World *world, Ref gift, Box box);
