/* A run's ledger: what dealt its damage, and how it went turn by turn. No rule needs these, so they are not in the
 * world. They are worked out by playing the run's recording, a little in each frame. */
#pragma once

#include "record/replay/replay.h"

/* To what damage is owed. */
typedef enum Dealer { DEALER_GIFT, DEALER_ITEM, DEALER_FRIEND, DEALER_HERO, DEALER_GROUND, DEALER_HORDE } Dealer;

typedef struct Dealt {
    Dealer dealer;
    const char *id, *name, *sprite; /* of a gift, an item or a friend; otherwise "" */
    int64_t amount;                 /* hp that foes lost */
} Dealt;

typedef struct CurvePoint {
    int32_t floor, foes; /* in sight */
    float health;        /* a share */
} CurvePoint;

/* A zeroed one is empty. */
typedef struct Ledger {
    Replay *replay;    /* NULL if the recording cannot be read */
    Dealt *dealt;      /* growable: the most first */
    CurvePoint *curve; /* growable: one for each turn so far */
    int32_t turns;     /* that the curve will have */
    bool is_done;
    Arena arena;
} Ledger;

/* `replay_path` may be NULL. */
Ledger ledger_open(const char *replay_path);
void ledger_close(Ledger *ledger);

/* For a screen's `update`, whose `seconds` and result these are. */
bool ledger_work(Ledger *ledger, float seconds);
