#include "content/reader/tree.h"

#include "base/memory/array.h"

const HoconValue *tree_new_object(Arena *arena, Origin origin, HoconField *fields) {
    HoconValue *object = ARENA_NEW(arena, HoconValue, 1);
    *object = (HoconValue){.type = HOCON_OBJECT, .count = arrcount(fields), .origin = origin};
    object->fields = arena_copy(arena, fields, arrlenu(fields) * sizeof *fields);
    arrfree(fields);
    return object;
}

const HoconValue *tree_new_list(Arena *arena, Origin origin, const HoconValue **items) {
    HoconValue *list = ARENA_NEW(arena, HoconValue, 1);
    *list = (HoconValue){.type = HOCON_ARRAY, .count = arrcount(items), .origin = origin};
    list->items = arena_copy(arena, items, arrlenu(items) * sizeof(const HoconValue *));
    arrfree(items);
    return list;
}

const HoconValue *tree_with_field(Arena *arena, const HoconValue *object, HoconField field) {
    const HoconField *old = hocon_field(object, field.key);
    HoconField *fields = NULL;
    for (int32_t i = 0; i < object->count; i++) {
        HoconField kept = &object->fields[i] == old ? field : object->fields[i];
        if (kept.value) arrput(fields, kept);
    }
    if (!old && field.value) arrput(fields, field);
    return tree_new_object(arena, object->origin, fields);
}

const HoconValue *tree_with(Arena *arena, const HoconValue *object, const char *key, const HoconValue *value) {
    return tree_with_field(arena, object,
                           (HoconField){key, (int32_t)strlen(key), .origin = value->origin, .value = value});
}

static const HoconValue *map_object(Arena *arena, const HoconValue *object, TreeChange *change, void *context) {
    HoconField *fields = NULL;
    for (int32_t i = 0; i < object->count; i++) {
        const HoconValue *value = change(context, object->fields[i].key, object->fields[i].value);
        if (value == object->fields[i].value) continue;
        if (!fields) arrcopy(fields, object->fields, object->count);
        fields[i].value = value;
    }
    return fields ? tree_new_object(arena, object->origin, fields) : object;
}

static const HoconValue *map_list(Arena *arena, const HoconValue *list, TreeChange *change, void *context) {
    const HoconValue **items = NULL;
    bool differs = false;
    for (int32_t i = 0; i < list->count; i++) {
        const HoconValue *item = change(context, NULL, list->items[i]);
        differs |= item != list->items[i];
        if (item) arrput(items, item);
    }
    if (differs) return tree_new_list(arena, list->origin, items);
    arrfree(items);
    return list;
}

const HoconValue *tree_map(Arena *arena, const HoconValue *container, TreeChange *change, void *context) {
    if (container->type == HOCON_OBJECT) return map_object(arena, container, change, context);
    return container->type == HOCON_ARRAY ? map_list(arena, container, change, context) : container;
}
