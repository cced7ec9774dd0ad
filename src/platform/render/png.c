#include "platform/render/png.h"

#include <SDL.h>
#include <stb_image.h>
#include <stdio.h>
#include <string.h>

enum { CHANNELS = 4 };

/* Not by SDL_image, which has another decoder on each port, and loses the clear colour of a 16-bit file. */
static SDL_Surface *decode(const char *bytes, size_t size, PictureProblem *problem) {
    static const char START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    uint32_t sides[2];
    if (size < sizeof START + sizeof sides || memcmp(bytes, START, sizeof START - 1) != 0) {
        snprintf(problem->text, sizeof problem->text, "it is not a PNG picture, whatever its name says");
        return NULL;
    }
    /* From the header first, since a small file may unpack to any size. */
    memcpy(sides, bytes + sizeof START - 1, sizeof sides);
    if (SDL_SwapBE32(sides[0]) > PNG_SIDE_LIMIT || SDL_SwapBE32(sides[1]) > PNG_SIDE_LIMIT) {
        snprintf(problem->text, sizeof problem->text, "it is %u by %u pixels, and the limit is %d each way",
                 SDL_SwapBE32(sides[0]), SDL_SwapBE32(sides[1]), PNG_SIDE_LIMIT);
        return NULL;
    }
    int width, height;
    stbi_uc *pixels = stbi_load_from_memory((const stbi_uc *)bytes, (int)size, &width, &height, NULL, CHANNELS);
    if (!pixels) {
        snprintf(problem->text, sizeof problem->text, "it is cut short or damaged");
        return NULL;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_ARGB8888);
    ENSURE(surface);
    SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGBA32, pixels, width * CHANNELS, SDL_PIXELFORMAT_ARGB8888,
                      surface->pixels, surface->pitch);
    stbi_image_free(pixels);
    return surface;
}

/* Blending between neighbours would skip pixels if it shrank by more than half. Frees the surface. */
static SDL_Surface *halved_towards(SDL_Surface *surface, int32_t width, int32_t height) {
    while (surface->w > 2 * width || surface->h > 2 * height) {
        SDL_Surface *half =
            SDL_CreateRGBSurfaceWithFormat(0, int_max((surface->w + 1) / 2, width),
                                           int_max((surface->h + 1) / 2, height), 0, SDL_PIXELFORMAT_ARGB8888);
        ENSURE(half);
        SDL_SoftStretchLinear(surface, NULL, half, NULL);
        SDL_FreeSurface(surface);
        surface = half;
    }
    return surface;
}

Bitmap png_render(const char *bytes, size_t size, bool is_pixel_art, int32_t width, int32_t height,
                  PictureProblem *problem) {
    *problem = (PictureProblem){0};
    SDL_Surface *surface = decode(bytes, size, problem);
    if (!surface) return (Bitmap){0};
    /* Before it is scaled, or the colour of clear pixels would bleed into the edge. */
    SDL_PremultiplyAlpha(surface->w, surface->h, SDL_PIXELFORMAT_ARGB8888, surface->pixels, surface->pitch,
                         SDL_PIXELFORMAT_ARGB8888, surface->pixels, surface->pitch);
    Bitmap bitmap = bitmap_to_fit((Vec2){(float)surface->w, (float)surface->h}, width, height);
    SDL_Surface *scaled = SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap.pixels, bitmap.width, bitmap.height, 0, bitmap.width * (int)sizeof(Pixel), SDL_PIXELFORMAT_ARGB8888);
    ENSURE(scaled);
    if (is_pixel_art && bitmap.width >= surface->w) {
        SDL_SoftStretch(surface, NULL, scaled, NULL);
    } else {
        surface = halved_towards(surface, bitmap.width, bitmap.height);
        SDL_SoftStretchLinear(surface, NULL, scaled, NULL);
    }
    SDL_FreeSurface(scaled);
    SDL_FreeSurface(surface);
    return bitmap;
}
