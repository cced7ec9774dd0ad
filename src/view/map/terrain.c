#include "view/map/terrain.h"

#include <string.h>

/* In cells: a tree overlaps its neighbours. */
static const float CANOPY_SIZE = 1.35f, CANOPY_JITTER = 0.07f;
static const float RIM_DEPTH = 1.0f / 3, WALL_SHADOW_DEPTH = 0.3f, GLINT_REACH = 5.5f;

/* Paths and water lie above this layer. */
enum { CHEQUERED_LAYER = 1 };

enum { SPRITE_ID_LIMIT = 256, SUFFIX_LIMIT = 32, NEIGHBOURS = 8, HAZE_SPACING = 3 };

/* Clockwise from the north, so that the odd ones are diagonal. */
static const Cell AROUND[NEIGHBOURS] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

static bool is_wall(const ViewStage *stage, Cell cell) {
    return grid_is(&stage->world->grid, cell, TILE_WALL);
}

static bool is_known_ground(const ViewStage *stage, Cell cell) {
    return !is_wall(stage, cell) && fog_knows(&stage->fog, cell);
}

static bool is_near_known_ground(const ViewStage *stage, Cell cell) {
    for (int32_t i = 0; i < NEIGHBOURS; i++)
        if (is_known_ground(stage, (Cell){cell.x + AROUND[i].x, cell.y + AROUND[i].y})) return true;
    return false;
}

static const TerrainDef *terrain_as_known(const ViewStage *stage, Cell cell) {
    const World *world = stage->world;
    const TerrainDef *wall = defs_terrain(world->defs, defs_region(world->defs, world->floor.region)->wall);
    bool is_secret = !wall->organic && !fog_knows(&stage->fog, cell) && !is_near_known_ground(stage, cell);
    if (is_secret || !grid_contains(&world->grid, cell)) return wall;
    return defs_terrain(world->defs, grid_tile(&world->grid, cell)->terrain);
}

void terrain_refresh(ShownTerrain *shown, const ViewStage *stage, CellRange range) {
    shown->range = range;
    arrsetlen(shown->terrain, (size_t)(range_columns(shown->range) * range_rows(shown->range)));
    EACH_CELL_IN (cell, shown->range) shown->terrain[range_index(shown->range, cell)] = terrain_as_known(stage, cell);
}

const TerrainDef *terrain_at(const ShownTerrain *shown, const ViewStage *stage, Cell cell) {
    return range_contains(shown->range, cell) ? shown->terrain[range_index(shown->range, cell)]
                                              : terrain_as_known(stage, cell);
}

/* Draws the terrain's sprite SPRITE-PART, with a number above 0 after it. The id is built from its end
 * backwards, since snprintf would double the cost of a tile. */
static void draw_named(DrawList *list, const TerrainDef *terrain, const char *part, uint32_t number,
                       const SpriteDraw *sprite) {
    char id[SPRITE_ID_LIMIT + SUFFIX_LIMIT], *at = id + sizeof id;
    *--at = '\0';
    for (; number > 0; number /= 10) *--at = (char)('0' + number % 10);
    size_t part_length = strlen(part), stem_length = strlen(terrain->head.sprite);
    if (stem_length > SPRITE_ID_LIMIT) stem_length = SPRITE_ID_LIMIT;
    at -= part_length;
    memcpy(at, part, part_length);
    *--at = '-';
    at -= stem_length;
    memcpy(at, terrain->head.sprite, stem_length);
    draw_sprite(list, at, sprite);
}

/* `quarters` turns it clockwise from the way that it is drawn. */
static void draw_part(DrawList *list, const TerrainDef *terrain, const char *part, Box box, int32_t quarters) {
    draw_named(list, terrain, part, 0, &(SpriteDraw){.box = box, .rotation = (float)quarters * QUARTER_TURN});
}

/* The edge or corner towards one of AROUND. Only its outer part shows. */
static void draw_rim(DrawList *list, const TerrainDef *terrain, Box box, int32_t neighbour) {
    float shift = floorf(box.width * (1 - RIM_DEPTH));
    Box beyond = {box.x + shift * (float)AROUND[neighbour].x, box.y + shift * (float)AROUND[neighbour].y, box.width,
                  box.height};
    draw_push_clip(list, beyond);
    draw_part(list, terrain, neighbour % 2 ? "corner" : "edge", box, (neighbour + 1) / 2 % 4);
    draw_pop_clip(list);
}

static void draw_variant(DrawList *list, const TerrainDef *terrain, Cell cell, bool face, const SpriteDraw *sprite) {
    face = face && terrain->faces > 0;
    uint64_t count = (uint64_t)int_max(face ? terrain->faces : terrain->variants, 1);
    draw_named(list, terrain, face ? "face-" : "", (uint32_t)(cell_seed(cell) % count) + 1, sprite);
}

/* Lays `over` onto a cell from each side and corner at which it lies. */
static void draw_fringe(DrawList *list, Box box, const TerrainDef *over, const TerrainDef *const around[NEIGHBOURS]) {
    for (int32_t corner = 1; corner < NEIGHBOURS; corner += 2) {
        int32_t after = (corner + 1) % NEIGHBOURS, sides = (around[corner - 1] == over) + (around[after] == over);
        if (sides == 2 && over->rounded) draw_part(list, over, "inner", box, after / 2);
        if (sides == 0 && around[corner] == over) draw_rim(list, over, box, corner);
    }
    for (int32_t side = 0; side < NEIGHBOURS; side += 2)
        if (around[side] == over) draw_rim(list, over, box, side);
}

