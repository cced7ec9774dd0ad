/* The codex: every gift, evolution, relic, item and material of today's content. Cards are worded for a world, so it
 * starts a game of its own as a specimen, which is never played or shown. */
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "ui/game/deeds.h"
#include "ui/game/modes.h"
#include "ui/hud/gift_card.h"
#include "ui/hud/ground_card.h"
#include "ui/hud/names.h"
#include "ui/records/deed_row.h"
#include "ui/records/records.h"

static const Vec2 SIZE = {940, 640};
static const float LIST_SHARE = 0.42f, GIFT_CARD_WIDTH = 340;

typedef enum CodexTab { TAB_GIFTS, TAB_EVOLUTIONS, TAB_RELICS, TAB_ITEMS, TAB_MATERIALS } CodexTab;
static const char *const TABS[] = {[TAB_GIFTS] = "gifts",
                                   [TAB_EVOLUTIONS] = "evolutions",
                                   [TAB_RELICS] = "relics",
                                   [TAB_ITEMS] = "items",
                                   [TAB_MATERIALS] = "materials"};

typedef struct Codex {
    Tabs tabs;
    Session *specimen;
} Codex;

static const DeedDef *lock_on(const Ui *ui, const World *world, TableId table, Ref ref) {
    return deeds_lock(ui, table, defs_find(ui->library.defs, table, defs_head(world->defs, table, ref)->id));
}

static const char *closed_mark(Ui *ui, const World *world, TableId table, Ref ref) {
    return lock_on(ui, world, table, ref) ? ui_text(&ui->kit, "codex.closed") : NULL;
}

static void add_entry(Ui *ui, Menu *menu, const DefHead *head, const char *icon, const char *value) {
    menu_add(menu, (MenuRow){.label = ui_capitalised(&ui->kit, ui_translated(&ui->kit, head->name)),
                             .value = value,
                             .icon = icon,
                             .id = head->ref});
}

static void add_gifts(Ui *ui, Menu *menu, const World *world, GiftType type) {
    for (Ref ref = 1; ref <= defs_count(world->defs, TABLE_GIFT); ref++) {
        const GiftDef *gift = defs_gift(world->defs, ref);
        if (gift->type != type) continue;
        add_entry(ui, menu, &gift->head, gift->head.sprite, closed_mark(ui, world, TABLE_GIFT, ref));
        for (int32_t i = 0; i < gift->forks.count; i++) {
            const DefHead *branch = defs_head(world->defs, TABLE_GIFT, gift->forks.items[i]);
            add_entry(ui, menu, branch, branch->sprite, ui_text(&ui->kit, "codex.fork"));
        }
    }
}

static void add_relics(Ui *ui, Menu *menu, const World *world) {
    for (Ref ref = 1; ref <= defs_count(world->defs, TABLE_RELIC); ref++) {
        const DefHead *head = defs_head(world->defs, TABLE_RELIC, ref);
        add_entry(ui, menu, head, head->sprite, closed_mark(ui, world, TABLE_RELIC, ref));
    }
}

/* What an unidentified item looks like differs from run to run, so it has no picture here. */
static const char *item_picture(const World *world, Ref item) {
    return item_is_known(world, item) ? item_face(world, item).sprite : "ui/unknown";
}

static void add_items(Ui *ui, Menu *menu, const World *world) {
    for (int32_t category = 0; category < CATEGORY_COUNT; category++) {
        menu_add(menu,
                 (MenuRow){.label = ui_text_in(&ui->kit, "pack.category", CATEGORY_NAMES[category]), .heading = true});
        for (Ref ref = 1; ref <= defs_count(world->defs, TABLE_ITEM); ref++)
            if ((int32_t)defs_item(world->defs, ref)->category == category)
                add_entry(ui, menu, defs_head(world->defs, TABLE_ITEM, ref), item_picture(world, ref), NULL);
    }
}

/* Belts that differ only in their direction, and the like, share a name and an entry. */
static bool is_first_of_its_name(const Defs *defs, const TerrainDef *terrain) {
    for (Ref ref = 1; ref < terrain->head.ref; ref++)
        if (strcmp(defs_terrain(defs, ref)->head.name, terrain->head.name) == 0) return false;
    return true;
}

static int by_label(const void *a, const void *b) {
    return utf8_compare_for_lists(((const MenuRow *)a)->label, ((const MenuRow *)b)->label);
}

static void add_materials(Ui *ui, Menu *menu, const Defs *defs) {
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_TERRAIN); ref++) {
        const TerrainDef *terrain = defs_terrain(defs, ref);
        if (terrain_is_material(terrain) && is_first_of_its_name(defs, terrain))
            add_entry(ui, menu, &terrain->head, names_terrain_sprite(&ui->kit, defs, terrain), NULL);
    }
    if (arrcount(menu->rows)) qsort(menu->rows, arrlenu(menu->rows), sizeof *menu->rows, by_label);
}

