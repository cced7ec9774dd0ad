#include "view/map/spills.h"

#include "view/map/atmosphere.h"
#include "view/map/flames.h"
#include "view/map/pools.h"

/* By look, the opacity of a foe's spill and of the knight's own. */
static const float OPACITY[][2] = {
    [LOOK_POOL] = {0.9f, 0.26f}, [LOOK_FIRE] = {0.9f, 0.5f}, [LOOK_CLOUD] = {0.6f, 0.16f}};

/* In cells. */
static const float FLAME_SIZE = 0.8f, OWN_FLAME_SIZE = 0.4f, DETAIL_SIZE = 0.5f, PUFF_SIZE = 1.2f;

/* Inside a pool, one cell in so many shows the hazard's sprite, to say what it is a pool of. */
enum { DETAIL_SPACING = 4 };

void spills_begin(Spills *spills, CellRange range) {
    spills->range = range;
    spills->has_any = false;
    arrsetlen(spills->cells, (size_t)(range_columns(range) * range_rows(range) * SPILLS_A_CELL));
    for (int32_t i = 0; i < arrcount(spills->cells); i++) spills->cells[i] = (Spill){0};
}

static Spill *spills_at(const Spills *spills, Cell cell) {
    return &spills->cells[(ptrdiff_t)range_index(spills->range, cell) * SPILLS_A_CELL];
}

static bool are_alike(Spill a, Spill b) {
    return a.hazard == b.hazard && a.is_own == b.is_own;
}

bool spills_add(Spills *spills, const ViewStage *stage, const Figure *hazard) {
    const World *world = stage->world;
    Spill spill = {defs_hazard(world->defs, figure_actor(hazard).kind), .amount = 1};
    /* One that has just gone is on nobody's side, and has nothing left to warn of. */
    spill.is_own = !hazard->entity || !entities_are_hostile(hazard->entity, world_knight(world));
    if (hazard_look(spill.hazard, spill.is_own) == LOOK_TILE) return false;
    if (hazard->puppet) spill.amount = tween_progress(hazard->puppet->entrance, stage->now);
    Cell cell = figure_cell(hazard);
    if (!(spill.hazard->turns ? fog_shows(&stage->fog, cell) : fog_knows(&stage->fog, cell))) return true;
    Spill *place = spills_at(spills, cell), *last = place + SPILLS_A_CELL - 1;
    while (place < last && place->hazard && !are_alike(*place, spill)) place++;
    if (are_alike(*place, spill)) spill.amount = float_max(spill.amount, place->amount);
    if (!place->hazard || place->is_own || !spill.is_own) *place = spill;
    spills->has_any = true;
    return true;
}

static float amount_like(const Spills *spills, Cell cell, Spill spill) {
    for (int32_t i = 0; i < SPILLS_A_CELL && range_contains(spills->range, cell); i++)
        if (are_alike(spills_at(spills, cell)[i], spill)) return spills_at(spills, cell)[i].amount;
    return 0;
}

static Rgba colour_of(const ViewStage *stage, const HazardDef *hazard) {
    Rgba of_its_element = paint_or(defs_element(stage->world->defs, hazard->element)->colour, PAINT_DUST);
    return paint_or(hazard->colour, of_its_element);
}

static PoolPaint paint_of(const ViewStage *stage, Spill spill) {
    Rgba colour = colour_of(stage, spill.hazard);
    switch (hazard_look(spill.hazard, spill.is_own)) {
    case LOOK_FIRE: return (PoolPaint){rgba_mix(colour, PAINT_INK, 0.55f), .is_soft = true};
    case LOOK_CLOUD: return (PoolPaint){colour, .is_soft = true};
    case LOOK_POOL:
    case LOOK_TILE: break;
    }
    return (PoolPaint){.fill = colour, .rim = spill.is_own ? (Rgba){0} : rgba_mix(colour, PAINT_INK, 0.5f)};
}

