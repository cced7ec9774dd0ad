/* The checks in a scenario's `expect`, whose grammar docs/replays.md describes. */
#pragma once

#include "cli/expect/playthrough.h"

/* The checks of a scenario's tree, each a string: a growable array for the caller to arrfree. Anything else in `expect`
 * is an error. */
const HoconValue **checks_list(const HoconValue *tree, Diagnostics *diagnostics);

/* If not, appends what was found instead, or why the check makes no sense. */
bool check_holds(const char *check, const Playthrough *play, Buffer *instead);

/* Whether it is an `error` check, for a scenario that must be refused... */
bool check_wants_error(const char *check);

/* ...and whether that holds of the errors that it was refused with. */
bool check_holds_of_errors(const char *check, const char *errors);
