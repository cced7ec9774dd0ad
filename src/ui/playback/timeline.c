#include "ui/playback/timeline.h"

#include "ui/playback/captions.h"

static const float CAPTION_HEIGHT = 22, NOTICE_HEIGHT = 20, MARKS_HEIGHT = 18, TRACK_HEIGHT = 30, INSET = 8;
static const float TURN_WIDTH = 190, COLUMN_WIDTH = 4, SNAP_DISTANCE = 5, FLOOR_LABEL_WIDTH = 20;

static float x_of(const Timeline *timeline, const Playback *playback, int32_t position) {
    return timeline->track.x + timeline->track.width * (float)position / (float)int_max(playback_length(playback), 1);
}

static int32_t position_at(const Timeline *timeline, const Playback *playback, float x) {
    float share = ramp(x, timeline->track.x, timeline->track.x + timeline->track.width);
    return (int32_t)lroundf(share * (float)playback_length(playback));
}

static int32_t position_near(const Timeline *timeline, const Playback *playback, float x) {
    int32_t count, best = position_at(timeline, playback, x);
    float least = SNAP_DISTANCE;
    const Mark *marks = replay_marks(playback->replay, &count);
    for (int32_t i = 0; i < count; i++) {
        float distance = fabsf(x_of(timeline, playback, marks[i].position) - x);
        if (distance >= least) continue;
        least = distance;
        best = marks[i].position;
    }
    return best;
}

bool timeline_handle(Timeline *timeline, const Playback *playback, const InputEvent *event, int32_t *position) {
    if (event_is_click(event)) {
        timeline->scrubbing = box_contains(timeline->panel, event->at);
        *position = position_near(timeline, playback, event->at.x);
        return timeline->scrubbing;
    }
    if (event->kind == INPUT_POINTER_UP) timeline->scrubbing = false;
    if (event->kind != INPUT_POINTER_MOVED) return false;
    timeline->scrubbing &= event->dragging;
    *position = position_at(timeline, playback, event->at.x);
    return timeline->scrubbing;
}

/* The worst moment of those from `first` to `last`. */
static Sample worst_between(const Survey *survey, int32_t first, int32_t last) {
    Sample worst = survey->samples[first];
    for (int32_t i = first + 1; i <= last && i < arrcount(survey->samples); i++) {
        worst.health = float_min(worst.health, survey->samples[i].health);
        worst.enemies = int_max(worst.enemies, survey->samples[i].enemies);
    }
    return worst;
}

/* The size of the horde as a hill, and the knight's health as a line over it. */
static void draw_curves(const Timeline *timeline, const Playback *playback, DrawList *list) {
    const Survey *survey = &playback->survey;
    Box plot = box_inset(timeline->track, 3);
    int32_t columns = (int32_t)(plot.width / COLUMN_WIDTH);
    float bottom = plot.y + plot.height, width = plot.width / (float)columns, last_y = 0;
    for (int32_t column = 0; column < columns; column++) {
        float x = plot.x + width * (float)column;
        int32_t first = position_at(timeline, playback, x);
        if (first >= arrcount(survey->samples)) break;
        Sample worst = worst_between(survey, first, position_at(timeline, playback, x + width));
        float height = plot.height * (float)worst.enemies / (float)int_max(survey->most_enemies, 1);
        draw_rect(list, (Box){x, bottom - height, width - 1, height}, rgba_faded(PAINT_MUTED, 0.3f));
        float y = bottom - plot.height * float_min(worst.health, 1);
        if (!column) last_y = y;
        draw_line(list, (Vec2){x, last_y}, (Vec2){x + width, y}, 1.6f, PAINT_DANGER);
        last_y = y;
    }
}

static void draw_badge(DrawList *list, Vec2 at, const char *sprite, Rgba rim) {
    Box box = box_around(at, MARKS_HEIGHT + 2, MARKS_HEIGHT + 2);
    draw_box(list, &(BoxDraw){.box = box, .radius = box.width, .fill = PAINT_INK, .border = rim, .border_width = 1.5f});
    icon_draw(list, box_inset(box, 3), sprite);
}

