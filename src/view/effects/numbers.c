#include "view/effects/numbers.h"

#include <stdio.h>

static const float POP_SECONDS = 0.14f;

/* A number takes additions for this share of its life, from within this many cells. Each number on screen widens the
 * reach a little. */
static const float OPEN_SHARE = 0.4f, MERGE_REACH = 0.6f, MERGE_REACH_EACH = 0.09f;

/* All that one charge crushes is one count. */
static const float CHARGE_REACH = 8;

/* In cells: the room that is kept between two numbers, and the places that one tries if its own is taken. */
static const float CLEARANCE = 0.09f;
static const Vec2 ASIDES[] = {{0, 0}, {0, 0.42f}, {0, -0.42f}, {-0.7f, 0}, {0.7f, 0}, {0, -0.84f}, {0, -1.3f}};

/* Only his own numbers may cross the knight's face. */
static const float FACE_HEIGHT = 0.15f, FACE_SIZE = 0.6f;

/* The share of a line's height that digits leave empty, above and below. */
static const float LEADING = 0.2f;

/* Glyphs are rasterised for each size, so a pop goes through only a few. */
enum { POP_STEPS = 3 };

/* What he deals stays small, and within the cell of its victim, clear of the counts of piles. */
static const struct {
    uint32_t colour;
    float size;
    float start, rise; /* its height at first, in cells, and its share of content's `number-rise` */
    const char *prefix;
    const char *icon; /* before it; may be NULL */
} KINDS[NUMBER_KIND_COUNT] = {
    [NUMBER_DEALT] = {0xffe58f, 0.34f, 0.12f, 0.3f, "", NULL},
    [NUMBER_CRITICAL] = {0xffa23e, 0.44f, 0.16f, 0.2f, "", NULL},
    [NUMBER_BLUNTED] = {0xc3cfdb, 0.28f, 0.12f, 0.3f, "", NULL},
    [NUMBER_TAKEN] = {0xff6b60, 0.54f, 0.7f, 1, "-", NULL},
    [NUMBER_HEALED] = {0x8ff08a, 0.42f, 0.55f, 1, "+", NULL},
    [NUMBER_CRUSHED] = {0xffffff, 0.72f, 0.9f, 1, "×", "effects/skull"},
    [NUMBER_GOLD] = {0xf5d97a, 0.46f, 0.55f, 1, "+", "ui/coin"},
};

/* Those that matter most are given their places first. */
static const NumberKind PRECEDENCE[NUMBER_KIND_COUNT] = {NUMBER_TAKEN,    NUMBER_CRUSHED, NUMBER_HEALED, NUMBER_GOLD,
                                                         NUMBER_CRITICAL, NUMBER_DEALT,   NUMBER_BLUNTED};

/* The nearest of this kind that is still young enough to be added to, or NULL. */
static Number *find_open(const Numbers *numbers, const ViewStage *stage, NumberKind kind, Vec2 at) {
    float reach = MERGE_REACH + MERGE_REACH_EACH * (float)numbers->ring.pool.count;
    if (kind == NUMBER_CRUSHED) reach = CHARGE_REACH;
    Number *nearest = NULL;
    for (int32_t slot = 0; slot < numbers->ring.pool.end; slot++) {
        Number *number = ring_pool_running(&numbers->ring, slot, stage->now);
        if (!number || number->kind != kind || tween_progress(number->life, stage->moment) > OPEN_SHARE) continue;
        float distance = vec_distance(number->at, at);
        if (distance >= reach) continue;
        reach = distance;
        nearest = number;
    }
    return nearest;
}

void numbers_add(Numbers *numbers, const ViewStage *stage, NumberKind kind, Vec2 at, int32_t amount) {
    Number *number = find_open(numbers, stage, kind, at);
    if (!number) {
        number = ring_pool_add(&numbers->ring);
        *number = (Number){.life = {stage->moment, (float)stage->motion.number_ms / 1000}, .kind = kind, .at = at};
    }
    if (kind == NUMBER_CRUSHED) { /* it keeps up with the charge */
        number->at = at;
        number->life.start = stage->moment;
    }
    number->amount = int_add(number->amount, amount);
    number->pop = (Tween){stage->moment, stage->options.reduced_motion ? 0 : POP_SECONDS};
}

