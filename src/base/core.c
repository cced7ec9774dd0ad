#include "base/core.h"

#include <stdio.h>
#include <stdlib.h>

void ensure_failed(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: internal error: expected %s\n", file, line, condition);
    abort();
}
