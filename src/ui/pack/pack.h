/* The pack screen, and the play screen's buttons for items: Pack, Throw and Zap. */
#pragma once

#include "ui/shell/context.h"

void pack_screen_open(Ui *ui);

/* For the play screen. The first returns whether the action was one of the three. */
bool pack_buttons_press(Ui *ui, InputAction action);
void pack_buttons_add_prompts(Ui *ui);
