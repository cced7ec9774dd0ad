/* A list of rows that scrolls, and works alike by keys, pad and mouse. Every screen has one; its `build` adds the
 * rows afresh, so their text may come from words.h. */
#pragma once

#include "platform/input/input.h"

typedef struct Kit Kit;

typedef struct MenuRow {
    const char *label;
    const char *value;  /* at the right */
    const char *detail; /* shown below by menu_draw_page while the row is selected */
    const char *icon;   /* a sprite */
    Rgba colour;        /* of the label, if not the usual */
    char shortcut;      /* a key's character that chooses it; shown unless a pad is in use */
    bool heading;       /* it cannot be selected */
    bool leads_on;      /* to more rows: an arrow stands at its right */
    bool starts_group;  /* a line stands above it */
    bool disabled;      /* it can be selected, but not chosen */
    bool adjustable;    /* left and right change it: arrows stand round its value... */
    bool has_share;     /* ...or round a bar */
    float share;
    float reserved; /* a width at the right that the screen draws in itself */
    int32_t id;     /* the screen's own */
} MenuRow;

/* A zeroed one is ready. */
typedef struct Menu {
    MenuRow *rows; /* growable */
    int32_t selected;
    float row_height; /* 0 stands for ROW_HEIGHT */
    bool centred;     /* its labels */

    /* As last drawn. */
    Box box;
    int32_t first, shown;
} Menu;

typedef enum MenuOutcome { MENU_IGNORED, MENU_MOVED, MENU_CHOSEN, MENU_LOWERED, MENU_RAISED } MenuOutcome;

void menu_add(Menu *menu, MenuRow row);

/* Moves the selection onto a row that can have it. */
void menu_settle(Menu *menu);

/* NULL if it has no rows. */
const MenuRow *menu_selected(const Menu *menu);

/* Makes its own sounds. */
MenuOutcome menu_handle(Kit *kit, Menu *menu, const InputEvent *event);

/* The height of all its rows. */
float menu_height(const Menu *menu);

/* As many whole rows as fit, with the selected one among them. */
void menu_draw(Kit *kit, Menu *menu, DrawList *list, Box box);

/* The rows, above the selected row's detail. */
void menu_draw_with_detail(Kit *kit, Menu *menu, DrawList *list, Box box);

/* The usual page: a title, the rows, and the selected row's detail if any row has one. */
void menu_draw_page(Kit *kit, Menu *menu, DrawList *list, float width, const char *title);

/* Where a row was last drawn; empty if it was out of view. */
Box menu_row_box(const Menu *menu, int32_t index);

/* The part of an adjustable row that holds its arrows and its value. */
Box menu_dial_box(Box row);
