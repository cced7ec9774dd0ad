/* Layers and stings, on clips of one steady value each, so that what is playing can be read off the output. */
#include <math.h>

#include "base/memory/memory.h"
#include "platform/audio/arrangement.h"
#include "support/testing.h"

enum { BAR = 3 * MIXER_RATE / 2, BARS = 4, BLOCK = 128, NEAR = 512 };
enum { BASE = 1000, PULSE = 100, FIGHT = 10, PERIL = 1, STING = 10000 };

typedef struct Band {
    MixerClip piece, pulse, fight, peril, sting;
    Arrangement arrangement;
    MusicCue cue;
    int32_t played;
    int16_t samples[5][BARS * BAR * MIXER_CHANNELS];
} Band;

static void fill(MixerClip *clip, int16_t *samples, int32_t frames, int16_t value) {
    for (int32_t i = 0; i < frames * MIXER_CHANNELS; i++) samples[i] = value;
    clip->samples = samples;
    clip->frame_count = frames;
    clip->ready = true;
}

static Band *new_band(void) {
    Band *band = memory_alloc(1, sizeof *band);
    fill(&band->piece, band->samples[0], BARS * BAR, BASE);
    fill(&band->pulse, band->samples[1], BAR, PULSE);
    fill(&band->fight, band->samples[2], BARS * BAR / 2, FIGHT);
    fill(&band->peril, band->samples[3], BARS * BAR / 2, PERIL);
    fill(&band->sting, band->samples[4], BAR, STING);
    band->piece.layers[MUSIC_PULSE] = &band->pulse;
    band->piece.layers[MUSIC_FIGHT] = &band->fight;
    band->piece.layers[MUSIC_PERIL] = &band->peril;
    band->piece.stings[STING_WAVE] = &band->sting;
    return band;
}

/* Plays up to a frame, counted from the start, and returns what was heard last. */
static int32_t heard_at(Band *band, int32_t frame) {
    float last = 0;
    while (band->played < frame) {
        float mix[BLOCK * MIXER_CHANNELS] = {0};
        int32_t count = int_min(BLOCK, frame - band->played);
        arrangement_add(&band->arrangement, &band->piece, &band->cue, mix, count);
        band->played += count;
        last = mix[count * MIXER_CHANNELS - 1];
    }
    return (int32_t)lroundf(last);
}

TEST(layers_come_in_together_on_the_next_bar_and_leave_one_by_one) {
    Band *band = new_band();
    assert_int_equal(heard_at(band, BAR / 3), BASE);
    band->cue.level = MUSIC_PERIL;
    assert_int_equal(heard_at(band, BAR - NEAR), BASE);
    assert_int_equal(heard_at(band, BAR), BASE + PULSE + FIGHT + PERIL);
    band->cue.level = MUSIC_CALM;
    assert_int_equal(heard_at(band, 3 * BAR - NEAR), BASE + PULSE + FIGHT + PERIL);
    assert_int_equal(heard_at(band, 5 * BAR - NEAR), BASE + PULSE + FIGHT);
    assert_int_equal(heard_at(band, 7 * BAR - NEAR), BASE + PULSE);
    assert_int_equal(heard_at(band, 8 * BAR), BASE);
    memory_free(band);
}

TEST(a_sting_waits_for_the_bar_and_plays_once_over_a_quieter_piece) {
    Band *band = new_band();
    heard_at(band, BAR / 3);
    band->cue.sting = STING_WAVE;
    assert_int_equal(heard_at(band, BAR - NEAR), BASE);
    assert_in_range(heard_at(band, BAR + BAR / 3), STING + BASE / 4, STING + BASE / 2);
    assert_int_equal(heard_at(band, 2 * BAR + NEAR), BASE);
    band->cue.sting = STING_TASK;
    assert_int_equal(heard_at(band, 3 * BAR + NEAR), BASE);
    assert_int_equal(band->cue.sting, STING_NONE);
    memory_free(band);
}

TEST(a_piece_plays_without_the_layers_that_it_lacks_or_awaits) {
    Band *band = new_band();
    band->piece.layers[MUSIC_PULSE] = NULL;
    band->fight.ready = false;
    band->cue.level = MUSIC_PERIL;
    assert_int_equal(heard_at(band, BAR), BASE + PERIL);
    band->fight.ready = true;
    assert_int_equal(heard_at(band, 2 * BAR), BASE + FIGHT + PERIL);
    memory_free(band);
}

RUN_TESTS(cmocka_unit_test(layers_come_in_together_on_the_next_bar_and_leave_one_by_one),
          cmocka_unit_test(a_sting_waits_for_the_bar_and_plays_once_over_a_quieter_piece),
          cmocka_unit_test(a_piece_plays_without_the_layers_that_it_lacks_or_awaits))
