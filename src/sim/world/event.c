#include "sim/world/event.h"

#include "defs/text.h"
#include "sim/world/world.h"

static const struct {
    const char *name;
    TableId ref_table;
} EVENT_TYPES[EVENT_TYPE_COUNT] = {
    [EVENT_MOVED] = {"moved", TABLE_NONE},
    [EVENT_REFUSED] = {"refused", TABLE_NONE},
    [EVENT_STRUCK] = {"struck", TABLE_ITEM},
    [EVENT_MISSED] = {"missed", TABLE_NONE},
    [EVENT_DAMAGED] = {"damaged", TABLE_ABILITY},
    [EVENT_HEALED] = {"healed", TABLE_NONE},
    [EVENT_DAMAGED_PLAYER] = {"damaged-player", TABLE_NONE},
    [EVENT_DIED] = {"died", TABLE_NONE},
    [EVENT_APPEARED] = {"appeared", TABLE_NONE},
    [EVENT_VANISHED] = {"vanished", TABLE_NONE},
    [EVENT_TRANSFORMED] = {"transformed", TABLE_ENEMY},
    [EVENT_WOKE] = {"woke", TABLE_NONE},
    [EVENT_SLEPT] = {"slept", TABLE_NONE},
    [EVENT_WOUND_UP] = {"wound-up", TABLE_ABILITY},
    [EVENT_CAST] = {"cast", TABLE_ABILITY},
    [EVENT_CAST_CELL] = {"cast-cell", TABLE_ABILITY},
    [EVENT_BUFF_APPLIED] = {"buff-applied", TABLE_BUFF},
    [EVENT_BUFF_REMOVED] = {"buff-removed", TABLE_BUFF},
    [EVENT_CRYSTAL_COLLECTED] = {"crystal-collected", TABLE_NONE},
    [EVENT_CHEST_OPENED] = {"chest-opened", TABLE_NONE},
    [EVENT_PICKED_UP] = {"picked-up", TABLE_NONE},
    [EVENT_DROPPED] = {"dropped", TABLE_NONE},
    [EVENT_THROWN] = {"thrown", TABLE_NONE},
    [EVENT_ZAPPED] = {"zapped", TABLE_ABILITY},
    [EVENT_CONSUMED] = {"consumed", TABLE_NONE},
    [EVENT_EQUIPPED] = {"equipped", TABLE_NONE},
    [EVENT_UNEQUIPPED] = {"unequipped", TABLE_NONE},
    [EVENT_IDENTIFIED] = {"identified", TABLE_LOOK},
    [EVENT_STOLEN] = {"stolen", TABLE_NONE},
    [EVENT_LIT] = {"lit", TABLE_NONE},
    [EVENT_LEVEL_GAINED] = {"level-gained", TABLE_NONE},
    [EVENT_GIFT_GAINED] = {"gift-gained", TABLE_GIFT},
    [EVENT_GIFT_EVOLVED] = {"gift-evolved", TABLE_GIFT},
    [EVENT_WAVE] = {"wave", TABLE_NONE},
    [EVENT_PORTAL_OPENED] = {"portal-opened", TABLE_NONE},
    [EVENT_FLOOR_ENTERED] = {"floor-entered", TABLE_REGION},
    [EVENT_DIALOGUE_STARTED] = {"dialogue-started", TABLE_DIALOGUE},
    [EVENT_STORY] = {"story", TABLE_NAME},
    [EVENT_MESSAGE] = {"message", TABLE_TEXT},
    [EVENT_PHASE_CHANGED] = {"phase-changed", TABLE_NONE},
    [EVENT_RULE_ASKED] = {"rule-asked", TABLE_NONE},
    [EVENT_NODE_RAN] = {"node-ran", TABLE_NONE},
};

const char *event_name(EventType type) {
    return EVENT_TYPES[type].name;
}

TableId event_ref_table(EventType type) {
    return EVENT_TYPES[type].ref_table;
}

Event *event_emit(World *world, EventType type, const Entity *who) {
    Cell cell = who ? who->physics.cell : (Cell){0};
    Event *event = arraddnptr(world->events, 1);
    *event = (Event){.type = type, .turn = world->turn, .who = actor_of(who), .from = cell, .to = cell};
    return event;
}

Event *event_message(World *world, const char *key) {
    Event *event = event_emit(world, EVENT_MESSAGE, world_knight(world));
    event->ref = defs_find(world->defs, TABLE_TEXT, key);
    event->text = text_get(world->defs, key);
    return event;
}