void numbers_write(const ViewStage *stage, DrawList *list, Vec2 at, float size, Rgba colour, const char *prefix,
                   int32_t value) {
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%d", prefix, (int)value);
    TextStyle style = {FONT_TEXT, roundf(size * stage->camera.tile), colour, TEXT_CENTRE, true};
    draw_text(list, vec_raised(camera_pixel(&stage->camera, at), fonts_line_height(style) / 2), style, text);
}

int32_t numbers_digits(int32_t value) {
    int32_t digits = 1;
    for (; value >= 10; value /= 10) digits++;
    return digits;
}

bool numbers_lie_in(const DrawList *list, Box box) {
    const DrawCommand *commands = list->commands[list->layer];
    for (int32_t i = 0; i < arrcount(commands); i++) {
        if (commands[i].kind != DRAW_TEXT) continue;
        Box line = commands[i].text.box;
        Box digits = box_around(box_centre(line), line.width, line.height * (1 - 2 * LEADING));
        if (!box_is_empty(box_intersect(digits, box))) return true;
    }
    return false;
}

static Vec2 written_at(const ViewStage *stage, const Number *number) {
    float risen = ease_out(ease_out(tween_progress(number->life, stage->now)));
    float rise = KINDS[number->kind].rise * stage_amplitude(stage, stage->motion.number_rise);
    return vec_raised(vec_add(number->at, number->aside), KINDS[number->kind].start + rise * risen);
}

/* In cells, at the size given. No digit or sign is wider than this makes it. */
static float written_width(const Number *number, float size) {
    return 0.62f * size * (float)(numbers_digits(number->amount) + (*KINDS[number->kind].prefix != '\0'));
}

static bool has_room(const ViewStage *stage, const DrawList *list, const Number *number, float size) {
    float tile = stage->camera.tile;
    Vec2 centre = camera_pixel(&stage->camera, written_at(stage, number));
    bool is_his = number->kind == NUMBER_TAKEN || number->kind == NUMBER_HEALED || number->kind == NUMBER_GOLD;
    float width = written_width(number, size) + (KINDS[number->kind].icon ? 2 * size : 0);
    Box face = camera_box(&stage->camera, vec_raised(stage->knight_place, FACE_HEIGHT), FACE_SIZE);
    if (!is_his && !box_is_empty(box_intersect(face, box_around(centre, width * tile, size * tile)))) return false;
    return !numbers_lie_in(
        list, box_around(centre, (written_width(number, size) + 2 * CLEARANCE) * tile, 0.8f * size * tile));
}

static bool find_room(const ViewStage *stage, const DrawList *list, Number *number, float size) {
    Vec2 was = number->aside;
    for (int32_t i = 0; !has_room(stage, list, number, size); i++) {
        number->aside = i < COUNT_OF(ASIDES) ? ASIDES[i] : was;
        if (i == COUNT_OF(ASIDES)) return false;
    }
    return true;
}

static void draw_number(const ViewStage *stage, DrawList *list, Number *number) {
    float fade = ramp(tween_progress(number->life, stage->now), 0.7f, 1);
    float pop = ceilf((1 - tween_progress(number->pop, stage->now)) * POP_STEPS) / POP_STEPS;
    float size = KINDS[number->kind].size * (1 + 0.3f * pop);
    if (!find_room(stage, list, number, size)) return;
    Vec2 at = written_at(stage, number);
    Rgba colour =
        rgba_mix(rgba_hex(KINDS[number->kind].colour), PAINT_WHITE, stage->options.no_flashes ? 0 : pop * 0.6f);
    numbers_write(stage, list, at, size, rgba_faded(colour, 1 - fade), KINDS[number->kind].prefix, number->amount);
    if (!KINDS[number->kind].icon) return;
    at.x -= written_width(number, size) / 2 + 0.4f * size;
    draw_sprite(list, KINDS[number->kind].icon,
                &(SpriteDraw){.box = camera_box(&stage->camera, at, 0.85f * KINDS[number->kind].size), .fade = fade});
}

void numbers_draw(Numbers *numbers, const ViewStage *stage, DrawList *list) {
    for (int32_t i = 0; i < NUMBER_KIND_COUNT; i++) {
        for (int32_t slot = 0; slot < numbers->ring.pool.end; slot++) {
            Number *number = ring_pool_running(&numbers->ring, slot, stage->now);
            if (number && number->kind == PRECEDENCE[i]) draw_number(stage, list, number);
        }
    }
}
