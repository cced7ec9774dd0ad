#include "sim/world/event.h"

#include "defs/text.h"
#include "sim/world/world.h"

enum { EVENT_LEAD = 8 };

Event *event_emit(World *world, EventType type, const Entity *who) {
    /* Static, so that all of the union is zero. Copying it is quicker than the memset that gcc would write. */
    static const Event BLANK;
    Cell cell = who ? who->physics.cell : (Cell){0};
    Event *event = arraddnptr(world->events, 1);
    /* A large horde's events outgrow the processor's cache, so the room for later ones is asked for early. */
    if (arrlenu(world->events) + EVENT_LEAD < arrcap(world->events)) prefetch_bytes(event + EVENT_LEAD, sizeof *event);
    *event = BLANK;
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
