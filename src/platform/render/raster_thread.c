#include "platform/render/raster_thread.h"

#include <SDL.h>

#include "platform/render/sprite_files.h"

static int rasterise(void *context) {
    RasterThread *job = context;
    const char *problem = NULL;
    SDL_Surface *surface = sprite_file_render(job->path, NULL, job->width, job->height, &problem);
    if (surface) job->image = image_centred(surface, job->width, job->height);
    job->is_ready = true;
    return 0;
}

bool raster_thread_start(RasterThread *job, const char *path, int32_t width, int32_t height) {
    *job = (RasterThread){.path = path, .width = width, .height = height};
    job->thread = SDL_CreateThread(rasterise, "large sprites", job);
    return job->thread != NULL;
}

Image *raster_thread_take(RasterThread *job) {
    SDL_WaitThread(job->thread, NULL);
    Image *image = job->image;
    *job = (RasterThread){0};
    return image;
}
