/* Writing JSON Lines into a Buffer. Commas are added as needed; a NULL key makes an item of a list. */
#pragma once

#include "base/memory/buffer.h"
#include "defs/cell.h"

/* `bracket` is '{' or '[' to open, and '}' or ']' to close. */
void json_open(Buffer *out, const char *key, char bracket);
void json_close(Buffer *out, char bracket);

/* Closes the outermost object. */
void json_end_line(Buffer *out);

void json_number(Buffer *out, const char *key, int64_t number);
void json_unsigned(Buffer *out, const char *key, uint64_t number);
void json_bool(Buffer *out, const char *key, bool value);

/* NULL gives null. */
void json_text(Buffer *out, const char *key, const char *text);
void json_cell(Buffer *out, const char *key, Cell cell);

/* As a string of 16 hex digits. */
void json_hash(Buffer *out, const char *key, uint64_t hash);
