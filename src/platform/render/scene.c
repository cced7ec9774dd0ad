#include "platform/render/scene.h"

#include <math.h>

#include "base/memory/array.h"
#include "platform/text/glyphs.h"

/* Leaves room in an image for its border and an outline. */
enum { SPRITE_SIDE_LIMIT = IMAGE_SIDE_LIMIT - 32 };

/* A sprite of this many pixels is shown from a rough copy, so many times smaller, until its thread has finished it. */
enum { LARGE_SPRITE_PIXELS = 800 * 450, ROUGH_SHRINK = 6 };

static const Rgba WHITE = {255, 255, 255, 255}, TEXT_OUTLINE = {0x1b, 0x14, 0x20, 255};
static const Vec2 UPRIGHT = {1, 0};
static const float QUARTERS_LIMIT = 64;

typedef struct Builder {
    Scene *scene;
    ImageCache *images;
    Pass pass;
    Box clip; /* whole pixels, on the screen */
} Builder;

INLINED float nearest(float value) {
    return floorf(value + 0.5f);
}

/* Rounds a coordinate that is on the screen, faster than the general case. NaN gives 0. */
INLINED float nearest_on_screen(float value) {
    return (float)(int32_t)(float_clamp(value, 0, INT16_MAX) + 0.5f);
}

/* The cosine and sine to a part in 250,000, from the Taylor series of a quarter turn. The library's take longer than
 * all else that a particle needs. */
INLINED Vec2 axis_of(float rotation) {
    if (rotation == 0) return UPRIGHT;
    float quarters = rotation * (4 / FULL_TURN);
    if (!(fabsf(quarters) < QUARTERS_LIMIT)) return (Vec2){cosf(rotation), sinf(rotation)};
    int32_t whole = (int32_t)(quarters + copysignf(0.5f, quarters));
    float x = (quarters - (float)whole) * (FULL_TURN / 4), xx = x * x;
    float cosine = 1 - xx * (1.0f / 2 - xx * (1.0f / 24 - xx * (1.0f / 720)));
    float sine = x * (1 - xx * (1.0f / 6 - xx * (1.0f / 120 - xx * (1.0f / 5040))));
    const float round[4] = {cosine, -sine, -cosine, sine};
    return (Vec2){round[whole & 3], round[(whole + 3) & 3]};
}

/* The edges move to the nearest whole pixels. */
INLINED Box snapped(Box box) {
    float left = nearest(box.x), top = nearest(box.y);
    return (Box){left, top, nearest(box.x + box.width) - left, nearest(box.y + box.height) - top};
}

/* A quad is filled in where it will lie, since copying one that was just written stalls the processor. */
INLINED Quad *start_quad(const Builder *builder, QuadKind kind, Box box, Rgba colour) {
    Quad *quad = arraddnptr(builder->scene->quads[builder->pass], 1);
    *quad = (Quad){.kind = (uint8_t)kind};
    quad->centre = box_centre(box);
    quad->half_size = (Vec2){box.width / 2, box.height / 2};
    quad->axis = UPRIGHT;
    quad->colour = colour;
    return quad;
}

/* `fringe` is how far it paints beyond its own edge. Quads with no size or no finite place are taken back here. */
INLINED void finish_quad(const Builder *builder, Quad *quad, float fringe) {
    Vec2 half = {quad->half_size.x + fringe, quad->half_size.y + fringe};
    float cosine = fabsf(quad->axis.x), sine = fabsf(quad->axis.y);
    Vec2 reach = {half.x * cosine + half.y * sine, half.x * sine + half.y * cosine};
    bool sound =
        quad->half_size.x > 0 && quad->half_size.y > 0 && isfinite(reach.x + reach.y + quad->centre.x + quad->centre.y);
    Box clip = builder->clip;
    float left = nearest_on_screen(float_max(quad->centre.x - reach.x, clip.x));
    float top = nearest_on_screen(float_max(quad->centre.y - reach.y, clip.y));
    quad->clip = (Box){left, top, nearest_on_screen(float_min(quad->centre.x + reach.x, clip.x + clip.width)) - left,
                       nearest_on_screen(float_min(quad->centre.y + reach.y, clip.y + clip.height)) - top};
    if (!sound || box_is_empty(quad->clip)) (void)arrpop(builder->scene->quads[builder->pass]);
}

INLINED Quad *start_image(const Builder *builder, Image *image, Vec2 origin, Rgba colour) {
    Box box = {origin.x + (float)image->left, origin.y + (float)image->top, (float)image->width, (float)image->height};
    Quad *quad = start_quad(builder, QUAD_IMAGE, box, colour);
    quad->image = image;
    quad->image_size = (Vec2){box.width, box.height};
    return quad;
}

/* How a sprite's image is put into its box. */
typedef struct Fitting {
    SpriteFit fit;
    float stretch;  /* makes up for a box too large to rasterise */
    float rotation; /* what is left after the fit's quarter turns */
} Fitting;

