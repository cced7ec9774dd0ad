#include "platform/gl/backend.h"

#include <SDL.h>
#include <string.h>

#include "base/memory/memory.h"
#include "base/text/log.h"
#include "platform/gl/frame.h"
#include "platform/port/port.h"

typedef struct Gl {
    SDL_Window *window;
    SDL_GLContext context;
    GlFrame frame;
} Gl;

static void choose_profile(bool gles) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, gles ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gles ? 0 : 3);
}

static uint32_t gl_prepare(const BackendOptions *options) {
    choose_profile(options->only_gles || port_is_browser());
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    return SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI;
}

/* Why the current context won't do, or NULL if it will. */
static const char *why_unusable(const BackendOptions *options) {
    static const char *const emulators[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    if (!name) return "the context does not answer";
    log_debug("OpenGL %s on %s", (const char *)glGetString(GL_VERSION), name);
    for (int32_t i = 0; options->use_graphics_card && i < COUNT_OF(emulators); i++)
        if (strstr(name, emulators[i])) return "it would run in software";
    GLint texture_limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture_limit);
    return texture_limit < IMAGE_SIDE_LIMIT ? "its textures are too small" : NULL;
}

static void gl_close(void *state) {
    Gl *gl = state;
    gl_quads_free(&gl->frame.quads);
    if (gl->context) SDL_GL_DeleteContext(gl->context);
    SDL_GL_ResetAttributes();
    memory_free(gl);
}

static void *gl_open(SDL_Window *window, const BackendOptions *options, Diagnostics *diagnostics) {
    Gl *gl = memory_alloc(1, sizeof *gl);
    gl->window = window;
    gl->frame.programs.data_folder = options->data_folder;
    gl->context = SDL_GL_CreateContext(window);
    if (!gl->context && !options->only_gles) {
        choose_profile(true);
        gl->context = SDL_GL_CreateContext(window);
    }
    const char *problem = gl->context ? why_unusable(options) : SDL_GetError();
    if (problem) diagnostics_error(diagnostics, (Origin){0}, "can't use OpenGL 3.3 or OpenGL ES 3.0: %s", problem);
    if (problem || !gl_programs_build(&gl->frame.programs, diagnostics)) {
        gl_close(gl);
        return NULL;
    }
    gl_frame_start(&gl->frame);
    return gl;
}

static void read_frame(int32_t width, int32_t height, Rgba *pixels) {
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    /* GL's rows run upward. */
    for (int32_t top = 0, bottom = height - 1; top <= bottom; top++, bottom--)
        for (int32_t x = 0; x < width; x++) {
            Rgba upper = pixels[top * width + x], lower = pixels[bottom * width + x];
            upper.a = lower.a = 255;
            pixels[top * width + x] = lower;
            pixels[bottom * width + x] = upper;
        }
}

static int32_t gl_draw(void *state, const Scene *scene, Rgba *capture) {
    Gl *gl = state;
    int32_t calls = gl_frame_draw(&gl->frame, scene);
    if (capture)
        read_frame(scene->width, scene->height, capture);
    else
        SDL_GL_SwapWindow(gl->window);
    return calls;
}

static void gl_set_vsync(void *state, bool vsync) {
    (void)state;
    SDL_GL_SetSwapInterval(vsync);
}

static void gl_reset(void *state) {
    Gl *gl = state;
    gl_quads_empty_atlas(&gl->frame.quads);
}

static bool gl_reload(void *state, Diagnostics *messages) {
    Gl *gl = state;
    if (!gl_programs_changed(&gl->frame.programs)) return false;
    gl_programs_build(&gl->frame.programs, messages);
    return true;
}

const Backend GL_BACKEND = {
    .choice = RENDERER_GL,
    .prepare = gl_prepare,
    .open = gl_open,
    .close = gl_close,
    .draw = gl_draw,
    .set_vsync = gl_set_vsync,
    .reset = gl_reset,
    .reload = gl_reload,
};
