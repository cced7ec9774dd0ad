/* The back end for graphics cards: OpenGL 3.3 core, or failing that OpenGL ES 3.0. */
#pragma once

#include "platform/render/backend.h"

extern const Backend GL_BACKEND;
