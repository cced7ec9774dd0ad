#include "ui/ui.h"

#include <math.h>

#include "ui/screens/menus.h"
#include "ui/screens/screens.h"

static const float ZOOM_STEP = 1.12f, MUSIC_FADE_SECONDS = 1.5f;

static const float TAPPING_SECONDS = 0.4f;

/* Longer than any animation of a screen. */
static const float SETTLED_SECONDS = 30;

/* Screens fade in for this long; see frame.c. */
static const float OPENING_SECONDS = 0.25f;

void ui_free(Ui *ui) {
    if (ui->input) screen_close_all(ui);
    screen_free_closed(ui);
    game_close(ui);
    arrfree(ui->screens);
    arrfree(ui->closed_screens);
    prompts_free(&ui->prompts);
    toasts_free(&ui->toasts);
    arena_free(&ui->scratch);
    buffer_free(&ui->wording);
    profile_free(&ui->profile);
    library_free(&ui->library);
}

void ui_sound(Ui *ui, const char *id) {
    if (ui->audio) audio_play(ui->audio, (AudioSound){.id = id});
}

void ui_apply_settings(Ui *ui) {
    *input_settings(ui->input) = ui->settings.input;
    display_set_vsync(ui->display, ui->settings.vsync);
    if (ui->audio) audio_set_volumes(ui->audio, ui->settings.volumes);
    ui->needs_frame = true;
}

float ui_progress(const Ui *ui, float age, float start, float seconds) {
    if (ui->settings.view.reduced_motion || ui->settings.view.instant) return 1;
    return ramp(age, start, start + seconds);
}

static View *root_view(const Ui *ui) {
    const Screen *root = screen_root(ui);
    return root ? root->view : NULL;
}

Cell ui_cell_at(const Ui *ui, Vec2 point) {
    return view_cell_at(root_view(ui), vec_scale(point, ui->scale));
}

Box ui_cell_box(const Ui *ui, Cell cell) {
    return box_scaled(view_cell_box(root_view(ui), cell), 1 / ui->scale);
}

void ui_zoom(Ui *ui, int32_t steps) {
    float *level = &ui->settings.view.zoom;
    *level = float_clamp(*level * powf(ZOOM_STEP, (float)steps), VIEW_LEAST_ZOOM, VIEW_MOST_ZOOM);
}

static void zoom(Ui *ui, const Screen *top, const InputEvent *event) {
    int32_t steps = event->kind == INPUT_WHEEL
                        ? event->wheel
                        : event_is_press(event, INPUT_ZOOM_IN) - event_is_press(event, INPUT_ZOOM_OUT);
    if (steps && root_view(ui) && top->type->kind != SCREEN_MENU) ui_zoom(ui, steps);
}

/* Wait and confirm share a button. Whoever is tapping it as a level-up or a death comes up has chosen nothing, so it
 * means nothing until the tapping has stopped. */
static void discount_tapping(Ui *ui, const Screen *top, InputEvent *event) {
    if (event->kind != INPUT_PRESSED) return;
    bool in_play = top->type->controls == CONTROLS_PLAY;
    bool tapping = event->play_action == INPUT_WAIT && (in_play || ui->tapping_seconds > 0);
    ui->tapping_seconds = tapping ? TAPPING_SECONDS : 0;
    if (tapping && !in_play) *event = (InputEvent){.kind = INPUT_PRESSED};
}

/* Puts the pointer into units, and turns a click on a prompt or a right click into the press that it stands for. */
static InputEvent interpret(Ui *ui, const Screen *top, InputEvent event) {
    if (event.kind == INPUT_PRESSED) ui->pointing = false;
    if (event.kind < INPUT_POINTER_MOVED || event.kind > INPUT_WHEEL) return event;
    ui->pointer = event.at = vec_scale(event.at, ui->scale > 0 ? 1 / ui->scale : 1);
    ui->pointing = true;
    if (event.kind != INPUT_POINTER_DOWN) return event;
    InputAction action = event.button == POINTER_LEFT ? prompts_action_at(&ui->prompts, event.at) : INPUT_NONE;
    if (event.button == POINTER_RIGHT && top->type->controls != CONTROLS_PLAY) action = INPUT_CANCEL;
    return action ? (InputEvent){.kind = INPUT_PRESSED, .action = action} : event;
}

