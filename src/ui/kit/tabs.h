/* A strip of tabs, turned by the page controls or a click. */
#pragma once

#include "platform/input/input.h"

typedef struct Kit Kit;

enum { TABS_HEIGHT = 46 };

/* Set the first three as the screen opens. */
typedef struct Tabs {
    const char *group;      /* each tab's text is under GROUP.ID */
    const char *const *ids; /* these must outlive it */
    int32_t count;
    int32_t current;
    Box box; /* as last drawn */
} Tabs;

/* Returns whether it used the event. */
bool tabs_handle(Kit *kit, Tabs *tabs, const InputEvent *event);

/* Makes left and right into the page controls, for a screen that has no other use for them. */
InputEvent tabs_sideways(InputEvent event);

/* A page as page_draw makes one, with the tabs under its title. Returns the room below them. Where the window is
 * too low for the whole page, the title gives way. */
Box tabs_draw_page(Kit *kit, Tabs *tabs, DrawList *list, Vec2 size, const char *title);
