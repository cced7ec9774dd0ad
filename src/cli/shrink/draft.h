/* A scenario as a tree whose pieces can be struck out and put back. */
#pragma once

#include "defs/defs.h"
#include "hocon/value.h"

typedef struct Piece {
    HoconType type;
    const char *key;  /* NULL for an item of a list */
    const char *text; /* of a scalar */
    struct Piece **children;
    int32_t count;
    bool struck_out;
} Piece;

/* A zeroed one is empty. */
typedef struct Draft {
    Piece
        *cleared; /* nulls, written first, so that `content` replaces those of the game's objects and does not merge */
    Piece *content; /* all that differs from the game's own, with the scenario's map and placements */
    Piece *commands;
    Piece *state; /* NULL if it has none */
    Arena arena;
} Draft;

/* From a scenario's definitions and tree, and the definitions that the game has without it. `in_full` is as for
 * content_patch_write. */
void draft_start(Draft *draft, const Defs *shipped, const Defs *own, const HoconValue *tree, bool in_full);
void draft_free(Draft *draft);

/* The object that this HOCON text makes, which must be sound. */
Piece *draft_parse(Draft *draft, const char *text);

/* These append what is left of it: all but its commands and its state, and then the whole. */
void draft_write_content(const Draft *draft, Buffer *text);
void draft_write(const Draft *draft, Buffer *text);

/* NULL if it is struck out or missing, or if `object` is NULL. */
Piece *piece_get(const Piece *object, const char *key);

/* Its children that are not struck out: a growable array for the caller to arrfree. */
Piece **piece_children(const Piece *piece);

/* What is left of it. */
const HoconValue *piece_value(Arena *arena, const Piece *piece);
