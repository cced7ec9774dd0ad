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
#include "view/stage/view_types.h"

typedef struct View View;

__attribute__((returns_nonnull)) View *view_create(void);
void view_destroy(View *view);
void view_set_options(View *view, ViewOptions options);

/* Shows this world as it stands, with nothing under way: after a start, a load, a seek or a reload. The world must
 * last until the next reset, and every call below needs one. */
void view_reset(View *view, const World *world);

/* Animates `world->events`. Whatever is still under way catches up, so a press never has to wait. */
void view_take_events(View *view);

/* Cuts a boss's entrance, change of phase or death short. Call it on any press; a command does so too. */
void view_skip_spectacle(View *view);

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

/* Fills every layer below LAYER_UI, and sets the list's lighting, fade and time. `overlays` may be NULL.
 * Leaves the list in LAYER_UI. */
void view_draw(View *view, const ViewOverlays *overlays, DrawList *list);

/* A portal as the map shows it, with the view through it, in a square box of the current layer. */
void view_draw_portal(const World *world, const Entity *portal, DrawList *list, Box box);

/* These go by the frame last drawn. The cell may be off the map. */
const Threat *view_threat_at(const View *view, Cell cell);           /* NULL if it is not marked */
const MoveTag *view_way_out(const View *view, const MoveTags *tags); /* the best of them that is green, or NULL */
Cell view_cell_at(const View *view, Vec2 pixel);
Box view_cell_box(const View *view, Cell cell);

/* How much a panel over these pixels would hide, from 0 for nothing that matters to 1. */
float view_stake_under(const View *view, Box box);
