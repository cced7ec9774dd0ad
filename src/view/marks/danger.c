#include "view/marks/danger.h"

#include "view/effects/numbers.h"
#include "view/marks/edge.h"
#include "view/marks/outline.h"
#include "view/marks/tags.h"

/* A hazard underfoot can be seen for itself, so it is marked more quietly than an attack, or than its own blast. */
typedef enum Urgency { URGENCY_NONE, URGENCY_HAZARD, URGENCY_LATER, URGENCY_NEXT } Urgency;

static const struct {
    uint32_t colour;
    float fill, hatch; /* opacities */
    float width;       /* of the line, in cells */
} LOOKS[] = {
    [URGENCY_HAZARD] = {0xff8a70, 0.2f, 0, 0.03f},
    [URGENCY_LATER] = {0xffc27e, 0.4f, 0.2f, 0.06f},
    [URGENCY_NEXT] = {0xffb09e, 0.7f, 0.34f, 0.07f},
};

/* In cells. */
static const float LINE_RIM = 0.03f, STRONG_LINE = 1.4f, SEAM_WIDTH = 0.02f;
static const float LABEL_HEIGHT = 0.38f, LABEL_ICON = 0.28f, LABEL_DIGIT = 0.16f, LABEL_PADDING = 0.06f,
                   LABEL_TEXT = 0.28f;

/* The line round a hazard fades between these distances from the knight. */
static const float HAZARD_NEAR = 2, HAZARD_FAR = 5, FAR_HAZARD_OPACITY = 0.3f;

/* A hazard has a label only this many steps from the knight. A label speaks for all of its like within
 * LABEL_REACH steps. */
enum { HAZARD_LABEL_REACH = 2, LABEL_REACH = 5, MOST_LABELS = 24 };

static Urgency urgency_of(const Threat *threat) {
    if (!threat) return URGENCY_NONE;
    if (threat->is_underfoot && threat->turns <= 1) return URGENCY_HAZARD;
    return threat->turns > 1 ? URGENCY_LATER : URGENCY_NEXT;
}

static bool are_alike(const Threat *a, const Threat *b) {
    return b && urgency_of(a) == urgency_of(b) && a->turns == b->turns && a->damage == b->damage &&
           a->direction == b->direction;
}

static const Threat *threat_at(const Danger *danger, const World *world, Cell cell) {
    return grid_contains(&world->grid, cell) ? threats_at(&danger->threats, world, cell) : NULL;
}

static void put_in_order(Danger *danger, const Threat *threat) {
    int32_t place = (int32_t)(threat - danger->threats.list);
    if (danger->is_ordered[place]) return;
    danger->is_ordered[place] = true;
    arrput(danger->order, place);
}

/* Cells that meet only at a corner belong together too, as those of a slanted line do. */
static void gather_patch(Danger *danger, const World *world, const Threat *start) {
    Patch patch = {.first = arrcount(danger->order)};
    put_in_order(danger, start);
    for (; patch.first + patch.count < arrcount(danger->order); patch.count++) {
        Cell cell = danger->threats.list[danger->order[patch.first + patch.count]].cell;
        CellRange around = {{cell.x - 1, cell.y - 1}, {cell.x + 1, cell.y + 1}};
        EACH_CELL_IN (next, around)
            if (are_alike(start, threat_at(danger, world, next))) put_in_order(danger, threat_at(danger, world, next));
    }
    if (patch.count) arrput(danger->patches, patch);
}

void danger_refresh(Danger *danger, const ViewStage *stage) {
    if (danger->fresh) return;
    danger->fresh = true;
    threats_find(&danger->threats, stage->world);
    threats_price(&danger->threats, stage->world);
    int32_t count = arrcount(danger->threats.list);
    arrclear(danger->patches);
    arrclear(danger->order);
    arrclear(danger->is_ordered);
    for (int32_t i = 0; i < count; i++) arrput(danger->is_ordered, false);
    for (int32_t i = 0; i < count; i++) gather_patch(danger, stage->world, &danger->threats.list[i]);
}

void danger_free(Danger *danger) {
    threats_free(&danger->threats);
    arrfree(danger->patches);
    arrfree(danger->order);
    arrfree(danger->is_ordered);
}

void danger_draw_ground(const Danger *danger, const ViewStage *stage, DrawList *list) {
    float throb = stage->options.no_flashes ? 1 : 0.9f + 0.1f * stage_wave(stage, 0.9f, 0);
    for (int32_t i = 0; i < arrcount(danger->threats.list); i++) {
        const Threat *threat = &danger->threats.list[i];
        Urgency urgency = urgency_of(threat);
        Box box = camera_cell_box(&stage->camera, threat->cell);
        draw_rect(list, box, rgba_faded(PAINT_THREAT, LOOKS[urgency].fill));
        if (threat->direction || LOOKS[urgency].hatch <= 0) continue;
        draw_sprite(list, "effects/hatch",
                    &(SpriteDraw){.box = box,
                                  .fade = 1 - LOOKS[urgency].hatch * throb,
                                  .tint = stage->options.strong_cues ? PAINT_WHITE : rgba_hex(LOOKS[urgency].colour)});
    }
}

