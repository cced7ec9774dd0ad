#include "content/mods/overlaps.h"

#include "base/memory/array.h"
#include "content/files/mods.h"
#include "content/files/survey.h"
#include "hocon/outline.h"
#include "hocon/write.h"

/* All that one mod does at one path. */
typedef struct Claim {
    char *key;
    const char *value; /* as text; NULL if it cannot be told */
    bool only_adds;
} Claim;

typedef struct Claims {
    Arena *arena;
    Claim *map; /* by path */
} Claims;

static const char REMOVED[] = "null";

static const char *as_text(Arena *arena, const HoconValue *value) {
    Buffer text = {0};
    hocon_write_line(value, &text);
    const char *copy = arena_text(arena, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

static void claim(Claims *claims, const char *path, const char *value, bool only_adds) {
    if (only_adds && shgeti(claims->map, path) >= 0) return;
    shputs(claims->map, ((Claim){arena_text(claims->arena, path), value, only_adds}));
}

static void claim_entry(Claims *claims, const char *list, const HoconValue *item) {
    Arena *arena = claims->arena;
    const HoconValue *removed = hocon_get(item, "remove"), *changed = hocon_get(item, "change"),
                     *to = hocon_get(item, "to");
    claim(claims, list, NULL, true);
    if (removed) claim(claims, arena_format(arena, "%s[%s]", list, as_text(arena, removed)), REMOVED, false);
    if (!changed || !to) return;
    const char *entry = arena_format(arena, "%s[%s]", list, as_text(arena, changed));
    if (to->type != HOCON_OBJECT) claim(claims, entry, as_text(arena, to), false);
    for (int32_t i = 0; to->type == HOCON_OBJECT && i < to->count; i++)
        claim(claims, arena_format(arena, "%s.%s", entry, to->fields[i].key), as_text(arena, to->fields[i].value),
              false);
}

/* A picture replaces another of its name whatever their formats, so the extension is left off. */
static void claim_files(Claims *claims, const char *folder, const char *inner) {
    const char **files = survey_files(claims->arena, arena_format(claims->arena, "%s/%s", folder, inner));
    for (int32_t i = 0; i < arrcount(files); i++) {
        const char *dot = strrchr(files[i], '.');
        if (dot)
            claim(claims, arena_format(claims->arena, "%s/%.*s", inner, (int)(dot - files[i]), files[i]), NULL, false);
    }
    arrfree(files);
}

static Claim *claims_of(Arena *arena, const char *folder) {
    Claims claims = {.arena = arena};
    Diagnostics ignored = {0};
    HoconReader *reader = mod_read_alone(folder, &ignored);
    HoconStatement *statements = hocon_outline(reader);
    for (int32_t i = 0; i < arrcount(statements); i++) {
        const HoconStatement *said = &statements[i];
        if (strncmp(said->path, "mod.", strlen("mod.")) == 0) continue;
        if (said->appends)
            claim_entry(&claims, said->path, said->value);
        else if (!said->value || said->value->type != HOCON_OBJECT)
            claim(&claims, said->path, said->value ? as_text(arena, said->value) : NULL, false);
    }
    claim_files(&claims, folder, "sprites");
    claim_files(&claims, folder, "audio");
    arrfree(statements);
    hocon_reader_free(reader);
    diagnostics_free(&ignored);
    return claims.map;
}

/* What sets this path or anything round it, the outermost first; NULL if nothing does. */
static const Claim *covering(Claim *claims, const char *path) {
    const Claim *found = NULL;
    char *part = memory_copy_text(path);
    for (size_t end = 0; claims && !found && path[end];) {
        end += 1 + strcspn(path + end + 1, ".[");
        part[end] = '\0';
        found = shgetp_null(claims, part);
        if (found && found->only_adds) found = NULL;
        part[end] = path[end];
    }
    memory_free(part);
    return found;
}

static bool agree(const Claim *first, const Claim *second) {
    return strcmp(first->key, second->key) == 0 && first->value && second->value &&
           strcmp(first->value, second->value) == 0;
}

static void add_once(Overlap **overlaps, Overlap overlap) {
    const Overlap *last = arrcount(*overlaps) ? &arrlast(*overlaps) : NULL;
    if (!last || last->what != overlap.what || last->loser != overlap.loser) arrput(*overlaps, overlap);
}

static void compare(Overlap **overlaps, Claim **claims, int32_t earlier, int32_t later) {
    for (ptrdiff_t i = 0; i < shlen(claims[earlier]); i++) {
        const Claim *own = &claims[earlier][i], *over = covering(claims[later], own->key);
        if (over && !agree(own, over)) add_once(overlaps, (Overlap){later, earlier, over->key});
    }
    /* An entry that has been removed stays so, whatever a later mod makes of it. */
    for (ptrdiff_t i = 0; i < shlen(claims[later]); i++) {
        const Claim *own = &claims[later][i], *under = covering(claims[earlier], own->key);
        if (under && under->value == REMOVED && !agree(own, under))
            add_once(overlaps, (Overlap){earlier, later, under->key});
    }
}

Overlap *overlaps_find(Arena *arena, const char *const *folders, int32_t count) {
    Overlap *overlaps = NULL;
    Claim **claims = ARENA_NEW(arena, Claim *, count);
    for (int32_t later = 0; count > 1 && later < count; later++) {
        claims[later] = claims_of(arena, folders[later]);
        for (int32_t earlier = 0; earlier < later; earlier++) compare(&overlaps, claims, earlier, later);
    }
    for (int32_t i = 0; i < count; i++) shfree(claims[i]);
    return overlaps;
}
