/* The view: everything on the map. It turns a command's events into tweens, particles and sound cues, and the world
 * into a draw list. It only reads the world, so nothing that it does can change a game.
 *
 *     view_reset(view, world);            once for each world
 *     turn_play(world, command);
 *     view_take_events(view);             after every command
 *
 *     view_advance(view, seconds);        each frame, for as long as view_is_moving
 *     while (view_next_cue(view, &cue)) ...
 *     draw_begin(&list, fonts, size);
 *     view_draw(view, &overlays, &list);  and then the HUD, in LAYER_UI
 */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"

typedef struct View View;

#define VIEW_LEAST_ZOOM 0.35f
#define VIEW_MOST_ZOOM 2.0f

/* Zeroed options are the defaults. */
typedef struct ViewOptions {
    float zoom;          /* at 1 about 13 rows fill the screen; 0 stands for 1 */
    float speed;         /* of tweens: 2 is twice as fast; 0 stands for 1 */
    bool instant;        /* things go straight to where they belong; numbers and sounds remain */
    bool reduced_motion; /* no hops, squashes, sparks, shake or ambient motion */
    bool no_flashes;
    bool no_shake;
    bool strong_cues; /* bolder patterns and outlines wherever a colour means something */
} ViewOptions;

typedef enum DebugOverlay {
    DEBUG_FLOW = 1 << 0,
    DEBUG_PILES = 1 << 1,
    DEBUG_SIGHT = 1 << 2,
    DEBUG_QUADTREE = 1 << 3
} DebugOverlay;

/* What the interface wants on the map in one frame. Zeroed, it is ordinary play. */
typedef struct ViewOverlays {
    const Preview *aim; /* path, area and who would die */
    bool aim_prompt;    /* an arrow on each side of the knight: "which way?" */
    bool has_cursor;
    Cell cursor;
    const Cell *path; /* of travel, from the first step to the goal */
    int32_t path_length;
    bool all_footprints; /* of every gift, not only of those about to fire */
    bool no_hints;       /* no expected damage, facing or footprints: for a backdrop */
    bool see_all;        /* no fog, and every enemy: for the debugger */
    float covered;       /* pixels that a panel hides at the bottom: the camera centres on the rest */
    uint32_t debug;      /* DebugOverlay bits */
} ViewOverlays;

/* A sound, a rumble or both, due now. */
typedef struct ViewCue {
    const char *sound;        /* an id; NULL for a rumble alone */
    float pan, volume, pitch; /* as in AudioSound */
    float rumble;             /* 0 to 1 */
    float rumble_seconds;
} ViewCue;

/* The knight's figures as far as the tweens have got: hp falls as the blow lands, and xp rises as a crystal does. */
typedef struct ViewGauges {
    int32_t hp;
    float hp_trail; /* follows hp down a moment later, for the pale part of a bar */
    int32_t level;
    float level_share; /* of the way to the next level, 0 to 1, eased */
    int32_t xp;        /* all that has landed */
    float xp_pulse;    /* 1 as a crystal lands, fading to 0 */
} ViewGauges;

__attribute__((returns_nonnull)) View *view_create(void);
void view_destroy(View *view);
void view_set_options(View *view, ViewOptions options);

/* Shows this world as it stands, with nothing under way: after a start, a load, a seek or a reload. The world must
 * last until the next reset, and every call below needs one. */
void view_reset(View *view, const World *world);

/* Animates `world->events`. Whatever is still under way catches up, so a press never has to wait. */
void view_take_events(View *view);

/* Ambient motion goes on for a while after this; call it on any input. Taking events does so too. */
void view_wake(View *view);
void view_advance(View *view, float seconds);

/* Ends every tween and the camera's travel at once, and drops their cues: for a screenshot or a skip. */
void view_finish(View *view);

/* Whether the last command is still playing out. A level-up, travel or end screen looks best once it has. */
bool view_is_busy(const View *view);

/* Whether the next frame would differ from the last. */
bool view_is_moving(const View *view);

/* Takes the next cue that is due; false if there is none. */
bool view_next_cue(View *view, ViewCue *cue);
ViewGauges view_gauges(const View *view);

/* The camera keeps this cell in view, in place of the knight, until it is told to follow him again. */
void view_focus(View *view, Cell cell);
void view_follow_knight(View *view);

/* Fills LAYER_WORLD and LAYER_OVERLAY, and sets the list's lighting, fade and time. `overlays` may be NULL.
 * Leaves the list in LAYER_UI. */
void view_draw(View *view, const ViewOverlays *overlays, DrawList *list);

/* These two go by the frame last drawn. The cell may be off the map. */
Cell view_cell_at(const View *view, Vec2 pixel);
Box view_cell_box(const View *view, Cell cell);
