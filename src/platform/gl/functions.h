/* The functions of OpenGL: found at run time by libepoxy, or in a browser linked in. */
#pragma once

#include "base/core.h"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>

static inline bool gl_is_desktop(void) {
    return false;
}
#else
#include <epoxy/gl.h>

static inline bool gl_is_desktop(void) {
    return epoxy_is_desktop_gl();
}
#endif
