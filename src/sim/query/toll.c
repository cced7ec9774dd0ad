#include "sim/query/toll.h"

#include "sim/query/description.h"

void toll_begin(Toll *toll, const World *world, Forecast *forecast, bool is_of_a_shot) {
    for (int32_t i = 0; i < arrcount(toll->touched); i++) toll->wounds[toll->touched[i]] = (Wound){0};
    arrclear(toll->touched);
    while (arrcount(toll->wounds) < world->entities.end) arrput(toll->wounds, (Wound){0});
    toll->world = world;
    toll->forecast = forecast;
    toll->is_of_a_shot = is_of_a_shot;
    toll->last_id_of_move = 0;
}

void toll_end_move(Toll *toll, const World *copy) {
    toll->last_id_of_move = copy->entities.last_generation;
}

/* What was not there before, such as a hazard laid on his cell, is seen if it acts from a cell in sight. */
static bool is_seen(const World *world, const Event *event) {
    const Entity *source = world_entity(world, event->by.handle);
    return grid_is(&world->grid, source ? source->physics.cell : event->from, TILE_VISIBLE);
}

static HarmSource source_of(const World *world, const Event *event) {
    if (event->damaged.buff) return (HarmSource){.buff = event->damaged.buff};
    if (event->damaged.terrain) return (HarmSource){.terrain = event->damaged.terrain};
    return is_seen(world, event) ? (HarmSource){.role = event->by.role, .kind = event->by.kind} : (HarmSource){0};
}

static void hurt_the_knight(Toll *toll, const Event *event) {
    Forecast *forecast = toll->forecast;
    HarmSource source = source_of(toll->world, event);
    int32_t at = 0;
    for (; at < arrcount(forecast->sources); at++) {
        const HarmSource *known = &forecast->sources[at];
        if (known->role == source.role && known->kind == source.kind && known->buff == source.buff &&
            known->terrain == source.terrain)
            break;
    }
    if (at == arrcount(forecast->sources)) arrput(forecast->sources, source);
    source = forecast->sources[at];
    source.count++;
    source.damage = int_add(source.damage, event->damaged.amount);
    for (; at > 0 && forecast->sources[at - 1].damage < source.damage; at--)
        forecast->sources[at] = forecast->sources[at - 1];
    forecast->sources[at] = source;
    forecast->damage = int_add(forecast->damage, event->damaged.amount);
}

/* Whether the shot is behind this event: it is part of the move, or comes from a hazard that the move laid, or from
 * the death of an enemy that it reached. */
static bool follows_from_the_shot(const Toll *toll, const Event *event) {
    if (!toll->last_id_of_move) return true;
    Handle by = event->by.handle;
    if (by.generation > toll->world->entities.last_generation) return by.generation <= toll->last_id_of_move;
    return event->by.role == ROLE_ENEMY && world_entity(toll->world, by) && toll->wounds[by.index].reached &&
           toll->wounds[by.index].dies;
}

static void touch_an_enemy(Toll *toll, const Event *event) {
    if (!world_entity(toll->world, event->who.handle)) return;
    Wound *wound = &toll->wounds[event->who.handle.index];
    if (!wound->damage && !wound->dies && !wound->reached) arrput(toll->touched, event->who.handle.index);
    wound->reached |= follows_from_the_shot(toll, event);
    wound->dies |= event->type == EVENT_DIED;
    if (event->type == EVENT_DAMAGED) wound->damage = int_add(wound->damage, event->damaged.amount);
}

static void mark_the_ground(Toll *toll, const Event *event) {
    const World *world = toll->world;
    if (!grid_is(&world->grid, event->to, TILE_VISIBLE)) return;
    GroundMark mark = {.cell = event->to, .by_knight = event->by.role == ROLE_KNIGHT};
    Ref was;
    if (event->type == EVENT_GROUND_CHANGED) {
        was = event->ground_changed.was;
        mark.terrain = event->ground_changed.now;
        mark.element = event->ground_changed.element;
    } else {
        was = mark.terrain = event->ground_reacted.terrain;
        mark.element = event->ground_reacted.element;
    }
    const Reaction *reaction = defs_terrain(world->defs, was)->reactions.to[mark.element];
    mark.is_harmful = (reaction && actions_can_harm(world->defs, reaction->actions)) ||
                      terrain_can_harm(world->defs, defs_terrain(world->defs, mark.terrain));

    GroundMark **marks = &toll->forecast->ground;
    int32_t index = grid_index(&world->grid, mark.cell);
    while (arrcount(toll->marks) < grid_tile_count(&world->grid)) arrput(toll->marks, 0);
    /* The index is never cleared, so a place counts only if it holds this very cell. */
    int32_t place = toll->marks[index];
    if (place > 0 && place <= arrcount(*marks) && cell_equal((*marks)[place - 1].cell, mark.cell)) {
        mark.is_harmful |= (*marks)[place - 1].is_harmful;
        (*marks)[place - 1] = mark;
    } else {
        arrput(*marks, mark);
        toll->marks[index] = arrcount(*marks);
    }
}

void toll_add(Toll *toll, const Event *events, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Event *event = &events[i];
        EventType type = event->type;
        if (type == EVENT_GROUND_CHANGED || type == EVENT_GROUND_REACTED) mark_the_ground(toll, event);
        bool is_pushed = type == EVENT_MOVED && !toll->last_id_of_move;
        if (type != EVENT_DAMAGED && type != EVENT_DIED && type != EVENT_BUFF_APPLIED && !is_pushed) continue;
        if (event->who.role == ROLE_ENEMY) touch_an_enemy(toll, event);
        if (event->who.role == ROLE_KNIGHT && type == EVENT_DAMAGED) hurt_the_knight(toll, event);
    }
}

void toll_finish(Toll *toll) {
    const World *world = toll->world;
    for (int32_t i = 0; arrcount(toll->touched) && i < arrcount(world->in_view); i++) {
        EACH_ENEMY_AT (enemy, world, world->in_view[i]) {
            Wound wound = toll->wounds[enemy->handle.index];
            bool counts = (wound.damage || wound.dies) && (wound.reached || !toll->is_of_a_shot);
            if (counts)
                arrput(toll->forecast->casualties,
                       ((Casualty){enemy->handle, enemy->physics.cell, wound.damage, wound.dies}));
        }
    }
}

void toll_free(Toll *toll) {
    arrfree(toll->wounds);
    arrfree(toll->touched);
    arrfree(toll->marks);
}
