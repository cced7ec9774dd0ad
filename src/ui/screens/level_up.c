/* The draft's screen: cards are dealt, and one is chosen. They are gifts, the branches of a fork, or relics. A press
 * during the deal only ends it, so that a player who was tapping away at the horde picks nothing by accident. */
#include "ui/game/game.h"
#include "ui/hud/badges.h"
#include "ui/hud/gift_card.h"
#include "ui/screens/screens.h"

static const float DEAL_SECONDS = 0.5f, CARD_DELAY = 0.1f, CARD_SECONDS = 0.3f, CARD_DROP = 50, LIFT = 8;
static const float HEADING_HEIGHT = 58, SLOTS_HEIGHT = 50, CARDS_HEIGHT = 470;
static const float CARD_WIDTH = 310, CARD_HEIGHT = 450, CARD_GAP = 16, CROSS_SIDE = 130;

static const InputAction TOKEN_CONTROLS[TOKEN_COUNT] = {
    [TOKEN_REROLL] = INPUT_ALTERNATE, [TOKEN_SKIP] = INPUT_NEXT_PAGE, [TOKEN_BANISH] = INPUT_ERASE};

typedef struct LevelUp {
    int32_t selected;
    bool banishing; /* the card that is chosen next is banished */
    float dealt;    /* seconds since the deal began */
    Box cards;
} LevelUp;

static Box card_box(Box within, int32_t count, int32_t index) {
    Box row = box_centred_in(within, (float)count * (CARD_WIDTH + CARD_GAP) - CARD_GAP, CARD_HEIGHT);
    float step = (row.width + CARD_GAP) / (float)count;
    return (Box){row.x + step * (float)index, row.y, step - CARD_GAP, row.height};
}

/* A token that this mode never gives has no prompt. */
static void add_token_prompt(Kit *kit, const World *world, Token token) {
    TokenBar bar = draft_bar(world, token);
    if (bar == TOKEN_NOT_HERE || (bar == TOKEN_NONE_LEFT && !world_mode(world)->draft.tokens[token])) return;
    bool leaves_relics = token == TOKEN_SKIP && draft_offers(world).kind == OFFER_RELICS;
    const char *text = ui_fill(kit, ui_text_in(kit, "level-up", leaves_relics ? "take-none" : TOKEN_NAMES[token]),
                               TEXT_VALUES({"count", .number = world->knight.tokens[token]}));
    if (bar == TOKEN_ALLOWED)
        prompt_add(kit, TOKEN_CONTROLS[token], text);
    else
        prompt_add_dimmed(kit, TOKEN_CONTROLS[token], text);
}

static void build(Ui *ui, Screen *screen) {
    Kit *kit = &ui->kit;
    bool banishing = ((const LevelUp *)screen->state)->banishing;
    prompt_add(kit, INPUT_CONFIRM, ui_text(kit, banishing ? "level-up.banish-it" : "prompt.choose"));
    for (Token token = 0; token < TOKEN_COUNT && !banishing; token++)
        add_token_prompt(kit, game_world(&ui->game), token);
    prompt_add(kit, INPUT_CANCEL, ui_text(kit, banishing ? "prompt.back" : "prompt.menu"));
}

static void answer(Ui *ui, Screen *screen, CommandType type, int32_t choice) {
    game_play(ui, (Command){.type = type, .choice = choice});
    *(LevelUp *)screen->state = (LevelUp){0};
    if (game_world(&ui->game)->phase != PHASE_LEVEL_UP)
        screen_close(ui, screen);
    else
        kit_sound(&ui->kit, "ui-confirm");
}

static void pick(Ui *ui, Screen *screen, int32_t choice) {
    answer(ui, screen, ((const LevelUp *)screen->state)->banishing ? COMMAND_BANISH : COMMAND_CHOOSE, choice);
}

static void use_token(Ui *ui, Screen *screen, Token token) {
    Kit *kit = &ui->kit;
    LevelUp *level_up = screen->state;
    TokenBar bar = draft_bar(game_world(&ui->game), token);
    if (bar != TOKEN_ALLOWED) {
        kit_sound(kit, "ui-error");
        toast_show(kit, TOAST_NEWS, ui_text_at(kit, token_bar_message(bar)));
    } else if (token == TOKEN_BANISH) {
        kit_sound(kit, "ui-move");
        level_up->banishing = true;
    } else {
        answer(ui, screen, token == TOKEN_REROLL ? COMMAND_REROLL : COMMAND_SKIP, 0);
    }
}

/* A held control spends only one. */
static bool handle_tokens(Ui *ui, Screen *screen, const InputEvent *event) {
    for (Token token = 0; token < TOKEN_COUNT; token++) {
        if (!event_is_press(event, TOKEN_CONTROLS[token]) || event->repeat) continue;
        use_token(ui, screen, token);
        return true;
    }
    return false;
}

static void select_card(Ui *ui, LevelUp *level_up, int32_t index) {
    if (index != level_up->selected) kit_sound(&ui->kit, "ui-move");
    level_up->selected = index;
}

