#include "view/map/clouds.h"

static const char *const SHAPES[] = {"ground/cloud-1", "ground/cloud-2", "ground/cloud-3"};

/* The puffs of a cell, back to front: how large, how high, how far each drifts, and how much it is in shade. */
static const struct {
    float size, height, drift, shade, opacity;
} PUFFS[] = {{2.1f, 0, 0.1f, 0.18f, 0.75f}, {1.3f, 0.12f, 0.34f, 0, 0.5f}, {1, -0.25f, 0.15f, 0, 0.6f}};

enum { PUFF_AT_FEET = COUNT_OF(PUFFS) - 1 };

static const float DRIFT_SECONDS = 4.5f;

static void draw_puff(const ViewStage *stage, DrawList *list, Cell cell, Coat coat, int32_t index) {
    uint64_t seed = hash_fold(cell_seed(cell), (uint64_t)index);
    float turn = FULL_TURN * stage_cycle(stage, DRIFT_SECONDS * (1 + noise(seed, 0)), noise(seed, 1));
    Vec2 drift = vec_polar(seed % 2 ? turn : -turn, PUFFS[index].drift);
    Vec2 at = vec_raised(vec_add(cell_centre(cell), drift), PUFFS[index].height);
    float opacity = PUFFS[index].opacity * coat.amount * (float)coat.terrain->thickness / 100;
    draw_sprite(
        list, SHAPES[seed % COUNT_OF(SHAPES)],
        &(SpriteDraw){.box = camera_box(&stage->camera, at, PUFFS[index].size),
                      .fade = 1 - float_min(opacity, 1),
                      .tint = rgba_mix(paint_or(coat.terrain->colour, PAINT_STEAM), PAINT_INK, PUFFS[index].shade)});
}

void clouds_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    for (int32_t puff = 0; puff < PUFF_AT_FEET; puff++) {
        EACH_CELL_IN (cell, range) {
            const Coat *coats = shown_cell(shown, cell)->coats;
            for (int32_t i = 0; i < COAT_COUNT; i++)
                if (coats[i].terrain && coats[i].terrain->look == LOOK_CLOUD)
                    draw_puff(stage, list, cell, coats[i], puff);
        }
    }
}

void clouds_draw_at_feet(const ViewStage *stage, DrawList *list, Cell cell, Coat coat) {
    draw_puff(stage, list, cell, coat, PUFF_AT_FEET);
}