/* The piece of one spill on the top left corner of a cell. It is drawn for the first cell round there that has it. */
static void draw_piece(const Spills *spills, const ViewStage *stage, DrawList *list, Cell cell, uint32_t quarter,
                       Spill spill) {
    uint32_t cells = 0;
    float most = 0;
    for (uint32_t i = 0; i < POOL_QUARTERS; i++) {
        float amount =
            amount_like(spills, (Cell){cell.x + POOL_ROUND_A_POINT[i].x, cell.y + POOL_ROUND_A_POINT[i].y}, spill);
        if (amount > 0 && i < quarter) return;
        if (amount > 0) cells |= 1U << i;
        most = float_max(most, amount);
    }
    float opacity = most * OPACITY[hazard_look(spill.hazard, spill.is_own)][spill.is_own];
    pools_draw_piece(stage, list, cell, cells, paint_of(stage, spill), opacity);
}

static void draw_bed(const Spills *spills, const ViewStage *stage, DrawList *list, Cell cell, Spill spill) {
    for (uint32_t quarter = 0; quarter < POOL_QUARTERS; quarter++) {
        Cell step = POOL_ROUND_A_POINT[quarter];
        draw_piece(spills, stage, list, (Cell){cell.x - step.x, cell.y - step.y}, quarter, spill);
    }
}

static bool is_alone(const Spills *spills, Cell cell, Spill spill) {
    EACH_DIRECTION (side)
        if (amount_like(spills, cell_step(cell, side), spill) > 0) return false;
    return true;
}

static void draw_detail(const Spills *spills, const ViewStage *stage, DrawList *list, Cell cell, Spill spill) {
    uint64_t seed = hash_fold(cell_seed(cell), (uint64_t)spill.hazard->head.ref);
    Rgba colour = colour_of(stage, spill.hazard);
    TerrainLook look = hazard_look(spill.hazard, spill.is_own);
    Vec2 at = vec_add(cell_centre(cell), vec_polar(FULL_TURN * noise(seed, 0), 0.18f));
    int32_t mark = draw_mark(list);
    if (look == LOOK_FIRE) {
        for (int32_t i = 0; i < (spill.is_own ? 2 : 3); i++)
            flames_draw_tongue(stage, list, cell, i, colour, spill.is_own ? OWN_FLAME_SIZE : FLAME_SIZE);
    } else if (look == LOOK_CLOUD) {
        at = vec_add(at, vec_polar(FULL_TURN * stage_cycle(stage, 6, noise(seed, 1)), 0.14f));
        draw_sprite(list, seed % 2 ? "ground/cloud-1" : "ground/cloud-2",
                    &(SpriteDraw){.box = camera_box(&stage->camera, at, PUFF_SIZE),
                                  .fade = spill.is_own ? 0.62f : 0.1f,
                                  .tint = colour});
    } else if (!spill.is_own || seed % DETAIL_SPACING == 0 || is_alone(spills, cell, spill)) {
        draw_sprite(list, spill.hazard->head.sprite,
                    &(SpriteDraw){.box = camera_box(&stage->camera, at, DETAIL_SIZE), .flip = noise(seed, 1) < 0.5f});
    }
    draw_dim_since(list, mark, spill.amount * (spill.is_own ? 0.65f : 1));
    if (!spill.is_own) atmosphere_glow(stage, list, at, spill.hazard->light, seed);
}

void spills_draw(const Spills *spills, const ViewStage *stage, DrawList *list) {
    if (!spills->has_any) return;
    for (int32_t pass = 0; pass < 2; pass++) {
        EACH_CELL_IN (cell, spills->range) {
            for (int32_t i = 0; i < SPILLS_A_CELL; i++) {
                Spill spill = spills_at(spills, cell)[i];
                if (spill.amount > 0) (pass == 0 ? draw_bed : draw_detail)(spills, stage, list, cell, spill);
            }
        }
    }
}
