/* brasswood --check: all that `brasswood-sim check` does, and then every picture, sound and font is decoded. */
#pragma once

#include "app/options.h"

/* It opens no window and no sound device, and reads nothing of the player's. */
ExitCode check_game(const Options *options);
