#include "content/mods/about.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "content/files/mods.h"
#include "content/reader/values.h"

enum { NEED_LIMIT = 64 };

typedef struct AboutKeys {
    const char *name, *description, *version, *author;
    LIST_OF(ModNeed) needs;
} AboutKeys;

static void check_version(Loader *loader, const HoconValue *value, const char *version) {
    if (*version && !isdigit((unsigned char)*version))
        loader_wrong_value(loader, "version", "numbers with dots between, such as \"1.2\"",
                           hocon_get(value, "version"));
}

static void finish_need(Loader *loader, const HoconValue *value, void *record) {
    ModNeed *need = record;
    need->origin = value->origin;
    check_version(loader, value, need->version);
}

#define RECORD ModNeed
static const KeySpec NEED_KEYS[] = {
    KEY("mod", mod, TEXT_TYPE, .required = true), PLAIN_KEY("version", version, TEXT_TYPE), {0}};
static const RecordSpec NEED_SPEC = {"a required mod", sizeof(RECORD), NEED_KEYS, .bare = "mod", .finish = finish_need};
#undef RECORD

static void read_needs(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (value->type == HOCON_ARRAY && value->count > NEED_LIMIT)
        loader_error(loader, value->origin, "too many required mods: the limit is %d", NEED_LIMIT);
    else
        list_read_leniently(loader, spec, value, out, sizeof(ModNeed), OBJECT_TYPE.read);
}

static const ValueType NEEDS_TYPE = {read_needs, PRESET_NONE};

static void finish_about(Loader *loader, const HoconValue *value, void *record) {
    check_version(loader, value, ((const AboutKeys *)record)->version);
}

#define RECORD AboutKeys
static const KeySpec ABOUT_KEYS[] = {
    PLAIN_KEY("name", name, TEXT_TYPE),
    PLAIN_KEY("description", description, TEXT_TYPE),
    PLAIN_KEY("version", version, TEXT_TYPE),
    PLAIN_KEY("author", author, TEXT_TYPE),
    KEY("requires", needs, NEEDS_TYPE, .record = &NEED_SPEC),
    {0},
};
static const RecordSpec ABOUT_SPEC = {"the section 'mod'", sizeof(RECORD), ABOUT_KEYS, .finish = finish_about};

static const char *id_of(Arena *arena, const char *folder) {
    char *id = arena_text(arena, folder);
    for (size_t length = strlen(id); length > 1 && id[length - 1] == '/'; length--) id[length - 1] = '\0';
    const char *real = path_has_suffix(id, ".") ? os_real_path(arena, id) : NULL;
    return mod_id(arena, real ? real : id);
}

/* Needs outlive the reader, and so must the files that they are blamed on. */
static const ModNeed *copy_needs(Arena *arena, const AboutKeys *keys) {
    ModNeed *needs = ARENA_NEW(arena, ModNeed, keys->needs.count);
    for (int32_t i = 0; i < keys->needs.count; i++) {
        const ModNeed *need = &keys->needs.items[i];
        const SourceFile *file = need->origin.file;
        needs[i] = (ModNeed){arena_text(arena, need->mod), arena_text(arena, need->version), need->origin};
        if (i && file == keys->needs.items[i - 1].origin.file)
            needs[i].origin.file = needs[i - 1].origin.file;
        else if (file)
            needs[i].origin.file = source_file_new(arena, file->path, file->text, file->length);
    }
    return needs;
}

ModAbout mod_about_read(Arena *arena, const char *folder, Diagnostics *diagnostics) {
    Diagnostics ignored = {0};
    HoconReader *reader = mod_read_alone(folder, &ignored);
    hocon_resolve(reader);
    const HoconValue *section = loader_given(hocon_salvage(reader), "mod");
    Loader loader = {.defs = defs_create(), .diagnostics = diagnostics};
    AboutKeys keys = {0};
    record_preset(&ABOUT_SPEC, &keys);
    if (section)
        record_read_key(&loader, &(KeySpec){"mod", .type = &OBJECT_TYPE, .record = &ABOUT_SPEC}, section, &keys);
    const char *id = id_of(arena, folder);
    ModAbout about = {.id = id,
                      .name = *keys.name ? arena_text(arena, keys.name) : id,
                      .description = arena_text(arena, keys.description),
                      .version = arena_text(arena, keys.version),
                      .author = arena_text(arena, keys.author),
                      .needs = copy_needs(arena, &keys),
                      .need_count = keys.needs.count};
    defs_destroy(loader.defs);
    loader_free(&loader);
    hocon_reader_free(reader);
    diagnostics_free(&ignored);
    return about;
}