/* Each kind has a shape of its own, as well as a colour. */
static void draw_mark_at(DrawList *list, Vec2 at, MarkKind kind) {
    switch (kind) {
    case MARK_LEVEL_UP: draw_circle(list, (Vec2){at.x, at.y + 3}, 3, PAINT_CRYSTAL); break;
    case MARK_BIG_HIT:
        draw_box(list, &(BoxDraw){.box = box_around(at, 8, 8), .fill = PAINT_DANGER, .rotation = QUARTER_TURN / 2});
        break;
    case MARK_BOSS: draw_badge(list, at, "ui/viewer/crown", PAINT_PORTAL); break;
    case MARK_BOSS_SLAIN: draw_badge(list, at, "ui/viewer/tick", PAINT_PORTAL); break;
    case MARK_DEATH: draw_badge(list, at, "effects/skull", PAINT_DANGER); break;
    case MARK_VICTORY: draw_badge(list, at, "ui/viewer/tick", PAINT_GOLD); break;
    case MARK_RELOAD: draw_badge(list, at, "effects/cog", PAINT_STEEL); break;
    case MARK_FLOOR: /* floors are bands along the track */
    case MARK_KIND_COUNT: break;
    }
}

static void draw_floor_number(Ui *ui, DrawList *list, Box track, float from, float to, int32_t number) {
    Box box = {from + GAP / 2.0f, track.y + track.height / 3, FLOOR_LABEL_WIDTH, track.height * 2 / 3};
    if (number > 0 && box.x + box.width <= to)
        draw_text_in(list, box, outlined(style_text(SIZE_SMALL - 1, PAINT_GOLD)), ui_number(&ui->kit, number));
}

static void draw_floors(Ui *ui, const Timeline *timeline, const Playback *playback, DrawList *list) {
    Box track = timeline->track;
    int32_t count, earlier_floor = 0;
    const Mark *marks = replay_marks(playback->replay, &count);
    float next = track.x + track.width;
    for (int32_t i = count - 1; i >= 0; i--) {
        if (marks[i].kind != MARK_FLOOR) continue;
        float x = x_of(timeline, playback, marks[i].position);
        draw_rect(list, (Box){x - 1, track.y, 2, track.height}, PAINT_BRASS);
        draw_floor_number(ui, list, track, x, next, marks[i].value);
        next = x;
        earlier_floor = int_add(marks[i].value, -1);
    }
    draw_floor_number(ui, list, track, track.x, next, earlier_floor);
}

static void draw_marks(const Timeline *timeline, const Playback *playback, DrawList *list) {
    int32_t count;
    const Mark *marks = replay_marks(playback->replay, &count);
    float y = timeline->track.y - MARKS_HEIGHT / 2;
    /* The commonest kinds are drawn first, so that they do not hide the rare ones. */
    static const MarkKind ORDER[] = {MARK_LEVEL_UP,   MARK_BIG_HIT, MARK_RELOAD, MARK_BOSS,
                                     MARK_BOSS_SLAIN, MARK_DEATH,   MARK_VICTORY};
    for (int32_t layer = 0; layer < COUNT_OF(ORDER); layer++)
        for (int32_t i = 0; i < count; i++)
            if (marks[i].kind == ORDER[layer])
                draw_mark_at(list, (Vec2){x_of(timeline, playback, marks[i].position), y}, marks[i].kind);
    int32_t diverged = playback->survey.diverged_at;
    if (diverged) draw_badge(list, (Vec2){x_of(timeline, playback, diverged), y}, "effects/alert", PAINT_EMBER);
}

