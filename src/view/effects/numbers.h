/* Numbers that float up from a hit or a healing. Those that come close together add up, and none ever
 * touches another, or any other figure on the map. */
#pragma once

#include "view/stage/ring_pool.h"
#include "view/stage/stage.h"

typedef enum NumberKind {
    NUMBER_DEALT,
    NUMBER_CRITICAL,
    NUMBER_BLUNTED, /* by a shield; or a miss, which shows as 0 */
    NUMBER_TAKEN,   /* by the knight's side */
    NUMBER_HEALED,
    NUMBER_CRUSHED, /* how many a trample has killed */
    NUMBER_GOLD,
    NUMBER_KIND_COUNT
} NumberKind;

typedef struct Number {
    Tween life;
    Tween pop; /* starts again with each addition */
    NumberKind kind;
    Vec2 at;
    Vec2 aside; /* it is written this far off, to keep clear of others */
    int32_t amount;
} Number;

enum { NUMBER_LIMIT = 48, NUMBER_TEXT_SIZE = 16 };

typedef struct Numbers {
    RingPool ring;
} Numbers;

void numbers_add(Numbers *numbers, const ViewStage *stage, NumberKind kind, Vec2 at, int32_t amount);

/* Call it after all other text of the map has been drawn. One that is in the way of another steps aside and stays
 * there, or else is left out of this frame. */
void numbers_draw(Numbers *numbers, const ViewStage *stage, DrawList *list);

/* Whether any text of the current layer comes into the box. */
bool numbers_lie_in(const DrawList *list, Box box);
int32_t numbers_digits(int32_t value);

/* Writes a number on the map, `size` cells high and centred on `at`. `prefix` is a sign, or "". */
void numbers_write(const ViewStage *stage, DrawList *list, Vec2 at, float size, Rgba colour, const char *prefix,
                   int32_t value);
