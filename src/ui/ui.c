#include "ui/ui.h"

#include "ui/game/game.h"
#include "ui/menus/menus.h"
#include "ui/play/play.h"
#include "ui/viewer/report.h"

static const float MUSIC_FADE_SECONDS = 1.5f;

/* Presses of the wait button that are closer together than this are one burst of tapping. */
static const float TAPPING_SECONDS = 0.4f;

/* Longer than any animation of a screen. */
static const float SETTLED_SECONDS = 30;

/* Screens fade in for this long; see frame.c. */
static const float OPENING_SECONDS = 0.25f;

static const RootScreens ROOTS = {.open_title = title_open,
                                  .open_play = play_open,
                                  .draw_frame = ui_draw,
                                  .tell_intro = play_tell_intro,
                                  .after_command = play_after_command,
                                  .after_reload = play_after_reload,
                                  .walk_to = play_walk_to};

void ui_init(Ui *ui) {
    *ui = (Ui){.roots = &ROOTS, .kit.texts = {library_text, library_unmodded_text, &ui->library}};
}

void ui_free(Ui *ui) {
    if (ui->kit.input) screen_close_all(ui);
    screen_free_closed(ui);
    game_close(ui);
    arrfree(ui->screens);
    arrfree(ui->closed_screens);
    kit_free(&ui->kit);
    profile_free(&ui->profile);
    language_choice_free(&ui->language);
    library_free(&ui->library);
}

static void zoom(Ui *ui, const Screen *top, const InputEvent *event) {
    if (!ui_root_view(ui) || top->type->kind == SCREEN_MENU) return;
    if (event->kind == INPUT_WHEEL) ui_zoom(ui, event->wheel);
    if (event_is_press(event, INPUT_ZOOM_IN)) ui_zoom(ui, 1);
    if (event_is_press(event, INPUT_ZOOM_OUT)) ui_zoom(ui, -1);
}

/* Wait and confirm share a button. A player who is tapping it to wait, as a level-up or a death comes up, does not mean
 * to confirm. Such presses lose their action until the tapping has stopped. */
static void ignore_tapping(Ui *ui, const Screen *top, InputEvent *event) {
    if (event->kind != INPUT_PRESSED) return;
    bool in_play = top->type->controls == CONTROLS_PLAY;
    bool tapping = event->play_action == INPUT_WAIT && (in_play || ui->tapping_seconds > 0);
    ui->tapping_seconds = tapping ? TAPPING_SECONDS : 0;
    if (tapping && !in_play) *event = (InputEvent){.kind = INPUT_PRESSED};
}

/* Puts the pointer into units, and turns a click on a prompt or a right click into the press that it stands for. */
static InputEvent translate_pointer(Ui *ui, const Screen *top, InputEvent event) {
    if (event.kind == INPUT_PRESSED) ui->kit.pointing = false;
    if (!event_is_from_pointer(&event)) return event;
    ui->kit.pointer = event.at = vec_scale(event.at, ui->kit.scale > 0 ? 1 / ui->kit.scale : 1);
    ui->kit.pointing = true;
    if (event.kind != INPUT_POINTER_DOWN) return event;
    InputAction action = event.button == POINTER_LEFT ? prompts_action_at(&ui->kit.prompts, event.at) : INPUT_NONE;
    if (event.button == POINTER_RIGHT && top->type->controls != CONTROLS_PLAY) action = INPUT_CANCEL;
    return action ? (InputEvent){.kind = INPUT_PRESSED, .action = action} : event;
}

static void use_row(Ui *ui, Screen *top, MenuOutcome outcome) {
    MenuRow row = *menu_selected(&top->menu);
    int32_t step = 0;
    if (outcome == MENU_LOWERED) step = -1;
    if (outcome == MENU_RAISED) step = 1;
    RowAction action = top->menu.selected < arrcount(top->actions) ? top->actions[top->menu.selected] : NULL;
    if (action)
        action(ui);
    else if (top->type->choose)
        top->type->choose(ui, top, &row, step);
}

/* Offers the event to the screen, its menu and its reader in turn, and then tries the controls that work anywhere. */
static void dispatch(Ui *ui, Screen *top, const InputEvent *event) {
    if (top->type->handle && top->type->handle(ui, top, event)) return;
    MenuOutcome outcome = menu_handle(&ui->kit, &top->menu, event);
    if (outcome != MENU_IGNORED && outcome != MENU_MOVED) use_row(ui, top, outcome);
    if (outcome != MENU_IGNORED || reader_handle(&top->reader, event)) return;
    zoom(ui, top, event);
    if (event_is_press(event, INPUT_HELP)) help_toggle(ui);
    if (event_is_press(event, INPUT_CANCEL) && top->type->kind != SCREEN_ROOT) {
        kit_sound(&ui->kit, "ui-cancel");
        screen_close(ui, top);
    }
}

