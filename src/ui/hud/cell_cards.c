#include "ui/hud/cell_cards.h"

#include "ui/hud/foes.h"
#include "ui/hud/ground_card.h"
#include "ui/hud/names.h"
#include "ui/hud/nature.h"
#include "ui/hud/road_chart.h"
#include "ui/hud/trade.h"

enum { CARD_LIMIT = 3 };

static const char *joined(Kit *kit, const char *first, const char *second) {
    return ui_joined(kit, "look.and", first, second);
}

static const char *creature_facts(Kit *kit, const World *world, const Entity *creature) {
    const char *facts = UI_FILL(kit, "look.health", {"hp", .number = creature->status.hp},
                                {"most", .number = creature_stat(world, creature, STAT_MAX_HP)});
    int32_t damage = creature_stat(world, creature, STAT_DAMAGE), speed = creature_stat(world, creature, STAT_SPEED);
    if (creature->role == ROLE_ENEMY) {
        if (!side_is_foe(world, creature->side)) facts = joined(kit, ui_text(kit, "look.friend"), facts);
        if (damage > 0) facts = joined(kit, facts, UI_FILL(kit, "look.damage", {"damage", .number = damage}));
        if (speed > 0 && speed != ORDINARY_SPEED)
            facts = joined(kit, facts, ui_text(kit, speed > ORDINARY_SPEED ? "look.fast" : "look.slow"));
        if (!entity_has(creature, ENTITY_AWAKE)) facts = joined(kit, facts, ui_text(kit, "look.asleep"));
        bool flies = defs_enemy(world->defs, creature->kind)->flies;
        facts = joined(kit, facts, nature_traits(kit, world->defs, flies, creature->status.traits));
    }
    EACH_BUFF (buff, world, creature)
        facts = joined(kit, facts, ui_translated(kit, defs_buff(world->defs, buff->kind)->head.name));
    return facts;
}

static const char *portal_facts(Kit *kit, const World *world, const Entity *portal) {
    int32_t turns = portal_turns_left(world, portal);
    const char *state = turns ? ui_count(kit, "look.opens-in", turns) : ui_text(kit, "look.sealed");
    if (!entity_has(portal, ENTITY_SEALED)) state = ui_text(kit, "look.open");
    Ref road = road_of_portal(world, portal);
    return road ? joined(kit, state, road_title(kit, world, road)) : state;
}

/* Of all the crystals on the cell. */
static const char *crystal_facts(Kit *kit, const World *world, Cell cell) {
    int32_t xp = 0;
    EACH_THING_AT (thing, world, cell)
        if (thing->role == ROLE_CRYSTAL) xp = int_add(xp, thing->crystal.xp);
    return UI_FILL(kit, "look.xp", {"xp", .number = xp});
}

static const char *hazard_facts(Kit *kit, const World *world, const Entity *hazard) {
    const HazardDef *def = defs_hazard(world->defs, hazard->kind);
    if (!def->held_within || !def->turns) return NULL;
    const char *state = def->needs_ward ? "look.unheld-with-ward" : "look.unheld";
    return joined(kit, ui_count(kit, "look.to-hold", def->turns - hazard->hazard.age),
                  ui_text(kit, hazard_is_held(world, hazard) ? "look.held" : state));
}

static const char *facts_of(Kit *kit, const World *world, const Entity *entity) {
    switch (entity->role) {
    case ROLE_KNIGHT:
    case ROLE_ENEMY:
    case ROLE_HIVE: return creature_facts(kit, world, entity);
    case ROLE_OBSTACLE:
        if (prop_keeps_shop(world->defs, entity->kind)) return ui_text(kit, "look.trade");
        return entity->dialogue ? ui_text(kit, "look.talk") : NULL;
    case ROLE_HAZARD: return hazard_facts(kit, world, entity);
    case ROLE_PORTAL: return portal_facts(kit, world, entity);
    case ROLE_CRYSTAL: return crystal_facts(kit, world, entity->physics.cell);
    case ROLE_NONE:
    case ROLE_CHEST:
    case ROLE_ITEM:
    case ROLE_COOLDOWN:
    case ROLE_COUNT: break;
    }
    return NULL;
}

