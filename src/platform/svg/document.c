#include "platform/svg/document.h"

#include <SDL_stdinc.h>
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory/array.h"

enum { MOST_WORK = 8000000, ELEMENT_WORK = 150, LONGEST_VALUE = 1000, MOST_POSES = 16 };

static const char SPACES[] = " \t\r\n";

static const char *const ATTRIBUTE_NAMES[SVG_ATTRIBUTE_COUNT] = {
    [SVG_FILL] = "fill",
    [SVG_FILL_OPACITY] = "fill-opacity",
    [SVG_FILL_RULE] = "fill-rule",
    [SVG_STROKE] = "stroke",
    [SVG_STROKE_OPACITY] = "stroke-opacity",
    [SVG_STROKE_WIDTH] = "stroke-width",
    [SVG_STROKE_LINECAP] = "stroke-linecap",
    [SVG_STROKE_LINEJOIN] = "stroke-linejoin",
    [SVG_STROKE_MITERLIMIT] = "stroke-miterlimit",
    [SVG_STROKE_DASHARRAY] = "stroke-dasharray",
    [SVG_STROKE_DASHOFFSET] = "stroke-dashoffset",
    [SVG_COLOR] = "color",
    [SVG_VISIBILITY] = "visibility",
    [SVG_CLIP_RULE] = "clip-rule",
    [SVG_PAINT_ORDER] = "paint-order",
    [SVG_SHAPE_RENDERING] = "shape-rendering",
    [SVG_MARKER] = "marker",
    [SVG_MARKER_START] = "marker-start",
    [SVG_MARKER_MID] = "marker-mid",
    [SVG_MARKER_END] = "marker-end",
    [SVG_OPACITY] = "opacity",
    [SVG_DISPLAY] = "display",
    [SVG_TRANSFORM] = "transform",
    [SVG_TRANSFORM_ORIGIN] = "transform-origin",
    [SVG_TRANSFORM_BOX] = "transform-box",
    [SVG_CLIP_PATH] = "clip-path",
    [SVG_MASK] = "mask",
    [SVG_MASK_TYPE] = "mask-type",
    [SVG_FILTER] = "filter",
    [SVG_MIX_BLEND_MODE] = "mix-blend-mode",
    [SVG_VECTOR_EFFECT] = "vector-effect",
    [SVG_OVERFLOW] = "overflow",
    [SVG_STOP_COLOR] = "stop-color",
    [SVG_STOP_OPACITY] = "stop-opacity",
    [SVG_ID] = "id",
    [SVG_CLASS] = "class",
    [SVG_STYLE] = "style",
    [SVG_HREF] = "href",
    [SVG_XMLNS] = "xmlns",
    [SVG_REQUIRED_EXTENSIONS] = "requiredExtensions",
    [SVG_SYSTEM_LANGUAGE] = "systemLanguage",
    [SVG_D] = "d",
    [SVG_POINTS] = "points",
    [SVG_X] = "x",
    [SVG_Y] = "y",
    [SVG_WIDTH] = "width",
    [SVG_HEIGHT] = "height",
    [SVG_RX] = "rx",
    [SVG_RY] = "ry",
    [SVG_CX] = "cx",
    [SVG_CY] = "cy",
    [SVG_R] = "r",
    [SVG_FX] = "fx",
    [SVG_FY] = "fy",
    [SVG_FR] = "fr",
    [SVG_X1] = "x1",
    [SVG_Y1] = "y1",
    [SVG_X2] = "x2",
    [SVG_Y2] = "y2",
    [SVG_OFFSET] = "offset",
    [SVG_VIEW_BOX] = "viewBox",
    [SVG_PRESERVE_ASPECT_RATIO] = "preserveAspectRatio",
    [SVG_GRADIENT_UNITS] = "gradientUnits",
    [SVG_GRADIENT_TRANSFORM] = "gradientTransform",
    [SVG_SPREAD_METHOD] = "spreadMethod",
    [SVG_CLIP_PATH_UNITS] = "clipPathUnits",
    [SVG_MASK_UNITS] = "maskUnits",
    [SVG_MASK_CONTENT_UNITS] = "maskContentUnits",
};

