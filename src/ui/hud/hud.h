/* The HUD: all that lies over the map during a game or a replay. */
#pragma once

#include "ui/hud/fanfare.h"
#include "ui/hud/message_log.h"
#include "ui/hud/soundtrack.h"
#include "ui/kit/kit.h"
#include "view/view.h"

/* A zeroed one is ready for hud_reset. */
typedef struct Hud {
    const World *world;
    const View *view;
    Situation situation;
    MessageLog log;
    Fanfare fanfare;
    int32_t lesson; /* of the tutorial, shown in place of the floor; else 0 */

    /* As last drawn. */
    Box status, minimap, task;
    float headroom; /* how far down the screen its middle column reaches */
    Box side;       /* the room below the minimap, for a card */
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

/* The task's card, cut off the top of `side`: for a floor's first turns, and while the mouse is on its line. */
void hud_draw_briefing(Kit *kit, Hud *hud, DrawList *list);

/* The last few messages, at the bottom left of `within`. */
void hud_draw_log(Kit *kit, const Hud *hud, DrawList *list, Box within);
