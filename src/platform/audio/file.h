/* Reads a WAV or Ogg Vorbis file into the mixer's format.
 * SDL2_mixer's own loader stops the device for as long as it decodes, and decodes a file of any length. */
#pragma once

#include "base/memory/buffer.h"

enum { AUDIO_FILE_MAX_MEGABYTES = 64, AUDIO_FILE_MAX_MINUTES = 6 };

/* Fills the empty `samples`. On failure it is left empty, and SDL_GetError tells this thread why. */
bool audio_file_read(const char *path, Buffer *samples);
