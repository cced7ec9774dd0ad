/* Honest scores: which games count, and the question before anything that would show what a run hides. */
#pragma once

#include "ui/shell/context.h"

/* Whether the open game may earn a score and deeds. A scenario, a lesson, a game taken over from a replay and a run
 * that was inspected may not. */
bool game_earns_credit(const Ui *ui);

/* Marks the open game if the mods in use change play. Call it whenever the game is given the library's content. */
void credit_note_mods(Ui *ui);

/* Calls `look` with `data`, to show what the run hides or to try out its future. If the run can still be played on for
 * credit, it first asks whether to give that up. `run` is the open game's, or a recording's. */
void credit_ask_to_look(Ui *ui, const RunInfo *run, void (*look)(Ui *ui, const void *data), const void *data,
                        size_t size);
