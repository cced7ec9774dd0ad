#include "view/marks/watch.h"

#include "view/marks/edge.h"

/* In units of the edge. Attackers whose markers would come nearer to each other than APART share one. */
static const float BOSS_MARKER = 1, ATTACKER_MARKER = 0.68f, APART = 0.9f;

/* Foes and warnings matter within this many cells of the knight. A thing is hidden once this much of it is covered. */
static const float NEAR = 5, HIDING_DEPTH = 0.5f;

/* In cells, but the rise is a share of the tether's length. */
static const float TETHER_SPACING = 0.4f, TETHER_DOT = 0.06f, TETHER_RIM = 0.03f, TETHER_RISE = 0.15f;

enum { MOST_MARKERS = 8 };

static const Entity *attacker_in_sight(const World *world, const Threat *threat) {
    const Entity *attacker = threat->source.role == ROLE_ENEMY ? world_entity(world, threat->source.handle) : NULL;
    return attacker && grid_is(&world->grid, attacker->physics.cell, TILE_VISIBLE) ? attacker : NULL;
}

/* The foe behind a patch's warning, if the knight can see it. */
static const Entity *attacker_of(const Danger *danger, const World *world, Patch patch) {
    return attacker_in_sight(world, &danger->threats.list[danger->order[patch.first]]);
}

typedef struct Markers {
    Vec2 at[MOST_MARKERS];
    int32_t count;
} Markers;

static void mark(Markers *markers, const ViewStage *stage, DrawList *list, const Entity *foe, float size) {
    if (!foe || markers->count == MOST_MARKERS || !edge_hides(stage, cell_centre(foe->physics.cell))) return;
    EdgeSpot spot = edge_spot(stage, cell_centre(foe->physics.cell));
    for (int32_t i = 0; i < markers->count; i++)
        if (vec_distance(markers->at[i], spot.pixel) < APART * spot.unit) return;
    markers->at[markers->count++] = spot.pixel;
    if (size > 0) edge_draw_marker(list, spot, size, foe->graphics.sprite, PAINT_DANGER);
}

void watch_draw_markers(const Danger *danger, const Guide *guide, const ViewStage *stage, DrawList *list) {
    const World *world = stage->world;
    if (world_is_over(world)) return;
    Markers markers = {0};
    /* A boss who is the goal has the guide's marker already. */
    mark(&markers, stage, list, world_entity(world, stage->boss),
         handle_equal(stage->boss, guide->destination) ? 0 : BOSS_MARKER);
    for (int32_t i = 0; i < arrcount(danger->patches); i++)
        mark(&markers, stage, list, attacker_of(danger, world, danger->patches[i]), ATTACKER_MARKER);
}

void watch_draw_tether(const Danger *danger, const ViewStage *stage, DrawList *list) {
    const World *world = stage->world;
    Cell here = world_knight(world)->physics.cell;
    const Threat *threat = threats_at(&danger->threats, world, here);
    const Entity *attacker = threat && !threat->direction ? attacker_in_sight(world, threat) : NULL;
    if (!attacker || threats_at(&danger->threats, world, attacker->physics.cell)) return;
    Vec2 from = cell_centre(attacker->physics.cell), to = cell_centre(here);
    float length = vec_distance(from, to), tile = stage->camera.tile;
    int32_t dots = (int32_t)(length / TETHER_SPACING);
    for (int32_t dot = 1; dot < dots - 1; dot++) {
        float along = (float)dot / (float)dots;
        Vec2 at = vec_raised(vec_mix(from, to, along), TETHER_RISE * length * ease_arch(along));
        draw_circle(list, camera_pixel(&stage->camera, at), (TETHER_DOT + TETHER_RIM) * tile, PAINT_INK);
        draw_circle(list, camera_pixel(&stage->camera, at), TETHER_DOT * tile, PAINT_DANGER);
    }
}

static float depth_under(const ViewStage *stage, Box box, Vec2 place, float size) {
    Box hidden = box_intersect(box, camera_box(&stage->camera, vec_raised(place, (size - 1) / 2), size));
    return ramp(float_min(hidden.width, hidden.height) / stage->camera.tile, 0, HIDING_DEPTH);
}

static float entity_under(const ViewStage *stage, Box box, const Entity *entity) {
    if (!entity) return 0;
    float size = entity->role == ROLE_ENEMY ? (float)defs_enemy(stage->world->defs, entity->kind)->size / 100 : 1;
    return depth_under(stage, box, cell_centre(entity->physics.cell), size);
}

static bool is_pressing(const Danger *danger, const ViewStage *stage, Cell cell) {
    const World *world = stage->world;
    if (!grid_contains(&world->grid, cell) || !grid_is(&world->grid, cell, TILE_VISIBLE)) return false;
    if (vec_distance(cell_centre(cell), cell_centre(world_knight(world)->physics.cell)) > NEAR) return false;
    return creature_first_foe(world, cell) || threats_at(&danger->threats, world, cell);
}

float watch_stake_under(const Danger *danger, const Guide *guide, const ViewStage *stage, Box box) {
    const World *world = stage->world;
    float stake = depth_under(stage, box, stage->knight_place, 1);
    if (!danger->fresh) return stake;
    stake = float_max(stake, entity_under(stage, box, world_entity(world, stage->boss)));
    const Entity *goal = world_entity(world, guide->destination);
    if (goal && fog_shows(&stage->fog, goal->physics.cell)) stake = float_max(stake, entity_under(stage, box, goal));
    for (int32_t i = 0; i < arrcount(danger->patches); i++)
        stake = float_max(stake, entity_under(stage, box, attacker_of(danger, world, danger->patches[i])));
    CellRange cells = {camera_cell_at(&stage->camera, (Vec2){box.x, box.y}),
                       camera_cell_at(&stage->camera, (Vec2){box.x + box.width, box.y + box.height})};
    EACH_CELL_IN (cell, cells)
        if (is_pressing(danger, stage, cell)) stake = float_max(stake, depth_under(stage, box, cell_centre(cell), 1));
    return stake;
}
