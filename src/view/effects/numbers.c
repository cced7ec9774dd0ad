#include "view/effects/numbers.h"

#include <stdio.h>

static const float POP_SECONDS = 0.14f;

/* A number takes additions for this share of its life, from within this many cells. Each number on screen widens the
 * reach a little. */
static const float OPEN_SHARE = 0.4f, MERGE_REACH = 0.6f, MERGE_REACH_EACH = 0.09f;

/* All that one charge crushes is one count. */
static const float CHARGE_REACH = 8;

/* A new number that would come this near another tries these places instead. */
static const Vec2 CLEARANCE = {0.62f, 0.5f},
                  ASIDES[] = {{0.68f, 0}, {-0.68f, 0}, {0, 0.5f}, {0.68f, 0.5f}, {-0.68f, 0.5f}};

/* Glyphs are rasterised for each size, so a pop goes through only a few. */
enum { POP_STEPS = 3 };

static const struct {
    uint32_t colour;
    float size;
    const char *prefix;
    const char *icon; /* before it; may be NULL */
} KINDS[NUMBER_KIND_COUNT] = {
    [NUMBER_DEALT] = {0xffe58f, 0.44f, "", NULL},      [NUMBER_CRITICAL] = {0xffa23e, 0.62f, "", NULL},
    [NUMBER_BLUNTED] = {0xc3cfdb, 0.34f, "", NULL},    [NUMBER_TAKEN] = {0xff6b60, 0.54f, "-", NULL},
    [NUMBER_HEALED] = {0x8ff08a, 0.42f, "+", NULL},    [NUMBER_CRUSHED] = {0xffffff, 0.66f, "×", "effects/skull"},
    [NUMBER_GOLD] = {0xf5d97a, 0.46f, "+", "ui/coin"},
};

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

static Vec2 written_at(const ViewStage *stage, const Number *number) {
    /* What the knight takes starts above the tag over his head. */
    float start = number->kind == NUMBER_TAKEN ? 1.05f : 0.55f;
    float risen = ease_out(ease_out(tween_progress(number->life, stage->now)));
    return vec_raised(vec_add(number->at, number->aside),
                      start + stage_amplitude(stage, stage->motion.number_rise) * risen);
}

static bool is_crowded(const Numbers *numbers, const ViewStage *stage, const Number *number) {
    Vec2 at = written_at(stage, number);
    for (int32_t slot = 0; slot < numbers->ring.pool.end; slot++) {
        const Number *other = ring_pool_running(&numbers->ring, slot, stage->now);
        if (!other || other == number) continue;
        Vec2 gap = vec_between(at, written_at(stage, other));
        if (fabsf(gap.x) < CLEARANCE.x && fabsf(gap.y) < CLEARANCE.y) return true;
    }
    return false;
}

void numbers_add(Numbers *numbers, const ViewStage *stage, NumberKind kind, Vec2 at, int32_t amount) {
    Number *number = find_open(numbers, stage, kind, at);
    if (!number) {
        number = ring_pool_add(&numbers->ring);
        *number = (Number){.life = {stage->moment, (float)stage->motion.number_ms / 1000}, .kind = kind, .at = at};
        for (int32_t i = 0; i < COUNT_OF(ASIDES) && is_crowded(numbers, stage, number); i++) number->aside = ASIDES[i];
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

static void draw_number(const ViewStage *stage, DrawList *list, const Number *number) {
    float t = tween_progress(number->life, stage->now);
    float pop = ceilf((1 - tween_progress(number->pop, stage->now)) * POP_STEPS) / POP_STEPS;
    Vec2 at = written_at(stage, number);
    Rgba colour =
        rgba_mix(rgba_hex(KINDS[number->kind].colour), PAINT_WHITE, stage->options.no_flashes ? 0 : pop * 0.6f);
    numbers_write(stage, list, at, KINDS[number->kind].size * (1 + 0.35f * pop),
                  rgba_faded(colour, 1 - ramp(t, 0.7f, 1)), KINDS[number->kind].prefix, number->amount);
    if (!KINDS[number->kind].icon) return;
    float size = KINDS[number->kind].size, digits = floorf(log10f((float)int_max(number->amount, 1))) + 1;
    at.x -= size * (0.72f + 0.29f * digits) * (1 + 0.35f * pop);
    draw_sprite(list, KINDS[number->kind].icon,
                &(SpriteDraw){.box = camera_box(&stage->camera, at, 0.85f * size), .fade = ramp(t, 0.7f, 1)});
}

void numbers_draw(const Numbers *numbers, const ViewStage *stage, DrawList *list) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t slot = 0; slot < numbers->ring.pool.end; slot++) {
            const Number *number = ring_pool_running(&numbers->ring, slot, stage->now);
            /* What the knight takes goes on top. */
            if (number && (number->kind == NUMBER_TAKEN) == (pass == 1)) draw_number(stage, list, number);
        }
    }
}
