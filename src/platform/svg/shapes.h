/* The outline of <path>, <rect>, <circle>, <ellipse>, <line>, <polyline> and <polygon>. */
#pragma once

#include "platform/svg/path.h"
#include "platform/svg/values.h"

bool svg_is_shape(const SvgElement *element);

/* In the user's units, for path_free. */
Path svg_shape_path(const SvgScope *scope);
Path svg_box_path(Box box);
