#include "ui/kit/words.h"

#include <inttypes.h>
#include <string.h>

#include "base/text/utf8.h"
#include "ui/kit/kit.h"

static Buffer *begin(Kit *kit) {
    buffer_truncate(&kit->wording, 0);
    return &kit->wording;
}

static const char *finish(Kit *kit) {
    return arena_copy(&kit->scratch, kit->wording.data, kit->wording.length);
}

const char *ui_find_text(Kit *kit, const char *group, const char *id) {
    buffer_format(begin(kit), "ui.%s%s%s", group, *id ? "." : "", id);
    const char *key = kit->wording.data, *text = kit->texts.find(kit->texts.context, key);
    return text == key ? NULL : text;
}

const char *ui_text_in(Kit *kit, const char *group, const char *id) {
    const char *text = ui_find_text(kit, group, id);
    /* The key is still in `wording`, and is shown in place of a missing text. */
    return text ? text : finish(kit);
}

const char *ui_text(Kit *kit, const char *key) {
    return ui_text_in(kit, key, "");
}

const char *ui_fill(Kit *kit, const char *pattern, const TextValue *values) {
    text_fill(begin(kit), pattern, values);
    return finish(kit);
}

const char *ui_count(Kit *kit, const char *key, int64_t count) {
    return ui_fill(kit, ui_text_in(kit, key, count == 1 ? "one" : "many"), TEXT_VALUES({"count", .number = count}));
}

const char *ui_number(Kit *kit, int64_t number) {
    buffer_format(begin(kit), "%" PRId64, number);
    return finish(kit);
}

const char *ui_seed(Kit *kit, uint64_t seed) {
    buffer_format(begin(kit), "%" PRIu64, seed);
    return finish(kit);
}

const char *ui_capitalised(Kit *kit, const char *text) {
    if (!*text) return text;
    uint32_t first = utf8_next(&text);
    utf8_append(begin(kit), utf8_capital(first));
    buffer_add_text(&kit->wording, text);
    return finish(kit);
}

const char *ui_uncapitalised(Kit *kit, const char *text) {
    if (!*text) return text;
    uint32_t first = utf8_next(&text);
    utf8_append(begin(kit), utf8_lower(first));
    buffer_add_text(&kit->wording, text);
    return finish(kit);
}

const char *ui_joined(Kit *kit, const char *key, const char *first, const char *second) {
    if (!first || !second) return first ? first : second;
    return UI_FILL(kit, key, {"first", .text = first}, {"second", .text = second});
}

const char *ui_label_text(Kit *kit, ControlLabel label) {
    if (label.shape == LABEL_NONE) return ui_text(kit, "key.unbound");
    const char *word = label.word ? ui_text_in(kit, "key", label.word) : "";
    buffer_format(begin(kit), "%s%s%s", word, *word && *label.symbol ? " " : "", label.symbol);
    return finish(kit);
}

const char *ui_with_controls(Kit *kit, const char *pattern) {
    if (!strchr(pattern, '{')) return pattern;
    TextValue values[INPUT_ACTION_COUNT] = {{0}};
    for (InputAction action = INPUT_NONE + 1; action < INPUT_ACTION_COUNT; action++) {
        const char *label = ui_label_text(kit, input_prompt(kit->input, action));
        values[action - 1] =
            (TextValue){input_action_name(action), UI_FILL(kit, "key.in-text", {"key", .text = label}), 0};
    }
    return ui_fill(kit, pattern, values);
}
