/* Everything that the core runs on. The content loader fills one in; from then on it never changes.
 *
 * Definitions lie in tables, one for each section of content, and refer to each other by Ref: a place in a table, with
 * 0 for none. Row 0 of every table is a blank definition, so that code may read "none" without a test. All of it is in
 * one arena and is freed together. Because it never changes, any number of worlds and threads can share one. */
#pragma once

#include "base/memory/arena.h"
#include "defs/corrections.h"
#include "defs/deed.h"
#include "defs/hero.h"
#include "defs/motion.h"
#include "defs/pixel_art.h"

typedef struct DefTable {
    DefHead **items; /* by Ref; items[0] is a blank definition, so that none is safe to read */
    Ref *buckets;    /* open addressing, by id */
    int32_t bucket_count;
} DefTable;

typedef struct Defs {
    Arena arena; /* owns all that the definitions point to */
    DefTable tables[TABLE_COUNT];
    MotionDef motion;
    Corrections corrections;
    PixelArt pixel_art;
    Ref trample_element;         /* 0 if no element is `of-tramples` */
    TraitSet fears;              /* every trait that some terrain is `feared-by` */
    TraitSet spared;             /* every trait that some terrain `spares` */
    const ScenarioDef *scenario; /* NULL unless one was loaded */
    const char *resolved_text;   /* the content as JSON, from which these can be loaded again */
} Defs;

/* Holds the built-in stats and traits, and nothing else. */
Defs *defs_create(void);
void defs_destroy(Defs *defs);

/* The definition with this id, added first if it is new: zeroed, but for the defaults of its head. */
DefHead *defs_declare(Defs *defs, TableId table, const char *id);

/* Zero if there is none. */
Ref defs_find(const Defs *defs, TableId table, const char *id);

/* Refs run from 1 to this. */
int32_t defs_count(const Defs *defs, TableId table);

/* The same, less those that are left out. */
int32_t defs_count_usable(const Defs *defs, TableId table);

const char *defs_table_name(TableId table); /* "enemies" */
const char *defs_table_noun(TableId table); /* "enemy" */

static inline const DefHead *defs_head(const Defs *defs, TableId table, Ref ref) {
    return defs->tables[table].items[ref];
}

#define DEFS_ACCESSOR(Type, function, table)                                                                           \
    static inline const Type *function(const Defs *defs, Ref ref) {                                                    \
        return (const Type *)defs_head(defs, table, ref);                                                              \
    }

DEFS_ACCESSOR(StatDef, defs_stat, TABLE_STAT)
DEFS_ACCESSOR(ElementDef, defs_element, TABLE_ELEMENT)
DEFS_ACCESSOR(AbilityDef, defs_ability, TABLE_ABILITY)
DEFS_ACCESSOR(BuffDef, defs_buff, TABLE_BUFF)
DEFS_ACCESSOR(BehaviourDef, defs_behaviour, TABLE_BEHAVIOUR)
DEFS_ACCESSOR(AffixDef, defs_affix, TABLE_AFFIX)
DEFS_ACCESSOR(FormationDef, defs_formation, TABLE_FORMATION)
DEFS_ACCESSOR(EnemyDef, defs_enemy, TABLE_ENEMY)
DEFS_ACCESSOR(HazardDef, defs_hazard, TABLE_HAZARD)
DEFS_ACCESSOR(PropDef, defs_prop, TABLE_PROP)
DEFS_ACCESSOR(ItemDef, defs_item, TABLE_ITEM)
DEFS_ACCESSOR(LookDef, defs_look, TABLE_LOOK)
DEFS_ACCESSOR(LootDef, defs_loot, TABLE_LOOT)
DEFS_ACCESSOR(GiftDef, defs_gift, TABLE_GIFT)
DEFS_ACCESSOR(RelicDef, defs_relic, TABLE_RELIC)
DEFS_ACCESSOR(TerrainDef, defs_terrain, TABLE_TERRAIN)
DEFS_ACCESSOR(RegionDef, defs_region, TABLE_REGION)
DEFS_ACCESSOR(LocationDef, defs_location, TABLE_LOCATION)
DEFS_ACCESSOR(DialogueDef, defs_dialogue, TABLE_DIALOGUE)
DEFS_ACCESSOR(RoomDef, defs_room, TABLE_ROOM)
DEFS_ACCESSOR(ShopDef, defs_shop, TABLE_SHOP)
DEFS_ACCESSOR(TaskDef, defs_task, TABLE_TASK)
DEFS_ACCESSOR(HeroDef, defs_hero, TABLE_HERO)
DEFS_ACCESSOR(TwistDef, defs_rung, TABLE_RUNG)
DEFS_ACCESSOR(TwistDef, defs_twist, TABLE_TWIST)
DEFS_ACCESSOR(DeedDef, defs_deed, TABLE_DEED)
DEFS_ACCESSOR(RoadDef, defs_road, TABLE_ROAD)
DEFS_ACCESSOR(ModeDef, defs_mode, TABLE_MODE)
DEFS_ACCESSOR(DifficultyDef, defs_difficulty, TABLE_DIFFICULTY)
DEFS_ACCESSOR(ScriptDef, defs_script, TABLE_SCRIPT)
