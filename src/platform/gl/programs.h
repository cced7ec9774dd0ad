/* The GLSL programs in shaders/, built for whichever dialect the context speaks, and rebuilt when a file is saved. */
#pragma once

#include "base/text/diagnostics.h"
#include "platform/gl/functions.h"

typedef enum ProgramId { PROGRAM_QUAD, PROGRAM_LIGHT, PROGRAM_BLUR, PROGRAM_FINISH, PROGRAM_COUNT } ProgramId;

/* Start one with `data_folder` set. */
typedef struct GlPrograms {
    const char *data_folder;
    GLuint programs[PROGRAM_COUNT];
    uint64_t stamp; /* of all the files together */
} GlPrograms;

/* Builds them all. One that fails gives an error, and keeps the program that it had. */
bool gl_programs_build(GlPrograms *programs, Diagnostics *diagnostics);
bool gl_programs_changed(const GlPrograms *programs);
