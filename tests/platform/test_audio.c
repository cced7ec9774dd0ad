/* Audio from id to device, heard through SDL's disk driver, which writes the mix to a file. */
#include <SDL.h>
#include <stdio.h>
#include <unistd.h>

#include "base/os/os.h"
#include "platform/audio/library.h"
#include "support/testing.h"

/* Waits end as soon as their condition holds; the limit is only there to turn a hang into a failure. */
#define UPDATE_UNTIL(audio, condition)                                                                                 \
    for (int32_t waits = 0; SDL_PumpEvents(), audio_update(audio), !(condition); waits++, SDL_Delay(5))                \
    require(waits < 6000)

static Buffer reports;

static bool find_in_mod_or_game(__attribute__((unused)) void *context, AudioKind kind, const char *id, Buffer *path) {
    const char *folders[] = {scratch_path("mod"), BINARY_DIR};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        buffer_truncate(path, 0);
        buffer_format(path, "%s/audio/%s%s.wav", folders[i], kind == AUDIO_MUSIC ? "music/" : "", id);
        if (os_exists(path->data)) return true;
    }
    buffer_truncate(path, 0);
    return false;
}

static void note_report(__attribute__((unused)) void *context, const char *message) {
    buffer_format(&reports, "%s\n", message);
}

static Audio *open_on(const char *driver, const char *file) {
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch_path(file), 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    return audio_open((AudioDesc){.find = find_in_mod_or_game, .report = note_report});
}

typedef struct Capture {
    int32_t peaks[2]; /* left and right */
    int32_t sounding; /* how many samples are not silent */
} Capture;

static Capture listen_to(const char *file) {
    Capture capture = {0};
    Buffer bytes = {0};
    require(os_read_file(scratch_path(file), INT32_MAX, &bytes));
    const int16_t *samples = (const int16_t *)buffer_text(&bytes);
    for (size_t i = 0; i < bytes.length / sizeof *samples; i++) {
        capture.peaks[i % 2] = int_max(capture.peaks[i % 2], int_abs(samples[i]));
        capture.sounding += samples[i] != 0;
    }
    buffer_free(&bytes);
    return capture;
}

static void close_in_good_order(Audio *audio) {
    audio_close(audio);
    assert_string_equal(buffer_text(&reports), "");
}

TEST(a_piece_has_only_the_layers_that_lie_beside_it) {
    require(os_make_folders(scratch_path("mod/audio/music")));
    scratch_file("mod/audio/music/brass-heart.wav", "never read");
    AudioLibrary *library = audio_library_open((AudioDesc){.find = find_in_mod_or_game, .report = note_report});
    const MixerClip *own = audio_library_clip(library, AUDIO_MUSIC, "mossy-verge");
    const MixerClip *modded = audio_library_clip(library, AUDIO_MUSIC, "brass-heart");
    assert_true(own->layers[MUSIC_PERIL] && own->stings[STING_TASK]);
    assert_true(!modded->layers[MUSIC_PERIL] && !modded->stings[STING_TASK]);
    audio_library_close(library);
    buffer_truncate(&reports, 0);
}

TEST(a_fight_with_three_hundred_hits_is_heard_and_unclipped) {
    const char *ids[] = {"hit", "hit-heavy", "crit", "enemy-die", "explosion", "trample", "hurt", "boss-roar"};
    Audio *audio = open_on("disk", "fight.raw");
    audio_play_music(audio, "boss", 0);
    for (int32_t i = 0; i < 300; i++) audio_play(audio, (AudioSound){.id = ids[i % COUNT_OF(ids)]});
    UPDATE_UNTIL(audio, listen_to("fight.raw").peaks[0] > INT16_MAX / 4 && listen_to("fight.raw").sounding > 50000);
    close_in_good_order(audio);
    Capture capture = listen_to("fight.raw");
    assert_true(int_max(capture.peaks[0], capture.peaks[1]) < INT16_MAX * 9 / 10);
}

TEST(a_sound_on_the_right_is_louder_there) {
    Audio *audio = open_on("disk", "pan.raw");
    audio_play(audio, (AudioSound){.id = "hit", .pan = 1});
    UPDATE_UNTIL(audio, listen_to("pan.raw").sounding > 5000);
    close_in_good_order(audio);
    Capture capture = listen_to("pan.raw");
    assert_true(capture.peaks[1] > 2 * capture.peaks[0]);
}

TEST(a_broken_file_in_a_mod_gives_one_message_and_a_placeholder) {
    const char *broken = scratch_file("mod/audio/bell.wav", "RIFF, but no more than that");
    Audio *audio = open_on("disk", "broken.raw");
    for (int32_t i = 0; i < 3; i++) audio_play(audio, (AudioSound){.id = "bell"});
    UPDATE_UNTIL(audio, listen_to("broken.raw").sounding > 1000);
    audio_play_music(audio, "no-such-piece", 0);
    audio_close(audio);
    assert_contains(buffer_text(&reports), broken);
    assert_string_equal(strchr(buffer_text(&reports), '\n'), "\nthere is no audio file for \"no-such-piece\"\n");
    buffer_free(&reports);
}

TEST(with_no_device_every_call_is_harmless) {
    const char *drivers[] = {"no-such-driver", "disk"};
    for (int32_t i = 0; i < COUNT_OF(drivers); i++) {
        Audio *audio = open_on(drivers[i], "no-such-folder/mix.raw");
        assert_false(audio_has_device(audio));
        audio_set_volumes(audio, (AudioVolumes){1, 1, 1});
        audio_play(audio, (AudioSound){.id = "hit"});
        audio_play_music(audio, "title", 1);
        audio_update(audio);
        close_in_good_order(audio);
    }
}

TEST(play_goes_on_when_the_device_is_lost_and_music_resumes_on_the_next) {
    require(symlink("/dev/full", scratch_path("full.raw")) == 0);
    Audio *audio = open_on("disk", "full.raw");
    SDL_setenv("SDL_DISKAUDIOFILE", scratch_path("second.raw"), 1);
    audio_play_music(audio, "title", 1);
    UPDATE_UNTIL(audio, os_exists(scratch_path("second.raw")) && listen_to("second.raw").sounding > 1000);
    close_in_good_order(audio);
}

TEST(unplugging_another_output_disturbs_nothing) {
    Audio *audio = open_on("disk", "kept.raw");
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED}});
    assert_true(audio_has_device(audio));
    close_in_good_order(audio);
}

RUN_TESTS(cmocka_unit_test(a_piece_has_only_the_layers_that_lie_beside_it),
          cmocka_unit_test(a_fight_with_three_hundred_hits_is_heard_and_unclipped),
          cmocka_unit_test(a_sound_on_the_right_is_louder_there),
          cmocka_unit_test(a_broken_file_in_a_mod_gives_one_message_and_a_placeholder),
          cmocka_unit_test(with_no_device_every_call_is_harmless),
          cmocka_unit_test(play_goes_on_when_the_device_is_lost_and_music_resumes_on_the_next),
          cmocka_unit_test(unplugging_another_output_disturbs_nothing))
