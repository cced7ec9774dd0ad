#include "view/map/pools.h"

/* A bit for each of the cells round a point, clockwise from the north-west. */
enum { NW = 1, NE = 2, SE = 4, SW = 8, ALL = 15 };
const Cell POOL_ROUND_A_POINT[POOL_QUARTERS] = {{-1, -1}, {0, -1}, {0, 0}, {-1, 0}};

typedef struct Pieces {
    const char *corner, *edge, *inner; /* drawn for NW, for NW and NE, and for all but SE */
} Pieces;

static const Pieces POOL = {"ground/pool-corner", "ground/pool-edge", "ground/pool-inner"};
static const Pieces RIM = {"ground/rim-corner", "ground/rim-edge", "ground/rim-inner"};

/* The ground under a fire has soft edges. */
static const Pieces BED = {"ground/bed-corner", "ground/bed-edge", "ground/bed-inner"};
static const Pieces SCORCH = {"ground/scorch-corner", "ground/scorch-edge", "ground/scorch-inner"};

/* How much of a fire's colour is in the ground under it. */
static const float BED_GLOW = 0.36f;

static void draw_pieces(DrawList *list, const Pieces *pieces, uint32_t cells, SpriteDraw sprite) {
    for (uint32_t quarters = 0; quarters < POOL_QUARTERS; quarters++) {
        uint32_t turned_back = (cells >> quarters | cells << (POOL_QUARTERS - quarters)) & ALL;
        sprite.rotation = (float)quarters * QUARTER_TURN;
        if (turned_back == NW || turned_back == (NW | SE)) draw_sprite(list, pieces->corner, &sprite);
        if (turned_back == (NW | NE)) draw_sprite(list, pieces->edge, &sprite);
        if (turned_back == (ALL & ~SE)) draw_sprite(list, pieces->inner, &sprite);
    }
}

/* The far side of a chasm shows below its northern edge. */
static void draw_cliff(DrawList *list, uint32_t cells, SpriteDraw sprite) {
    bool west = (cells & (NW | SW)) == SW, east = (cells & (NE | SE)) == SE;
    const char *piece = "ground/cliff-edge";
    if (!west && !east) return;
    if (west != east) piece = cells & (west ? SE : SW) ? "ground/cliff-inner" : "ground/cliff-corner";
    sprite.flip = cells & (west ? SE : SW) ? east : west;
    draw_sprite(list, piece, &sprite);
}

void pools_draw_piece(const ViewStage *stage, DrawList *list, Cell cell, uint32_t cells, PoolPaint paint,
                      float opacity) {
    Box box = camera_cell_box(&stage->camera, cell);
    box.x -= floorf(box.width / 2);
    box.y -= floorf(box.height / 2);
    if (cells == ALL) {
        draw_rect(list, box, rgba_faded(paint.fill, opacity));
        return;
    }
    SpriteDraw in_rim = {.box = box, .tint = paint.rim, .fade = 1 - opacity};
    if (paint.rim.a) draw_pieces(list, paint.is_soft ? &SCORCH : &RIM, cells, in_rim);
    draw_pieces(list, paint.is_soft ? &BED : &POOL, cells,
                (SpriteDraw){.box = box, .tint = paint.fill, .fade = 1 - opacity});
    if (paint.is_chasm) draw_cliff(list, cells, in_rim);
}

static PoolPaint paint_of(const TerrainDef *terrain) {
    Rgba fill = paint_or(terrain->colour, PAINT_STEEL), rim = paint_or(terrain->rim, rgba_mix(fill, PAINT_INK, 0.5f));
    bool burns = terrain->look == LOOK_FIRE;
    return (PoolPaint){burns ? rgba_mix(rim, fill, BED_GLOW) : fill, rim, burns, terrain->chasm};
}

/* The shape with the cells that are changing fades over the shape without them. */
static void draw_pool_at(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain,
                         const ShownCell *const around[POOL_QUARTERS]) {
    uint32_t whole = 0, changing = 0;
    float most = 0;
    for (uint32_t i = 0; i < POOL_QUARTERS; i++) {
        float amount = shown_amount_like(around[i], terrain);
        if (amount >= 1) {
            whole |= 1U << i;
        } else if (amount > 0) {
            changing |= 1U << i;
            most = float_max(most, amount);
        }
    }
    if (whole) pools_draw_piece(stage, list, cell, whole, paint_of(terrain), 1);
    if (changing) pools_draw_piece(stage, list, cell, whole | changing, paint_of(terrain), most);
}

static bool is_among(const TerrainDef *terrain, const TerrainDef *const *others, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (terrains_join(others[i], terrain)) return true;
    return false;
}

/* At the top left corner of the cell. */
static void draw_point(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell, int32_t level) {
    const ShownCell *around[POOL_QUARTERS];
    for (int32_t i = 0; i < POOL_QUARTERS; i++)
        around[i] = shown_cell(shown, (Cell){cell.x + POOL_ROUND_A_POINT[i].x, cell.y + POOL_ROUND_A_POINT[i].y});
    const TerrainDef *pools[POOL_QUARTERS * COATS_A_LEVEL];
    int32_t count = 0;
    for (int32_t i = 0; i < POOL_QUARTERS * COATS_A_LEVEL; i++) {
        const TerrainDef *terrain = around[i % POOL_QUARTERS]->coats[level * COATS_A_LEVEL + i / POOL_QUARTERS].terrain;
        bool pools_up = terrain && (terrain->look == LOOK_POOL || terrain->look == LOOK_FIRE);
        if (pools_up && !is_among(terrain, pools, count)) pools[count++] = terrain;
    }
    for (int32_t i = 0; i < count; i++) draw_pool_at(stage, list, cell, pools[i], around);
}

void pools_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, int32_t level) {
    CellRange range = camera_range(&stage->camera, 1);
    EACH_CELL_IN (cell, range) draw_point(shown, stage, list, cell, level);
}
