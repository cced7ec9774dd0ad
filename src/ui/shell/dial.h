/* A screen that asks for a number: typed, or dialled a digit at a time with a pad or the mouse. */
#pragma once

#include "ui/shell/context.h"

typedef struct DialDesc {
    const char *title; /* a key */
    int32_t value, least, most;
    void (*take)(Ui *ui, int32_t value); /* called once the screen has closed, with a value in range */
} DialDesc;

void dial_open(Ui *ui, DialDesc desc);
