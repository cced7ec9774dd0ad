/* What the layers say, before any of it is merged: for telling who sets what. */
#pragma once

#include "hocon/hocon.h"

typedef struct HoconStatement {
    const char *path; /* the keys from the root, joined by dots */
    Origin origin;
    bool appends;            /* one item to a list; otherwise it sets the value */
    const HoconValue *value; /* that item or value; NULL if it would have to be resolved first */
} HoconStatement;

/* In the order written. An object is given as its fields, unless it has none. A growable array for the caller to
 * arrfree, whose contents last as long as the reader. Very long paths, and all past a limit, are left out. */
HoconStatement *hocon_outline(HoconReader *reader);
