#include "view/marks/overlays.h"

#include "view/effects/numbers.h"
#include "view/marks/hints.h"
#include "view/marks/tags.h"

enum { ARC_DOTS = 7 };

static void draw_dot(const ViewStage *stage, DrawList *list, Vec2 at, float radius, Rgba colour) {
    Vec2 pixel = camera_pixel(&stage->camera, at);
    draw_circle(list, pixel, (radius + 0.03f) * stage->camera.tile, rgba_faded(PAINT_INK, 0.6f));
    draw_circle(list, pixel, radius * stage->camera.tile, colour);
}

static void draw_cursor(const ViewStage *stage, DrawList *list, Cell cell, Rgba colour) {
    draw_sprite(list, "effects/cursor",
                &(SpriteDraw){.box = camera_box(&stage->camera, cell_centre(cell), 1.1f), .tint = colour});
}

static void draw_pointer(const ViewStage *stage, DrawList *list, Vec2 at, float angle, float size, Rgba colour) {
    draw_sprite(list, "effects/pointer",
                &(SpriteDraw){.box = camera_box(&stage->camera, at, size), .rotation = angle, .tint = colour});
}

/* An arc of dots from the knight. One to the north or the south bows to the side. */
static void draw_dotted_arc(const ViewStage *stage, DrawList *list, Cell to, int32_t dots, float height, Rgba colour) {
    Cell from = world_knight(stage->world)->physics.cell;
    for (int32_t dot = 1; dot < dots; dot++) {
        float along = (float)dot / (float)dots, rise = height * ease_arch(along);
        Vec2 at = vec_mix(cell_centre(from), cell_centre(to), along);
        draw_dot(stage, list, vec_add(at, from.y == to.y ? (Vec2){0, -rise} : (Vec2){rise / 2, 0}), 0.055f, colour);
    }
}

static void draw_aim(const ViewStage *stage, DrawList *list, const Forecast *aim) {
    for (int32_t i = 0; i < arrcount(aim->area); i++)
        if (fog_knows(&stage->fog, aim->area[i]))
            hints_draw_frame(stage, list, aim->area[i], rgba_faded(PAINT_GOLD, 0.18f), rgba_faded(PAINT_GOLD, 0.7f));
    Vec2 last = cell_centre(world_knight(stage->world)->physics.cell);
    int32_t length = arrcount(aim->path);
    if (aim->command.distance)
        draw_dotted_arc(stage, list, aim->flight.end, 3 * length + 1, 0.4f + 0.16f * (float)length, PAINT_GOLD);
    for (int32_t i = 0; i < length && !aim->command.distance; i++) {
        Vec2 at = cell_centre(aim->path[i]);
        if (i > 0) draw_dot(stage, list, vec_mix(last, at, 0.5f), 0.045f, PAINT_GOLD);
        if (!cell_equal(aim->path[i], aim->flight.end))
            draw_pointer(stage, list, at, vec_angle(last, at), 0.3f, PAINT_GOLD);
        last = at;
    }
    if (length > 0) draw_cursor(stage, list, aim->flight.end, PAINT_GOLD);
    tags_draw_casualties(stage, list, aim);
}

static void draw_aim_prompt(const ViewStage *stage, DrawList *list) {
    float reach = 0.9f + 2 * stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 0.9f, 0);
    EACH_DIRECTION (direction) {
        float angle = direction_angle(direction);
        draw_pointer(stage, list, vec_add(stage->knight_place, vec_polar(angle, reach)), angle, 0.42f, PAINT_GOLD);
    }
}

/* The knight, as he would stand on the cell. */
static void draw_ghost(const ViewStage *stage, DrawList *list, Cell cell) {
    draw_sprite(list, role_sprite(stage->world, ROLE_KNIGHT, 0),
                &(SpriteDraw){.box = camera_box(&stage->camera, cell_centre(cell), 0.82f),
                              .fade = 0.45f,
                              .flip = cell.x < world_knight(stage->world)->physics.cell.x});
}

static void draw_arc(const ViewStage *stage, DrawList *list, Cell to) {
    draw_dotted_arc(stage, list, to, ARC_DOTS, 0.45f, PAINT_CREAM);
    draw_ghost(stage, list, to);
}

/* Shows where a step ends if that is past the next cell, as on ice. */
static void draw_overshoot(const ViewStage *stage, DrawList *list, const Forecast *move) {
    bool goes_far = cell_distance(move->destination, world_knight(stage->world)->physics.cell) > 1;
    if (move->command.type == COMMAND_STEP && goes_far && fog_shows(&stage->fog, move->destination))
        draw_ghost(stage, list, move->destination);
}

static void draw_landings(const ViewStage *stage, DrawList *list, const ViewOverlays *overlays) {
    for (const MoveTag *tag = overlays->tags.of; tag < overlays->tags.of + overlays->tags.count; tag++) {
        if (tag->command.type != COMMAND_CAST || !tag->forecast) continue;
        Rgba colour = forecast_has_cost(tag->forecast) ? PAINT_DANGER : PAINT_HEALING;
        hints_draw_frame(stage, list, tag->cell, rgba_faded(colour, 0.25f), colour);
        if (overlays->shows_arcs || tag->forecast == overlays->pointed) draw_arc(stage, list, tag->cell);
    }
}

