#include "ui/viewer/clip.h"

#include "platform/formats/gif.h"
#include "ui/viewer/answers.h"
#include "ui/viewer/keepsake.h"

/* Times are in hundredths of a second, as a GIF has them. */
enum { FRAME_TIME = 5, OPENING_TIME = 50, CLOSING_TIME = 150, MOST_CLOSING_FRAMES = 20, USUAL_WIDTH = 640 };

static const float FRAME_SECONDS = FRAME_TIME / 100.0f, SETTLED_SECONDS = 30, BAR_WIDTH = 420, BAR_HEIGHT = 64;

typedef struct Clip {
    Playback *playback;
    Range range;
    int32_t position_before, speed_before;
    Gif *gif;
    DrawList frame;
    int32_t closing_frames; /* filmed since the last step, while its animation ends */
    bool is_exposing;       /* the frame that is being drawn is for the clip */
} Clip;

static void expose(Ui *ui, Clip *clip, int32_t time) {
    clip->is_exposing = true;
    ui->roots->draw_frame(ui, &clip->frame);
    clip->is_exposing = false;
    Picture picture = display_capture(ui->kit.display, &clip->frame);
    gif_add_frame(clip->gif, picture, time);
    memory_free(picture.pixels);
}

/* Returns whether there are more. */
static bool film_frame(Ui *ui, Clip *clip) {
    Playback *playback = clip->playback;
    playback->playing = playback_position(playback) < clip->range.last && !replay_status(playback->replay)->problem;
    clip->closing_frames += !playback->playing;
    playback_update(ui, playback, FRAME_SECONDS);
    view_advance(playback->view, FRAME_SECONDS);
    for (ViewCue unheard; view_next_cue(playback->view, &unheard);) {
    }
    bool is_last =
        clip->closing_frames > (view_is_busy(playback->view) ? MOST_CLOSING_FRAMES : MOST_CLOSING_FRAMES / 2);
    expose(ui, clip, is_last ? CLOSING_TIME : FRAME_TIME);
    return !is_last;
}

static Buffer finish(Clip *clip) {
    Buffer file = gif_finish(clip->gif);
    clip->gif = NULL;
    return file;
}

static void build(Ui *ui, Screen *screen) {
    if (!((const Clip *)screen->state)->is_exposing)
        prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.cancel"));
}

static void stop(Ui *ui, Screen *screen) {
    const Clip *clip = screen->state;
    screen_close(ui, screen);
    clip->playback->playing = false;
    clip->playback->speed_step = clip->speed_before;
    playback_cut_to(ui, clip->playback, clip->position_before);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (event_is_press(event, INPUT_CANCEL)) stop(ui, screen);
    return true;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)seconds;
    if (film_frame(ui, screen->state)) return true;
    Buffer file = finish(screen->state);
    stop(ui, screen);
    keepsake_tell(ui, "range.clip-saved", "clips", keepsake_save(ui, "clips", ".gif", &file));
    buffer_free(&file);
    return true;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    const Playback *playback = ((const Clip *)screen->state)->playback;
    lens_apply(&playback->lens, overlays);
    hud_overlay(&ui->kit, &playback->hud, overlays);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Clip *clip = screen->state;
    Box room = ui->kit.area;
    hud_draw(&ui->kit, &clip->playback->hud, list, room, answers_draw(ui, clip->playback, list, room));
    if (clip->is_exposing) return;
    room = ui->kit.body;
    Box panel = box_centred_in(box_cut_bottom(&room, BAR_HEIGHT), BAR_WIDTH, BAR_HEIGHT);
    panel_draw(list, panel);
    panel = box_inset(panel, GAP);
    float filmed = (float)(playback_position(clip->playback) - clip->range.first) /
                   (float)int_max(clip->range.last - clip->range.first, 1);
    bar_draw(list, box_cut_bottom(&panel, GAP), filmed, PAINT_XP);
    label_draw(list, panel, centred(style_text(SIZE_TEXT, PAINT_CREAM)), ui_text(&ui->kit, "range.filming"));
}

static void close_clip(Ui *ui, Screen *screen) {
    (void)ui;
    Clip *clip = screen->state;
    Buffer unwanted = clip->gif ? finish(clip) : (Buffer){0};
    buffer_free(&unwanted);
    draw_free(&clip->frame);
}

static const ScreenType CLIP = {.name = "clip",
                                .kind = SCREEN_ROOT,
                                .state_size = sizeof(Clip),
                                .build = build,
                                .handle = handle,
                                .update = update,
                                .overlay = overlay,
                                .draw = draw,
                                .close = close_clip};

static Screen *start(Ui *ui, Playback *playback, Range range, int32_t shrink) {
    Screen *screen = screen_open(ui, &CLIP);
    screen->view = playback->view;
    screen->steps_view = true;
    screen->age = SETTLED_SECONDS;
    Clip *clip = screen->state;
    Vec2 size = display_size(ui->kit.display);
    *clip = (Clip){playback, range, playback_position(playback), playback->speed_step,
                   .gif = gif_start((int32_t)size.x, (int32_t)size.y, shrink)};
    playback->speed_step = 0;
    playback->waited = 0;
    playback_cut_to(ui, playback, range.first);
    toasts_update(&ui->kit, SETTLED_SECONDS);
    /* The camera learns the size of the screen from a first frame. */
    ui->roots->draw_frame(ui, &clip->frame);
    view_finish(playback->view);
    view_advance(playback->view, SETTLED_SECONDS);
    hud_update(&playback->hud, SETTLED_SECONDS);
    expose(ui, clip, OPENING_TIME);
    return screen;
}

void clip_screen_open(Ui *ui, Playback *playback, Range range) {
    start(ui, playback, range, int_max((int32_t)display_size(ui->kit.display).x / USUAL_WIDTH, 1));
}

Buffer clip_film(Ui *ui, Playback *playback, Range range) {
    Screen *screen = start(ui, playback, range, 1);
    while (film_frame(ui, screen->state)) {
    }
    Buffer file = finish(screen->state);
    stop(ui, screen);
    return file;
}
