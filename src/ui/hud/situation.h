/* How things stand for the knight: what the HUD shows, what his moves would cost, and what stops a held key or a walk.
 *
 * Nothing is rehearsed when a command is played. Each frame is allowed a few milliseconds' worth of forecasts, which is
 * all of them unless the horde is very large; there they come in over the next frames. */
#pragma once

#include "sim/query/query.h"

/* A zeroed one is ready for situation_read. */
typedef struct Situation {
    const World *world;
    Forecaster *forecaster;
    Threats threats;
    int32_t foes_in_sight;                   /* that are awake */
    bool alarming;                           /* the last command hurt him, moved him or brought a new threat */
    bool staying_hurts, staying_hurt_before; /* as last known, and as that was before the last command */
    Handle boss, portal;                     /* the portal is an open one if there is any */
} Situation;

/* Brings it up to date with the world and its events. Call it whenever the world has changed. */
void situation_read(Situation *situation, const World *world);
void situation_free(Situation *situation);

/* NULL unless it is alive and awake. */
const Entity *situation_boss_in_the_fight(const Situation *situation);

/* Gives the forecaster its allowance for a frame, or for a press. */
void situation_allow_work(Situation *situation);

typedef enum Safety { SAFETY_PENDING, SAFETY_SAFE, SAFETY_RISKY } Safety;

/* Whether a held key or a walk may make this move. It is risky if it would hurt him, send him sliding, or end on a
 * hazard or on harmful ground, or if the last command left him where staying has begun to hurt. */
Safety situation_judge(Situation *situation, Command command);

/* A move that would lose the game, though another would not. */
typedef struct Peril {
    Command command;
    bool effect_known; /* if not, the item was taken to do nothing */
    bool on_a_miss, hive_falls;
    bool knows_a_way_out; /* false if the horde is too large to look through the other moves */
    Command way_out;
} Peril;

/* A move that has a tag never waits for it: if its forecast is still pending, there is no peril. */
bool situation_find_peril(Situation *situation, Command command, Peril *peril);

/* Whether there is a hazard on the cell that is not his own. */
bool situation_has_hazard(const World *world, Cell cell);

/* Whether the terrain there can hurt him. */
bool situation_ground_harms(const World *world, Cell cell);
