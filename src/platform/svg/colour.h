/* Colours as CSS writes them: by name, as #rgb with or without alpha, and as rgb() or hsl(). */
#pragma once

#include "platform/geometry.h"

bool svg_colour_read(const char *text, Rgba *colour);
