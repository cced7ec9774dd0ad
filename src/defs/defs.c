#include "defs/defs.h"

#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"

static const struct {
    const char *name, *noun;
    size_t size;
    const char *sprite_folder;
} TABLES[TABLE_COUNT] = {
    [TABLE_NONE] = {"", "", sizeof(DefHead), NULL},
    [TABLE_STAT] = {"stats", "stat", sizeof(StatDef), NULL},
    [TABLE_TRAIT] = {"traits", "trait", sizeof(DefHead), NULL},
    [TABLE_ELEMENT] = {"elements", "element", sizeof(ElementDef), "elements"},
    [TABLE_ABILITY] = {"abilities", "ability", sizeof(AbilityDef), NULL},
    [TABLE_BUFF] = {"buffs", "buff", sizeof(BuffDef), "buffs"},
    [TABLE_BEHAVIOUR] = {"behaviours", "behaviour", sizeof(BehaviourDef), NULL},
    [TABLE_AFFIX] = {"affixes", "affix", sizeof(AffixDef), "affixes"},
    [TABLE_FORMATION] = {"formations", "formation", sizeof(FormationDef), NULL},
    [TABLE_ENEMY] = {"enemies", "enemy", sizeof(EnemyDef), "enemies"},
    [TABLE_HAZARD] = {"hazards", "hazard", sizeof(HazardDef), "hazards"},
    [TABLE_PROP] = {"props", "prop", sizeof(PropDef), "props"},
    [TABLE_ITEM] = {"items", "item", sizeof(ItemDef), "items"},
    [TABLE_LOOK] = {"looks", "look", sizeof(LookDef), "looks"},
    [TABLE_LOOT] = {"loot", "loot table", sizeof(LootDef), NULL},
    [TABLE_GIFT] = {"gifts", "gift", sizeof(GiftDef), "gifts"},
    [TABLE_RELIC] = {"relics", "relic", sizeof(RelicDef), "relics"},
    [TABLE_TERRAIN] = {"terrain", "terrain", sizeof(TerrainDef), "terrain"},
    [TABLE_REGION] = {"regions", "region", sizeof(RegionDef), NULL},
    [TABLE_LOCATION] = {"locations", "location", sizeof(LocationDef), NULL},
    [TABLE_DIALOGUE] = {"dialogues", "dialogue", sizeof(DialogueDef), NULL},
    [TABLE_ROOM] = {"rooms", "room", sizeof(RoomDef), NULL},
    [TABLE_SHOP] = {"shops", "shop", sizeof(ShopDef), NULL},
    [TABLE_TASK] = {"tasks", "task", sizeof(TaskDef), NULL},
    [TABLE_HERO] = {"heroes", "hero", sizeof(HeroDef), "heroes"},
    [TABLE_RUNG] = {"rungs", "rung", sizeof(TwistDef), NULL},
    [TABLE_TWIST] = {"twists", "twist", sizeof(TwistDef), NULL},
    [TABLE_DEED] = {"deeds", "deed", sizeof(DeedDef), NULL},
    [TABLE_ROAD] = {"roads", "road", sizeof(RoadDef), NULL},
    [TABLE_MODE] = {"modes", "mode", sizeof(ModeDef), NULL},
    [TABLE_DIFFICULTY] = {"difficulties", "difficulty", sizeof(DifficultyDef), NULL},
    [TABLE_TEXT] = {"text", "text", sizeof(DefHead), NULL},
    [TABLE_NAME] = {"names", "name", sizeof(DefHead), NULL},
    [TABLE_SCRIPT] = {"scripts", "script", sizeof(ScriptDef), NULL},
};

