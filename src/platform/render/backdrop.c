#include "platform/render/backdrop.h"

#include <SDL.h>

#include "platform/render/sprite_files.h"

static int rasterise(void *context) {
    Backdrop *backdrop = context;
    const char *problem = NULL;
    SDL_Surface *surface = sprite_file_render(backdrop->path, backdrop->width, backdrop->height, &problem);
    if (surface) backdrop->image = image_centred(surface, backdrop->width, backdrop->height);
    backdrop->is_ready = true;
    return 0;
}

bool backdrop_start(Backdrop *backdrop, const char *path, int32_t width, int32_t height) {
    *backdrop = (Backdrop){.path = path, .width = width, .height = height};
    backdrop->thread = SDL_CreateThread(rasterise, "backdrop", backdrop);
    return backdrop->thread != NULL;
}

Image *backdrop_take(Backdrop *backdrop) {
    SDL_WaitThread(backdrop->thread, NULL);
    Image *image = backdrop->image;
    *backdrop = (Backdrop){0};
    return image;
}
