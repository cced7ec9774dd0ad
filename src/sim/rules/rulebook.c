#include "sim/rules/rulebook.h"

#include "sim/items/pack.h"
#include "sim/rules/rule.h"

/* A rule and those that override it form a group, the overriders first. Only the first of a group whose condition
 * holds is asked. */
typedef struct ChainLink {
    bool (*refuses)(const World *world, const Move *move);
    const RuleEntry *conditions; /* NULL if it always applies */
    int32_t rule;
    int32_t next_group;
} ChainLink;

typedef struct Rulebook {
    ChainLink *chains[2][COMMAND_COUNT]; /* growable; by whether the mover is an enemy, and by move */
} Rulebook;

typedef struct ChainBuilder {
    const ModeDef *mode;
    Mover mover;
    CommandType type;
    bool *placed; /* by entry */
    ChainLink *chain;
} ChainBuilder;

static bool is_given(const RuleCondition *condition) {
    return condition->kind || condition->trait || condition->item || condition->target_kind || condition->target_trait;
}

static void add_link(ChainBuilder *builder, int32_t row, const RuleEntry *conditions) {
    const Rule *rule = rule_at(row);
    if (!(rule->moves & ON(builder->type)) || !(rule->movers & builder->mover)) return;
    ChainLink link = {rule->refuses, conditions, row, arrcount(builder->chain) + 1};
    arrput(builder->chain, link);
}

static void add_with_overriders(ChainBuilder *builder, int32_t index) {
    const RuleEntry *entries = builder->mode->rules.items, *entry = &entries[index];
    builder->placed[index] = true;
    for (int32_t i = 0; i < builder->mode->rules.count; i++)
        if (!builder->placed[i] && entries[i].overrides == entry->rule) add_with_overriders(builder, i);
    if (!rule_at(entry->rule)->always)
        add_link(builder, entry->rule, is_given(&entry->when) || is_given(&entry->unless) ? entry : NULL);
}

static ChainLink *build_chain(const ModeDef *mode, Mover mover, CommandType type) {
    ChainBuilder builder = {mode, mover, type, memory_alloc((size_t)mode->rules.count, sizeof(bool)), NULL};
    for (int32_t row = 0; rule_at(row); row++)
        if (rule_at(row)->always) add_link(&builder, row, NULL);
    for (int32_t i = 0; i < mode->rules.count; i++) {
        if (mode->rules.items[i].overrides != NO_RULE) continue;
        int32_t group = arrcount(builder.chain);
        add_with_overriders(&builder, i);
        for (; group < arrcount(builder.chain); group++) builder.chain[group].next_group = arrcount(builder.chain);
    }
    memory_free(builder.placed);
    return builder.chain;
}

Rulebook *rulebook_create(const ModeDef *mode) {
    Rulebook *rulebook = memory_alloc(1, sizeof *rulebook);
    for (CommandType type = 0; type < COMMAND_COUNT; type++) {
        rulebook->chains[false][type] = build_chain(mode, MOVER_KNIGHT, type);
        rulebook->chains[true][type] = build_chain(mode, MOVER_ENEMY, type);
    }
    return rulebook;
}

void rulebook_destroy(Rulebook *rulebook) {
    for (CommandType type = 0; rulebook && type < COMMAND_COUNT; type++) {
        arrfree(rulebook->chains[false][type]);
        arrfree(rulebook->chains[true][type]);
    }
    memory_free(rulebook);
}

static bool involves_item(const World *world, const Move *move, Ref kind) {
    if (move->item && move->item->kind == kind) return true;
    for (Slot slot = 0; slot < SLOT_COUNT && move->actor->role == ROLE_KNIGHT; slot++)
        if (pack_equipped(world, slot) && pack_equipped(world, slot)->kind == kind) return true;
    return false;
}

static bool is_like(const Entity *entity, Ref kind, Ref trait) {
    if (trait && !(entity && entity_has_trait(entity, trait))) return false;
    return !kind || (entity && entity->role == ROLE_ENEMY && entity->kind == kind);
}

static inline bool matches(const World *world, const Move *move, const RuleCondition *condition) {
    return is_like(move->actor, condition->kind, condition->trait) &&
           is_like(world_follow(world, move->tile->enemies.first), condition->target_kind, condition->target_trait) &&
           (!condition->item || involves_item(world, move, condition->item));
}

static inline bool applies(const World *world, const Move *move, const RuleEntry *entry) {
    return !entry ||
           (matches(world, move, &entry->when) && !(is_given(&entry->unless) && matches(world, move, &entry->unless)));
}

static void trace(World *world, const Move *move, int32_t rule, bool refused) {
    Event *event = event_emit(world, EVENT_RULE_ASKED, move->actor);
    event->to = move->to;
    event->detail = rule;
    event->amount = (int32_t)move->type;
    event->after = refused;
}

/* `traced` is the world again, or NULL to leave no trace. */
static inline int32_t first_refusal(const World *world, const Move *move, World *traced) {
    const ChainLink *chain = world->rulebook->chains[move->actor->role == ROLE_ENEMY][move->type];
    for (int32_t i = 0, count = arrcount(chain); i < count;) {
        const ChainLink *link = &chain[i++];
        if (!applies(world, move, link->conditions)) continue;
        bool refused = link->refuses(world, move);
        if (traced) trace(traced, move, link->rule, refused);
        if (refused) return link->rule;
        i = link->next_group;
    }
    return NO_RULE;
}

int32_t rulebook_ask(const World *world, const Move *move) {
    return first_refusal(world, move, NULL);
}

bool rulebook_try(World *world, const Move *move) {
    if (first_refusal(world, move, world->tracing ? world : NULL) != NO_RULE) return false;
    move_perform(world, move);
    return true;
}

Outcome rulebook_execute(World *world, const Move *move) {
    int32_t row = first_refusal(world, move, world->tracing ? world : NULL);
    if (row == NO_RULE) return (Outcome){NO_RULE, move_perform(world, move)};

    const Rule *rule = rule_at(row);
    Event *event = event_emit(world, EVENT_REFUSED, move->actor);
    event->to = move->to;
    event->detail = row;
    if (rule->message && move->actor->role == ROLE_KNIGHT) event_message(world, rule->message);
    if (rule->consequence) rule->consequence(world, move);
    return (Outcome){row, rule->takes_turn};
}
