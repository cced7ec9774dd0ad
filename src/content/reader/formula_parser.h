/* Compiles the text of a formula into steps.
 *
 *   sum     = product {("+" | "-") product}
 *   product = factor {("*" | "/" | "%") factor}
 *   factor  = ("-" | "+") factor | number | [number] "d" number | name | "(" sum ")" | ("min" | "max") "(" sum {","
 * sum} ")" */
#pragma once

#include "base/memory/buffer.h"
#include "defs/defs.h"

enum { FORMULA_NESTING_LIMIT = 32 };

/* Names are those of the stats in `defs`, whose arena gets the steps. On failure, appends what is wrong to `problem`.
 */
bool formula_parse(Defs *defs, const char *text, Formula *formula, Buffer *problem);

/* Whether formulas could read a stat of this name: it is a word, and means nothing else to them. */
bool formula_name_is_free(const char *name);