static void use_row(Ui *ui, Screen *top, MenuOutcome outcome) {
    MenuRow row = *menu_selected(&top->menu);
    if (row.choose)
        row.choose(ui);
    else if (top->type->choose)
        top->type->choose(ui, top, &row, (outcome == MENU_RAISED) - (outcome == MENU_LOWERED));
}

static void offer(Ui *ui, Screen *top, const InputEvent *event) {
    if (top->type->handle && top->type->handle(ui, top, event)) return;
    MenuOutcome outcome = menu_handle(ui, &top->menu, event);
    if (outcome >= MENU_CHOSEN) use_row(ui, top, outcome);
    if (outcome != MENU_IGNORED || reader_handle(&top->reader, event)) return;
    zoom(ui, top, event);
    if (event_is_press(event, INPUT_HELP)) help_toggle(ui);
    if (event_is_press(event, INPUT_CANCEL) && top->type->kind != SCREEN_ROOT) {
        ui_sound(ui, "ui-cancel");
        screen_close(ui, top);
    }
}

static void toggle_fullscreen(Ui *ui) {
    ui->settings.placement.fullscreen = !display_placement(ui->display).fullscreen;
    display_set_fullscreen(ui->display, ui->settings.placement.fullscreen);
}

void ui_handle(Ui *ui, InputEvent event) {
    ui->needs_frame = true;
    Screen *top = screen_top(ui);
    if (event.kind == INPUT_CLOSE_REQUESTED) ui->quitting = true;
    if (!top || ui->quitting) return;
    if (event_is_press(&event, INPUT_FULLSCREEN)) {
        toggle_fullscreen(ui);
        return;
    }
    screen_build_top(ui);
    if (event.kind == INPUT_PAD_FOUND) toast_show(ui, TOAST_NEWS, ui_text(ui, "pad.found"));
    if (event.kind == INPUT_PAD_LOST) toast_show(ui, TOAST_TROUBLE, ui_text(ui, "pad.lost"));
    if (event.kind <= INPUT_WHEEL && root_view(ui)) view_wake(root_view(ui));
    discount_tapping(ui, top, &event);
    event = interpret(ui, top, event);
    offer(ui, top, &event);
    if (event.kind == INPUT_PAD_LOST) play_pause_for_pad(ui);
    screen_free_closed(ui);
}

static bool advance_view(Ui *ui, View *view, float seconds) {
    view_set_options(view, ui->settings.view);
    ui->needs_frame |= view_is_moving(view);
    view_advance(view, seconds);
    for (ViewCue cue; view_next_cue(view, &cue);) {
        if (cue.sound && ui->audio) audio_play(ui->audio, (AudioSound){cue.sound, cue.pan, cue.volume, cue.pitch});
        if (cue.rumble > 0) input_rumble(ui->input, cue.rumble, cue.rumble_seconds);
    }
    return view_is_moving(view);
}

static bool advance_screen(Ui *ui, Screen *screen, float seconds) {
    bool opening = screen->age < OPENING_SECONDS;
    screen->age += seconds;
    return (screen->type->update && screen->type->update(ui, screen, seconds)) || opening;
}

bool ui_update(Ui *ui, float seconds) {
    arena_reset(&ui->scratch);
    ui->tapping_seconds = float_max(ui->tapping_seconds - seconds, 0);
    bool moving = toasts_update(ui, seconds);
    Screen *top = screen_top(ui), *root = screen_root(ui);
    if (root && root->view)
        moving |= advance_view(ui, root->view, seconds * (root->view_speed > 0 ? root->view_speed : 1));
    if (top && root && top->type->kind == SCREEN_ON_MAP) moving |= advance_screen(ui, root, seconds);
    if (top && top == screen_top(ui)) moving |= advance_screen(ui, top, seconds);
    moving |= top != screen_top(ui);
    screen_free_closed(ui);

    root = screen_root(ui);
    if (ui->audio && root) audio_play_music(ui->audio, root->music, MUSIC_FADE_SECONDS);
    ui->quitting |= !screen_top(ui);
    return moving;
}

void ui_finish(Ui *ui) {
    /* One screen may open another as it settles. */
    for (const Screen *top = NULL; top != screen_top(ui);) {
        top = screen_top(ui);
        if (root_view(ui)) view_finish(root_view(ui));
        ui_update(ui, SETTLED_SECONDS);
    }
}
