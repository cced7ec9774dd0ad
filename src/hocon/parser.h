/* Tokens into syntax. An error inside a value spoils only that value; one in the structure ends the file. */
#pragma once

#include "hocon/reader.h"

/* Adds the members of the file's root to `object`, which lies at `place`. */
void parser_read_file(HoconReader *reader, const SourceFile *file, Syntax *object, const Place *place);