static void toggle_fullscreen(Ui *ui) {
    ui->settings.placement.fullscreen = !display_placement(ui->kit.display).fullscreen;
    display_set_fullscreen(ui->kit.display, ui->settings.placement.fullscreen);
}

void ui_handle(Ui *ui, InputEvent event) {
    ui->kit.needs_frame = true;
    Screen *top = screen_top(ui);
    if (event.kind == INPUT_CLOSE_REQUESTED) ui->quitting = true;
    if (!top || ui->quitting) return;
    if (event_is_press(&event, INPUT_FULLSCREEN)) {
        toggle_fullscreen(ui);
        return;
    }
    if (event_is_press(&event, INPUT_REPORT)) {
        report_make(ui);
        return;
    }
    if (event.kind == INPUT_DROPPED) {
        dropped_open(ui, event.path);
        return;
    }
    screen_build_top(ui);
    if (event.kind == INPUT_PAD_UNKNOWN) toast_show(&ui->kit, TOAST_TROUBLE, ui_text(&ui->kit, "pad.unknown"));
    if (event.kind == INPUT_PAD_FOUND) toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, "pad.found"));
    if (event.kind == INPUT_PAD_LOST) toast_show(&ui->kit, TOAST_TROUBLE, ui_text(&ui->kit, "pad.lost"));
    if (event_is_from_player(&event) && ui_root_view(ui)) view_wake(ui_root_view(ui));
    ignore_tapping(ui, top, &event);
    event = translate_pointer(ui, top, event);
    dispatch(ui, top, &event);
    if (event.kind == INPUT_PAD_LOST) play_pause_for_pad(ui);
    screen_free_closed(ui);
}

static bool advance_view(Ui *ui, View *view, float seconds) {
    view_set_options(view, ui->settings.view);
    ui->kit.needs_frame |= view_is_moving(view);
    view_advance(view, seconds);
    for (ViewCue cue; view_next_cue(view, &cue);) {
        if (cue.sound && ui->kit.audio)
            audio_play(ui->kit.audio, (AudioSound){cue.sound, cue.pan, cue.volume, cue.pitch});
        if (cue.rumble > 0) input_rumble(ui->kit.input, cue.rumble, cue.rumble_seconds);
    }
    return view_is_moving(view);
}

static bool advance_screen(Ui *ui, Screen *screen, float seconds) {
    bool opening = screen->age < OPENING_SECONDS;
    screen->age += seconds;
    return (screen->type->update && screen->type->update(ui, screen, seconds)) || opening;
}

static void follow_with_music(Audio *audio, const Screen *root) {
    audio_set_music_level(audio, root->situation ? soundtrack_level(root->situation) : MUSIC_CALM);
    audio_play_music(audio, root->music, MUSIC_FADE_SECONDS);
}

bool ui_update(Ui *ui, float seconds) {
    arena_reset(&ui->kit.scratch);
    ui->tapping_seconds = float_max(ui->tapping_seconds - seconds, 0);
    bool moving = toasts_update(&ui->kit, seconds);
    Screen *top = screen_top(ui), *root = screen_root(ui);
    if (root && root->view && !root->steps_view)
        moving |= advance_view(ui, root->view, seconds * (root->view_speed > 0 ? root->view_speed : 1));
    if (top && root && top->type->kind == SCREEN_ON_MAP) moving |= advance_screen(ui, root, seconds);
    if (top && top == screen_top(ui)) moving |= advance_screen(ui, top, seconds);
    moving |= top != screen_top(ui);
    screen_free_closed(ui);

    root = screen_root(ui);
    if (ui->kit.audio && root) follow_with_music(ui->kit.audio, root);
    ui->quitting |= !screen_top(ui);
    return moving;
}

void ui_finish(Ui *ui) {
    /* One screen may open another as it settles. */
    for (const Screen *top = NULL; top != screen_top(ui);) {
        top = screen_top(ui);
        if (ui_root_view(ui)) view_finish(ui_root_view(ui));
        ui_update(ui, SETTLED_SECONDS);
    }
}
