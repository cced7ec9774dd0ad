/* Badges: the knight's gifts with their countdowns, his passives, relics and buffs, as rows of icons. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/hud/card.h"

/* The badge that the mouse is on, or that was asked for. Zeroed if there is none. */
typedef struct BadgeChoice {
    Card card;
    Ref gift; /* if it is of a gift that has a footprint */
} BadgeChoice;

/* Cuts them off the top of `room`. `shown` is a gift to choose whatever the mouse is on, or 0. */
BadgeChoice badges_draw(Kit *kit, DrawList *list, const World *world, Box *room, Ref shown);

/* One row of all his gifts, passives and relics, centred in the box. */
void badges_draw_build(DrawList *list, const World *world, Box box);

/* One row of all his slots: full, empty, or shut until the level that they show. */
void badges_draw_slots(Kit *kit, DrawList *list, const World *world, Box box);
