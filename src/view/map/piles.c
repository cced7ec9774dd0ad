#include "view/map/piles.h"

#include "view/map/creatures.h"
#include "view/map/hoard.h"
#include "view/map/things.h"

/* A large figure can reach into the screen from this many cells beyond it. */
enum { MARGIN = 2 };

/* Back to front, on one cell. Hazards and crystals lie under all of these. */
static const Role STANDING[] = {ROLE_OBSTACLE, ROLE_PORTAL, ROLE_CHEST, ROLE_HIVE, ROLE_ITEM, ROLE_ENEMY};

enum { ROLES_NOT_STANDING = 5 }; /* none, the knight, hazards, crystals and cooldowns */
_Static_assert(COUNT_OF(STANDING) + ROLES_NOT_STANDING == ROLE_COUNT, "a role that is not listed is never drawn");

/* Appends an entity to its cell's list, which began at figure `start`, unless its puppet shows it elsewhere. */
static void list_entity(Piles *piles, const Puppets *puppets, const Entity *entity, int32_t start) {
    if (!entity_has(entity, ENTITY_DRAWS)) return;
    const Puppet *puppet = puppet_find(puppets, entity->handle);
    if (puppet && (puppet->absent || !puppet_matches(puppet, entity))) return;
    int32_t count = arrcount(piles->figures);
    if (count > start) piles->figures[count - 1].next = count + 1;
    arrput(piles->figures, ((ListedFigure){.figure = {entity, puppet}}));
}

static void list_entities(Piles *piles, const World *world, const Puppets *puppets, CellRange range) {
    arrclear(piles->figures);
    arrsetlen(piles->first, (size_t)(range_columns(range) * range_rows(range)));
    EACH_CELL_IN (cell, range) {
        int32_t start = arrcount(piles->figures);
        EACH_THING_AT (thing, world, cell) list_entity(piles, puppets, thing, start);
        EACH_ENEMY_AT (enemy, world, cell) list_entity(piles, puppets, enemy, start);
        piles->first[range_index(range, cell)] = arrcount(piles->figures) > start ? start + 1 : 0;
    }
}

/* Lists the puppets whose entities have already moved on or died. They have been on their cell longest, so they go in
 * front. */
static void list_lagging_puppets(Piles *piles, const World *world, const Puppets *puppets, CellRange range) {
    const Pool *pool = &puppets->pool;
    for (int32_t slot = pool->end - 1; slot >= 0; slot--) {
        const Puppet *puppet = pool_slot(pool, slot);
        if (!pool->generations[slot] || puppet->absent || !range_contains(range, puppet->cell)) continue;
        const Entity *entity = world_entity(world, puppet->actor.handle);
        if (puppet_matches(puppet, entity) || (entity && !entity_has(entity, ENTITY_DRAWS))) continue;
        int32_t *first = &piles->first[range_index(range, puppet->cell)];
        arrput(piles->figures, ((ListedFigure){{entity, puppet}, .next = *first}));
        *first = arrcount(piles->figures);
    }
}

/* The cell that it is on its way from, or else its own. */
static Cell coming_from(const ViewStage *stage, const Figure *figure) {
    bool travels = figure->puppet && tween_is_running(figure->puppet->travel, stage->now);
    return travels ? figure->puppet->left : figure_cell(figure);
}

static bool belong_together(const ViewStage *stage, const Figure *a, const Figure *b) {
    Actor first = figure_actor(a), second = figure_actor(b);
    return first.role == second.role && (first.kind == second.kind || first.role == ROLE_ITEM) &&
           cell_equal(coming_from(stage, a), coming_from(stage, b));
}

static ListedFigure *follow(Piles *piles, int32_t link) {
    return link ? &piles->figures[link - 1] : NULL;
}

/* Gathers `front` and those after it that belong with it, and marks them as drawn. */
static Pile take_pile(Piles *piles, const ViewStage *stage, ListedFigure *front) {
    Pile pile = {0};
    for (ListedFigure *listed = front; listed; listed = follow(piles, listed->next)) {
        if (listed->drawn || !belong_together(stage, &front->figure, &listed->figure)) continue;
        listed->drawn = true;
        if (pile.count < PILE_SHOWN) pile.members[pile.count] = &listed->figure;
        pile.count++;
        if (figure_actor(&listed->figure).role == ROLE_CRYSTAL)
            pile.worth = int_add(pile.worth, figure_worth(&listed->figure));
        if (!pile.affix) pile.affix = figure_actor(&listed->figure).affix;
    }
    return pile;
}

/* Draws the piles of one role in the list that starts at the link `first`. */
static void draw_role(Piles *piles, const ViewStage *stage, DrawList *list, int32_t first, Role role) {
    for (ListedFigure *listed = follow(piles, first); listed; listed = follow(piles, listed->next)) {
        if (listed->drawn || figure_actor(&listed->figure).role != role) continue;
        Pile pile = take_pile(piles, stage, listed);
        if (role_is_creature(role))
            creatures_draw_pile(stage, list, &pile);
        else if (role == ROLE_CRYSTAL)
            hoard_draw_pile(stage, list, &pile);
        else
            things_draw_pile(stage, list, &pile);
    }
}

void piles_free(Piles *piles) {
    arrfree(piles->figures);
    arrfree(piles->first);
    arrfree(piles->spills.cells);
}

void piles_draw_flat(Piles *piles, const ViewStage *stage, const Puppets *puppets, DrawList *list) {
    CellRange range = camera_range(&stage->camera, MARGIN);
    list_entities(piles, stage->world, puppets, range);
    list_lagging_puppets(piles, stage->world, puppets, range);
    spills_begin(&piles->spills, range);
    for (int32_t i = 0; i < arrcount(piles->figures); i++) {
        ListedFigure *listed = &piles->figures[i];
        if (figure_actor(&listed->figure).role == ROLE_HAZARD)
            listed->drawn = spills_add(&piles->spills, stage, &listed->figure);
    }
    spills_draw(&piles->spills, stage, list);
    for (int32_t i = 0; i < arrcount(piles->first); i++) {
        draw_role(piles, stage, list, piles->first[i], ROLE_HAZARD);
        draw_role(piles, stage, list, piles->first[i], ROLE_CRYSTAL);
    }
}

void piles_draw_standing(Piles *piles, const ViewStage *stage, DrawList *list) {
    for (int32_t i = 0; i < arrcount(piles->first); i++)
        for (int32_t role = 0; role < COUNT_OF(STANDING) && piles->first[i]; role++)
            draw_role(piles, stage, list, piles->first[i], STANDING[role]);
}
