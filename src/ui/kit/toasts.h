/* Toasts: short notes that lie over any screen for a few seconds. */
#pragma once

#include "platform/draw/draw.h"

typedef struct Kit Kit;

typedef enum ToastTone { TOAST_NEWS, TOAST_TROUBLE } ToastTone;

typedef struct Toast {
    char *text;
    ToastTone tone;
    float seconds_left;
} Toast;

typedef struct Toasts {
    Toast *items; /* growable; the oldest is first */
} Toasts;

/* Copies the text. */
void toast_show(Kit *kit, ToastTone tone, const char *text);

/* For whoever runs the kit. Updating returns whether one is fading. */
bool toasts_update(Kit *kit, float seconds);
void toasts_draw(Kit *kit, DrawList *list);
void toasts_free(Toasts *toasts);
