/* A sitting at the real program: in a window on a private desktop, played with real key and mouse events. */
#pragma once

#include "support/desktop.h"
#include "support/testing.h"

static const char GAME[] = BINARY_DIR "/brasswood", SIM[] = BINARY_DIR "/brasswood-sim";

#define KEYS(...) assert_true(DESKTOP_RUN("xdotool", "key", __VA_ARGS__))

/* Starts a game with these flags, in a 960x540 window that has the focus, and returns its process id. */
#define SIT_DOWN(replay_path, ...)                                                                                     \
    sitting_await_window((sitting_prepare(), DESKTOP_LAUNCH(GAME, "--record", replay_path, "--windowed", "--size",     \
                                                            "960x540", "--renderer", "software", __VA_ARGS__)),        \
                         replay_path)
void sitting_prepare(void);
int32_t sitting_await_window(int32_t process, const char *replay_path);

/* Waits until the game has recorded this many steps. */
void sitting_await_steps(const char *replay_path, int32_t steps);