INLINED void finish_sprite(const Builder *builder, Quad *quad, const SpriteDraw *sprite, const Fitting *fitting) {
    Vec2 size = {(float)fitting->fit.width, (float)fitting->fit.height}, axis = axis_of(fitting->rotation);
    float stretch = fitting->stretch;
    Vec2 scale = {(1 + sprite->grow.x) * stretch, (1 + sprite->grow.y) * stretch};
    Vec2 middle = box_centre(sprite->box), pivot = {sprite->pivot.x * size.x, sprite->pivot.y * size.y};
    if (scale.x == 1 && scale.y == 1 && fitting->rotation == 0) {
        middle = (Vec2){nearest(sprite->box.x) + size.x / 2, nearest(sprite->box.y) + size.y / 2};
        pivot = (Vec2){0};
    }
    Vec2 arm = {(quad->centre.x - size.x / 2 - pivot.x) * scale.x, (quad->centre.y - size.y / 2 - pivot.y) * scale.y};
    quad->centre = (Vec2){middle.x + pivot.x * stretch + arm.x * axis.x - arm.y * axis.y,
                          middle.y + pivot.y * stretch + arm.x * axis.y + arm.y * axis.x};
    quad->half_size = (Vec2){quad->half_size.x * scale.x, quad->half_size.y * scale.y};
    quad->axis = axis;
    quad->picture.dissolve = float_clamp(sprite->dissolve, 0, 1);
    finish_quad(builder, quad, 0);
}

INLINED Fitting fitting_of(const SpriteDraw *sprite, float stretch) {
    Fitting fitting = {.stretch = stretch, .rotation = sprite->rotation};
    fitting.fit = (SpriteFit){int_max((int32_t)(sprite->box.width / fitting.stretch + 0.5f), 1),
                              int_max((int32_t)(sprite->box.height / fitting.stretch + 0.5f), 1), .flip = sprite->flip,
                              .pose = sprite->pose};
    /* A square that is only turned by right angles, as terrain's fringes are, is cached that way and drawn upright. */
    bool only_turned = sprite->grow.x == 0 && sprite->grow.y == 0 && sprite->pivot.x == 0 && sprite->pivot.y == 0;
    if (!only_turned || sprite->box.width != sprite->box.height) return fitting;
    float quarters = sprite->rotation * (4 / FULL_TURN), whole = nearest(quarters);
    if (fabsf(quarters - whole) < 1e-5f && fabsf(whole) <= 4) {
        fitting.fit.quarter_turns = ((int32_t)whole + 4) % 4;
        fitting.rotation = 0;
    }
    return fitting;
}

static void add_sprite(const Builder *builder, const char *id, const SpriteDraw *sprite) {
    Box box = sprite->box;
    float longest = float_max(box.width, box.height);
    float reach = longest * (1 + float_max(float_max(sprite->grow.x, sprite->grow.y), 0));
    if (box_is_empty(box) || box_is_empty(box_intersect(box_inset(box, -reach), builder->clip))) return;
    if (!isfinite(longest) || sprite->fade >= 1 || sprite->dissolve >= 1) return;
    Fitting fitting = fitting_of(sprite, float_max(longest * (1.0f / SPRITE_SIDE_LIMIT), 1));
    if (box.width * box.height >= LARGE_SPRITE_PIXELS && image_cache_defers(builder->images, id, &fitting.fit))
        fitting = fitting_of(sprite, fitting.stretch * ROUGH_SHRINK);
    if (image_cache_runs_late(builder->images, id, &fitting.fit)) return;
    if (sprite->outline.a) {
        Image *band = image_cache_sprite(builder->images, id, &fitting.fit, true);
        Quad *quad = start_image(builder, band, (Vec2){0}, rgba_faded(sprite->outline, 1 - sprite->fade));
        finish_sprite(builder, quad, sprite, &fitting);
    }
    Rgba colour = sprite->tint.a ? sprite->tint : WHITE;
    if (colour.a < 255) colour = rgba_mix(WHITE, colour, (float)colour.a / 255);
    colour.a = 255;
    Image *image = image_cache_sprite(builder->images, id, &fitting.fit, false);
    Quad *quad = start_image(builder, image, (Vec2){0}, rgba_faded(colour, 1 - sprite->fade));
    quad->second = sprite->flash;
    quad->additive = sprite->additive;
    finish_sprite(builder, quad, sprite, &fitting);
}

static void add_glyphs(const Builder *builder, const char *text, Box box, TextStyle style, bool outline) {
    if (box_is_empty(box_intersect(box_inset(box, -style.size), builder->clip)) || !style.colour.a) return;
    if (!isfinite(box.x + box.y + style.size)) return;
    Rgba colour = outline ? rgba_faded(TEXT_OUTLINE, (float)style.colour.a / 255) : style.colour;
    float baseline = nearest(box.y + glyph_baseline(style));
    for (GlyphWalk walk = {.fonts = builder->images->fonts, .face = style.face, .text = text};
         glyph_walk_next(&walk);) {
        if (walk.character <= ' ') continue;
        float pen = nearest(box.x) + walk.start * style.size;
        Image *image = image_cache_glyph(builder->images, style, walk.character, pen - floorf(pen), outline);
        finish_quad(builder, start_image(builder, image, (Vec2){floorf(pen), baseline}, colour), 0);
    }
}