/* In the order of Stat and of Trait. */
static const struct {
    const char *id;
    int32_t base;
} BUILT_IN_STATS[STAT_BUILT_IN_END - 1] = {
    {"hp", 0},      {"max-hp", 0},       {"damage", 0},          {"speed", ORDINARY_SPEED},
    {"armour", 0},  {"resistance", 0},   {"block", 0},           {"accuracy", 0},
    {"evasion", 0}, {"crit", 0},         {"might", 0},           {"haste", 0},
    {"area", 0},    {"regeneration", 0}, {"pickup-radius", 0},   {"sight", 14},
    {"glow", 2},    {"learning", 0},     {"gift-resistance", 0}, {"least-hp", 0},
};
static const char *const BUILT_IN_TRAITS[TRAIT_BUILT_IN_END - 1] = {
    "tramples", "boss",   "armed",  "disarmed",  "stunned",  "rooted",
    "confused", "afraid", "hidden", "immovable", "shielded", "two-faced",
};

enum { FIRST_BUCKET_COUNT = 32 };

static DefHead *append(Defs *defs, TableId table, const char *id) {
    const char *folder = *id ? TABLES[table].sprite_folder : NULL;
    DefHead *head = arena_alloc(&defs->arena, TABLES[table].size);
    head->id = head->name = arena_text(&defs->arena, id);
    head->id_hash = hash_text(id);
    head->ref = arrcount(defs->tables[table].items);
    head->description = "";
    head->sprite = folder ? arena_format(&defs->arena, "%s/%s", folder, id) : "";
    arrput(defs->tables[table].items, head);
    return head;
}

/* The bucket that holds this id, or the empty one where it belongs. */
static Ref *bucket_for(const DefTable *table, const char *id, uint64_t hash) {
    uint64_t mask = (uint64_t)table->bucket_count - 1;
    for (uint64_t probe = hash;; probe++) {
        Ref *bucket = &table->buckets[probe & mask];
        const DefHead *head = table->items[*bucket];
        if (!*bucket || (head->id_hash == hash && strcmp(head->id, id) == 0)) return bucket;
    }
}

static void rehash(DefTable *table, int32_t bucket_count) {
    memory_free(table->buckets);
    table->buckets = memory_alloc((size_t)bucket_count, sizeof *table->buckets);
    table->bucket_count = bucket_count;
    for (Ref ref = 1; ref < arrcount(table->items); ref++)
        *bucket_for(table, table->items[ref]->id, table->items[ref]->id_hash) = ref;
}

Defs *defs_create(void) {
    Defs *defs = memory_alloc(1, sizeof *defs);
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        append(defs, table, "");
        rehash(&defs->tables[table], FIRST_BUCKET_COUNT);
    }
    for (int32_t i = 0; i < COUNT_OF(BUILT_IN_STATS); i++)
        ((StatDef *)defs_declare(defs, TABLE_STAT, BUILT_IN_STATS[i].id))->base = BUILT_IN_STATS[i].base;
    for (int32_t i = 0; i < COUNT_OF(BUILT_IN_TRAITS); i++) defs_declare(defs, TABLE_TRAIT, BUILT_IN_TRAITS[i]);
    return defs;
}

void defs_destroy(Defs *defs) {
    if (!defs) return;
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        arrfree(defs->tables[table].items);
        memory_free(defs->tables[table].buckets);
    }
    arena_free(&defs->arena);
    memory_free(defs);
}

DefHead *defs_declare(Defs *defs, TableId table, const char *id) {
    DefTable *rows = &defs->tables[table];
    Ref *bucket = bucket_for(rows, id, hash_text(id));
    if (*bucket) return rows->items[*bucket];
    DefHead *head = append(defs, table, id);
    *bucket = head->ref;
    if (head->ref > rows->bucket_count / 2) rehash(rows, rows->bucket_count * 4);
    return head;
}

Ref defs_find(const Defs *defs, TableId table, const char *id) {
    return *bucket_for(&defs->tables[table], id, hash_text(id));
}

int32_t defs_count(const Defs *defs, TableId table) {
    return arrcount(defs->tables[table].items) - 1;
}

int32_t defs_count_usable(const Defs *defs, TableId table) {
    int32_t count = 0;
    for (Ref ref = 1; ref <= defs_count(defs, table); ref++) count += !defs_head(defs, table, ref)->left_out;
    return count;
}

const char *defs_table_name(TableId table) {
    return TABLES[table].name;
}

const char *defs_table_noun(TableId table) {
    return TABLES[table].noun;
}
