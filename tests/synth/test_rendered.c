/* The files that the build rendered, as sox decodes them: length, loudness, headroom, edges and loop seams. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdio.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "hocon/hocon.h"
#include "support/testing.h"
#include "synth/signal.h"

enum { CHANNELS = 2, SECOND = SIGNAL_RATE * CHANNELS };

#define assert_between(what, value, low, high)                                                                         \
    if (!((value) >= (low) && (value) <= (high))) fail_msg("%s: %s is %g", what, #value, (double)(value))

/* Interleaved stereo. */
static Signal decode(const char *path) {
    setenv("WAV", path, 1);
    FILE *sox = popen("sox \"$WAV\" -t f32 -r 44100 -c 2 -", "r");
    require(sox);
    Signal signal = {0};
    for (size_t count = SECOND; count == SECOND; signal.length += (int32_t)count) {
        if (signal.length % (16 * SECOND) == 0) {
            signal.samples = memory_resize(signal.samples, (size_t)(signal.length + 16 * SECOND) * sizeof(float));
        }
        count = fread(signal.samples + signal.length, sizeof(float), SECOND, sox);
    }
    if (pclose(sox) != 0) fail_msg("sox could not read %s", path);
    require(signal.length > 0);
    return signal;
}

static float rms_decibels(const float *samples, int32_t count) {
    double energy = 0;
    for (int32_t i = 0; i < count; i++) energy += samples[i] * samples[i];
    return 10 * log10f((float)(energy / count));
}

TEST(every_sound_is_audible_unclipped_and_free_of_clicks_at_its_ends) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    HoconReader *reader = hocon_reader_new(&diagnostics);
    hocon_add_file(reader, SOURCE_DIR "/assets/audio/sounds.conf", NULL);
    const HoconValue *sounds = hocon_get(hocon_resolve(reader), "sounds");
    require(sounds && sounds->count > 0);
    for (int32_t i = 0; i < sounds->count; i++) {
        const char *id = sounds->fields[i].key;
        Signal sound = decode(arena_format(&arena, "%s/audio/%s.wav", BINARY_DIR, id));
        assert_between(id, sound.length, SECOND / 20, 7 * SECOND);
        assert_between(id, signal_peak(sound), 0.03f, 0.71f);
        assert_between(id, rms_decibels(sound.samples, sound.length), -48, -16);
        assert_between(id, sound.samples[0], -0.01f, 0.01f);
        assert_between(id, sound.samples[sound.length - 1], 0, 0);
        signal_free(&sound);
    }
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

/* How sharply the wave turns at a sample of the loop. A click is a turn far sharper than those around it. */
static float turn_at(Signal loop, int32_t index) {
    const float *samples = loop.samples;
    index += loop.length;
    return fabsf(samples[(index - CHANNELS) % loop.length] - 2 * samples[index % loop.length] +
                 samples[(index + CHANNELS) % loop.length]);
}

static void assert_seamless(const char *id, Signal loop) {
    float at_seam = 0, nearby = 0;
    for (int32_t i = -SECOND / 100; i < SECOND / 100; i++) {
        float *sharpest = i >= -CHANNELS && i < CHANNELS ? &at_seam : &nearby;
        *sharpest = fmaxf(*sharpest, turn_at(loop, i));
    }
    assert_between(id, at_seam, 0, nearby);
    float rise = rms_decibels(loop.samples, SECOND) - rms_decibels(loop.samples + loop.length - SECOND, SECOND);
    assert_between(id, rise, -10, 10);
}

TEST(every_piece_lasts_a_minute_at_an_even_level_and_loops_without_a_seam) {
    Arena arena = {0};
    const char **names = os_list_folder(&arena, SOURCE_DIR "/assets/audio/music");
    assert_true(arrcount(names) >= 6);
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *id = arena_copy(&arena, names[i], strcspn(names[i], "."));
        Signal piece = decode(arena_format(&arena, "%s/audio/music/%s.wav", BINARY_DIR, id));
        assert_between(id, piece.length, 60 * SECOND, 90 * SECOND);
        assert_between(id, signal_peak(piece), 0.15f, 0.71f);
        assert_between(id, rms_decibels(piece.samples, piece.length), -27, -20);
        for (int32_t start = 0; start + SECOND <= piece.length; start += SECOND) {
            assert_between(id, rms_decibels(piece.samples + start, SECOND), -38, -16);
        }
        assert_seamless(id, piece);
        signal_free(&piece);
    }
    arrfree(names);
    arena_free(&arena);
}

/* How much louder the layer makes the piece, in decibels. */
static float add_layer(Signal piece, const char *path) {
    Signal layer = decode(path);
    float before = rms_decibels(piece.samples, piece.length), loops = (float)piece.length / (float)layer.length;
    assert_between(path, loops - roundf(loops), -0.01f, 0.01f);
    for (int32_t i = 0; i < piece.length; i++) piece.samples[i] += layer.samples[i % layer.length];
    signal_free(&layer);
    return rms_decibels(piece.samples, piece.length) - before;
}

TEST(each_layer_fits_its_piece_and_lifts_it) {
    const char *const layers[] = {"pulse", "fight", "peril"};
    Arena arena = {0};
    const char **names = os_list_folder(&arena, SOURCE_DIR "/assets/audio/music");
    for (int32_t i = 0; i < arrcount(names); i++) {
        if (strcmp(names[i], "title.conf") == 0) continue;
        const char *stem =
            arena_format(&arena, "%s/audio/music/%.*s", BINARY_DIR, (int)strcspn(names[i], "."), names[i]);
        Signal piece = decode(arena_format(&arena, "%s.wav", stem));
        for (int32_t layer = 0; layer < COUNT_OF(layers); layer++) {
            const char *path = arena_format(&arena, "%s.%s.wav", stem, layers[layer]);
            float lift = add_layer(piece, path);
            assert_between(path, lift, layer ? 0.4f : 0.05f, 3);
        }
        assert_between(stem, signal_peak(piece), 0.15f, 1);
        assert_true(os_is_file(arena_format(&arena, "%s.wave.wav", stem)));
        signal_free(&piece);
    }
    arrfree(names);
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(each_layer_fits_its_piece_and_lifts_it),
          cmocka_unit_test(every_sound_is_audible_unclipped_and_free_of_clicks_at_its_ends),
          cmocka_unit_test(every_piece_lasts_a_minute_at_an_even_level_and_loops_without_a_seam))
