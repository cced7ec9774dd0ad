#include "view/marks/guide.h"

#include <stdio.h>

#include "view/effects/numbers.h"
#include "view/marks/edge.h"
#include "view/marks/outline.h"
#include "view/puppets/figure.h"

/* In cells. The needle at his feet fades out as he comes near. */
static const float NEEDLE_REACH = 1.02f, NEEDLE_SIZE = 0.42f, NEAR = 2, FAR = 3.5f;
static const float PENNANT_SIZE = 0.46f, DIAL_SIZE = 1.25f, BADGE_SIZE = 0.86f;
static const float PORTAL_ARROW_HEIGHT = 1.3f, PORTAL_ARROW_SIZE = 0.66f;

static int32_t held_within(const World *world, const Entity *entity) {
    return entity->role == ROLE_HAZARD ? defs_hazard(world->defs, entity->kind)->held_within : 0;
}

void guide_refresh(Guide *guide, const ViewStage *stage) {
    if (guide->fresh) return;
    const World *world = stage->world;
    arrclear(guide->marked);
    *guide = (Guide){.fresh = true, .marked = guide->marked};
    bool has_task = world_has_open_task(world);
    if (has_task || world->role_counts[ROLE_PORTAL]) guide->destination = actor_of(task_destination(world)).handle;
    if (!has_task && !world->role_counts[ROLE_HAZARD]) return;
    EACH_ENTITY (entity, world)
        if (entity_has(entity, ENTITY_OBJECTIVE) || held_within(world, entity)) arrput(guide->marked, entity->handle);
}

typedef struct Holding {
    const Grid *grid;
    Cell centre;
    int32_t reach;
} Holding;

static bool is_in_holding(const void *context, Cell cell) {
    const Holding *holding = context;
    return cell_within(holding->centre, cell, holding->reach) && !grid_is(holding->grid, cell, TILE_WALL);
}

/* Its border is dashed until it is held, and then whole. */
static void draw_holding(const ViewStage *stage, DrawList *list, Holding holding, bool held) {
    Outline border = {is_in_holding, &holding, PAINT_TASK, 0, stage->options.strong_cues ? 0.08f : 0.05f, !held};
    Cell centre = holding.centre;
    CellRange area = {{centre.x - holding.reach, centre.y - holding.reach},
                      {centre.x + holding.reach, centre.y + holding.reach}};
    EACH_CELL_IN (cell, area) {
        if (!is_in_holding(&holding, cell)) continue;
        draw_rect(list, camera_cell_box(&stage->camera, cell), rgba_faded(PAINT_TASK, held ? 0.16f : 0.08f));
        outline_draw(stage, list, &border, cell);
    }
}

static void draw_dial(const ViewStage *stage, DrawList *list, const Entity *place, int32_t turns) {
    Box box = camera_box(&stage->camera, cell_centre(place->physics.cell), DIAL_SIZE);
    float width = 0.13f * stage->camera.tile;
    draw_box(list,
             &(BoxDraw){.box = box, .radius = box.width, .border = rgba_faded(PAINT_INK, 0.7f), .border_width = width});
    if (place->hazard.age > 0)
        draw_box(list, &(BoxDraw){.box = box_inset(box, width / 6),
                                  .radius = box.width,
                                  .border = PAINT_TASK,
                                  .border_width = width * 2 / 3,
                                  .sweep = (float)place->hazard.age / (float)turns});
}

void guide_draw_ground(const Guide *guide, const ViewStage *stage, DrawList *list) {
    for (int32_t i = 0; i < arrcount(guide->marked); i++) {
        const Entity *place = world_entity(stage->world, guide->marked[i]);
        int32_t reach = place ? held_within(stage->world, place) : 0;
        if (!reach) continue;
        Cell centre = place->physics.cell;
        if (!range_contains(camera_range(&stage->camera, reach), centre) || !fog_knows(&stage->fog, centre)) continue;
        draw_holding(stage, list, (Holding){&stage->world->grid, centre, reach}, hazard_is_held(stage->world, place));
        int32_t turns = defs_hazard(stage->world->defs, place->kind)->turns;
        if (turns) draw_dial(stage, list, place, turns);
    }
}

static Figure figure_of(const Puppets *puppets, const Entity *entity) {
    return (Figure){entity, puppet_find(puppets, entity->handle)};
}

