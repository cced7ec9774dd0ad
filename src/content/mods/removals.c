#include "content/mods/removals.h"

#include "base/memory/array.h"
#include "content/reader/tree.h"
#include "content/specs/specs.h"
#include "content/specs/tables.h"

typedef struct Pruner {
    Arena *arena;
    struct {
        const HoconValue *key;
        bool value; /* whether it is a condition */
    } * entries;    /* a map of those that go */
    const Defs *defs;
    const HoconValue **task_removals; /* by task: the null that it goes with */
    TableId table;                    /* being pruned */
    bool lost_a_task;
} Pruner;

static bool has_removals(const HoconValue *root) {
    for (TableId table = TABLE_STAT; table < TABLE_TEXT; table++) {
        const HoconValue *section = hocon_get(root, defs_table_name(table));
        for (int32_t i = 0; section && section->type == HOCON_OBJECT && i < section->count; i++)
            if (section->fields[i].value->type == HOCON_NULL) return true;
    }
    return false;
}

/* The task whose sites this path is within, or 0. */
static Ref task_of_site(Loader *loader, const char *path) {
    static const char SECTION[] = "tasks.", SITES[] = ".sites.";
    if (strncmp(path, SECTION, strlen(SECTION)) != 0) return 0;
    const char *id = path + strlen(SECTION);
    size_t length = strcspn(id, ".");
    if (strncmp(id + length, SITES, strlen(SITES)) != 0) return 0;
    return defs_find(loader->defs, TABLE_TASK, arena_copy(&loader->scratch, id, length));
}

static void note_orphan(Pruner *pruner, Loader *loader, const Orphan *orphan) {
    Ref task = task_of_site(loader, orphan->path);
    /* To lose a whole floor or rule would change far more than was asked for. */
    bool stays = orphan->entry.spec == &FLOOR_SPEC || orphan->entry.spec == &RULE_SPEC;
    if (task)
        pruner->task_removals[task] = orphan->removal;
    else if (orphan->entry.value && !stays)
        hmput(pruner->entries, orphan->entry.value, orphan->entry.is_condition);
}

static const HoconValue *prune_member(void *context, const char *key, const HoconValue *value) {
    Pruner *pruner = context;
    ptrdiff_t found = hmgeti(pruner->entries, value);
    if (found < 0) return tree_map(pruner->arena, value, prune_member, pruner);
    const HoconValue *none = tree_new_list(pruner->arena, value->origin, NULL);
    if (pruner->entries[found].value)
        return tree_with(pruner->arena, &(HoconValue){.type = HOCON_OBJECT, .origin = value->origin}, "Any", none);
    /* Under a key, the entry stood for a list of one. */
    return key ? none : NULL;
}

static const HoconValue *prune_definition(void *context, const char *id, const HoconValue *value) {
    Pruner *pruner = context;
    Ref ref = id ? defs_find(pruner->defs, pruner->table, id) : 0;
    if (pruner->table == TABLE_TASK && pruner->task_removals[ref]) {
        pruner->lost_a_task = true;
        return pruner->task_removals[ref];
    }
    /* A problem cannot be solved with a part missing, so the loader leaves such a room out whole. */
    if (pruner->table == TABLE_ROOM && defs_room(pruner->defs, ref)->problem) return value;
    return prune_member(pruner, id, value);
}

static const HoconValue *prune_section(void *context, const char *key, const HoconValue *section) {
    Pruner *pruner = context;
    for (pruner->table = TABLE_STAT; pruner->table < TABLE_TEXT; pruner->table++)
        if (strcmp(defs_table_name(pruner->table), key) == 0)
            return tree_map(pruner->arena, section, prune_definition, pruner);
    return section;
}

/* Returns whether it removed a task, which leaves new mentions to follow up. */
static bool prune(Arena *arena, const HoconValue **root) {
    Diagnostics ignored = {0};
    Loader loader = {.defs = defs_create(), .diagnostics = &ignored, .read_definition = tables_read_definition};
    tables_read(&loader, *root);
    Pruner pruner = {.arena = arena, .defs = loader.defs};
    pruner.task_removals = ARENA_NEW(&loader.scratch, const HoconValue *, defs_count(loader.defs, TABLE_TASK) + 1);
    for (int32_t i = 0; i < arrcount(loader.orphans); i++) note_orphan(&pruner, &loader, &loader.orphans[i]);
    if (arrcount(loader.orphans)) *root = tree_map(arena, *root, prune_section, &pruner);
    hmfree(pruner.entries);
    defs_destroy(loader.defs);
    loader_free(&loader);
    diagnostics_free(&ignored);
    return pruner.lost_a_task;
}

const HoconValue *removals_apply(Arena *arena, const HoconValue *root) {
    if (has_removals(root) && prune(arena, &root)) prune(arena, &root);
    return root;
}
