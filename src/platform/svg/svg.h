/* An SVG file to pixels. A picture is drawn whole and right, or it is refused with what in it cannot be drawn: text,
 * embedded images, filters, patterns, markers and blend modes.
 *
 * Expat makes a tree of it (document.h), its style sheets are folded into that (css.h), and the tree is walked
 * (tree.h), with FreeType to fill and stroke each shape (raster.h). SDL_image's own reader passes over what it does not
 * know in silence, and librsvg cannot be built for the browser.
 *
 * One file holds a figure and all the ways that it can stand. An attribute named data-POSE-NAME does nothing until the
 * sprite is drawn in that pose, and then counts as NAME:
 *
 *     <g data-strike-transform="rotate(40 44 36)"> ...an arm... </g>
 *     <path opacity="0" data-hurt-opacity="1" d="...eyes screwed shut..."/>
 *
 * So a pose repeats none of the drawing, any editor shows the figure at rest, and one with no poses is as good. */
#pragma once

#include "platform/bitmap.h"

/* As large as fits this size. `pose` may be NULL. Any thread may call it. */
Bitmap svg_render(const char *bytes, size_t size, const char *pose, int32_t width, int32_t height,
                  PictureProblem *problem);

/* Whether it can be drawn at rest and in each of its poses. */
bool svg_check(const char *bytes, size_t size, PictureProblem *problem);
