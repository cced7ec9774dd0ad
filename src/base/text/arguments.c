#include "base/text/arguments.h"

#include <string.h>

#include "base/text/suggest.h"

Arguments arguments_start(int count, const char *const *arguments) {
    return (Arguments){.next = arguments + int_min(count, 1), .end = arguments + count};
}

const char *arguments_peek(const Arguments *arguments) {
    return arguments->next < arguments->end ? *arguments->next : NULL;
}

const char *arguments_take_word(Arguments *arguments) {
    ENSURE(arguments->next < arguments->end);
    return *arguments->next++;
}

/* The row that an argument names, or -1 with a complaint. */
static int32_t find_spec(const char *argument, const OptionSpec *specs, int32_t count, Buffer *complaint) {
    Arena arena = {0};
    const char *name = arena_copy(&arena, argument, strcspn(argument, "="));
    Suggestion suggestion = {.wanted = name};
    int32_t found = -1;
    for (int32_t i = 0; i < count; i++) {
        bool is_short = specs[i].short_name && strcmp(specs[i].short_name, argument) == 0;
        if (is_short || strcmp(specs[i].name, name) == 0) found = i;
        suggestion_offer(&suggestion, specs[i].name);
    }
    if (found < 0) buffer_format(complaint, "unknown option '%s'%s", name, suggestion_text(&suggestion, &arena));
    arena_free(&arena);
    return found;
}

bool arguments_take_option(Arguments *arguments, const OptionSpec *specs, int32_t count, ParsedOption *option,
                           Buffer *complaint) {
    const char *argument = arguments_take_word(arguments);
    const char *equals = strchr(argument, '=');
    *option = (ParsedOption){.index = find_spec(argument, specs, count, complaint)};
    if (option->index < 0) return false;

    const OptionSpec *spec = &specs[option->index];
    if (!spec->value) {
        if (equals) buffer_format(complaint, "%s takes no value", spec->name);
        return !equals;
    }
    if (equals) {
        option->value = equals + 1;
        return true;
    }
    const char *next = arguments_peek(arguments);
    bool is_optional = spec->value[0] == '[';
    if (is_optional && (!next || next[0] == '-')) return true;
    if (!next) {
        buffer_format(complaint, "%s must be followed by %s", spec->name, spec->wants ? spec->wants : spec->value);
        return false;
    }
    option->value = arguments_take_word(arguments);
    return true;
}
