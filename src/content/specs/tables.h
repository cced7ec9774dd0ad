/* Reads the sections of content, such as `enemies`, into the tables of Defs. */
#pragma once

#include "content/reader/loader.h"

/* NULL for a table whose rows content does not define one by one. */
const RecordSpec *tables_spec(TableId table);

bool tables_have_section(const char *key);
void tables_offer_sections(Suggestion *suggestion);

/* Declares every id first, so that definitions may name each other in any order. */
void tables_read(Loader *loader, const HoconValue *root);
void tables_read_definition(Loader *loader, TableId table, const HoconValue *value, DefHead *head);
