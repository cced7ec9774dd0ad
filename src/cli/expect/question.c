#include "cli/expect/question.h"

#include <inttypes.h>

#include "base/numbers/number.h"
#include "base/text/suggest.h"
#include "cli/json.h"
#include "cli/report.h"
#include "record/search/filter.h"

enum { MOST_NESTED_CALLS = 8 };

static const char WORD_ENDS[] = " .[]()=!<>";
static const HoconValue NOTHING = {.type = HOCON_NULL, .count = 4, .text = "null"};

PRINTF_LIKE(2, 3) static const HoconValue *complain(Asking *asking, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&asking->problem, format, arguments);
    va_end(arguments);
    return NULL;
}

static const char *read_until(Asking *asking, const char **text, const char *ends) {
    size_t length = strcspn(*text, ends);
    *text += length;
    return arena_copy(&asking->arena, *text - length, length);
}

/* Making values */

/* `json` is an object that is still open, with the one member "value". It is freed. */
static const HoconValue *read_back(Asking *asking, Buffer *json) {
    json_end_line(json);
    arrput(asking->readers, hocon_reader_new(&asking->diagnostics));
    hocon_add_text(arrlast(asking->readers), "value", json->data, json->length);
    buffer_free(json);
    const HoconValue *value = hocon_get(hocon_resolve(arrlast(asking->readers)), "value");
    return value ? value : complain(asking, "there is too much of that to look through");
}

static const HoconValue *new_number(Asking *asking, int64_t number) {
    HoconValue *value = ARENA_NEW(&asking->arena, HoconValue, 1);
    const char *text = arena_format(&asking->arena, "%" PRId64, number);
    *value = (HoconValue){.type = HOCON_NUMBER, .count = (int32_t)strlen(text), .text = text};
    return value;
}

static void add_plain_text(const HoconValue *value, Buffer *text) {
    if (hocon_is_scalar(value)) {
        buffer_add_text(text, value->text);
        return;
    }
    bool is_list = value->type == HOCON_ARRAY;
    buffer_add_char(text, is_list ? '[' : '{');
    for (int32_t i = 0; i < value->count; i++) {
        if (i) buffer_add_char(text, ',');
        if (!is_list) buffer_format(text, "%s=", value->fields[i].key);
        add_plain_text(is_list ? value->items[i] : value->fields[i].value, text);
    }
    buffer_add_char(text, is_list ? ']' : '}');
}

