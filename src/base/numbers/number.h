/* Reading whole numbers from text, exactly and in any locale. */
#pragma once

#include "base/core.h"

/* False, with `number` untouched, unless the text is nothing but digits and fits. */
bool number_parse(const char *text, uint64_t *number);

/* The same, but a minus may come first. */
bool number_parse_signed(const char *text, int64_t *number);
