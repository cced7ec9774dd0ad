/* Checks on the interface text of a frame. Each adds a line to `faults` for whatever it finds wrong. */
#pragma once

#include "platform/draw/draw.h"

/* Text that is cut short, lies outside its clip or `safe`, overlaps other text, or straddles the edge of a panel. */
void proofread_layout(const DrawList *frame, Box safe, Buffer *faults);

/* A letter or a digit, on the map too, whose ink is fewer pixels high than this. */
void proofread_height(const DrawList *frame, int32_t least, Buffer *faults);

/* A key that has no text, or a placeholder that was not filled in. */
void proofread_keys(const DrawList *frame, Buffer *faults);

/* The name of a keyboard key. */
void proofread_for_pad(const DrawList *frame, Buffer *faults);

/* A character that no font has. */
void proofread_glyphs(const DrawList *frame, Buffer *faults);

/* A word in Latin letters that is not among the words of `allowed`. */
void proofread_translated(const DrawList *frame, const char *allowed, Buffer *faults);

/* Whether a screen is one of the designer's tools or lists mods, and so has words that no language translates. */
bool shows_ids_or_files(const char *screen);
