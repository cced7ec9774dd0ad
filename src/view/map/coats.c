#include "view/map/coats.h"

#include "view/effects/specks.h"
#include "view/map/clouds.h"
#include "view/map/flames.h"
#include "view/map/pools.h"
#include "view/map/terrain.h"

/* Heat haze is laid on one cell in so many. */
enum { HAZE_SPACING = 3 };

/* Zoomed out further than this, specks would be too small to see and too many to draw. */
static const float LEAST_ZOOM_FOR_SPECKS = 0.6f;

/* A gate in a wall that runs north and south is seen from the side. */
static const char *pose_of(const ShownTerrain *shown, Cell cell, const TerrainDef *terrain) {
    bool is_wall[DIRECTION_WEST + 1];
    EACH_DIRECTION (side) is_wall[side] = shown_top(shown_cell(shown, cell_step(cell, side))).terrain->wall;
    bool bars_the_way =
        is_wall[DIRECTION_NORTH] && is_wall[DIRECTION_SOUTH] && !(is_wall[DIRECTION_EAST] && is_wall[DIRECTION_WEST]);
    return terrain->wall && bars_the_way ? "side" : NULL;
}

/* A gate goes up into its own lintel. */
static void draw_lifting(const ViewStage *stage, DrawList *list, Cell cell, Coat coat, const char *pose) {
    Box box = camera_cell_box(&stage->camera, cell);
    draw_push_clip(list, box);
    box.y -= roundf(box.height * ease_both(1 - coat.amount));
    terrain_draw_variant(list, coat.terrain, cell, false, &(SpriteDraw){.box = box, .pose = pose});
    draw_pop_clip(list);
}

static void draw_coat(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell, Coat coat) {
    const TerrainDef *terrain = coat.terrain;
    TerrainEnd end = coat.is_going && !stage->options.reduced_motion ? terrain->ends : END_FADES;
    if (end == END_LIFTS) {
        draw_lifting(stage, list, cell, coat, pose_of(shown, cell, terrain));
        return;
    }
    SpriteDraw sprite = {.box = camera_cell_box(&stage->camera, cell), .fade = 1 - coat.amount};
    if (end == END_BREAKS) sprite = (SpriteDraw){.box = sprite.box, .dissolve = ease_out(1 - coat.amount)};
    if (terrain->wall) sprite.pose = pose_of(shown, cell, terrain);
    if (terrain->carries) sprite.rotation = direction_angle(terrain->carries);
    bool is_open_to_south = !shown_top(shown_cell(shown, cell_step(cell, DIRECTION_SOUTH))).terrain->wall;
    terrain_draw_variant(list, terrain, cell, is_open_to_south, &sprite);
    terrain_draw_motion(stage, list, cell, terrain, coat.amount);
}

void coats_draw_ground(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    for (int32_t level = 0; level < COAT_LEVELS && shown->has_coats; level++) {
        pools_draw(shown, stage, list, level);
        EACH_CELL_IN (cell, range) {
            const Coat *coats = shown_cell(shown, cell)->coats;
            for (int32_t i = level * COATS_A_LEVEL; i < (level + 1) * COATS_A_LEVEL; i++)
                if (coats[i].terrain && !coats[i].terrain->wall) draw_coat(shown, stage, list, cell, coats[i]);
        }
    }
}

static void draw_fixtures(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    EACH_CELL_IN (cell, range) {
        const Coat *coats = shown_cell(shown, cell)->coats;
        for (int32_t i = 0; i < COAT_COUNT; i++)
            if (coats[i].terrain && coats[i].terrain->wall) draw_coat(shown, stage, list, cell, coats[i]);
    }
}

static void draw_haze(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    EACH_CELL_IN (cell, range) {
        const TerrainDef *top = shown_top(shown_cell(shown, cell)).terrain;
        if (!top->hot || cell_seed(cell) % HAZE_SPACING || !fog_shows(&stage->fog, cell)) continue;
        if (top->look == LOOK_FIRE && shown_company(shown, cell, top) >= 1) continue; /* the flames would hide it */
        draw_surface(list, &(SurfaceDraw){.kind = SURFACE_HAZE,
                                          .box = camera_box(&stage->camera, cell_centre(cell), 2),
                                          .colour = rgba_faded(PAINT_EMBER, 0.4f)});
    }
}

void coats_draw_behind(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    if (!stage->options.reduced_motion) draw_haze(shown, stage, list);
    if (!shown->has_coats) return;
    draw_fixtures(shown, stage, list);
    flames_draw(shown, stage, list);
    clouds_draw(shown, stage, list);
}

void coats_draw_in_front(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    EACH_CELL_IN (cell, range) {
        Coat top = shown_top(shown_cell(shown, cell));
        if (top.terrain->look == LOOK_TILE || !fog_shows(&stage->fog, cell) ||
            !grid_holds(&stage->world->grid, cell, ROLE_ENEMY))
            continue;
        if (top.terrain->look == LOOK_FIRE) flames_draw_at_feet(stage, list, cell, top);
        if (top.terrain->look == LOOK_CLOUD) clouds_draw_at_feet(stage, list, cell, top);
    }
}

void coats_draw_specks(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    if (stage->options.reduced_motion || stage->options.zoom < LEAST_ZOOM_FOR_SPECKS) return;
    CellRange range = camera_range(&stage->camera, 1);
    EACH_CELL_IN (cell, range) {
        Coat top = shown_top(shown_cell(shown, cell));
        if (top.terrain->gives_off)
            specks_draw_given_off(stage, list, cell, top.terrain, top.amount * fog_presence(&stage->fog, cell));
    }
}
