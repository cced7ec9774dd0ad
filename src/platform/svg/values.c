#include "platform/svg/values.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

static const double LARGEST_NUMBER = 1e30;

SvgScope svg_enter(const SvgScope *outer, const SvgElement *element) {
    SvgScope scope = *outer;
    scope.element = element;
    for (int32_t i = 0; i < SVG_INHERITED_COUNT; i++)
        if (element->values[i] && !svg_says(element->values[i], "inherit")) scope.inherited[i] = element->values[i];
    return scope;
}

SvgScope svg_enter_in_place(const SvgScope *user, const SvgElement *element) {
    SvgScope outer = {.document = user->document, .viewport = user->viewport};
    if (element->parent) outer = svg_enter_in_place(user, element->parent);
    svg_spend(user->document, 1);
    return svg_enter(&outer, element);
}

const char *svg_value(const SvgScope *scope, SvgAttribute attribute) {
    if ((int32_t)attribute < SVG_INHERITED_COUNT) return scope->inherited[attribute];
    const SvgElement *element = scope->element;
    while (element && svg_says(element->values[attribute], "inherit")) element = element->parent;
    return element ? element->values[attribute] : NULL;
}

bool svg_is_other_than(const SvgScope *scope, SvgAttribute attribute, const char *word) {
    const char *value = svg_value(scope, attribute);
    return value && !svg_says(value, word);
}

bool svg_refuse_attribute(const SvgScope *scope, SvgAttribute attribute) {
    return svg_refuse_value(scope->document, scope->element, attribute, svg_value(scope, attribute));
}

