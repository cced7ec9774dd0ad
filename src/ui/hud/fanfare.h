/* Fanfares: a banner for a wave, a task, a floor or a boss, and the ceremony of a chest. They never hold up play. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* A greater one takes the place of a lesser. */
typedef enum FanfareKind {
    FANFARE_NONE,
    FANFARE_WAVE,
    FANFARE_PROGRESS,
    FANFARE_PORTALS,
    FANFARE_TASK,
    FANFARE_BOSS,
    FANFARE_PHASE,
    FANFARE_FLOOR,
    FANFARE_WON,
    FANFARE_CHEST,
    FANFARE_EVOLUTION
} FanfareKind;

enum { PRIZE_LIMIT = 5 };

typedef struct Prize {
    Ref item;
    int32_t count;
} Prize;

/* A zeroed one shows nothing. */
typedef struct Fanfare {
    FanfareKind kind;
    Ref subject; /* the boss, the buff of his phase, or the evolution... */
    Ref source;  /* ...and the gift that it came from */
    Prize prizes[PRIZE_LIMIT];
    int32_t prize_count;
    bool opened_portals;
    float age, seconds;
} Fanfare;

void fanfare_take_events(Fanfare *fanfare, const World *world);

/* Cuts a chest's ceremony or a boss's banner short. */
void fanfare_skip(Fanfare *fanfare);

/* Returns whether it is showing. */
bool fanfare_update(Fanfare *fanfare, float seconds);

/* A banner goes at the top of the box and a ceremony at its foot, which leaves the knight in sight. */
void fanfare_draw(Kit *kit, DrawList *list, const Fanfare *fanfare, const World *world, Box box);
