/* Any bytes are drawn within their box as an SVG or a PNG, or refused with a reason. */
#include "fuzz.h"

#include "base/memory/memory.h"
#include "platform/render/png.h"
#include "platform/svg/svg.h"

enum { WIDTH = 40, HEIGHT = 24 };

static void check(Bitmap bitmap, const PictureProblem *problem) {
    ENSURE(!bitmap.pixels == (*problem->text != '\0'));
    ENSURE(bitmap.width <= WIDTH && bitmap.height <= HEIGHT);
    memory_free(bitmap.pixels);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    PictureProblem problem;
    check(svg_render((const char *)data, size, size % 2 ? "hurt" : NULL, WIDTH, HEIGHT, &problem), &problem);
    check(png_render((const char *)data, size, size % 2, WIDTH, HEIGHT, &problem), &problem);
    return 0;
}
