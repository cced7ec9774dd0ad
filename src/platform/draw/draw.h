/* The draw list: one frame as plain data, in drawable pixels, for either back end to show.
 *
 * The view and the interface never call a renderer. They describe each frame afresh in a list, naming sprites by id,
 * and the display turns that into pixels. So both back ends are given the same frame, and a test can read what is on
 * screen without a window. The list copies all text that it is given and keeps its memory from frame to frame, so
 * once it is warm it allocates nothing. In every descriptor, a field left zero is "none".
 *
 *     draw_begin(&list, fonts, size);
 *     list.lighting.ambient = rgba_hex(0x8890b0);
 *     draw_sprite(&list, "knight", &(SpriteDraw){.box = cell, .flip = true});
 *     draw_light(&list, box_centre(cell), 300, rgba_hex(0xffd890), 0.7f);
 *     list.layer = LAYER_UI;
 *     draw_text(&list, (Vec2){20, 20}, style, "Floor 2");
 *     display_show(display, &list);
 */
#pragma once

#include "platform/text/fonts.h"

/* Back to front. Within a layer, things appear in the order they were drawn; layers may be filled in any order. */
typedef enum DrawLayer {
    LAYER_WORLD,   /* lit, fogged and shaded */
    LAYER_OVERLAY, /* unlit: sparks, missiles, numbers. On GL, what is bright here glows */
    LAYER_MARKS,   /* above all light and glow: warnings, tags and the hero */
    LAYER_UI,      /* above the fade */
    LAYER_COUNT
} DrawLayer;

typedef struct SpriteDraw {
    /* The SVG is rasterised to fit this size, once for each size: keep it steady, and animate with `grow`.
     * The place is rounded to whole pixels unless the sprite is grown or turned. */
    Box box;
    const char *pose; /* one that the SVG describes: see render/pose.h. It must outlast the list. */
    Vec2 grow;        /* added to a scale of 1: {0.2f, -0.2f} squashes */
    float rotation;   /* growing and turning are about the pivot */
    Vec2 pivot;       /* from the centre, in box sizes: {0, 0.4f} is at the feet */
    bool flip;        /* left to right */
    bool additive;
    float fade;     /* 0 opaque to 1 gone */
    float dissolve; /* 0 whole to 1 gone, crumbling with a glowing edge */
    Rgba tint;      /* multiplies; its alpha is how much */
    Rgba flash;     /* replaces; its alpha is how much */
    Rgba outline;   /* a line around the silhouette */
} SpriteDraw;

/* An antialiased rectangle, rounded rectangle, pill, circle or ring. */
typedef struct BoxDraw {
    Box box;
    float radius; /* of the corners; anything from half the shorter side up makes a pill or a circle */
    Rgba fill;
    Rgba fill_bottom; /* if set, the fill runs from `fill` at the top to this */
    Rgba border;
    float border_width; /* inside the box */
    float softness;     /* blurs the edge over this many pixels, for shadows */
    float rotation;     /* about the centre */
    float sweep;        /* if above 0, only this share of a turn shows, clockwise from the top: a dial */
    bool additive;
} BoxDraw;

typedef enum SurfaceKind {
    SURFACE_WATER, /* moving glints, to lay over water tiles; neighbouring boxes join up */
    SURFACE_SWIRL, /* a portal's spiral, in the ellipse that fills the box */
    SURFACE_HAZE   /* heat: makes the world shimmer in the ellipse that fills the box */
} SurfaceKind;

/* Moves with the list's `time`. */
typedef struct SurfaceDraw {
    SurfaceKind kind;
    Box box;
    Rgba colour; /* its alpha is the strength */
    Vec2 anchor; /* water: where the map's corner is, so that the pattern scrolls with it */
    float scale; /* water: the size of a tile */
} SurfaceDraw;

typedef enum DrawKind { DRAW_SPRITE, DRAW_BOX, DRAW_GLOW, DRAW_SURFACE, DRAW_TEXT } DrawKind;

typedef struct DrawCommand {
    DrawKind kind;
    int32_t string; /* a sprite's id or a line's text, for draw_string */
    Box clip;
    union {
        SpriteDraw sprite;
        BoxDraw box; /* a glow uses its box and fill */
        SurfaceDraw surface;
        struct {
            Box box;
            TextStyle style;
            bool shortened; /* it ends in an ellipsis because it did not fit */
        } text;             /* one line: a layout test can check each against its clip and the others */
    };
} DrawCommand;

typedef struct PointLight {
    Vec2 centre;
    float radius, intensity;
    Rgba colour;
} PointLight;

