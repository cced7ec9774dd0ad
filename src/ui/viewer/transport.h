/* The replay's buttons: to the marks, a step each way, play or pause, and the speed. */
#pragma once

#include "ui/playback/playback.h"

enum { TRANSPORT_BUTTON_COUNT = 7 };

typedef struct Transport {
    Box buttons[TRANSPORT_BUTTON_COUNT]; /* as last drawn */
} Transport;

/* From the left of `row`. Each shows its control too, if there is room for that. */
void transport_draw(Ui *ui, Transport *transport, const Playback *playback, DrawList *list, Box row);

/* The action that a click there stands for, or INPUT_NONE. */
InputAction transport_action_at(const Transport *transport, Vec2 point);
