#include "ui/words.h"

#include <inttypes.h>
#include <string.h>

#include "base/text/utf8.h"
#include "ui/ui.h"

static Buffer *begin(Ui *ui) {
    buffer_truncate(&ui->wording, 0);
    return &ui->wording;
}

static const char *finish(Ui *ui) {
    return arena_copy(&ui->scratch, ui->wording.data, ui->wording.length);
}

const char *ui_text_in(Ui *ui, const char *group, const char *id) {
    buffer_format(begin(ui), "ui.%s%s%s", group, *id ? "." : "", id);
    const char *text = text_get(ui->library.defs, ui->wording.data);
    return text == ui->wording.data ? finish(ui) : text;
}

const char *ui_text(Ui *ui, const char *key) {
    return ui_text_in(ui, key, "");
}

const char *ui_fill(Ui *ui, const char *pattern, const TextValue *values) {
    text_fill(begin(ui), pattern, values);
    return finish(ui);
}

const char *ui_count(Ui *ui, const char *key, int64_t count) {
    return ui_fill(ui, ui_text_in(ui, key, count == 1 ? "one" : "many"), TEXT_VALUES({"count", .number = count}));
}

const char *ui_number(Ui *ui, int64_t number) {
    buffer_format(begin(ui), "%" PRId64, number);
    return finish(ui);
}

const char *ui_seed(Ui *ui, uint64_t seed) {
    buffer_format(begin(ui), "%" PRIu64, seed);
    return finish(ui);
}

const char *ui_capitalised(Ui *ui, const char *text) {
    if (!*text) return text;
    uint32_t first = utf8_next(&text);
    utf8_append(begin(ui), utf8_capital(first));
    buffer_add_text(&ui->wording, text);
    return finish(ui);
}

const char *ui_label_text(Ui *ui, ControlLabel label) {
    if (label.shape == LABEL_NONE) return ui_text(ui, "key.unbound");
    const char *word = label.word ? ui_text_in(ui, "key", label.word) : "";
    buffer_format(begin(ui), "%s%s%s", word, *word && *label.symbol ? " " : "", label.symbol);
    return finish(ui);
}

const char *ui_with_controls(Ui *ui, const char *pattern) {
    if (!strchr(pattern, '{')) return pattern;
    TextValue values[INPUT_ACTION_COUNT] = {{0}};
    for (InputAction action = INPUT_NONE + 1; action < INPUT_ACTION_COUNT; action++) {
        const char *label = ui_label_text(ui, input_prompt(ui->input, action));
        values[action - 1] =
            (TextValue){input_action_name(action), UI_FILL(ui, "key.in-text", {"key", .text = label}), 0};
    }
    return ui_fill(ui, pattern, values);
}
