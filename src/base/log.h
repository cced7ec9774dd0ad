/* The debug log: lines on standard error, written only while BRASSWOOD_LOG is set in the environment. */
#pragma once

#include "base/core.h"

bool log_enabled(void);
void log_debug(const char *format, ...) PRINTF_LIKE(1, 2);
