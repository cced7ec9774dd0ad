/* The shop: the keeper and his list on the left, to buy from or to sell to, and the selected line's sheet on the right.
 */
#include "ui/game/game.h"
#include "ui/hud/speech.h"
#include "ui/hud/trade.h"
#include "ui/pack/sheet_panel.h"
#include "ui/screens/screens.h"

static const float MOST_WIDTH = 1100, MOST_HEIGHT = 620, PORTRAIT = 104, TIGHT_PORTRAIT = 72, NAME_HEIGHT = 34;
static const float LINE_HEIGHT = 44, TIGHT_LINE_HEIGHT = 34, PRICE_WIDTH = 100, TERMS_HEIGHT = 26;

enum { TAB_BUY, TAB_SELL };
static const char *const TABS[] = {[TAB_BUY] = "buy", [TAB_SELL] = "sell"};

typedef struct Shop {
    Tabs tabs;

    /* Read from the world before each event and each frame. */
    PackSlot slots[PACK_SLOTS];
    int32_t slot_count;
    TradeLine lines[WARE_LIMIT + PACK_SLOTS]; /* by row */
} Shop;

static bool is_selling(const Shop *shop) {
    return shop->tabs.current == TAB_SELL;
}

static void add_line(Screen *screen, TradeLine line) {
    int32_t index = arrcount(screen->menu.rows);
    ((Shop *)screen->state)->lines[index] = line;
    menu_add(&screen->menu, (MenuRow){.label = line.name,
                                      .icon = line.sprite,
                                      .disabled = line.bar != TRADE_ALLOWED,
                                      .reserved = PRICE_WIDTH,
                                      .id = index});
}

static void build(Ui *ui, Screen *screen) {
    Kit *kit = &ui->kit;
    Shop *shop = screen->state;
    const World *world = game_world(&ui->game);
    bool buys = defs_shop(world->defs, world->prompt.shop)->buys > 0;
    tabs_label(kit, &shop->tabs, "shop.tab", TABS, buys ? COUNT_OF(TABS) : 1);
    shop->slot_count = pack_list(world, shop->slots);
    for (int32_t i = 0; is_selling(shop) && i < shop->slot_count; i++)
        add_line(screen, trade_line_of_sale(kit, world, shop->slots[i].item));
    for (int32_t i = 0; !is_selling(shop) && shop_ware(world, i); i++)
        add_line(screen, trade_line_of_ware(kit, world, shop_ware(world, i)));

    menu_settle(&screen->menu);
    const MenuRow *row = menu_selected(&screen->menu);
    if (row && !row->disabled)
        prompt_add(kit, INPUT_CONFIRM, shop->tabs.labels[shop->tabs.current]);
    else
        prompt_add_dimmed(kit, INPUT_CONFIRM, shop->tabs.labels[shop->tabs.current]);
    prompt_add(kit, INPUT_CANCEL, ui_text(kit, "shop.leave"));
}

/* A service may end the visit, or lead on to a dialogue or a level. */
static void answer(Ui *ui, Screen *screen, Command command) {
    game_play(ui, command);
    if (game_world(&ui->game)->phase != PHASE_SHOP) screen_close(ui, screen);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_is_press(event, INPUT_CANCEL))
        return pause_on_cancel(ui, event) ||
               screen_turn_tabs(ui, screen, &((Shop *)screen->state)->tabs, tabs_sideways(*event));
    kit_sound(&ui->kit, "ui-cancel");
    answer(ui, screen, (Command){.type = COMMAND_CANCEL});
    return true;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const Shop *shop = screen->state;
    if (is_selling(shop))
        answer(ui, screen, (Command){.type = COMMAND_SELL, .item_id = shop->slots[row->id].item->handle.generation});
    else
        answer(ui, screen, (Command){.type = COMMAND_CHOOSE, .choice = row->id});
}

static void draw_keeper(Kit *kit, DrawList *list, const World *world, Box box) {
    const DefHead *keeper = &defs_shop(world->defs, world->prompt.shop)->head;
    speech_draw_portrait(list, box_cut_left(&box, box.height), keeper->sprite);
    box_cut_left(&box, 1.5f * GAP);
    Box name = box_cut_top(&box, NAME_HEIGHT);
    trade_draw_gold(kit, list, &name, style_text(SIZE_LARGE + 2, PAINT_GOLD), world->knight.gold);
    name.width -= GAP;
    label_draw(list, name, style_title(SIZE_TITLE - 2), ui_translated(kit, keeper->name));
    passage_draw(list, box, style_prose(SIZE_TEXT, PAINT_CREAM), ui_translated(kit, keeper->description));
}

