#include "support/virtual_pad.h"

#include <SDL.h>

#include "support/testing.h"

/* The USB ids of an Xbox 360 pad, a DualShock 4 and a Switch Pro Controller. */
static const struct {
    Uint16 vendor, product;
} MODELS[PAD_FAMILY_COUNT] = {{0x045e, 0x028e}, {0x054c, 0x09cc}, {0x057e, 0x2009}};

static const SDL_GameControllerButton BUTTONS[PAD_LEFT_STICK_UP] = {
    [PAD_SOUTH] = SDL_CONTROLLER_BUTTON_A,
    [PAD_EAST] = SDL_CONTROLLER_BUTTON_B,
    [PAD_WEST] = SDL_CONTROLLER_BUTTON_X,
    [PAD_NORTH] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_LEFT_CLICK] = SDL_CONTROLLER_BUTTON_LEFTSTICK,
    [PAD_RIGHT_CLICK] = SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static int note_rumble(void *pad, Uint16 heavy, Uint16 light) {
    (void)heavy;
    ((VirtualPad *)pad)->rumble = light;
    return 0;
}

static void set_axis(VirtualPad *pad, int axis, float value) {
    require(SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX)) == 0);
}

void virtual_pad_plug(VirtualPad *pad, PadFamily family) {
    /* A test's window may have no focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                           .vendor_id = MODELS[family].vendor,
                                           .product_id = MODELS[family].product,
                                           .userdata = pad,
                                           .Rumble = note_rumble};
    *pad = (VirtualPad){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description))};
    require(pad->joystick);
    virtual_pad_set(pad, PAD_LEFT_TRIGGER, false);
    virtual_pad_set(pad, PAD_RIGHT_TRIGGER, false);
}

void virtual_pad_unplug(VirtualPad *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad->joystick);
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == id) require(SDL_JoystickDetachVirtual(index) == 0);
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
}

void virtual_pad_set(VirtualPad *pad, PadControl control, bool down) {
    if (control >= PAD_LEFT_STICK_UP) {
        int index = (int)control - PAD_LEFT_STICK_UP, stick = index / 4, vertical = index % 4 < 2;
        set_axis(pad, stick * 2 + vertical, !down ? 0.0f : index % 2 ? 1.0f : -1.0f);
    } else if (control == PAD_LEFT_TRIGGER || control == PAD_RIGHT_TRIGGER) {
        set_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT + (control == PAD_RIGHT_TRIGGER), down ? 1.0f : -1.0f);
    } else {
        require(SDL_JoystickSetVirtualButton(pad->joystick, BUTTONS[control], down) == 0);
    }
    SDL_JoystickUpdate();
}

void virtual_pad_tap(VirtualPad *pad, PadControl control) {
    virtual_pad_set(pad, control, true);
    virtual_pad_set(pad, control, false);
}

void virtual_pad_tilt(VirtualPad *pad, float x, float y) {
    set_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    set_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    SDL_JoystickUpdate();
}
