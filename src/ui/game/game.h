/* The game in progress: how one starts, takes commands and ends.
 *
 * This is where the interface meets the core. A Game (shell/game_state.h) joins a session, which owns the world and
 * its files, to the view and the HUD that show it. Screens hold only a const World, and change it by game_play alone:
 * that plays and records the command, and then hands its events to the view, the profile, the HUD and the play
 * screen. The world is therefore ahead of what is on screen, and input never has to wait for an animation.
 *
 * Each start closes the game and the screens that were there, and opens the play screen. One that fails returns
 * false, with the reason, and changes nothing. */
#pragma once

#include "record/live/saves.h"
#include "ui/game/setup.h"

bool game_start(Ui *ui, GameStart start, Diagnostics *diagnostics);

/* Plays on from the save if it is good, or else from its backup. A replaced run first takes its slot back. */
bool game_continue(Ui *ui, const SaveStatus *save, Diagnostics *diagnostics);

/* Plays on from where the replay stands, for no score. It has a slot of its own, so no scored run is replaced. */
bool game_take_over(Ui *ui, const Replay *replay, Diagnostics *diagnostics);

/* For menus: asks first if that would replace a saved run, and shows any error. */
void game_offer_start(Ui *ui, GameStart start);

/* Starts the scenario that is being played afresh, from its file as it now is. */
void game_restart(Ui *ui);

/* Starts a lesson of the tutorial, from 1; false past the last. */
bool game_start_lesson(Ui *ui, int32_t lesson);

/* After the last it offers a real run. */
void game_next_lesson(Ui *ui);

/* Plays on in a session that was made elsewhere, and owns it. */
void game_adopt(Ui *ui, Session *session);

/* The files for a new session: a recording, and the save in `slot` unless that is NULL. Good until the next event. */
SessionDesc game_session_desc(Ui *ui, const char *slot);

/* Finishes its files. No screen that shows it may stay open. */
void game_close(Ui *ui);

/* The one way in which screens give commands: it is recorded, animated and logged. Returns whether it took a turn.
 * A move that the player chooses comes here by way of last_chance.h. */
bool game_play(Ui *ui, Command command);
