/* The simple types that a key may have. Each says what it writes, and which members of its KeySpec it uses. */
#pragma once

#include "content/reader/records.h"

extern const ValueType NUMBER_TYPE; /* int32_t, from `least` to `most`; it may be in quotes */
extern const ValueType SEED_TYPE;   /* uint64_t */
extern const ValueType BOOL_TYPE;   /* bool */
extern const ValueType CHOICE_TYPE; /* int32_t or an enum: an index into `choices`, or a row of `row_name` */
extern const ValueType TEXT_TYPE;   /* const char * */
extern const ValueType SPRITE_TYPE, SOUND_TYPE, MUSIC_TYPE; /* const char *: an asset's id */
extern const ValueType COLOUR_TYPE;
extern const ValueType CELL_TYPE;
extern const ValueType FORMULA_TYPE;

/* Reads a number from `least` to `most`, and leaves `number` alone if it is none. */
void value_read_number(Loader *loader, const char *key, const HoconValue *value, int32_t least, int32_t most,
                       int32_t *number);
