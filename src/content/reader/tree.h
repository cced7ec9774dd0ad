/* Making changed copies of a resolved tree. The original stays as it is, and shares all that did not change. */
#pragma once

#include "hocon/value.h"

/* Each of these two frees the growable array that it is given. */
const HoconValue *tree_new_object(Arena *arena, Origin origin, HoconField *fields);
const HoconValue *tree_new_list(Arena *arena, Origin origin, const HoconValue **items);

/* The object with this key set, in its old place if it had one. A field with no value takes the key out. */
const HoconValue *tree_with(Arena *arena, const HoconValue *object, const char *key, const HoconValue *value);
const HoconValue *tree_with_field(Arena *arena, const HoconValue *object, HoconField field);

/* Gives a field's new value, or with a NULL key an item's. NULL takes an item out. */
typedef const HoconValue *TreeChange(void *context, const char *key, const HoconValue *value);

/* An object or a list with each of its members changed; the same pointer if none is. */
const HoconValue *tree_map(Arena *arena, const HoconValue *container, TreeChange *change, void *context);
