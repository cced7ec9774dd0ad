/* A scenario's own keys, and the mode that it makes by changing another. */
#pragma once

#include "content/reader/loader.h"

extern const RecordSpec SCENARIO_SPEC;

/* Whether a top-level key is one of a scenario's, or of a mode's. */
bool scenario_takes_key(const char *key);
void scenario_offer_keys(Suggestion *suggestion);

/* Call it once the tables are read. */
const ScenarioDef *scenario_read(Loader *loader, const HoconValue *root);
