/* The HUD: all that lies over the map during a game or a replay. */
#pragma once

#include "ui/hud/fanfare.h"
#include "ui/hud/message_log.h"
#include "ui/hud/soundtrack.h"
#include "ui/kit/kit.h"
#include "view/view.h"

enum { HUD_LOG_WIDTH = 460, HUD_WARNING_HEIGHT = 32 };

/* A zeroed one is ready for hud_reset. */
typedef struct Hud {
    const World *world;
    const View *view;
    Situation situation;
    MessageLog log;
    Fanfare fanfare;
    bool is_daily;
    int32_t lesson; /* of the tutorial, shown in place of the floor; else 0 */

    Ref shown_gift; /* set by a screen that steps through the gifts; else 0 */

    /* As last drawn. */
    Box status, minimap, task;
    Box messages;      /* all the room that the log may fill */
    Box place, badges; /* the middle column, and the rows under the status */
    Ref pointed_gift;  /* the one whose badge the mouse is on */
    Box side;          /* the room below the minimap, for a card */
} Hud;

/* Shows this world, after a start, a seek or a reload. The log is kept; zero it to empty it. */
void hud_reset(Hud *hud, const World *world, const View *view);

/* After every command. */
void hud_take_events(Kit *kit, Hud *hud);

/* Returns whether it is moving. */
bool hud_update(Hud *hud, float seconds);
void hud_free(Hud *hud);

/* Along the top of `within`. A brief HUD is only the status, the place and the minimap. */
void hud_draw(Kit *kit, Hud *hud, DrawList *list, Box within, bool brief);

/* Tells the view where the HUD and the prompts were last drawn, and which gift to show alone. */
void hud_overlay(const Kit *kit, const Hud *hud, ViewOverlays *overlays);

/* Fades what was drawn in the box since the mark, if it lies over something that matters and the mouse is not on it. */
void hud_give_way(const Kit *kit, const View *view, DrawList *list, int32_t mark, Box box);

/* The bar of his health, with what the next turn would take if he stood still. */
void hud_draw_health(Kit *kit, const Hud *hud, DrawList *list, Box bar);

/* The task's card, cut off the top of `side`: for a floor's first turns, and while the mouse is on its line. */
void hud_draw_briefing(Kit *kit, Hud *hud, DrawList *list);

/* The last few messages, at the bottom left of `within`. */
void hud_draw_log(Kit *kit, Hud *hud, DrawList *list, Box within);