const char *question_plain_text(Asking *asking, const HoconValue *value) {
    Buffer text = {0};
    add_plain_text(value, &text);
    const char *copy = arena_text(&asking->arena, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

/* Events */

bool question_is_filter(Asking *asking, const char *text) {
    const char *word = read_until(asking, &text, WORD_ENDS);
    text += strspn(text, " ");
    /* "wave == 2" asks about the state. */
    return is_event_name(word) && !relation_read(&text, &(Relation){0});
}

/* Counts the events that pass, and adds them to `json` unless that is NULL. */
static int32_t pick_events(Asking *asking, const char *text, Buffer *json) {
    const Playthrough *play = asking->play;
    const Defs *defs = play->world->defs;
    EventFilter filter = {0};
    if (filter_add(&filter, text, &asking->problem) && filter_unknown_name(&filter, defs))
        complain(asking, "nothing is called '%s'", filter_unknown_name(&filter, defs));
    int32_t count = asking->problem.length ? -1 : 0;
    for (int32_t i = 0; count >= 0 && i < arrcount(play->events); i++) {
        if (!filter_passes(&filter, defs, &play->events[i])) continue;
        if (json) report_event(json, NULL, defs, &play->events[i]);
        count++;
    }
    filter_free(&filter);
    return count;
}

int32_t question_count_events(Asking *asking, const char *filter) {
    return pick_events(asking, filter, NULL);
}

static const HoconValue *list_events(Asking *asking, const char *filter) {
    Buffer json = {0};
    json_open(&json, NULL, '{');
    json_open(&json, "value", '[');
    bool makes_sense = pick_events(asking, filter, &json) >= 0;
    json_close(&json, ']');
    const HoconValue *list = read_back(asking, &json);
    return makes_sense ? list : NULL;
}

/* Steps */

static const HoconValue *lacks_key(Asking *asking, const HoconValue *value, const char *key) {
    Suggestion suggestion = {.wanted = key};
    if (value->type == HOCON_NULL) return complain(asking, "there is nothing to take '%s' of", key);
    for (int32_t i = 0; value->type == HOCON_OBJECT && i < value->count; i++)
        suggestion_offer(&suggestion, value->fields[i].key);
    return complain(asking, "there is no '%s'%s", key, suggestion_text(&suggestion, &asking->arena));
}

/* Of a list, it is the list of each item's. */
static const HoconValue *take_key(Asking *asking, const HoconValue *value, const char *key) {
    if (value->type != HOCON_ARRAY)
        return hocon_get(value, key) ? hocon_get(value, key) : lacks_key(asking, value, key);
    const HoconValue **items = ARENA_NEW(&asking->arena, const HoconValue *, value->count);
    bool any_has_it = value->count == 0;
    for (int32_t i = 0; i < value->count; i++) {
        const HoconValue *own = hocon_get(value->items[i], key);
        items[i] = own ? own : &NOTHING;
        any_has_it |= own != NULL;
    }
    HoconValue list = {.type = HOCON_ARRAY, .count = value->count, .items = items};
    return any_has_it ? arena_copy(&asking->arena, &list, sizeof list) : lacks_key(asking, value->items[0], key);
}

/* By its place from 0, or else the first that goes by that name. */
static const HoconValue *take_item(Asking *asking, const HoconValue *list, const char *which) {
    static const char *const NAMING_KEYS[] = {"name", "kind", "item", "gift", "role"};
    if (list->type != HOCON_ARRAY) return complain(asking, "only a list has an item [%s]", which);
    uint64_t place;
    if (number_parse(which, &place)) return place < (uint64_t)list->count ? list->items[place] : &NOTHING;
    for (int32_t i = 0; i < list->count; i++) {
        for (int32_t key = 0; key < COUNT_OF(NAMING_KEYS); key++) {
            const HoconValue *name = hocon_get(list->items[i], NAMING_KEYS[key]);
            if (name && name->type == HOCON_STRING && strcmp(name->text, which) == 0) return list->items[i];
        }
    }
    return &NOTHING;
}

/* Functions */

static int64_t count_distinct(const HoconValue *list) {
    int64_t count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        int32_t first = 0;
        while (!hocon_equal(list->items[first], list->items[i])) first++;
        count += first == i;
    }
    return count;
}

static const HoconValue *fold_numbers(Asking *asking, const char *function, const HoconValue *list) {
    int64_t sum = 0, least = INT64_MAX, most = INT64_MIN;
    for (int32_t i = 0; i < list->count; i++) {
        int64_t number;
        if (list->items[i]->type != HOCON_NUMBER || !number_parse_signed(list->items[i]->text, &number))
            return complain(asking, "%s() takes a list of numbers", function);
        sum += number;
        least = number < least ? number : least;
        most = number > most ? number : most;
    }
    if (strcmp(function, "sum") == 0) return new_number(asking, sum);
    if (!list->count) return &NOTHING;
    return new_number(asking, strcmp(function, "min") == 0 ? least : most);
}

static const HoconValue *apply(Asking *asking, const char *function, const HoconValue *list) {
    if (list->type != HOCON_ARRAY) return complain(asking, "%s() takes a list", function);
    if (strcmp(function, "count") == 0) return new_number(asking, list->count);
    if (strcmp(function, "distinct") == 0) return new_number(asking, count_distinct(list));
    if (strcmp(function, "sum") == 0 || strcmp(function, "min") == 0 || strcmp(function, "max") == 0)
        return fold_numbers(asking, function, list);
    return complain(asking, "'%s' is none of events, count, distinct, sum, min and max", function);
}

/* `text` is just inside the bracket, and is left at the one that closes it. */
static const HoconValue *read_call(Asking *asking, const char *function, const char **text) {
    if (strcmp(function, "events") == 0) return list_events(asking, read_until(asking, text, ")"));
    if (strcmp(function, "count") == 0 && question_is_filter(asking, *text)) {
        int32_t count = question_count_events(asking, read_until(asking, text, ")"));
        return count < 0 ? NULL : new_number(asking, count);
    }
    if (++asking->depth > MOST_NESTED_CALLS) return complain(asking, "it has too many brackets");
    const HoconValue *argument = question_ask(asking, text);
    return argument ? apply(asking, function, argument) : NULL;
}

static const HoconValue *read_state_key(Asking *asking, const char *key) {
    Buffer json = {0};
    json_open(&json, NULL, '{');
    report_state_object(&json, "value", asking->play->world);
    const HoconValue *state = read_back(asking, &json);
    return state ? take_key(asking, state, key) : NULL;
}

static bool skip(const char **text, char wanted) {
    if (**text != wanted) return false;
    ++*text;
    return true;
}

const HoconValue *question_ask(Asking *asking, const char **text) {
    const char *word = read_until(asking, text, WORD_ENDS);
    bool is_call = skip(text, '(');
    const HoconValue *value = is_call ? read_call(asking, word, text) : read_state_key(asking, word);
    if (value && is_call && !skip(text, ')')) return complain(asking, "a ')' is missing");
    while (value) {
        if (skip(text, '.')) {
            value = take_key(asking, value, read_until(asking, text, WORD_ENDS));
        } else if (skip(text, '[')) {
            const char *which = read_until(asking, text, "]");
            value = skip(text, ']') ? take_item(asking, value, which) : complain(asking, "a ']' is missing");
        } else {
            break;
        }
    }
    return value;
}

void asking_free(Asking *asking) {
    for (int32_t i = 0; i < arrcount(asking->readers); i++) hocon_reader_free(asking->readers[i]);
    arrfree(asking->readers);
    buffer_free(&asking->problem);
    diagnostics_free(&asking->diagnostics);
    arena_free(&asking->arena);
}
