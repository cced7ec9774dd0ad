/* What all definitions share: an id, a table that they live in, and a number by which others refer to them.
 *
 * Throughout defs/, a member's content key is its name with hyphens, unless a comment gives another in backticks.
 * Comments also give ranges and any default that is not zero, false or none. */
#pragma once

#include "base/core.h"

/* A definition's place in its table, from 1. Zero is none. Files and hashes use the id, never this number. */
typedef int32_t Ref;

/* Each is a top-level object of content, keyed by id; defs_table_name gives that key. */
typedef enum TableId {
    TABLE_NONE,
    TABLE_STAT,       /* StatDef */
    TABLE_TRAIT,      /* DefHead; `traits { flying {} }` declares one */
    TABLE_ELEMENT,    /* ElementDef */
    TABLE_ABILITY,    /* AbilityDef */
    TABLE_BUFF,       /* BuffDef */
    TABLE_BEHAVIOUR,  /* BehaviourDef */
    TABLE_AFFIX,      /* AffixDef */
    TABLE_FORMATION,  /* FormationDef */
    TABLE_ENEMY,      /* EnemyDef */
    TABLE_HAZARD,     /* HazardDef */
    TABLE_ITEM,       /* ItemDef */
    TABLE_LOOK,       /* LookDef */
    TABLE_LOOT,       /* LootDef */
    TABLE_GIFT,       /* GiftDef */
    TABLE_RELIC,      /* RelicDef */
    TABLE_TERRAIN,    /* TerrainDef */
    TABLE_PROP,       /* PropDef */
    TABLE_REGION,     /* RegionDef */
    TABLE_LOCATION,   /* LocationDef */
    TABLE_DIALOGUE,   /* DialogueDef */
    TABLE_ROOM,       /* RoomDef */
    TABLE_SHOP,       /* ShopDef */
    TABLE_TASK,       /* TaskDef */
    TABLE_HERO,       /* HeroDef */
    TABLE_RUNG,       /* TwistDef; in order, from the foot of the ladder */
    TABLE_TWIST,      /* TwistDef */
    TABLE_DEED,       /* DeedDef */
    TABLE_ROAD,       /* RoadDef */
    TABLE_MODE,       /* ModeDef */
    TABLE_DIFFICULTY, /* DifficultyDef */
    TABLE_TEXT,       /* DefHead; `text` is flattened, so the id is a dotted path and the name is the text */
    TABLE_NAME,       /* DefHead; not in content: each entity name and story flag that content mentions */
    TABLE_SCRIPT,     /* ScriptDef; not in content: made from a placement's `script` */
    TABLE_COUNT
} TableId;

/* Wherever an ability, behaviour or dialogue is named it may be written in place instead. It then gets its path
 * as its id, such as "items.wand-of-fire.zap" or "place.3.dialogue". */
typedef struct DefHead {
    const char *id;
    uint64_t id_hash;
    Ref ref;
    const char *name;        /* default: the id */
    const char *description; /* default: "" */
    const char *sprite;      /* default: its id in the table's folder of sprites, or "" if the table has none */
    bool left_out;           /* not a key: it is one of the game's own, and a mod has removed something that it needs */
} DefHead;

#define LIST_OF(Type)                                                                                                  \
    struct {                                                                                                           \
        const Type *items;                                                                                             \
        int32_t count;                                                                                                 \
    }

typedef LIST_OF(Ref) RefList;

/* 0xRRGGBB, written "#rrggbb". Zero means none, so black is read as 0x000001. */
typedef uint32_t Colour;

/* `light { colour = "#ff7b2e", radius = 2 }`: a glow that the view draws. It has no effect on the rules. */
typedef struct Glow {
    Colour colour;
    int32_t radius; /* 0..16 */
} Glow;
