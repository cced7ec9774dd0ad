/* Reads a WAV or Ogg Vorbis file into the mixer's format.
 *
 * SDL2_mixer's loader cannot keep the limits below. Mix_LoadWAV decodes to the end of the stream however long it is,
 * and the only length that can be asked for beforehand, Mix_MusicDuration, is what the file claims. It also holds
 * the device's lock while it decodes Ogg Vorbis, which silences the game at each change of music. */
#pragma once

#include "base/memory/buffer.h"

enum { AUDIO_FILE_MAX_MEGABYTES = 64, AUDIO_FILE_MAX_MINUTES = 6 };

/* Fills the empty `samples`. On failure it is left empty, and SDL_GetError tells this thread why. */
bool audio_file_read(const char *path, Buffer *samples);
