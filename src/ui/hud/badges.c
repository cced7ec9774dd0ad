#include "ui/hud/badges.h"

#include "sim/query/query.h"
#include "ui/hud/card.h"
#include "ui/kit/kit.h"

static const float GIFT_SIDE = 48, SMALL_SIDE = 32, SPACING = 5;
enum { MOST_PIPS = 8 };

/* Hands out squares from left to right, row after row. */
typedef struct BadgeRows {
    Box room;
    float x, row_height;
    Ref shown, chosen; /* gifts: the one that was asked for, and the one that has the card */
} BadgeRows;

static void shelf_end_row(BadgeRows *shelf) {
    box_cut_top(&shelf->room, shelf->row_height);
    shelf->x = shelf->row_height = 0;
}

static Box shelf_take(BadgeRows *shelf, float side) {
    if (shelf->x + side > shelf->room.width + 1) shelf_end_row(shelf);
    Box box = {shelf->room.x + shelf->x, shelf->room.y, side, side};
    shelf->x += side + SPACING;
    shelf->row_height = side + SPACING + 2;
    return box;
}

static void draw_plate(DrawList *list, Box box, const char *sprite, Rgba rim, bool round) {
    float radius = round ? box.width : box.width / 5;
    draw_box(
        list,
        &(BoxDraw){
            .box = box, .radius = radius, .fill = rgba_faded(PAINT_PANEL, 0.92f), .border = rim, .border_width = 2});
    icon_draw(list, box_inset(box, box.width / 10), sprite);
}

static void draw_count(Kit *kit, DrawList *list, Box box, int32_t count, bool bright) {
    float side = float_max(box.width * 0.42f, 17);
    Box disc = {box.x + box.width - side + 3, box.y - 3, side, side};
    draw_box(list, &(BoxDraw){.box = disc,
                              .radius = side,
                              .fill = bright ? PAINT_GOLD : PAINT_INK,
                              .border = PAINT_RIM,
                              .border_width = 1});
    label_draw(list, disc, centred(style_text(side * 0.72f, bright ? PAINT_INK : PAINT_CREAM)),
               ui_number(kit, int_min(count, 99)));
}

static void draw_gift(DrawList *list, Box box, const GiftDef *def, int32_t rank, bool due) {
    Rgba rim = def->type == GIFT_EVOLUTION ? PAINT_PORTAL : PAINT_RIM;
    draw_plate(list, box, def->head.sprite, due ? PAINT_GOLD : rim, false);
    int32_t pips = def->ranks > 1 ? int_min(def->ranks, MOST_PIPS) : 0;
    float step = box.width / (float)int_max(pips + 1, 6), left = box_centre(box).x - step * (float)(pips - 1) / 2;
    for (int32_t i = 0; i < pips; i++) {
        Box pip = box_around((Vec2){left + step * (float)i, box.y + box.height - 1}, step, step);
        draw_box(list, &(BoxDraw){.box = pip,
                                  .radius = step,
                                  .fill = i < rank ? PAINT_GOLD : PAINT_WELL,
                                  .border = PAINT_INK,
                                  .border_width = 1});
    }
}

static void shelve_gifts(Kit *kit, DrawList *list, const World *world, BadgeRows *shelf, bool active, Card *card) {
    float side = active ? float_min(GIFT_SIDE, (shelf->room.width + SPACING) / 6 - SPACING) : SMALL_SIDE;
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        const HeldGift *held = &world->knight.gifts[i];
        const GiftDef *def = defs_gift(world->defs, held->gift);
        if ((def->ability != 0) != active) continue;
        Box box = shelf_take(shelf, side);
        draw_gift(list, box, def, held->rank, active && held->countdown <= 1);
        if (active) draw_count(kit, list, box, held->countdown, held->countdown <= 1);
        if (shelf->shown ? held->gift != shelf->shown : !kit->pointing || !box_contains(box, kit->pointer)) continue;
        *card = card_of_gift(kit, world, held);
        shelf->chosen = active ? held->gift : 0;
        draw_box(list,
                 &(BoxDraw){.box = box_inset(box, -2), .radius = side / 4, .border = PAINT_CREAM, .border_width = 2});
    }
}

static void draw_relic(DrawList *list, Box box, const RelicDef *def) {
    draw_plate(list, box, def->head.sprite, PAINT_XP, false);
}

