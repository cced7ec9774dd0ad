/* The daily run: the same seed, hero and twist for everybody, by the date in UTC. */
#pragma once

#include "ui/shell/context.h"

typedef struct Daily {
    uint64_t seed; /* 20261231 */
    Ref hero, twist;
} Daily;

Daily daily_at(const Defs *defs, int64_t unix_time);

/* "2026-12-31", from its seed, for a file; and as the player's language writes it. */
const char *daily_date(Arena *arena, uint64_t seed);
const char *daily_date_text(Kit *kit, uint64_t seed);

/* Tells of the open game's twist, and whether this try is scored. */
void daily_announce(Ui *ui);

/* One line about a daily score, to be pasted to a friend. */
const char *daily_line(Ui *ui, const Score *score);

/* Puts that line on the clipboard, and says so. */
void daily_copy(Ui *ui, const Score *score);
