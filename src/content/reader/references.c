#include "content/reader/references.h"

#include "base/memory/array.h"

enum { MOST_KEYS_SEARCHED = 50000000 }; /* so that many errors in a big section stay cheap */

bool reference_may_be_inline(TableId table) {
    return table == TABLE_ABILITY || table == TABLE_BEHAVIOUR || table == TABLE_DIALOGUE;
}

/* The null that stands where the definition was, if there is one. */
static const HoconValue *removal_of(Loader *loader, TableId table, const char *id) {
    const HoconValue *section = hocon_get(loader->root, defs_table_name(table));
    if (!section || loader->keys_searched > MOST_KEYS_SEARCHED) return NULL;
    loader->keys_searched += section->count;
    const HoconValue *value = hocon_get(section, id);
    return value && value->type == HOCON_NULL && value->origin.file ? value : NULL;
}

Ref reference_find(Loader *loader, TableId table, const char *id, Origin origin) {
    Ref ref = defs_find(loader->defs, table, id);
    if (ref) return ref;
    const HoconValue *removal = removal_of(loader, table, id);
    if (removal) {
        const char *path = arena_text(&loader->scratch, buffer_text(&loader->path));
        arrput(loader->orphans, ((Orphan){loader->entry, path, removal}));
        loader_error(loader, origin, "the %s '%s' is removed at %s:%d, but %s needs it; change that too",
                     defs_table_noun(table), id, removal->origin.file->path, removal->origin.line, path);
    } else {
        loader_error(loader, origin, "unknown %s '%s'%s", defs_table_noun(table), id,
                     loader_suggest_id(loader, table, id));
    }
    return 0;
}

static void read_ref(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    Ref *ref = out;
    if (reference_may_be_inline(spec->table) && (value->type == HOCON_ARRAY || value->type == HOCON_OBJECT)) {
        if (spec->table == TABLE_DIALOGUE && value->type == HOCON_ARRAY && !value->count) return;
        DefHead *head = defs_declare(loader->defs, spec->table, buffer_text(&loader->path));
        loader->read_definition(loader, spec->table, value, head);
        *ref = head->ref;
    } else if (!hocon_is_scalar(value) || value->type == HOCON_NULL || !value->count) {
        loader_wrong_value(loader, spec->key,
                           arena_format(&loader->scratch, "an id from '%s'", defs_table_name(spec->table)), value);
    } else if (loader_text(loader, spec->key, value)) {
        *ref = spec->table == TABLE_NAME ? defs_declare(loader->defs, TABLE_NAME, value->text)->ref
                                         : reference_find(loader, spec->table, value->text, value->origin);
    }
}

static void read_ref_list(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    list_read(loader, spec, value, out, sizeof(Ref), read_ref);
}

static void read_traits(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (!loader_expect(loader, spec->key, value, HOCON_ARRAY)) return;
    for (int32_t i = 0; i < value->count; i++) {
        Ref trait = 0;
        read_ref(loader, &(KeySpec){.key = spec->key, .table = TABLE_TRAIT}, value->items[i], &trait);
        if (trait) *(TraitSet *)out |= trait_bit(trait);
    }
}

const ValueType REF_TYPE = {read_ref, PRESET_NONE};
const ValueType REF_LIST_TYPE = {read_ref_list, PRESET_NONE};
const ValueType TRAITS_TYPE = {read_traits, PRESET_NONE};
