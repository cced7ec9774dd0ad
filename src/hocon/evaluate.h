/* Evaluating one definition: looking up its substitutions, and concatenating its pieces. */
#pragma once

#include "hocon/merge.h"

Evaluation evaluate_definition(Resolver *resolver, ValueSlot *slot, Definition *definition);

/* Whether the definition substitutes its own field, as += does. */
bool evaluate_needs_earlier(const Resolver *resolver, const ValueSlot *slot, const Definition *definition);
