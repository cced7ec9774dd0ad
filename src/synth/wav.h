/* Writes 16-bit WAV files. */
#pragma once

#include "synth/signal.h"

/* In stereo. The samples lie between -1 and 1. On failure the reason is in errno. */
bool wav_write(const char *path, Stereo sound);

/* A loop in mono at half the rate, which takes a quarter of the room. */
bool wav_write_thin(const char *path, Stereo loop);
