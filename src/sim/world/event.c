#include "sim/world/event.h"

#include <string.h>

#include "defs/text.h"
#include "sim/world/world.h"

Event *event_emit(World *world, EventType type, const Entity *who) {
    Cell cell = who ? who->physics.cell : (Cell){0};
    Event *event = arraddnptr(world->events, 1);
    /* The union's first member is not its largest, so an initialiser might leave the rest unset. */
    memset(event, 0, sizeof *event);
    event->type = type;
    event->turn = world->turn;
    event->who = actor_of(who);
    event->from = event->to = cell;
    return event;
}

MessageEvent *event_message(World *world, const char *key) {
    MessageEvent *message = &event_emit(world, EVENT_MESSAGE, world_knight(world))->message;
    message->key = defs_find(world->defs, TABLE_TEXT, key);
    message->text = text_get(world->defs, key);
    return message;
}
