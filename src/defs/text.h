/* Text that players see: looked up by key, with {placeholders} filled in by name. */
#pragma once

#include "base/memory/buffer.h"
#include "defs/defs.h"

/* A placeholder and what replaces it: `text`, or `number` if that is NULL. */
typedef struct TextValue {
    const char *name;
    const char *text;
    int64_t number;
} TextValue;

/* For text_fill: TEXT_VALUES({"who", .text = name}, {"amount", .number = 3}) */
#define TEXT_VALUES(...) ((const TextValue[]){__VA_ARGS__, {0}})

/* The text under a dotted key; the key itself if there is none, so that the gap shows. */
const char *text_get(const Defs *defs, const char *key);

/* Appends `pattern` with its placeholders filled in. An unknown one stays as it is. `values` may be NULL. */
void text_fill(Buffer *out, const char *pattern, const TextValue *values);
