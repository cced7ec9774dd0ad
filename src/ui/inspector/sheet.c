#include "ui/inspector/sheet.h"

static const float HEAD_HEIGHT = 46, SLOT_SIZE = 34, TAB_HEIGHT = 28, LINE_HEIGHT = 20, INDENT = 16, INSET = 12;
static const float DOT_RADIUS = 4, BAND_OVERHANG = 4, FALLEN_FADE = 0.55f;

static const DefHead *kind_of(const Dossier *dossier, Actor actor) {
    const World *world = dossier->world;
    if (!actor.role) return defs_head(world->defs, TABLE_TERRAIN, grid_tile(&world->grid, dossier->cell)->terrain);
    return actor.kind ? defs_head(world->defs, role_table(actor.role), actor.kind) : NULL;
}

static void draw_portrait(const Dossier *dossier, DrawList *list, Box box, Actor actor) {
    const Entity *entity = world_entity(dossier->world, actor.handle);
    const DefHead *kind = kind_of(dossier, actor);
    const char *sprite = kind ? kind->sprite : NULL;
    if (entity) sprite = entity->graphics.sprite;
    if (!actor.role) sprite = "effects/cursor";
    if (sprite) draw_sprite(list, sprite, &(SpriteDraw){.box = box, .fade = actor.role && !entity ? FALLEN_FADE : 0});
    if (actor.role && !entity) icon_draw(list, box_inset(box, box.width / 4), "effects/skull");
}

static const char *heading_of(const Dossier *dossier, Actor actor) {
    const DefHead *kind = kind_of(dossier, actor);
    if (kind) return ui_translated(&dossier->ui->kit, kind->name);
    const char *hero =
        world_stand_in(dossier->world) ? world_stand_in(dossier->world)->head.name : world_hero(dossier->world)->name;
    return actor.role == ROLE_KNIGHT && *hero ? ui_translated(&dossier->ui->kit, hero) : ROLE_NAMES[actor.role];
}

static void draw_head(const Dossier *dossier, DrawList *list, Box box) {
    Ui *ui = dossier->ui;
    Actor actor = dossier->subject;
    const Entity *entity = world_entity(dossier->world, actor.handle);
    draw_portrait(dossier, list, box_cut_left(&box, box.height), actor);
    box_cut_left(&box, GAP);
    const char *id = actor.role ? dossier_actor_text(dossier, actor) : dossier_word(dossier, "the-cell");
    const char *key = entity && role_is_creature(entity->role) ? "inspector.creature-at" : "inspector.at";
    label_draw(list, box_cut_bottom(&box, LINE_HEIGHT), style_text(SIZE_SMALL, PAINT_MUTED),
               UI_FILL(&ui->kit, key, {"id", .text = id}, {"cell", .text = dossier_cell_text(dossier, dossier->cell)},
                       {"hp", .number = entity ? entity->status.hp : 0}));
    label_draw(list, box, style_title(SIZE_TEXT + 2), heading_of(dossier, actor));
}

/* Draws the controls that scroll the sheet, and cuts the room that they take off the right of `head`. */
static void draw_scroll_controls(Ui *ui, DrawList *list, Box *head) {
    ControlLabel labels[] = {input_prompt(ui->kit.input, INPUT_FIRST), input_prompt(ui->kit.input, INPUT_LAST)};
    float width =
        float_max(control_width(&ui->kit, labels[0], LINE_HEIGHT), control_width(&ui->kit, labels[1], LINE_HEIGHT));
    Box column = box_cut_right(head, width + LINE_HEIGHT);
    for (int32_t i = 0; i < COUNT_OF(labels); i++) {
        Box row = box_centred_in(box_cut_top(&column, head->height / 2), column.width, LINE_HEIGHT);
        draw_text_in(list, box_cut_left(&row, LINE_HEIGHT), centred(style_text(SIZE_SMALL, PAINT_MUTED)),
                     ui_text(&ui->kit, i ? "inspector.scroll-down" : "inspector.scroll-up"));
        control_draw(&ui->kit, list, row, labels[i]);
    }
}

