#include "platform/gl/quads.h"

#include "base/memory/array.h"

/* Heights are rounded up to this, so that similar images share a shelf. */
enum { SHELF_STEP = 8 };

typedef struct AtlasShelf {
    int32_t top, height, used;
} AtlasShelf;

/* In the order of the inputs of shaders/quad.vert. */
static const struct {
    GLint count;
    GLenum type;
    GLboolean normalised;
    size_t offset;
} ATTRIBUTES[] = {
    {4, GL_FLOAT, GL_FALSE, offsetof(Quad, centre)},        {2, GL_FLOAT, GL_FALSE, offsetof(Quad, axis)},
    {4, GL_FLOAT, GL_FALSE, offsetof(Quad, clip)},          {4, GL_FLOAT, GL_FALSE, offsetof(Quad, box)},
    {2, GL_FLOAT, GL_FALSE, offsetof(Quad, image_size)},    {4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Quad, colour)},
    {4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Quad, second)}, {4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Quad, border)},
    {2, GL_UNSIGNED_BYTE, GL_FALSE, offsetof(Quad, kind)},
};

GLuint gl_texture_new(void) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void gl_quads_start(GlQuads *quads) {
    *quads = (GlQuads){.atlas = gl_texture_new(), .edition = 1};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glGenVertexArrays(1, &quads->vertex_array);
    glBindVertexArray(quads->vertex_array);
    glGenBuffers(1, &quads->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, quads->buffer);
    for (GLuint i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, ATTRIBUTES[i].count, ATTRIBUTES[i].type, ATTRIBUTES[i].normalised, sizeof(Quad),
                              (const void *)ATTRIBUTES[i].offset); // NOLINT(performance-no-int-to-ptr): GL's way
        glVertexAttribDivisor(i, 1);
    }
}

void gl_quads_free(GlQuads *quads) {
    arrfree(quads->shelves);
}

void gl_quads_empty_atlas(GlQuads *quads) {
    arrclear(quads->shelves);
    quads->edition++;
}

/* NULL if the atlas is full. */
static AtlasShelf *shelf_for(GlQuads *quads, const Image *image) {
    int32_t height = (image->height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP, bottom = 0;
    for (int32_t i = 0; i < arrcount(quads->shelves); i++) {
        AtlasShelf *shelf = &quads->shelves[i];
        if (shelf->height == height && shelf->used + image->width <= IMAGE_SIDE_LIMIT) return shelf;
        bottom += shelf->height;
    }
    if (bottom + height > IMAGE_SIDE_LIMIT) return NULL;
    arrput(quads->shelves, ((AtlasShelf){.top = bottom, .height = height}));
    return &arrlast(quads->shelves);
}

static bool place_in_atlas(GlQuads *quads, Image *image) {
    if (image->atlas.edition == quads->edition) return true;
    AtlasShelf *shelf = shelf_for(quads, image);
    if (!shelf) return false;
    image->atlas.x = shelf->used;
    image->atlas.y = shelf->top;
    image->atlas.edition = quads->edition;
    shelf->used += image->width;
    /* GLES can't take blue first, so the shader swaps the channels back. */
    glTexSubImage2D(GL_TEXTURE_2D, 0, image->atlas.x, image->atlas.y, image->width, image->height, GL_RGBA,
                    GL_UNSIGNED_BYTE, image->pixels);
    return true;
}

static int32_t draw_batch(const Quad *array, int32_t first, int32_t end) {
    if (first == end) return 0;
    glBufferData(GL_ARRAY_BUFFER, (end - first) * (GLsizeiptr)sizeof *array, array + first, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, end - first);
    return 1;
}

int32_t gl_quads_draw(GlQuads *quads, Quad *array) {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, quads->atlas);
    glBindVertexArray(quads->vertex_array);
    int32_t calls = 0, first = 0;
    for (int32_t i = 0; i < arrcount(array); i++) {
        Image *image = array[i].image;
        if (!image) continue;
        if (!place_in_atlas(quads, image)) {
            calls += draw_batch(array, first, i);
            first = i;
            gl_quads_empty_atlas(quads);
            ENSURE(place_in_atlas(quads, image));
        }
        array[i].picture.atlas_corner = (Vec2){(float)image->atlas.x, (float)image->atlas.y};
    }
    return calls + draw_batch(array, first, arrcount(array));
}
