#include "sim/stats/formula.h"

#include "sim/stats/creature.h"

typedef enum Luck { LUCK_ROLLED, LUCK_AVERAGE, LUCK_LOWEST, LUCK_HIGHEST } Luck;

int32_t scope_stat(const Scope *scope, Ref stat) {
    if (scope->source_stats) return scope->source_stats->of[stat];
    return scope->source ? creature_stat(scope->world, scope->source, stat) : 0;
}

int32_t horde_hp_percent(const World *world) {
    int32_t percent = formula_expect(&world_mode(world)->waves.hp, &(Scope){.world = world, .is_unscaled = true});
    for (int32_t i = 0; i < world_twist_count(world); i++)
        percent = int_percent(percent, world_twist(world, i)->enemy_hp);
    Ref location = world->floor.location;
    return location ? int_percent(percent, defs_location(world->defs, location)->enemy_hp) : percent;
}

int32_t horde_damage_percent(const World *world) {
    return int_max(0, formula_expect(&world_mode(world)->waves.damage, &(Scope){.world = world}));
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
    case VARIABLE_HORDE: return scope->is_unscaled ? 100 : horde_hp_percent(world);
    case VARIABLE_GOLD: return world->knight.gold;
    case VARIABLE_ELAPSED: return scope->is_modifier ? 0 : world->floor.turns;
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

/* The values that wait for an operator. The topmost is kept apart, where the compiler can hold it in a register. */
typedef struct ValueStack {
    int32_t below[FORMULA_STACK_LIMIT + 1];
    int32_t size;
} ValueStack;

/* Keeps `top`, and returns the value that goes on it. */
static int64_t push(ValueStack *stack, int32_t top, int64_t value) {
    ENSURE(stack->size < COUNT_OF(stack->below));
    stack->below[stack->size++] = top;
    return value;
}

static int64_t pop(ValueStack *stack) {
    ENSURE(stack->size > 1);
    return stack->below[--stack->size];
}

static int64_t quotient(int64_t dividend, int64_t divisor) {
    return divisor ? dividend / divisor : 0;
}

static int64_t remainder_of(int64_t dividend, int64_t divisor) {
    return divisor ? dividend % divisor : 0;
}

/* Returns the new top. */
static int64_t run_step(const FormulaStep *step, ValueStack *stack, int32_t top, const Scope *scope, Luck luck,
                        Rng *rng) {
    switch (step->code) {
    case FORMULA_NUMBER: return push(stack, top, step->value);
    case FORMULA_SOURCE_STAT: return push(stack, top, scope_stat(scope, step->value));
    case FORMULA_TARGET_STAT:
        return push(stack, top, scope->target ? creature_stat(scope->world, scope->target, step->value) : 0);
    case FORMULA_VARIABLE: return push(stack, top, variable_value(scope, (Variable)step->value));
    case FORMULA_DICE: return push(stack, top, dice_value(step, luck, rng));
    case FORMULA_NEGATE: return -(int64_t)top;
    case FORMULA_ADD: return pop(stack) + top;
    case FORMULA_SUBTRACT: return pop(stack) - top;
    case FORMULA_MULTIPLY: return pop(stack) * top;
    case FORMULA_DIVIDE: return quotient(pop(stack), top);
    case FORMULA_REMAINDER: return remainder_of(pop(stack), top);
    case FORMULA_MIN: return int_min((int32_t)pop(stack), top);
    case FORMULA_MAX: return int_max((int32_t)pop(stack), top);
    }
    return top;
}

static int32_t evaluate(const Formula *formula, const Scope *scope, Luck luck, Rng *rng) {
    ValueStack stack;
    stack.size = 0;
    int32_t top = formula->constant;
    for (int32_t i = 0; i < formula->count; i++)
        top = int_saturate(run_step(&formula->steps[i], &stack, top, scope, luck, rng));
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