typedef struct Reading {
    SvgDocument *document;
    XML_Parser parser;
    const char *pose;
    SvgElement *open;
    int32_t depth;
} Reading;

bool svg_refuse(SvgDocument *document, const SvgElement *element, const char *format, ...) {
    PictureProblem *problem = &document->problem;
    if (*problem->text) return false;
    if (element) *problem = (PictureProblem){.line = element->line, .column = element->column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

bool svg_refuse_value(SvgDocument *document, const SvgElement *element, SvgAttribute attribute, const char *value) {
    return svg_refuse(document, element, "the game does not understand %s=\"%.60s\"", ATTRIBUTE_NAMES[attribute],
                      value);
}

bool svg_spend(SvgDocument *document, int64_t work) {
    document->work += work;
    if (document->work > MOST_WORK) svg_refuse(document, NULL, "it is too intricate; simplify it, or export it as PNG");
    return !*document->problem.text;
}

SvgAttribute svg_attribute_named(const char *name) {
    const char *colon = strchr(name, ':');
    if (colon) return strcmp(colon, ":href") == 0 ? SVG_HREF : SVG_ATTRIBUTE_COUNT;
    SvgAttribute attribute = 0;
    while (attribute < SVG_ATTRIBUTE_COUNT && strcmp(ATTRIBUTE_NAMES[attribute], name) != 0) attribute++;
    return attribute;
}

void svg_set(SvgDocument *document, SvgElement *element, SvgAttribute attribute, const char *value, SvgRank rank) {
    if (attribute == SVG_ATTRIBUTE_COUNT || !*value || rank < element->ranks[attribute]) return;
    size_t size = strlen(value);
    if (size > LONGEST_VALUE && (int32_t)attribute < SVG_PROPERTY_COUNT)
        svg_refuse_value(document, element, attribute, value);
    element->values[attribute] = value;
    element->ranks[attribute] = (uint8_t)rank;
    element->text_size = int_add(element->text_size, (int32_t)size);
}

char *svg_trimmed(SvgDocument *document, const char *text, size_t length) {
    for (; length > 0 && SDL_isspace((unsigned char)*text); length--) text++;
    while (length > 0 && SDL_isspace((unsigned char)text[length - 1])) length--;
    return arena_copy(&document->arena, text, length);
}

bool svg_is(const SvgElement *element, const char *name) {
    return element && strcmp(element->name, name) == 0;
}

bool svg_says(const char *value, const char *word) {
    return value && SDL_strcasecmp(value, word) == 0;
}

const SvgElement *svg_find(const SvgDocument *document, const char *reference) {
    if (SDL_strncasecmp(reference, "url(", 4) == 0) reference += 4 + strspn(reference + 4, " '\"");
    if (*reference++ != '#') return NULL;
    size_t length = strcspn(reference, "'\")");
    while (length > 0 && reference[length - 1] == ' ') length--;
    int32_t low = 0, high = arrcount(document->with_an_id);
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (strncmp(document->with_an_id[middle]->values[SVG_ID], reference, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const char *id = low < arrcount(document->with_an_id) ? document->with_an_id[low]->values[SVG_ID] : "";
    return length && strlen(id) == length && strncmp(id, reference, length) == 0 ? document->with_an_id[low] : NULL;
}

const SvgElement *svg_follow(SvgDocument *document, const SvgElement *from, const char *reference) {
    const SvgElement *found = svg_find(document, reference);
    if (!found) svg_refuse(document, from, "\"%.60s\" names nothing in this file", reference);
    return found;
}

static void note_pose(SvgDocument *document, const char *pose) {
    for (int32_t i = 0; i < arrcount(document->poses); i++)
        if (strcmp(document->poses[i], pose) == 0) return;
    if (arrcount(document->poses) < MOST_POSES) arrput(document->poses, pose);
}

/* One named data-POSE-NAME counts as NAME in that pose, and not at all in any other. */
static void read_attribute(Reading *reading, const char *name, const char *value) {
    static const char POSED[] = "data-";
    SvgDocument *document = reading->document;
    const char *pose = strncmp(name, POSED, strlen(POSED)) == 0 ? name + strlen(POSED) : NULL;
    const char *dash = pose ? strchr(pose, '-') : NULL;
    SvgAttribute attribute = svg_attribute_named(dash ? dash + 1 : name);
    if (attribute == SVG_ATTRIBUTE_COUNT) return;
    if (dash) {
        pose = arena_copy(&document->arena, pose, (size_t)(dash - pose));
        note_pose(document, pose);
        if (!svg_says(reading->pose, pose)) return;
    }
    svg_set(document, reading->open, attribute, svg_trimmed(document, value, strlen(value)),
            dash ? SVG_RANK_POSED : SVG_RANK_PLAIN);
}

static void start_element(void *context, const char *name, const char **attributes) {
    static const char PREFIX[] = "svg:";
    Reading *reading = context;
    SvgDocument *document = reading->document;
    SvgElement *element = ARENA_NEW(&document->arena, SvgElement, 1), *parent = reading->open;
    element->name = arena_text(&document->arena, strncmp(name, PREFIX, strlen(PREFIX)) ? name : name + strlen(PREFIX));
    element->line = (int32_t)XML_GetCurrentLineNumber(reading->parser);
    element->column = (int32_t)XML_GetCurrentColumnNumber(reading->parser) + 1;
    element->parent = parent;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
        parent->last_child = element;
    }
    reading->open = element;
    for (; *attributes; attributes += 2) read_attribute(reading, attributes[0], attributes[1]);
    arrput(document->elements, element);
    if (element->values[SVG_ID]) arrput(document->with_an_id, element);
    if (++reading->depth > SVG_DEEPEST) svg_refuse(document, element, "its elements are nested too deeply");
    if (!svg_spend(document, ELEMENT_WORK)) XML_StopParser(reading->parser, XML_FALSE);
}

static void end_element(void *context, const char *name) {
    (void)name;
    Reading *reading = context;
    SvgElement *element = reading->open;
    reading->open = element->parent;
    reading->depth--;
    if (element->parent) element->parent->holds_words |= element->holds_words;
}

static void take_text(void *context, const char *text, int length) {
    Reading *reading = context;
    if (svg_is(reading->open, "style")) buffer_append(&reading->document->style_sheet, text, (size_t)length);
    for (int i = 0; i < length && !reading->open->holds_words; i++)
        reading->open->holds_words = !strchr(SPACES, text[i]);
}

/* Of two with one id, the earlier counts. */
static int compare_ids(const void *a, const void *b) {
    const SvgElement *first = *(SvgElement *const *)a, *second = *(SvgElement *const *)b;
    int order = strcmp(first->values[SVG_ID], second->values[SVG_ID]);
    if (order) return order;
    return first->line != second->line ? first->line - second->line : first->column - second->column;
}

bool svg_document_read(SvgDocument *document, const char *bytes, size_t size, const char *pose) {
    /* No words are drawn, so this does for any encoding that a file may claim. Expat still heeds a byte order mark. */
    Reading reading = {.document = document, .parser = XML_ParserCreate("ISO-8859-1"), .pose = pose};
    ENSURE(reading.parser);
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reading.parser, take_text);
    if (XML_Parse(reading.parser, bytes, (int)size, XML_TRUE) != XML_STATUS_OK) {
        SvgElement place = {.line = (int32_t)XML_GetCurrentLineNumber(reading.parser),
                            .column = (int32_t)XML_GetCurrentColumnNumber(reading.parser) + 1};
        svg_refuse(document, &place, "it is not a whole SVG picture (XML: %s)",
                   XML_ErrorString(XML_GetErrorCode(reading.parser)));
    } else if (!svg_is(document->elements[0], "svg")) {
        svg_refuse(document, document->elements[0], "it starts with <%.60s> and not <svg>",
                   document->elements[0]->name);
    }
    XML_ParserFree(reading.parser);
    if (document->with_an_id)
        qsort(document->with_an_id, arrlenu(document->with_an_id), sizeof(SvgElement *), compare_ids);
    return !*document->problem.text;
}

void svg_document_free(SvgDocument *document) {
    arrfree(document->elements);
    arrfree(document->with_an_id);
    arrfree(document->poses);
    buffer_free(&document->style_sheet);
    arena_free(&document->arena);
}