/* An objective that is out of sight shows as a shade of itself. A ward has a friend's marks, and needs no pennant. */
static void draw_objective(const ViewStage *stage, DrawList *list, Figure figure) {
    const Entity *entity = figure.entity;
    Appearance look = figure_appearance(stage, &figure);
    Pose pose = figure_pose(stage, &figure);
    float unseen = 1 - fog_presence(&stage->fog, figure_cell(&figure));
    if (entity->role == ROLE_ENEMY && unseen > 0) {
        SpriteDraw shade = figure_sprite(stage, look, pose);
        shade.fade = 1 - 0.45f * unseen;
        shade.tint = PAINT_TASK;
        draw_sprite(list, look.sprite, &shade);
    }
    float bob = stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 1.6f, 0);
    Vec2 at = {pose.place.x - 0.12f, pose.place.y - look.size + FEET - 0.06f + bob};
    if (entity_has(entity, ENTITY_OBJECTIVE) && !handle_equal(entity->handle, stage->world->ward))
        draw_sprite(list, "effects/pennant",
                    &(SpriteDraw){.box = camera_box(&stage->camera, at, PENNANT_SIZE), .flip = true});
    int32_t turns = held_within(stage->world, entity) ? defs_hazard(stage->world->defs, entity->kind)->turns : 0;
    if (turns && unseen < 1)
        numbers_write(stage, list, vec_add(pose.place, (Vec2){0.42f, -0.48f}), 0.36f, PAINT_WHITE, "",
                      turns - entity->hazard.age);
}

static void draw_needle(const ViewStage *stage, DrawList *list, Vec2 goal, Rgba colour) {
    float angle = vec_angle(stage->knight_place, goal),
          shown = ramp(vec_distance(stage->knight_place, goal), NEAR, FAR);
    Vec2 at = vec_add(stage->knight_place, vec_polar(angle, NEEDLE_REACH));
    if (shown > 0)
        draw_sprite(list, "effects/compass",
                    &(SpriteDraw){.box = camera_box(&stage->camera, at, NEEDLE_SIZE),
                                  .rotation = angle,
                                  .fade = 1 - shown,
                                  .tint = colour});
}

/* A crowd or the dark may hide the portal itself. Once he is near it is not needed, and might hide him. */
static void draw_over_portal(const ViewStage *stage, DrawList *list, const Entity *portal, Rgba colour) {
    float bob = 2 * stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 1.6f, 0);
    Vec2 at = vec_raised(cell_centre(portal->physics.cell), PORTAL_ARROW_HEIGHT + bob);
    draw_sprite(list, "effects/compass",
                &(SpriteDraw){.box = camera_box(&stage->camera, at, PORTAL_ARROW_SIZE),
                              .rotation = QUARTER_TURN,
                              .tint = colour});
}

/* Its picture and how far off it is, with an arrow on the side that it lies. */
static void draw_at_edge(const ViewStage *stage, DrawList *list, const Entity *goal, Rgba colour) {
    Vec2 place = cell_centre(goal->physics.cell);
    EdgeSpot spot = edge_spot(stage, place);
    float side = roundf(BADGE_SIZE * spot.unit);
    edge_draw_marker(list, spot, BADGE_SIZE, goal->graphics.sprite, colour);
    char steps[NUMBER_TEXT_SIZE];
    snprintf(steps, sizeof steps, "%d",
             (int)cell_distance(goal->physics.cell, world_knight(stage->world)->physics.cell));
    TextStyle style = {FONT_TEXT, roundf(side * 0.34f), PAINT_WHITE, TEXT_CENTRE, true};
    float drop = sinf(spot.angle) > 0.5f ? -0.72f : 0.26f; /* clear of the arrow */
    draw_text(list, (Vec2){spot.pixel.x, spot.pixel.y + side * drop}, style, steps);
}

void guide_draw_marks(const Guide *guide, const ViewStage *stage, const Puppets *puppets, DrawList *list) {
    CellRange range = camera_range(&stage->camera, 1);
    for (int32_t i = 0; i < arrcount(guide->marked); i++) {
        const Entity *entity = world_entity(stage->world, guide->marked[i]);
        if (entity && range_contains(range, entity->physics.cell))
            draw_objective(stage, list, figure_of(puppets, entity));
    }
    const Entity *goal = world_entity(stage->world, guide->destination);
    if (!goal || world_is_over(stage->world)) return;
    Rgba colour = goal->role == ROLE_PORTAL ? rgba_mix(PAINT_PORTAL, PAINT_WHITE, 0.3f) : PAINT_TASK;
    draw_needle(stage, list, cell_centre(goal->physics.cell), colour);
    if (edge_hides(stage, cell_centre(goal->physics.cell)))
        draw_at_edge(stage, list, goal, colour);
    else if (goal->role == ROLE_PORTAL && vec_distance(stage->knight_place, cell_centre(goal->physics.cell)) > NEAR)
        draw_over_portal(stage, list, goal, colour);
}