static void handle_cards(Ui *ui, Screen *screen, const InputEvent *event) {
    LevelUp *level_up = screen->state;
    int32_t count = draft_offers(game_world(&ui->game)).count;
    for (int32_t i = 0; i < count; i++) {
        bool pointed = (event->kind == INPUT_POINTER_MOVED || event_is_click(event)) &&
                       box_contains(card_box(level_up->cards, count, i), event->at);
        /* The numpad's digits are also its arrows. */
        bool numbered = event_is_press(event, INPUT_NONE) && event->character == '1' + i;
        if (pointed) select_card(ui, level_up, i);
        if (numbered || (pointed && event_is_click(event))) {
            pick(ui, screen, i);
            return;
        }
    }
    int32_t step = event_step(event, INPUT_LEFT, INPUT_RIGHT) + event_step(event, INPUT_UP, INPUT_DOWN);
    select_card(ui, level_up, int_clamp(level_up->selected + step, 0, count - 1));
    if (event_is_press(event, INPUT_CONFIRM)) pick(ui, screen, level_up->selected);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    LevelUp *level_up = screen->state;
    if (level_up->banishing && event_is_press(event, INPUT_CANCEL)) {
        kit_sound(&ui->kit, "ui-cancel");
        level_up->banishing = false;
        return true;
    }
    if (pause_on_cancel(ui, event)) return true;
    if (level_up->dealt < DEAL_SECONDS) {
        if (event->kind == INPUT_PRESSED || event_is_click(event)) level_up->dealt = DEAL_SECONDS;
    } else if (level_up->banishing || !handle_tokens(ui, screen, event)) {
        handle_cards(ui, screen, event);
    }
    return true;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    LevelUp *level_up = screen->state;
    if (level_up->dealt >= DEAL_SECONDS) return false;
    level_up->dealt += seconds;
    return true;
}

static const char *title_of(Kit *kit, const World *world, const LevelUp *level_up) {
    const Knight *knight = &world->knight;
    Offers offers = draft_offers(world);
    if (level_up->banishing) return ui_text(kit, "level-up.banish-which");
    if (offers.kind == OFFER_RELICS) return ui_text(kit, "level-up.relics");
    if (offers.kind == OFFER_BRANCHES)
        return UI_FILL(kit, "level-up.fork",
                       {"gift", .english = defs_gift(world->defs, gift_stem(world->defs, offers.cards[0]))->head.name});
    return UI_FILL(kit, knight->picks > 1 ? "level-up.title-with-more" : "level-up.title",
                   {"level", .number = knight->level - knight->picks + 1}, {"count", .number = knight->picks - 1});
}

static void draw_heading(Kit *kit, DrawList *list, const char *title, Box box, float dealt) {
    float burst = kit_progress(kit, dealt, 0, DEAL_SECONDS);
    for (int32_t ray = 0; ray < 14 && burst < 1; ray++) {
        Vec2 way = vec_polar(FULL_TURN * (float)ray / 14, 60 + 190 * ease_out(burst));
        draw_circle(list, vec_add(box_centre(box), (Vec2){way.x, way.y * 0.3f}), 5 * (1 - burst), PAINT_GOLD);
    }
    label_draw(list, box, outlined(centred(style_title(box.height * 0.72f))), title);
}

static void draw_cards(Kit *kit, DrawList *list, const World *world, const LevelUp *level_up) {
    Offers offers = draft_offers(world);
    for (int32_t i = 0; i < offers.count; i++) {
        float shown = kit_progress(kit, level_up->dealt, CARD_DELAY * (float)i, CARD_SECONDS);
        bool selected = i == level_up->selected;
        Box box = card_box(level_up->cards, offers.count, i);
        box.y -= selected ? LIFT : 0;
        int32_t mark = draw_mark(list);
        if (offers.kind == OFFER_RELICS)
            gift_card_draw_relic(kit, list, defs_relic(world->defs, offers.cards[i]), box, selected);
        else
            gift_card_draw(kit, list, world, offers.cards[i], box, true, selected);
        if (selected && level_up->banishing) {
            draw_box(list, &(BoxDraw){.box = box, .radius = 12, .fill = rgba_faded(PAINT_HEALTH, 0.3f)});
            icon_draw(list, box_centred_in(box, CROSS_SIDE, CROSS_SIDE), "ui/banish");
        }
        if (shown < 1) draw_fade_since(list, mark, ease_out(shown), CARD_DROP * (1 - ease_overshoot(shown)));
    }
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Kit *kit = &ui->kit;
    LevelUp *level_up = screen->state;
    const World *world = game_world(&ui->game);
    Box room = box_centred_in(kit->body, kit->body.width, HEADING_HEIGHT + CARDS_HEIGHT + SLOTS_HEIGHT + GAP);
    bool roomy = room.height >= HEADING_HEIGHT + CARDS_HEIGHT;
    draw_heading(kit, list, title_of(kit, world, level_up),
                 box_cut_top(&room, roomy ? HEADING_HEIGHT : HEADING_HEIGHT * 0.7f), level_up->dealt);
    if (roomy) badges_draw_slots(kit, list, world, box_cut_bottom(&room, SLOTS_HEIGHT));
    box_cut_top(&room, LIFT + 2);
    level_up->cards = room;
    draw_cards(kit, list, world, level_up);
}

static const ScreenType LEVEL_UP = {.name = "level-up",
                                    .state_size = sizeof(LevelUp),
                                    .build = build,
                                    .handle = handle,
                                    .update = update,
                                    .draw = draw};

void level_up_open(Ui *ui) {
    screen_open(ui, &LEVEL_UP);
}