static void draw_lines(Ui *ui, Screen *screen, DrawList *list, Box box, bool roomy) {
    Shop *shop = screen->state;
    Menu *menu = &screen->menu;
    const World *world = game_world(&ui->game);
    panel_draw(list, box);
    box = box_inset(box, roomy ? PADDING : 1.4f * GAP);
    draw_keeper(&ui->kit, list, world, box_cut_top(&box, roomy ? PORTRAIT : TIGHT_PORTRAIT));
    box_cut_top(&box, GAP);
    if (shop->tabs.count > 1) tabs_draw(&ui->kit, &shop->tabs, list, &box);
    if (is_selling(shop)) {
        int32_t left = shop_buys_left(world);
        label_draw(list, box_cut_bottom(&box, TERMS_HEIGHT),
                   centred(style_text(SIZE_TEXT, left ? PAINT_MUTED : PAINT_HURT)),
                   left ? ui_count(&ui->kit, "shop.buys-left", left) : ui_text(&ui->kit, "shop.buys-none"));
    }
    menu->row_height = roomy ? LINE_HEIGHT : TIGHT_LINE_HEIGHT;
    menu_draw(&ui->kit, menu, list, box);
    for (int32_t i = menu->first; i < menu->first + menu->shown; i++) {
        Box row = menu_row_box(menu, i);
        row.width -= GAP;
        trade_draw_price(&ui->kit, list, box_cut_right(&row, PRICE_WIDTH), shop->lines[i]);
    }
}

static ItemSheet sheet_of_service(Kit *kit, const World *world, const Ware *ware, TradeLine line) {
    const char *description = ui_translated(kit, ware_def(world, ware)->description);
    return (ItemSheet){.title = line.name,
                       .subtitle = ui_text(kit, "shop.service"),
                       .description = description ? description : "",
                       .sprite = line.sprite,
                       .note = "",
                       .rival = ""};
}

static ItemSheet sheet_of_relic(Kit *kit, const RelicDef *def) {
    return (ItemSheet){.title = ui_translated(kit, def->head.name),
                       .subtitle = ui_text(kit, "gifts.relic"),
                       .description = ui_translated(kit, def->head.description),
                       .sprite = def->head.sprite,
                       .note = *def->drawback ? UI_FILL(kit, "gifts.drawback", {"what", .english = def->drawback}) : "",
                       .note_is_bad = true,
                       .rival = ""};
}

/* What is left of a ware, and how many of it he has already; NULL if there is nothing to tell. */
static const char *describe_stock(Kit *kit, const World *world, const Shop *shop, const Ware *ware) {
    int32_t left = ware_def(world, ware)->stock - ware->sold, carried = 0;
    for (int32_t i = 0; i < shop->slot_count; i++)
        if (shop->slots[i].item->kind == ware->item) carried += shop->slots[i].count;
    return ui_joined(kit, "look.and", left ? ui_count(kit, "shop.stock", left) : NULL,
                     carried ? UI_FILL(kit, "shop.carried", {"count", .number = carried}) : NULL);
}

static const char *describe_deal(Kit *kit, const World *world, const Shop *shop, TradeLine line) {
    if (line.bar == TRADE_TOO_DEAR)
        return UI_FILL(kit, "shop.short", {"gold", .number = line.price - world->knight.gold});
    if (line.bar != TRADE_ALLOWED) return ui_text_at(kit, trade_bar_message(line.bar));
    int32_t after = int_add(world->knight.gold, is_selling(shop) ? line.price : -line.price);
    return UI_FILL(kit, is_selling(shop) ? "shop.sell-for" : "shop.buy-for", {"price", .number = line.price},
                   {"gold", .number = after});
}

static void draw_details(Ui *ui, const Screen *screen, DrawList *list, SheetPanel panel) {
    Kit *kit = &ui->kit;
    const Shop *shop = screen->state;
    const World *world = game_world(&ui->game);
    const MenuRow *row = menu_selected(&screen->menu);
    if (!row) {
        sheet_panel_say(list, panel, ui_text(kit, is_selling(shop) ? "shop.nothing-to-sell" : "shop.nothing-to-buy"));
        return;
    }
    TradeLine line = shop->lines[row->id];
    const Ware *ware = is_selling(shop) ? NULL : shop_ware(world, row->id);
    label_draw(list, box_cut_bottom(&panel.room, TERMS_HEIGHT),
               centred(style_text(SIZE_TEXT, row->disabled ? PAINT_HURT : PAINT_GOLD)),
               describe_deal(kit, world, shop, line));
    const char *stock = ware ? describe_stock(kit, world, shop, ware) : NULL;
    if (stock)
        label_draw(list, box_cut_bottom(&panel.room, SIZE_LARGE), centred(style_text(SIZE_SMALL, PAINT_MUTED)), stock);
    rule_draw(list, box_cut_bottom(&panel.room, GAP));

    ItemSheet sheet;
    if (!ware) {
        sheet = sheet_make(kit, world, shop->slots[row->id]);
    } else if (ware->item) {
        Entity sample = ware_sample(world, ware);
        sheet = sheet_make(kit, world, (PackSlot){&sample, .count = ware->count});
    } else if (ware->relic) {
        sheet = sheet_of_relic(kit, defs_relic(world->defs, ware->relic));
    } else {
        sheet = sheet_of_service(kit, world, ware, line);
    }
    sheet_panel_draw(kit, list, panel, &sheet);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Box room = box_centred_in(ui->kit.body, MOST_WIDTH, MOST_HEIGHT), left = box_cut_left(&room, room.width / 2);
    box_cut_left(&room, GAP);
    SheetPanel panel = sheet_panel_begin(list, room);
    draw_lines(ui, screen, list, left, panel.roomy);
    draw_details(ui, screen, list, panel);
}

static const ScreenType SHOP = {
    .name = "shop", .state_size = sizeof(Shop), .build = build, .handle = handle, .choose = choose, .draw = draw};

void shop_screen_open(Ui *ui) {
    kit_sound(&ui->kit, "dialogue");
    screen_open(ui, &SHOP);
}
