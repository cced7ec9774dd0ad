/* The moments that a replay's timeline shows. They are found as the game is played, and stored with it. */
#pragma once

#include "sim/world/world.h"

/* Files store these numbers: only append. */
typedef enum MarkKind {
    MARK_FLOOR,    /* value: its number */
    MARK_LEVEL_UP, /* value: the level */
    MARK_BOSS,     /* one appeared or woke */
    MARK_BOSS_SLAIN,
    MARK_BIG_HIT, /* the knight lost a fifth of his full hp or more to one command; value: how much */
    MARK_DEATH,
    MARK_VICTORY,
    MARK_RELOAD,
    MARK_KIND_COUNT
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    int32_t value;
    int32_t position, turn; /* just after it happened */
} Mark;

/* The kind and value of each mark that the world's last command earned, at most one of a kind. Returns how many. */
int32_t marks_find(const World *world, Mark marks[MARK_KIND_COUNT]);
