/* A deed as a row: its picture, its name, and a bar of how far it has come. */
#pragma once

#include "ui/shell/context.h"

enum { DEED_ROW_HEIGHT = 62 };

/* Its own, or else that of what it opens. */
const char *deed_sprite(const Defs *defs, const DeedDef *deed);

/* "3 of 8", or that it is done. */
const char *deed_progress_text(Kit *kit, const DeedDef *deed, DeedStanding standing);

/* Under the name stands how to earn it, or once that is done, what it opened. */
void deed_row_draw(Ui *ui, DrawList *list, Box box, const DeedDef *deed);

/* Today's deeds as a growable array: those that this run earned, then those that are nearest to done. */
Ref *deeds_worth_telling(const Ui *ui, uint64_t run_id);
