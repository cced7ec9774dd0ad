/* A gamepad made of code, which SDL treats as a real one. Plug it in after input_open. Link bw_desktop. */
#pragma once

#include "platform/input/labels.h"

/* Must stay at one address while it is plugged in. */
typedef struct VirtualPad {
    void *joystick;
    int32_t rumble; /* the light motor's last setting, 0 to 65535 */
} VirtualPad;

void virtual_pad_plug(VirtualPad *pad, PadFamily family);
void virtual_pad_unplug(VirtualPad *pad);

/* Presses or releases any control; a stick goes all the way. Each change is its own event. */
void virtual_pad_set(VirtualPad *pad, PadControl control, bool down);
void virtual_pad_tap(VirtualPad *pad, PadControl control);

/* Puts the left stick here: -1 to 1 each way, with y down. */
void virtual_pad_tilt(VirtualPad *pad, float x, float y);
