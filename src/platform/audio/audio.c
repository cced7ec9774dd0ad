#include "platform/audio/audio.h"

#include <SDL.h>
#include <string.h>

#include "base/memory/memory.h"
#include "base/text/log.h"
#include "platform/audio/alsa_errors.h"
#include "platform/audio/library.h"
#include "platform/host.h"
#include "platform/port/port.h"

/* A browser mixes between frames, so its buffer has to outlast a slow one. */
enum { DEVICE_FRAMES = 1024, BROWSER_DEVICE_FRAMES = 2048 };

/* The wait between tries for a device doubles from the first of these to the second. */
enum { FIRST_RETRY_MILLISECONDS = 1000, LONGEST_RETRY_MILLISECONDS = 16000 };

static const float RESUME_FADE_SECONDS = 1;

struct Audio {
    AudioLibrary *library;
    Mixer mixer;
    SDL_mutex *mixer_lock; /* the device's thread renders while the game's thread asks */
    Buffer music;          /* the id that is wanted, kept for a device that comes later */
    bool has_subsystem;
    SDL_AudioDeviceID device; /* 0 if none is open */
    int output_count;
    uint64_t next_retry, retry_wait;
};

static void fill_device(void *context, Uint8 *stream, int size) {
    Audio *audio = context;
    SDL_LockMutex(audio->mixer_lock);
    mixer_render(&audio->mixer, (int16_t *)stream, size / (int)(MIXER_CHANNELS * sizeof(int16_t)));
    SDL_UnlockMutex(audio->mixer_lock);
}

static void start_music(Audio *audio, float fade_seconds) {
    if (!audio_has_device(audio)) return;
    const char *id = buffer_text(&audio->music);
    const MixerClip *clip = *id ? audio_library_clip(audio->library, AUDIO_MUSIC, id) : NULL;
    SDL_LockMutex(audio->mixer_lock);
    mixer_play_music(&audio->mixer, clip, fade_seconds);
    SDL_UnlockMutex(audio->mixer_lock);
}

static void disconnect(Audio *audio) {
    if (audio->device) SDL_CloseAudioDevice(audio->device);
    if (audio->has_subsystem) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->device = 0;
    audio->has_subsystem = false;
}

/* SDL chooses and reaches a sound server only as its audio starts, and has no event for one that comes later. So each
 * try starts it afresh. */
static void reconnect(Audio *audio) {
    disconnect(audio);
    SDL_AudioSpec wanted = {.freq = MIXER_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = MIXER_CHANNELS,
                            .samples = port_is_browser() ? BROWSER_DEVICE_FRAMES : DEVICE_FRAMES,
                            .callback = fill_device,
                            .userdata = audio};
    audio->has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (audio->has_subsystem) audio->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    audio->next_retry = SDL_GetTicks64() + audio->retry_wait;
    if (!audio->device) {
        log_debug("no sound: %s", SDL_GetError());
        audio->retry_wait = SDL_min(2 * audio->retry_wait, LONGEST_RETRY_MILLISECONDS);
        return;
    }
    log_debug("sound through %s", SDL_GetCurrentAudioDriver());
    audio->output_count = SDL_GetNumAudioDevices(false);
    audio->retry_wait = FIRST_RETRY_MILLISECONDS;
    SDL_PauseAudioDevice(audio->device, false);
    start_music(audio, RESUME_FADE_SECONDS);
}

/* SDL3 plays on into nothing when it loses the device. It only lists one output fewer, and does not say which. */
static void check_outputs(Audio *audio) {
    int before = audio->output_count;
    audio->output_count = SDL_GetNumAudioDevices(false);
    if (audio->output_count < before) reconnect(audio);
}

Audio *audio_open(AudioDesc desc) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    mixer_init(&audio->mixer);
    audio->library = audio_library_open(desc);
    audio->mixer_lock = SDL_CreateMutex();
    audio->retry_wait = FIRST_RETRY_MILLISECONDS;
    alsa_log_errors();
    reconnect(audio);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) return;
    disconnect(audio);
    audio_library_close(audio->library);
    SDL_DestroyMutex(audio->mixer_lock);
    buffer_free(&audio->music);
    memory_free(audio);
}

bool audio_has_device(const Audio *audio) {
    return audio->device && SDL_GetAudioDeviceStatus(audio->device) != SDL_AUDIO_STOPPED;
}

void audio_update(Audio *audio) {
    audio_library_read_a_slice(audio->library);
    audio_library_report(audio->library);
    /* A copy, so that the device's thread does not wait while a piece is freed. */
    SDL_LockMutex(audio->mixer_lock);
    Mixer snapshot = audio->mixer;
    SDL_UnlockMutex(audio->mixer_lock);
    audio_library_tend_music(audio->library, &snapshot);

    if (audio->device && host_is_on_sdl3()) check_outputs(audio);
    if (!audio_has_device(audio) && SDL_GetTicks64() >= audio->next_retry) reconnect(audio);
}

void audio_play(Audio *audio, AudioSound sound) {
    if (!audio_has_device(audio) || !sound.id || !*sound.id) return;
    const MixerClip *clip = audio_library_clip(audio->library, AUDIO_SOUND, sound.id);
    SDL_LockMutex(audio->mixer_lock);
    mixer_play(&audio->mixer, clip, sound);
    SDL_UnlockMutex(audio->mixer_lock);
}

void audio_play_music(Audio *audio, const char *id, float fade_seconds) {
    if (!id) id = "";
    if (strcmp(id, buffer_text(&audio->music)) == 0) return;
    buffer_truncate(&audio->music, 0);
    buffer_add_text(&audio->music, id);
    start_music(audio, fade_seconds);
}

void audio_set_music_level(Audio *audio, MusicLevel level) {
    SDL_LockMutex(audio->mixer_lock);
    audio->mixer.cue.level = level;
    SDL_UnlockMutex(audio->mixer_lock);
}

void audio_play_sting(Audio *audio, MusicSting sting) {
    if (!sting || !audio_has_device(audio)) return;
    SDL_LockMutex(audio->mixer_lock);
    if (sting > audio->mixer.cue.sting) audio->mixer.cue.sting = sting;
    SDL_UnlockMutex(audio->mixer_lock);
}

void audio_set_volumes(Audio *audio, AudioVolumes volumes) {
    SDL_LockMutex(audio->mixer_lock);
    mixer_set_volumes(&audio->mixer, volumes);
    SDL_UnlockMutex(audio->mixer_lock);
}
