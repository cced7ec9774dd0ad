/* The puzzle's answer: it names each move, and plays it when the player is ready. Closing it leaves the rest to him. */
#include "ui/game/game.h"
#include "ui/hud/move_card.h"
#include "ui/hud/moves.h"
#include "ui/puzzle/puzzle.h"

static const float WIDTH = 520, HEIGHT = 74;

typedef struct Answer {
    int32_t next; /* among the commands */
} Answer;

static bool is_a_move(Command command) {
    return !command_info(command.type)->answers_prompt;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "puzzle.play-it"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "puzzle.go-on-alone"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_is_press(event, INPUT_CONFIRM) && !event_is_click(event)) return false;
    Answer *answer = screen->state;
    const Command *commands = ui->game.puzzle.way.commands;
    do {
        game_play(ui, commands[answer->next++]);
    } while (answer->next < arrcount(commands) && !is_a_move(commands[answer->next]));
    if (answer->next < arrcount(commands)) return true;
    ui->game.puzzle.answer_played = true;
    screen_close(ui, screen);
    return true;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    (void)screen;
    overlays->tags = moves_all(&ui->game.hud.situation);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Command *commands = ui->game.puzzle.way.commands;
    int32_t next = ((const Answer *)screen->state)->next, place = 0, moves = 0;
    for (int32_t i = 0; i < arrcount(commands); i++) {
        moves += is_a_move(commands[i]);
        if (i == next) place = moves;
    }
    const Forecast *forecast = forecast_of(ui->game.hud.situation.forecaster, commands[next]);
    Box room = ui->kit.body, box = box_centred_in(box_cut_bottom(&room, HEIGHT), WIDTH, HEIGHT);
    panel_draw(list, box);
    box = box_inset(box, GAP);
    label_draw(list, box_cut_top(&box, SIZE_LARGE), centred(style_text(SIZE_SMALL, PAINT_MUTED)),
               UI_FILL(&ui->kit, "puzzle.move", {"place", .number = place}, {"count", .number = moves}));
    label_draw(list, box, centred(style_title(SIZE_LARGE + 2)),
               move_card_title(&ui->kit, game_world(&ui->game), commands[next], forecast));
}

static const ScreenType ANSWER = {.name = "puzzle-answer",
                                  .kind = SCREEN_ON_MAP,
                                  .state_size = sizeof(Answer),
                                  .build = build,
                                  .handle = handle,
                                  .overlay = overlay,
                                  .draw = draw};

void puzzle_show_answer(Ui *ui, Puzzle *puzzle) {
    puzzle_try(ui, puzzle);
    screen_open(ui, &ANSWER);
}
