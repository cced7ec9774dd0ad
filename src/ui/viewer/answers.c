#include "ui/viewer/answers.h"

#include "sim/query/query.h"
#include "ui/hud/speech.h"
#include "ui/hud/trade.h"

static const float WIDTH = 720, HEIGHT = 124, HEAD_HEIGHT = 28, ICON_SIZE = 52, LINE_HEIGHT = 22;
static const float SHOP_WIDTH = 900, WARE_HEIGHT = 34, PRICE_WIDTH = 76;
enum { WARE_COLUMNS = 3, WARES_SHOWN = 9 };

/* Which choice the next command takes, given the one that confirming takes; -1 if it takes none. */
static int32_t answer(const Playback *playback, int32_t usual) {
    Command command;
    if (!replay_command_at(playback->replay, playback_position(playback), &command)) return -1;
    switch (command.type) {
    case COMMAND_CONFIRM: return usual;
    case COMMAND_CHOOSE: return command.choice;
    case COMMAND_WAIT:
    case COMMAND_STEP:
    case COMMAND_CAST:
    case COMMAND_THROW:
    case COMMAND_ZAP:
    case COMMAND_WIELD:
    case COMMAND_WEAR:
    case COMMAND_TAKE_OFF:
    case COMMAND_EAT:
    case COMMAND_DRINK:
    case COMMAND_READ:
    case COMMAND_DROP:
    case COMMAND_PICK_UP:
    case COMMAND_CANCEL:
    case COMMAND_SELL:
    case COMMAND_REROLL:
    case COMMAND_SKIP:
    case COMMAND_BANISH:
    case COMMAND_COUNT: break;
    }
    return -1;
}

static void draw_offers(Ui *ui, const World *world, int32_t chosen, DrawList *list, Box box) {
    Offers offers = draft_offers(world);
    label_draw(list, box_cut_top(&box, HEAD_HEIGHT), centred(style_title(SIZE_LARGE)),
               offers.kind == OFFER_RELICS
                   ? ui_text(&ui->kit, "level-up.relics")
                   : UI_FILL(&ui->kit, "viewer.mark.level-up", {"value", .number = world->knight.level}));
    box_cut_top(&box, GAP / 2.0f);
    float width = box.width / OFFER_COUNT;
    for (int32_t i = 0; i < offers.count; i++) {
        Box card = box_cut_left(&box, width);
        if (i == chosen) highlight_draw(list, card);
        const DefHead *head = defs_head(world->defs, offers.table, offers.cards[i]);
        card = box_centred_in(card, card.width - 2 * GAP, ICON_SIZE);
        icon_draw(list, box_cut_left(&card, ICON_SIZE), head->sprite);
        box_cut_left(&card, GAP);
        if (offers.table == TABLE_GIFT) {
            const HeldGift *held = gift_held_kin(world, head->ref);
            label_draw(list, box_cut_bottom(&card, LINE_HEIGHT), style_text(SIZE_SMALL, PAINT_MUTED),
                       UI_FILL(&ui->kit, i == chosen ? "viewer.rank-chosen" : "viewer.rank",
                               {"rank", .number = held ? held->rank + 1 : 1}));
        }
        label_draw(list, card, style_text(SIZE_TEXT, i == chosen ? PAINT_GOLD : PAINT_CREAM),
                   ui_translated(&ui->kit, head->name));
    }
}

static void draw_page(Ui *ui, const Playback *playback, DrawList *list, Box room) {
    const World *world = replay_world(playback->replay);
    Menu choices = {0};
    choices.selected = answer(playback, speech_add_choices(&ui->kit, world, &choices));
    menu_settle(&choices);
    DialoguePage page = speech_page(&ui->kit, world);
    speech_draw(&ui->kit, list, room, &page, &choices, &(Reader){0});
    arrfree(choices.rows);
}

static void draw_level_up(Ui *ui, const World *world, int32_t chosen, DrawList *list, Box room) {
    Box box = box_centred_in(box_cut_bottom(&room, HEIGHT), WIDTH, HEIGHT);
    panel_draw(list, box);
    draw_offers(ui, world, chosen, list, box_inset(box, GAP + 2));
}

static void draw_ware(Kit *kit, DrawList *list, Box box, TradeLine line, bool chosen) {
    if (chosen) highlight_draw(list, box_inset(box, 1));
    box = box_centred_in(box, box.width - GAP, box.height);
    icon_draw(list, box_inset(box_cut_left(&box, box.height), 2), line.sprite);
    trade_draw_price(kit, list, box_cut_right(&box, PRICE_WIDTH), line);
    label_draw(list, box, style_text(SIZE_SMALL + 1, chosen ? PAINT_GOLD : PAINT_CREAM), line.name);
}

/* Of a long list, it shows the page that holds what is bought next. What is sold next stands by the keeper's name. */
static void draw_shop(Ui *ui, const Playback *playback, DrawList *list, Box room) {
    const World *world = replay_world(playback->replay);
    Command next = {0};
    replay_command_at(playback->replay, playback_position(playback), &next);
    int32_t chosen = next.type == COMMAND_CHOOSE && shop_ware(world, next.choice) ? next.choice : -1;
    int32_t first = int_max(chosen, 0) / WARES_SHOWN * WARES_SHOWN, count = 0;
    while (count < WARES_SHOWN && shop_ware(world, first + count)) count++;
    float height = WARE_HEIGHT * (1 + ceilf((float)count / WARE_COLUMNS)) + 2 * GAP;
    Box box = box_centred_in(box_cut_bottom(&room, height), SHOP_WIDTH, height);
    panel_draw(list, box);
    box = box_inset(box, GAP);
    float width = box.width / WARE_COLUMNS;

    Box row = box_cut_top(&box, WARE_HEIGHT);
    const Entity *sold = next.type == COMMAND_SELL ? pack_find(world, next) : NULL;
    if (sold) {
        TradeLine line = trade_line_of_sale(&ui->kit, world, sold);
        line.name = UI_FILL(&ui->kit, "viewer.sells", {"item", .text = line.name});
        draw_ware(&ui->kit, list, box_cut_right(&row, row.width / 2), line, true);
    }
    box_cut_left(&row, GAP);
    label_draw(list, row, style_title(SIZE_LARGE),
               ui_translated(&ui->kit, defs_shop(world->defs, world->prompt.shop)->head.name));
    for (int32_t i = first; i < first + count; i++) {
        if (i % WARE_COLUMNS == 0) row = box_cut_top(&box, WARE_HEIGHT);
        draw_ware(&ui->kit, list, box_cut_left(&row, width), trade_line_of_ware(&ui->kit, world, shop_ware(world, i)),
                  i == chosen);
    }
}

bool answers_draw(Ui *ui, const Playback *playback, DrawList *list, Box room) {
    const World *world = replay_world(playback->replay);
    switch (world->phase) {
    case PHASE_DIALOGUE:
        if (!dialogue_page(world)) return false;
        draw_page(ui, playback, list, room);
        return true;
    case PHASE_LEVEL_UP: draw_level_up(ui, world, answer(playback, 0), list, room); return true;
    case PHASE_SHOP: draw_shop(ui, playback, list, room); return true;
    case PHASE_PLAY:
    case PHASE_TRAVEL:
    case PHASE_DEAD:
    case PHASE_WON:
    case PHASE_COUNT: break;
    }
    return false;
}
