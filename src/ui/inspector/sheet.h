/* The inspector's panel: who is picked, the pile, the tabs, and the dossier's page. */
#pragma once

#include "ui/inspector/inspection.h"

/* Where its parts were last drawn. */
typedef struct Sheet {
    Box box, pile, tabs;
    int32_t first_in_pile;
    bool shows_what_acted; /* set it to scroll there at the next draw */
} Sheet;

/* From the top of the box, and no higher than its page needs. */
void sheet_draw(Sheet *sheet, Inspection *inspection, Reader *reader, DrawList *list, Box box);

/* Picks from the pile, or turns to a page, if the point is on one. */
void sheet_click(const Sheet *sheet, Inspection *inspection, Vec2 point);
