/* The values that hold for an element where it is drawn, as numbers, lengths, choices and transforms.
 * One that cannot be read refuses the picture and gives the fallback, so a caller need not check each. */
#pragma once

#include "platform/svg/document.h"
#include "platform/svg/matrix.h"

/* An element, with what it has from those round it. A <use> can put one element in many places. */
typedef struct SvgScope {
    SvgDocument *document;
    const SvgElement *element;
    const char *inherited[SVG_INHERITED_COUNT];
    Vec2 viewport; /* what a percentage is of */
} SvgScope;

SvgScope svg_enter(const SvgScope *outer, const SvgElement *element);

/* The element where it stands in the file, as a gradient, clip or mask is, whoever uses it. */
SvgScope svg_enter_in_place(const SvgScope *user, const SvgElement *element);

/* NULL if it has none. */
const char *svg_value(const SvgScope *scope, SvgAttribute attribute);

/* Whether it has a value other than this word. */
bool svg_is_other_than(const SvgScope *scope, SvgAttribute attribute, const char *word);
bool svg_refuse_attribute(const SvgScope *scope, SvgAttribute attribute);

/* These two pass any white space and comma before the number. They leave `text` alone if none comes. */
bool svg_scan_number(const char **text, float *number);
bool svg_scan_length(const char **text, float whole, float *length);
const char *svg_after_separators(const char *text);

/* In the user's units. A percentage is of the viewport's width, height or diagonal, as fits the attribute. */
float svg_length(const SvgScope *scope, SvgAttribute attribute, float fallback);
float svg_whole_length(const SvgScope *scope, SvgAttribute attribute);

/* From 0 to 1. */
float svg_share(const SvgScope *scope, SvgAttribute attribute, float fallback);

/* The place of its word among these, which end with NULL. The first is the fallback. */
int32_t svg_choice(const SvgScope *scope, SvgAttribute attribute, const char *const *words);
#define SVG_CHOICE(scope, attribute, ...) svg_choice(scope, attribute, (const char *const[]){__VA_ARGS__, NULL})

Matrix svg_transform(const SvgScope *scope, SvgAttribute attribute);

/* Empty if it has none. */
Box svg_view_box(const SvgScope *scope);

/* From a view box to the place where it is shown, as the element's preserveAspectRatio says. */
Matrix svg_fit(const SvgScope *scope, Box view, Box place);
