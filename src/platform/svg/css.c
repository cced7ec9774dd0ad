#include "platform/svg/css.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

#include "base/memory/array.h"

enum { LONGEST_SELECTOR = 200, DECLARATION_WORK = 20 };

typedef struct Declaration {
    SvgAttribute attribute;
    const char *value;
    SvgRank rank;
} Declaration;

typedef struct Rule {
    const char *selector;
    int32_t specificity, order;
    int32_t first, end; /* among the sheet's declarations */
} Rule;

typedef struct Sheet {
    SvgDocument *document;
    Rule *rules; /* growable, like the next */
    Declaration *declarations;
} Sheet;

static void blank_comments(char *text) {
    for (char *start = text; (start = strstr(start, "/*"));) {
        char *end = strstr(start + 2, "*/");
        size_t length = end ? (size_t)(end + 2 - start) : strlen(start);
        memset(start, ' ', length);
        start += length;
    }
}

/* From "name: value; name: value". Those that do not matter to drawing are left out. */
static void add_declarations(Sheet *sheet, const char *text) {
    SvgDocument *document = sheet->document;
    for (size_t length; *text && svg_spend(document, DECLARATION_WORK); text += length + (text[length] == ';')) {
        length = strcspn(text, ";");
        const char *colon = memchr(text, ':', length);
        if (!colon) continue;
        SvgAttribute attribute = svg_attribute_named(SDL_strlwr(svg_trimmed(document, text, (size_t)(colon - text))));
        if (attribute >= SVG_ID && (attribute < SVG_D || attribute > SVG_R)) continue;
        const char *mark = memchr(colon, '!', (size_t)(text + length - colon));
        const char *value = svg_trimmed(document, colon + 1, (size_t)((mark ? mark : text + length) - colon - 1));
        arrput(sheet->declarations, ((Declaration){attribute, value, mark ? SVG_RANK_IMPORTANT : SVG_RANK_PLAIN}));
    }
}

static void apply(Sheet *sheet, SvgElement *element, int32_t first, int32_t end) {
    for (int32_t i = first;
         i < end && svg_spend(sheet->document, 1 + (int64_t)strlen(sheet->declarations[i].value) / 16); i++) {
        Declaration declaration = sheet->declarations[i];
        /* Figma follows each colour with one for wide-gamut screens. */
        if (strncmp(declaration.value, "color(", 6) == 0 && element->values[declaration.attribute]) continue;
        /* A size in the root's style is for the web page that it came from. */
        if (!element->parent && (int32_t)declaration.attribute >= SVG_PROPERTY_COUNT) continue;
        svg_set(sheet->document, element, declaration.attribute, declaration.value, declaration.rank);
    }
}

static bool is_combinator(char character) {
    return character == '>' || SDL_isspace((unsigned char)character);
}

static int32_t specificity_of(const char *selector) {
    enum { OF_ID = 1 << 16, OF_CLASS = 1 << 8, OF_NAME = 1 };
    int32_t sum = 0;
    for (const char *at = selector; *at; at++) {
        if (*at == '#') sum += OF_ID;
        if (*at == '.') sum += OF_CLASS;
        if (SDL_isalpha((unsigned char)*at) && (at == selector || is_combinator(at[-1]))) sum += OF_NAME;
    }
    return sum;
}

static void add_rule(Sheet *sheet, const char *selectors, const char *block) {
    int32_t first = arrcount(sheet->declarations);
    add_declarations(sheet, block);
    if (first == arrcount(sheet->declarations)) return;
    for (size_t length; *selectors; selectors += length + (selectors[length] == ',')) {
        length = strcspn(selectors, ",");
        const char *selector = svg_trimmed(sheet->document, selectors, length);
        if (!svg_spend(sheet->document, DECLARATION_WORK)) return;
        if (strpbrk(selector, "[:+~\\") || strlen(selector) > LONGEST_SELECTOR)
            svg_refuse(sheet->document, NULL, "the game does not understand the selector \"%.60s\" in its <style>",
                       selector);
        else if (*selector)
            arrput(sheet->rules, ((Rule){selector, specificity_of(selector), arrcount(sheet->rules), first,
                                         arrcount(sheet->declarations)}));
    }
}

