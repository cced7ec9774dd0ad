#include "ui/hud/warning_line.h"

#include "ui/hud/move_card.h"
#include "ui/hud/moves.h"
#include "ui/hud/names.h"

static const float HEIGHT = HUD_WARNING_HEIGHT, ICON_SIZE = 28;

/* Half of the line. It is left out if it has no text. */
typedef struct Remark {
    const char *sprite, *text;
    Rgba colour;
} Remark;

/* Like the way out beside it, it counts a mark that he would then be too late to leave. */
static Remark harm_now(Kit *kit, const Hud *hud, const Forecast *wait) {
    int32_t toll = moves_toll(&hud->situation, wait);
    ItemFace worst = names_harm(kit, hud->world, &wait->sources[0]);
    const char *who = ui_capitalised(kit, worst.name);
    if (wait->sources[0].damage < toll) who = UI_FILL(kit, "warning.and-others", {"name", .text = who});
    const char *text =
        UI_FILL(kit, wait->fatal ? "warning.fatal" : "warning.now", {"name", .text = who}, {"damage", .number = toll});
    return (Remark){worst.sprite, text, PAINT_HURT};
}

static Remark harm_later(Kit *kit, const World *world, const Threat *threat) {
    const Entity *source = world_entity(world, threat->source.handle);
    bool is_seen = source && grid_is(&world->grid, source->physics.cell, TILE_VISIBLE);
    ItemFace face =
        names_harm(kit, world, &(HarmSource){is_seen ? source->role : ROLE_NONE, .kind = threat->source.kind});
    const char *pattern = ui_count(kit, threat->damage ? "warning.later" : "warning.later-harmless", threat->turns);
    /* It is marked for next turn, but the forecast of a wait shows that it will not hurt him. */
    if (threat->damage && threat->turns == 1) pattern = ui_text(kit, "warning.falls-short");
    const char *text =
        ui_fill(kit, pattern,
                TEXT_VALUES({"name", .text = ui_capitalised(kit, face.name)}, {"damage", .number = threat->damage}));
    return (Remark){face.sprite, text, PAINT_LAMP};
}

static Remark what_comes(Kit *kit, const Hud *hud, const Forecast *wait) {
    const Threat *threat = view_threat_at(hud->view, world_knight(hud->world)->physics.cell);
    if (wait->damage > 0) return harm_now(kit, hud, wait);
    if (threat) return harm_later(kit, hud->world, threat);
    bool is_news = hud->situation.foes_in_sight > 0 && !wait->fatal;
    return (Remark){.text = is_news ? ui_text(kit, "warning.nothing") : NULL, .colour = PAINT_MUTED};
}

/* One of eight. An axis counts if the goal lies at least half as far along it as along the other. */
static const char *bearing(Kit *kit, Cell from, Cell to) {
    static const char *const NAMES[3][3] = {{"nw", "n", "ne"}, {"w", NULL, "e"}, {"sw", "s", "se"}};
    int32_t east = to.x - from.x, south = to.y - from.y;
    int32_t column = 2 * int_abs(east) < int_abs(south) ? 0 : int_clamp(east, -1, 1);
    int32_t row = 2 * int_abs(south) < int_abs(east) ? 0 : int_clamp(south, -1, 1);
    return ui_text_in(kit, "warning.bearing", NAMES[row + 1][column + 1]);
}

static Remark way_on(Kit *kit, const World *world) {
    const Entity *goal = task_destination(world);
    Cell here = world_knight(world)->physics.cell;
    int32_t held_within = goal && goal->role == ROLE_HAZARD ? defs_hazard(world->defs, goal->kind)->held_within : 0;
    if (!goal || cell_within(here, goal->physics.cell, int_max(held_within, 1))) return (Remark){0};
    bool is_portal = goal->role == ROLE_PORTAL;
    const char *text = UI_FILL(kit, is_portal ? "warning.portal-lies" : "warning.task-lies",
                               {"way", .text = bearing(kit, here, goal->physics.cell)});
    return (Remark){.text = text, .colour = is_portal ? PAINT_MAGIC : PAINT_TASK};
}

static Remark way_out(Kit *kit, const Hud *hud, const Forecast *wait) {
    MoveTags tags = moves_worth_showing(&hud->situation);
    const MoveTag *best = view_way_out(hud->view, &tags);
    if (forecaster_is_behind(hud->situation.forecaster)) return (Remark){0};
    if (!best && wait->damage) return (Remark){.text = ui_text(kit, "warning.no-way-out"), .colour = PAINT_CREAM};
    Remark stay = {.text = ui_text(kit, "warning.stay"), .colour = PAINT_HEALING};
    if (!best)
        return view_threat_at(hud->view, wait->destination) && !moves_toll(&hud->situation, wait)
                   ? stay
                   : way_on(kit, hud->world);
    Command move = best->command, leaving;
    int32_t toll = moves_toll(&hud->situation, best->forecast);
    bool leaves = toll && forecast_can_leave(hud->world, &leaving);
    if (move.type == COMMAND_WAIT && !toll) return stay;
    const char *title = move_card_title(kit, hud->world, leaves ? leaving : move, leaves ? NULL : best->forecast);
    const char *text = UI_FILL(kit, toll && !leaves ? "warning.least-bad" : "warning.way-out", {"move", .text = title},
                               {"damage", .number = toll});
    return (Remark){.text = text, .colour = PAINT_HEALING};
}

static float remark_width(const DrawList *list, Remark remark) {
    if (!remark.text) return 0;
    return fonts_width(list->fonts, style_text(SIZE_TEXT - 1, remark.colour), remark.text) + 2 * GAP +
           (remark.sprite ? ICON_SIZE + GAP / 2.0f : 0);
}

static void draw_remark(DrawList *list, Box box, Remark remark) {
    if (!remark.text) return;
    box = box_centred_in(box, box.width - 2 * GAP + 1, box.height);
    if (remark.sprite) {
        icon_draw(list, box_cut_left(&box, ICON_SIZE), remark.sprite);
        box_cut_left(&box, GAP / 2.0f);
    }
    label_draw(list, box, style_text(SIZE_TEXT - 1, remark.colour), remark.text);
}

float warning_line_draw(Kit *kit, const Hud *hud, DrawList *list, Box within) {
    if (hud->world->phase != PHASE_PLAY) return HEIGHT;
    const Forecast *wait = forecast_of_step(hud->situation.forecaster, DIRECTION_NONE);
    Remark harm = wait ? what_comes(kit, hud, wait) : (Remark){0};
    if (!harm.text) return HEIGHT;
    Remark escape = way_out(kit, hud, wait);
    float harm_width = remark_width(list, harm), escape_width = remark_width(list, escape);
    bool is_stacked = harm_width + escape_width + GAP > within.width && escape.text;
    float width = is_stacked ? float_max(harm_width, escape_width) : harm_width + escape_width;
    Box strip = box_cut_bottom(&within, is_stacked ? 2 * HEIGHT : HEIGHT);
    Box plate = box_cut_right(&strip, float_min(width + GAP, strip.width));
    /* Like his health, it never gives way to what lies under it. */
    draw_box(list, &(BoxDraw){.box = plate, .radius = GAP, .fill = rgba_faded(PAINT_PANEL_FOOT, 0.88f)});
    Box inside = box_centred_in(plate, plate.width - GAP, plate.height);
    draw_remark(list, is_stacked ? box_cut_top(&inside, HEIGHT) : box_cut_left(&inside, harm_width), harm);
    draw_remark(list, inside, escape);
    return plate.height;
}
