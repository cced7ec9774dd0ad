#include "platform/gl/frame.h"

#include "platform/draw/colour_filter.h"

/* Soft things need few pixels. */
static const int32_t SHRINK[TARGET_COUNT] = {
    [TARGET_WORLD] = 1, [TARGET_LIGHT] = 2, [TARGET_LIT] = 1, [TARGET_STREAKS] = 4, [TARGET_GLOW] = 4};

static const float GLOW_THRESHOLD = 0.72f; /* how bright a colour must be to spill */
static const float GLOW_STEP = 0.004f;     /* between the blur's samples, in screen heights */

void gl_frame_start(GlFrame *frame) {
    gl_quads_start(&frame->quads);
    glGenFramebuffers(TARGET_COUNT, frame->framebuffers);
    for (TargetId id = 0; id < TARGET_COUNT; id++) frame->textures[id] = gl_texture_new();
    frame->fog = gl_texture_new();
    glGenVertexArrays(1, &frame->no_vertices);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static int32_t shrunk(int32_t side, TargetId id) {
    return int_max(side / SHRINK[id], 1);
}

static void size_targets(GlFrame *frame, int32_t width, int32_t height) {
    if (frame->width == width && frame->height == height) return;
    frame->width = width;
    frame->height = height;
    for (TargetId id = 0; id < TARGET_COUNT; id++) {
        glBindTexture(GL_TEXTURE_2D, frame->textures[id]);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, shrunk(width, id), shrunk(height, id), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     NULL);
        glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffers[id]);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, frame->textures[id], 0);
    }
}

static void start_target(const GlFrame *frame, TargetId id, Rgba background) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffers[id]);
    glViewport(0, 0, shrunk(frame->width, id), shrunk(frame->height, id));
    glClearColor((float)background.r / 255, (float)background.g / 255, (float)background.b / 255, 0);
    glClear(GL_COLOR_BUFFER_BIT);
}

/* Sets the uniforms that several programs have. GL ignores those that this one lacks. */
static GLuint use_program(const GlFrame *frame, ProgramId id, const Scene *scene, ColourFilter filter) {
    GLuint program = frame->programs.programs[id];
    ColourMatrix matrix = colour_filter_matrix(filter);
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "screen_size"), (float)scene->width, (float)scene->height);
    glUniform1f(glGetUniformLocation(program, "time"), scene->list->time);
    glUniformMatrix3fv(glGetUniformLocation(program, "colour_filter"), 1, GL_TRUE, matrix.rows[0]);
    return program;
}

static void set_colour(GLuint program, const char *name, Rgba colour) {
    glUniform4f(glGetUniformLocation(program, name), (float)colour.r / 255, (float)colour.g / 255,
                (float)colour.b / 255, (float)colour.a / 255);
}

static void set_texture(GLuint program, const char *name, GLint unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(glGetUniformLocation(program, name), unit);
}

static int32_t cover_target(const GlFrame *frame) {
    glBindVertexArray(frame->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return 1;
}

static int32_t draw_quads(GlFrame *frame, const Scene *scene, Pass pass) {
    use_program(frame, PROGRAM_QUAD, scene, pass == PASS_UI ? scene->list->filter : FILTER_NONE);
    return gl_quads_draw(&frame->quads, scene->quads[pass]);
}

static int32_t draw_lit_world(const GlFrame *frame, const Scene *scene) {
    const Lighting *lighting = &scene->list->lighting;
    uint8_t in_sight = 255;
    FogGrid fog = scene->list->fog.columns ? scene->list->fog : (FogGrid){{0, 0}, 1, 1, 1, &in_sight};
    GLuint program = use_program(frame, PROGRAM_LIGHT, scene, FILTER_NONE);
    set_texture(program, "world", 0, frame->textures[TARGET_WORLD]);
    set_texture(program, "lights", 1, frame->textures[TARGET_LIGHT]);
    set_texture(program, "fog", 2, frame->fog);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, fog.columns, fog.rows, 0, GL_RED, GL_UNSIGNED_BYTE, fog.visibility);
    glUniform2f(glGetUniformLocation(program, "fog_origin"), fog.origin.x, fog.origin.y);
    glUniform1f(glGetUniformLocation(program, "fog_cell_size"), fog.cell_size);
    glUniform1f(glGetUniformLocation(program, "shade"), lighting->shade);
    set_colour(program, "ambient", lighting->ambient);
    set_colour(program, "darkness", lighting->darkness);
    set_colour(program, "vignette", lighting->vignette);
    return cover_target(frame);
}

static int32_t blur(const GlFrame *frame, const Scene *scene, TargetId from, TargetId to, Vec2 step, float threshold) {
    start_target(frame, to, (Rgba){0});
    GLuint program = use_program(frame, PROGRAM_BLUR, scene, FILTER_NONE);
    set_texture(program, "source", 0, frame->textures[from]);
    glUniform2f(glGetUniformLocation(program, "stride"), step.x, step.y);
    glUniform1f(glGetUniformLocation(program, "threshold"), threshold);
    return cover_target(frame);
}

static int32_t finish(const GlFrame *frame, const Scene *scene) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, scene->width, scene->height);
    GLuint program = use_program(frame, PROGRAM_FINISH, scene, scene->list->filter);
    set_texture(program, "lit", 0, frame->textures[TARGET_LIT]);
    set_texture(program, "glow", 1, frame->textures[TARGET_GLOW]);
    return cover_target(frame);
}

int32_t gl_frame_draw(GlFrame *frame, const Scene *scene) {
    size_targets(frame, scene->width, scene->height);
    start_target(frame, TARGET_WORLD, scene->list->lighting.darkness);
    int32_t calls = draw_quads(frame, scene, PASS_WORLD);
    start_target(frame, TARGET_LIGHT, (Rgba){0});
    calls += draw_quads(frame, scene, PASS_LIGHT);
    start_target(frame, TARGET_LIT, (Rgba){0});
    calls += draw_lit_world(frame, scene);
    calls += draw_quads(frame, scene, PASS_OVERLAY);
    Vec2 across = {GLOW_STEP * (float)scene->height / (float)scene->width, 0}, down = {0, GLOW_STEP};
    calls += blur(frame, scene, TARGET_LIT, TARGET_STREAKS, across, GLOW_THRESHOLD);
    calls += blur(frame, scene, TARGET_STREAKS, TARGET_GLOW, down, 0);
    calls += finish(frame, scene);
    return calls + draw_quads(frame, scene, PASS_UI);
}
