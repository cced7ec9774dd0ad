#include "platform/gl/programs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers/hash.h"
#include "base/os/os.h"

enum { SOURCE_SIZE_LIMIT = 1 << 20, LOG_SIZE = 1024, STAGE_COUNT = 2 };

static const GLenum STAGES[STAGE_COUNT] = {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER};
static const char *const FILES[PROGRAM_COUNT][STAGE_COUNT] = {
    [PROGRAM_QUAD] = {"quad.vert", "quad.frag"},
    [PROGRAM_LIGHT] = {"screen.vert", "light.frag"},
    [PROGRAM_BLUR] = {"screen.vert", "blur.frag"},
    [PROGRAM_FINISH] = {"screen.vert", "finish.frag"},
};

/* scripts/check-shaders puts the same lines in front. */
static const char DESKTOP_PREAMBLE[] = "#version 330 core\n#line 1\n";
static const char EMBEDDED_PREAMBLE[] = "#version 300 es\nprecision highp float;\nprecision highp int;\n#line 1\n";

static const char *path_of(const GlPrograms *programs, const char *file, Buffer *path) {
    buffer_truncate(path, 0);
    buffer_format(path, "%s/shaders/%s", programs->data_folder, file);
    return path->data;
}

static uint64_t stamp_of(const GlPrograms *programs) {
    uint64_t stamp = 0;
    Buffer path = {0};
    for (int32_t id = 0; id < PROGRAM_COUNT; id++)
        for (int32_t stage = 0; stage < STAGE_COUNT; stage++)
            stamp = hash_fold(stamp, os_file_stamp(path_of(programs, FILES[id][stage], &path)));
    buffer_free(&path);
    return stamp;
}

/* Drivers word their logs differently, but all start with the source's number, 0, and then the line's. */
static void report(Diagnostics *diagnostics, const char *path, char *log) {
    log[strcspn(log, "\n")] = '\0';
    const char *source = strchr(log, '0');
    int32_t line = source && (source[1] == ':' || source[1] == '(') ? int_saturate(strtol(source + 2, NULL, 10)) : 0;
    diagnostics_error(diagnostics, (Origin){&(SourceFile){.path = path}, line, 1}, "%s", log);
}

static bool attach_shader(GLuint program, GLenum stage, const char *path, Diagnostics *diagnostics) {
    Buffer source = {0};
    GLint compiled = GL_FALSE;
    if (os_read_file(path, SOURCE_SIZE_LIMIT, &source)) {
        const char *parts[] = {gl_is_desktop() ? DESKTOP_PREAMBLE : EMBEDDED_PREAMBLE, buffer_text(&source)};
        GLuint shader = glCreateShader(stage);
        glShaderSource(shader, COUNT_OF(parts), parts, NULL);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
        if (!compiled) report(diagnostics, path, log);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    } else {
        diagnostics_file_error(diagnostics, path, "%s", strerror(errno));
    }
    buffer_free(&source);
    return compiled;
}

static bool build(GlPrograms *programs, ProgramId id, Diagnostics *diagnostics) {
    GLuint program = glCreateProgram();
    Buffer path = {0};
    GLint good = GL_TRUE;
    for (int32_t stage = 0; good && stage < STAGE_COUNT; stage++)
        good = attach_shader(program, STAGES[stage], path_of(programs, FILES[id][stage], &path), diagnostics);
    if (good) {
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &good);
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
        if (!good) report(diagnostics, path.data, log);
    }
    buffer_free(&path);
    glDeleteProgram(good ? programs->programs[id] : program);
    if (good) programs->programs[id] = program;
    return good;
}

bool gl_programs_build(GlPrograms *programs, Diagnostics *diagnostics) {
    programs->stamp = stamp_of(programs);
    bool all = true;
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) all &= build(programs, id, diagnostics);
    return all;
}

bool gl_programs_changed(const GlPrograms *programs) {
    return stamp_of(programs) != programs->stamp;
}
