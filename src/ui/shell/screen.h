/* Screens, and the stack that they lie on.
 *
 * A screen is one file: a ScreenType, which is a table of functions, and a function that opens it. The stack begins
 * with a root, which fills the window (the title, play, the replay viewer), and other screens are opened over it.
 * Only the top screen gets input. What its `handle` leaves goes to its menu, then to its reader, and after that
 * cancel closes it. So a plain menu needs only `build` and `draw`, and works by keys, pad and mouse alike: see
 * screens/pause.c. A screen may close itself, or any other, in the middle of an event, because closed screens are
 * freed only once the event is over. */
#pragma once

#include "ui/hud/situation.h"
#include "ui/kit/menu.h"
#include "ui/kit/reader.h"
#include "ui/kit/tabs.h"
#include "view/view.h"

typedef struct Screen Screen;
typedef struct Ui Ui; /* see context.h */

/* What choosing a row of a menu does. */
typedef void (*RowAction)(Ui *ui);

typedef enum ScreenKind {
    SCREEN_MENU,   /* alone, over the darkened map or picture of the root beneath it */
    SCREEN_ON_MAP, /* over the root, whose own `draw` stays in sight: aiming, looking, dialogue */
    SCREEN_ROOT    /* hides all that is beneath it, and has a `view` or a `draw_backdrop`. Cancel leaves it open */
} ScreenKind;

typedef enum ScreenControls { CONTROLS_MENU, CONTROLS_PLAY, CONTROLS_REPLAY } ScreenControls;

/* Any function may be left out. */
typedef struct ScreenType {
    const char *name;
    ScreenKind kind;
    ScreenControls controls;
    bool needs_room; /* on the map: the HUD keeps to its top row */
    size_t state_size;

    /* Adds its menu's rows and its prompts afresh, before each event and each frame. */
    void (*build)(Ui *ui, Screen *screen);
    /* Returns whether it used the event. Pointer positions are in units, and a right click comes as cancel. */
    bool (*handle)(Ui *ui, Screen *screen, const InputEvent *event);
    /* A row that has no action of its own was confirmed (`step` is 0), or moved left (-1) or right (1). */
    void (*choose)(Ui *ui, Screen *screen, const MenuRow *row, int32_t step);
    /* Time has passed for the top screen, or for the root under a SCREEN_ON_MAP. Returns whether it wants another
     * frame; if nothing does, the game sleeps until the next input. */
    bool (*update)(Ui *ui, Screen *screen, float seconds);

    void (*draw_backdrop)(Ui *ui, Screen *screen, DrawList *list);   /* in pixels, in LAYER_WORLD */
    void (*overlay)(Ui *ui, Screen *screen, ViewOverlays *overlays); /* what it wants shown on the root's view */
    void (*draw)(Ui *ui, Screen *screen, DrawList *list);            /* in units, within ui->kit.body */
    void (*close)(Ui *ui, Screen *screen);                           /* frees what its state holds */
} ScreenType;

struct Screen {
    const ScreenType *type;
    void *state; /* zeroed at first */
    float age;   /* seconds since it opened */
    Menu menu;
    RowAction *actions; /* growable: by row, as far as the last row that has one */
    Reader reader;

    /* A root may set these at any time. Its view is given the settings, advanced, heard and drawn, but not owned. */
    View *view;
    Situation *situation; /* of the view's world. It is given time for forecasts each frame, and its tags are shown */
    float view_speed;     /* at which time passes for the view; 0 stands for 1 */
    bool steps_view;      /* it advances the view itself, and in silence */
    const char *music;
};

/* Whatever is held down at this moment does nothing in the new screen. */
__attribute__((returns_nonnull)) Screen *screen_open(Ui *ui, const ScreenType *type);

/* Closes it and all above it. Its state can be read until the event or the frame is over. */
void screen_close(Ui *ui, Screen *screen);
void screen_close_all(Ui *ui);

/* For `build`: adds a row that calls `action` when it is chosen, in place of the screen's `choose`. */
void screen_add_action(Screen *screen, MenuRow row, RowAction action);

/* For `handle`, on a screen with tabs: whether the event turned them. A new tab is shown from its top. */
bool screen_turn_tabs(Ui *ui, Screen *screen, Tabs *tabs, InputEvent event);

/* NULL if there is none. */
Screen *screen_top(const Ui *ui);
Screen *screen_root(const Ui *ui);
Screen *screen_find(const Ui *ui, const ScreenType *type);

/* For ui.c: calls the top screen's `build`, and frees the screens that were closed. */
void screen_build_top(Ui *ui);
void screen_free_closed(Ui *ui);
