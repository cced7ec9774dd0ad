#include "view/map/terrain.h"

#include <string.h>

/* In cells: a tree overlaps its neighbours. */
static const float CANOPY_SIZE = 1.35f, CANOPY_JITTER = 0.07f;
static const float RIM_DEPTH = 1.0f / 3, WALL_SHADOW_DEPTH = 0.3f, GLINT_REACH = 5.5f;

/* A flow takes this long to cross a cell, and a wheel to go round. */
static const float FLOW_SECONDS = 1.7f, WHEEL_SECONDS = 5, WHEEL_SIZE = 1.08f, HALF_A_TOOTH = 1.0f / 16;

/* Paths and water lie above this layer. */
enum { CHEQUERED_LAYER = 1 };

enum { SPRITE_ID_LIMIT = 256, SUFFIX_LIMIT = 32, NEIGHBOURS = 8 };

/* Clockwise from the north, so that the odd ones are diagonal. */
static const Cell AROUND[NEIGHBOURS] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

static const TerrainDef *floor_at(const ShownTerrain *shown, Cell cell) {
    return shown_cell(shown, cell)->floor;
}

static bool is_known_ground(const ShownTerrain *shown, const ViewStage *stage, Cell cell) {
    return !floor_at(shown, cell)->wall && fog_knows(&stage->fog, cell);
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

void terrain_draw_variant(DrawList *list, const TerrainDef *terrain, Cell cell, bool face, const SpriteDraw *sprite) {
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

static int32_t laying_order(const TerrainDef *terrain) {
    return terrain->layer * (TERRAIN_LIMIT + 1) + terrain->head.ref;
}

/* The neighbouring ground that is laid first after the order `after`, or NULL. */
static const TerrainDef *next_layer(const TerrainDef *const around[NEIGHBOURS], int32_t after) {
    const TerrainDef *lowest = NULL;
    for (int32_t i = 0; i < NEIGHBOURS; i++) {
        int32_t order = laying_order(around[i]);
        if (!around[i]->wall && order > after && (!lowest || order < laying_order(lowest))) lowest = around[i];
    }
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

/* Two copies, end to end, pass under a window the size of the cell. */
static void draw_flow(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain, float opacity) {
    Box box = camera_cell_box(&stage->camera, cell);
    Cell way = cell_step((Cell){0, 0}, terrain->carries);
    float shift = floorf(box.width * stage_cycle(stage, FLOW_SECONDS, 0));
    draw_push_clip(list, box);
    for (int32_t copy = 0; copy < 2; copy++) {
        float along = shift - (float)copy * box.width;
        Box moved = {box.x + along * (float)way.x, box.y + along * (float)way.y, box.width, box.height};
        draw_sprite(list, terrain->flow,
                    &(SpriteDraw){.box = moved, .rotation = direction_angle(terrain->carries), .fade = 1 - opacity});
    }
    draw_pop_clip(list);
}

/* Neighbours turn opposite ways, so that their teeth mesh. */
static void draw_wheel(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain, float opacity) {
    float turned = stage_cycle(stage, WHEEL_SECONDS, 0);
    if ((cell.x + cell.y) % 2) turned = HALF_A_TOOTH - turned;
    draw_sprite(list, terrain->wheel,
                &(SpriteDraw){.box = camera_box(&stage->camera, cell_centre(cell), WHEEL_SIZE),
                              .rotation = FULL_TURN * turned,
                              .fade = 1 - opacity});
}

void terrain_draw_motion(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain, float opacity) {
    if (terrain->liquid) draw_glints(stage, list, cell);
    if (terrain->carries && *terrain->flow) draw_flow(stage, list, cell, terrain, opacity);
    if (*terrain->wheel) draw_wheel(stage, list, cell, terrain, opacity);
}

static void draw_ground(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell,
                        const TerrainDef *terrain) {
    Box box = camera_cell_box(&stage->camera, cell);
    /* A faint chequer makes steps easy to count. */
    Rgba chequer = (cell.x + cell.y) % 2 && terrain->layer <= CHEQUERED_LAYER ? rgba_hex(0xf3f3f3) : (Rgba){0};
    terrain_draw_variant(list, terrain, cell, false, &(SpriteDraw){.box = box, .tint = chequer});
    terrain_draw_motion(stage, list, cell, terrain, 1);

    const TerrainDef *around[NEIGHBOURS];
    for (int32_t i = 0; i < NEIGHBOURS; i++)
        around[i] = floor_at(shown, (Cell){cell.x + AROUND[i].x, cell.y + AROUND[i].y});
    int32_t last_of_own_layer = terrain->layer * (TERRAIN_LIMIT + 1) + TERRAIN_LIMIT;
    for (const TerrainDef *over = next_layer(around, last_of_own_layer); over;
         over = next_layer(around, laying_order(over)))
        draw_fringe(list, box, over, around);

    /* A wall to the north casts a shadow. */
    if (!around[0]->wall) return;
    box.height = roundf(box.height * WALL_SHADOW_DEPTH * (around[0]->organic ? 1.6f : 1));
    draw_box(list,
             &(BoxDraw){.box = box, .fill = rgba_faded(PAINT_INK, 0.5f), .fill_bottom = rgba_faded(PAINT_INK, 0.01f)});
}

static void draw_built_wall(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell,
                            const TerrainDef *terrain) {
    Box box = camera_cell_box(&stage->camera, cell);
    terrain_draw_variant(list, terrain, cell, is_known_ground(shown, stage, cell_step(cell, DIRECTION_SOUTH)),
                         &(SpriteDraw){.box = box});
    EACH_DIRECTION (side) {
        if (side == DIRECTION_SOUTH || !is_known_ground(shown, stage, cell_step(cell, side))) continue;
        draw_rim(list, terrain, box, 2 * ((int32_t)side - DIRECTION_NORTH));
    }
}

static void draw_tree(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell,
                      const TerrainDef *terrain) {
    uint64_t seed = cell_seed(cell);
    Vec2 jitter = vec_polar(noise(seed, 0) * FULL_TURN, noise(seed, 1) * CANOPY_JITTER);
    Box box = camera_box(&stage->camera, vec_add(cell_centre(cell), jitter), CANOPY_SIZE);
    terrain_draw_variant(list, terrain, cell, !floor_at(shown, cell_step(cell, DIRECTION_SOUTH))->wall,
                         &(SpriteDraw){.box = box});
}

/* Beneath trees: the dark of the wood, and along its rim the ground that runs in under them. */
static void draw_forest_floor(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, Cell cell,
                              const TerrainDef *terrain) {
    Box box = camera_cell_box(&stage->camera, cell);

    EACH_DIRECTION (side) {
        if (floor_at(shown, cell_step(cell, side))->wall) continue;
        SpriteDraw shaded = {.box = box, .tint = rgba_hex(0xb4b8bc)};
        terrain_draw_variant(list, floor_at(shown, cell_step(cell, side)), cell, false, &shaded);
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
        const TerrainDef *terrain = floor_at(shown, cell);
        if (!terrain->head.ref) continue; /* content that defines no terrain has nothing to draw */
        if (!terrain->wall)
            draw_ground(shown, stage, list, cell, terrain);
        else if (terrain->organic)
            draw_forest_floor(shown, stage, list, cell, terrain);
        else
            draw_built_wall(shown, stage, list, cell, terrain);
    }
}

void terrain_draw_trees(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    Cell first_in_fog = camera_cell_at(&stage->camera, list->fog.origin);
    EACH_CELL_IN (cell, range) {
        const TerrainDef *terrain = floor_at(shown, cell);
        if (terrain->organic && !is_fogged_out(list, first_in_fog, cell)) draw_tree(shown, stage, list, cell, terrain);
    }
}