static void add_box(const Builder *builder, const BoxDraw *box) {
    if (!box->fill.a && !box->fill_bottom.a && !box->border.a) return;
    float shortest = float_min(box->box.width, box->box.height);
    /* Straight edges are crisp and meet without seams on whole pixels. Circles and hairlines move freely. */
    bool crisp = box->rotation == 0 && shortest >= 1 && 2 * box->radius < float_max(box->box.width, box->box.height);
    Quad *quad = start_quad(builder, QUAD_BOX, crisp ? snapped(box->box) : box->box, box->fill);
    Rgba bottom = box->fill_bottom;
    quad->second = bottom.r || bottom.g || bottom.b || bottom.a ? bottom : box->fill;
    quad->border = box->border;
    quad->additive = box->additive;
    quad->axis = axis_of(box->rotation);
    quad->box.radius = float_clamp(box->radius, 0, float_min(quad->half_size.x, quad->half_size.y));
    quad->box.border_width = box->border.a ? float_clamp(box->border_width, 0, shortest) : 0;
    quad->box.softness = float_clamp(box->softness, 1, IMAGE_SIDE_LIMIT);
    quad->box.sweep = box->sweep > 0 && box->sweep < 1 ? box->sweep : 0;
    finish_quad(builder, quad, quad->box.softness / 2);
}

static void add_glow(const Builder *builder, Box box, Rgba colour) {
    if (!colour.a) return;
    Quad *quad = start_quad(builder, QUAD_GLOW, box, colour);
    quad->additive = true;
    finish_quad(builder, quad, 0);
}

static void add_surface(const Builder *builder, const SurfaceDraw *surface) {
    static const QuadKind kinds[] = {
        [SURFACE_WATER] = QUAD_WATER, [SURFACE_SWIRL] = QUAD_SWIRL, [SURFACE_HAZE] = QUAD_HAZE};
    Builder target = *builder;
    if (surface->kind == SURFACE_HAZE) target.pass = PASS_LIGHT;
    Quad *quad = start_quad(&target, kinds[surface->kind], snapped(surface->box), surface->colour);
    quad->water.anchor = surface->anchor;
    quad->water.scale = surface->scale > 1 ? surface->scale : surface->box.height;
    finish_quad(&target, quad, 0);
}

static void add_command(const Builder *builder, const DrawList *list, const DrawCommand *command) {
    switch (command->kind) {
    case DRAW_SPRITE: add_sprite(builder, draw_string(list, command), &command->sprite); break;
    case DRAW_BOX: add_box(builder, &command->box); break;
    case DRAW_GLOW: add_glow(builder, command->box.box, command->box.fill); break;
    case DRAW_SURFACE: add_surface(builder, &command->surface); break;
    case DRAW_TEXT:
        /* Every outline goes first, so that none covers its neighbour's glyph. */
        if (command->text.style.outlined)
            add_glyphs(builder, draw_string(list, command), command->text.box, command->text.style, true);
        add_glyphs(builder, draw_string(list, command), command->text.box, command->text.style, false);
        break;
    }
}

void scene_build(Scene *scene, const DrawList *list, ImageCache *images, int32_t width, int32_t height) {
    static const Pass passes[LAYER_COUNT] = {PASS_WORLD, PASS_OVERLAY, PASS_UI, PASS_UI};
    scene->list = list;
    scene->width = width;
    scene->height = height;
    for (int32_t pass = 0; pass < PASS_COUNT; pass++) {
        arrclear(scene->quads[pass]);
        arrsetcap(scene->quads[pass], DRAW_USUAL_COMMANDS);
    }
    image_cache_start_frame(images, width, height);

    Box screen = {0, 0, (float)width, (float)height};
    Builder builder = {scene, images, PASS_UI, screen};
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer == LAYER_UI)
            add_box(&(Builder){scene, images, PASS_UI, screen}, &(BoxDraw){.box = screen, .fill = list->fade});
        for (int32_t i = 0; i < arrcount(list->commands[layer]); i++) {
            const DrawCommand *command = &list->commands[layer][i];
            if (i == 0 || !box_equal(command->clip, command[-1].clip))
                builder = (Builder){scene, images, passes[layer], box_intersect(snapped(command->clip), screen)};
            add_command(&builder, list, command);
        }
    }
    for (int32_t i = 0; i < arrcount(list->lights); i++) {
        PointLight light = list->lights[i];
        add_glow(&(Builder){scene, images, PASS_LIGHT, screen},
                 box_around(light.centre, 2 * light.radius, 2 * light.radius),
                 rgba_faded(light.colour, light.intensity / 2));
    }
}

void scene_free(Scene *scene) {
    for (int32_t pass = 0; pass < PASS_COUNT; pass++) arrfree(scene->quads[pass]);
}
