#include "view/marks/halo.h"

#include "view/puppets/figure.h"

/* In cells. */
static const float SIZE = 1.32f, RISE = 0.04f;
enum { CROWD_REACH = 3 };

/* It begins to show, and is at its boldest, with so many piles beside him. */
static const float THIN_CROWD = 0.8f, THICK_CROWD = 3;

/* A pile beside him counts as 1, and one farther off as less. */
static float crowd_round_him(const ViewStage *stage) {
    const Grid *grid = &stage->world->grid;
    Cell centre = cell_under(stage->knight_place);
    CellRange around = {{centre.x - CROWD_REACH, centre.y - CROWD_REACH},
                        {centre.x + CROWD_REACH, centre.y + CROWD_REACH}};
    float crowd = 0;
    EACH_CELL_IN (cell, around) {
        if (!grid_contains(grid, cell) || !grid_holds(grid, cell, ROLE_ENEMY)) continue;
        float distance = vec_distance(cell_centre(cell), stage->knight_place);
        crowd += fog_presence(&stage->fog, cell) * (1 - ramp(distance, 1, CROWD_REACH + 0.5f));
    }
    return crowd;
}

void halo_draw(const ViewStage *stage, const Puppets *puppets, DrawList *list) {
    const Entity *knight = world_knight(stage->world);
    if (!entity_has(knight, ENTITY_DRAWS) || world_is_lost(stage->world)) return;
    Pose pose = figure_pose(stage, &(Figure){knight, puppet_find(puppets, knight->handle)});
    float boldness = stage->options.strong_cues ? 1 : ramp(crowd_round_him(stage), THIN_CROWD, THICK_CROWD);
    Box disc = camera_box(&stage->camera, vec_raised(pose.place, pose.lift + RISE), SIZE);
    draw_box(list, &(BoxDraw){.box = box_inset(disc, -disc.width / 14),
                              .radius = disc.width,
                              .fill = rgba_faded(PAINT_INK, 0.92f * boldness),
                              .softness = disc.width / 4});
    draw_box(list, &(BoxDraw){.box = disc,
                              .radius = disc.width,
                              .border = rgba_faded(PAINT_WHITE, boldness),
                              .border_width = float_max(disc.width / 20, 1)});
}