const char *svg_after_separators(const char *text) {
    while (*text == ' ' || *text == ',' || *text == '\t' || *text == '\n' || *text == '\r') text++;
    return text;
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static double scan_sign(const char **text) {
    double sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    return sign;
}

/* Not by strtod, which heeds the locale and would read on into "0x1" or "inf". */
bool svg_scan_number(const char **text, float *number) {
    const char *at = svg_after_separators(*text);
    double sign = scan_sign(&at), value = 0, unit = 1, exponent = 0;
    if (!is_digit(at[*at == '.'])) return false;
    for (; is_digit(*at); at++) value = value * 10 + (*at - '0');
    if (*at == '.')
        for (at++; is_digit(*at); at++) value += (*at - '0') * (unit /= 10);
    if ((*at == 'e' || *at == 'E') && is_digit(at[1 + (at[1] == '-' || at[1] == '+')])) {
        at++;
        double direction = scan_sign(&at);
        for (; is_digit(*at); at++) exponent = exponent * 10 + (*at - '0');
        value *= pow(10, direction * exponent);
    }
    if (!(value <= LARGEST_NUMBER)) return false;
    *number = (float)(sign * value);
    *text = at;
    return true;
}

bool svg_scan_length(const char **text, float whole, float *length) {
    const float inch = 96, em = 16;
    const struct {
        const char *name;
        float size;
    } units[] = {{"px", 1},        {"%", whole / 100},   {"in", inch},         {"pt", inch / 72},
                 {"pc", inch / 6}, {"cm", inch / 2.54f}, {"mm", inch / 25.4f}, {"em", em}};
    if (!svg_scan_number(text, length)) return false;
    for (int32_t i = 0; **text && i < COUNT_OF(units); i++) {
        if (SDL_strncasecmp(*text, units[i].name, strlen(units[i].name)) != 0) continue;
        *text += strlen(units[i].name);
        *length *= units[i].size;
        break;
    }
    return true;
}

float svg_whole_length(const SvgScope *scope, SvgAttribute attribute) {
    switch (attribute) {
    case SVG_X:
    case SVG_WIDTH:
    case SVG_RX:
    case SVG_CX:
    case SVG_FX:
    case SVG_X1:
    case SVG_X2: return scope->viewport.x;
    case SVG_Y:
    case SVG_HEIGHT:
    case SVG_RY:
    case SVG_CY:
    case SVG_FY:
    case SVG_Y1:
    case SVG_Y2: return scope->viewport.y;
    default: return hypotf(scope->viewport.x, scope->viewport.y) / sqrtf(2);
    }
}

static float read_length(const SvgScope *scope, SvgAttribute attribute, float whole, float fallback) {
    const char *text = svg_value(scope, attribute);
    /* Inkscape writes stroke-width:none. */
    if (!text || svg_says(text, "auto") || svg_says(text, "none")) return fallback;
    float length;
    if (svg_scan_length(&text, whole, &length) && !*text) return length;
    svg_refuse_attribute(scope, attribute);
    return fallback;
}

float svg_length(const SvgScope *scope, SvgAttribute attribute, float fallback) {
    return read_length(scope, attribute, svg_whole_length(scope, attribute), fallback);
}

float svg_share(const SvgScope *scope, SvgAttribute attribute, float fallback) {
    return float_clamp(read_length(scope, attribute, 1, fallback), 0, 1);
}

int32_t svg_choice(const SvgScope *scope, SvgAttribute attribute, const char *const *words) {
    const char *value = svg_value(scope, attribute);
    if (!value) return 0;
    for (int32_t i = 0; words[i]; i++)
        if (svg_says(value, words[i])) return i;
    svg_refuse_attribute(scope, attribute);
    return 0;
}

/* False if there is no such function of so many numbers. */
static bool transform_of(const char *name, const float *n, int32_t count, Matrix *matrix) {
    float angle = n[0] * (FULL_TURN / 360);
    if (svg_says(name, "matrix") && count == 6) {
        *matrix = (Matrix){n[0], n[1], n[2], n[3], n[4], n[5]};
    } else if (svg_says(name, "translate") && (count == 1 || count == 2)) {
        *matrix = matrix_moving(n[0], n[1]);
    } else if (svg_says(name, "scale") && (count == 1 || count == 2)) {
        *matrix = (Matrix){.a = n[0], .d = n[count - 1]};
    } else if (svg_says(name, "rotate") && (count == 1 || count == 3)) {
        Matrix turn = {cosf(angle), sinf(angle), -sinf(angle), cosf(angle), n[1], n[2]};
        *matrix = matrix_multiply(turn, matrix_moving(-n[1], -n[2]));
    } else if (svg_says(name, "skewX") && count == 1) {
        *matrix = (Matrix){.a = 1, .c = tanf(angle), .d = 1};
    } else if (svg_says(name, "skewY") && count == 1) {
        *matrix = (Matrix){.a = 1, .b = tanf(angle), .d = 1};
    } else {
        return false;
    }
    return true;
}

/* Such as "rotate(40 32 32)", or in a style "rotate(40deg)". */
static bool scan_transform(const char **text, Matrix *matrix) {
    char name[sizeof "translate"] = "";
    size_t length = strcspn(*text, " (");
    const char *at = svg_after_separators(*text + length);
    if (length >= sizeof name || *at++ != '(') return false;
    memcpy(name, *text, length);
    float numbers[6] = {0};
    int32_t count = 0;
    for (; count < COUNT_OF(numbers) && svg_scan_number(&at, &numbers[count]); count++) {
        if (strncmp(at, "px", 2) == 0) at += 2;
        if (strncmp(at, "deg", 3) == 0) at += 3;
    }
    at = svg_after_separators(at);
    if (*at != ')') return false;
    *text = at + 1;
    return transform_of(name, numbers, count, matrix);
}

Matrix svg_transform(const SvgScope *scope, SvgAttribute attribute) {
    Matrix all = MATRIX_IDENTITY;
    if (!svg_is_other_than(scope, attribute, "none")) return all;
    for (const char *text = svg_value(scope, attribute); *text; text = svg_after_separators(text)) {
        Matrix one;
        if (!scan_transform(&text, &one)) {
            svg_refuse_attribute(scope, attribute);
            break;
        }
        all = matrix_multiply(all, one);
    }
    if (svg_is_other_than(scope, SVG_TRANSFORM_BOX, "view-box")) svg_refuse_attribute(scope, SVG_TRANSFORM_BOX);
    const char *origin = svg_value(scope, SVG_TRANSFORM_ORIGIN);
    if (!origin) return all;
    Vec2 pivot = {scope->viewport.x / 2, scope->viewport.y / 2};
    if (!svg_says(origin, "center") && !(svg_scan_length(&origin, scope->viewport.x, &pivot.x) &&
                                         svg_scan_length(&origin, scope->viewport.y, &pivot.y)))
        svg_refuse_attribute(scope, SVG_TRANSFORM_ORIGIN);
    return matrix_multiply(matrix_moving(pivot.x, pivot.y), matrix_multiply(all, matrix_moving(-pivot.x, -pivot.y)));
}

Box svg_view_box(const SvgScope *scope) {
    const char *text = svg_value(scope, SVG_VIEW_BOX);
    Box box = {0};
    if (!text) return box;
    bool is_read = svg_scan_number(&text, &box.x) && svg_scan_number(&text, &box.y) &&
                   svg_scan_number(&text, &box.width) && svg_scan_number(&text, &box.height);
    if (!is_read || *text || box_is_empty(box)) svg_refuse_attribute(scope, SVG_VIEW_BOX);
    return box;
}

static float alignment(const char *rule, const char *to_start, const char *to_end) {
    if (strstr(rule, to_start)) return 0;
    return strstr(rule, to_end) ? 1 : 0.5f;
}

Matrix svg_fit(const SvgScope *scope, Box view, Box place) {
    const char *rule = svg_value(scope, SVG_PRESERVE_ASPECT_RATIO);
    if (!rule) rule = "";
    Vec2 scale = {place.width / view.width, place.height / view.height};
    if (!strstr(rule, "none"))
        scale.x = scale.y = strstr(rule, "slice") ? float_max(scale.x, scale.y) : float_min(scale.x, scale.y);
    Vec2 corner = {place.x + (place.width - view.width * scale.x) * alignment(rule, "xMin", "xMax"),
                   place.y + (place.height - view.height * scale.y) * alignment(rule, "YMin", "YMax")};
    return (Matrix){scale.x, 0, 0, scale.y, corner.x - view.x * scale.x, corner.y - view.y * scale.y};
}
