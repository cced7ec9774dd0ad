/* The dossier's pages on how things stand: an entity's components and buffs, a cell's tile, and the world. */
#include <inttypes.h>
#include <string.h>

#include "record/state/describe.h"
#include "sim/query/query.h"
#include "ui/inspector/dossier.h"

static void add_fact(Dossier *dossier, const char *label, const char *value) {
    dossier_add(dossier, (DossierLine){.label = label, .value = value});
}

/* Each part under a heading of its own. Frees the fields. */
static void add_parts(Dossier *dossier, FieldText *fields) {
    for (int32_t i = 0; i < arrcount(fields); i++) {
        if (i == 0 || strcmp(fields[i].part, fields[i - 1].part) != 0)
            dossier_add(dossier, (DossierLine){fields[i].part, .tone = LINE_HEADING});
        add_fact(dossier, fields[i].name, fields[i].value);
    }
    arrfree(fields);
}

static void add_buffs(Dossier *dossier, const Entity *bearer) {
    const World *world = dossier->world;
    EACH_BUFF (buff, world, bearer) {
        const char *id = defs_buff(world->defs, buff->kind)->head.id;
        dossier_add(dossier, (DossierLine){UI_FILL(&dossier->ui->kit, "inspector.buff", {"buff", .text = id}),
                                           .tone = LINE_HEADING});
        FieldText *fields = describe_buff(&dossier->ui->kit.scratch, world, buff);
        for (int32_t i = 0; i < arrcount(fields); i++) add_fact(dossier, fields[i].name, fields[i].value);
        arrfree(fields);
    }
}

static void add_stats(Dossier *dossier, const Entity *creature) {
    const Defs *defs = dossier->world->defs;
    dossier_add_heading(dossier, "stats");
    for (Ref stat = 1; stat <= defs_count(defs, TABLE_STAT); stat++) {
        int32_t value = creature_stat(dossier->world, creature, stat);
        if (value) add_fact(dossier, defs_head(defs, TABLE_STAT, stat)->id, ui_number(&dossier->ui->kit, value));
    }
    for (Ref trait = 1; trait <= defs_count(defs, TABLE_TRAIT); trait++)
        if (entity_has_trait(creature, trait))
            add_fact(dossier, defs_head(defs, TABLE_TRAIT, trait)->id, dossier_word(dossier, "trait"));
}

static void add_children(Dossier *dossier, const Entity *parent) {
    if (parent->family.first_child) dossier_add_heading(dossier, "children");
    EACH_CHILD (child, dossier->world, parent)
        add_fact(dossier, dossier_actor_text(dossier, actor_of(child)), ROLE_NAMES[child->role]);
}

static void add_ground(Dossier *dossier) {
    const World *world = dossier->world;
    const Defs *defs = world->defs;
    Cell cell = dossier->cell;
    Ref under = ground_under(world, cell), room = world_room_at(world, cell);
    dossier_add_heading(dossier, "ground");
    add_fact(dossier, dossier_word(dossier, "terrain"), ground_terrain(world, cell)->head.id);
    if (under) add_fact(dossier, dossier_word(dossier, "under"), defs_terrain(defs, under)->head.id);
    if (ground_turns_left(world, cell))
        add_fact(dossier, dossier_word(dossier, "turns-left"),
                 ui_number(&dossier->ui->kit, ground_turns_left(world, cell)));
    const char *elements = NULL;
    for (Ref element = 1; element <= defs_count(defs, TABLE_ELEMENT); element++)
        if (ground_reaction(world, cell, element))
            elements = ui_joined(&dossier->ui->kit, "ground.and", elements, defs_element(defs, element)->head.id);
    if (elements) add_fact(dossier, dossier_word(dossier, "reacts"), elements);
    if (room) add_fact(dossier, dossier_word(dossier, "room"), defs_room(defs, room)->head.id);
}

static void add_tile(Dossier *dossier) {
    static const struct {
        const char *key;
        TileFlag flag;
    } FLAGS[] = {{"wall", TILE_WALL}, {"opaque", TILE_OPAQUE}, {"chasm", TILE_CHASM},    {"acts", TILE_ACTS},
                 {"lit", TILE_LIT},   {"seen", TILE_SEEN},     {"visible", TILE_VISIBLE}};
    const World *world = dossier->world;
    const Tile *tile = grid_tile(&world->grid, dossier->cell);
    int32_t distance = world->flow.distance ? flow_distance(&world->flow, &world->grid, dossier->cell) : FLOW_FAR;
    add_ground(dossier);
    dossier_add_heading(dossier, "tile");
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++)
        add_fact(dossier, dossier_word(dossier, FLAGS[i].key),
                 dossier_word(dossier, tile->flags & FLAGS[i].flag ? "yes" : "no"));
    add_fact(dossier, dossier_word(dossier, "pile"), ui_number(&dossier->ui->kit, tile->pile_size));
    add_fact(dossier, dossier_word(dossier, "flow"),
             distance == FLOW_FAR ? dossier_word(dossier, "out-of-reach") : ui_number(&dossier->ui->kit, distance));
}

void dossier_write_state(Dossier *dossier) {
    const Entity *entity = world_entity(dossier->world, dossier->subject.handle);
    if (!dossier->subject.role) {
        add_tile(dossier);
    } else if (!entity) {
        dossier_add_note(dossier, "gone");
    } else {
        add_parts(dossier, describe_entity(&dossier->ui->kit.scratch, dossier->world, entity));
        add_buffs(dossier, entity);
        if (role_is_creature(entity->role)) add_stats(dossier, entity);
        add_children(dossier, entity);
    }
}

void dossier_write_world(Dossier *dossier) {
    const World *world = dossier->world;
    Ui *ui = dossier->ui;
    dossier_add_heading(dossier, "census");
    add_fact(dossier, dossier_word(dossier, "hash"), arena_format(&ui->kit.scratch, "%016" PRIx64, world_hash(world)));
    for (Role role = ROLE_ENEMY; role < ROLE_COUNT; role++)
        if (world->role_counts[role])
            add_fact(dossier, ROLE_NAMES[role], ui_number(&ui->kit, world->role_counts[role]));
    add_parts(dossier, describe_world(&ui->kit.scratch, world));
    dossier_add_events(dossier, true);
}
