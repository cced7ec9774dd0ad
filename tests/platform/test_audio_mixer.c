/* The mixer's arithmetic, on clips of one steady value so that each gain can be read off the output. */
#include "platform/audio/mixer.h"
#include "support/testing.h"

enum { LEVEL = 8000, SHORT = MIXER_RATE / 2, LONG = 2 * MIXER_RATE };

static int16_t both_sides[LONG * MIXER_CHANNELS], left_side[LONG * MIXER_CHANNELS], output[LONG * MIXER_CHANNELS];
static const MixerClip short_clip = {both_sides, SHORT, .ready = true}, long_clip = {both_sides, LONG, .ready = true};

static Mixer new_mixer(void) {
    for (int32_t i = 0; i < COUNT_OF(both_sides); i++) {
        both_sides[i] = LEVEL;
        left_side[i] = i % MIXER_CHANNELS ? 0 : LEVEL;
    }
    Mixer mixer;
    mixer_init(&mixer);
    return mixer;
}

/* Renders, and returns the last frame. */
static const int16_t *after(Mixer *mixer, int32_t frames) {
    mixer_render(mixer, output, frames);
    return output + (frames - 1) * MIXER_CHANNELS;
}

static int32_t frames_played(Mixer *mixer, const MixerClip *clip, float pitch) {
    mixer_play(mixer, clip, (AudioSound){.pitch = pitch});
    int32_t frames = 0;
    while (after(mixer, 1)[0] != 0) frames++;
    return frames;
}

static int32_t voices_of(const Mixer *mixer, const MixerClip *clip) {
    int32_t count = 0;
    for (int32_t i = 0; i < MIXER_VOICE_SLOTS; i++) {
        count += mixer->voices[i].clip && (!clip || mixer->voices[i].clip == clip);
    }
    return count;
}

TEST(pan_favours_one_side) {
    Mixer mixer = new_mixer();
    mixer_play(&mixer, &short_clip, (AudioSound){.pan = -1});
    const int16_t *frame = after(&mixer, 1);
    assert_in_range(frame[0], 3 * frame[1] - 3, 3 * frame[1] + 3);
}

TEST(an_octave_up_takes_half_the_time) {
    Mixer mixer = new_mixer();
    assert_in_range(frames_played(&mixer, &short_clip, 12), SHORT / 2 - 1, SHORT / 2);
}

TEST(short_sounds_vary_and_chimes_stay_in_tune) {
    Mixer mixer = new_mixer();
    int32_t first = frames_played(&mixer, &short_clip, 0);
    assert_int_not_equal(first, frames_played(&mixer, &short_clip, 0));
    assert_in_range(first, SHORT * 95 / 100, SHORT * 105 / 100);
    assert_int_equal(frames_played(&mixer, &long_clip, 0), LONG - 1);
}

TEST(requests_at_one_moment_merge_into_one_louder_voice) {
    Mixer one = new_mixer(), many = new_mixer();
    mixer_play(&one, &short_clip, (AudioSound){0});
    for (int32_t i = 0; i < 300; i++) mixer_play(&many, &short_clip, (AudioSound){.pan = i % 2 ? 1 : -1});
    assert_int_equal(voices_of(&many, NULL), 1);
    float alone = after(&one, 1)[0];
    assert_float_equal((float)after(&many, 1)[0] / alone, 1.6, 0.01);
}

TEST(a_crowd_is_limited_never_clips_and_spares_the_fanfare) {
    Mixer mixer = new_mixer();
    MixerClip clips[40];
    for (int32_t i = 0; i < COUNT_OF(clips); i++) clips[i] = (MixerClip){both_sides, SHORT, .ready = true};
    mixer_play(&mixer, &long_clip, (AudioSound){0});
    for (int32_t round = 0; round < 8; round++) {
        for (int32_t i = 0; i < COUNT_OF(clips); i++) mixer_play(&mixer, &clips[i], (AudioSound){0});
        after(&mixer, 2000);
        assert_int_equal(voices_of(&mixer, NULL), MIXER_VOICE_LIMIT);
        for (int32_t i = 0; i < 2000 * MIXER_CHANNELS; i++) assert_in_range(output[i], LEVEL, INT16_MAX * 9 / 10);
    }
    assert_int_equal(voices_of(&mixer, &long_clip), 1);
}

TEST(one_sound_cannot_take_every_voice) {
    Mixer mixer = new_mixer();
    for (int32_t pitch = 0; pitch < 12; pitch++) mixer_play(&mixer, &long_clip, (AudioSound){.pitch = (float)pitch});
    assert_int_equal(voices_of(&mixer, NULL), MIXER_VOICES_PER_CLIP);
}

TEST(a_sound_waits_for_its_file) {
    Mixer mixer = new_mixer();
    MixerClip clip = {both_sides, SHORT, .ready = false};
    mixer_play(&mixer, &clip, (AudioSound){0});
    assert_int_equal(after(&mixer, LONG)[0], 0);
    clip.ready = true;
    assert_in_range(after(&mixer, 1)[0], LEVEL * 8 / 10, LEVEL);
}

TEST(music_loops_and_cross_fades_at_steady_power) {
    Mixer mixer = new_mixer();
    const MixerClip left_piece = {left_side, 1000, .ready = true};
    mixer_play_music(&mixer, &short_clip, 0);
    after(&mixer, SHORT / 2);
    after(&mixer, LONG);
    for (int32_t i = 0; i < COUNT_OF(output); i++) assert_int_equal(output[i], LEVEL);

    mixer_play_music(&mixer, &left_piece, 1);
    const int16_t *half_way = after(&mixer, MIXER_RATE / 2);
    assert_in_range(half_way[1], LEVEL * 70 / 100, LEVEL * 72 / 100);
    assert_in_range(half_way[0] - half_way[1], LEVEL * 70 / 100, LEVEL * 72 / 100);
    const int16_t *end = after(&mixer, MIXER_RATE);
    assert_int_equal(end[0], LEVEL);
    assert_int_equal(end[1], 0);
    assert_false(mixer_holds_music(&mixer, &short_clip));

    mixer_play_music(&mixer, NULL, 0.5f);
    assert_int_equal(after(&mixer, MIXER_RATE)[0], 0);
}

TEST(each_slider_governs_its_own_sounds) {
    Mixer mixer = new_mixer();
    mixer_play_music(&mixer, &short_clip, 0);
    mixer_play(&mixer, &long_clip, (AudioSound){0});
    mixer_set_volumes(&mixer, (AudioVolumes){.master = 1, .music = 0.5f});
    assert_int_equal(after(&mixer, SHORT)[0], LEVEL / 4);
    mixer_set_volumes(&mixer, (AudioVolumes){.music = 1, .effects = 1});
    assert_int_equal(after(&mixer, 1)[0], 0);
}

RUN_TESTS(cmocka_unit_test(pan_favours_one_side), cmocka_unit_test(an_octave_up_takes_half_the_time),
          cmocka_unit_test(short_sounds_vary_and_chimes_stay_in_tune),
          cmocka_unit_test(requests_at_one_moment_merge_into_one_louder_voice),
          cmocka_unit_test(a_crowd_is_limited_never_clips_and_spares_the_fanfare),
          cmocka_unit_test(one_sound_cannot_take_every_voice), cmocka_unit_test(a_sound_waits_for_its_file),
          cmocka_unit_test(music_loops_and_cross_fades_at_steady_power),
          cmocka_unit_test(each_slider_governs_its_own_sounds))
