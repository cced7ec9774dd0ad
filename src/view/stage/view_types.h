/* The plain data that crosses the view's interface. Other layers get it from view/view.h. */
#pragma once

#include "platform/geometry.h"
#include "sim/query/query.h"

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

/* A move that the player could make, and the cell on which its cost is shown. */
typedef struct MoveTag {
    Command command;
    Cell cell;
    const Forecast *forecast; /* NULL while it is being worked out */
} MoveTag;

/* There is room for a wait, four steps and four leaps. */
typedef struct MoveTags {
    MoveTag of[1 + 2 * DIRECTION_WEST];
    int32_t count;
} MoveTags;

static inline bool forecast_has_cost(const Forecast *forecast) {
    return forecast->damage > 0 || forecast->fatal;
}

enum { VIEW_PANEL_LIMIT = 6 };

/* Where the HUD lies, in pixels. The camera keeps the knight and a boss out from under it, and markers keep clear. */
typedef struct ViewPanels {
    Box of[VIEW_PANEL_LIMIT];
    int32_t count;
    Box messages; /* markers keep clear of these too, but the camera pays them no heed */
} ViewPanels;

/* What the interface wants on the map in one frame. Zeroed, it is the map with no tags. */
typedef struct ViewOverlays {
    MoveTags tags;
    bool shows_arcs;         /* to the landing of every leap, and not only of one that is pointed at */
    const Forecast *pointed; /* of a move whose kills are marked */
    const Forecast *aim;     /* of a throw or a zap: its path, its area and whom it hurts */
    bool aim_prompt;         /* an arrow on each side of the knight: "which way?" */
    bool has_cursor;
    Cell cursor;
    const Cell *path; /* of travel, from the first step to the goal */
    int32_t path_length;
    bool all_footprints; /* of every gift, not only of those about to fire */
    Ref gift;            /* if set, the footprint of this gift is shown alone */
    bool no_hints;       /* no facing or footprints */
    bool see_all;        /* no fog, and every enemy: for the debugger */
    float covered;       /* pixels that a panel hides at the bottom: the camera centres on the rest */
    ViewPanels panels;
    uint32_t debug; /* DebugOverlay bits */
} ViewOverlays;

/* A sound, a rumble or both, due now. */
typedef struct ViewCue {
    const char *sound;        /* an id; NULL for a rumble alone */
    float pan, volume, pitch; /* as in AudioSound */
    float rumble;             /* 0 to 1 */
    float rumble_seconds;
} ViewCue;

/* The knight's hp and xp as they are shown: hp falls as the blow lands, and xp rises as a crystal does. */
typedef struct ViewGauges {
    int32_t hp;
    float hp_trail; /* follows hp down a moment later, for the pale part of a bar */
    int32_t level;
    float level_share; /* of the way to the next level, 0 to 1, eased */
    int32_t xp;        /* all that has landed */
    float xp_pulse;    /* 1 as a crystal lands, fading to 0 */
} ViewGauges;
