/* The threads that paint a frame's bands: the caller's, and for all but a small window a few more. */
#pragma once

#include "platform/software/canvas.h"

typedef struct Painters Painters;

/* Threads start only when a frame first needs them. */
__attribute__((returns_nonnull)) Painters *painters_create(void);
void painters_destroy(Painters *painters);

/* Paints every band, and returns when all are done. Only the canvas's pixels and size are used. */
void painters_paint(Painters *painters, Canvas canvas, const Scene *scene);
