/* An SVG file as a tree of elements, each with the attributes that matter to drawing. Expat reads the XML. */
#pragma once

#include "base/memory/arena.h"
#include "base/memory/buffer.h"
#include "platform/bitmap.h"

typedef enum SvgAttribute {
    /* Properties that an element passes down to those in it. */
    SVG_FILL,
    SVG_FILL_OPACITY,
    SVG_FILL_RULE,
    SVG_STROKE,
    SVG_STROKE_OPACITY,
    SVG_STROKE_WIDTH,
    SVG_STROKE_LINECAP,
    SVG_STROKE_LINEJOIN,
    SVG_STROKE_MITERLIMIT,
    SVG_STROKE_DASHARRAY,
    SVG_STROKE_DASHOFFSET,
    SVG_COLOR,
    SVG_VISIBILITY,
    SVG_CLIP_RULE,
    SVG_PAINT_ORDER,
    SVG_SHAPE_RENDERING,
    SVG_MARKER,
    SVG_MARKER_START,
    SVG_MARKER_MID,
    SVG_MARKER_END,
    /* Those that it does not. */
    SVG_OPACITY,
    SVG_DISPLAY,
    SVG_TRANSFORM,
    SVG_TRANSFORM_ORIGIN,
    SVG_TRANSFORM_BOX,
    SVG_CLIP_PATH,
    SVG_MASK,
    SVG_MASK_TYPE,
    SVG_FILTER,
    SVG_MIX_BLEND_MODE,
    SVG_VECTOR_EFFECT,
    SVG_OVERFLOW,
    SVG_STOP_COLOR,
    SVG_STOP_OPACITY,
    /* Plain attributes. */
    SVG_ID,
    SVG_CLASS,
    SVG_STYLE,
    SVG_HREF,
    SVG_XMLNS,
    SVG_REQUIRED_EXTENSIONS,
    SVG_SYSTEM_LANGUAGE,
    SVG_D,
    SVG_POINTS,
    SVG_X,
    SVG_Y,
    SVG_WIDTH,
    SVG_HEIGHT,
    SVG_RX,
    SVG_RY,
    SVG_CX,
    SVG_CY,
    SVG_R,
    SVG_FX,
    SVG_FY,
    SVG_FR,
    SVG_X1,
    SVG_Y1,
    SVG_X2,
    SVG_Y2,
    SVG_OFFSET,
    SVG_VIEW_BOX,
    SVG_PRESERVE_ASPECT_RATIO,
    SVG_GRADIENT_UNITS,
    SVG_GRADIENT_TRANSFORM,
    SVG_SPREAD_METHOD,
    SVG_CLIP_PATH_UNITS,
    SVG_MASK_UNITS,
    SVG_MASK_CONTENT_UNITS,
    SVG_ATTRIBUTE_COUNT
} SvgAttribute;

enum { SVG_INHERITED_COUNT = SVG_OPACITY, SVG_PROPERTY_COUNT = SVG_ID, SVG_DEEPEST = 100 };

/* A value gives way to a later one of its own rank, or to any of a higher. */
typedef enum SvgRank { SVG_RANK_PLAIN, SVG_RANK_IMPORTANT, SVG_RANK_POSED } SvgRank;

typedef struct SvgElement {
    const char *name; /* an editor's own keeps its prefix, as in "sodipodi:namedview" */
    int32_t line, column;
    struct SvgElement *parent, *first_child, *last_child, *next;
    const char *values[SVG_ATTRIBUTE_COUNT]; /* NULL where there is none */
    uint8_t ranks[SVG_ATTRIBUTE_COUNT];
    int32_t text_size; /* of all its values */
    bool holds_words;  /* it, or an element in it */
} SvgElement;

typedef struct SvgDocument {
    SvgElement **elements;   /* growable, in the file's order, so the root is first */
    SvgElement **with_an_id; /* growable, by id */
    Buffer style_sheet;      /* the text of every <style> */
    const char **poses;      /* growable: each that an attribute names */
    int64_t work;
    PictureProblem problem;
    Arena arena;
} SvgDocument;

/* Fills a zeroed document, which is to be freed even if this fails. `pose` may be NULL. */
bool svg_document_read(SvgDocument *document, const char *bytes, size_t size, const char *pose);
void svg_document_free(SvgDocument *document);

/* Notes why the picture cannot be drawn, unless a reason is known already. `element` may be NULL. Returns false. */
bool svg_refuse(SvgDocument *document, const SvgElement *element, const char *format, ...) PRINTF_LIKE(3, 4);
bool svg_refuse_value(SvgDocument *document, const SvgElement *element, SvgAttribute attribute, const char *value);

/* A small file can ask for endless work, so all of it is counted, in about the cost of reading one character. False
 * once the picture is refused, for this or anything else. */
bool svg_spend(SvgDocument *document, int64_t work);

/* SVG_ATTRIBUTE_COUNT for one that does not matter. */
SvgAttribute svg_attribute_named(const char *name);

/* The value must outlive the element. */
void svg_set(SvgDocument *document, SvgElement *element, SvgAttribute attribute, const char *value, SvgRank rank);

/* A copy without the white space round it. */
char *svg_trimmed(SvgDocument *document, const char *text, size_t length);

/* Both take NULL for something that is not there. */
bool svg_is(const SvgElement *element, const char *name);
bool svg_says(const char *value, const char *word);

/* The element that "#id" or "url(#id)" names. If the file has none such, the picture is refused. */
const SvgElement *svg_follow(SvgDocument *document, const SvgElement *from, const char *reference);

/* The same, but it may be missing. */
const SvgElement *svg_find(const SvgDocument *document, const char *reference);
