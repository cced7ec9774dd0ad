/* Reads a WAV, Ogg Vorbis, FLAC or MP3 file into the mixer's format, through libsndfile, within limits that hold
 * whatever the file claims. */
#pragma once

#include "base/text/diagnostics.h"

enum { AUDIO_FILE_MAX_MEGABYTES = 64, AUDIO_FILE_MAX_MINUTES = 6 };

typedef struct AudioFile AudioFile;

typedef enum AudioProgress { AUDIO_UNFINISHED, AUDIO_FINISHED, AUDIO_FAILED } AudioProgress;

/* The path and the empty `samples` must outlive it. What is thin comes in mono, at half the mixer's rate. */
AudioFile *audio_file_open(const char *path, bool is_thin, Buffer *samples);
void audio_file_close(AudioFile *file);

/* Reads a little more, so that a program with no threads can do other things between. On failure the samples are left
 * empty, and SDL_GetError tells this thread why. */
AudioProgress audio_file_continue(AudioFile *file);

/* All of the above at once, and not thin. */
bool audio_file_read(const char *path, Buffer *samples);

/* Decodes all of it, and reports an error if it cannot be played. */
void audio_file_check(const char *path, Diagnostics *diagnostics);
