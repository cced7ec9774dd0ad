/* Cards: a small panel about one thing, for the mouse and for looking. Their text is good for one frame. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

typedef struct CardRow {
    const char *sprite; /* may be NULL */
    const char *label, *value;
} CardRow;

/* A line or two beside an icon. */
typedef struct CardNote {
    const char *sprite, *text;
} CardNote;

enum { CARD_ROW_LIMIT = 5, CARD_NOTE_LIMIT = ELEMENT_LIMIT + 6 };

/* Only the title is needed. */
typedef struct Card {
    const char *sprite, *title;
    const char *facts;
    const char *warning;
    const char *description;
    Rgba backing; /* of the sprite */
    CardNote notes[CARD_NOTE_LIMIT];
    int32_t note_count;
    CardRow rows[CARD_ROW_LIMIT]; /* a list of harms, at its foot */
    int32_t row_count;
} Card;

/* Does nothing if the text is NULL. */
void card_add_note(Card *card, const char *sprite, const char *text);

/* Cuts as much as it needs off the top of `room`, and leaves out what does not fit. */
void card_draw(DrawList *list, const Card *card, Box *room);

Card card_of_gift(Kit *kit, const World *world, const HeldGift *held);
Card card_of_relic(const Kit *kit, const RelicDef *def);
Card card_of_buff(Kit *kit, const World *world, const Buff *buff);
