/* A strip of tabs, turned by the page controls or a click. */
#pragma once

#include "platform/input/input.h"

typedef struct Kit Kit;

enum { TABS_HEIGHT = 46 };

/* Set the labels and their count in the screen's `build`. If there are many, those round the current one are shown. */
typedef struct Tabs {
    const char **labels; /* in the kit's scratch arena */
    int32_t count;
    int32_t current;
    Box box; /* as last drawn */
} Tabs;

/* Labels the tabs with the texts under GROUP.ID. */
void tabs_label(Kit *kit, Tabs *tabs, const char *group, const char *const *ids, int32_t count);

/* Returns whether it used the event. */
bool tabs_handle(Kit *kit, Tabs *tabs, const InputEvent *event);

/* Makes left and right into the page controls, for a screen that has no other use for them. */
InputEvent tabs_sideways(InputEvent event);

/* Cuts TABS_HEIGHT off the top of the room. */
void tabs_draw(Kit *kit, Tabs *tabs, DrawList *list, Box *room);

/* A page as page_draw makes one, with the tabs under its title. Returns the room below them. Where the window is
 * too low for the whole page, the title gives way. */
Box tabs_draw_page(Kit *kit, Tabs *tabs, DrawList *list, Vec2 size, const char *title);
