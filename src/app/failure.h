/* Telling a player who started the game from an icon why it did not start. */
#pragma once

/* The text has been printed. If there is no terminal to have shown it, its start is shown in a message box. */
void failure_show_unless_seen(const char *text);
