/* Following the path of a substitution. */
#pragma once

#include "hocon/merge.h"

/* How many leading keys name the slot itself, or 0 if the path leads elsewhere. */
int32_t lookup_own_keys(const Resolver *resolver, const ValueSlot *slot, const Key *keys, int32_t count);

/* The value for a substitution that is written in the definition; NULL if it is optional and has none. */
LazyValue *lookup_substitution(Resolver *resolver, ValueSlot *slot, const Definition *definition, const Syntax *syntax);
