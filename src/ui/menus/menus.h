/* The screens that need no game, and how each is opened. */
#pragma once

#include "ui/records/records.h"

/* Closes any game and every other screen. */
void title_open(Ui *ui);
void title_offer_tutorial(Ui *ui); /* on the first start only */

void settings_open(Ui *ui);
void rebinding_open(Ui *ui, InputDevice device);
void mods_open(Ui *ui);
void seed_entry_open(Ui *ui);
void daily_screen_open(Ui *ui);

/* Asks for the hero, or starts at once if the mode takes none. `seed` is NULL for a fresh one. */
void new_run_offer(Ui *ui, const ModeDef *mode, const uint64_t *seed);

/* Calls `after`, if it is given, once they are closed. */
void credits_open(Ui *ui, void (*after)(Ui *ui));

/* Switches on the mod in this folder, or shows why it cannot. One from outside the player's mods folder stays on until
 * the game is closed, as if the command line had named it. */
void mods_take(Ui *ui, const char *folder);

/* Opens a replay, a save, a mod's folder or its mod.conf, which the player has dropped on the window or picked. */
void dropped_open(Ui *ui, const char *path);

/* Closes it instead if it is open. */
void help_toggle(Ui *ui);

/* Adds a row for each action under its heading, with the action as its id. */
void controls_add_rows(Ui *ui, Menu *menu);

/* Where one of a row's slots lies, and the controls in all the slots of the rows in view. */
Box controls_slot_box(const Menu *menu, int32_t row, int32_t slot);
void controls_draw(Ui *ui, const Menu *menu, DrawList *list, InputDevice device);