/* The shape that one threat is a part of. */
typedef struct Area {
    const Danger *danger;
    const World *world;
    const Threat *threat;
} Area;

static bool is_as_urgent(const void *context, Cell cell) {
    const Area *area = context;
    return urgency_of(threat_at(area->danger, area->world, cell)) == urgency_of(area->threat);
}

/* Inside a shape, a seam runs where the figures on the labels change. */
static bool is_seamless(const void *context, Cell cell) {
    const Area *area = context;
    return !is_as_urgent(context, cell) || are_alike(area->threat, threat_at(area->danger, area->world, cell));
}

static bool is_in_use(const Danger *danger, const ViewStage *stage, const ViewOverlays *overlays, Cell cell) {
    return tags_cover(stage->world, &danger->threats, &overlays->tags, cell) ||
           grid_holds(&stage->world->grid, cell, ROLE_KNIGHT);
}

static void draw_chevron(const ViewStage *stage, DrawList *list, const Threat *threat) {
    Vec2 centre = cell_centre(threat->cell);
    float angle = direction_angle(threat->direction), along = (centre.x * cosf(angle) + centre.y * sinf(angle)) / 5;
    float sway = 2 * stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 0.9f, -along);
    draw_sprite(list, "effects/chevron",
                &(SpriteDraw){.box = camera_box(&stage->camera, vec_add(centre, vec_polar(angle, sway)), 0.5f),
                              .rotation = angle,
                              .fade = urgency_of(threat) == URGENCY_NEXT ? 0 : 0.3f,
                              .tint = PAINT_WARNING});
}

static void draw_line_round(const Area *area, const ViewStage *stage, DrawList *list, bool is_rim) {
    Urgency urgency = urgency_of(area->threat);
    bool strong = stage->options.strong_cues;
    Outline line = {is_as_urgent,
                    area,
                    strong ? PAINT_WARNING : rgba_hex(LOOKS[urgency].colour),
                    LINE_RIM,
                    LOOKS[urgency].width * (strong ? STRONG_LINE : 1),
                    urgency == URGENCY_LATER};
    int32_t mark = draw_mark(list);
    if (is_rim) {
        outline_draw(stage, list, &(Outline){is_seamless, area, rgba_faded(line.colour, 0.6f), .width = SEAM_WIDTH},
                     area->threat->cell);
        line.colour = rgba_faded(PAINT_INK, urgency == URGENCY_HAZARD ? 0.6f : 1);
        line.inset = 0;
        line.width += 2 * LINE_RIM;
    }
    outline_draw(stage, list, &line, area->threat->cell);
    float distance = vec_distance(cell_centre(area->threat->cell), stage->knight_place);
    if (urgency == URGENCY_HAZARD && !strong)
        draw_dim_since(list, mark, float_mix(1, FAR_HAZARD_OPACITY, ramp(distance, HAZARD_NEAR, HAZARD_FAR)));
}

void danger_draw_lines(const Danger *danger, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    for (int32_t i = 0; i < arrcount(danger->threats.list); i++)
        draw_line_round(&(Area){danger, stage->world, &danger->threats.list[i]}, stage, list, true);
    for (int32_t i = 0; i < arrcount(danger->threats.list); i++) {
        const Threat *threat = &danger->threats.list[i];
        draw_line_round(&(Area){danger, stage->world, threat}, stage, list, false);
        if (threat->direction && !is_in_use(danger, stage, overlays, threat->cell)) draw_chevron(stage, list, threat);
    }
}

static float figure_width(int32_t figure) {
    return LABEL_ICON + LABEL_PADDING / 2 + (figure > 0 ? LABEL_DIGIT * (float)numbers_digits(figure) : 0);
}

/* A label is in the middle of its cell, at the top if somebody stands there, or at the knight's feet. */
static Box label_box(const ViewStage *stage, const Threat *threat) {
    const Grid *grid = &stage->world->grid;
    bool is_occupied = grid_holds(grid, threat->cell, ROLE_ENEMY) || grid_holds(grid, threat->cell, ROLE_HAZARD);
    float rise = is_occupied ? 0.3f : 0;
    Vec2 at = vec_raised(cell_centre(threat->cell), grid_holds(grid, threat->cell, ROLE_KNIGHT) ? -0.4f : rise);
    float tile = stage->camera.tile;
    float width = figure_width(threat->damage) + figure_width(threat->turns) + 2 * LABEL_PADDING;
    return box_around(camera_pixel(&stage->camera, at), roundf(width * tile), roundf(LABEL_HEIGHT * tile));
}

