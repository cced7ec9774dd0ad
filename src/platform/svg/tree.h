/* Drawing a document's elements in order: groups, copies, clips and masks. What cannot be drawn refuses the picture. */
#pragma once

#include "platform/svg/layer.h"
#include "platform/svg/path.h"

/* The scope is the root's. Returns the extent of its shapes in the user's units, without their strokes. */
Extent svg_tree_draw(const SvgScope *root, Matrix to_pixels, SvgLayer *layer);
