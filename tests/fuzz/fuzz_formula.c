/* Any text gives a problem, or a formula that can be evaluated. */
#include "fuzz.h"

#include "content/reader/formula_parser.h"
#include "sim/stats/formula.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Defs *defs = defs_create();
    defs_declare(defs, TABLE_STAT, "STR");
    Formula formula;
    Buffer problem = {0};
    bool parsed = formula_parse(defs, arena_copy(&defs->arena, data, size), &formula, &problem);
    ENSURE(parsed == !problem.length);
    if (parsed) {
        World world = {.defs = defs};
        Scope scope = {.world = &world, .rank = INT32_MAX, .amount = INT32_MIN};
        formula_roll(&formula, &scope, &(Rng){size});
        formula_expect(&formula, &scope);
    }
    buffer_free(&problem);
    defs_destroy(defs);
    return 0;
}
