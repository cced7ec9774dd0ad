#include "base/core.h"

#include <stdio.h>
#include <stdlib.h>

enum { FAILURE_SIZE = 512 };

static char failure[FAILURE_SIZE];

void ensure_failed(const char *condition, const char *file, int line) {
    snprintf(failure, sizeof failure, "%s:%d: internal error: expected %s\n", file, line, condition);
    fputs(failure, stderr);
    abort();
}

const char *ensure_failure(void) {
    return failure;
}
