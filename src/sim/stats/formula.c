#include "sim/stats/formula.h"

#include "sim/stats/creature.h"

typedef enum Luck { LUCK_ROLLED, LUCK_AVERAGE, LUCK_LOWEST, LUCK_HIGHEST } Luck;

int32_t scope_stat(const Scope *scope, Ref stat) {
    if (scope->source_stats) return scope->source_stats->of[stat];
    return scope->source ? creature_stat(scope->world, scope->source, stat) : 0;
}

static int32_t pile_under(const World *world, const Entity *entity) {
    return entity ? grid_tile(&world->grid, entity->physics.cell)->pile_size : 0;
}

static int32_t variable_value(const Scope *scope, Variable variable) {
    const World *world = scope->world;
    switch (variable) {
    case VARIABLE_RANK: return scope->rank;
    case VARIABLE_STACKS: return scope->stacks;
    case VARIABLE_INCREMENT: return scope->increment;
    case VARIABLE_AMOUNT: return scope->amount;
    case VARIABLE_FLOOR: return world->floor.number;
    case VARIABLE_WAVE: return world->floor.wave;
    case VARIABLE_LEVEL: return world->knight.level;
    case VARIABLE_PILE: return pile_under(world, scope->source);
    case VARIABLE_TARGET_PILE: return pile_under(world, scope->target);
    case VARIABLE_DISTANCE:
        return scope->source && scope->target ? cell_distance(scope->source->physics.cell, scope->target->physics.cell)
                                              : 0;
    case VARIABLE_COUNT: break;
    }
    return 0;
}

static int64_t dice_value(const FormulaStep *dice, Luck luck, Rng *rng) {
    if (luck == LUCK_LOWEST) return dice->value;
    if (luck == LUCK_HIGHEST) return (int64_t)dice->value * dice->sides;
    if (luck == LUCK_AVERAGE) return dice->value * ((int64_t)dice->sides + 1) / 2;
    int64_t sum = 0;
    for (int32_t i = 0; i < dice->value; i++) sum += rng_between(rng, 1, dice->sides);
    return sum;
}

static int64_t operand(const FormulaStep *step, const Scope *scope, Luck luck, Rng *rng) {
    switch (step->code) {
    case FORMULA_SOURCE_STAT: return scope_stat(scope, step->value);
    case FORMULA_TARGET_STAT: return scope->target ? creature_stat(scope->world, scope->target, step->value) : 0;
    case FORMULA_VARIABLE: return variable_value(scope, (Variable)step->value);
    case FORMULA_DICE: return dice_value(step, luck, rng);
    default: return step->value;
    }
}

static int64_t combine(FormulaCode code, int64_t a, int64_t b) {
    switch (code) {
    case FORMULA_ADD: return a + b;
    case FORMULA_SUBTRACT: return a - b;
    case FORMULA_MULTIPLY: return a * b;
    case FORMULA_DIVIDE: return b ? a / b : 0;
    case FORMULA_REMAINDER: return b ? a % b : 0;
    case FORMULA_MIN: return a < b ? a : b;
    default: return a > b ? a : b;
    }
}

static int32_t evaluate(const Formula *formula, const Scope *scope, Luck luck, Rng *rng) {
    int32_t stack[FORMULA_STACK_LIMIT + 1], size = 0;
    int32_t top = formula->constant;
    for (int32_t i = 0; i < formula->count; i++) {
        const FormulaStep *step = &formula->steps[i];
        if (step->code < FORMULA_NEGATE) {
            ENSURE(size < COUNT_OF(stack));
            stack[size++] = top;
            top = int_saturate(operand(step, scope, luck, rng));
        } else if (step->code == FORMULA_NEGATE) {
            top = int_saturate(-(int64_t)top);
        } else {
            ENSURE(size > 1);
            top = int_saturate(combine(step->code, stack[--size], top));
        }
    }
    return top;
}

int32_t formula_roll(const Formula *formula, const Scope *scope, Rng *rng) {
    return evaluate(formula, scope, rng ? LUCK_ROLLED : LUCK_AVERAGE, rng);
}

int32_t formula_expect(const Formula *formula, const Scope *scope) {
    return evaluate(formula, scope, LUCK_AVERAGE, NULL);
}

int32_t formula_extreme(const Formula *formula, const Scope *scope, bool highest) {
    return evaluate(formula, scope, highest ? LUCK_HIGHEST : LUCK_LOWEST, NULL);
}

int32_t formula_dice(const Formula *formula) {
    int32_t dice = 0;
    for (int32_t i = 0; i < formula->count; i++)
        if (formula->steps[i].code == FORMULA_DICE) dice += formula->steps[i].value;
    return dice;
}
