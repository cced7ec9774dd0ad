/* The frame loop. A step lets the time that was slept through pass, hands over the input, polls the files, and then
 * animates and draws. */
#include "app/app.h"

#include "base/text/log.h"
#include "platform/host.h"
#include "ui/game/reload.h"
#include "ui/shell/notice.h"

/* How often settings and storage are looked at, which is also the longest sleep. The content's files are hundreds,
 * and looking at them is most of the work at rest, so they are looked at less often. */
static const double POLL_SECONDS = 0.25, RELOAD_SECONDS = 0.5;

/* A step within this share of a frame of its time counts as on time, so that the rounding of sleeps does not add up and
 * turn 60 frames a second into 58. */
static const double FRAME_TOLERANCE = 0.25;

/* A slow frame slows the animations down rather than skipping them. */
static const double LONGEST_FRAME_SECONDS = 0.1;

/* Returns whether anything was pressed. */
static bool take_input(Ui *ui, double now) {
    bool pressed = false;
    for (InputEvent event; input_next(ui->kit.input, now, &event);) {
        ui_handle(ui, event);
        pressed |= event.kind == INPUT_PRESSED || event.kind == INPUT_POINTER_DOWN;
    }
    return pressed;
}

/* What is wrong from the start gets a screen. What goes wrong in play must not take the keys. */
static void poll_storage(App *app) {
    static const char *const KEYS[] = {[STORAGE_WORKS] = "works-again",
                                       [STORAGE_REFUSED] = "refused",
                                       [STORAGE_FULL] = "full",
                                       [STORAGE_IN_OTHER_TAB] = "in-other-tab",
                                       [STORAGE_INSECURE] = "insecure"};
    if (port_storage() == app->storage) return;
    app->storage = port_storage();
    const char *text = ui_text_in(&app->ui.kit, "storage", KEYS[app->storage]);
    log_complaint(stderr, "brasswood", text);
    if (app->frames_drawn)
        toast_show(&app->ui.kit, app->storage == STORAGE_WORKS ? TOAST_NEWS : TOAST_TROUBLE, text);
    else
        notice_open(&app->ui, "storage.title", text);
}

double app_step(App *app, double now) {
    Ui *ui = &app->ui;
    /* Time that was slept through passes before the input, so that it cuts no new animation short. */
    double seconds = app->frames_drawn ? now - app->last_step : 0;
    app->last_step = now;
    if (!app->moving) ui->kit.needs_frame |= ui_update(ui, (float)seconds);
    bool pressed = take_input(ui, now);
    if (now >= app->next_poll) {
        app->next_poll = now + POLL_SECONDS;
        preferences_poll(&app->preferences, ui);
        poll_storage(app);
    }
    if (now >= app->next_reload) {
        app->next_reload = now + RELOAD_SECONDS;
        reload_poll(ui);
    }
    bool was_moving = app->moving;
    double frame_seconds = 1.0 / display_refresh_rate(ui->kit.display);
    /* An animation that a press has just started is moved on by one frame, so that the press shows at once. */
    double animated_seconds = pressed ? frame_seconds : 0;
    if (was_moving) animated_seconds = fmin(seconds, LONGEST_FRAME_SECONDS);
    app->moving = ui_update(ui, (float)animated_seconds);
    if (ui->kit.audio) audio_update(ui->kit.audio);

    if (ui->quitting) return 0;
    if (display_is_minimised(ui->kit.display)) return POLL_SECONDS;
    ui->kit.needs_frame |= app->moving || was_moving;
    /* A page must not freeze, so a press that took long, as the start of a run does, is drawn in the next step. */
    if (pressed && port_is_browser() && host_seconds() > now + frame_seconds) return 0;
    /* A press shows at once. A moving mouse or a noisy stick also ends the sleep, but must wait for its frame. */
    double lateness = now - app->next_frame, tolerance = FRAME_TOLERANCE * frame_seconds;
    if (ui->kit.needs_frame && (pressed || lateness > -tolerance)) {
        ui_draw(ui, &app->frame);
        ui->kit.needs_frame |= !display_show(ui->kit.display, &app->frame);
        app->frames_drawn++;
        app->next_frame = (fabs(lateness) < tolerance ? app->next_frame : now) + frame_seconds;
    }
    return app->moving || ui->kit.needs_frame ? app->next_frame - now : POLL_SECONDS;
}

static bool take_step(void *context) {
    App *app = context;
    double began = host_seconds();
    app->next_step = began + app_step(app, began);
    return !app->ui.quitting;
}

static void sleep_until_step(void *context) {
    App *app = context;
    double now = host_seconds();
    input_wait(app->ui.kit.input, now, app->next_step - now);
}

void app_run(App *app) {
    /* Reaching a sound server takes a while, so the first frame goes before it. */
    take_step(app);
    app_open_audio(app);
    log_debug("taking input");
    port_run((PortLoop){take_step, sleep_until_step, app});
}
