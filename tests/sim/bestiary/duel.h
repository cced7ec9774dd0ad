/* The knight against one kind or with one gift, and questions about it that hold however the numbers are tuned. */
#pragma once

#include "support/stage.h"

/* As in Hold the Line, with two free cells between the knight and the hive. */
#define LANE CORRIDOR "knight { at = [4, 1], hp = 100000 }\nplace = [ { hive = 1000, name = hive, at = [1, 1] } ]\n"

/* Room for duel_walk_into. */
#define FROM_THE_WEST "knight.at = [1, 7]\n"

/* Turns within which anything that is going to happen has happened. */
enum { DUEL_PATIENCE = 60 };

/* The middle of a room, with a knight who outlasts any test and one enemy named "foe". `more` is further scenario
 * text, in which `place += ...` may add the kind `dummy`: it never acts or dies, and piles up. */
Stage *duel_open(const char *kind, Cell cell, const char *more);

/* The same room, with the gift at its top rank or at the first, and a pile of two dummies on each of `cells`. */
Stage *duel_open_gift(const char *gift, bool top_rank, const Cell *cells, int32_t count);

/* Waits until some enemy starts to wind up this ability, or has used it. Fails the test if none does. */
void duel_await_windup(Stage *stage, const char *ability);
void duel_await_cast(Stage *stage, const char *ability);

/* He walks east from [1, 7] until this ability is wound up, then plays `answer`. Returns the hp that he has lost. */
int32_t duel_walk_into(Stage *stage, const char *ability, const char *answer);

/* Waits until the knight takes damage. Fails the test if he does not. */
void duel_await_harm(Stage *stage);

/* Leaves the foe with this share of its hp. */
void duel_weaken(Stage *stage, int32_t percent);

/* Deals damage from the knight, outside any turn, and returns how much of it was taken. */
int32_t duel_hit(Stage *stage, const char *name, int32_t amount);
void duel_kill(Stage *stage, const char *name);

int32_t duel_lost_hp(const Stage *stage, const char *name);
int32_t duel_stat(const Stage *stage, const char *name, Ref stat);
int32_t duel_count_kind(const Stage *stage, const char *kind);
int32_t duel_gap(const Stage *stage, const char *name); /* from the knight, in steps */
bool duel_has_buff(const Stage *stage, const char *name, const char *buff);
bool duel_has_hazard(const Stage *stage, Cell cell, const char *hazard);
bool duel_is_marked(const Stage *stage, Cell cell);
