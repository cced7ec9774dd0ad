/* A duel with a boss, in one of its phases. */
#pragma once

#include "duel.h"

/* Percent of its hp. */
enum { FIRST_PHASE = 100, SECOND_PHASE = 60, THIRD_PHASE = 25 };

/* As duel_open, and then it has announced that phase. */
Stage *open_in_phase(const char *boss, Cell cell, int32_t hp_percent, const char *more);

bool is_winded(const Stage *stage);
void assert_winded_soon(Stage *stage);
