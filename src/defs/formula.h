/* Formulas such as "2d6 + target.STR / 2", compiled to steps for a stack machine. sim/stats/formula.h evaluates them.
 * A stat's id may hold hyphens: the longest declared name wins, so "max-hp-1" is max-hp minus 1. */
#pragma once

#include "defs/table.h"

enum { FORMULA_STACK_LIMIT = 64, FORMULA_STEP_LIMIT = 512, DICE_COUNT_LIMIT = 1000 };

/* Names that a formula may use besides stats. Each is 0 where it has no meaning. */
typedef enum Variable {
    VARIABLE_RANK,      /* of the gift at work */
    VARIABLE_STACKS,    /* of the buff at work */
    VARIABLE_INCREMENT, /* of the item at work */
    VARIABLE_AMOUNT,    /* the damage or xp that set off a trigger; a hazard's power */
    VARIABLE_FLOOR,
    VARIABLE_WAVE, /* on this floor */
    VARIABLE_LEVEL,
    VARIABLE_PILE,        /* enemies on the source's cell */
    VARIABLE_TARGET_PILE, /* `target.pile` */
    VARIABLE_DISTANCE,    /* steps from the source to the target */
    VARIABLE_HORDE,       /* the percent of their kinds' hp that enemies now come with */
    VARIABLE_GOLD,
    VARIABLE_ELAPSED, /* turns on this floor */
    VARIABLE_COUNT
} Variable;

/* Released mods were free to give a stat one of the names from here on, so such a stat hides the variable. */
enum { FIRST_UNRESERVED_VARIABLE = VARIABLE_HORDE };

extern const char *const VARIABLE_NAMES[VARIABLE_COUNT];

typedef enum FormulaCode {
    FORMULA_NUMBER,      /* pushes `value` */
    FORMULA_SOURCE_STAT, /* `value` is a stat: STR or source.STR */
    FORMULA_TARGET_STAT,
    FORMULA_VARIABLE,
    FORMULA_DICE, /* `value` dice of `sides` sides, at least 1 */
    FORMULA_NEGATE,
    FORMULA_ADD, /* this and the rest pop two and push one */
    FORMULA_SUBTRACT,
    FORMULA_MULTIPLY,
    FORMULA_DIVIDE,
    FORMULA_REMAINDER,
    FORMULA_MIN,
    FORMULA_MAX
} FormulaCode;

typedef struct FormulaStep {
    FormulaCode code;
    int32_t value, sides;
} FormulaStep;

/* With no steps it is `constant`, so a zeroed Formula is 0. */
typedef struct Formula {
    const FormulaStep *steps;
    int32_t count;
    int32_t constant;
} Formula;
