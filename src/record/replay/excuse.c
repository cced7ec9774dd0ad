#include "record/replay/excuse.h"

#include "language/fill.h"
#include "sim/rules/rulebook.h"
#include "sim/stats/creature.h"

static const char *const KEYS[EXCUSE_KIND_COUNT] = {
    [EXCUSE_NO_TIME] = "no-time",
    [EXCUSE_NEW] = "new",
    [EXCUSE_GONE] = "gone",
    [EXCUSE_GAME_OVER] = "game-over",
    [EXCUSE_ASLEEP] = "asleep",
    [EXCUSE_WAKING] = "waking",
    [EXCUSE_WINDING_UP] = "winding-up",
    [EXCUSE_STUNNED] = "stunned",
    [EXCUSE_SLOW] = "slow",
    [EXCUSE_STILL] = "still",
    [EXCUSE_SCRIPT_WAITS] = "script-waits",
    [EXCUSE_SCRIPT_SPENT] = "script-spent",
    [EXCUSE_REFUSED] = "refused",
    [EXCUSE_BOXED_IN] = "boxed-in",
    [EXCUSE_CHOSE] = "chose",
    [EXCUSE_NO_NODE] = "no-node",
    [EXCUSE_TOLD_TO_WAIT] = "told-to-wait",
};

/* The buff that stuns it, or else the trait's own name. */
static const char *what_stuns(const World *world, const Entity *enemy) {
    EACH_BUFF (buff, world, enemy) {
        const BuffDef *def = defs_buff(world->defs, buff->kind);
        if (def->perks.traits & trait_bit(TRAIT_STUNNED)) return def->head.id;
    }
    return defs_head(world->defs, TABLE_TRAIT, TRAIT_STUNNED)->id;
}

static void note_bars(const World *world, const Entity *enemy, Excuse *excuse) {
    excuse->kind = EXCUSE_BOXED_IN;
    EACH_DIRECTION (direction) {
        Move move = move_step(world, enemy, direction);
        const Rule *rule = rulebook_ask(world, &move);
        if (rule) excuse->barred_by[direction] = rule->name;
        if (!rule || rule->outcome != RULE_BLOCKS) excuse->kind = EXCUSE_NO_NODE;
    }
}

/* In the order in which ai_take_turn asks. */
Excuse excuse_foresee(const World *world, const Entity *enemy) {
    const Behaviour *behaviour = &enemy->behaviour;
    int32_t speed = creature_stat(world, enemy, STAT_SPEED);
    Excuse excuse = {.who = enemy->handle};
    if (behaviour->windup) {
        excuse.kind = EXCUSE_WINDING_UP;
        excuse.name = defs_head(world->defs, TABLE_ABILITY, behaviour->windup)->id;
        excuse.number = behaviour->windup_turns - 1;
    } else if (!entity_has(enemy, ENTITY_AWAKE)) {
        excuse.kind = EXCUSE_ASLEEP;
    } else if (entity_has_trait(enemy, TRAIT_STUNNED)) {
        excuse.kind = EXCUSE_STUNNED;
        excuse.name = what_stuns(world, enemy);
    } else if (speed < ORDINARY_SPEED - behaviour->energy) {
        excuse.kind = speed > 0 ? EXCUSE_SLOW : EXCUSE_STILL;
        excuse.number = speed;
    } else if (behaviour->script) {
        bool is_spent = behaviour->script_step >= defs_script(world->defs, behaviour->script)->steps.count;
        excuse.kind = is_spent ? EXCUSE_SCRIPT_SPENT : EXCUSE_SCRIPT_WAITS;
    } else {
        note_bars(world, enemy, &excuse);
    }
    return excuse;
}

void excuse_hear(Excuse *excuse, const Event *event) {
    if (!handle_equal(event->who.handle, excuse->who) || excuse->kind == EXCUSE_BOXED_IN) return;
    if (event->type == EVENT_WOKE) excuse->kind = EXCUSE_WAKING;
    if (event->type == EVENT_REFUSED) *excuse = (Excuse){excuse->who, EXCUSE_REFUSED, .name = event->refused.rule};
    /* Nodes are traced as they end, so the first that acted is the leaf. */
    if (event->type == EVENT_NODE_RAN && event->node_ran.result == NODE_ACTED && excuse->kind == EXCUSE_NO_NODE) {
        excuse->kind = EXCUSE_CHOSE;
        excuse->name = event->node_ran.name;
    }
}

void excuse_tell(const Excuse *excuse, const char *(*find)(const void *context, const char *key), const void *context,
                 Buffer *text) {
    Arena arena = {0};
    text_fill(text, NULL, find(context, arena_format(&arena, "ui.excuse.%s", KEYS[excuse->kind])),
              TEXT_VALUES({"name", .text = excuse->name}, {"number", .number = excuse->number}));
    EACH_DIRECTION (direction) {
        if (!excuse->barred_by[direction]) continue;
        buffer_add_char(text, ' ');
        text_fill(text, NULL, find(context, arena_format(&arena, "ui.excuse.barred.%s", DIRECTION_NAMES[direction])),
                  TEXT_VALUES({"rule", .text = excuse->barred_by[direction]}));
    }
    arena_free(&arena);
}
