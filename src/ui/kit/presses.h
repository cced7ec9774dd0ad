/* Questions to ask of an input event. */
#pragma once

#include "platform/input/input.h"

static inline bool event_is_press(const InputEvent *event, InputAction action) {
    return event->kind == INPUT_PRESSED && event->action == action;
}

/* Whether it is a press of what opened a screen from play, and which means nothing else here. */
static inline bool event_toggles(const InputEvent *event, InputAction play_action) {
    return event_is_press(event, INPUT_NONE) && event->play_action == play_action;
}

static inline bool event_is_click(const InputEvent *event) {
    return event->kind == INPUT_POINTER_DOWN && event->button == POINTER_LEFT;
}
