#include "platform/svg/svg.h"

#include <math.h>

#include "base/memory/array.h"
#include "platform/svg/css.h"
#include "platform/svg/tree.h"

enum { CHECKED_SIZE = 32 };

/* With neither a view box nor a size, the picture is as large as its shapes. */
static Box measure(const SvgScope *root) {
    Pixel unused = 0;
    SvgLayer layer = svg_layer_on((Bitmap){1, 1, &unused});
    return extent_box(svg_tree_draw(root, (Matrix){0}, &layer));
}

static bool meets(Extent extent, Box box) {
    return extent.low.x <= box.x + box.width && extent.high.x >= box.x && extent.low.y <= box.y + box.height &&
           extent.high.y >= box.y;
}

static Bitmap draw(SvgDocument *document, int32_t width, int32_t height) {
    SvgScope root = svg_enter(&(SvgScope){.document = document}, document->elements[0]);
    /* With no viewport yet, a percentage gives 0, as a missing size does. */
    Box page = {0, 0, svg_length(&root, SVG_WIDTH, 0), svg_length(&root, SVG_HEIGHT, 0)}, view = svg_view_box(&root);
    if (box_is_empty(view)) view = box_is_empty(page) ? measure(&root) : page;
    if (box_is_empty(page)) page = (Box){0, 0, view.width, view.height};
    if (box_is_empty(page) || !isfinite(page.width + page.height)) {
        svg_refuse(document, root.element, "it has no size; give it a viewBox");
        return (Bitmap){0};
    }
    root.viewport = (Vec2){view.width, view.height};
    Bitmap bitmap = bitmap_to_fit((Vec2){page.width, page.height}, width, height);
    SvgLayer layer = svg_layer_on(bitmap);
    float scale = float_min((float)width / page.width, (float)height / page.height);
    Matrix to_page = svg_fit(&root, view, page);
    Extent drawn = {0};
    extent_include(&drawn, svg_tree_draw(&root, matrix_multiply((Matrix){.a = scale, .d = scale}, to_page), &layer),
                   to_page);
    if (drawn.is_set && !meets(drawn, page) && layer.right == 0)
        svg_refuse(document, root.element, "all that it draws lies off its page, outside the viewBox");
    return bitmap;
}

Bitmap svg_render(const char *bytes, size_t size, const char *pose, int32_t width, int32_t height,
                  PictureProblem *problem) {
    SvgDocument document = {0};
    Bitmap bitmap = {0};
    if (svg_document_read(&document, bytes, size, pose) && svg_css_apply(&document))
        bitmap = draw(&document, width, height);
    *problem = document.problem;
    svg_document_free(&document);
    if (!*problem->text) return bitmap;
    memory_free(bitmap.pixels);
    return (Bitmap){0};
}

bool svg_check(const char *bytes, size_t size, PictureProblem *problem) {
    SvgDocument document = {0};
    svg_document_read(&document, bytes, size, NULL);
    arrput(document.poses, NULL);
    *problem = document.problem;
    for (int32_t i = 0; i < arrcount(document.poses) && !*problem->text; i++)
        memory_free(svg_render(bytes, size, document.poses[i], CHECKED_SIZE, CHECKED_SIZE, problem).pixels);
    svg_document_free(&document);
    return !*problem->text;
}
