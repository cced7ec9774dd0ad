#include "ui/inspector/inspection.h"

#include <string.h>

static void forget(Inspection *inspection) {
    arrclear(inspection->earlier);
    arena_free(&inspection->earlier_text);
}

static void gather(Inspection *inspection, Cell cell) {
    const World *world = inspection->dossier.world;
    cell = (Cell){int_clamp(cell.x, 0, world->grid.width - 1), int_clamp(cell.y, 0, world->grid.height - 1)};
    inspection->dossier.cell = cell;
    arrclear(inspection->pile);
    if (cell_equal(world_knight(world)->physics.cell, cell)) arrput(inspection->pile, actor_of(world_knight(world)));
    EACH_ENEMY_AT (enemy, world, cell) arrput(inspection->pile, actor_of(enemy));
    EACH_THING_AT (thing, world, cell)
        if (thing->role != ROLE_KNIGHT) arrput(inspection->pile, actor_of(thing));
    for (int32_t i = 0; i < arrcount(inspection->trace.events); i++) {
        const Event *event = &inspection->trace.events[i];
        if (event->type == EVENT_DIED && cell_equal(event->to, cell) && !world_entity(world, event->who.handle))
            arrput(inspection->pile, event->who);
    }
    arrput(inspection->pile, (Actor){0});
}

static int32_t wrapped(int32_t index, int32_t count) {
    return count ? (index % count + count) % count : 0;
}

static void pick_handle(Inspection *inspection, Handle handle) {
    inspection->picked = 0;
    for (int32_t i = 0; i < arrcount(inspection->pile); i++)
        if (handle_equal(inspection->pile[i].handle, handle)) inspection->picked = i;
    inspection->dossier.subject = inspection->pile[inspection->picked];
}

void inspection_pick(Inspection *inspection, int32_t index) {
    forget(inspection);
    pick_handle(inspection, inspection->pile[wrapped(index, arrcount(inspection->pile))].handle);
}

void inspection_point_at(Inspection *inspection, Cell cell) {
    gather(inspection, cell);
    inspection_pick(inspection, 0);
}

void inspection_turn_to(Inspection *inspection, int32_t page) {
    forget(inspection);
    inspection->page = (DossierPage)wrapped(page, PAGE_COUNT);
}

void inspection_pick_creature(Inspection *inspection, int32_t step) {
    const World *world = inspection->dossier.world;
    const Pool *entities = &world->entities;
    for (int32_t i = 1; i <= entities->end; i++) {
        int32_t slot = wrapped(inspection->dossier.subject.handle.index + i * step, entities->end);
        const Entity *entity = pool_slot(entities, slot);
        if (!entities->generations[slot] || !role_is_creature(entity->role)) continue;
        if (!grid_is(&world->grid, entity->physics.cell, TILE_VISIBLE)) continue;
        inspection_point_at(inspection, entity->physics.cell);
        pick_handle(inspection, entity->handle);
        return;
    }
}

void inspection_remember(Inspection *inspection) {
    forget(inspection);
    if (inspection->page != PAGE_STATE && inspection->page != PAGE_WORLD) return;
    dossier_write(&inspection->dossier, inspection->page);
    for (int32_t i = 0; i < arrcount(inspection->dossier.lines); i++) {
        DossierLine line = inspection->dossier.lines[i];
        line.label = arena_text(&inspection->earlier_text, line.label);
        line.value = arena_text(&inspection->earlier_text, line.value);
        arrput(inspection->earlier, line);
    }
}

void inspection_follow(Inspection *inspection, const World *world) {
    Dossier *dossier = &inspection->dossier;
    dossier->world = world;
    dossier->trace = &inspection->trace;
    Handle handle = dossier->subject.handle;
    const Entity *entity = world_entity(world, handle);
    Cell cell = entity ? entity->physics.cell : dossier->cell;
    for (int32_t i = 0; i < arrcount(inspection->trace.events); i++)
        if (inspection->trace.events[i].type == EVENT_DIED &&
            dossier_is_about(dossier, inspection->trace.events[i].who))
            cell = inspection->trace.events[i].to;
    gather(inspection, cell);
    pick_handle(inspection, handle);
    if (!handle_equal(dossier->subject.handle, handle)) forget(inspection);
}

const char *inspection_earlier_value(const Inspection *inspection, int32_t line) {
    const DossierLine *lines = inspection->dossier.lines, *earlier = inspection->earlier;
    const char *heading = dossier_heading_over(lines, line);
    if (strcmp(heading, dossier_word(&inspection->dossier, "events")) == 0) return NULL;
    const char *value = NULL;
    for (int32_t i = 0; i < arrcount(earlier); i++) {
        if (strcmp(earlier[i].label, lines[line].label) != 0 || strcmp(dossier_heading_over(earlier, i), heading) != 0)
            continue;
        if (strcmp(earlier[i].value, lines[line].value) == 0) return NULL;
        value = earlier[i].value;
    }
    return value && *value ? value : NULL;
}

void inspection_free(Inspection *inspection) {
    forget(inspection);
    arrfree(inspection->earlier);
    arrfree(inspection->pile);
    trace_free(&inspection->trace);
    arrfree(inspection->dossier.lines);
}
