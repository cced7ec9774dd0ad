/* Draws coats that join up into pools: ice, oil, ash, pits, and the ground under a fire.
 *
 * A piece is laid on each point where four cells meet, chosen by which of them are in the pool. The pieces are white
 * and shared, so a pool of any shape needs only its two colours. */
#pragma once

#include "view/map/shown_terrain.h"

typedef struct PoolPaint {
    Rgba fill, rim;
    bool is_soft; /* its edge fades out, as that of a fire's bed does */
    bool is_chasm;
} PoolPaint;

/* The cells round the top left corner of a cell, as steps from that cell: clockwise from the north-west. */
enum { POOL_QUARTERS = 4 };
extern const Cell POOL_ROUND_A_POINT[POOL_QUARTERS];

/* The piece on the top left corner of a cell. `cells` has a bit for each of those round it that is in the pool. */
void pools_draw_piece(const ViewStage *stage, DrawList *list, Cell cell, uint32_t cells, PoolPaint paint,
                      float opacity);

/* Those of one level of coats. */
void pools_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, int32_t level);
