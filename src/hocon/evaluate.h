/* What one definition gives: looking up its substitutions, and concatenating its pieces. */
#pragma once

#include "hocon/merge.h"

Evaluation evaluate_definition(Resolver *resolver, Slot *slot, Definition *definition);

/* Whether the definition substitutes its own field, as += does. */
bool evaluate_needs_earlier(const Resolver *resolver, const Slot *slot, const Definition *definition);