/* An element that is a kind of another is told only where it differs from that. */
static void add_elements(Kit *kit, const World *world, Card *card, const Entity *creature) {
    Ref dealt = creature->role == ROLE_ENEMY ? defs_enemy(world->defs, creature->kind)->element : 0;
    for (Ref ref = 1; ref <= defs_count(world->defs, TABLE_ELEMENT); ref++) {
        const ElementDef *element = defs_element(world->defs, ref);
        if (ref == dealt)
            card_add_note(card, element->head.sprite,
                          UI_FILL(kit, "look.deals", {"element", .english = element->head.name}));
        int32_t percent = creature_resistance(world, creature, ref);
        if (percent != creature_resistance(world, creature, element->kind_of))
            card_add_note(card, element->head.sprite, nature_resistance(kit, element, percent));
    }
}

static void add_affix(Kit *kit, const World *world, Card *card, Ref affix) {
    const DefHead *head = &defs_affix(world->defs, affix)->head;
    if (affix)
        card_add_note(card, head->sprite,
                      UI_FILL(kit, "look.affix", {"name", .text = ui_capitalised(kit, ui_translated(kit, head->name))},
                              {"description", .english = head->description}));
}

/* The pile's first elite, if it has one, is told of wherever in the pile it stands. */
static void add_defences(Kit *kit, const World *world, Card *card, const Entity *enemy) {
    const Entity *elite = enemy->affix ? enemy : world_next_on_cell(world, enemy);
    while (elite && !elite->affix) elite = world_next_on_cell(world, elite);
    if (elite) add_affix(kit, world, card, elite->affix);
    if (entity_has_trait(enemy, TRAIT_STUNNED)) card_add_note(card, "effects/dizzy", ui_text(kit, "look.stunned"));
    card_add_note(card, "gifts/claw-sweep",
                  nature_gift_resistance(kit, creature_stat(world, enemy, STAT_GIFT_RESISTANCE)));
    card_add_note(card, "effects/heart", nature_least_hp(kit, creature_stat(world, enemy, STAT_LEAST_HP)));
}

static Card card_of_arrival(Kit *kit, const World *world, const Arrival *arrival) {
    ItemFace face = names_face(kit, world, ROLE_ENEMY, arrival->kind);
    const Phrase *name = arrival->count > 1 ? names_phrase(kit, world, ROLE_ENEMY, arrival->kind, arrival->count)
                                            : names_elite(kit, world, arrival->kind, arrival->affix);
    Card card = {face.sprite, ui_capitalised(kit, ui_spelt(kit, name)), .description = face.description};
    card.warning = ui_count(kit, "look.arrives", world->floor.wave_clock);
    add_affix(kit, world, &card, arrival->affix);
    const DefHead *formation = &defs_formation(world->defs, world->floor.formation)->head;
    if (formation->ref)
        card_add_note(&card, "effects/burrow",
                      UI_FILL(kit, "look.formation", {"name", .english = formation->name},
                              {"description", .english = formation->description}));
    return card;
}

/* Returns whether there are any. */
static bool draw_arrivals(Kit *kit, DrawList *list, const World *world, Cell cell, Box *room) {
    bool any = false;
    for (int32_t i = 0; i < arrcount(world->coming); i++) {
        if (!cell_equal(world->coming[i].cell, cell)) continue;
        Card card = card_of_arrival(kit, world, &world->coming[i]);
        card_draw(list, &card, room);
        any = true;
    }
    return any;
}

