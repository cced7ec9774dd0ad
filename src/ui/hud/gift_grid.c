#include "ui/hud/gift_grid.h"

#include "ui/kit/widgets.h"

static const float MOST_CELL = 19, LEAST_ICON = 16, NAME_HEIGHT = 24;

typedef struct Diagram {
    Box box;
    Cell least, most;
    float side; /* of a cell */
} Diagram;

static bool holds_cell(const Cell *cells, Cell cell) {
    for (int32_t i = 0; i < arrcount(cells); i++)
        if (cell_equal(cells[i], cell)) return true;
    return false;
}

static Diagram fit(const Cell *cells, Box box) {
    Diagram diagram = {.least = {-1, -1}, .most = {1, 1}};
    for (int32_t i = 0; i < arrcount(cells); i++) {
        diagram.least = (Cell){int_min(diagram.least.x, cells[i].x), int_min(diagram.least.y, cells[i].y)};
        diagram.most = (Cell){int_max(diagram.most.x, cells[i].x), int_max(diagram.most.y, cells[i].y)};
    }
    Vec2 span = {(float)(diagram.most.x - diagram.least.x + 1), (float)(diagram.most.y - diagram.least.y + 1)};
    diagram.side = float_min(float_min(box.width / span.x, box.height / span.y), MOST_CELL);
    diagram.box = box_centred_in(box, diagram.side * span.x, diagram.side * span.y);
    return diagram;
}

static Box square_of(const Diagram *diagram, Cell cell) {
    return (Box){diagram->box.x + diagram->side * (float)(cell.x - diagram->least.x),
                 diagram->box.y + diagram->side * (float)(cell.y - diagram->least.y), diagram->side, diagram->side};
}

void gift_grid_draw(DrawList *list, const World *world, Ref gift, int32_t old_rank, int32_t rank, Box box) {
    const GiftDef *def = defs_gift(world->defs, gift);
    Cell *cells = NULL, *old = NULL;
    bool seeks = gift_pattern(world, gift, rank, &cells);
    gift_pattern(world, gift, old_rank ? old_rank : rank, &old);
    Diagram diagram = fit(cells, box);
    Rgba colour = paint_or(defs_ability(world->defs, def->shows ? def->shows : def->ability)->colour, PAINT_BRASS);
    for (Cell cell = diagram.least; cell.y <= diagram.most.y; cell.y++) {
        for (cell.x = diagram.least.x; cell.x <= diagram.most.x; cell.x++) {
            bool covered = holds_cell(cells, cell), gained = covered && !holds_cell(old, cell);
            Rgba fill = rgba_faded(gained ? PAINT_HEALING : colour, seeks ? 0.4f : 0.85f);
            draw_box(list, &(BoxDraw){.box = box_inset(square_of(&diagram, cell), diagram.side * 0.07f),
                                      .radius = diagram.side / 5,
                                      .fill = covered ? fill : rgba_faded(PAINT_WELL, 0.6f),
                                      .border = gained ? PAINT_WHITE : (Rgba){0},
                                      .border_width = gained ? diagram.side / 12 : 0});
        }
    }
    /* A gift that shows another ability works from what it leaves behind, and not from the hero. */
    float side = float_max(diagram.side * 1.3f, LEAST_ICON);
    icon_draw(list, box_around(box_centre(square_of(&diagram, (Cell){0})), side, side),
              def->shows ? def->head.sprite : role_sprite(world, ROLE_KNIGHT, 0));
    arrfree(cells);
    arrfree(old);
}

/* The icon gives way to a long name. */
static void draw_name(DrawList *list, Box box, const char *sprite, const char *name) {
    TextStyle style = style_text(SIZE_SMALL - 1, PAINT_GOLD);
    float indent = NAME_HEIGHT + 2;
    if (label_fits(list, box.width - indent, style, name)) icon_draw(list, box_cut_left(&box, indent), sprite);
    label_draw(list, box, style, name);
}

void gift_grid_draw_branches(const Kit *kit, DrawList *list, const World *world, Ref gift, Box box) {
    Ref branches[OFFER_COUNT];
    int32_t count = gift_branches(world, gift, branches), rank = defs_gift(world->defs, gift)->fork_rank;
    Box whole = box;
    for (int32_t i = 0; i < count; i++) {
        const GiftDef *def = defs_gift(world->defs, branches[i]);
        Box part = whole.height > whole.width ? box_cut_top(&box, whole.height / (float)count)
                                              : box_cut_left(&box, whole.width / (float)count);
        part = box_inset(part, 2);
        draw_box(list, &(BoxDraw){.box = part, .radius = 8, .fill = rgba_faded(PAINT_WELL, 0.4f)});
        part = box_inset(part, 4);
        Box name = box_cut_top(&part, NAME_HEIGHT);
        draw_name(list, name, def->head.sprite, ui_translated(kit, def->head.name));
        if (def->ability && part.height > LEAST_ICON)
            gift_grid_draw(list, world, branches[i], rank, rank, box_inset(part, 2));
    }
}
