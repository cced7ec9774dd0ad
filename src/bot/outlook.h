/* What a bot observes before it moves. All of it is on the player's screen. */
#pragma once

#include "base/numbers/rng.h"
#include "sim/query/query.h"

/* A pile of foes in view. */
typedef struct Sighting {
    Cell cell;
    const Entity *top;
    int32_t count;
    int32_t steps; /* from the knight, ignoring walls */
    int32_t worth; /* of killing the top one */
} Sighting;

typedef struct Outlook {
    const World *world;
    const Entity *knight;
    Cell here;
    int32_t hp, max_hp, level;
    Sighting *piles; /* growable */
    Threats threats;
    Forecaster *forecaster;
    const Defs *defs;
    bool harmful_terrain[TERRAIN_LIMIT + 1]; /* by Ref in `defs`: whether it hurts to stand on */
    bool can_be_bumped[TERRAIN_LIMIT + 1];
    bool backfires[TERRAIN_LIMIT + 1]; /* whether one of his own gifts would make it hurt him */
    int32_t nearest;                   /* steps to the nearest pile that is awake; FLOW_FAR if there is none */
    int32_t crowd;                     /* enemies awake and within a few steps */
    Cell boss;                         /* where one was last seen... */
    int32_t boss_floor;                /* ...and on which floor */
    const Entity *unyielding;          /* that boss, while it can take no more harm */
    bool is_short_sighted;             /* it sets no traps, and does not think where a step leaves it */
} Outlook;

/* A zeroed Outlook is ready. */
void outlook_take(Outlook *outlook, const World *world);
void outlook_free(Outlook *outlook);

bool outlook_allows(const Outlook *outlook, Command command);

/* What dealing `damage` to this enemy is worth, in hundredths of one of the knight's hit points. Harm to a
 * friend is worth less than nothing. */
int32_t outlook_worth(const Outlook *outlook, const Entity *enemy, int32_t damage);

/* The same for all that a forecast says would be hurt. */
int32_t outlook_worth_of_casualties(const Outlook *outlook, const Forecast *forecast);
