#include "base/core.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text/trail.h"

void ensure_failed(const char *condition, const char *file, int line) {
    enum { MESSAGE_SIZE = 512 };
    char message[MESSAGE_SIZE];
    snprintf(message, sizeof message, "%s:%d: internal error: expected %s\n", file, line, condition);
    fputs(message, stderr);
    trail_add(TRAIL_LOG, message);
    abort();
}
