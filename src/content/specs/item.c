/* The keys of items, their looks and loot tables. */
#include "content/specs/specs.h"

enum { ACCURACY_LIMIT = 1000, LOOT_DEPTH_LIMIT = 8 };

static void finish_item(Loader *loader, const HoconValue *value, void *record) {
    (void)loader;
    ItemDef *item = record;
    spec_default_plural(&item->head, &item->plural);
    if (!loader_given(value, "thrown-damage")) item->thrown_damage = item->damage;
    if (!loader_given(value, "launched-damage")) item->launched_damage = item->thrown_damage;
}

#define RECORD ItemDef
static const KeySpec ITEM_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("plural", plural, TEXT_TYPE),
    KEY("category", category, CHOICE_TYPE, .required = true, .choices = CATEGORY_NAMES),
    PLAIN_KEY("groupable", groupable, BOOL_TYPE),
    PLAIN_KEY("protected", is_protected, BOOL_TYPE),
    NUMBER_KEY("value", value, 1, 0, VALUE_LIMIT),
    FORMULA_KEY("damage", damage, 1),
    FORMULA_KEY("thrown-damage", thrown_damage, 0),
    REF_KEY("element", element, TABLE_ELEMENT),
    NUMBER_KEY("accuracy", accuracy, 100, 0, ACCURACY_LIMIT),
    NUMBER_KEY("range", range, DEFAULT_RANGE, 1, RANGE_LIMIT),
    NUMBER_KEY("reach", reach, 1, 1, 8),
    REF_KEY("strike", strike, TABLE_ABILITY),
    REF_KEY("impact", impact, TABLE_ABILITY),
    NUMBER_KEY("pierce", pierce, 0, 0, RANGE_LIMIT),
    PLAIN_KEY("lobbed", lobbed, BOOL_TYPE),
    REF_KEY("launcher", launcher, TABLE_ITEM),
    FORMULA_KEY("launched-damage", launched_damage, 0),
    REF_KEY("use", use, TABLE_ABILITY),
    PLAIN_KEY("instant", instant, BOOL_TYPE),
    REF_KEY("zap", zap, TABLE_ABILITY),
    NUMBER_KEY("zap-accuracy", zap_accuracy, 100, 0, ACCURACY_LIMIT),
    GROUP(perks, PERKS_SPEC),
    {0},
};
const RecordSpec ITEM_SPEC = {"an item", sizeof(RECORD), ITEM_KEYS, .finish = finish_item};
#undef RECORD

static void finish_look(Loader *loader, const HoconValue *value, void *record) {
    (void)loader, (void)value;
    LookDef *look = record;
    spec_default_plural(&look->head, &look->plural);
}

#define RECORD LookDef
static const KeySpec LOOK_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    PLAIN_KEY("plural", plural, TEXT_TYPE),
    KEY("category", category, CHOICE_TYPE, .required = true, .choices = CATEGORY_NAMES),
    {0},
};
const RecordSpec LOOK_SPEC = {"a look", sizeof(RECORD), LOOK_KEYS, .finish = finish_look};
#undef RECORD

static void finish_copies(Loader *loader, const HoconValue *value, void *record) {
    (void)loader;
    ItemSpec *copies = record;
    copies->has_value = loader_given(value, "value") != NULL;
    copies->has_increment = loader_given(value, "increment") != NULL;
}

#define RECORD ItemSpec
static const KeySpec ITEM_COPIES_KEYS[] = {
    KEY("item", item, REF_TYPE, .required = true, .table = TABLE_ITEM),
    NUMBER_KEY("count", count, 1, 1, 10000),
    NUMBER_KEY("value", value, 0, 0, VALUE_LIMIT),
    NUMBER_KEY("increment", increment, 0, -INCREMENT_LIMIT, INCREMENT_LIMIT),
    NUMBER_KEY("accuracy-increment", accuracy_increment, 0, -INCREMENT_LIMIT, INCREMENT_LIMIT),
    PLAIN_KEY("cursed", cursed, BOOL_TYPE),
    PLAIN_KEY("equipped", equipped, BOOL_TYPE),
    {0},
};
const RecordSpec ITEM_COPIES_SPEC = {"an entry for items", sizeof(RECORD), ITEM_COPIES_KEYS, .bare = "item",
                                     .finish = finish_copies};
#undef RECORD

static void finish_loot_entry(Loader *loader, const HoconValue *value, void *record) {
    const LootEntry *entry = record;
    if (value->type == HOCON_OBJECT && !loader_given(value, "item") == !loader_given(value, "loot"))
        loader_error(loader, value->origin, "a loot entry needs either 'item' or 'loot'");
    if (entry->to_floor < entry->from_floor)
        loader_error(loader, loader_origin(value, "to-floor"), "'to-floor' is below 'from-floor'");
}

#define RECORD LootEntry
static const KeySpec LOOT_ENTRY_KEYS[] = {
    REF_KEY("item", item, TABLE_ITEM),
    REF_KEY("loot", loot, TABLE_LOOT),
    NUMBER_KEY("weight", weight, DEFAULT_WEIGHT, 0, WEIGHT_LIMIT),
    FORMULA_KEY("count", count, 1),
    NUMBER_KEY("from-floor", from_floor, 0, 0, FLOOR_LIMIT),
    NUMBER_KEY("to-floor", to_floor, FLOOR_LIMIT, 0, FLOOR_LIMIT),
    {0},
};
static const RecordSpec LOOT_ENTRY_SPEC = {"a loot entry", sizeof(RECORD), LOOT_ENTRY_KEYS, .bare = "item",
                                           .finish = finish_loot_entry};
#undef RECORD

#define RECORD LootDef
static const KeySpec LOOT_KEYS[] = {GROUP(head, HEAD_SPEC), LIST_KEY("entries", entries, LOOT_ENTRY_SPEC), {0}};
const RecordSpec LOOT_SPEC = {"a loot table", sizeof(RECORD), LOOT_KEYS, .bare = "entries"};

/* Finds loot tables that are nested too deeply. Round N accepts those that draw only on tables accepted in earlier
 * rounds, so one in a cycle is never accepted. */
void spec_check_loot(Loader *loader, const HoconValue *section) {
    int32_t count = defs_count(loader->defs, TABLE_LOOT);
    int32_t *settled_in = ARENA_NEW(&loader->scratch, int32_t, count + 1);
    for (int32_t round = 1; round <= LOOT_DEPTH_LIMIT; round++) {
        for (Ref ref = 1; ref <= count; ref++) {
            const LootDef *loot = defs_loot(loader->defs, ref);
            bool settles = !settled_in[ref];
            for (int32_t i = 0; settles && i < loot->entries.count; i++) {
                Ref inner = loot->entries.items[i].loot;
                settles = !inner || (settled_in[inner] && settled_in[inner] < round);
            }
            if (settles) settled_in[ref] = round;
        }
    }
    for (const HoconField *field = section->fields; field < section->fields + section->count; field++) {
        Ref ref = defs_find(loader->defs, TABLE_LOOT, field->key);
        if (ref && !settled_in[ref])
            loader_error(loader, field->origin,
                         "the loot table '%s' leads into a cycle, or through more than %d tables", field->key,
                         LOOT_DEPTH_LIMIT);
    }
}
