/* The left half of the pack screen: a tile for each slot, and for what lies underfoot. */
#include "ui/pack/page.h"
#include "ui/pack/sheet.h"

enum { PACK_ROWS = PACK_SLOTS / PAGE_COLUMNS };
static const float TILE_GAP = 8, TILE_RADIUS = 9, HEAD_HEIGHT = 44, CAPTION_HEIGHT = 28, MARK_SIZE = 20, MARK_INSET = 4;

static void draw_plate(DrawList *list, const PackPage *page, int32_t tile, bool equipped) {
    Box box = page->tile_boxes[tile];
    const Entity *item = page->tiles[tile].item;
    Rgba fill = rgba_faded(PAINT_WELL, 0.35f);
    if (item) fill = equipped ? rgba_hex(0x2f4a5c) : rgba_hex(0x4a3a55);
    if (item && sheet_shows_curse(item)) fill = rgba_hex(0x66222f);
    bool selected = item && tile == page->tile;
    if (selected) {
        draw_box(list, &(BoxDraw){.box = box_inset(box, -3),
                                  .radius = TILE_RADIUS,
                                  .fill = rgba_faded(PAINT_BRASS, page->choosing ? 0.25f : 0.7f),
                                  .softness = 8});
        fill = rgba_mix(fill, PAINT_BRASS, 0.3f);
    }
    Rgba rim = equipped ? rgba_faded(PAINT_STEEL, 0.8f) : (Rgba){0};
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = TILE_RADIUS,
                              .fill = fill,
                              .fill_bottom = item ? rgba_mix(fill, PAINT_INK, 0.35f) : fill,
                              .border = selected ? PAINT_GOLD : rim,
                              .border_width = selected ? 3 : 1.5f});
}

/* Its count, its charges or its increment; "" if it has none to tell. */
static const char *corner_text(Ui *ui, const World *world, PackSlot slot) {
    if (slot.count > 1) return UI_FILL(&ui->kit, "pack.tile.count", {"count", .number = slot.count});
    if (item_has_charges(item_def(world, slot.item))) return ui_number(&ui->kit, item_charges(slot.item));
    int32_t increment = sheet_known_increment(slot.item);
    return increment ? arena_format(&ui->kit.scratch, "%+d", increment) : "";
}

static void draw_marks(Ui *ui, DrawList *list, Box box, PackSlot slot) {
    const World *world = game_world(&ui->game);
    box = box_inset(box, MARK_INSET);
    Box head = box_cut_top(&box, MARK_SIZE), foot = box_cut_bottom(&box, MARK_SIZE);
    Slot worn = pack_slot_of(world, slot.item);
    if (worn != SLOT_COUNT)
        icon_draw(list, box_cut_right(&head, MARK_SIZE), worn == SLOT_HAND ? "ui/wielded" : "ui/worn");
    Box corner = box_cut_left(&foot, MARK_SIZE);
    if (sheet_shows_curse(slot.item))
        icon_draw(list, corner, "effects/skull");
    else if (!item_is_known(world, slot.item->kind))
        draw_text_in(list, corner, outlined(centred(style_text(SIZE_TEXT, PAINT_CRYSTAL))),
                     ui_text(&ui->kit, "pack.figure.unknown"));
    const char *text = corner_text(ui, world, slot);
    if (!*text) return;
    bool charged = item_has_charges(item_def(world, slot.item));
    if (charged) icon_draw(list, box_cut_right(&foot, MARK_SIZE * 0.8f), "ui/charge");
    bool poor = charged ? item_charges(slot.item) == 0 : sheet_known_increment(slot.item) < 0;
    label_draw(list, foot, outlined(flush_right(style_text(SIZE_TEXT, poor ? PAINT_HURT : PAINT_CREAM))), text);
}

static void draw_tile(Ui *ui, const PackPage *page, DrawList *list, int32_t tile) {
    const World *world = game_world(&ui->game);
    PackSlot slot = page->tiles[tile];
    Box box = page->tile_boxes[tile];
    draw_plate(list, page, tile, slot.item && pack_slot_of(world, slot.item) != SLOT_COUNT);
    if (!slot.item) return;
    icon_draw(list, box_inset(box, box.height * 0.13f), item_face(world, slot.item->kind).sprite);
    draw_marks(ui, list, box, slot);
    if (tile >= PACK_SLOTS || !page_key(page, tile).code || input_device(ui->kit.input) == DEVICE_PAD) return;
    draw_text_in(list, (Box){box.x + MARK_INSET, box.y + MARK_INSET, MARK_SIZE, MARK_SIZE},
                 outlined(centred(style_text(SIZE_SMALL, PAINT_MUTED))),
                 ui_label_text(&ui->kit, input_label(ui->kit.input, page_key(page, tile))));
}

static void draw_row(Ui *ui, PackPage *page, DrawList *list, Box row, int32_t first) {
    float width = (row.width + TILE_GAP) / PAGE_COLUMNS;
    for (int32_t tile = first; tile < first + PAGE_COLUMNS; tile++) {
        page->tile_boxes[tile] = box_inset(box_cut_left(&row, width), TILE_GAP / 2);
        page->tile_boxes[tile].x -= TILE_GAP / 2;
        draw_tile(ui, page, list, tile);
    }
}

static const float TITLE_SHARE = 0.27f, HEALTH_SHARE = 0.46f, HEALTH_HEIGHT = 26;

static void draw_head(Ui *ui, const PackPage *page, DrawList *list, Box head) {
    float width = head.width;
    label_draw(list, box_cut_left(&head, width * TITLE_SHARE), style_title(SIZE_TITLE),
               ui_text(&ui->kit, "pack.title"));
    Box health = box_cut_left(&head, width * HEALTH_SHARE);
    hud_draw_health(&ui->kit, &ui->game.hud, list, box_centred_in(health, health.width - GAP, HEALTH_HEIGHT));
    label_draw(list, head, flush_right(style_text(SIZE_TEXT, page->carried == PACK_SLOTS ? PAINT_HURT : PAINT_MUTED)),
               UI_FILL(&ui->kit, "pack.slots", {"used", .number = page->carried}, {"slots", .number = PACK_SLOTS}));
}

void page_draw_tiles(Ui *ui, PackPage *page, DrawList *list, Box box) {
    panel_draw(list, box);
    box = box_inset(box, PADDING);
    draw_head(ui, page, list, box_cut_top(&box, HEAD_HEIGHT));
    float height = page->underfoot ? (box.height - CAPTION_HEIGHT) / (PACK_ROWS + 1) : box.height / PACK_ROWS;
    for (int32_t row = 0; row < PACK_ROWS; row++)
        draw_row(ui, page, list, box_cut_top(&box, height), row * PAGE_COLUMNS);
    if (!page->underfoot) return;
    label_draw(list, box_cut_top(&box, CAPTION_HEIGHT), style_text(SIZE_SMALL, PAINT_MUTED),
               ui_text(&ui->kit, "pack.underfoot"));
    draw_row(ui, page, list, box, PACK_SLOTS);
}
