/* The Ui: all that the screens share. Every function of a screen is given it, and ui/ui.h runs it.
 *
 * It holds what outlasts any one screen: the kit, what the player keeps, the game in progress and the stack itself.
 * What only one screen needs is in that screen's own state. Code that needs only to draw or to find words takes the
 * Kit in its place, and so cannot reach the game. */
#pragma once

#include "ui/kit/kit.h"
#include "ui/player/language_choice.h"
#include "ui/player/profile.h"
#include "ui/shell/game_state.h"
#include "ui/shell/roots.h"
#include "ui/shell/screen.h"

struct Ui {
    Kit kit;

    /* The app loads these. */
    Settings settings;
    Profile profile;
    Library library;
    LanguageChoice language;

    Game game;
    const char *record_path;            /* where the next game is recorded, if not among the others */
    Screen **screens, **closed_screens; /* growable; the top is last */
    const RootScreens *roots;
    bool quitting;
    float tapping_seconds; /* left until a press of the wait button counts as a new one */
};

/* Puts `settings` into effect. */
void ui_apply_settings(Ui *ui);

/* The map that the root screen shows; NULL if it shows none. */
View *ui_root_view(const Ui *ui);

/* Zooms the map in by so many steps, or out. */
void ui_zoom(Ui *ui, int32_t steps);

/* Between cells of the root's view and units. */
Cell ui_cell_at(const Ui *ui, Vec2 point);
Box ui_cell_box(const Ui *ui, Cell cell);

/* DIRECTION_NONE for an action that is no direction. */
static inline Direction direction_of_action(InputAction action) {
    switch (action) {
    case INPUT_UP: return DIRECTION_NORTH;
    case INPUT_RIGHT: return DIRECTION_EAST;
    case INPUT_DOWN: return DIRECTION_SOUTH;
    case INPUT_LEFT: return DIRECTION_WEST;
    default: return DIRECTION_NONE;
    }
}
