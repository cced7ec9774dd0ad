#include "ui/menus/hero_sheet.h"

static const float NAME_HEIGHT = 36, LINE_HEIGHT = 24, HEALTH_WIDTH = 130;
static const float ENTRY_HEIGHT = 58, PICTURE = 42, ENTRY_NAME_HEIGHT = 21;

/* Cuts its height off the top of the room, and draws nothing if that has less. */
static void draw_entry(const Kit *kit, DrawList *list, Box *room, const DefHead *head) {
    if (room->height < ENTRY_HEIGHT) return;
    Box box = box_cut_top(room, ENTRY_HEIGHT);
    if (*head->sprite) icon_draw(list, (Box){box.x, box.y, PICTURE, PICTURE}, head->sprite);
    box_cut_left(&box, PICTURE + GAP);
    label_draw(list, box_cut_top(&box, ENTRY_NAME_HEIGHT), style_text(SIZE_TEXT - 1, PAINT_GOLD),
               ui_translated(kit, head->name));
    passage_draw(list, box, style_prose(SIZE_SMALL, PAINT_CREAM), ui_translated(kit, head->description));
}

void hero_sheet_draw(Kit *kit, DrawList *list, Box room, const Defs *defs, const ModeDef *mode, const HeroDef *hero) {
    const KnightDef *knight = hero->has_knight ? &hero->knight : &mode->knight;
    Box name = box_cut_top(&room, NAME_HEIGHT);
    label_draw(list, box_cut_right(&name, HEALTH_WIDTH), flush_right(style_text(SIZE_TEXT, PAINT_HURT)),
               UI_FILL(kit, "new-run.health", {"hp", .number = knight->hp}));
    label_draw(list, name, style_title(SIZE_LARGE + 6), ui_translated(kit, hero->head.name));
    label_draw(list, box_cut_top(&room, LINE_HEIGHT), style_prose(SIZE_TEXT - 2, PAINT_MUTED),
               ui_translated(kit, hero->head.description));
    box_cut_top(&room, GAP / 2.0f);
    box_cut_top(
        &room, passage_draw(list, room, style_text(SIZE_TEXT - 1, PAINT_CREAM), ui_translated(kit, hero->knack)) + GAP);
    for (int32_t i = 0; i < knight->abilities.count; i++)
        draw_entry(kit, list, &room, defs_head(defs, TABLE_ABILITY, knight->abilities.items[i]));
    for (int32_t i = 0; i < knight->gifts.count; i++)
        draw_entry(kit, list, &room, defs_head(defs, TABLE_GIFT, knight->gifts.items[i].gift));
}