static Card card_of(Kit *kit, const World *world, const Entity *entity) {
    ItemFace face = names_face(kit, world, entity->role, entity->kind);
    int32_t count = entity->role == ROLE_ENEMY ? grid_tile(&world->grid, entity->physics.cell)->pile_size : 0;
    EACH_THING_AT (other, world, entity->physics.cell) {
        if (entity->role == ROLE_ITEM && other->role == ROLE_ITEM && other->kind == entity->kind) count++;
    }
    const char *name =
        count > 1 ? ui_spelt(kit, names_phrase(kit, world, entity->role, entity->kind, count)) : face.name;
    if (count == 1 && entity->affix) name = ui_spelt(kit, names_elite(kit, world, entity->kind, entity->affix));
    Card card = {face.sprite, ui_capitalised(kit, name), facts_of(kit, world, entity), .description = face.description};
    if (entity->role == ROLE_ENEMY && entity->behaviour.windup)
        card.warning = ui_fill(
            kit, ui_count(kit, "look.winding-up", entity->behaviour.windup_turns),
            TEXT_VALUES({"ability", .english = defs_ability(world->defs, entity->behaviour.windup)->head.name}));
    if (entity_has(entity, ENTITY_OBJECTIVE))
        card_add_note(&card, "effects/pennant",
                      ui_translated(kit, defs_task(world->defs, world->floor.task.kind)->goal));
    if (entity->role == ROLE_ENEMY) add_defences(kit, world, &card, entity);
    if (role_is_creature(entity->role)) add_elements(kit, world, &card, entity);
    if (entity->role == ROLE_OBSTACLE) ground_card_add_prop(kit, world, &card, entity->kind);
    return card;
}

static bool lists_kind_of(const Entity *const *things, int32_t count, const Entity *thing) {
    for (int32_t i = 0; i < count; i++)
        if (things[i]->role == thing->role && things[i]->kind == thing->kind) return true;
    return false;
}

/* One of each kind that the player knows to be on the cell. Returns how many. */
static int32_t find_things(const World *world, Cell cell, const Entity *things[CARD_LIMIT]) {
    int32_t count = 0;
    bool visible = grid_is(&world->grid, cell, TILE_VISIBLE);
    const Entity *creature = visible ? creature_first_exposed(world, cell) : NULL;
    if (creature) things[count++] = creature;
    EACH_THING_AT (thing, world, cell) {
        bool known = visible || thing->role != ROLE_HAZARD || entity_has(thing, ENTITY_OBJECTIVE);
        if (known && count < CARD_LIMIT && !lists_kind_of(things, count, thing)) things[count++] = thing;
    }
    return count;
}

/* What the ground there does if he waits. NULL if that is nothing, or is not worked out yet. */
static const GroundMark *mark_at(const Situation *situation, Cell cell) {
    if (situation->world->phase != PHASE_PLAY) return NULL;
    const Forecast *wait = forecast_of_step(situation->forecaster, DIRECTION_NONE);
    for (int32_t i = 0; wait && i < arrcount(wait->ground); i++)
        if (cell_equal(wait->ground[i].cell, cell)) return &wait->ground[i];
    return NULL;
}

static void draw_ground(Kit *kit, DrawList *list, const Hud *hud, Cell cell, Box *room, bool even_if_plain) {
    const Threat *threat = view_threat_at(hud->view, cell);
    const GroundMark *next = mark_at(&hud->situation, cell);
    if (!even_if_plain && !next && !terrain_is_material(ground_terrain(hud->world, cell))) return;
    Card card = ground_card(kit, hud->world, cell, next);
    if (threat)
        card.warning = ui_joined(kit, "ground.lines", card.warning, ui_count(kit, "look.threatened", threat->turns));
    card_draw(list, &card, room);
}

void cell_cards_draw(Kit *kit, DrawList *list, const Hud *hud, Cell cell, Box room, bool thorough) {
    const World *world = hud->world;
    if (!grid_is(&world->grid, cell, TILE_SEEN)) {
        if (!draw_arrivals(kit, list, world, cell, &room) && thorough)
            card_draw(list, &(Card){.title = ui_text(kit, "look.unseen")}, &room);
        return;
    }
    const Entity *things[CARD_LIMIT];
    int32_t count = find_things(world, cell, things);
    for (int32_t i = 0; i < count; i++) {
        Card card = card_of(kit, world, things[i]);
        card_draw(list, &card, &room);
    }
    count += draw_arrivals(kit, list, world, cell, &room);
    draw_ground(kit, list, hud, cell, &room, thorough && (!count || view_threat_at(hud->view, cell)));

    /* A room that is the whole floor would never be out from under the mouse. */
    const RoomDef *place = defs_room(world->defs, world_room_at(world, cell));
    if (place->head.ref && (thorough || place->regions.count))
        card_draw(list,
                  &(Card){.title = ui_translated(kit, place->head.name),
                          .description = ui_translated(kit, place->head.description)},
                  &room);
}
