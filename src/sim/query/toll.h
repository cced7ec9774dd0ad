/* Adding up a rehearsal's events: who hurts the knight, which of the enemies in his sight are hurt, and what the
 * ground in his sight does. */
#pragma once

#include "sim/query/forecast.h"

typedef struct Wound {
    int32_t damage;
    bool dies;
    bool reached; /* by the shot, or by what it set off */
} Wound;

/* A zeroed one is ready. */
typedef struct Toll {
    const World *world; /* as it was before */
    Forecast *forecast;
    Wound *wounds;    /* growable, by slot */
    int32_t *touched; /* growable: the slots whose wounds are not zero */
    int32_t *marks;   /* growable, by grid_index: a place in the forecast's `ground` plus one, or 0 */
    bool is_of_a_shot;
    int32_t last_id_of_move; /* 0 during the move; hazards up to this id, and newer than the world, are the move's */
} Toll;

void toll_begin(Toll *toll, const World *world, Forecast *forecast, bool is_of_a_shot);
void toll_add(Toll *toll, const Event *events, int32_t count);

/* Call it between the events of the knight's move and those of the rest of the turn. */
void toll_end_move(Toll *toll, const World *copy);

/* Fills in the forecast's casualties. */
void toll_finish(Toll *toll);

void toll_free(Toll *toll);
