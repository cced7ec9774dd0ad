#include "content/reader/formula_parser.h"

#include <string.h>

#include "base/text/suggest.h"
#include "base/text/utf8.h"

enum { LONGEST_NAME = 120, QUOTED_BYTES = 24 };

static const char SOURCE_PREFIX[] = "source.", TARGET_PREFIX[] = "target.";

typedef struct FormulaParser {
    const Defs *defs;
    const char *at;
    Buffer *problem;
    FormulaStep steps[FORMULA_STEP_LIMIT];
    int32_t count, stack, nesting;
    bool failed;
} FormulaParser;

static void parse_sum(FormulaParser *parser);
static void fail(FormulaParser *parser, const char *format, ...) PRINTF_LIKE(2, 3);

static void fail(FormulaParser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!parser->failed) buffer_vformat(parser->problem, format, arguments);
    va_end(arguments);
    parser->failed = true;
}

static void fail_expecting(FormulaParser *parser, const char *expected) {
    if (*parser->at) fail(parser, "expected %s at \"%.*s\"", expected, QUOTED_BYTES, parser->at);
    fail(parser, "expected %s at its end", expected);
}

/* Operands come before FORMULA_NEGATE and push a value; operators of two values come after it, and leave one. */
static int32_t stack_change(FormulaStep step) {
    if (step.code == FORMULA_NEGATE) return 0;
    return step.code < FORMULA_NEGATE ? 1 : -1;
}

static void emit(FormulaParser *parser, FormulaStep step) {
    parser->stack += stack_change(step);
    if (parser->stack > FORMULA_STACK_LIMIT)
        fail(parser, "it is nested too deeply: the limit is %d waiting values", FORMULA_STACK_LIMIT);
    if (parser->count == FORMULA_STEP_LIMIT)
        fail(parser, "it is too long: the limit is %d numbers, names and operators", FORMULA_STEP_LIMIT);
    if (!parser->failed) parser->steps[parser->count++] = step;
}

static void skip_spaces(FormulaParser *parser) {
    for (const char *next = parser->at;; parser->at = next) {
        uint32_t character = utf8_next(&next);
        if (character != '\n' && !utf8_is_space(character)) return;
    }
}

