#include "view/map/hoard.h"

/* In cells. They lie up to SCATTER from the middle of their cells, so that a field of them is no grid. Between NEAR and
 * FAR from the knight a block fades into one, and all grow fainter. */
static const float SCATTER = 0.2f, NEAR = 2.5f, FAR = 3.5f;
static const float NEAR_OPACITY = 0.9f, FAR_OPACITY = 0.72f;

/* A block is thick if so many of its cells have crystals. */
enum { THICK = 2 };

typedef struct Block {
    Cell first;  /* of those that have crystals */
    Vec2 middle; /* of them all */
    int32_t cells, worth;
} Block;

static Block block_round(const ViewStage *stage, Cell member) {
    const World *world = stage->world;
    Cell corner = {member.x - member.x % 2, member.y - member.y % 2};
    CellRange range = {corner, {corner.x + 1, corner.y + 1}};
    Block block = {0};
    EACH_CELL_IN (cell, range) {
        if (!grid_holds(&world->grid, cell, ROLE_CRYSTAL) || !fog_knows(&stage->fog, cell)) continue;
        if (block.cells++ == 0) block.first = cell;
        block.middle = vec_mix(block.middle, cell_centre(cell), 1 / (float)block.cells);
        EACH_THING_AT (thing, world, cell)
            if (thing->role == ROLE_CRYSTAL) block.worth = int_add(block.worth, thing->crystal.xp);
    }
    return block;
}

static void draw_crystal(const ViewStage *stage, DrawList *list, Appearance look, Pose pose, uint64_t seed,
                         float opacity) {
    if (opacity <= 0) return;
    pose.place = vec_add(pose.place, vec_polar(FULL_TURN * noise(seed, 1), SCATTER * noise(seed, 2)));
    pose.lift += 0.12f + stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 1.7f, noise(seed, 0));
    SpriteDraw sprite = figure_sprite(stage, look, pose);
    sprite.fade = 1 - opacity;
    draw_sprite(list, look.sprite, &sprite);
}

void hoard_draw_pile(const ViewStage *stage, DrawList *list, const Pile *pile) {
    const Figure *front = pile->members[0];
    Cell cell = figure_cell(front);
    if (!fog_knows(&stage->fog, cell)) return;
    Appearance look = figure_appearance(stage, front);
    if (pile->count > 1) look.sprite = crystal_look(stage, pile->worth).sprite;
    Pose pose = figure_pose(stage, pile->members[int_min(pile->count, PILE_SHOWN) - 1]);
    /* One that has only just dropped, or is about to fly, is seen by itself. */
    Block block = front->puppet ? (Block){0} : block_round(stage, cell);
    bool is_thick = block.cells >= THICK;
    float far = ramp(vec_distance(is_thick ? block.middle : pose.place, stage->knight_place), NEAR, FAR);
    draw_crystal(stage, list, look, pose, cell_seed(cell), float_mix(NEAR_OPACITY, is_thick ? 0 : FAR_OPACITY, far));
    if (!is_thick || !cell_equal(cell, block.first)) return;
    look.sprite = crystal_look(stage, block.worth).sprite;
    draw_crystal(stage, list, look, (Pose){.place = block.middle}, cell_seed(cell), FAR_OPACITY * far);
}