static void draw_pile(Sheet *sheet, const Inspection *inspection, DrawList *list, Box box) {
    Ui *ui = inspection->dossier.ui;
    int32_t count = arrcount(inspection->pile);
    label_draw(
        list, box_cut_right(&box, 2 * SLOT_SIZE), flush_right(style_text(SIZE_SMALL, PAINT_MUTED)),
        UI_FILL(&ui->kit, "inspector.place", {"place", .number = inspection->picked + 1}, {"count", .number = count}));
    int32_t shown = int_min(count, (int32_t)(box.width / SLOT_SIZE));
    sheet->first_in_pile = int_clamp(inspection->picked - shown / 2, 0, count - shown);
    sheet->pile = (Box){box.x, box.y, (float)shown * SLOT_SIZE, box.height};
    for (int32_t i = sheet->first_in_pile; i < sheet->first_in_pile + shown; i++) {
        Box slot = box_inset(box_cut_left(&box, SLOT_SIZE), 1);
        draw_box(list, &(BoxDraw){.box = slot, .radius = 9, .fill = PAINT_WELL});
        if (i == inspection->picked) highlight_draw(list, slot);
        draw_portrait(&inspection->dossier, list, box_inset(slot, 2), inspection->pile[i]);
    }
}

static void draw_tabs(const Inspection *inspection, DrawList *list, Box box) {
    static const char *const IDS[PAGE_COUNT] = {"turn", "mind", "state", "world"};
    float width = box.width / PAGE_COUNT;
    for (DossierPage page = 0; page < PAGE_COUNT; page++) {
        Box tab = box_cut_left(&box, width);
        bool open = page == inspection->page;
        if (open) highlight_draw(list, tab);
        label_draw(list, box_inset(tab, 2), centred(style_text(SIZE_SMALL + 1, open ? PAINT_GOLD : PAINT_MUTED)),
                   ui_text_in(&inspection->dossier.ui->kit, "inspector.page", IDS[page]));
    }
}

static Rgba tone_colour(LineTone tone) {
    switch (tone) {
    case LINE_HEADING: return PAINT_BRASS;
    case LINE_NOTE: return PAINT_MUTED;
    case LINE_GOOD: return PAINT_HEALING;
    case LINE_BAD: return PAINT_HURT;
    case LINE_ACTED: return PAINT_GOLD;
    case LINE_PLAIN: break;
    }
    return PAINT_CREAM;
}

/* Cuts the first line that fits off `*text`; "" at its end. */
static const char *take_line(Ui *ui, const char **text, float width) {
    TextLine line;
    if (!fonts_next_line(display_fonts(ui->kit.display), style_text(SIZE_SMALL, PAINT_CREAM), text, width, &line))
        return "";
    return arena_copy(&ui->kit.scratch, line.start, line.length);
}

/* The label and the value wrap side by side, each in its own column. */
static void add_wrapped(DossierLine **rows, Ui *ui, float width, DossierLine line) {
    Fonts *fonts = display_fonts(ui->kit.display);
    TextStyle style = style_text(SIZE_SMALL, PAINT_CREAM);
    float value = *line.value ? fonts_width(fonts, style, line.value) + GAP + 1 : 0;
    float label = float_min(fonts_width(fonts, style, line.label) + 1, float_max(width - value, width / 2));
    while (*line.label || *line.value) {
        DossierLine row = line;
        row.label = take_line(ui, &line.label, label);
        row.value = take_line(ui, &line.value, width - label - GAP);
        arrput(*rows, row);
    }
}

/* The lines, cut into rows that fit: a growable array for the caller to arrfree. */
static DossierLine *lay_out_rows(const Inspection *inspection, float width) {
    Ui *ui = inspection->dossier.ui;
    DossierLine *rows = NULL;
    for (int32_t i = 0; i < arrcount(inspection->dossier.lines); i++) {
        DossierLine line = inspection->dossier.lines[i];
        const char *earlier = inspection_earlier_value(inspection, i);
        if (earlier) {
            line.value = UI_FILL(&ui->kit, "inspector.changed", {"was", .text = earlier}, {"is", .text = line.value});
            line.tone = LINE_ACTED;
        }
        line.depth = int_min(line.depth, (int32_t)(width / 2 / INDENT));
        add_wrapped(&rows, ui, width - INDENT * (float)line.depth, line);
    }
    return rows;
}

