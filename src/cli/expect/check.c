#include "cli/expect/check.h"

#include "base/numbers/number.h"
#include "cli/expect/question.h"
#include "record/search/filter.h"

static const char NO[] = "no ", ERROR[] = "error ";

const HoconValue **checks_list(const HoconValue *tree, Diagnostics *diagnostics) {
    const HoconValue *expect = hocon_get(tree, "expect"), **checks = NULL;
    if (!expect || expect->type == HOCON_NULL) return NULL;
    bool is_list = expect->type == HOCON_ARRAY;
    for (int32_t i = 0; i < (is_list ? expect->count : 1); i++) {
        const HoconValue *check = is_list ? expect->items[i] : expect;
        if (check->type == HOCON_STRING)
            arrput(checks, check);
        else
            diagnostics_error(diagnostics, check->origin,
                              "a check is text in quotes, such as \"knight.hp == 5\", not %s",
                              hocon_type_name(check->type));
    }
    return checks;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool happened(Asking *asking, const char *filter, bool wanted, Buffer *instead) {
    int32_t count = question_count_events(asking, filter);
    if (count < 0) return false;
    if (count == 0 && wanted) buffer_add_text(instead, "there was no such event");
    if (count > 0 && !wanted) buffer_format(instead, "such events: %d", count);
    return (count > 0) == wanted;
}

/* Puts a value that is written out into the form that question_plain_text gives. */
static const char *plain_literal(Asking *asking, const char *text) {
    char *plain = arena_text(&asking->arena, text), *next = plain, quote = 0;
    for (; *text; text++) {
        if (quote ? *text == quote : *text == '\'' || *text == '"')
            quote = quote ? 0 : *text;
        else if (quote || *text != ' ')
            *next++ = *text;
    }
    *next = '\0';
    return plain;
}

/* It is a question if its first word leads on, as in "knight.hp" and "count(moved)". NULL if that makes no sense. */
static const char *read_right_side(Asking *asking, const char *text) {
    text += strspn(text, " ");
    size_t word = strcspn(text, " '\"[.(");
    if (!word || !text[word] || !strchr("[.(", text[word])) return plain_literal(asking, text);
    const HoconValue *value = question_ask(asking, &text);
    if (value && text[strspn(text, " ")]) buffer_format(&asking->problem, "'%s' is left over", text);
    return asking->problem.length ? NULL : question_plain_text(asking, value);
}

static bool compare(Asking *asking, const char *text, Buffer *instead) {
    const HoconValue *value = question_ask(asking, &text);
    if (!value) return false;
    text += strspn(text, " ");
    Relation relation;
    if (!relation_read(&text, &relation)) {
        buffer_add_text(&asking->problem, "a sign such as == or < is missing");
        return false;
    }
    const char *found = question_plain_text(asking, value), *wanted = read_right_side(asking, text);
    if (!wanted) return false;
    int64_t first, second;
    bool are_numbers = number_parse_signed(found, &first) && number_parse_signed(wanted, &second);
    bool holds = are_numbers ? relation_holds(relation, first, second)
                             : relation == (strcmp(found, wanted) == 0 ? IS_EQUAL : IS_NOT_EQUAL);
    if (!holds) buffer_format(instead, "it is %s", found);
    return holds;
}

bool check_holds(const char *check, const Playthrough *play, Buffer *instead) {
    Asking asking = {.play = play};
    bool holds = false;
    check += strspn(check, " ");
    if (check_wants_error(check))
        buffer_add_text(instead, "there was no error");
    else if (starts_with(check, NO))
        holds = happened(&asking, check + strlen(NO), false, instead);
    else if (question_is_filter(&asking, check))
        holds = happened(&asking, check, true, instead);
    else
        holds = compare(&asking, check, instead);
    buffer_add_text(instead, buffer_text(&asking.problem));
    asking_free(&asking);
    return holds;
}

bool check_wants_error(const char *check) {
    return starts_with(check, ERROR);
}

bool check_holds_of_errors(const char *check, const char *errors) {
    return check_wants_error(check) && strstr(errors, check + strlen(ERROR)) != NULL;
}
