#include "record/replay/trace.h"

#include "sim/run/turn.h"

static bool is_deed(const Event *event) {
    return event->type != EVENT_RULE_ASKED && event->type != EVENT_NODE_RAN && event->type != EVENT_REFUSED &&
           event->type != EVENT_WOKE && event->type != EVENT_MESSAGE;
}

/* Keeps the excuse unless something came of the events from `first` on, which say more exactly why nothing did. */
static void judge(Trace *trace, Excuse excuse, const World *world, int32_t first) {
    for (const Event *event = world->events + first; event < world->events + arrcount(world->events); event++) {
        if (is_deed(event)) return;
        excuse_hear(&excuse, event);
    }
    arrput(trace->excuses, excuse);
}

static ExcuseKind why_it_had_no_turn(const Turn *turn, const Entity *enemy) {
    if (!turn->outcome.takes_turn) return EXCUSE_NO_TIME;
    if (enemy->handle.generation > turn->newest_id) return EXCUSE_NEW;
    return entity_is_alive(enemy) ? EXCUSE_GAME_OVER : EXCUSE_GONE;
}

/* Each is looked at as its turn comes, since by the end a buff may have worn off and its neighbours have moved. */
static void follow_enemies(World *world, Turn *turn, Trace *trace) {
    int32_t slots = world->entities.end;
    bool *had_turn = memory_alloc((size_t)slots, sizeof *had_turn);
    bool done = !turn->outcome.takes_turn || turn_let_enemies_act(world, turn, 0);
    for (int32_t slot = 0; !done && slot < slots && !world_is_lost(world); slot++) {
        const Entity *entity = pool_slot(&world->entities, slot);
        had_turn[slot] = entity->role == ROLE_ENEMY && entity_acts(entity, turn->newest_id);
        Excuse excuse = had_turn[slot] ? excuse_foresee(world, entity) : (Excuse){0};
        int32_t first = arrcount(world->events);
        done = turn_let_enemies_act(world, turn, 1);
        if (had_turn[slot]) judge(trace, excuse, world, first);
    }
    turn_continue(world, turn, INT32_MAX);
    EACH_ENTITY (entity, world) {
        int32_t slot = entity->handle.index;
        if (entity->role == ROLE_ENEMY && !(slot < slots && had_turn[slot]))
            arrput(trace->excuses, ((Excuse){entity->handle, .kind = why_it_had_no_turn(turn, entity)}));
    }
    memory_free(had_turn);
}

static void trace_command(World *world, Command command, Trace *trace) {
    world->tracing = true;
    Turn turn = turn_start(world, command);
    const Rule *refusal = turn.outcome.refusal;
    if (refusal && refusal->outcome == RULE_BLOCKS)
        arrput(trace->excuses, ((Excuse){world->knight.entity, EXCUSE_REFUSED, .name = refusal->name}));
    else if (command.type == COMMAND_WAIT)
        arrput(trace->excuses, ((Excuse){world->knight.entity, .kind = EXCUSE_TOLD_TO_WAIT}));
    follow_enemies(world, &turn, trace);
    turn_settle(world);
    arrcopy(trace->events, world->events, arrcount(world->events));
}

void trace_commands(World *world, const Command *commands, Trace *trace) {
    for (int32_t i = 0; i < arrcount(commands) - 1; i++) turn_play(world, commands[i]);
    if (arrcount(commands) && !world_is_over(world)) trace_command(world, commands[arrcount(commands) - 1], trace);
    world_destroy(world);
}

const Excuse *trace_excuse(const Trace *trace, Handle who) {
    for (int32_t i = 0; i < arrcount(trace->excuses); i++)
        if (handle_equal(trace->excuses[i].who, who)) return &trace->excuses[i];
    return NULL;
}

void trace_free(Trace *trace) {
    arrfree(trace->events);
    arrfree(trace->excuses);
}