/* A full dot for what went through, a ring for what did not, and a speck for what was never reached. */
static void draw_bullet(DrawList *list, Vec2 at, LineTone tone) {
    if (tone == LINE_BAD)
        draw_ring(list, at, DOT_RADIUS + 1, 2, tone_colour(tone));
    else
        draw_circle(list, at, tone == LINE_NOTE ? DOT_RADIUS / 2 : DOT_RADIUS, tone_colour(tone));
}

static void draw_row(DrawList *list, Box box, const DossierLine *row) {
    Rgba colour = tone_colour(row->tone);
    if (row->tone == LINE_HEADING || row->tone == LINE_ACTED)
        draw_box(list, &(BoxDraw){.box = box_around(box_centre(box), box.width + 2 * BAND_OVERHANG, box.height - 2),
                                  .radius = BAND_OVERHANG,
                                  .fill = row->tone == LINE_HEADING ? PAINT_WELL : rgba_faded(PAINT_SELECTED, 0.6f)});
    Box margin = box_cut_left(&box, INDENT * (float)row->depth);
    if (row->depth && *row->label) draw_bullet(list, box_centre(box_cut_right(&margin, INDENT)), row->tone);
    Rgba label = colour;
    if (row->tone == LINE_GOOD) label = PAINT_CREAM;
    if (row->tone == LINE_PLAIN && *row->value) label = PAINT_MUTED;
    if (*row->label) draw_text_in(list, box, style_text(SIZE_SMALL, label), row->label);
    if (*row->value) draw_text_in(list, box, flush_right(style_text(SIZE_SMALL, colour)), row->value);
}

static void draw_rows(const DossierLine *rows, Reader *reader, DrawList *list, Box box, bool to_what_acted) {
    Box column = {box.x + BAND_OVERHANG, box.y, box.width - 2 * GAP, box.height};
    reader->total = arrcount(rows);
    reader->shown = int_max((int32_t)(box.height / LINE_HEIGHT + 0.01f), 1);
    for (int32_t i = 0; to_what_acted && i < arrcount(rows); i++)
        if (rows[i].tone == LINE_ACTED) reader->first = int_clamp(reader->first, i + 2 - reader->shown, i - 2);
    reader->first = int_clamp(reader->first, 0, reader->total - reader->shown);
    for (int32_t i = reader->first; i < int_min(reader->first + reader->shown, arrcount(rows)); i++)
        draw_row(list, box_cut_top(&column, LINE_HEIGHT), &rows[i]);
    scrollbar_draw(list, box, reader->first, reader->shown, reader->total);
}

void sheet_draw(Sheet *sheet, Inspection *inspection, Reader *reader, DrawList *list, Box box) {
    dossier_write(&inspection->dossier, inspection->page);
    DossierLine *rows = lay_out_rows(inspection, box.width - 2 * INSET - 2 * GAP);
    float trim = 2 * INSET + HEAD_HEIGHT + SLOT_SIZE + TAB_HEIGHT + 2 * GAP;
    float needed = trim + LINE_HEIGHT * (float)arrcount(rows);
    box.height = float_min(box.height, needed);
    sheet->box = box;
    panel_draw(list, box);
    Box room = box_inset(box, INSET);
    Box head = box_cut_top(&room, HEAD_HEIGHT);
    if (needed > box.height) draw_scroll_controls(inspection->dossier.ui, list, &head);
    draw_head(&inspection->dossier, list, head);
    box_cut_top(&room, GAP / 2.0f);
    draw_pile(sheet, inspection, list, box_cut_top(&room, SLOT_SIZE));
    rule_draw(list, box_cut_top(&room, GAP));
    sheet->tabs = box_cut_top(&room, TAB_HEIGHT);
    draw_tabs(inspection, list, sheet->tabs);
    box_cut_top(&room, GAP / 2.0f);
    draw_rows(rows, reader, list, room, sheet->shows_what_acted);
    sheet->shows_what_acted = false;
    arrfree(rows);
}

void sheet_click(const Sheet *sheet, Inspection *inspection, Vec2 point) {
    if (box_contains(sheet->pile, point))
        inspection_pick(inspection, sheet->first_in_pile + (int32_t)((point.x - sheet->pile.x) / SLOT_SIZE));
    if (box_contains(sheet->tabs, point))
        inspection_turn_to(inspection, (int32_t)((point.x - sheet->tabs.x) / sheet->tabs.width * PAGE_COUNT));
}
