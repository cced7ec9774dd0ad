#include "view/marks/burrows.h"

#include "view/effects/numbers.h"
#include "view/marks/edge.h"

/* In cells. The mouth is that far below the middle of its cell. */
static const float MOUTH = 0.27f, SHADE_SIZE = 0.9f, PIP_RADIUS = 0.042f, PIP_STEP = 0.13f, BADGE_SIZE = 0.34f,
                   MARKER_SIZE = 0.52f;

/* A longer countdown shows no more pips. Burrows off the screen share a marker if they lie in one of so many sectors.
 */
enum { MOST_PIPS = 6, SECTORS = 12 };

#define PAINT_SHADE rgba_hex(0xe8c9b8)

static bool is_on_screen(const ViewStage *stage, const Arrival *arrival) {
    return range_contains(camera_range(&stage->camera, 1), arrival->cell);
}

static void draw_hole(const ViewStage *stage, DrawList *list, Cell cell, float opacity) {
    draw_sprite(list, "effects/burrow",
                &(SpriteDraw){.box = camera_cell_box(&stage->camera, cell), .fade = 1 - opacity});
}

void burrows_draw_ground(const ViewStage *stage, DrawList *list) {
    const Arrival *coming = stage->world->coming;
    for (int32_t i = 0; i < arrcount(coming); i++)
        if (is_on_screen(stage, &coming[i])) draw_hole(stage, list, coming[i].cell, 1);
}

/* It climbs farther out of its hole each turn. */
static void draw_shade(const ViewStage *stage, DrawList *list, const Arrival *arrival) {
    const World *world = stage->world;
    float sunk = 0.22f * ramp((float)world->floor.wave_clock, 1, 5);
    sunk += stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 1.3f, noise(cell_seed(arrival->cell), 0));
    Box above = camera_cell_box(&stage->camera, arrival->cell);
    above.height *= 0.5f + MOUTH;
    draw_push_clip(list, above);
    draw_sprite(list, role_sprite(world, ROLE_ENEMY, arrival->kind),
                &(SpriteDraw){
                    .box = camera_box(&stage->camera, vec_raised(cell_centre(arrival->cell), 0.1f - sunk), SHADE_SIZE),
                    .flip = arrival->cell.x < world_knight(world)->physics.cell.x,
                    .fade = 0.3f,
                    .flash = rgba_faded(PAINT_SHADE, 0.4f)});
    draw_pop_clip(list);
}

/* One pip for each turn that is left. The last is larger, and hot. */
static void draw_countdown(const ViewStage *stage, DrawList *list, Cell cell) {
    int32_t pips = int_min(stage->world->floor.wave_clock, MOST_PIPS);
    float tile = stage->camera.tile, radius = (pips == 1 ? 1.5f : 1) * PIP_RADIUS * tile;
    for (int32_t i = 0; i < pips; i++) {
        Vec2 offset = {PIP_STEP * ((float)i - (float)(pips - 1) / 2), 0.42f};
        Vec2 pixel = camera_pixel(&stage->camera, vec_add(cell_centre(cell), offset));
        draw_circle(list, pixel, radius + 0.025f * tile, PAINT_INK);
        draw_circle(list, pixel, radius, pips == 1 ? PAINT_EMBER : PAINT_SHADE);
    }
}

static void draw_burrow(const ViewStage *stage, DrawList *list, const Arrival *arrival) {
    Vec2 centre = cell_centre(arrival->cell);
    float in_the_dark = 1 - fog_presence(&stage->fog, arrival->cell);
    if (in_the_dark > 0) draw_hole(stage, list, arrival->cell, 0.4f * in_the_dark);
    draw_countdown(stage, list, arrival->cell);
    const Grid *grid = &stage->world->grid;
    bool is_covered =
        grid_holds(grid, arrival->cell, ROLE_KNIGHT) ||
        (grid_is(grid, arrival->cell, TILE_VISIBLE) && creature_first_exposed(stage->world, arrival->cell));
    if (is_covered) return;
    draw_shade(stage, list, arrival);
    if (arrival->count > 1)
        numbers_write(stage, list, vec_add(centre, (Vec2){0.32f, 0.1f}), 0.27f, PAINT_SHADE, "×", arrival->count);
    if (arrival->affix)
        draw_sprite(
            list, defs_affix(stage->world->defs, arrival->affix)->head.sprite,
            &(SpriteDraw){.box = camera_box(&stage->camera, vec_add(centre, (Vec2){0.32f, -0.26f}), BADGE_SIZE)});
}

void burrows_draw_marks(const ViewStage *stage, DrawList *list) {
    const Arrival *coming = stage->world->coming;
    bool taken[SECTORS + 1] = {0};
    for (int32_t i = 0; i < arrcount(coming); i++) {
        if (is_on_screen(stage, &coming[i])) draw_burrow(stage, list, &coming[i]);
        if (!edge_hides(stage, cell_centre(coming[i].cell))) continue;
        EdgeSpot spot = edge_spot(stage, cell_centre(coming[i].cell));
        bool *sector = &taken[int_clamp((int32_t)((spot.angle / FULL_TURN + 0.5f) * SECTORS), 0, SECTORS)];
        if (!*sector)
            edge_draw_marker(list, spot, MARKER_SIZE, role_sprite(stage->world, ROLE_ENEMY, coming[i].kind),
                             rgba_faded(PAINT_EMBER, 0.6f));
        *sector = true;
    }
}
