#include "platform/formats/gif.h"

#include <gif_lib.h>

#include "base/memory/array.h"

enum { RED, GREEN, BLUE, CHANNELS };

/* The last colour is kept for pixels that have not changed, which then cost next to nothing. */
enum { COLOUR_BITS = 8, COLOURS = 1 << COLOUR_BITS, UNCHANGED = COLOURS - 1, UNSEEN_CHANGE = 5 };

struct Gif {
    GifFileType *file;
    Buffer bytes;
    int32_t width, height, shrink;
    GifByteType *planes[CHANNELS], *earlier[CHANNELS], *indices;
    bool has_frames;
};

static int append_bytes(GifFileType *file, const GifByteType *bytes, int size) {
    buffer_append(file->UserData, bytes, (size_t)size);
    return size;
}

static void loop_for_ever(GifFileType *file) {
    static const char NAME[] = "NETSCAPE2.0", NO_LIMIT[] = {1, 0, 0};
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, (int)strlen(NAME), NAME);
    EGifPutExtensionBlock(file, sizeof NO_LIMIT, NO_LIMIT);
    EGifPutExtensionTrailer(file);
}

Gif *gif_start(int32_t width, int32_t height, int32_t shrink) {
    Gif *gif = memory_alloc(1, sizeof *gif);
    *gif = (Gif){.width = width / shrink, .height = height / shrink, .shrink = shrink};
    size_t pixels = (size_t)gif->width * (size_t)gif->height;
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        gif->planes[channel] = memory_alloc(pixels, 1);
        gif->earlier[channel] = memory_alloc(pixels, 1);
    }
    gif->indices = memory_alloc(pixels, 1);
    gif->file = EGifOpen(&gif->bytes, append_bytes, NULL);
    ENSURE(gif->file);
    EGifSetGifVersion(gif->file, true);
    EGifPutScreenDesc(gif->file, gif->width, gif->height, COLOUR_BITS, 0, NULL);
    loop_for_ever(gif->file);
    return gif;
}

static void take_pixel(Gif *gif, Picture picture, int32_t x, int32_t y) {
    int32_t sums[CHANNELS] = {0}, shrink = gif->shrink;
    for (int32_t row = y * shrink; row < int_min((y + 1) * shrink, picture.height); row++) {
        for (int32_t column = x * shrink; column < int_min((x + 1) * shrink, picture.width); column++) {
            Rgba colour = picture.pixels[row * picture.width + column];
            sums[RED] += colour.r;
            sums[GREEN] += colour.g;
            sums[BLUE] += colour.b;
        }
    }
    for (int32_t channel = 0; channel < CHANNELS; channel++)
        gif->planes[channel][y * gif->width + x] = (GifByteType)(sums[channel] / (shrink * shrink));
}

/* giflib gives each colour the plain average of its shades, however rare some are, which tints the dark ground. */
static void centre_colours(const Gif *gif, GifColorType colours[COLOURS]) {
    int64_t sums[COLOURS][CHANNELS] = {0}, counts[COLOURS] = {0};
    for (int32_t i = 0; i < gif->width * gif->height; i++) {
        counts[gif->indices[i]]++;
        for (int32_t channel = 0; channel < CHANNELS; channel++)
            sums[gif->indices[i]][channel] += gif->planes[channel][i];
    }
    for (int32_t i = 0; i < COLOURS; i++)
        if (counts[i])
            colours[i] =
                (GifColorType){(GifByteType)(sums[i][RED] / counts[i]), (GifByteType)(sums[i][GREEN] / counts[i]),
                               (GifByteType)(sums[i][BLUE] / counts[i])};
}

/* `earlier` has each pixel as it was when it was last written, so that a slow fade cannot creep by unnoticed. */
static void mark_unchanged(Gif *gif) {
    for (int32_t i = 0; i < gif->width * gif->height; i++) {
        bool same = gif->has_frames;
        for (int32_t channel = 0; channel < CHANNELS; channel++)
            same &= int_abs(gif->planes[channel][i] - gif->earlier[channel][i]) <= UNSEEN_CHANGE;
        if (same) gif->indices[i] = UNCHANGED;
        for (int32_t channel = 0; channel < CHANNELS && !same; channel++)
            gif->earlier[channel][i] = gif->planes[channel][i];
    }
}

void gif_add_frame(Gif *gif, Picture picture, int32_t hundredths_of_a_second) {
    for (int32_t y = 0; y < gif->height; y++)
        for (int32_t x = 0; x < gif->width; x++) take_pixel(gif, picture, x, y);
    GifColorType colours[COLOURS] = {0};
    int quantised = GifQuantizeBuffer((unsigned)gif->width, (unsigned)gif->height, &(int){UNCHANGED}, gif->planes[RED],
                                      gif->planes[GREEN], gif->planes[BLUE], gif->indices, colours);
    ENSURE(quantised == GIF_OK);
    centre_colours(gif, colours);
    mark_unchanged(gif);
    gif->has_frames = true;

    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = hundredths_of_a_second, .TransparentColor = UNCHANGED};
    GifByteType extension[4];
    EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, extension), extension);
    EGifPutImageDesc(gif->file, 0, 0, gif->width, gif->height, false,
                     &(ColorMapObject){.ColorCount = COLOURS, .BitsPerPixel = COLOUR_BITS, .Colors = colours});
    EGifPutLine(gif->file, gif->indices, gif->width * gif->height);
}

Buffer gif_finish(Gif *gif) {
    EGifCloseFile(gif->file, NULL);
    Buffer bytes = gif->bytes;
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        memory_free(gif->planes[channel]);
        memory_free(gif->earlier[channel]);
    }
    memory_free(gif->indices);
    memory_free(gif);
    return bytes;
}
