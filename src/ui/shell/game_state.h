/* What the interface holds of the game in progress. Any screen may read it; game/game.h starts, plays and ends it. */
#pragma once

#include "content/content.h"
#include "record/live/session.h"
#include "record/search/escape.h"
#include "ui/hud/hud.h"
#include "ui/shell/quick_slots.h"
#include "view/view.h"

/* "Could you have lived?" Zeroed in any other game. */
typedef struct Puzzle {
    Replay *replay; /* of the run that died, standing where the way out starts */
    WayOut way;
    char *recording;    /* every try goes to this one file, so that tries do not push runs out of the store */
    bool answer_played; /* in this try */
} Puzzle;

/* Zeroed while there is none. */
typedef struct Game {
    Session *session;
    View *view;
    QuickSlots quick;
    Hud hud;
    char *scenario_path;    /* NULL unless it came from one... */
    ContentSources sources; /* ...and then the files that it was made from */
    uint64_t start_hash;    /* their content_hash_of_start */
    int32_t lesson;         /* of the tutorial, from 1; else 0 */
    Puzzle puzzle;
} Game;

static inline const World *game_world(const Game *game) {
    return session_world(game->session);
}
