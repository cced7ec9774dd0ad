/* What the interface holds of the game in progress. Any screen may read it; game/game.h starts, plays and ends it. */
#pragma once

#include "content/content.h"
#include "record/live/session.h"
#include "ui/hud/hud.h"
#include "ui/shell/quick_slots.h"
#include "view/view.h"

/* Zeroed while there is none. */
typedef struct Game {
    Session *session;
    View *view;
    QuickSlots quick;
    Hud hud;
    char *scenario_path;    /* NULL unless it came from one... */
    ContentSources sources; /* ...and then the files that it was made from */
    int32_t lesson;         /* of the tutorial, from 1; else 0 */
} Game;

static inline const World *game_world(const Game *game) {
    return session_world(game->session);
}
