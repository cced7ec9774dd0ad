/* Places and what is said in them: regions, portal destinations and dialogue. */
#pragma once

#include "defs/terrain.h"

/* In a list, a bare id is short for an entry with the defaults. */
typedef struct SpawnEntry {
    Ref enemy;          /* required */
    int32_t weight;     /* default 10, 0..100000 */
    int32_t from_floor; /* 0..1000 */
    int32_t from_wave;  /* 0..100000 */
    bool packs_only;    /* it sleeps on the floor, and never comes in a wave */
} SpawnEntry;

typedef LIST_OF(SpawnEntry) SpawnList;

/* Patches of a terrain, or props, strewn over a region's floors. */
typedef struct Scatter {
    Ref terrain;     /* one of terrain and obstacle is required */
    Ref obstacle;    /* a prop */
    int32_t patches; /* for each 1,000 open cells; default 2, 0..200 */
    int32_t size;    /* the most cells in one; default 1, 1..200 */
    bool straight;   /* a patch is a line; ground that carries runs along it */
} Scatter;

typedef struct RegionDef {
    DefHead head;
    int32_t generator; /* a row of sim/mapgen's table, by name; required */
    int32_t width;     /* default 56, 24..256 */
    int32_t height;    /* default 40, 9..256 */
    Ref wall, floor;   /* terrain; required, a wall and a ground */
    Ref path, liquid;  /* terrain; default: floor */
    Ref patch;         /* terrain: a second ground, or the marsh's deeper water; default: floor */
    int32_t dark;      /* percent of rooms; 0..100 */
    Ref obstacle;      /* a prop */
    int32_t obstacles; /* for each 1,000 open cells; 0..500 */
    Ref hazard;
    int32_t hazards;   /* 0..200 */
    Ref ornament;      /* a hazard that only gives light */
    int32_t ornaments; /* 0..200 */
    LIST_OF(Scatter) scatter;
    int32_t rooms;   /* how many are dealt into each floor; 0..16 */
    RefList doodads; /* props, dealt in turn over the region's floors */
    SpawnList enemies;
    Formula packs, chests, items; /* how many on a floor */
    Ref floor_loot, chest_loot;
    const char *music; /* default: the id */
    Colour ambient;    /* the light far from any lamp */
    Colour motes;      /* specks that drift in the air */
} RegionDef;

/* Where a portal leads: a twist on the next floor. A scenario may name one that is not defined, which makes it. */
typedef struct LocationDef {
    DefHead head;                                   /* the description tells the player how it differs */
    Ref story;                                      /* not a key: the name "PortalInvestigated: ID" */
    Ref dialogue;                                   /* at the first look at a portal that leads here */
    int32_t wave_size;                              /* percent; default 100, 1..1000 */
    int32_t enemy_hp;                               /* percent; default 100, 1..1000 */
    int32_t xp;                                     /* percent; default 100, 1..1000 */
    int32_t extra_packs, extra_chests, extra_items; /* -100..100 */
    bool dark;
    SpawnList enemies; /* added to the region's */
    Ref chest_loot;    /* in place of the region's */
    OpList on_arrive;  /* actions, on the knight */
} LocationDef;

/* A bare string is short for { text = .. }. */
typedef struct DialoguePage {
    const char *text;     /* required */
    const char *speaker;  /* default: the dialogue's */
    const char *portrait; /* a sprite; default: the dialogue's */
    OpList when;          /* conditions, without dice; the page is skipped unless they hold */
    const char *scene;    /* a picture behind this page and those after it, in an ending; default "" */
    bool by_hero;         /* a hero with a knight of his own speaks it in the speaker's place */
} DialoguePage;

typedef struct DialogueChoice {
    const char *text; /* required */
    OpList when;      /* conditions, without dice; it is left out unless they hold */
    OpList needs;     /* the same, but it is shown, and cannot be taken */
    Formula costs;    /* gold, without which it cannot be taken either */
    OpList actions;   /* `do`, on the knight */
    Ref next;         /* a dialogue to go on with */
} DialogueChoice;

/* Written `values { toll = "10 * floor" }`, for {toll} in the texts. */
typedef struct DialogueValue {
    const char *name;
    Formula value;
} DialogueValue;

/* A bare list is short for { pages = [...] }. */
typedef struct DialogueDef {
    DefHead head;
    const char *speaker;  /* default "" */
    const char *portrait; /* default "" */
    LIST_OF(DialoguePage) pages;
    LIST_OF(DialogueValue) values;
    LIST_OF(DialogueChoice) choices; /* offered with the last page */
    OpList actions;                  /* `do`, on the knight, once the last page is read */
} DialogueDef;
