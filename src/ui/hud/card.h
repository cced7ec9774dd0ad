/* Cards: a small panel about one thing, for the mouse and for looking. Their text is good for one frame. */
#pragma once

#include "platform/draw/draw.h"
#include "ui/hud/situation.h"
#include "ui/kit/kit.h"

/* Only the title is needed. */
typedef struct Card {
    const char *sprite, *title;
    const char *facts;
    const char *warning;
    const char *description;
} Card;

/* Cuts as much as it needs off the top of `room`, and leaves out what does not fit. */
void card_draw(DrawList *list, const Card *card, Box *room);

Card card_of_gift(Kit *kit, const World *world, const HeldGift *held);
Card card_of_buff(Kit *kit, const World *world, const Buff *buff);

/* A card for each thing on a cell that the knight knows of, and with `ground` one for the cell if there is none. */
void card_draw_cell(Kit *kit, DrawList *list, const World *world, const Situation *situation, Cell cell, Box room,
                    bool ground);
