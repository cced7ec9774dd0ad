/* Sound through a private PulseAudio that starts late, gains and loses an output, and restarts. */
#include <SDL.h>

#include "platform/audio/audio.h"
#include "platform/host.h"
#include "support/desktop.h"
#include "support/testing.h"

/* The limit is only there to turn a hang into a failure. */
#define UPDATE_UNTIL(audio, condition)                                                                                 \
    for (double deadline = host_seconds() + 60; SDL_PumpEvents(), audio_update(audio), !(condition); host_sleep(0.02)) \
    require(host_seconds() < deadline)

static bool find_title(void *context, AudioKind kind, const char *id, Buffer *path) {
    (void)context;
    (void)kind;
    buffer_format(path, BINARY_DIR "/audio/music/%s.wav", id);
    return true;
}

static void fail_on_report(void *context, const char *message) {
    (void)context;
    fail_msg("%s", message);
}

static Audio *open_with_music(void) {
    Buffer address = {0};
    buffer_format(&address, "unix:%s", scratch_path("native"));
    setenv("PULSE_SERVER", address.data, true);
    buffer_free(&address);
    const char *const private_folders[] = {"PULSE_RUNTIME_PATH", "XDG_CONFIG_HOME", "HOME"};
    for (int32_t i = 0; i < COUNT_OF(private_folders); i++) setenv(private_folders[i], scratch_path("."), true);
    setenv("SDL_AUDIODRIVER", "pulseaudio", true);
    Audio *audio = audio_open((AudioDesc){.find = find_title, .report = fail_on_report});
    audio_play_music(audio, "title", 0);
    return audio;
}

static int32_t start_server(void) {
    return DESKTOP_LAUNCH("pulseaudio", "-n", "--log-level=0", "--exit-idle-time=-1", "--use-pid-file=no",
                          "--load=module-null-sink sink_name=speakers", "--load=module-native-protocol-unix");
}

static bool is_heard(const Audio *audio) {
    return audio_has_device(audio) &&
           DESKTOP_RUN(
               "sh", "-c",
               "parec --latency-msec=20 -d speakers.monitor 2>/dev/null | head -c 20000 | tr -d '\\0' | grep -qa .");
}

TEST(music_comes_with_a_late_server_and_again_after_its_restart) {
    Audio *audio = open_with_music();
    for (int32_t start = 0; start < 2; start++) {
        assert_false(audio_has_device(audio));
        int32_t server = start_server();
        UPDATE_UNTIL(audio, is_heard(audio));
        desktop_quit(server);
        UPDATE_UNTIL(audio, !audio_has_device(audio));
    }
    audio_close(audio);
}

TEST(music_outlasts_another_output) {
    int32_t server = start_server();
    Audio *audio = open_with_music();
    UPDATE_UNTIL(audio, is_heard(audio));
    require(DESKTOP_RUN("pactl", "load-module", "module-pipe-sink", "sink_name=headset"));
    UPDATE_UNTIL(audio, SDL_GetNumAudioDevices(false) == 2);
    require(DESKTOP_RUN("pactl", "unload-module", "module-pipe-sink"));
    UPDATE_UNTIL(audio, SDL_GetNumAudioDevices(false) == 1);
    UPDATE_UNTIL(audio, is_heard(audio));
    audio_close(audio);
    desktop_quit(server);
}

RUN_TESTS(cmocka_unit_test(music_comes_with_a_late_server_and_again_after_its_restart),
          cmocka_unit_test(music_outlasts_another_output))
