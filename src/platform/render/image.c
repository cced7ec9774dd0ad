#include "platform/render/image.h"

#include <SDL.h>
#include <math.h>

#include "base/memory/memory.h"

/* Anything fainter is a shadow or a glow. */
enum { SOLID_FROM = 100 };

static size_t bytes_for(int32_t width, int32_t height) {
    return sizeof(Image) + ((size_t)width * (size_t)height + IMAGE_SPARE_PIXELS) * sizeof(Pixel);
}

size_t image_bytes(const Image *image) {
    return bytes_for(image->width, image->height);
}

static Image *image_new(int32_t left, int32_t top, int32_t width, int32_t height) {
    Image *image = memory_alloc(1, bytes_for(width, height));
    *image = (Image){.width = width, .height = height, .left = left, .top = top};
    return image;
}

static const Pixel *surface_row(const SDL_Surface *surface, int32_t y) {
    return (const Pixel *)surface->pixels + y * (surface->pitch / (int)sizeof(Pixel));
}

static SDL_Rect ink_of(const Pixel *pixels, int32_t width, int32_t height, int32_t stride) {
    SDL_Rect ink = {0};
    for (int32_t y = 0; y < height; y++) {
        const Pixel *row = pixels + y * stride;
        int32_t first = 0, end = width;
        while (first < end && !(row[first] >> 24)) first++;
        while (first < end && !(row[end - 1] >> 24)) end--;
        SDL_UnionRect(&ink, &(SDL_Rect){first, y, end - first, 1}, &ink);
    }
    return ink;
}

/* The premultiplied mean of a square of the surface, which may hang over its edge. */
static Pixel mean_of(const SDL_Surface *surface, int32_t left, int32_t top, int32_t side) {
    uint32_t red = 0, green = 0, blue = 0, alpha = 0;
    for (int32_t y = int_max(top, 0); y < int_min(top + side, surface->h); y++)
        for (int32_t x = int_max(left, 0); x < int_min(left + side, surface->w); x++) {
            Pixel pixel = surface_row(surface, y)[x];
            if (side == 1 && pixel >> 24 == 255) return pixel;
            alpha += pixel >> 24;
            red += (pixel >> 16 & 255) * (pixel >> 24);
            green += (pixel >> 8 & 255) * (pixel >> 24);
            blue += (pixel & 255) * (pixel >> 24);
        }
    uint32_t count = (uint32_t)(side * side), weight = count * 255;
    return alpha ? alpha / count << 24 | red / weight << 16 | green / weight << 8 | blue / weight : 0;
}

static int32_t floor_divide(int32_t value, int32_t divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

static Image *copy_ink(const SDL_Surface *surface, SDL_Rect ink, int32_t left, int32_t top, int32_t shrink) {
    int32_t first_x = floor_divide(left + ink.x, shrink), first_y = floor_divide(top + ink.y, shrink);
    int32_t width = floor_divide(left + ink.x + ink.w - 1, shrink) - first_x + 1;
    int32_t height = floor_divide(top + ink.y + ink.h - 1, shrink) - first_y + 1;
    Image *image =
        image_new(first_x - IMAGE_BORDER, first_y - IMAGE_BORDER, width + 2 * IMAGE_BORDER, height + 2 * IMAGE_BORDER);
    Pixel common = UINT32_MAX;
    for (int32_t y = 0; y < height; y++) {
        Pixel *row = &image->pixels[(y + IMAGE_BORDER) * image->width + IMAGE_BORDER];
        for (int32_t x = 0; x < width; x++) {
            row[x] = mean_of(surface, (first_x + x) * shrink - left, (first_y + y) * shrink - top, shrink);
            common &= row[x];
        }
    }
    image->opaque = common >> 24 == 255;
    return image;
}

Image *image_from_surface(SDL_Surface *surface, int32_t left, int32_t top, int32_t shrink) {
    if (surface && surface->format->format != SDL_PIXELFORMAT_ARGB8888) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
        surface = converted;
    }
    SDL_Rect ink =
        surface ? ink_of(surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Pixel)) : (SDL_Rect){0};
    Image *image = surface && ink.w > 0 ? copy_ink(surface, ink, left, top, shrink) : image_new(0, 0, 0, 0);
    SDL_FreeSurface(surface);
    return image;
}

