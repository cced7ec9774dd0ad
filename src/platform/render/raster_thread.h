/* Rasterises one large sprite at a time on a thread of its own. The title's picture takes as long as all the rest of
 * the start, and no frame should wait for it. */
#pragma once

#include <stdatomic.h>

#include "platform/render/image.h"
#include "platform/render/sprite_files.h"

/* A zeroed one is idle. */
typedef struct RasterThread {
    struct SDL_Thread *thread; /* NULL while idle */
    atomic_bool is_ready;
    SpriteSource source;
    int32_t width, height;
    Image *image;
} RasterThread;

/* It must be idle, and the path must last until it is again. False if there is no thread to be had. */
bool raster_thread_start(RasterThread *job, SpriteSource source, int32_t width, int32_t height);

/* Waits for the image, and is idle again. NULL if it was idle already, or the file is broken. */
Image *raster_thread_take(RasterThread *job);