static void draw_hits(const Timeline *timeline, const Playback *playback, DrawList *list) {
    Box track = timeline->track;
    float free_from = 0;
    for (int32_t i = 0; i < arrcount(playback->search.hits); i++) {
        float x = x_of(timeline, playback, playback->search.hits[i].position);
        if (x < free_from) continue;
        draw_rect(list, (Box){x - 1, track.y + track.height * 0.55f, 2, track.height * 0.45f}, PAINT_HEALING);
        free_from = x + 2;
    }
}

static void draw_range(const Timeline *timeline, const Playback *playback, DrawList *list) {
    if (playback->range.first == playback->range.last) return;
    float left = x_of(timeline, playback, playback->range.first),
          right = x_of(timeline, playback, playback->range.last);
    draw_box(list,
             &(BoxDraw){.box = box_inset((Box){left, timeline->track.y, right - left, timeline->track.height}, -2),
                        .radius = 3,
                        .fill = rgba_faded(PAINT_MAGIC, 0.3f),
                        .border = PAINT_MAGIC,
                        .border_width = 1.5f});
}

static void draw_needle(DrawList *list, Box track, float x, Rgba colour) {
    draw_box(list, &(BoxDraw){.box = {x - 3, track.y - 3, 6, track.height + 6},
                              .radius = 3,
                              .fill = colour,
                              .border = PAINT_INK,
                              .border_width = 1});
}

static void draw_captions(Ui *ui, const Playback *playback, DrawList *list, Box box, int32_t position) {
    bool here = position == playback_position(playback);
    label_draw(list, box_cut_left(&box, TURN_WIDTH), style_text(SIZE_TEXT - 1, here ? PAINT_CREAM : PAINT_GOLD),
               caption_turn(&ui->kit, playback, position));
    if (here)
        label_draw(list, box_cut_right(&box, box.width * 0.6f), flush_right(style_text(SIZE_SMALL, PAINT_MUTED)),
                   caption_commands(&ui->kit, playback));
    label_draw(list, box, style_text(SIZE_TEXT - 1, PAINT_GOLD), caption_marks(&ui->kit, playback, position));
}

void timeline_draw(Ui *ui, Timeline *timeline, const Playback *playback, DrawList *list, Box *room) {
    const char *notices[MOST_NOTICES];
    int32_t count = caption_notices(&ui->kit, playback, notices);
    float height = NOTICE_HEIGHT * (float)count + CAPTION_HEIGHT + MARKS_HEIGHT + TRACK_HEIGHT + 2 * INSET;
    timeline->panel = box_cut_bottom(room, height);
    box_cut_bottom(room, GAP);
    panel_draw(list, timeline->panel);
    Box inside = box_centred_in(timeline->panel, timeline->panel.width - 4 * INSET, height - 2 * INSET);
    inside.y -= 2;
    for (int32_t i = 0; i < count; i++)
        label_draw(list, box_cut_top(&inside, NOTICE_HEIGHT), style_text(SIZE_SMALL, PAINT_HURT), notices[i]);

    Box track = timeline->track = box_cut_bottom(&inside, TRACK_HEIGHT);
    float x = x_of(timeline, playback, playback_position(playback));
    bar_draw(list, track, (x - track.x) / track.width, PAINT_SELECTED);
    draw_curves(timeline, playback, list);
    draw_floors(ui, timeline, playback, list);
    draw_marks(timeline, playback, list);
    draw_hits(timeline, playback, list);
    draw_range(timeline, playback, list);
    bool hovered = ui->kit.pointing && !timeline->scrubbing && box_contains(timeline->panel, ui->kit.pointer);
    int32_t shown = hovered ? position_near(timeline, playback, ui->kit.pointer.x) : playback_position(playback);
    if (hovered) draw_needle(list, track, x_of(timeline, playback, shown), rgba_faded(PAINT_GOLD, 0.6f));
    draw_needle(list, track, x, PAINT_CREAM);
    draw_captions(ui, playback, list, box_cut_top(&inside, CAPTION_HEIGHT), shown);
}
