#include "view/map/flames.h"

static const char *const SHAPES[] = {"ground/tongue-1", "ground/tongue-2", "ground/tongue-3"};

/* From the outside of a tongue in: its size, and what its terrain's colour is mixed with. */
static const struct {
    float size;
    uint32_t towards;
    float mix;
} LAYERS[] = {{1.05f, 0xa81c1c, 0.5f}, {0.76f, 0xffa030, 0.6f}, {0.44f, 0xfff0a0, 0.88f}};

/* Where the tongues of a cell are rooted, from its centre. */
static const Vec2 ROOTS[] = {{0.2f, 0.36f}, {-0.26f, 0.24f}, {0.05f, -0.06f}};

/* Deep in a fire the last tongue is left out, and the others wander further, so that no rows show. Zoomed far out, one
 * more is left out. */
static const float WANDER = 0.3f, WANDER_DEEP_IN = 1, LEAST_ZOOM_FOR_ALL = 0.6f;

static const float TONGUE_SECONDS = 0.95f;

/* A tongue swells through sizes that are each rasterised once, since a grown sprite costs several times as much. */
static const float SIZES_A_CELL = 28;

/* A fire is lower at its edge, and as it is about to go out. */
static const float AT_THE_EDGE = 0.8f, DEEP_IN = 1.25f, GOING_OUT = 0.68f;

typedef struct Tongue {
    const char *shape;
    Vec2 root;
    float size;
    bool flip;
} Tongue;

static Tongue tongue_of(const ViewStage *stage, Cell cell, int32_t index, float size, float wander) {
    uint64_t seed = hash_fold(cell_seed(cell), (uint64_t)index);
    double age = stage->ambience.time / (TONGUE_SECONDS * (0.8f + 0.5f * noise(cell_seed(cell), 2))) +
                 noise(cell_seed(cell), 0) + (double)index / COUNT_OF(ROOTS);
    float life = stage->options.reduced_motion ? 0.4f : (float)fmod(age, 1);
    seed = hash_fold(seed, (uint64_t)age);
    Vec2 root = {ROOTS[index].x + wander * (noise(seed, 1) - 0.5f), ROOTS[index].y + wander * (noise(seed, 2) - 0.5f)};
    /* As it dies it tears loose and flies up. */
    float dying = ease_in(ramp(life, 0.45f, 1));
    root = vec_add(root, vec_scale((Vec2){0.3f * (noise(seed, 5) - 0.5f), -0.65f}, size * dying));
    return (Tongue){
        .shape = SHAPES[seed % COUNT_OF(SHAPES)],
        .root = vec_add(cell_centre(cell), root),
        .size = size * (0.8f + 0.35f * noise(seed, 3)) * ease_out(ramp(life, 0, 0.35f)) * (1 - dying),
        .flip = noise(seed, 4) < 0.5f,
    };
}

static void draw_tongue(const ViewStage *stage, DrawList *list, const Tongue *tongue, Rgba colour, int32_t layer) {
    float size = roundf(LAYERS[layer].size * tongue->size * SIZES_A_CELL) / SIZES_A_CELL;
    SpriteDraw sprite = {
        .box = camera_box(&stage->camera, vec_raised(tongue->root, size / 2), size),
        .flip = tongue->flip,
        .tint = rgba_mix(colour, rgba_hex(LAYERS[layer].towards), LAYERS[layer].mix),
    };
    if (!box_is_empty(sprite.box)) draw_sprite(list, tongue->shape, &sprite);
}

static void draw_coat_layer(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell, Coat coat,
                            int32_t layer) {
    float company = shown_company(shown, cell, coat.terrain), depth = ramp(company, 0.75f, 1);
    bool is_dying = coat.is_going || ground_turns_left(stage->world, cell) == 1;
    float size = (float)coat.terrain->thickness / 100 * ease_out(coat.amount) *
                 float_mix(AT_THE_EDGE, DEEP_IN, ease_in(company)) * (is_dying ? GOING_OUT : 1);
    int32_t last = COUNT_OF(ROOTS) - 1 - (stage->options.zoom < LEAST_ZOOM_FOR_ALL);
    for (int32_t i = 0; i <= last; i++) {
        Tongue tongue =
            tongue_of(stage, cell, i, i == last ? size * (1 - depth) : size, float_mix(WANDER, WANDER_DEEP_IN, depth));
        if (!coat.is_going) tongue.root = vec_add(tongue.root, vec_scale(shown_cell(shown, cell)->inflow, 0.7f));
        draw_tongue(stage, list, &tongue, paint_or(coat.terrain->colour, PAINT_EMBER), layer);
    }
}

static void draw_layer_on(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell, int32_t layer) {
    const Coat *coats = shown_cell(shown, cell)->coats;
    for (int32_t i = 0; i < COAT_COUNT; i++)
        if (coats[i].terrain && coats[i].terrain->look == LOOK_FIRE)
            draw_coat_layer(shown, stage, list, cell, coats[i], layer);
}

void flames_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    for (int32_t layer = 0; layer < COUNT_OF(LAYERS); layer++)
        EACH_CELL_IN (cell, range) draw_layer_on(shown, stage, list, cell, layer);
}

void flames_draw_tongue(const ViewStage *stage, DrawList *list, Cell cell, int32_t index, Rgba colour, float size) {
    Tongue tongue = tongue_of(stage, cell, index, size, 2 * WANDER);
    for (int32_t layer = 0; layer < COUNT_OF(LAYERS) - 1; layer++) draw_tongue(stage, list, &tongue, colour, layer);
}

void flames_draw_at_feet(const ViewStage *stage, DrawList *list, Cell cell, Coat coat) {
    for (int32_t i = 0; i < 2; i++) {
        Tongue tongue = tongue_of(stage, cell, i, 0.42f * coat.amount, WANDER);
        tongue.root.y = (float)cell.y + 1;
        for (int32_t layer = 0; layer < COUNT_OF(LAYERS); layer++)
            draw_tongue(stage, list, &tongue, paint_or(coat.terrain->colour, PAINT_EMBER), layer);
    }
}
