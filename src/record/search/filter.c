#include "record/search/filter.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers/number.h"
#include "base/text/suggest.h"
#include "record/state/describe.h"

static const char SEPARATORS[] = " \t,|", WORD_ENDS[] = " \t,|=!<>";

/* The fields that every event has, besides those of its type. */
static const EventField TURN_FIELD = {"turn", EVENT_FIELD_NUMBER, .offset = offsetof(Event, turn)};
static const EventField WHO_FIELD = {"who", EVENT_FIELD_ACTOR, .offset = offsetof(Event, who)};
static const EventField ITEM_FIELD = {"item", EVENT_FIELD_REF, offsetof(Event, who.kind), .table = TABLE_ITEM};

/* A sign comes before any that is the start of it. */
const char *const RELATION_SIGNS[RELATION_COUNT] = {[IS_EQUAL] = "=",     [IS_NOT_EQUAL] = "!=", [IS_AT_MOST] = "<=",
                                                    [IS_AT_LEAST] = ">=", [IS_LESS] = "<",       [IS_MORE] = ">"};

bool relation_read(const char **text, Relation *relation) {
    if (strncmp(*text, "==", 2) == 0) ++*text;
    for (Relation each = 0; each < RELATION_COUNT; each++) {
        if (strncmp(*text, RELATION_SIGNS[each], strlen(RELATION_SIGNS[each])) != 0) continue;
        *text += strlen(RELATION_SIGNS[each]);
        *relation = each;
        return true;
    }
    return false;
}

bool relation_holds(Relation relation, int64_t first, int64_t second) {
    switch (relation) {
    case IS_EQUAL: return first == second;
    case IS_NOT_EQUAL: return first != second;
    case IS_AT_MOST: return first <= second;
    case IS_AT_LEAST: return first >= second;
    case IS_LESS: return first < second;
    case IS_MORE: return first > second;
    case RELATION_COUNT: break;
    }
    return false;
}

static const EventField *find_field(const Event *event, const char *key) {
    if (strcmp(key, TURN_FIELD.key) == 0) return &TURN_FIELD;
    if (strcmp(key, WHO_FIELD.key) == 0) return &WHO_FIELD;
    if (strcmp(key, ITEM_FIELD.key) == 0 && event->who.role == ROLE_ITEM) return &ITEM_FIELD;
    for (const EventField *field = event_info(event->type)->fields; field->key; field++)
        if (strcmp(field->key, key) == 0) return field;
    return NULL;
}

/* NULL too if the filter lets no event of that type through. */
static const EventField *find_field_of_type(const EventFilter *filter, EventType type, const char *key) {
    if (filter->names_types && !filter->types[type]) return NULL;
    return find_field(&(Event){.type = type, .who.role = ROLE_ITEM}, key);
}

/* Parsing */

bool is_event_name(const char *name) {
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++)
        if (strcmp(event_name(type), name) == 0) return true;
    return false;
}

static bool add_type(EventFilter *filter, const char *name, Buffer *problem) {
    Suggestion suggestion = {.wanted = name};
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        if (strcmp(event_name(type), name) == 0) return filter->types[type] = filter->names_types = true;
        suggestion_offer(&suggestion, event_name(type));
    }
    buffer_format(problem, "there is no event '%s'%s", name, suggestion_text(&suggestion, &filter->arena));
    return false;
}

/* A word, text in quotes, or a cell in brackets. NULL if there is none, or it is never closed. */
static const char *read_value(Arena *arena, const char **text) {
    const char *start = *text;
    if (!*start || !strchr("\"'[", *start)) {
        *text += strcspn(start, WORD_ENDS);
        return *text > start ? arena_copy(arena, start, (size_t)(*text - start)) : NULL;
    }
    const char *end = strchr(start + 1, *start == '[' ? ']' : *start);
    if (!end) return NULL;
    *text = end + 1;
    char *value = arena_alloc(arena, (size_t)(end - start)), *next = value;
    for (const char *at = start + 1; at < end; at++)
        if (*start != '[' || *at != ' ') *next++ = *at;
    return value;
}

/* A test that no event could pass is a slip, and would look like a search that found nothing. */
static bool check_test(EventFilter *filter, const FieldTest *test, Buffer *problem) {
    Suggestion suggestion = {.wanted = test->key};
    bool is_known = false, is_number = false;
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        const EventField *field = find_field_of_type(filter, type, test->key);
        is_known |= field != NULL;
        is_number |= field && field->type == EVENT_FIELD_NUMBER;
        for (field = event_info(type)->fields; field->key; field++) suggestion_offer(&suggestion, field->key);
    }
    int64_t number;
    bool orders = test->relation != IS_EQUAL && test->relation != IS_NOT_EQUAL;
    if (!is_known)
        buffer_format(problem, "no such event has a field '%s'%s", test->key,
                      suggestion_text(&suggestion, &filter->arena));
    else if (orders && !(is_number && number_parse_signed(test->value, &number)))
        buffer_format(problem, "only numbers are less or more, and '%s' or '%s' is none", test->key, test->value);
    else
        return true;
    return false;
}

