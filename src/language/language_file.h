/* Reading language.conf. For language.c. */
#pragma once

#include "language/language.h"

/* Fills in a language that has its code and its folders. False after an error. */
bool language_file_read(Language *language, Arena *arena, Diagnostics *diagnostics);
