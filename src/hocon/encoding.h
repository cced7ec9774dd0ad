/* The bytes of a file, as editors save them, into UTF-8 text. */
#pragma once

#include "hocon/reader.h"

/* Reads UTF-8 and UTF-16, and drops a byte order mark. Reports anything else and returns NULL. */
const SourceFile *encoding_decode(HoconReader *reader, const char *path, const char *bytes, size_t size);

/* Whether a UTF-16 unit opens a pair, and the character that a pair stands for: 0 if it is not a pair. */
bool utf16_opens_pair(uint32_t unit);
uint32_t utf16_join(uint32_t first, uint32_t second);
bool utf16_is_half(uint32_t unit);
