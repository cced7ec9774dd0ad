#include "view/marks/ground_marks.h"

#include "view/marks/tags.h"

/* In cells. A change that harms nobody is marked only this near the knight, and brackets fade beyond it, so that a
 * large fire is not fenced in by its marks. */
static const float NEAR = 2.5f, FAR = 6;
static const float BRACKETS_SIZE = 0.92f, ICON_SIZE = 0.3f, ARROW_SIZE = 0.36f;
static const Vec2 ICON_PLACE = {-0.24f, -0.24f};

/* What only his gifts would set off if he waited is less sure, since he may move. */
static const float BY_HIS_GIFTS = 0.55f;

/* Whether the change alters how the cell can be crossed. */
static bool matters(const World *world, const GroundMark *mark) {
    const TerrainDef *was = ground_terrain(world, mark->cell), *now = defs_terrain(world->defs, mark->terrain);
    return terrain_acts(was) || terrain_acts(now) || was->wall != now->wall || was->grows;
}

static void draw_mark(const ViewStage *stage, DrawList *list, const GroundMark *mark, float opacity) {
    const ElementDef *element = defs_element(stage->world->defs, mark->element);
    Vec2 centre = cell_centre(mark->cell);
    float nearness = 1 - ramp(vec_distance(centre, stage->knight_place), NEAR, FAR);
    if (stage->options.strong_cues) nearness = 1;
    if (mark->is_harmful) {
        Rgba colour =
            rgba_mix(paint_or(element->colour, PAINT_DANGER), PAINT_WARNING, stage->options.strong_cues ? 1 : 0.35f);
        draw_sprite(list, "effects/brackets",
                    &(SpriteDraw){.box = camera_box(&stage->camera, centre, BRACKETS_SIZE),
                                  .fade = 1 - opacity * float_mix(0.55f, 1, nearness),
                                  .tint = colour});
    } else if (!mark->element) {
        opacity *= matters(stage->world, mark) ? ease_in(nearness) : 0;
    }
    if (opacity <= 0) return;
    draw_sprite(
        list, mark->element ? element->head.sprite : "effects/hourglass",
        &(SpriteDraw){.box = camera_box(&stage->camera, vec_add(centre, ICON_PLACE), ICON_SIZE), .fade = 1 - opacity});
}

/* An arrow on the side by which a current or a belt is about to take whoever is on the cell. */
static void draw_carrying(const ViewStage *stage, DrawList *list, Cell cell, float opacity) {
    const World *world = stage->world;
    if (!grid_is(&world->grid, cell, TILE_ACTS) || !grid_is(&world->grid, cell, TILE_VISIBLE)) return;
    const TerrainDef *terrain = ground_terrain(world, cell);
    if (!terrain->carries || (world->turn + 1) % terrain->every != 0) return;
    const Entity *rider =
        grid_holds(&world->grid, cell, ROLE_KNIGHT) ? world_knight(world) : world_first_enemy(world, cell);
    if (!rider || !terrain_touches(world, terrain, rider) || entity_has_trait(rider, TRAIT_IMMOVABLE) ||
        (rider->role == ROLE_ENEMY && entity_has_trait(rider, TRAIT_HIDDEN)))
        return;
    float angle = direction_angle(terrain->carries);
    for (int32_t i = 0; i < 2; i++) {
        Vec2 at = vec_add(cell_centre(cell), vec_polar(angle, 0.46f + 0.15f * (float)i));
        draw_sprite(list, "effects/chevron",
                    &(SpriteDraw){.box = camera_box(&stage->camera, at, ARROW_SIZE),
                                  .rotation = angle,
                                  .fade = 1 - opacity,
                                  .tint = PAINT_WATER});
    }
}

void ground_marks_draw(const ViewStage *stage, const ViewOverlays *overlays, DrawList *list, float opacity) {
    const Forecast *forecast = overlays->aim ? overlays->aim : tags_move_in_question(overlays);
    if (!forecast) return;
    CellRange range = camera_range(&stage->camera, 0);
    bool is_chosen = overlays->aim || overlays->pointed;
    for (int32_t i = 0; i < arrcount(forecast->ground); i++) {
        const GroundMark *mark = &forecast->ground[i];
        if (range_contains(range, mark->cell))
            draw_mark(stage, list, mark, mark->by_knight && !is_chosen ? opacity * BY_HIS_GIFTS : opacity);
    }
    EACH_CELL_IN (cell, range) draw_carrying(stage, list, cell, opacity);
}