/* From an opening brace to its partner, or to the end. */
static const char *end_of_block(const char *text) {
    for (int32_t depth = 0; *text; text++) {
        depth += (*text == '{') - (*text == '}');
        if (depth == 0) break;
    }
    return text;
}

static void read_sheet(Sheet *sheet, const char *text) {
    SvgDocument *document = sheet->document;
    while (svg_spend(document, DECLARATION_WORK)) {
        text += strspn(text, " \t\r\n");
        const char *open = text + strcspn(text, *text == '@' ? "{;" : "{");
        const char *close = *open == '{' ? end_of_block(open) : open;
        if (!*open) return;
        const char *head = svg_trimmed(document, text, (size_t)(open - text));
        /* Other at-rules are about fonts and animation. */
        if (strncmp(head, "@media", 6) == 0 || strncmp(head, "@supports", 9) == 0)
            svg_refuse(document, NULL, "the game does not understand \"%.60s\" in its <style>", head);
        if (*head != '@') add_rule(sheet, head, svg_trimmed(document, open + 1, (size_t)(close - open - 1)));
        text = *close ? close + 1 : close;
    }
}

static bool has_word(const char *words, const char *word, size_t length) {
    for (size_t size; words && *words; words += size + (words[size] == ' ')) {
        size = strcspn(words, " ");
        if (size == length && strncmp(words, word, length) == 0) return true;
    }
    return false;
}

/* Such as "path.arm.left". */
static bool matches_part(const SvgElement *element, const char *part, const char *end) {
    while (part < end) {
        const char *word = part + (*part == '.' || *part == '#'), *next = word;
        while (next < end && *next != '.' && *next != '#') next++;
        const char *words = word == part ? element->name : element->values[*part == '.' ? SVG_CLASS : SVG_ID];
        if (*part != '*' && !has_word(words, word, (size_t)(next - word))) return false;
        part = next;
    }
    return true;
}

/* The last part of the selector against the element, and the rest against those that it lies in. */
static bool matches(SvgDocument *document, const SvgElement *element, const char *selector, const char *end) {
    const char *part = end, *classes = element->values[SVG_CLASS];
    while (part > selector && !is_combinator(part[-1])) part--;
    if (!svg_spend(document, 1 + (classes ? (int64_t)strlen(classes) / 16 : 0)) || !matches_part(element, part, end))
        return false;
    bool wants_parent = false;
    for (; part > selector && is_combinator(part[-1]); part--) wants_parent |= part[-1] == '>';
    if (part == selector) return true;
    for (const SvgElement *outer = element->parent; outer; outer = wants_parent ? NULL : outer->parent)
        if (matches(document, outer, selector, part)) return true;
    return false;
}

static int compare_rules(const void *a, const void *b) {
    const Rule *first = a, *second = b;
    return first->specificity != second->specificity ? first->specificity - second->specificity
                                                     : first->order - second->order;
}

static void style_element(Sheet *sheet, SvgElement *element) {
    for (int32_t i = 0; i < arrcount(sheet->rules); i++) {
        const Rule *rule = &sheet->rules[i];
        if (matches(sheet->document, element, rule->selector, strchr(rule->selector, '\0')))
            apply(sheet, element, rule->first, rule->end);
    }
    if (!element->values[SVG_STYLE]) return;
    char *own = arena_text(&sheet->document->arena, element->values[SVG_STYLE]);
    blank_comments(own);
    int32_t first = arrcount(sheet->declarations);
    add_declarations(sheet, own);
    apply(sheet, element, first, arrcount(sheet->declarations));
}

bool svg_css_apply(SvgDocument *document) {
    Sheet sheet = {.document = document};
    if (document->style_sheet.length) blank_comments(document->style_sheet.data);
    read_sheet(&sheet, buffer_text(&document->style_sheet));
    if (sheet.rules) qsort(sheet.rules, arrlenu(sheet.rules), sizeof(Rule), compare_rules);
    for (int32_t i = 0; i < arrcount(document->elements) && svg_spend(document, 1); i++)
        style_element(&sheet, document->elements[i]);
    arrfree(sheet.rules);
    arrfree(sheet.declarations);
    return !*document->problem.text;
}
