/* Writing a tree as text that reads back as the same tree. Neither form ends in a newline of its own. */
#pragma once

#include "hocon/value.h"

/* Compact JSON, on one line. */
void hocon_write_json(const HoconValue *value, Buffer *text);

/* HOCON for people: indented, with quotes only where they are needed, and no braces round a root object. */
void hocon_write(const HoconValue *value, Buffer *text);

/* One value in that form, on one line however long, with its braces. */
void hocon_write_line(const HoconValue *value, Buffer *text);
