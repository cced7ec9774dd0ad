/* What a player chooses before a run: a hero, and the twists that a rung of the ladder or a day brings. */
#pragma once

#include "defs/mode.h"

typedef struct HeroDef {
    DefHead head;
    const char *portrait; /* default: the sprite */
    const char *knack;    /* a line on the rule that he changes */
    const char *epilogue; /* his page of the ending */
    bool has_knight;      /* not a key. Without a `knight` of his own he is the mode's. */
    KnightDef knight;
    Perks perks;    /* besides the knight's */
    RuleList rules; /* added to the mode's, which they may override */
    Ref intro;      /* a dialogue, in place of the mode's */
} HeroDef;

/* A change to a whole run. A rung brings those of all the rungs below it too. */
typedef struct TwistDef {
    DefHead head;
    Perks perks;                 /* the knight's */
    RuleList rules;              /* as a hero's */
    int32_t wave_size, enemy_hp; /* percent; default 100, 1..1000 */
    int32_t elites;              /* so many more in a hundred waves; 0..1000 */
} TwistDef;
