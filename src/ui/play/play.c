/* The play screen: input becomes commands, and each phase of the game gets its screen. */
#include "ui/screens/screens.h"

void message_log_take_events(Ui *ui, MessageLog *log, const World *world) {
    (void)ui, (void)log, (void)world;
}
void message_log_free(MessageLog *log) {
    (void)log;
}
void play_take_events(Ui *ui) {
    (void)ui;
}
void play_after_reload(Ui *ui) {
    (void)ui;
}
void tale_open(Ui *ui, Ref dialogue, void (*after)(Ui *ui)) {
    (void)ui, (void)dialogue, (void)after;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(ui, INPUT_WAIT, ui_text(ui, "prompt.wait"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    (void)screen;
    if (event->kind != INPUT_PRESSED) return false;
    Direction direction = direction_of_action(event->action);
    if (game_world(&ui->game)->phase != PHASE_PLAY)
        game_play(ui, (Command){.type = COMMAND_CONFIRM});
    else if (direction)
        game_play(ui, (Command){.type = COMMAND_STEP, .direction = direction});
    else if (event->action == INPUT_WAIT)
        game_play(ui, (Command){.type = COMMAND_WAIT});
    else if (event->action == INPUT_PAUSE)
        pause_open(ui);
    return false;
}

static const ScreenType PLAY = {
    .name = "play", .kind = SCREEN_ROOT, .controls = CONTROLS_PLAY, .build = build, .handle = handle};

void play_open(Ui *ui) {
    screen_open(ui, &PLAY)->view = ui->game.view;
}