static bool accept(FormulaParser *parser, char mark) {
    skip_spaces(parser);
    if (parser->failed || *parser->at != mark) return false;
    parser->at++;
    return true;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

/* A hyphen may be part of a name or a minus; a dot follows source or target. */
static size_t word_length(const char *text) {
    size_t length = 0;
    while (length < LONGEST_NAME &&
           (is_letter(text[length]) || is_digit(text[length]) || text[length] == '-' || text[length] == '.'))
        length++;
    return length;
}

static int32_t parse_number(FormulaParser *parser, bool negative) {
    int64_t number = 0;
    for (; is_digit(*parser->at) && number <= INT32_MAX; parser->at++) number = number * 10 + (*parser->at - '0');
    if (is_digit(*parser->at) || number > (int64_t)INT32_MAX + negative)
        fail(parser, "a number is out of range: the limit is %d", INT32_MAX);
    if (*parser->at == '.') fail(parser, "numbers must be whole; for a fraction, multiply and then divide");
    return int_saturate(negative ? -number : number);
}

static bool at_die(const char *text) {
    return (text[0] == 'd' || text[0] == 'D') && is_digit(text[1]);
}

static void parse_dice(FormulaParser *parser, int32_t count) {
    parser->at++;
    int32_t sides = parse_number(parser, false);
    if (count > DICE_COUNT_LIMIT) fail(parser, "too many dice: the limit is %d", DICE_COUNT_LIMIT);
    if (sides < 1) fail(parser, "a die needs at least 1 side");
    emit(parser, (FormulaStep){FORMULA_DICE, count, sides});
}

static int32_t find_variable(const char *name) {
    int32_t variable = 0;
    while (variable < VARIABLE_COUNT && strcmp(VARIABLE_NAMES[variable], name) != 0) variable++;
    return variable;
}

static const char *after_prefix(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : name;
}

static const char *without_side(const char *name) {
    return after_prefix(name, name[0] == TARGET_PREFIX[0] ? TARGET_PREFIX : SOURCE_PREFIX);
}

static bool emit_name(FormulaParser *parser, const char *name) {
    int32_t variable = find_variable(after_prefix(name, SOURCE_PREFIX));
    Ref stat = defs_find(parser->defs, TABLE_STAT, without_side(name));
    bool of_target = after_prefix(name, TARGET_PREFIX) != name;
    if (stat && variable >= FIRST_UNRESERVED_VARIABLE) variable = VARIABLE_COUNT;
    if (variable < VARIABLE_COUNT) emit(parser, (FormulaStep){FORMULA_VARIABLE, variable, 0});
    if (variable == VARIABLE_COUNT && stat)
        emit(parser, (FormulaStep){of_target ? FORMULA_TARGET_STAT : FORMULA_SOURCE_STAT, stat, 0});
    return variable < VARIABLE_COUNT || stat;
}

static void report_unknown_name(FormulaParser *parser, const char *name) {
    Suggestion suggestion = {.wanted = without_side(name)};
    Arena scratch = {0};
    for (Ref stat = 1; stat <= defs_count(parser->defs, TABLE_STAT); stat++) {
        const char *id = defs_head(parser->defs, TABLE_STAT, stat)->id;
        suggestion_offer(&suggestion, id);
        if (strchr(suggestion.wanted, '.'))
            suggestion_offer(&suggestion, arena_format(&scratch, "%s%s", TARGET_PREFIX, id));
    }
    for (int32_t i = 0; i < VARIABLE_COUNT && suggestion.wanted == name; i++)
        suggestion_offer(&suggestion, VARIABLE_NAMES[i]);
    fail(parser, "unknown stat '%s'%s", name, suggestion_text(&suggestion, &scratch));
    arena_free(&scratch);
}

/* The longest name that ends at a hyphen or at the end of the word wins. */
static void parse_name(FormulaParser *parser) {
    char name[LONGEST_NAME + 1] = "";
    size_t whole = word_length(parser->at);
    memcpy(name, parser->at, whole);
    for (char *end = name + whole; end; end = strrchr(name, '-')) {
        *end = '\0';
        if (!emit_name(parser, name)) continue;
        parser->at += strlen(name);
        return;
    }
    if (at_die(name)) {
        parse_dice(parser, 1);
        return;
    }
    memcpy(name, parser->at, whole);
    report_unknown_name(parser, name);
}

/* Moves past "min(" or "max(" if that is next. */
static bool accept_call(FormulaParser *parser, const char *function) {
    const char *start = parser->at;
    parser->at = after_prefix(start, function);
    if (parser->at != start && accept(parser, '(')) return true;
    parser->at = start;
    return false;
}

static void parse_arguments(FormulaParser *parser, FormulaCode code) {
    parse_sum(parser);
    if (!accept(parser, ',')) fail_expecting(parser, "a comma and a second value");
    do {
        parse_sum(parser);
        emit(parser, (FormulaStep){.code = code});
    } while (accept(parser, ','));
    if (!accept(parser, ')')) fail_expecting(parser, "')'");
}

static void parse_factor(FormulaParser *parser) {
    if (++parser->nesting > FORMULA_NESTING_LIMIT)
        fail(parser, "it is nested too deeply: the limit is %d levels", FORMULA_NESTING_LIMIT);
    bool negative = accept(parser, '-');
    if (parser->failed) return;
    if (is_digit(*parser->at) && !at_die(parser->at + strspn(parser->at, "0123456789"))) {
        emit(parser, (FormulaStep){.code = FORMULA_NUMBER, .value = parse_number(parser, negative)});
    } else if (negative || accept(parser, '+')) {
        parse_factor(parser);
        if (negative) emit(parser, (FormulaStep){.code = FORMULA_NEGATE});
    } else if (is_digit(*parser->at)) {
        parse_dice(parser, parse_number(parser, false));
    } else if (accept(parser, '(')) {
        parse_sum(parser);
        if (!accept(parser, ')')) fail_expecting(parser, "')'");
    } else if (accept_call(parser, "min")) {
        parse_arguments(parser, FORMULA_MIN);
    } else if (accept_call(parser, "max")) {
        parse_arguments(parser, FORMULA_MAX);
    } else if (is_letter(*parser->at)) {
        parse_name(parser);
    } else {
        fail_expecting(parser, "a number, dice, a stat or '('");
    }
    parser->nesting--;
}

static void parse_product(FormulaParser *parser) {
    parse_factor(parser);
    while (accept(parser, '*') || accept(parser, '/') || accept(parser, '%')) {
        char mark = parser->at[-1];
        parse_factor(parser);
        FormulaStep step = {.code = FORMULA_MULTIPLY};
        if (mark == '/') step.code = FORMULA_DIVIDE;
        if (mark == '%') step.code = FORMULA_REMAINDER;
        emit(parser, step);
    }
}

static void parse_sum(FormulaParser *parser) {
    parse_product(parser);
    while (accept(parser, '+') || accept(parser, '-')) {
        char mark = parser->at[-1];
        parse_product(parser);
        emit(parser, (FormulaStep){.code = mark == '+' ? FORMULA_ADD : FORMULA_SUBTRACT});
    }
}

bool formula_parse(Defs *defs, const char *text, Formula *formula, Buffer *problem) {
    FormulaParser parser = {.defs = defs, .at = text, .problem = problem};
    parse_sum(&parser);
    if (*parser.at) fail_expecting(&parser, "one of + - * / %");
    if (parser.failed) return false;
    if (parser.count == 1 && parser.steps[0].code == FORMULA_NUMBER) {
        *formula = (Formula){.constant = parser.steps[0].value};
    } else {
        *formula = (Formula){arena_copy(&defs->arena, parser.steps, (size_t)parser.count * sizeof *parser.steps),
                             parser.count, 0};
    }
    return true;
}

bool formula_name_is_free(const char *name) {
    return is_letter(*name) && word_length(name) == strlen(name) && !at_die(name) &&
           find_variable(name) >= FIRST_UNRESERVED_VARIABLE && strcmp(name, "min") != 0 && strcmp(name, "max") != 0;
}
