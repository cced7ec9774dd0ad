/* Which characters a language's fonts have, for a check that needs no SDL. */
#pragma once

#include "language/language.h"

typedef struct Coverage Coverage;

/* Of the game's own fonts, and the language's unless that is NULL. It is NULL if one is missing, or is a mod's own
 * file: stb_truetype trusts what it reads. */
Coverage *coverage_open(const Language *language, const char *data_folder);
void coverage_close(Coverage *coverage);

/* The first character of the text that no font has, or 0. With no coverage, all is taken to be there. */
uint32_t coverage_first_missing(const Coverage *coverage, const char *text);
