#include "platform/render/raster_thread.h"

#include <SDL.h>

static int rasterise(void *context) {
    RasterThread *job = context;
    PictureProblem problem;
    Bitmap bitmap = sprite_file_render(job->source, NULL, job->width, job->height, &problem);
    if (bitmap.pixels) job->image = image_centred(bitmap, job->width, job->height);
    job->is_ready = true;
    return 0;
}

bool raster_thread_start(RasterThread *job, SpriteSource source, int32_t width, int32_t height) {
    *job = (RasterThread){.source = source, .width = width, .height = height};
    job->thread = SDL_CreateThread(rasterise, "large sprites", job);
    return job->thread != NULL;
}

Image *raster_thread_take(RasterThread *job) {
    SDL_WaitThread(job->thread, NULL);
    Image *image = job->image;
    *job = (RasterThread){0};
    return image;
}
