/* Reading WAV, Ogg Vorbis, FLAC and MP3 files: what is installed, and what a mod might bring. */
#include <SDL.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "platform/audio/file.h"
#include "platform/audio/mixer.h"
#include "support/testing.h"

enum { FRAME_BYTES = MIXER_CHANNELS * sizeof(int16_t) };

/* Has sox write a mono file: `options` go before its name and `effects` after. */
static const char *synthesise(const char *name, const char *options, const char *effects) {
    Buffer command = {0};
    SDL_setenv("CLIP", scratch_path(name), 1);
    buffer_format(&command, "sox -R -c 1 %s -n %s \"$CLIP\" %s", options, options, effects);
    require(system(command.data) == 0);
    buffer_free(&command);
    return scratch_path(name);
}

static void assert_refused(const char *path, const char *why) {
    Buffer samples = {0};
    assert_false(audio_file_read(path, &samples));
    assert_contains(SDL_GetError(), why);
    assert_null(samples.data);
}

/* The step from the last frame round to the first, on the left. */
static int32_t seam_of(const Buffer *piece) {
    const int16_t *samples = (const int16_t *)piece->data;
    return samples[0] - samples[piece->length / sizeof *samples - MIXER_CHANNELS];
}

TEST(packed_music_keeps_its_length_and_its_seam) {
    enum { LARGEST_SLIP = INT16_MAX / 100 };
    Arena arena = {0};
    const char **names = os_list_folder(&arena, BINARY_DIR "/audio/music");
    require(names);
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *id = arena_copy(&arena, names[i], strcspn(names[i], "."));
        if (strchr(names[i], '.') != strrchr(names[i], '.')) continue; /* a layer or a sting */
        Buffer rendered = {0}, packed = {0};
        require(audio_file_read(arena_format(&arena, "%s/audio/music/%s.wav", BINARY_DIR, id), &rendered));
        require(audio_file_read(arena_format(&arena, "%s/packed-audio/music/%s.ogg", BINARY_DIR, id), &packed));
        assert_int_equal(packed.length, rendered.length);
        assert_in_range(int_abs(seam_of(&packed) - seam_of(&rendered)), 0, LARGEST_SLIP);
        buffer_free(&rendered);
        buffer_free(&packed);
    }
    arrfree(names);
    arena_free(&arena);
}

TEST(other_rates_and_mono_are_converted) {
    const char *names[] = {"tone.wav", "tone.ogg"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Buffer samples = {0};
        require(audio_file_read(synthesise(names[i], "-r 22050", "synth 1 sine 441 vol 0.5"), &samples));
        assert_int_equal(samples.length / FRAME_BYTES, MIXER_RATE);
        const int16_t *first_crest = (const int16_t *)samples.data + MIXER_RATE / 441 / 4 * MIXER_CHANNELS;
        assert_in_range(first_crest[0], INT16_MAX * 45 / 100, INT16_MAX * 55 / 100);
        assert_int_equal(first_crest[0], first_crest[1]);
        buffer_free(&samples);
    }
}

/* Of the left or the right, in hundredths of the loudest that there can be. */
static int32_t peak_of(const char *path, int32_t side) {
    Buffer samples = {0};
    if (!audio_file_read(path, &samples)) fail_msg("%s: %s", path, SDL_GetError());
    assert_in_range(samples.length / FRAME_BYTES, MIXER_RATE / 4, MIXER_RATE / 3);
    int32_t peak = 0;
    for (size_t i = (size_t)side; i < samples.length / sizeof(int16_t); i += MIXER_CHANNELS)
        peak = int_max(peak, ((const int16_t *)samples.data)[i]);
    buffer_free(&samples);
    return peak * 100 / INT16_MAX;
}

TEST(every_common_kind_gives_the_same_tone) {
    const char *const kinds[][2] = {{"8.wav", "-b 8"},
                                    {"24.wav", "-b 24"},
                                    {"32.wav", "-b 32"},
                                    {"float.wav", "-e float -b 32"},
                                    {"double.wav", "-e float -b 64"},
                                    {"ulaw.wav", "-e u-law"},
                                    {"six.wav", "-c 6"},
                                    {"six.ogg", "-c 6"},
                                    {"16.flac", "-b 16"},
                                    {"24.flac", "-b 24 -r 96000 -c 2"}};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        assert_in_range(peak_of(synthesise(kinds[i][0], kinds[i][1], "synth 0.25 sine 441 vol 0.5"), 1), 45, 55);
    assert_in_range(peak_of(SOURCE_DIR "/tests/fuzz/seeds/packed/tone.mp3", 1), 45, 55);
}

TEST(surround_sound_keeps_its_left_and_right) {
    const char *path = synthesise("right.wav", "-c 6", "synth 0.25 sine 441 vol 0.9 remix 0 1 0 0 0 0");
    assert_int_equal(peak_of(path, 0), 0);
    assert_in_range(peak_of(path, 1), 28, 32);
}

TEST(broken_files_are_refused) {
    assert_refused(scratch_file("empty.wav", ""), "empty");
    assert_refused(scratch_file("words.ogg", "OggS, and then nothing of the kind"), "Ogg Vorbis");
    assert_refused(scratch_path("missing.wav"), "No such file");
    assert_refused(synthesise("slow.wav", "-r 1", "trim 0 100"), "4000 to 192000 Hz");
    assert_refused(synthesise("apple.aiff", "", "synth 0.1 sine 441"), "another kind");
}

TEST(files_past_the_limits_are_refused) {
    assert_refused(synthesise("long.wav", "-r 4000 -b 8", "trim 0 6:01"), "limit of 6 minutes");
    assert_refused(synthesise("long.ogg", "-r 8000", "trim 0 6:01"), "limit of 6 minutes");
    assert_refused(scratch_hole("large.wav", (AUDIO_FILE_MAX_MEGABYTES << 20) + 1), "limit of 64 MB");
}

RUN_TESTS(cmocka_unit_test(every_common_kind_gives_the_same_tone),
          cmocka_unit_test(surround_sound_keeps_its_left_and_right),
          cmocka_unit_test(packed_music_keeps_its_length_and_its_seam),
          cmocka_unit_test(other_rates_and_mono_are_converted), cmocka_unit_test(broken_files_are_refused),
          cmocka_unit_test(files_past_the_limits_are_refused))
