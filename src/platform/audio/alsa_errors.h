/* ALSA writes several lines to the terminal each time that it finds no card, and the game keeps asking for one. */
#pragma once

/* Sends them to the debug log instead. Does nothing where there is no ALSA. */
void alsa_log_errors(void);