Image *image_centred(Bitmap bitmap, int32_t width, int32_t height) {
    SDL_Rect ink = ink_of(bitmap.pixels, bitmap.width, bitmap.height, bitmap.width);
    Image *image = ink.w == 0 ? image_new(0, 0, 0, 0)
                              : image_new((width - bitmap.width) / 2 + ink.x - IMAGE_BORDER,
                                          (height - bitmap.height) / 2 + ink.y - IMAGE_BORDER, ink.w + 2 * IMAGE_BORDER,
                                          ink.h + 2 * IMAGE_BORDER);
    Pixel common = ink.w == 0 ? 0 : UINT32_MAX;
    for (int32_t y = 0; y < ink.h; y++) {
        const Pixel *from = &bitmap.pixels[(ink.y + y) * bitmap.width + ink.x];
        Pixel *row = &image->pixels[(y + IMAGE_BORDER) * image->width + IMAGE_BORDER];
        for (int32_t x = 0; x < ink.w; x++) {
            row[x] = from[x];
            common &= from[x];
        }
    }
    image->opaque = common >> 24 == 255;
    memory_free(bitmap.pixels);
    return image;
}

Image *image_mirror(const Image *image, int32_t box_width) {
    Image *mirror = image_new(box_width - image->left - image->width, image->top, image->width, image->height);
    mirror->opaque = image->opaque;
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++)
            mirror->pixels[y * image->width + x] = image->pixels[(y + 1) * image->width - 1 - x];
    return mirror;
}

Image *image_turn(const Image *image, int32_t box_side) {
    Image *turned = image_new(box_side - image->top - image->height, image->left, image->height, image->width);
    turned->opaque = image->opaque;
    for (int32_t y = 0; y < turned->height; y++)
        for (int32_t x = 0; x < turned->width; x++)
            turned->pixels[y * turned->width + x] = image->pixels[(image->height - 1 - x) * image->width + y];
    return turned;
}

static float solidity(Pixel pixel) {
    return float_max((float)((int32_t)(pixel >> 24) - SOLID_FROM) / (255 - SOLID_FROM), 0);
}

static bool is_buried(const Pixel *pixel, int32_t stride) {
    return (pixel[0] & pixel[-1] & pixel[1] & pixel[-stride] & pixel[stride]) >> 24 == 255;
}

/* Paints an antialiased white disc, keeping the greater of the old and new coverage. */
static void stamp_disc(Pixel *centre, int32_t stride, int32_t reach, float radius) {
    for (int32_t y = -reach; y <= reach; y++)
        for (int32_t x = -reach; x <= reach; x++) {
            if (centre[y * stride + x] == UINT32_MAX) continue; /* as most are, from the discs beside this one */
            float coverage = float_clamp(radius - sqrtf((float)(x * x + y * y)), 0, 1);
            Pixel white = (Pixel)(coverage * 255) * 0x01010101u;
            if (white > centre[y * stride + x]) centre[y * stride + x] = white;
        }
}

Image *image_outline(const Image *image, float width) {
    if (image->width == 0) return image_new(0, 0, 0, 0);
    int32_t reach = (int32_t)ceilf(width);
    Image *band =
        image_new(image->left - reach, image->top - reach, image->width + 2 * reach, image->height + 2 * reach);
    for (int32_t y = IMAGE_BORDER; y < image->height - IMAGE_BORDER; y++)
        for (int32_t x = IMAGE_BORDER; x < image->width - IMAGE_BORDER; x++) {
            const Pixel *pixel = &image->pixels[y * image->width + x];
            if (solidity(*pixel) == 0 || is_buried(pixel, image->width)) continue;
            Pixel *centre = &band->pixels[(y + reach) * band->width + x + reach];
            stamp_disc(centre, band->width, reach, width + solidity(*pixel));
        }
    /* Hollow, so that it does not show through a fading sprite. */
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++)
            if (image->pixels[y * image->width + x] >> 24 == 255)
                band->pixels[(y + reach) * band->width + x + reach] = 0;
    return band;
}
