#include "sim/rules/rulebook.h"

#include "sim/items/pack.h"

/* A rule and those that override it form a group, the overriders first. Only the first of a group whose condition
 * holds is asked. */
typedef struct ChainLink {
    bool (*refuses)(const World *world, const Move *move);
    const RuleEntry *conditions; /* NULL if it always applies */
    const Rule *rule;
    uint32_t needs; /* of the cell ahead, as contents_of packs it; 0 to ask anywhere */
    Ref ability;
    bool overrides_next; /* the next is of its group */
} ChainLink;

typedef struct Chain {
    int32_t first, count;
} Chain;

typedef struct Rulebook {
    Chain chains[2][COMMAND_COUNT]; /* by whether the mover is an enemy, and by move */
    ChainLink links[];
} Rulebook;

typedef struct ChainBuilder {
    const RuleEntry **entries; /* growable */
    Mover mover;
    CommandType type;
    bool *placed;        /* by entry */
    int32_t *overriders; /* growable: the entries that override another */
    ChainLink *chain;
} ChainBuilder;

static uint32_t contents_of(uint32_t flags, uint32_t roles) {
    return flags << 16 | roles;
}

static bool is_given(const RuleCondition *condition) {
    return condition->kind || condition->trait || condition->item || condition->target_kind || condition->target_trait;
}

static void add_link(ChainBuilder *builder, int32_t row, const RuleEntry *entry) {
    const Rule *rule = rule_at(row);
    if (!(rule->moves & COMMAND_BIT(builder->type)) || !(rule->movers & builder->mover)) return;
    bool has_conditions = is_given(&entry->when) || is_given(&entry->unless);
    ChainLink link = {.refuses = rule->refuses,
                      .conditions = has_conditions ? entry : NULL,
                      .rule = rule,
                      .needs = contents_of(rule->needs_flags, rule->needs_roles),
                      .ability = entry->ability};
    arrput(builder->chain, link);
}

static void add_with_overriders(ChainBuilder *builder, int32_t index) {
    const RuleEntry *entry = builder->entries[index];
    builder->placed[index] = true;
    for (int32_t i = 0; i < arrcount(builder->overriders); i++) {
        int32_t other = builder->overriders[i];
        if (!builder->placed[other] && builder->entries[other]->overrides == entry->rule)
            add_with_overriders(builder, other);
    }
    if (!rule_at(entry->rule)->always) add_link(builder, entry->rule, entry);
}

static ChainLink *build_chain(const RuleEntry **entries, Mover mover, CommandType type) {
    ChainBuilder builder = {entries, mover, type, memory_alloc(arrlenu(entries), sizeof(bool)), NULL, NULL};
    for (int32_t i = 0; i < arrcount(entries); i++)
        if (entries[i]->overrides != NO_RULE) arrput(builder.overriders, i);
    for (int32_t row = 0; rule_at(row); row++)
        if (rule_at(row)->always) add_link(&builder, row, &(RuleEntry){0});
    for (int32_t i = 0; i < arrcount(entries); i++) {
        if (entries[i]->overrides != NO_RULE) continue;
        int32_t group = arrcount(builder.chain);
        add_with_overriders(&builder, i);
        for (; group < arrcount(builder.chain) - 1; group++) {
            builder.chain[group].overrides_next = true;
            builder.chain[group].needs = 0; /* wherever it applies, it stands in for those after it */
        }
    }
    memory_free(builder.placed);
    arrfree(builder.overriders);
    return builder.chain;
}

static void add_entries(const RuleEntry ***entries, RuleList rules) {
    for (int32_t i = 0; i < rules.count; i++) arrput(*entries, &rules.items[i]);
}

/* The hero's and the twists' come first, so that their overrides win over the mode's own. */
static const RuleEntry **entries_in_force(const World *world) {
    const RuleEntry **entries = NULL;
    for (int32_t i = 0; i < world_twist_count(world); i++) add_entries(&entries, world_twist(world, i)->rules);
    add_entries(&entries, defs_hero(world->defs, world->setup.hero)->rules);
    add_entries(&entries, world_mode(world)->rules);
    return entries;
}

Rulebook *rulebook_create(const World *world) {
    const RuleEntry **entries = entries_in_force(world);
    Rulebook *rulebook = memory_alloc(1, sizeof *rulebook);
    int32_t total = 0;
    for (CommandType type = 0; type < COMMAND_COUNT; type++) {
        for (int32_t is_enemy = 0; is_enemy < 2; is_enemy++) {
            ChainLink *links = build_chain(entries, is_enemy ? MOVER_ENEMY : MOVER_KNIGHT, type);
            rulebook = memory_resize(rulebook, sizeof *rulebook + ((size_t)total + arrlenu(links)) * sizeof *links);
            rulebook->chains[is_enemy][type] = (Chain){total, arrcount(links)};
            for (int32_t i = 0; i < arrcount(links); i++) rulebook->links[total++] = links[i];
            arrfree(links);
        }
    }
    arrfree(entries);
    return rulebook;
}

static bool involves_item(const World *world, const Move *move, Ref kind) {
    if (move->item && move->item->kind == kind) return true;
    for (Slot slot = 0; slot < SLOT_COUNT && move->actor->role == ROLE_KNIGHT; slot++)
        if (world_equipped(world, slot) && world_equipped(world, slot)->kind == kind) return true;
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

static void trace_rule(World *world, const Move *move, const Rule *rule, bool refused) {
    Event *event = event_emit(world, EVENT_RULE_ASKED, move->actor);
    event->to = move->to;
    event->rule_asked = (RuleAskedEvent){rule->name, move->type, refused};
}

/* `traced` is the world again, or NULL to leave no trace. */
static inline const ChainLink *first_refusal(const World *world, const Move *move, World *traced) {
    Chain chain = world->rulebook->chains[move->actor->role == ROLE_ENEMY][move->type];
    const ChainLink *link = &world->rulebook->links[chain.first], *end = link + chain.count;
    uint32_t ahead = traced ? UINT32_MAX : contents_of(move->tile->flags, move->tile->roles);
    for (; link < end; link++) {
        if (link->needs && !(link->needs & ahead)) continue;
        if (!applies(world, move, link->conditions)) continue;
        bool refused = link->refuses(world, move);
        if (traced) trace_rule(traced, move, link->rule, refused);
        if (refused) return link;
        while (link->overrides_next) link++;
    }
    return NULL;
}

const Rule *rulebook_ask(const World *world, const Move *move) {
    const ChainLink *link = first_refusal(world, move, NULL);
    return link ? link->rule : NULL;
}

bool rulebook_try(World *world, const Move *move) {
    if (first_refusal(world, move, world->tracing ? world : NULL)) return false;
    move_perform(world, move);
    return true;
}

Outcome rulebook_execute(World *world, const Move *move) {
    const ChainLink *link = first_refusal(world, move, world->tracing ? world : NULL);
    if (!link) {
        move_perform(world, move);
        return (Outcome){.takes_turn = move_takes_turn(world, move)};
    }
    const Rule *rule = link->rule;
    Event *event = event_emit(world, EVENT_REFUSED, move->actor);
    event->to = move->to;
    event->refused.rule = rule->name;
    if (rule->message && move->actor->role == ROLE_KNIGHT) event_message(world, rule->message);
    if (rule->consequence) rule->consequence(world, move);
    if (rule->casts && entity_is_alive(move->actor)) move_cast(world, move, link->ability);
    return (Outcome){rule, rule->takes_turn};
}
