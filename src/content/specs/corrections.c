/* The keys of `corrections`. */
#include "content/specs/specs.h"

#define RECORD Corrections
static const KeySpec CORRECTION_KEYS[] = {
    PLAIN_KEY("every-arrival", every_arrival, BOOL_TYPE),   PLAIN_KEY("modified-stats", modified_stats, BOOL_TYPE),
    PLAIN_KEY("children-no-xp", children_no_xp, BOOL_TYPE), PLAIN_KEY("bounded-search", bounded_search, BOOL_TYPE),
    PLAIN_KEY("steady-letters", steady_letters, BOOL_TYPE), PLAIN_KEY("lent-charges", lent_charges, BOOL_TYPE),
    PLAIN_KEY("lasting-credit", lasting_credit, BOOL_TYPE), {0},
};
const RecordSpec CORRECTIONS_SPEC = {"the section 'corrections'", sizeof(RECORD), .keys = CORRECTION_KEYS};
