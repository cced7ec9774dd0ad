/* Whether a font file is sound all through, and not only where the game has drawn from it so far. */
#pragma once

#include "base/text/diagnostics.h"

/* Reads every glyph's outline, and reports an error if any cannot be read. */
void font_file_check(const char *path, Diagnostics *diagnostics);
