#include "view/map/flames.h"

static const char *const SHAPES[] = {"ground/tongue-1", "ground/tongue-2", "ground/tongue-3"};

/* From the outside of a tongue in: its size, and what its terrain's colour is mixed with. */
static const struct {
    float size;
    uint32_t towards;
    float mix;
} LAYERS[] = {{1.05f, 0xa81c1c, 0.5f}, {0.76f, 0xffa030, 0.6f}, {0.44f, 0xfff0a0, 0.88f}};

/* Where the tongues of a cell are rooted, from its centre. The last is left out when the map is zoomed far out. */
static const Vec2 ROOTS[] = {{0.2f, 0.36f}, {-0.26f, 0.24f}, {0.05f, -0.06f}};
static const float LEAST_ZOOM_FOR_ALL = 0.6f;

static const float TONGUE_SECONDS = 0.95f, WANDER = 0.3f;

/* A fire is lower at its edge, and as it is about to go out. */
static const float AT_THE_EDGE = 0.82f, GOING_OUT = 0.62f;

typedef struct Tongue {
    const char *shape;
    Vec2 root;
    float width, height;
    bool flip;
} Tongue;

static Tongue tongue_of(const ViewStage *stage, Cell cell, int32_t index, float size) {
    uint64_t seed = hash_fold(cell_seed(cell), (uint64_t)index);
    double age = stage->ambience.time / (TONGUE_SECONDS * (0.8f + 0.5f * noise(seed, 0))) + noise(cell_seed(cell), 0) +
                 (double)index / COUNT_OF(ROOTS);
    float life = stage->options.reduced_motion ? 0.4f : (float)fmod(age, 1);
    seed = hash_fold(seed, (uint64_t)age);
    Vec2 wander = {WANDER * (noise(seed, 1) - 0.5f), WANDER * (noise(seed, 2) - 0.5f) - 0.3f * ease_in(ease_in(life))};
    float swell = size * (0.8f + 0.35f * noise(seed, 3));
    return (Tongue){
        .shape = SHAPES[seed % COUNT_OF(SHAPES)],
        .root = vec_add(cell_centre(cell), vec_add(ROOTS[index], wander)),
        .width = swell * ease_out(ramp(life, 0, 0.18f)) * (1 - ease_in(ramp(life, 0.45f, 1))),
        .height = swell * ease_out(ramp(life, 0, 0.45f)) * (1 - 0.7f * ease_in(ramp(life, 0.6f, 1))),
        .flip = noise(seed, 4) < 0.5f,
    };
}

static void draw_tongue(const ViewStage *stage, DrawList *list, const Tongue *tongue, const TerrainDef *terrain,
                        int32_t layer) {
    float size = LAYERS[layer].size;
    SpriteDraw sprite = {
        .box = camera_box(&stage->camera, vec_raised(tongue->root, size / 2), size),
        .grow = {tongue->width - 1, tongue->height - 1},
        .pivot = {0, 0.5f},
        .flip = tongue->flip,
        .tint = rgba_mix(paint_or(terrain->colour, PAINT_EMBER), rgba_hex(LAYERS[layer].towards), LAYERS[layer].mix),
    };
    draw_sprite(list, tongue->shape, &sprite);
}

static float size_on(const ShownTerrain *shown, const ViewStage *stage, Cell cell, Coat coat) {
    float company = 0;
    EACH_DIRECTION (side) company += shown_amount_like(shown_cell(shown, cell_step(cell, side)), coat.terrain) / 4;
    bool is_dying = coat.is_going || ground_turns_left(stage->world, cell) == 1;
    return (float)coat.terrain->thickness / 100 * ease_out(coat.amount) * float_mix(AT_THE_EDGE, 1, company) *
           (is_dying ? GOING_OUT : 1);
}

static void draw_layer_on(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell, int32_t layer) {
    const ShownCell *here = shown_cell(shown, cell);
    int32_t tongues = COUNT_OF(ROOTS) - (stage->options.zoom < LEAST_ZOOM_FOR_ALL);
    for (const Coat *coat = here->coats; coat < here->coats + COAT_COUNT; coat++) {
        if (!coat->terrain || coat->terrain->look != LOOK_FIRE) continue;
        float size = size_on(shown, stage, cell, *coat);
        for (int32_t i = 0; i < tongues; i++) {
            Tongue tongue = tongue_of(stage, cell, i, size);
            if (!coat->is_going) tongue.root = vec_add(tongue.root, vec_scale(here->inflow, 0.7f));
            draw_tongue(stage, list, &tongue, coat->terrain, layer);
        }
    }
}

void flames_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    for (int32_t layer = 0; layer < COUNT_OF(LAYERS); layer++)
        EACH_CELL_IN (cell, range) draw_layer_on(shown, stage, list, cell, layer);
}

void flames_draw_at_feet(const ViewStage *stage, DrawList *list, Cell cell, Coat coat) {
    for (int32_t i = 0; i < 2; i++) {
        Tongue tongue = tongue_of(stage, cell, i, 0.42f * coat.amount);
        tongue.root.y = (float)cell.y + 1;
        for (int32_t layer = 0; layer < COUNT_OF(LAYERS); layer++)
            draw_tongue(stage, list, &tongue, coat.terrain, layer);
    }
}
