/* Reading objects into structs, and lists of them, by their RecordSpec. */
#pragma once

#include "content/reader/loader.h"

extern const ValueType OBJECT_TYPE; /* a struct within its owner, by `record` */
extern const ValueType LIST_TYPE;   /* a LIST_OF the structs of `record` */

/* Sets the defaults of a zeroed record, and reads `value` over them. */
void record_read(Loader *loader, const RecordSpec *spec, const HoconValue *value, void *record);

/* Only sets the defaults. */
void record_preset(const RecordSpec *spec, void *record);

/* The row for a key, in the record or one of its groups, whose offset is added to `*offset`. NULL if none. */
const KeySpec *record_find_key(const RecordSpec *spec, const char *key, size_t *offset);
void record_offer_keys(const RecordSpec *spec, Suggestion *suggestion);

/* Reads one key's value into `out`, keeping the loader's path. */
void record_read_key(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out);

/* Reads a list into the LIST_OF at `list`, each item by `read_item`. */
void list_read(Loader *loader, const KeySpec *spec, const HoconValue *value, void *list, size_t item_size,
               ValueReader *read_item);

/* The same, but a value that is no list stands for a list of one. */
void list_read_leniently(Loader *loader, const KeySpec *spec, const HoconValue *value, void *list, size_t item_size,
                         ValueReader *read_item);
