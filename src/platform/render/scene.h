/* A draw list boiled down to the one thing that back ends draw: quads. Sprites and text become images, and whatever
 * can't be seen is left out. */
#pragma once

#include "platform/draw/draw.h"
#include "platform/render/image_cache.h"

/* shaders/quad.frag has the same numbers. */
typedef enum QuadKind { QUAD_IMAGE, QUAD_BOX, QUAD_GLOW, QUAD_WATER, QUAD_SWIRL, QUAD_HAZE } QuadKind;

/* GL reads this as it is, one instance a quad. */
typedef struct Quad {
    Vec2 centre, half_size;
    Vec2 axis; /* the cosine and sine of its rotation */
    Box clip;  /* whole pixels: what it may touch on the screen */
    union {
        struct {
            float dissolve;
            Vec2 atlas_corner; /* filled in by the GL back end */
        } picture;
        struct {
            float radius, border_width, softness, sweep;
        } box;
        struct {
            Vec2 anchor;
            float scale;
        } water;
    };
    Vec2 image_size;
    Rgba colour;
    Rgba second; /* an image's flash; a box's fill at the bottom */
    Rgba border;
    uint8_t kind, additive;
    Image *image;
} Quad;

/* PASS_LIGHT holds the hazes and then the lights, as glows at half strength. */
typedef enum Pass { PASS_WORLD, PASS_LIGHT, PASS_OVERLAY, PASS_UI, PASS_COUNT } Pass;

/* A zeroed Scene is ready for scene_build. */
typedef struct Scene {
    const DrawList *list;
    int32_t width, height;
    Quad *quads[PASS_COUNT]; /* growable arrays */
} Scene;

void scene_build(Scene *scene, const DrawList *list, ImageCache *images, int32_t width, int32_t height);
void scene_free(Scene *scene);
