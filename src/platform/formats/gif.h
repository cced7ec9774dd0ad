/* An animated GIF, made in memory a frame at a time. */
#pragma once

#include "platform/window/display.h"

typedef struct Gif Gif;

/* Frames are shrunk by a whole number, so that a large window does not make a huge file. */
Gif *gif_start(int32_t width, int32_t height, int32_t shrink);

/* A picture that has another size than the first is cropped, or padded with black. */
void gif_add_frame(Gif *gif, Picture picture, int32_t hundredths_of_a_second);

/* Frees it, and returns the file for the caller to free. */
Buffer gif_finish(Gif *gif);
