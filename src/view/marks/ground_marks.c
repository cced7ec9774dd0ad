#include "view/marks/ground_marks.h"

#include "view/marks/outline.h"
#include "view/marks/tags.h"

/* In cells. A change that harms nobody is marked only this near the knight, and the line round one that does fades
 * beyond it, so that a large fire is not fenced in by its marks. */
static const float NEAR = 2.5f, FAR = 6;
static const float LINE_WIDTH = 0.05f, LINE_RIM = 0.025f, ICON_SIZE = 0.34f, ARROW_SIZE = 0.36f;
static const Vec2 ICON_PLACE = {-0.24f, -0.24f};

enum { SIGN_SPACING = 6 };

/* What only his gifts would set off if he waited is less sure, since he may move. */
static const float BY_HIS_GIFTS = 0.55f;

/* Whether the change alters how the cell can be crossed. */
static bool matters(const World *world, const GroundMark *mark) {
    const TerrainDef *was = ground_terrain(world, mark->cell), *now = defs_terrain(world->defs, mark->terrain);
    return terrain_acts(was) || terrain_acts(now) || was->wall != now->wall || was->grows;
}

/* The marks on the screen, by cell. */
typedef struct Changes {
    CellRange range;
    const GroundMark **at;
    bool is_chosen;         /* they are those of an aim or a move pointed at, so each cell has its sign */
    const GroundMark *mark; /* the one being drawn */
} Changes;

static bool changes_alike(const void *context, Cell cell) {
    const Changes *changes = context;
    const GroundMark *other =
        range_contains(changes->range, cell) ? changes->at[range_index(changes->range, cell)] : NULL;
    return other && other->is_harmful == changes->mark->is_harmful && other->element == changes->mark->element;
}

static void draw_border(const ViewStage *stage, DrawList *list, const Changes *changes, float opacity) {
    Rgba colour = paint_or(defs_element(stage->world->defs, changes->mark->element)->colour, PAINT_DANGER);
    colour = stage->options.strong_cues ? PAINT_WARNING : rgba_mix(colour, PAINT_DANGER, 0.45f);
    Outline rim = {changes_alike, changes, rgba_faded(PAINT_INK, opacity), 0, LINE_WIDTH + 2 * LINE_RIM, true};
    Outline line = {changes_alike, changes, rgba_faded(colour, opacity), LINE_RIM, LINE_WIDTH, true};
    outline_draw(stage, list, &rim, changes->mark->cell);
    outline_draw(stage, list, &line, changes->mark->cell);
}

/* A stretch of ground has its sign beside the knight, at its first corner, and here and there between. */
static bool bears_a_sign(const ViewStage *stage, const Changes *changes) {
    Cell cell = changes->mark->cell;
    bool is_first = !changes_alike(changes, cell_step(cell, DIRECTION_NORTH)) &&
                    !changes_alike(changes, cell_step(cell, DIRECTION_WEST));
    return changes->is_chosen || is_first || cell_distance(cell, world_knight(stage->world)->physics.cell) <= 1 ||
           cell_seed(cell) % SIGN_SPACING == 0;
}

static void draw_change(const ViewStage *stage, DrawList *list, const Changes *changes, float opacity) {
    const GroundMark *mark = changes->mark;
    Vec2 centre = cell_centre(mark->cell);
    float nearness = 1 - ramp(vec_distance(centre, stage->knight_place), NEAR, FAR);
    if (stage->options.strong_cues) nearness = 1;
    if (mark->is_harmful)
        draw_border(stage, list, changes, opacity * float_mix(0.55f, 1, nearness));
    else if (!mark->element)
        opacity *= matters(stage->world, mark) ? ease_in(nearness) : 0;
    if (opacity <= 0 || !bears_a_sign(stage, changes)) return;
    draw_sprite(
        list, mark->element ? defs_element(stage->world->defs, mark->element)->head.sprite : "effects/hourglass",
        &(SpriteDraw){.box = camera_box(&stage->camera, vec_add(centre, ICON_PLACE), ICON_SIZE), .fade = 1 - opacity});
}

/* An arrow on the side by which a current or a belt is about to take whoever is on the cell. */
static void draw_carrying(const ViewStage *stage, DrawList *list, Cell cell, float opacity) {
    const World *world = stage->world;
    if (!grid_is(&world->grid, cell, TILE_ACTS) || !grid_is(&world->grid, cell, TILE_VISIBLE)) return;
    const TerrainDef *terrain = ground_terrain(world, cell);
    if (!terrain->carries || (world->turn + 1) % terrain->every != 0) return;
    opacity *= 1 - ramp(vec_distance(cell_centre(cell), stage->knight_place), NEAR, FAR);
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

void ground_marks_draw(GroundMarks *marks, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list,
                       float opacity) {
    const Forecast *forecast = overlays->aim ? overlays->aim : tags_move_in_question(overlays);
    if (!forecast) return;
    CellRange range = camera_range(&stage->camera, 1);
    arrclear(marks->at);
    EACH_CELL_IN (cell, range) arrput(marks->at, NULL);
    for (int32_t i = 0; i < arrcount(forecast->ground); i++) {
        const GroundMark *mark = &forecast->ground[i];
        if (range_contains(range, mark->cell)) marks->at[range_index(range, mark->cell)] = mark;
    }
    bool is_chosen = overlays->aim || overlays->pointed;
    EACH_CELL_IN (cell, range) {
        Changes changes = {range, marks->at, is_chosen, marks->at[range_index(range, cell)]};
        if (changes.mark)
            draw_change(stage, list, &changes,
                        changes.mark->by_knight && !is_chosen ? opacity * BY_HIS_GIFTS : opacity);
        draw_carrying(stage, list, cell, opacity);
    }
}
