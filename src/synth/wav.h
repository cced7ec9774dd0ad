/* Writes 16-bit stereo WAV files. */
#pragma once

#include "synth/signal.h"

/* The samples lie between -1 and 1. On failure the reason is in errno. */
bool wav_write(const char *path, Stereo sound);
