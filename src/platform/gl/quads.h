/* Draws any number of quads, of every kind, in one instanced call. Their images are packed into one atlas texture;
 * only when that fills up and starts afresh does it take a second call. */
#pragma once

#include "platform/gl/functions.h"
#include "platform/render/scene.h"

typedef struct GlQuads {
    GLuint vertex_array, buffer, atlas;
    uint32_t edition; /* counts the times that the atlas was emptied; an image from an older one is not in it */
    struct AtlasShelf *shelves; /* growable array, from the top down */
} GlQuads;

/* The GL objects go with their context. */
void gl_quads_start(GlQuads *quads);
void gl_quads_free(GlQuads *quads);
void gl_quads_empty_atlas(GlQuads *quads);

/* Draws a growable array with the quad program, which is in use. Returns the number of draw calls. */
int32_t gl_quads_draw(GlQuads *quads, Quad *array);

/* A bound texture with no storage yet, which filters linearly and stops at its edges. */
GLuint gl_texture_new(void);
