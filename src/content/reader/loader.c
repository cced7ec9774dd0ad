#include "content/reader/loader.h"

#include <string.h>

#include "base/memory/array.h"

enum { LONGEST_QUOTED_VALUE = 60 };

bool loader_is_games_own(const Loader *loader, Origin origin) {
    const char *folder = loader->game_folder;
    return !folder || (origin.file && strncmp(origin.file->path, folder, strlen(folder)) == 0);
}

void loader_error(Loader *loader, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (loader->excuses && loader_is_games_own(loader, origin))
        loader->excused_count++;
    else if (!loader->gave_up)
        diagnostics_verror(loader->diagnostics, origin, format, arguments);
    va_end(arguments);
    loader->error_count++;
}

void loader_wrong_value(Loader *loader, const char *key, const char *wanted, const HoconValue *value) {
    if (value->type == HOCON_INVALID) {
        loader->error_count++;
    } else if (hocon_is_scalar(value) && value->count <= LONGEST_QUOTED_VALUE) {
        const char *quote = value->type == HOCON_STRING ? "\"" : "";
        loader_error(loader, value->origin, "'%s' must be %s, but this is %s%s%s", key, wanted, quote, value->text,
                     quote);
    } else {
        loader_error(loader, value->origin, "'%s' must be %s, but this is %s", key, wanted,
                     hocon_type_name(value->type));
    }
}

bool loader_expect(Loader *loader, const char *key, const HoconValue *value, HoconType type) {
    if (value->type != type) loader_wrong_value(loader, key, hocon_type_name(type), value);
    return value->type == type;
}

const char *loader_text(Loader *loader, const char *key, const HoconValue *value) {
    if (!hocon_is_scalar(value) || value->type == HOCON_NULL) {
        loader_wrong_value(loader, key, "text", value);
        return NULL;
    }
    if (strlen(value->text) == (size_t)value->count) return value->text;
    loader_error(loader, value->origin, "'%s' may not hold the character \\u0000", key);
    return NULL;
}

const HoconValue *loader_given(const HoconValue *object, const char *key) {
    const HoconValue *value = hocon_get(object, key);
    return value && value->type != HOCON_NULL ? value : NULL;
}

Origin loader_origin(const HoconValue *object, const char *key) {
    const HoconValue *value = hocon_get(object, key);
    return value && value->origin.file ? value->origin : object->origin;
}

static void loader_offer_ids(Loader *loader, TableId table, Suggestion *suggestion) {
    for (Ref ref = 1; ref <= defs_count(loader->defs, table) && loader->suggestions_left > 0; ref++) {
        loader->suggestions_left--;
        suggestion_offer(suggestion, defs_head(loader->defs, table, ref)->id);
    }
}

const char *loader_suggest_id(Loader *loader, TableId table, const char *id) {
    Suggestion suggestion = {.wanted = id};
    loader_offer_ids(loader, table, &suggestion);
    return suggestion_text(&suggestion, &loader->scratch);
}

size_t loader_enter(Loader *loader, const char *key) {
    size_t length = loader->path.length;
    if (length) buffer_add_char(&loader->path, '.');
    buffer_add_text(&loader->path, key);
    return length;
}

size_t loader_enter_item(Loader *loader, int32_t index) {
    size_t length = loader->path.length;
    buffer_format(&loader->path, ".%d", index);
    return length;
}

bool loader_can_afford(Loader *loader, size_t bytes, Origin origin) {
    if (loader->defs->arena.total + loader->scratch.total + bytes > (size_t)LOADER_MAX_MEGABYTES * 1024 * 1024) {
        loader_error(loader, origin, "too much content: the definitions pass the limit of %d MB", LOADER_MAX_MEGABYTES);
        loader->gave_up = true;
    }
    return !loader->gave_up;
}

void loader_use_asset(Loader *loader, AssetKind kind, const char *id, Origin origin) {
    if (*id) arrput(loader->asset_uses, ((AssetUse){kind, id, origin}));
}

void loader_free(Loader *loader) {
    arena_free(&loader->scratch);
    buffer_free(&loader->path);
    arrfree(loader->asset_uses);
    arrfree(loader->orphans);
}