static void build(Ui *ui, Screen *screen) {
    Codex *codex = screen->state;
    const World *world = session_world(codex->specimen);
    tabs_label(&ui->kit, &codex->tabs, "codex.tab", TABS, COUNT_OF(TABS));
    switch ((CodexTab)codex->tabs.current) {
    case TAB_GIFTS:
        add_gifts(ui, &screen->menu, world, GIFT_ACTIVE);
        add_gifts(ui, &screen->menu, world, GIFT_PASSIVE);
        break;
    case TAB_EVOLUTIONS: add_gifts(ui, &screen->menu, world, GIFT_EVOLUTION); break;
    case TAB_RELICS: add_relics(ui, &screen->menu, world); break;
    case TAB_ITEMS: add_items(ui, &screen->menu, world); break;
    case TAB_MATERIALS: add_materials(ui, &screen->menu, world->defs); break;
    }
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    return screen_turn_tabs(ui, screen, &((Codex *)screen->state)->tabs, tabs_sideways(*event));
}

static Card item_card(Kit *kit, const World *world, Ref ref) {
    const ItemDef *item = defs_item(world->defs, ref);
    Card card = {item_picture(world, ref), ui_capitalised(kit, ui_translated(kit, item->head.name)),
                 ui_text_in(kit, "pack.category", CATEGORY_NAMES[item->category]),
                 .description = ui_translated(kit, item->head.description)};
    Ref element = item_element(world->defs, item);
    const DefHead *head = defs_head(world->defs, TABLE_ELEMENT, element);
    if (element) card_add_note(&card, head->sprite, ui_capitalised(kit, ui_translated(kit, head->name)));
    if (!item_is_known(world, ref)) card_add_note(&card, "ui/unknown", ui_text(kit, "codex.unidentified"));
    return card;
}

static Card evolution_card(Kit *kit, const World *world, Ref ref) {
    const DefHead *head = defs_head(world->defs, TABLE_GIFT, ref);
    Card card = {head->sprite, ui_translated(kit, head->name), ui_text(kit, "codex.recipe"),
                 .description = ui_translated(kit, head->description)};
    for (Ref source = 1; source <= defs_count(world->defs, TABLE_GIFT) && !card.note_count; source++) {
        const GiftDef *gift = defs_gift(world->defs, source);
        if (gift->evolves_into != ref) continue;
        const DefHead *partner = defs_head(world->defs, TABLE_GIFT, gift->partner);
        card_add_note(
            &card, gift->head.sprite,
            UI_FILL(kit, "codex.at-rank", {"name", .english = gift->head.name}, {"rank", .number = gift->ranks}));
        if (gift->partner) card_add_note(&card, partner->sprite, ui_translated(kit, partner->name));
    }
    return card;
}

/* Draws the deed that opens it, if there is one, and returns the room for its card. */
static Box draw_lock(Ui *ui, DrawList *list, Box room, const DeedDef *lock) {
    if (lock) deed_row_draw(ui, list, box_cut_bottom(&room, DEED_ROW_HEIGHT), lock);
    if (lock) room.height -= GAP;
    return box_centred_in(room, GIFT_CARD_WIDTH, room.height);
}

static void draw_gift(Ui *ui, DrawList *list, Box room, const World *world, Ref gift) {
    Box box = draw_lock(ui, list, room, lock_on(ui, world, TABLE_GIFT, gift));
    gift_card_draw(&ui->kit, list, world, gift, box, !gift_held(world, gift), false);
}

static void draw_relic(Ui *ui, DrawList *list, Box room, const World *world, Ref relic) {
    Box box = draw_lock(ui, list, room, lock_on(ui, world, TABLE_RELIC, relic));
    gift_card_draw_relic(&ui->kit, list, defs_relic(world->defs, relic), box, false);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Codex *codex = screen->state;
    Kit *kit = &ui->kit;
    const World *world = session_world(codex->specimen);
    Box room = tabs_draw_page(kit, &codex->tabs, list, SIZE, ui_text(kit, "codex.title"));
    menu_draw(kit, &screen->menu, list, box_cut_left(&room, room.width * LIST_SHARE));
    box_cut_left(&room, PADDING);
    const MenuRow *row = menu_selected(&screen->menu);
    if (!row || row->heading) return;
    Card card = {0};
    switch ((CodexTab)codex->tabs.current) {
    case TAB_GIFTS: draw_gift(ui, list, room, world, row->id); return;
    case TAB_EVOLUTIONS: card = evolution_card(kit, world, row->id); break;
    case TAB_RELICS: draw_relic(ui, list, room, world, row->id); return;
    case TAB_ITEMS: card = item_card(kit, world, row->id); break;
    case TAB_MATERIALS: card = ground_card_of_terrain(kit, world, defs_terrain(world->defs, row->id)); break;
    }
    card_draw(list, &card, &room);
}

static void close_codex(Ui *ui, Screen *screen) {
    (void)ui;
    session_close(((Codex *)screen->state)->specimen);
}

static const ScreenType CODEX = {
    .name = "codex", .state_size = sizeof(Codex), .build = build, .handle = handle, .draw = draw, .close = close_codex};

void codex_open(Ui *ui) {
    const ModeDef *mode = modes_listed(ui, 0);
    if (!mode) {
        toast_show(&ui->kit, TOAST_TROUBLE, ui_text(&ui->kit, "seed.no-mode"));
        return;
    }
    Session *specimen =
        session_start(library_copy_defs(&ui->library), (Setup){.mode = mode->head.ref}, (SessionDesc){0});
    ((Codex *)screen_open(ui, &CODEX)->state)->specimen = specimen;
}