/* An icon and a figure, from `left` on. */
static void draw_figure(const ViewStage *stage, DrawList *list, Vec2 left, const char *icon, int32_t figure,
                        Rgba colour) {
    Vec2 icon_at = {left.x + LABEL_ICON / 2, left.y};
    Vec2 text_at = {left.x + LABEL_ICON + LABEL_DIGIT * (float)numbers_digits(figure) / 2, left.y};
    draw_sprite(list, icon, &(SpriteDraw){.box = camera_box(&stage->camera, icon_at, LABEL_ICON)});
    if (figure > 0) numbers_write(stage, list, text_at, LABEL_TEXT, colour, "", figure);
}

static void draw_label(const ViewStage *stage, DrawList *list, const Threat *threat) {
    Box box = label_box(stage, threat);
    float tile = stage->camera.tile;
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = 0.07f * tile,
                              .fill = PAINT_INK,
                              .border = rgba_hex(LOOKS[urgency_of(threat)].colour),
                              .border_width = float_max(tile / 36, 1)});
    Vec2 left = camera_point(&stage->camera, (Vec2){box.x + LABEL_PADDING * tile, box_centre(box).y});
    /* An attack that does something other than damage has only a sign. */
    draw_figure(stage, list, left, threat->damage > 0 ? "effects/blow" : "effects/alert", threat->damage, PAINT_WHITE);
    left.x += figure_width(threat->damage);
    draw_figure(stage, list, left, "effects/hourglass", threat->turns, PAINT_GOLD);
}

/* The nearer to the knight the better, but an empty cell is worth going a little farther for. */
static float label_cost(const ViewStage *stage, Cell cell) {
    const World *world = stage->world;
    float distance = vec_distance(cell_centre(cell), cell_centre(world_knight(world)->physics.cell));
    const Entity *boss = world_entity(world, stage->boss);
    bool is_taken = grid_holds(&world->grid, cell, ROLE_ENEMY) || (boss && cell_within(boss->physics.cell, cell, 1));
    return fabsf(distance - 2) + (is_taken ? 3.5f : 0);
}

/* Those drawn so far. */
typedef struct Labels {
    const Threat *on[MOST_LABELS];
    int32_t count;
} Labels;

static bool has_a_label_beside(const Labels *labels, Cell cell) {
    for (int32_t i = 0; i < labels->count; i++)
        if (cell_within(labels->on[i]->cell, cell, 1)) return true;
    return false;
}

/* The cell of a patch that suits its label best; NULL if none has room. */
static const Threat *label_place(const Danger *danger, const ViewStage *stage, const ViewOverlays *overlays,
                                 const DrawList *list, const Labels *labels, Patch patch) {
    const Threat *best = NULL;
    Cell knight = world_knight(stage->world)->physics.cell;
    for (int32_t i = patch.first; i < patch.first + patch.count; i++) {
        const Threat *threat = &danger->threats.list[danger->order[i]];
        bool is_far = urgency_of(threat) == URGENCY_HAZARD && cell_distance(threat->cell, knight) > HAZARD_LABEL_REACH;
        if (is_far || has_a_label_beside(labels, threat->cell) || is_in_use(danger, stage, overlays, threat->cell))
            continue;
        if (best && label_cost(stage, threat->cell) >= label_cost(stage, best->cell)) continue;
        Box box = label_box(stage, threat);
        if (!edge_hides(stage, cell_centre(threat->cell)) && !numbers_lie_in(list, box)) best = threat;
    }
    return best;
}

static bool repeats_a_label(const Labels *labels, const Threat *threat) {
    for (int32_t i = 0; i < labels->count; i++)
        if (are_alike(threat, labels->on[i]) && cell_distance(threat->cell, labels->on[i]->cell) <= LABEL_REACH)
            return true;
    return false;
}

/* What is aimed at the knight is told on his own cell, and nowhere near it. If it lands next turn his tag, or the
 * lack of one, tells it exactly, and a label's expected figure beside that would only raise doubt. */
static void label_his_cell(const Danger *danger, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list,
                           Labels *labels) {
    Cell cell = world_knight(stage->world)->physics.cell;
    const Threat *threat = threat_at(danger, stage->world, cell);
    if (!threat) return;
    bool has_tag = tags_cover(stage->world, &danger->threats, &overlays->tags, cell);
    if (has_tag && urgency_of(threat) != URGENCY_NEXT) return;
    bool is_forecast = urgency_of(threat) == URGENCY_NEXT && threat->damage && overlays->tags.count;
    if (!has_tag && !is_forecast) draw_label(stage, list, threat);
    labels->on[labels->count++] = threat;
}

void danger_draw_labels(const Danger *danger, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    if (stage->camera.tile < LEGIBLE_TILE) return;
    Labels labels = {0};
    label_his_cell(danger, stage, overlays, list, &labels);
    for (int32_t i = 0; i < arrcount(danger->patches) && labels.count < MOST_LABELS; i++) {
        const Threat *place = label_place(danger, stage, overlays, list, &labels, danger->patches[i]);
        if (!place || repeats_a_label(&labels, place)) continue;
        draw_label(stage, list, place);
        labels.on[labels.count++] = place;
    }
}
