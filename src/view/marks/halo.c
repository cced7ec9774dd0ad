#include "view/marks/halo.h"

#include "view/puppets/figure.h"

/* In cells. */
static const float SIZE = 1.32f, RISE = 0.04f;
enum { CROWD_REACH = 3 };

/* It begins to show, and is at its boldest, with so many piles beside him. */
static const float THIN_CROWD = 0.6f, THICK_CROWD = 2.2f;

/* A pile beside him counts as 1, and one farther off as less. A boss is a crowd by himself. */
static float crowd_round_him(const ViewStage *stage) {
    const Grid *grid = &stage->world->grid;
    Cell centre = cell_under(stage->knight_place);
    CellRange around = {{centre.x - CROWD_REACH, centre.y - CROWD_REACH},
                        {centre.x + CROWD_REACH, centre.y + CROWD_REACH}};
    const Entity *boss = world_entity(stage->world, stage->boss);
    float crowd = 0;
    EACH_CELL_IN (cell, around) {
        if (!grid_contains(grid, cell) || !grid_holds(grid, cell, ROLE_ENEMY)) continue;
        float distance = vec_distance(cell_centre(cell), stage->knight_place);
        float weight = boss && cell_equal(boss->physics.cell, cell) ? 2 * THICK_CROWD : 1;
        crowd += weight * fog_presence(&stage->fog, cell) * (1 - ramp(distance, 1, CROWD_REACH + 0.5f));
    }
    return crowd;
}

Halo halo_of(const ViewStage *stage, const Puppets *puppets) {
    const Entity *knight = world_knight(stage->world);
    if (!entity_has(knight, ENTITY_DRAWS) || world_is_lost(stage->world)) return (Halo){0};
    Pose pose = figure_pose(stage, &(Figure){knight, puppet_find(puppets, knight->handle)});
    return (Halo){camera_box(&stage->camera, vec_raised(pose.place, pose.lift + RISE), SIZE),
                  stage->options.strong_cues ? 1 : ramp(crowd_round_him(stage), THIN_CROWD, THICK_CROWD)};
}

void halo_draw_disc(Halo halo, DrawList *list) {
    draw_box(list, &(BoxDraw){.box = box_inset(halo.box, -halo.box.width / 10),
                              .radius = halo.box.width,
                              .fill = rgba_faded(PAINT_INK, 0.92f * halo.boldness),
                              .softness = halo.box.width / 4});
}

void halo_draw_rim(Halo halo, DrawList *list) {
    draw_box(list, &(BoxDraw){.box = halo.box,
                              .radius = halo.box.width,
                              .border = rgba_faded(PAINT_WHITE, halo.boldness),
                              .border_width = float_max(halo.box.width / 18, 1)});
}
