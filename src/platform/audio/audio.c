#include "platform/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <string.h>

#include "base/memory/memory.h"
#include "base/text/log.h"
#include "platform/audio/library.h"

enum { DEVICE_FRAMES = 1024, RETRY_MILLISECONDS = 2000 };

static const float RESUME_FADE_SECONDS = 1;

struct Audio {
    AudioLibrary *library;
    Mixer mixer;
    SDL_mutex *mixer_lock; /* the device's thread renders while the game's thread asks */
    Buffer music;          /* the id that is wanted, kept for a device that comes later */
    bool has_subsystem, is_open;
    atomic_bool is_lost, should_retry; /* set from whichever thread SDL learns it on */
    uint64_t next_retry;
};

static void fill_device(void *context, Uint8 *stream, int size) {
    Audio *audio = context;
    SDL_LockMutex(audio->mixer_lock);
    mixer_render(&audio->mixer, (int16_t *)stream, size / (int)(MIXER_CHANNELS * sizeof(int16_t)));
    SDL_UnlockMutex(audio->mixer_lock);
}

static int watch_devices(void *context, SDL_Event *event) {
    Audio *audio = context;
    bool removed = event->type == SDL_AUDIODEVICEREMOVED;
    if ((!removed && event->type != SDL_AUDIODEVICEADDED) || event->adevice.iscapture) return 0;
    if (removed) audio->is_lost = true;
    audio->should_retry = true;
    return 0;
}

static void start_music(Audio *audio, float fade_seconds) {
    if (!audio_has_device(audio)) return;
    const char *id = buffer_text(&audio->music);
    const MixerClip *clip = *id ? audio_library_clip(audio->library, AUDIO_MUSIC, id) : NULL;
    SDL_LockMutex(audio->mixer_lock);
    mixer_play_music(&audio->mixer, clip, fade_seconds);
    SDL_UnlockMutex(audio->mixer_lock);
}

static void close_device(Audio *audio) {
    if (!audio->is_open) return;
    Mix_HookMusic(NULL, NULL);
    Mix_CloseAudio();
    audio->is_open = false;
}

static void open_device(Audio *audio) {
    audio->is_lost = false;
    audio->should_retry = false;
    audio->next_retry = SDL_GetTicks64() + RETRY_MILLISECONDS;
    /* No change of format is allowed: SDL converts for a device that wants another. */
    audio->is_open = Mix_OpenAudioDevice(MIXER_RATE, AUDIO_S16SYS, MIXER_CHANNELS, DEVICE_FRAMES, NULL, 0) == 0;
    if (!audio->is_open) {
        log_debug("no sound device: %s", Mix_GetError());
        return;
    }
    Mix_HookMusic(fill_device, audio);
    start_music(audio, RESUME_FADE_SECONDS);
}

Audio *audio_open(AudioDesc desc) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    mixer_init(&audio->mixer);
    audio->library = audio_library_open(desc);
    audio->mixer_lock = SDL_CreateMutex();
    audio->has_subsystem = audio->mixer_lock && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!audio->has_subsystem) {
        log_debug("no sound: %s", SDL_GetError());
        return audio;
    }
    SDL_AddEventWatch(watch_devices, audio);
    open_device(audio);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) return;
    if (audio->is_open) Mix_HookMusic(NULL, NULL);
    audio_library_close(audio->library);
    close_device(audio);
    if (audio->has_subsystem) {
        SDL_DelEventWatch(watch_devices, audio);
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_DestroyMutex(audio->mixer_lock);
    buffer_free(&audio->music);
    memory_free(audio);
}

bool audio_has_device(const Audio *audio) {
    return audio->is_open && !audio->is_lost;
}

void audio_update(Audio *audio) {
    audio_library_report(audio->library);
    /* A copy, so that the device's thread does not wait while a piece is freed. */
    SDL_LockMutex(audio->mixer_lock);
    Mixer snapshot = audio->mixer;
    SDL_UnlockMutex(audio->mixer_lock);
    audio_library_drop_music(audio->library, &snapshot);

    if (audio_has_device(audio) || !audio->should_retry || SDL_GetTicks64() < audio->next_retry) return;
    close_device(audio);
    open_device(audio);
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

void audio_set_volumes(Audio *audio, AudioVolumes volumes) {
    SDL_LockMutex(audio->mixer_lock);
    mixer_set_volumes(&audio->mixer, volumes);
    SDL_UnlockMutex(audio->mixer_lock);
}
