/* An item's sheet as it is drawn, in the pack and in a shop. */
#pragma once

#include "ui/pack/sheet.h"

typedef struct SheetPanel {
    Box room;   /* what is left of it. Cut any buttons off its foot before drawing the sheet. */
    bool roomy; /* if not, everything is set tighter */
    float text_size;
} SheetPanel;

/* Draws the empty panel. */
SheetPanel sheet_panel_begin(DrawList *list, Box box);
void sheet_panel_draw(Kit *kit, DrawList *list, SheetPanel panel, const ItemSheet *sheet);

/* In place of a sheet. */
void sheet_panel_say(DrawList *list, SheetPanel panel, const char *text);
