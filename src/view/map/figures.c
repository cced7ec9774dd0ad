#include "view/map/figures.h"

#include "view/map/creatures.h"
#include "view/map/things.h"
#include "view/state.h"

static const float KNIGHT_SIZE = 1.14f, PORTAL_SIZE = 1.3f, ITEM_SIZE = 0.75f;

/* A large figure can reach into the screen from this many cells beyond it. */
enum { MARGIN = 2 };

/* Back to front, on one cell. Hazards lie under all of these. */
static const Role STANDING[] = {ROLE_OBSTACLE, ROLE_PORTAL, ROLE_CHEST, ROLE_HIVE, ROLE_ITEM, ROLE_CRYSTAL, ROLE_ENEMY};

/* Enemy sprites face west. One that goes north or south keeps an eye on the knight. */
static bool faces_east(const View *view, const Figure *figure) {
    const Entity *entity = figure->entity;
    if (entity && !entity_has(entity, ENTITY_AWAKE)) return cell_seed(entity->physics.cell) % 2;
    Direction facing = entity ? entity->physics.facing : DIRECTION_NONE;
    if (figure->puppet && figure->puppet->turned) facing = figure->puppet->turned;
    if (facing == DIRECTION_EAST || facing == DIRECTION_WEST) return facing == DIRECTION_EAST;
    return figure_cell(figure).x < world_knight(view->world)->physics.cell.x;
}

Portrayal figures_portray(const View *view, const Figure *figure) {
    const Defs *defs = view->world->defs;
    const Entity *entity = figure->entity;
    Actor actor = figure_actor(figure);
    Portrayal look = {defs_head(defs, role_table(actor.role), role_table(actor.role) ? actor.kind : 0)->sprite,
                      .size = 1};
    switch (actor.role) {
    case ROLE_KNIGHT: return (Portrayal){"knight", KNIGHT_SIZE, .flip = view->knight_faces_west};
    case ROLE_ENEMY: {
        const EnemyDef *kind = defs_enemy(defs, actor.kind);
        return (Portrayal){look.sprite, (float)kind->size / 100, faces_east(view, figure), kind->light};
    }
    case ROLE_OBSTACLE: look.glow = defs_prop(defs, actor.kind)->light; return look;
    case ROLE_HAZARD: look.glow = defs_hazard(defs, actor.kind)->light; return look;
    case ROLE_ITEM: return (Portrayal){item_face(view->world, actor.kind).sprite, .size = ITEM_SIZE};
    case ROLE_CRYSTAL:
        look.sprite = crystals_look(view, entity ? entity->crystal.xp : figure->puppet->worth).sprite;
        return look;
    case ROLE_CHEST: return (Portrayal){"props/chest", .size = 1};
    case ROLE_HIVE: return (Portrayal){"props/hive", .size = PORTAL_SIZE};
    case ROLE_PORTAL:
        return (Portrayal){entity && entity_has(entity, ENTITY_SEALED) ? "props/portal-sealed" : "props/portal",
                           .size = PORTAL_SIZE};
    default: return look;
    }
}

Pose figures_pose(const View *view, const Figure *figure) {
    return figure->puppet ? puppet_pose(view, figure->puppet) : (Pose){.place = cell_centre(figure_cell(figure))};
}

SpriteDraw figures_place(const View *view, Portrayal look, Pose pose) {
    return (SpriteDraw){
        .box = camera_box(&view->camera, vec_raised(pose.place, pose.lift + figures_rise(look.size)), look.size),
        .grow = pose.grow,
        .rotation = pose.lean,
        .pivot = {0, FEET},
        .flip = look.flip,
    };
}

void figures_draw_shadow(const View *view, DrawList *list, Vec2 place, float width) {
    float grow = width / SHADOW_SIZE - 1;
    Box box = camera_box(&view->camera, vec_raised(place, -0.36f), SHADOW_SIZE);
    draw_sprite(list, "effects/shadow", &(SpriteDraw){.box = box, .grow = {grow, grow}});
}

