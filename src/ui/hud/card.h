/* Cards: a small panel about one thing, for the mouse and for looking. Their text is good for one frame. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

typedef struct CardRow {
    const char *sprite; /* may be NULL */
    const char *label, *value;
} CardRow;

enum { CARD_ROW_LIMIT = 5 };

/* Only the title is needed. */
typedef struct Card {
    const char *sprite, *title;
    const char *facts;
    const char *warning;
    const char *description;
    CardRow rows[CARD_ROW_LIMIT]; /* a list of harms, at its foot */
    int32_t row_count;
} Card;

/* Cuts as much as it needs off the top of `room`, and leaves out what does not fit. */
void card_draw(DrawList *list, const Card *card, Box *room);

Card card_of_gift(Kit *kit, const World *world, const HeldGift *held);
Card card_of_buff(Kit *kit, const World *world, const Buff *buff);

/* A card for each thing on a cell that the knight knows of. With `ground`, there is one for the cell itself if it is
 * bare or has a `threat`. */
void card_draw_cell(Kit *kit, DrawList *list, const World *world, const Threat *threat, Cell cell, Box room,
                    bool ground);
