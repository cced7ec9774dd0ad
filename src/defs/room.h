/* Maps that are drawn in content: a scenario's, and rooms. Both are rows of glyphs with a legend. */
#pragma once

#include "defs/item.h"
#include "defs/terrain.h"

typedef enum PlacementType {
    PLACE_ENEMY,    /* { enemy = KIND } */
    PLACE_OBSTACLE, /* { obstacle = PROP } */
    PLACE_CRYSTAL,  /* { crystal = XP } */
    PLACE_CHEST,    /* { chest = [ITEMS] } */
    PLACE_PORTAL,   /* { portal = LOCATION } */
    PLACE_ITEM,     /* { item = ID }, with the other keys of an ItemSpec */
    PLACE_HAZARD,   /* { hazard = ID } */
    PLACE_HIVE,     /* { hive = HP } */
    PLACE_HORDE,    /* { horde = KIND, count = N }: scattered over the cells that can reach the knight; no `at` */
    PLACE_LOOT,     /* { loot = TABLE }: draws from it, left on the ground */
    PLACE_TERRAIN   /* { terrain = ID }, and nothing on it */
} PlacementType;

typedef struct Placement {
    PlacementType type;
    Ref kind;       /* the enemy, prop, location or hazard */
    Cell at;        /* required, except in a legend */
    Ref name;       /* not in a legend */
    Ref terrain;    /* laid on the cell first */
    Ref under;      /* what that lies over, if it is a cover; default: what was there */
    Ref loot;       /* a table that a chest or a cell gets `draws` from */
    int32_t draws;  /* default 1, 1..100 */
    int32_t amount; /* a crystal's xp; the hive's hp; a hazard's `power`; `count` of enemies, default 1, 1..200000 */
    LIST_OF(ItemSpec) items;

    int32_t hp, max_hp; /* an enemy's; 0 for its kind's */
    Ref script;
    bool asleep;
    Ref affix;      /* makes the first of them an elite... */
    bool elite;     /* ...and so does this, with an affix drawn for it */
    bool objective; /* an enemy or a hazard that the floor's task is about */

    Ref dialogue;          /* a portal's or an obstacle's; an empty list is none */
    int32_t opens_after;   /* a portal's: waves; 0..1000 */
    bool opens_when_clear; /* a portal's: sealed while any enemy lives */
} Placement;

/* The glyphs that need no legend. The region says which terrain each is. */
typedef enum Glyph {
    GLYPH_WALL = '#',
    GLYPH_FLOOR = '.',
    GLYPH_PATH = ',',
    GLYPH_LIQUID = '~',
    GLYPH_PATCH = ';',
    GLYPH_DARK = ':',   /* floor that is not lit */
    GLYPH_START = '@',  /* floor, where the knight starts */
    GLYPH_PORTAL = '>', /* floor; on a room that is a whole floor, where a portal stands */
    GLYPH_BOSS = '!'    /* the same for its boss */
} Glyph;

enum { GLYPH_LIMIT = 127 };

/* What a glyph of a legend stands for: one placement or a list. A bare id is short for { terrain = ID }. */
typedef LIST_OF(Placement) PlacementList;

/* The keys `map` and `legend`. */
typedef struct DrawnMap {
    int32_t width, height; /* 0 if there is none */
    const char *const *rows;
    const PlacementList *legend; /* by glyph, up to GLYPH_LIMIT; NULL if there is none */
} DrawnMap;

static inline PlacementList drawn_placements(const DrawnMap *map, Cell cell) {
    return map->legend ? map->legend[(uint8_t)map->rows[cell.y][cell.x]] : (PlacementList){0};
}

/* The terrain that the legend lays on the cell; 0 if it lays none. */
Ref drawn_terrain(const DrawnMap *map, Cell cell);

/* The first cell with this glyph, row by row. */
bool drawn_find(const DrawnMap *map, Glyph glyph, Cell *found);
int32_t drawn_count(const DrawnMap *map, Glyph glyph);

/* The longest side of a room that is dealt into floors. */
enum { ROOM_SIDE_LIMIT = 32 };

typedef struct RoomDef {
    DefHead head;
    DrawnMap map;       /* required */
    RefList regions;    /* whose floors it is dealt into; with none, it is only for a floor or scenario that names it */
    int32_t weight;     /* default 10, 0..100000 */
    int32_t from_floor; /* 0..1000 */
    int32_t to_floor;   /* default 1000, 0..1000 */
    bool turns;         /* it may be turned by quarters; default true */
    bool mirrors;       /* default true */
    bool problem;       /* it has a prize that takes some thought; each floor is dealt one of these first */
} RoomDef;
