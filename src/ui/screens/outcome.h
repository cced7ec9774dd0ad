/* How a finished game ended and what it came to, as the end screen shows them. */
#pragma once

#include "ui/shell/context.h"

/* The heading, with the picture of the hero or of what felled him. */
void outcome_draw_head(Ui *ui, DrawList *list, const World *world, Box box);

/* Its figures, and beside them the deeds that it earned and those that are nearly done. */
void outcome_draw_summary(Ui *ui, DrawList *list, const World *world, Box box);