static bool add_term(EventFilter *filter, const char **text, Buffer *problem) {
    const char *start = *text;
    FieldTest test = {.key = read_value(&filter->arena, text)};
    *text += strspn(*text, " ");
    if (test.key && !relation_read(text, &test.relation))
        return strcmp(test.key, "and") == 0 || add_type(filter, test.key, problem);
    *text += strspn(*text, " ");
    if (test.key) test.value = read_value(&filter->arena, text);
    if (test.value)
        arrput(filter->tests, test);
    else
        buffer_format(problem, "'%s' is neither an event nor a test such as after<20", start);
    return test.value != NULL;
}

bool filter_add(EventFilter *filter, const char *text, Buffer *problem) {
    while (*(text += strspn(text, SEPARATORS)))
        if (!add_term(filter, &text, problem)) return false;
    for (int32_t i = 0; i < arrcount(filter->tests); i++)
        if (!check_test(filter, &filter->tests[i], problem)) return false;
    return true;
}

void filter_require(EventFilter *filter, const char *key, const char *value) {
    arrput(filter->tests, ((FieldTest){key, IS_EQUAL, arena_text(&filter->arena, value)}));
}

static bool is_a_name(const Defs *defs, const char *name) {
    if (strchr(name, '#') || strcmp(name, "null") == 0 || strcmp(name, "ground") == 0) return true;
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (strcmp(name, ROLE_NAMES[role]) == 0) return true;
    for (TableId table = TABLE_NONE + 1; table < TABLE_COUNT; table++)
        if (defs_find(defs, table, name)) return true;
    return false;
}

static bool takes_a_name(const EventFilter *filter, const char *key) {
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        const EventField *field = find_field_of_type(filter, type, key);
        if (field && field->type != EVENT_FIELD_REF && field->type != EVENT_FIELD_ACTOR &&
            field->type != EVENT_FIELD_CAUSE)
            return false;
    }
    return true;
}

const char *filter_unknown_name(const EventFilter *filter, const Defs *defs) {
    for (int32_t i = 0; i < arrcount(filter->tests); i++) {
        const FieldTest *test = &filter->tests[i];
        if (takes_a_name(filter, test->key) && !is_a_name(defs, test->value)) return test->value;
    }
    return NULL;
}

void filter_free(EventFilter *filter) {
    arrfree(filter->tests);
    arena_free(&filter->arena);
    *filter = (EventFilter){0};
}

/* Matching */

bool actor_answers_to(const Defs *defs, Actor actor, const char *name) {
    if (!actor.role) return false;
    const char *kind = describe_kind(defs, actor);
    if (strcmp(name, kind) == 0 || strcmp(name, ROLE_NAMES[actor.role]) == 0) return true;
    if (actor.name && strcmp(name, defs_head(defs, TABLE_NAME, actor.name)->id) == 0) return true;
    size_t length = strlen(kind);
    uint64_t id;
    return strncmp(name, kind, length) == 0 && name[length] == '#' && number_parse(name + length + 1, &id) &&
           id == (uint64_t)actor.handle.generation;
}

static bool is_cell(Cell cell, const char *text) {
    char own[32];
    snprintf(own, sizeof own, "%d,%d", cell.x, cell.y);
    return strcmp(own, text) == 0;
}

/* What is printed as null, or left out, is "null". */
static bool field_is(const Defs *defs, const EventField *field, const void *value, const char *text) {
    const Actor *actor = value;
    const int32_t *number = value;
    switch (field->type) {
    case EVENT_FIELD_ACTOR: return actor->role ? actor_answers_to(defs, *actor, text) : strcmp(text, "null") == 0;
    case EVENT_FIELD_CAUSE: return actor->role ? actor_answers_to(defs, *actor, text) : strcmp(text, "ground") == 0;
    case EVENT_FIELD_CELL: return is_cell(*(const Cell *)value, text);
    case EVENT_FIELD_REF: return strcmp(text, *number ? defs_head(defs, field->table, *number)->id : "null") == 0;
    case EVENT_FIELD_WORD: return strcmp(text, field->word(*number)) == 0;
    case EVENT_FIELD_TEXT: return strcmp(text, *(const char *const *)value ? *(const char *const *)value : "null") == 0;
    case EVENT_FIELD_BOOL:
    case EVENT_FIELD_MARK: return strcmp(text, *(const bool *)value ? "true" : "false") == 0;
    case EVENT_FIELD_NUMBER: break;
    }
    return false;
}

static bool test_holds(const FieldTest *test, const Defs *defs, const Event *event) {
    const EventField *field = find_field(event, test->key);
    if (!field) return false;
    const void *value = event_field(event, field);
    int64_t number;
    if (field->type == EVENT_FIELD_NUMBER && number_parse_signed(test->value, &number))
        return relation_holds(test->relation, *(const int32_t *)value, number);
    return test->relation == (field_is(defs, field, value, test->value) ? IS_EQUAL : IS_NOT_EQUAL);
}

bool filter_passes(const EventFilter *filter, const Defs *defs, const Event *event) {
    if (filter->names_types && !filter->types[event->type]) return false;
    for (int32_t i = 0; i < arrcount(filter->tests); i++)
        if (!test_holds(&filter->tests[i], defs, event)) return false;
    return true;
}
