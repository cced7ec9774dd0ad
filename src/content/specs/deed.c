/* The keys of deeds. */
#include <string.h>

#include "base/memory/array.h"
#include "content/specs/specs.h"

static const char *const COUNT_NAMES[] = {"kills",     "floors", "tasks",  "wins",  "ends", "evolutions",
                                          "purchases", "chests", "ground", "value", NULL};
static const char *const SPAN_NAMES[] = {"ever", "run", "turn", NULL};

/* The sections whose dealers ask whether a thing is open. */
static const char *const OPENABLE[] = {"heroes", "gifts", "relics", "roads"};

static TableId openable_table(const char *section) {
    for (int32_t i = 0; i < COUNT_OF(OPENABLE); i++)
        for (TableId table = TABLE_STAT; table < TABLE_TEXT && strcmp(OPENABLE[i], section) == 0; table++)
            if (strcmp(defs_table_name(table), section) == 0) return table;
    return TABLE_NONE;
}

static void read_openings(Loader *loader, const HoconValue *sections, DeedDef *deed) {
    if (!sections || !loader_expect(loader, "opens", sections, HOCON_OBJECT)) return;
    Opening *openings = NULL;
    for (const HoconField *field = sections->fields; field < sections->fields + sections->count; field++) {
        KeySpec key = {.key = field->key, .table = openable_table(field->key)};
        RefList refs = {0};
        if (!key.table)
            loader_error(loader, field->origin, "a deed opens heroes, gifts, relics or roads, not '%s'", field->key);
        else if (field->value->type != HOCON_NULL)
            REF_LIST_TYPE.read(loader, &key, field->value, &refs);
        for (int32_t i = 0; i < refs.count; i++) arrput(openings, ((Opening){key.table, refs.items[i]}));
    }
    deed->opens.items = arena_copy(&loader->defs->arena, openings, arrlenu(openings) * sizeof *openings);
    deed->opens.count = arrcount(openings);
    arrfree(openings);
}

/* A key that could never match would make a deed that nobody can earn, or one that ignores it. */
static void check_fits(Loader *loader, const HoconValue *value, const char *key, bool fits) {
    if (loader_given(value, key) && !fits)
        loader_error(loader, loader_origin(value, key), "'%s' means nothing for what this deed counts", key);
}

static void finish_deed(Loader *loader, const HoconValue *value, void *record) {
    static const char *const ABOUT_KILLS[] = {"enemy", "trait", "elite", "trample", "by-friend", "category"};
    DeedDef *deed = record;
    for (int32_t i = 0; i < COUNT_OF(ABOUT_KILLS); i++)
        check_fits(loader, value, ABOUT_KILLS[i], deed->counts == DEED_KILLS);
    check_fits(loader, value, "element", deed->counts == DEED_KILLS || deed->counts == DEED_GROUND);
    check_fits(loader, value, "terrain", deed->counts == DEED_KILLS || deed->counts == DEED_GROUND);
    check_fits(loader, value, "task", deed->counts == DEED_TASKS);
    check_fits(loader, value, "value", deed->counts == DEED_VALUE);
    if (deed->counts == DEED_VALUE && !loader_given(value, "value"))
        loader_error(loader, loader_origin(value, "counts"), "a deed that counts a value needs a 'value'");
    if (deed->counts == DEED_VALUE) deed->within = SPAN_TURN;
    read_openings(loader, loader_given(value, "opens"), deed);
}

#define RECORD DeedDef
static const KeySpec DEED_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    KEY("counts", counts, CHOICE_TYPE, .required = true, .choices = COUNT_NAMES),
    KEY("within", within, CHOICE_TYPE, .choices = SPAN_NAMES),
    NUMBER_KEY("needs", needs, 1, 1, MILLION),
    KEY("when", when, STEADY_CONDITIONS_TYPE, .family = OP_CONDITION),
    FORMULA_KEY("value", value, 0),
    REF_KEY("enemy", enemy, TABLE_ENEMY),
    REF_KEY("trait", trait, TABLE_TRAIT),
    PLAIN_KEY("elite", elite, BOOL_TYPE),
    PLAIN_KEY("trample", trample, BOOL_TYPE),
    PLAIN_KEY("by-friend", by_friend, BOOL_TYPE),
    KEY("category", category, CHOICE_TYPE, .fallback = ANY_CATEGORY, .choices = CATEGORY_NAMES),
    REF_KEY("element", element, TABLE_ELEMENT),
    REF_KEY("terrain", terrain, TABLE_TERRAIN),
    REF_KEY("task", task, TABLE_TASK),
    LATER_KEY("opens"),
    {0},
};
const RecordSpec DEED_SPEC = {"a deed", sizeof(RECORD), DEED_KEYS, .finish = finish_deed};