static void draw_path(const ViewStage *stage, DrawList *list, const Cell *path, int32_t length) {
    for (int32_t i = 0; i < length; i++)
        draw_dot(stage, list, cell_centre(path[i]), i == length - 1 ? 0.12f : 0.06f, rgba_faded(PAINT_CREAM, 0.85f));
}

static void draw_flow(const ViewStage *stage, DrawList *list, Cell cell) {
    const World *world = stage->world;
    int32_t distance = world->flow.distance ? flow_distance(&world->flow, &world->grid, cell) : FLOW_FAR;
    if (distance == FLOW_FAR) return;
    numbers_write(stage, list, cell_centre(cell), 0.27f, PAINT_CRYSTAL, "", distance);
    EACH_DIRECTION (direction) {
        if (flow_distance(&world->flow, &world->grid, cell_step(cell, direction)) >= distance) continue;
        float angle = direction_angle(direction);
        draw_pointer(stage, list, vec_add(cell_centre(cell), vec_polar(angle, 0.36f)), angle, 0.18f, PAINT_CRYSTAL);
    }
}

static void draw_pile_room(const ViewStage *stage, DrawList *list, Cell cell) {
    const Entity *first = world_first_enemy(stage->world, cell);
    if (!first) return;
    int32_t size = grid_tile(&stage->world->grid, cell)->pile_size,
            most = defs_enemy(stage->world->defs, first->kind)->max_stacking;
    Rgba colour = size >= most ? PAINT_DANGER : PAINT_HEALING;
    hints_draw_frame(stage, list, cell, rgba_faded(PAINT_INK, 0.5f), colour);
    numbers_write(stage, list, vec_add(cell_centre(cell), (Vec2){-0.18f, -0.12f}), 0.4f, colour, "", size);
    numbers_write(stage, list, vec_add(cell_centre(cell), (Vec2){0.16f, -0.06f}), 0.27f, colour, "/", most);
}

/* A frame for what is in sight, a dot for what is lit, and a shade over what was never seen. */
static void draw_sight(const ViewStage *stage, DrawList *list, Cell cell) {
    const Grid *grid = &stage->world->grid;
    if (!grid_is(grid, cell, TILE_SEEN))
        draw_rect(list, camera_cell_box(&stage->camera, cell), rgba_faded(PAINT_INK, 0.6f));
    if (grid_is(grid, cell, TILE_VISIBLE)) hints_draw_frame(stage, list, cell, (Rgba){0}, rgba_faded(PAINT_GOLD, 0.5f));
    if (grid_is(grid, cell, TILE_LIT))
        draw_dot(stage, list, vec_add(cell_centre(cell), (Vec2){-0.3f, -0.3f}), 0.04f, PAINT_GOLD);
}

static void draw_quadtree_node(const ViewStage *stage, DrawList *list, int32_t level, Cell node) {
    const Camera *camera = &stage->camera;
    float side = (float)(2 << level) * camera->tile;
    Box box = {camera->origin.x + (float)node.x * side, camera->origin.y + (float)node.y * side, side, side};
    if (box_is_empty(box_intersect(box, list->clips[0])) ||
        !quadtree_occupied(&stage->world->grid.enemies, level, node))
        return;
    Rgba colour = rgba_mix(PAINT_HEALING, PAINT_PORTAL, (float)level / 4);
    draw_box(list, &(BoxDraw){.box = box,
                              .fill = rgba_faded(colour, level == 0 ? 0.15f : 0),
                              .border = colour,
                              .border_width = (float)(level + 1)});
    for (int32_t quarter = 0; quarter < 4 && level > 0; quarter++)
        draw_quadtree_node(stage, list, level - 1, (Cell){2 * node.x + quarter % 2, 2 * node.y + quarter / 2});
}

static void draw_debug(const ViewStage *stage, DrawList *list, uint32_t debug) {
    const Grid *grid = &stage->world->grid;
    CellRange range = camera_range(&stage->camera, 0);
    EACH_CELL_IN (cell, range) {
        if (!grid_contains(grid, cell)) continue;
        if (debug & DEBUG_SIGHT) draw_sight(stage, list, cell);
        if (debug & DEBUG_FLOW) draw_flow(stage, list, cell);
        if (debug & DEBUG_PILES) draw_pile_room(stage, list, cell);
    }
    if (debug & DEBUG_QUADTREE) draw_quadtree_node(stage, list, grid->enemies.levels - 1, (Cell){0, 0});
}

void overlays_draw(const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    if (overlays->debug) draw_debug(stage, list, overlays->debug);
    draw_path(stage, list, overlays->path, overlays->path_length);
    draw_landings(stage, list, overlays);
    if (overlays->pointed) draw_overshoot(stage, list, overlays->pointed);
    if (overlays->aim)
        draw_aim(stage, list, overlays->aim);
    else if (overlays->aim_prompt)
        draw_aim_prompt(stage, list);
    if (overlays->has_cursor) draw_cursor(stage, list, overlays->cursor, PAINT_CREAM);
}
