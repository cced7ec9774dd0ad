/* The clips that have been asked for, by id. A thread of its own reads their files, so that no frame waits. */
#pragma once

#include "platform/audio/mixer.h"

typedef struct AudioLibrary AudioLibrary;

__attribute__((returns_nonnull)) AudioLibrary *audio_library_open(AudioDesc desc);
void audio_library_close(AudioLibrary *library);

/* Returns at once; the clip becomes ready later. A bad file gives a soft blip for a sound, and silence for music. */
const MixerClip *audio_library_clip(AudioLibrary *library, AudioKind kind, const char *id);

/* Call it once a frame. Where there is no thread, as in a browser, this does its work. */
void audio_library_read_a_slice(AudioLibrary *library);

/* Reports each bad file once. */
void audio_library_report(AudioLibrary *library);

/* Starts reading the layers and stings of a piece once it plays. Frees the samples of every piece that the mixer has
 * finished with: they are read again when next asked for. */
void audio_library_tend_music(AudioLibrary *library, const Mixer *mixer);
