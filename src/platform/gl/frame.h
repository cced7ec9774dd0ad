/* The passes of a GL frame, eight draw calls in all:
 *
 *     world quads -> WORLD --+
 *     light quads -> LIGHT --+- light.frag, overlay quads -> LIT -+- blur.frag twice -> GLOW -+
 *                                                                 +---------------------------+- finish.frag, UI quads
 */
#pragma once

#include "platform/gl/programs.h"
#include "platform/gl/quads.h"

typedef enum TargetId { TARGET_WORLD, TARGET_LIGHT, TARGET_LIT, TARGET_STREAKS, TARGET_GLOW, TARGET_COUNT } TargetId;

typedef struct GlFrame {
    GlPrograms programs;
    GlQuads quads;
    GLuint textures[TARGET_COUNT], framebuffers[TARGET_COUNT];
    GLuint fog, no_vertices;
    int32_t width, height; /* that the targets were made for */
} GlFrame;

/* Makes the GL objects, all but the programs. */
void gl_frame_start(GlFrame *frame);

/* Draws into the window's back buffer, and returns the number of draw calls. */
int32_t gl_frame_draw(GlFrame *frame, const Scene *scene);
