/* Dialogue: the game's own, which is a phase, and tales such as the intro, which only the interface knows of. */
#include "sim/query/query.h"
#include "ui/game/game.h"
#include "ui/hud/speech.h"
#include "ui/screens/screens.h"

static const float CHOICE_HEIGHT = 34;

typedef struct Talk {
    bool has_selected; /* one of this page's choices */
} Talk;

typedef struct Tale {
    Ref dialogue;
    int32_t page;
    void (*after)(Ui *ui);
} Tale;

static void build(Ui *ui, Screen *screen) {
    const World *world = game_world(&ui->game);
    Talk *talk = screen->state;
    int32_t usual = speech_add_choices(&ui->kit, world, &screen->menu);
    if (!talk->has_selected) screen->menu.selected = usual;
    talk->has_selected = arrcount(screen->menu.rows) > 0;
    const char *key = arrcount(screen->menu.rows) ? "choose" : dialogue_is_on_last_page(world) ? "close" : "next";
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text_in(&ui->kit, "prompt", key));
    if (!dialogue_is_on_last_page(world)) prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.skip"));
}

static void answer(Ui *ui, Screen *screen, Command command) {
    game_play(ui, command);
    *(Talk *)screen->state = (Talk){0};
    screen->reader = (Reader){0};
    if (game_world(&ui->game)->phase != PHASE_DIALOGUE) screen_close(ui, screen);
}

/* Turns the pages that are left, and stops short of a choice. */
static void skip(Ui *ui, Screen *screen) {
    const World *world = game_world(&ui->game);
    int32_t pages = defs_dialogue(world->defs, world->prompt.dialogue)->pages.count;
    for (int32_t i = 0; i < pages && !dialogue_is_on_last_page(world); i++)
        game_play(ui, (Command){.type = COMMAND_CONFIRM});
    screen->reader = (Reader){0};
    if (!dialogue_choice(world, 0)) answer(ui, screen, (Command){.type = COMMAND_CONFIRM});
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!arrcount(screen->menu.rows) && event_is_press(event, INPUT_CANCEL)) {
        skip(ui, screen);
        return true;
    }
    if (pause_on_cancel(ui, event)) return true;
    if (arrcount(screen->menu.rows)) {
        bool moves_choice = event_is_press(event, INPUT_UP) || event_is_press(event, INPUT_DOWN);
        return !moves_choice && reader_handle(&screen->reader, event);
    }
    if (!speech_turns_page(event)) return false;
    if (!speech_read_on(&ui->kit, &screen->reader)) answer(ui, screen, (Command){.type = COMMAND_CONFIRM});
    return true;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    Command choice = {.type = COMMAND_CHOOSE, .choice = row->id};
    Command leave = {.type = dialogue_is_endless(game_world(&ui->game)) ? COMMAND_CANCEL : COMMAND_CONFIRM};
    answer(ui, screen, row->id == SPEECH_LEAVE ? leave : choice);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    DialoguePage page = speech_page(&ui->kit, game_world(&ui->game));
    speech_draw(&ui->kit, list, ui->kit.body, &page, &screen->menu, &screen->reader);
}

static const ScreenType DIALOGUE = {.name = "dialogue",
                                    .kind = SCREEN_ON_MAP,
                                    .needs_room = true,
                                    .state_size = sizeof(Talk),
                                    .build = build,
                                    .handle = handle,
                                    .choose = choose,
                                    .draw = draw};

void dialogue_open(Ui *ui) {
    screen_open(ui, &DIALOGUE)->menu.row_height = CHOICE_HEIGHT;
}

/* NULL once it is told. */
static const DialoguePage *tale_page(Ui *ui, Tale *tale) {
    const World *world = game_world(&ui->game);
    const DialogueDef *dialogue = defs_dialogue(world->defs, tale->dialogue);
    tale->page = dialogue_next_page(world, dialogue, tale->page);
    return tale->page < dialogue->pages.count ? &dialogue->pages.items[tale->page] : NULL;
}

static void build_tale(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.next"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.skip"));
}

static bool handle_tale(Ui *ui, Screen *screen, const InputEvent *event) {
    Tale *tale = screen->state;
    bool skips = event_is_press(event, INPUT_CANCEL) || event_toggles(event, INPUT_PAUSE);
    if (!skips && !speech_turns_page(event)) return false;
    if (!speech_read_on(&ui->kit, &screen->reader)) tale->page++;
    if (skips || !tale_page(ui, tale)) {
        screen_close(ui, screen);
        if (tale->after) tale->after(ui);
    }
    return true;
}

static void draw_tale(Ui *ui, Screen *screen, DrawList *list) {
    DialoguePage page = speech_voiced(&ui->kit, game_world(&ui->game), *tale_page(ui, screen->state));
    speech_draw(&ui->kit, list, ui->kit.body, &page, &screen->menu, &screen->reader);
}

static const ScreenType TALE = {.name = "tale",
                                .kind = SCREEN_ON_MAP,
                                .needs_room = true,
                                .state_size = sizeof(Tale),
                                .build = build_tale,
                                .handle = handle_tale,
                                .draw = draw_tale};

void tale_open(Ui *ui, Ref dialogue, void (*after)(Ui *ui)) {
    Tale tale = {.dialogue = dialogue, .after = after};
    if (tale_page(ui, &tale))
        *(Tale *)screen_open(ui, &TALE)->state = tale;
    else if (after)
        after(ui);
}
