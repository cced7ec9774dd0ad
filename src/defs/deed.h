/* Deeds: what a player can do once and for all, and what doing it opens. No rule reads how far they have come. */
#pragma once

#include "defs/item.h"

/* What a deed counts. */
typedef enum DeedCount {
    DEED_KILLS,
    DEED_FLOORS,
    DEED_TASKS,
    DEED_WINS,
    DEED_ENDS,
    DEED_EVOLUTIONS,
    DEED_PURCHASES,
    DEED_CHESTS,
    DEED_GROUND,
    DEED_VALUE
} DeedCount;

/* Over how long the count adds up. */
typedef enum DeedSpan { SPAN_EVER, SPAN_RUN, SPAN_TURN } DeedSpan;

enum { ANY_CATEGORY = -1 };

typedef struct Opening {
    TableId table;
    Ref ref;
} Opening;

typedef struct DeedDef {
    DefHead head;
    DeedCount counts; /* required */
    DeedSpan within;
    int32_t needs; /* default 1, 1..1000000 */
    OpList when;   /* conditions on the knight, without dice */
    Formula value; /* for DEED_VALUE: the most that this has come to */

    /* Each that is given narrows what is counted. */
    Ref enemy, trait; /* of the victim's kind */
    bool elite;
    bool trample;
    bool by_friend;
    int32_t category; /* of the item that killed; default ANY_CATEGORY */
    Ref element;
    Ref terrain; /* that killed, or that the ground became */
    Ref task;

    LIST_OF(Opening) opens;
} DeedDef;
