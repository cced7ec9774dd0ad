#include "record/replay/trace.h"

#include "sim/run/turn.h"

void trace_commands(World *world, const Command *commands, Event **events) {
    for (int32_t i = 0; i < arrcount(commands); i++) {
        world->tracing = i == arrcount(commands) - 1;
        turn_play(world, commands[i]);
    }
    for (int32_t i = 0; world->tracing && i < arrcount(world->events); i++) arrput(*events, world->events[i]);
    world_destroy(world);
}
