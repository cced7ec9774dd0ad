#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool log_enabled(void) {
    const char *setting = getenv("BRASSWOOD_LOG");
    return setting && *setting;
}

void log_debug(const char *format, ...) {
    if (!log_enabled()) return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}