static void shelve_relics(Kit *kit, DrawList *list, const World *world, BadgeRows *shelf, Card *card) {
    for (int32_t i = 0; i < arrcount(world->knight.relics); i++) {
        const RelicDef *def = defs_relic(world->defs, world->knight.relics[i]);
        Box box = shelf_take(shelf, SMALL_SIDE);
        draw_relic(list, box, def);
        if (kit->pointing && box_contains(box, kit->pointer)) *card = card_of_relic(kit, def);
    }
}

BadgeChoice badges_draw(Kit *kit, DrawList *list, const World *world, Box *room, Ref shown) {
    BadgeRows shelf = {.room = *room, .shown = shown};
    Card card = {0};
    shelve_gifts(kit, list, world, &shelf, true, &card);
    shelf_end_row(&shelf);
    shelve_gifts(kit, list, world, &shelf, false, &card);
    shelve_relics(kit, list, world, &shelf, &card);
    shelf_end_row(&shelf);
    float last_row = shelf.room.y;
    EACH_BUFF (buff, world, world_knight(world)) {
        const BuffDef *def = defs_buff(world->defs, buff->kind);
        Box place = shelf_take(&shelf, SMALL_SIDE + 4);
        if (place.y > last_row) break;
        draw_plate(list, place, def->head.sprite, def->harmful ? PAINT_DANGER : PAINT_HEALING, !def->harmful);
        if (buff->turns) draw_count(kit, list, place, buff->turns - buff->age, false);
        if (kit->pointing && box_contains(place, kit->pointer)) card = card_of_buff(kit, world, buff);
    }
    if (shelf.room.y <= last_row) shelf_end_row(&shelf);
    *room = shelf.room;
    return (BadgeChoice){card, shelf.chosen};
}

void badges_draw_build(DrawList *list, const World *world, Box box) {
    int32_t gifts = arrcount(world->knight.gifts), count = gifts + arrcount(world->knight.relics);
    float step = float_min(box.height + SPACING, box.width / (float)int_max(count, 1));
    box = box_centred_in(box, step * (float)count, step - SPACING);
    for (int32_t i = 0; i < count; i++) {
        Box place = box_centred_in(box_cut_left(&box, step), step - SPACING, step - SPACING);
        if (i < gifts)
            draw_gift(list, place, defs_gift(world->defs, world->knight.gifts[i].gift), world->knight.gifts[i].rank,
                      false);
        else
            draw_relic(list, place, defs_relic(world->defs, world->knight.relics[i - gifts]));
    }
}

static void draw_slot_group(Kit *kit, DrawList *list, const World *world, bool passive, Box *row, float step) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        const HeldGift *held = &world->knight.gifts[i];
        const GiftDef *def = defs_gift(world->defs, held->gift);
        if ((def->type == GIFT_PASSIVE) == passive)
            draw_gift(list, box_inset(box_cut_left(row, step), SPACING / 2), def, held->rank, false);
    }
    GiftSlots slots = gift_slots(world, passive);
    for (int32_t i = slots.used; i < slots.total; i++) {
        Box place = box_inset(box_cut_left(row, step), SPACING / 2);
        draw_box(list, &(BoxDraw){.box = place,
                                  .radius = place.width / 5,
                                  .fill = i < slots.open ? PAINT_WELL : PAINT_PANEL_FOOT,
                                  .border = i < slots.open ? PAINT_CRYSTAL : PAINT_WELL,
                                  .border_width = 2});
        if (i >= slots.open)
            label_draw(list, box_inset(place, 2), centred(style_text(SIZE_SMALL - 2, PAINT_MUTED)),
                       UI_FILL(kit, "gifts.opens-at", {"level", .number = gift_slot_level(world, passive, i)}));
    }
}

void badges_draw_slots(Kit *kit, DrawList *list, const World *world, Box box) {
    static const float LABEL_WIDTH = 84;
    float count = (float)(gift_slots(world, false).total + gift_slots(world, true).total);
    float step = float_min(box.height, (box.width - 2 * LABEL_WIDTH) / float_max(count, 1));
    TextStyle style = outlined(style_text(SIZE_SMALL, PAINT_MUTED));
    box = box_centred_in(box, step * count + 2 * LABEL_WIDTH + PADDING, step);
    label_draw(list, box_inset(box_cut_left(&box, LABEL_WIDTH), SPACING), flush_right(style),
               ui_text(kit, "gifts.title"));
    label_draw(list, box_inset(box_cut_right(&box, LABEL_WIDTH), SPACING), style, ui_text(kit, "gifts.passives"));
    draw_slot_group(kit, list, world, false, &box, step);
    box_cut_left(&box, PADDING);
    draw_slot_group(kit, list, world, true, &box, step);
}
