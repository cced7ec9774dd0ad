/* Sound effects and music, asked for by id. Call it from one thread; no call waits for a file.
 * With no device, or one that was lost, every call is harmless and nothing is heard. */
#pragma once

#include "base/memory/buffer.h"

typedef struct Audio Audio;

typedef enum AudioKind { AUDIO_SOUND, AUDIO_MUSIC } AudioKind;

/* How many of a piece's layers are heard over its base. */
typedef enum MusicLevel { MUSIC_CALM, MUSIC_PULSE, MUSIC_FIGHT, MUSIC_PERIL } MusicLevel;

typedef enum MusicSting { STING_NONE, STING_WAVE, STING_TASK, STING_PHASE } MusicSting;

typedef struct AudioDesc {
    /* Appends the path of an id's file to `path`, on its first use. If there is none it returns false, and may have
     * appended that of a file whose name differs only in letter case. */
    bool (*find)(void *context, AudioKind kind, const char *id, Buffer *path);
    /* Told once of each missing or broken file, from audio_update or audio_close. */
    void (*report)(void *context, const char *message);
    void *context;
} AudioDesc;

/* Only the id is needed: audio_play(audio, (AudioSound){.id = "hit"}). */
typedef struct AudioSound {
    const char *id; /* NULL or empty plays nothing */
    float pan;      /* -1 is left, 1 is right */
    float volume;   /* up to 1; 0 stands for 1 */
    float pitch;    /* in semitones, from -24 to 24 */
} AudioSound;

/* Slider positions from 0 to 1. They start at 1. */
typedef struct AudioVolumes {
    float master, music, effects;
} AudioVolumes;

/* Never fails. SDL's audio subsystem is started here. */
__attribute__((returns_nonnull)) Audio *audio_open(AudioDesc desc);
void audio_close(Audio *audio);

/* Call once a frame: reports bad files, frees music that has faded out and looks for a device if there is none. */
void audio_update(Audio *audio);
bool audio_has_device(const Audio *audio);

/* Ask as often as things happen: requests for one sound at one moment merge into a slightly louder one, voices are
 * limited, and short sounds vary a little each time. */
void audio_play(Audio *audio, AudioSound sound);

/* Cross-fades to a looping piece, or to silence for NULL or "". Asking for the current piece changes nothing. */
void audio_play_music(Audio *audio, const char *id, float fade_seconds);

/* Both wait for a bar line, and do nothing to a piece that lacks the files. Layers come in together, and leave one by
 * one. */
void audio_set_music_level(Audio *audio, MusicLevel level);
void audio_play_sting(Audio *audio, MusicSting sting);

void audio_set_volumes(Audio *audio, AudioVolumes volumes);