/* How well each cell of a grid is seen, blended smoothly from centre to centre. The edge cells go on for ever. */
typedef struct FogGrid {
    Vec2 origin; /* the top left corner of the first cell */
    float cell_size;
    int32_t columns, rows;
    uint8_t *visibility; /* row by row: 0 hidden to 255 in plain sight */
} FogGrid;

/* What happens to LAYER_WORLD: it is multiplied by the ambient colour plus the lights (up to 1.4 times), the
 * lights add a little haze of their own colour, and then fog and shade mix it toward `darkness`. */
typedef struct Lighting {
    Rgba ambient;  /* starts white */
    Rgba darkness; /* also the background; starts as the art's near-black */
    float shade;   /* 0 to 1: how far the screen's corners sink into darkness */
    Rgba vignette; /* a colour that creeps in from the edges, for low health; its alpha is how much */
} Lighting;

/* The first three move colours that such eyes confuse toward ones they tell apart. */
typedef enum ColourFilter {
    FILTER_NONE,
    FILTER_PROTAN,
    FILTER_DEUTAN,
    FILTER_TRITAN,
    FILTER_GREY,
    FILTER_COUNT
} ColourFilter;

enum { DRAW_CLIP_DEPTH = 16 };

/* Each layer starts with room for so many, so that a frame which is a little busier than the last allocates nothing. */
enum { DRAW_USUAL_COMMANDS = 1024 };

/* A zeroed list is ready for draw_begin. */
typedef struct DrawList {
    /* Set these freely after draw_begin. */
    DrawLayer layer; /* where the next things go */
    Lighting lighting;
    Rgba fade; /* covers all but LAYER_UI */
    ColourFilter filter;
    float time; /* seconds, for surfaces */

    Fonts *fonts;
    Vec2 size;
    DrawCommand *commands[LAYER_COUNT]; /* growable arrays */
    PointLight *lights;                 /* growable array */
    FogGrid fog;
    Buffer strings;
    Box clips[DRAW_CLIP_DEPTH];
    int32_t clip_depth;
} DrawList;

/* Empties the list for a frame of this size. `fonts` may be NULL if no text will be drawn. */
void draw_begin(DrawList *list, Fonts *fonts, Vec2 size);
void draw_free(DrawList *list);

/* Until the matching pop, nothing shows outside `box` or any clip around it. */
void draw_push_clip(DrawList *list, Box box);
void draw_pop_clip(DrawList *list);

/* Marks how much of the current layer has been drawn, so that what follows can be changed as a whole. */
int32_t draw_mark(const DrawList *list);
void draw_dim_since(DrawList *list, int32_t mark, float opacity);

/* `id` is the sprite's path under assets/sprites, without ".svg". An unknown one shows a placeholder. */
void draw_sprite(DrawList *list, const char *id, const SpriteDraw *sprite);
void draw_box(DrawList *list, const BoxDraw *box);
void draw_rect(DrawList *list, Box box, Rgba colour);
void draw_circle(DrawList *list, Vec2 centre, float radius, Rgba colour);
void draw_ring(DrawList *list, Vec2 centre, float radius, float width, Rgba colour);

/* With round ends. */
void draw_line(DrawList *list, Vec2 from, Vec2 to, float width, Rgba colour);

/* Adds a soft spot of colour that falls to nothing at `radius`. */
void draw_glow(DrawList *list, Vec2 centre, float radius, Rgba colour);
void draw_surface(DrawList *list, const SurfaceDraw *surface);

/* Lights LAYER_WORLD, whatever the current layer. An intensity of 1 adds the whole colour at the centre. */
void draw_light(DrawList *list, Vec2 centre, float radius, Rgba colour, float intensity);

/* Turns on fog of war, and returns the grid's columns x rows cells, all hidden, for the caller to fill. */
uint8_t *draw_fog(DrawList *list, Vec2 origin, float cell_size, int32_t columns, int32_t rows);

/* One line. `at` is the top of its box, at the left, centre or right as the style aligns. Returns the box.
 * Glyphs are rasterised once for each whole size. */
Box draw_text(DrawList *list, Vec2 at, TextStyle style, const char *text);

/* One line, aligned across `box` and centred down it; cut short with an ellipsis if it is too wide. */
Box draw_text_in(DrawList *list, Box box, TextStyle style, const char *text);

/* Wrapped to the box's width, from its top. With a height above 0, the last line that fits ends in an ellipsis if
 * more would follow. Returns the height used. */
float draw_paragraph(DrawList *list, Box box, TextStyle style, const char *text);

/* The id of a DRAW_SPRITE, or the text of a DRAW_TEXT. */
static inline const char *draw_string(const DrawList *list, const DrawCommand *command) {
    return list->strings.data + command->string;
}