/* Adds an entity at the end of the list of the cell in hand, which began at figure `start`. */
static void add_entity(View *view, const Entity *entity, int32_t start) {
    const Puppet *puppet = puppet_find(view, entity->handle);
    if (puppet && (puppet->absent || !puppet_is_true(puppet, entity))) return;
    Figures *figures = &view->figures;
    int32_t count = arrcount(figures->all);
    if (count > start) figures->all[count - 1].next = count + 1;
    arrput(figures->all, ((Figure){entity, .puppet = puppet}));
}

static void gather(View *view, CellRange range) {
    const World *world = view->world;
    Figures *figures = &view->figures;
    arrclear(figures->all);
    arrsetlen(figures->first, (size_t)(range_columns(range) * range_rows(range)));
    EACH_CELL_IN (cell, range) {
        int32_t start = arrcount(figures->all);
        EACH_THING_AT (thing, world, cell) add_entity(view, thing, start);
        EACH_ENEMY_AT (enemy, world, cell) add_entity(view, enemy, start);
        figures->first[range_index(range, cell)] = arrcount(figures->all) > start ? start + 1 : 0;
    }
    /* Those that are about to leave or to die have been on their cell longest, so they go in front. */
    const Pool *puppets = &view->puppets.pool;
    for (int32_t slot = puppets->end - 1; slot >= 0; slot--) {
        const Puppet *puppet = pool_slot(puppets, slot);
        if (!puppets->generations[slot] || puppet->absent || !range_contains(range, puppet->cell)) continue;
        const Entity *entity = world_entity(world, puppet->actor.handle);
        if (puppet_is_true(puppet, entity)) continue;
        int32_t *first = &figures->first[range_index(range, puppet->cell)];
        arrput(figures->all, ((Figure){entity, puppet, .next = *first}));
        *first = arrcount(figures->all);
    }
}

/* The cell that it is on its way from, or else its own. */
static Cell coming_from(const View *view, const Figure *figure) {
    bool travels = figure->puppet && tween_is_running(figure->puppet->travel, view->now);
    return travels ? figure->puppet->left : figure_cell(figure);
}

static bool belong_together(const View *view, const Figure *a, const Figure *b) {
    Actor first = figure_actor(a), second = figure_actor(b);
    return first.role == second.role && (first.kind == second.kind || first.role == ROLE_ITEM) &&
           cell_equal(coming_from(view, a), coming_from(view, b));
}

static Figure *follow(const View *view, int32_t link) {
    return link ? &view->figures.all[link - 1] : NULL;
}

static Pile take_pile(const View *view, Figure *front) {
    Pile pile = {0};
    for (Figure *figure = front; figure; figure = follow(view, figure->next)) {
        if (figure->drawn || !belong_together(view, front, figure)) continue;
        figure->drawn = true;
        if (pile.count < PILE_SHOWN) pile.members[pile.count] = figure;
        pile.count++;
    }
    return pile;
}

static void draw_role(const View *view, DrawList *list, int32_t first, Role role) {
    for (Figure *figure = follow(view, first); figure; figure = follow(view, figure->next)) {
        if (figure->drawn || figure_actor(figure).role != role) continue;
        Pile pile = take_pile(view, figure);
        if (role_is_creature(role))
            creatures_draw_pile(view, list, &pile);
        else
            things_draw_pile(view, list, &pile);
    }
}

void figures_draw(View *view, DrawList *list) {
    CellRange range = camera_range(&view->camera, MARGIN);
    gather(view, range);
    const int32_t *first = view->figures.first;
    int32_t cells = arrcount(first);
    for (int32_t i = 0; i < cells; i++) draw_role(view, list, first[i], ROLE_HAZARD);
    for (int32_t i = 0; i < cells; i++)
        for (int32_t role = 0; first[i] && role < COUNT_OF(STANDING); role++)
            draw_role(view, list, first[i], STANDING[role]);
}
