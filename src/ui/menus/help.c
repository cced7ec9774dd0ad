/* Help: how to play, and the controls of the device in use. */
#include "ui/game/modes.h"
#include "ui/kit/tabs.h"
#include "ui/menus/menus.h"

static const Vec2 SIZE = {940, 630};
static const float CARD_HEIGHT = 112, ICON_SIZE = 60;

enum { TAB_BASICS, TAB_FLOORS, TAB_TACTICS, TAB_DRAFT, TAB_CONTROLS, CARDS_A_TAB = 8, CARD_COLUMNS = 2 };
static const char *const TAB_IDS[] = {"basics", "floors", "tactics", "draft", "controls"};

typedef struct HelpCard {
    const char *id;
    const char *sprite; /* NULL for that of the role */
    Role role;
} HelpCard;

static const HelpCard CARDS[TAB_CONTROLS][CARDS_A_TAB] = {
    {{"steps", .role = ROLE_KNIGHT},
     {"gifts", .sprite = "gifts/claw-sweep"},
     {"crystals", .sprite = "props/crystal-large"},
     {"danger", .sprite = "effects/alert"},
     {"tasks", .sprite = "effects/pennant"},
     {"portals", .role = ROLE_PORTAL},
     {"items", .sprite = "items/dart"},
     {"saving", .sprite = "props/campfire"}},
    {{"flags", .sprite = "hazards/beacon"},
     {"go", .sprite = "effects/compass"},
     {"waves", .sprite = "effects/burrow"},
     {"elites", .sprite = "enemies/tin-soldier"},
     {"friends", .sprite = "props/pip"},
     {"shop", .sprite = "ui/coin"},
     {"bell", .sprite = "effects/bell"},
     {"followers", .sprite = "enemies/cog-rat"}},
    {{"piles", .sprite = "enemies/boiler-beetle"},
     {"thickets", .sprite = "props/thicket"},
     {"leap", .sprite = "enemies/spring-hare"},
     {"treant", .sprite = "enemies/treant"},
     {"elements", .sprite = "gifts/dragon-breath"},
     {"unknown", .sprite = "props/notebook"},
     {"look", .sprite = "effects/cursor"},
     {"line", .role = ROLE_HIVE}},
    {{"slots", .sprite = "relics/patchwork-satchel"},
     {"forks", .sprite = "gifts/thorn-fan"},
     {"evolutions", .sprite = "gifts/ursa-major"},
     {"passives", .sprite = "gifts/thick-fur"},
     {"reroll", .sprite = "ui/reroll"},
     {"banish", .sprite = "ui/banish"},
     {"skip", .sprite = "gifts/big-heart"},
     {"relics", .sprite = "terrain/reliquary-1"}},
};

static void build(Ui *ui, Screen *screen) {
    tabs_label(&ui->kit, screen->state, "help.tab", TAB_IDS, COUNT_OF(TAB_IDS));
    if (((Tabs *)screen->state)->current == TAB_CONTROLS) controls_add_rows(ui, &screen->menu);
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    return screen_turn_tabs(ui, screen, screen->state, tabs_sideways(*event));
}

static const char *card_sprite(const Ui *ui, const HelpCard *card) {
    if (card->sprite) return card->sprite;
    if (ui->game.session) return role_sprite(game_world(&ui->game), card->role, 0);
    return card->role == ROLE_KNIGHT ? modes_hero_sprite(ui, DEFAULT_MODE) : role_fixed_sprite(card->role);
}

static void draw_card(Ui *ui, DrawList *list, Box box, const HelpCard *card) {
    const char *key = arena_format(&ui->kit.scratch, "help.card.%s", card->id);
    draw_box(list, &(BoxDraw){.box = box, .radius = 9, .fill = rgba_faded(PAINT_WELL, 0.6f)});
    box = box_inset(box, GAP / 2.0f);
    icon_draw(list, box_inset(box_cut_left(&box, ICON_SIZE + GAP), GAP / 2.0f), card_sprite(ui, card));
    box = box_centred_in(box, box.width - GAP, box.height);
    label_draw(list, box_cut_top(&box, 26), style_title(SIZE_TEXT + 1), ui_text_in(&ui->kit, key, "name"));
    passage_draw(list, box, style_prose(SIZE_SMALL + 1, PAINT_CREAM),
                 ui_with_controls(&ui->kit, ui_text_in(&ui->kit, key, "text")));
}

/* The screen's reader scrolls them, a row of cards for a line. */
static void draw_cards(Ui *ui, Reader *reader, DrawList *list, Box room, int32_t tab) {
    reader->total = CARDS_A_TAB / CARD_COLUMNS;
    reader->shown = int_clamp((int32_t)(room.height / (CARD_HEIGHT - GAP)), 1, reader->total);
    reader->first = int_clamp(reader->first, 0, reader->total - reader->shown);
    scrollbar_draw(list, room, reader->first, reader->shown, reader->total);
    if (reader->shown < reader->total) room.width -= GAP;
    float height = room.height / (float)reader->shown;
    for (int32_t row = reader->first; row < reader->first + reader->shown; row++) {
        Box strip = box_cut_top(&room, height);
        for (int32_t i = row * CARD_COLUMNS; i < (row + 1) * CARD_COLUMNS; i++)
            draw_card(ui, list, box_inset(box_cut_left(&strip, room.width / CARD_COLUMNS), 4), &CARDS[tab][i]);
    }
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Tabs *tabs = screen->state;
    Box room = tabs_draw_page(&ui->kit, tabs, list, SIZE, ui_text(&ui->kit, "help.title"));
    if (tabs->current != TAB_CONTROLS) {
        draw_cards(ui, &screen->reader, list, room, tabs->current);
        return;
    }
    InputDevice device = input_device(ui->kit.input);
    Box foot = box_cut_bottom(&room, 2.5f * PADDING);
    rule_draw(list, box_cut_top(&foot, GAP));
    passage_draw(list, foot, centred(style_prose(SIZE_SMALL, PAINT_MUTED)),
                 ui_text(&ui->kit, device == DEVICE_PAD ? "help.pad" : "help.mouse"));
    menu_draw(&ui->kit, &screen->menu, list, box_centred_in(room, 720, room.height));
    controls_draw(ui, &screen->menu, list, device);
}

static const ScreenType HELP = {
    .name = "help", .state_size = sizeof(Tabs), .build = build, .handle = handle, .draw = draw};

void help_toggle(Ui *ui) {
    Screen *screen = screen_find(ui, &HELP);
    if (screen) {
        screen_close(ui, screen);
        return;
    }
    screen = screen_open(ui, &HELP);
    screen->menu.row_height = 32;
}
