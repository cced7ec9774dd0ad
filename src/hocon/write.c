#include "hocon/write.h"

#include <string.h>

enum { INDENT = 2, WIDEST_LINE = 100, ONE_LINE = -1 };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char WORD_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

/* JSON is stricter than HOCON's readers: it has no 01, 1. or -.5. */
static void write_json_number(const char *number, Buffer *text) {
    if (*number == '-') buffer_add_char(text, *number++);
    while (number[0] == '0' && number[1] >= '0' && number[1] <= '9') number++;
    if (*number == '.') buffer_add_char(text, '0');
    for (; *number; number++) {
        buffer_add_char(text, *number);
        if (number[0] == '.' && (number[1] < '0' || number[1] > '9')) buffer_add_char(text, '0');
    }
}

void hocon_write_json(const HoconValue *value, Buffer *text) {
    if (value->type == HOCON_NUMBER) {
        write_json_number(value->text, text);
    } else if (value->type == HOCON_NULL || value->type == HOCON_BOOLEAN) {
        buffer_add_text(text, value->text);
    } else if (value->type == HOCON_ARRAY || value->type == HOCON_OBJECT) {
        bool is_object = value->type == HOCON_OBJECT;
        buffer_add_char(text, is_object ? '{' : '[');
        for (int32_t i = 0; i < value->count; i++) {
            if (i) buffer_add_char(text, ',');
            if (is_object) buffer_add_quoted(text, value->fields[i].key, (size_t)value->fields[i].key_length);
            if (is_object) buffer_add_char(text, ':');
            hocon_write_json(is_object ? value->fields[i].value : value->items[i], text);
        }
        buffer_add_char(text, is_object ? '}' : ']');
    } else {
        buffer_add_quoted(text, value->text, (size_t)value->count);
    }
}

static void write_word(const char *word, int32_t length, Buffer *text) {
    static const char *const KEYWORDS[] = {"true", "false", "null", "include"};
    bool bare = strspn(word, LETTERS) > 0 && strspn(word, WORD_CHARACTERS) == (size_t)length;
    for (int32_t i = 0; i < COUNT_OF(KEYWORDS); i++) bare &= strcmp(word, KEYWORDS[i]) != 0;
    if (bare) {
        buffer_add_text(text, word);
    } else {
        buffer_add_quoted(text, word, (size_t)length);
    }
}

static const HoconValue *member_value(const HoconValue *value, int32_t index) {
    return value->type == HOCON_OBJECT ? value->fields[index].value : value->items[index];
}

static bool is_container(const HoconValue *value) {
    return value->type == HOCON_ARRAY || value->type == HOCON_OBJECT;
}

/* About how much of `room` is left once the value is written on one line; negative as soon as it does not fit. */
static int32_t room_after(const HoconValue *value, int32_t room) {
    if (!is_container(value)) return room - value->count - 2;
    room -= 4;
    for (int32_t i = 0; i < value->count && room >= 0; i++)
        room = room_after(member_value(value, i),
                          room - (value->type == HOCON_OBJECT ? value->fields[i].key_length + 3 : 0));
    return room;
}

static void write_value(const HoconValue *value, int32_t depth, Buffer *text);

static void write_member(const HoconValue *value, int32_t index, int32_t depth, Buffer *text) {
    if (value->type == HOCON_OBJECT) {
        const HoconField *field = &value->fields[index];
        write_word(field->key, field->key_length, text);
        buffer_add_text(text, field->value->type == HOCON_OBJECT ? " " : " = ");
    }
    write_value(member_value(value, index), depth, text);
}

static void start_line(int32_t depth, Buffer *text) {
    buffer_format(text, "\n%*s", depth * INDENT, "");
}

static void write_value(const HoconValue *value, int32_t depth, Buffer *text) {
    if (value->type == HOCON_STRING) write_word(value->text, value->count, text);
    if (value->type < HOCON_STRING) buffer_add_text(text, value->text);
    if (!is_container(value)) return;
    bool is_object = value->type == HOCON_OBJECT;
    bool one_line = depth == ONE_LINE || !value->count || room_after(value, WIDEST_LINE - depth * INDENT) >= 0;
    const char *padding = is_object && one_line && value->count ? " " : "";
    buffer_format(text, "%c%s", is_object ? '{' : '[', padding);
    for (int32_t i = 0; i < value->count; i++) {
        if (one_line && i) buffer_add_text(text, ", ");
        if (!one_line) start_line(depth + 1, text);
        write_member(value, i, depth == ONE_LINE ? depth : depth + 1, text);
    }
    if (!one_line) start_line(depth, text);
    buffer_format(text, "%s%c", padding, is_object ? '}' : ']');
}

void hocon_write(const HoconValue *value, Buffer *text) {
    if (value->type != HOCON_OBJECT) {
        write_value(value, 0, text);
        return;
    }
    for (int32_t i = 0; i < value->count; i++) {
        if (i) start_line(0, text);
        write_member(value, i, 0, text);
    }
}

void hocon_write_line(const HoconValue *value, Buffer *text) {
    write_value(value, ONE_LINE, text);
}
