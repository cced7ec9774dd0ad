/* The types of key that name other definitions. */
#pragma once

#include "content/reader/values.h"

extern const ValueType REF_TYPE;      /* a Ref in `table` */
extern const ValueType REF_LIST_TYPE; /* a RefList in `table` */
extern const ValueType TRAITS_TYPE;   /* a TraitSet */

/* Whether the table's definitions may be written in place of their id. */
bool reference_may_be_inline(TableId table);

/* The definition with this id; or reports it, and returns 0. */
Ref reference_find(Loader *loader, TableId table, const char *id, Origin origin);
