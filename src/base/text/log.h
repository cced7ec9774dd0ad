/* Lines for a terminal. Their text may come from a mod or a player, so its control codes are made harmless. */
#pragma once

#include <stdio.h>

#include "base/core.h"

/* "PROGRAM: TEXT". An error about a file is a diagnostic instead. */
void log_complaint(FILE *stream, const char *program, const char *text);

/* The debug log goes to standard error while BRASSWOOD_LOG is set in the environment, and always to its trail. */
bool log_enabled(void);
void log_debug(const char *format, ...) PRINTF_LIKE(1, 2);