/* The lowest neighbouring ground whose layer is over `above`, or NULL. */
static const TerrainDef *next_layer(const TerrainDef *const around[NEIGHBOURS], int32_t above) {
    const TerrainDef *lowest = NULL;
    for (int32_t i = 0; i < NEIGHBOURS; i++)
        if (!around[i]->wall && around[i]->layer > above && (!lowest || around[i]->layer < lowest->layer))
            lowest = around[i];
    return lowest;
}

/* Water glints in the knight's lamplight. Farther off it would cost more than it shows. */
static void draw_glints(const ViewStage *stage, DrawList *list, Cell cell) {
    float strength = 1 - ramp(vec_distance(cell_centre(cell), stage->knight_place), 1, GLINT_REACH);
    if (strength <= 0) return;
    const Camera *camera = &stage->camera;
    draw_surface(list, &(SurfaceDraw){SURFACE_WATER, camera_cell_box(camera, cell),
                                      rgba_faded(PAINT_WATER, 0.4f * strength), camera->origin, camera->tile});
}

static void draw_ground(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell,
                        const TerrainDef *terrain) {
    Box box = camera_cell_box(&stage->camera, cell);
    /* A faint chequer makes steps easy to count. */
    Rgba chequer = (cell.x + cell.y) % 2 && terrain->layer <= CHEQUERED_LAYER ? rgba_hex(0xf3f3f3) : (Rgba){0};
    draw_variant(list, terrain, cell, false, &(SpriteDraw){.box = box, .tint = chequer});
    if (terrain->liquid) draw_glints(stage, list, cell);

    const TerrainDef *around[NEIGHBOURS];
    for (int32_t i = 0; i < NEIGHBOURS; i++)
        around[i] = terrain_at(shown, stage, (Cell){cell.x + AROUND[i].x, cell.y + AROUND[i].y});
    for (const TerrainDef *over = next_layer(around, terrain->layer); over; over = next_layer(around, over->layer))
        draw_fringe(list, box, over, around);

    /* A wall to the north casts a shadow. */
    if (!around[0]->wall) return;
    box.height = roundf(box.height * WALL_SHADOW_DEPTH * (around[0]->organic ? 1.6f : 1));
    draw_box(list,
             &(BoxDraw){.box = box, .fill = rgba_faded(PAINT_INK, 0.5f), .fill_bottom = rgba_faded(PAINT_INK, 0.01f)});
}

static void draw_built_wall(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain) {
    Box box = camera_cell_box(&stage->camera, cell);
    draw_variant(list, terrain, cell, is_known_ground(stage, cell_step(cell, DIRECTION_SOUTH)),
                 &(SpriteDraw){.box = box});
    EACH_DIRECTION (side) {
        if (side == DIRECTION_SOUTH || !is_known_ground(stage, cell_step(cell, side))) continue;
        draw_rim(list, terrain, box, 2 * ((int32_t)side - DIRECTION_NORTH));
    }
}

static void draw_tree(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain) {
    uint64_t seed = cell_seed(cell);
    Vec2 jitter = vec_polar(noise(seed, 0) * FULL_TURN, noise(seed, 1) * CANOPY_JITTER);
    Box box = camera_box(&stage->camera, vec_add(cell_centre(cell), jitter), CANOPY_SIZE);
    draw_variant(list, terrain, cell, !is_wall(stage, cell_step(cell, DIRECTION_SOUTH)), &(SpriteDraw){.box = box});
}

/* Beneath trees: the dark of the wood, and along its rim the ground that runs in under them. */
static void draw_forest_floor(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell,
                              const TerrainDef *terrain) {
    Box box = camera_cell_box(&stage->camera, cell);

    EACH_DIRECTION (side) {
        if (is_wall(stage, cell_step(cell, side))) continue;
        SpriteDraw shaded = {.box = box, .tint = rgba_hex(0xb4b8bc)};
        draw_variant(list, terrain_at(shown, stage, cell_step(cell, side)), cell, false, &shaded);
        return;
    }
    draw_rect(list, box, paint_or(terrain->colour, PAINT_INK));
}

/* The fog blends from centre to centre, so a hidden cell shows a little if any neighbour does. */
static bool is_fogged_out(const DrawList *list, Cell first, Cell cell) {
    for (int32_t i = 0; i < NEIGHBOURS; i++) {
        int32_t column = int_clamp(cell.x + AROUND[i].x - first.x, 0, list->fog.columns - 1);
        int32_t row = int_clamp(cell.y + AROUND[i].y - first.y, 0, list->fog.rows - 1);
        if (list->fog.visibility[row * list->fog.columns + column] > 0) return false;
    }
    return true;
}

void terrain_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    Cell first_in_fog = camera_cell_at(&stage->camera, list->fog.origin);
    EACH_CELL_IN (cell, range) {
        if (is_fogged_out(list, first_in_fog, cell)) continue;
        const TerrainDef *terrain = terrain_at(shown, stage, cell);
        if (!terrain->head.ref) continue; /* content that defines no terrain has nothing to draw */
        if (!terrain->wall)
            draw_ground(shown, stage, list, cell, terrain);
        else if (terrain->organic)
            draw_forest_floor(shown, stage, list, cell, terrain);
        else
            draw_built_wall(stage, list, cell, terrain);
    }
    EACH_CELL_IN (cell, range) {
        const TerrainDef *terrain = terrain_at(shown, stage, cell);
        if (terrain->organic && !is_fogged_out(list, first_in_fog, cell)) draw_tree(stage, list, cell, terrain);
        if (terrain->hot && cell_seed(cell) % HAZE_SPACING == 0 && fog_shows(&stage->fog, cell) &&
            !stage->options.reduced_motion)
            draw_surface(list, &(SurfaceDraw){.kind = SURFACE_HAZE,
                                              .box = camera_box(&stage->camera, cell_centre(cell), 2),
                                              .colour = rgba_faded(PAINT_EMBER, 0.4f)});
    }
}
