/* Questions to ask of an input event. */
#pragma once

#include "platform/input/input.h"

static inline bool event_is_press(const InputEvent *event, InputAction action) {
    return event->kind == INPUT_PRESSED && event->action == action;
}

/* Whether the control that opened this screen from play is pressed again. It is not if menus have a use for it. */
static inline bool event_toggles(const InputEvent *event, InputAction play_action) {
    return event_is_press(event, INPUT_NONE) && event->play_action == play_action;
}

static inline bool event_is_click(const InputEvent *event) {
    return event->kind == INPUT_POINTER_DOWN && event->button == POINTER_LEFT;
}

static inline bool event_is_from_pointer(const InputEvent *event) {
    return event->kind >= INPUT_POINTER_MOVED && event->kind <= INPUT_WHEEL;
}

/* From a key, a button or the mouse, and not news of the window or of a pad. */
static inline bool event_is_from_player(const InputEvent *event) {
    return event->kind <= INPUT_WHEEL;
}

/* 1 for a press of `forward`, -1 for one of `back`, and otherwise 0. */
static inline int32_t event_step(const InputEvent *event, InputAction back, InputAction forward) {
    if (event_is_press(event, forward)) return 1;
    return event_is_press(event, back) ? -1 : 0;
}