/* Takes one number off the front of a version. Past its last, and so in a tail such as "-beta", all are 0. */
static unsigned long long take_number(const char **version) {
    if (!isdigit((unsigned char)**version)) return 0;
    char *end;
    unsigned long long number = strtoull(*version, &end, 10);
    *version = *end == '.' ? end + 1 : "";
    return number;
}

static bool is_older(const char *version, const char *than) {
    while (isdigit((unsigned char)*than)) {
        unsigned long long own = take_number(&version), other = take_number(&than);
        if (own != other) return own < other;
    }
    return false;
}

int32_t mod_order_find(ModOrder order, const ModNeed *need) {
    for (int32_t i = 0; i < order.count; i++)
        if (strcmp(order.mods[i].id, need->mod) == 0 || strcmp(order.mods[i].name, need->mod) == 0) return i;
    return -1;
}

static bool leads_to(ModOrder order, int32_t from, int32_t goal, bool *seen) {
    if (from == goal) return true;
    if (from < 0 || seen[from]) return false;
    seen[from] = true;
    for (int32_t i = 0; i < order.mods[from].need_count; i++)
        if (leads_to(order, mod_order_find(order, &order.mods[from].needs[i]), goal, seen)) return true;
    return false;
}

NeedState mod_order_judge(ModOrder order, int32_t index, const ModNeed *need) {
    int32_t other = mod_order_find(order, need);
    if (other < 0) return NEED_MISSING;
    if (is_older(order.mods[other].version, need->version)) return NEED_TOO_OLD;
    bool *seen = memory_alloc((size_t)order.count, sizeof *seen);
    bool is_circular = leads_to(order, other, index, seen);
    memory_free(seen);
    if (is_circular) return NEED_CIRCULAR;
    if (other >= order.loaded_count) return NEED_OFF;
    return other > index ? NEED_LATER : NEED_MET;
}

static bool check_need(ModOrder order, int32_t index, const ModNeed *need, Diagnostics *diagnostics) {
    const char *id = order.mods[index].id;
    NeedState state = mod_order_judge(order, index, need);
    switch (state) {
    case NEED_MET: break;
    case NEED_MISSING:
    case NEED_OFF:
        diagnostics_error(diagnostics, need->origin,
                          "'%s' requires the mod '%s', which is not loaded; install it and switch it on under Mods, or "
                          "give it first with --mod",
                          id, need->mod);
        break;
    case NEED_TOO_OLD: {
        const char *version = order.mods[mod_order_find(order, need)].version;
        diagnostics_error(diagnostics, need->origin, "'%s' requires version %s or later of the mod '%s', which %s%s",
                          id, need->version, need->mod, *version ? "is at " : "gives no version", version);
        break;
    }
    case NEED_CIRCULAR:
        diagnostics_error(diagnostics, need->origin,
                          "'%s' requires the mod '%s', which leads back to it, so that neither can come first", id,
                          need->mod);
        break;
    case NEED_LATER:
        diagnostics_error(diagnostics, need->origin,
                          "'%s' requires the mod '%s', which must come before it; change the order under Mods, or that "
                          "of --mod",
                          id, need->mod);
        break;
    }
    return state == NEED_MET;
}

bool mod_order_check(ModOrder order, Diagnostics *diagnostics) {
    bool are_met = true;
    for (int32_t index = 0; index < order.loaded_count; index++)
        for (int32_t i = 0; i < order.mods[index].need_count; i++)
            are_met &= check_need(order, index, &order.mods[index].needs[i], diagnostics);
    return are_met;
}
