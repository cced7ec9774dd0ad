#include "ui/hud/card.h"

#include "sim/query/query.h"
#include "ui/hud/names.h"
#include "ui/kit/kit.h"

static const float HEAD_HEIGHT = 40, INSET = 10, LIST_ROW_HEIGHT = 26, VALUE_WIDTH = 70;
enum { CARD_LIMIT = 3 };

static void draw_row(DrawList *list, Box box, const CardRow *row) {
    Box icon = box_cut_left(&box, box.height);
    if (row->sprite) icon_draw(list, icon, row->sprite);
    box_cut_left(&box, GAP / 2.0f);
    label_draw(list, box_cut_right(&box, VALUE_WIDTH), flush_right(style_text(SIZE_TEXT, PAINT_HURT)), row->value);
    label_draw(list, box, style_text(SIZE_SMALL, PAINT_CREAM), row->label);
}

void card_draw(DrawList *list, const Card *card, Box *room) {
    const char *texts[] = {card->facts, card->warning, card->description};
    const TextStyle styles[] = {style_text(SIZE_SMALL, PAINT_CREAM), style_text(SIZE_SMALL, PAINT_HURT),
                                style_prose(SIZE_SMALL, PAINT_MUTED)};
    float heights[COUNT_OF(texts)] = {0}, height = HEAD_HEIGHT + 2 * INSET;
    if (height > room->height) return;
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        float needed = texts[i] && *texts[i]
                           ? fonts_wrapped_height(list->fonts, styles[i], texts[i], room->width - 2 * INSET) + 3
                           : 0;
        heights[i] = height + needed <= room->height ? needed : 0;
        height += heights[i];
    }
    int32_t rows = int_min(card->row_count, (int32_t)((room->height - height) / LIST_ROW_HEIGHT));
    Box box = box_cut_top(room, height + (float)rows * LIST_ROW_HEIGHT);
    box_cut_top(room, GAP / 2.0f);
    panel_draw(list, box);
    box = box_inset(box, INSET);
    Box head = box_cut_top(&box, HEAD_HEIGHT);
    if (card->sprite) icon_draw(list, box_cut_left(&head, HEAD_HEIGHT + GAP), card->sprite);
    label_draw(list, head, style_title(SIZE_LARGE - 1), card->title);
    box_cut_top(&box, 3);
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        if (heights[i] > 0) draw_paragraph(list, box_cut_top(&box, heights[i]), styles[i], texts[i]);
    for (int32_t i = 0; i < rows; i++) draw_row(list, box_cut_top(&box, LIST_ROW_HEIGHT), &card->rows[i]);
}

/* Either may be NULL. */
static const char *joined(Kit *kit, const char *first, const char *second) {
    if (!first || !second) return first ? first : second;
    return UI_FILL(kit, "look.and", {"first", .text = first}, {"second", .text = second});
}

Card card_of_gift(Kit *kit, const World *world, const HeldGift *held) {
    const GiftDef *def = defs_gift(world->defs, held->gift);
    Scope scope = gift_scope(world, held->rank);
    const char *facts =
        def->ranks > 1 ? UI_FILL(kit, "gifts.rank", {"rank", .number = held->rank}, {"ranks", .number = def->ranks})
                       : NULL;
    for (const GiftNumber *number = def->numbers.items; number && number < def->numbers.items + def->numbers.count;
         number++)
        facts = joined(kit, facts,
                       UI_FILL(kit, "look.figure", {"label", .text = number->label},
                               {"value", .number = formula_expect(&number->value, &scope)},
                               {"unit", .text = number->unit}));
    return (Card){def->head.sprite, def->head.name, facts, .description = def->head.description};
}

Card card_of_buff(Kit *kit, const World *world, const Buff *buff) {
    const DefHead *head = &defs_buff(world->defs, buff->kind)->head;
    const char *facts = buff->turns ? ui_count(kit, "look.turns-left", buff->turns - buff->age) : NULL;
    if (buff->stacks > 1) facts = joined(kit, facts, UI_FILL(kit, "look.stacks", {"count", .number = buff->stacks}));
    return (Card){head->sprite, ui_capitalised(kit, head->name), facts, .description = head->description};
}

static const char *creature_facts(Kit *kit, const World *world, const Entity *creature) {
    const char *facts = UI_FILL(kit, "look.health", {"hp", .number = creature->status.hp},
                                {"most", .number = creature_stat(world, creature, STAT_MAX_HP)});
    int32_t damage = creature_stat(world, creature, STAT_DAMAGE), speed = creature_stat(world, creature, STAT_SPEED);
    if (creature->role == ROLE_ENEMY) {
        if (damage > 0) facts = joined(kit, facts, UI_FILL(kit, "look.damage", {"damage", .number = damage}));
        if (speed != ORDINARY_SPEED)
            facts = joined(kit, facts, ui_text(kit, speed > ORDINARY_SPEED ? "look.fast" : "look.slow"));
        if (!entity_has(creature, ENTITY_AWAKE)) facts = joined(kit, facts, ui_text(kit, "look.asleep"));
    }
    EACH_BUFF (buff, world, creature) facts = joined(kit, facts, defs_buff(world->defs, buff->kind)->head.name);
    return facts;
}

static const char *portal_facts(Kit *kit, const World *world, const Entity *portal) {
    if (!entity_has(portal, ENTITY_SEALED)) return ui_text(kit, "look.open");
    int32_t turns = portal_turns_left(world, portal);
    return turns ? ui_count(kit, "look.opens-in", turns) : ui_text(kit, "look.sealed");
}

/* Of all the crystals on the cell. */
static const char *crystal_facts(Kit *kit, const World *world, Cell cell) {
    int32_t xp = 0;
    EACH_THING_AT (thing, world, cell)
        if (thing->role == ROLE_CRYSTAL) xp = int_add(xp, thing->crystal.xp);
    return UI_FILL(kit, "look.xp", {"xp", .number = xp});
}

static const char *facts_of(Kit *kit, const World *world, const Entity *entity) {
    switch (entity->role) {
    case ROLE_KNIGHT:
    case ROLE_ENEMY:
    case ROLE_HIVE: return creature_facts(kit, world, entity);
    case ROLE_OBSTACLE: return entity->dialogue ? ui_text(kit, "look.talk") : NULL;
    case ROLE_PORTAL: return portal_facts(kit, world, entity);
    case ROLE_CRYSTAL: return crystal_facts(kit, world, entity->physics.cell);
    case ROLE_NONE:
    case ROLE_CHEST:
    case ROLE_ITEM:
    case ROLE_HAZARD:
    case ROLE_COOLDOWN:
    case ROLE_COUNT: break;
    }
    return NULL;
}

static Card card_of(Kit *kit, const World *world, const Entity *entity) {
    ItemFace face = names_face(kit, world, entity->role, entity->kind);
    int32_t count = entity->role == ROLE_ENEMY ? grid_tile(&world->grid, entity->physics.cell)->pile_size : 0;
    EACH_THING_AT (other, world, entity->physics.cell) {
        if (entity->role == ROLE_ITEM && other->role == ROLE_ITEM && other->kind == entity->kind) count++;
    }
    const char *name = count > 1 ? names_phrase(kit, world, entity->role, entity->kind, count) : face.name;
    Card card = {face.sprite, ui_capitalised(kit, name), facts_of(kit, world, entity), .description = face.description};
    if (entity->role == ROLE_ENEMY && entity->behaviour.windup)
        card.warning =
            ui_fill(kit, ui_count(kit, "look.winding-up", entity->behaviour.windup_turns),
                    TEXT_VALUES({"ability", .text = defs_ability(world->defs, entity->behaviour.windup)->head.name}));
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
        bool known = visible || thing->role != ROLE_HAZARD;
        if (known && count < CARD_LIMIT && !lists_kind_of(things, count, thing)) things[count++] = thing;
    }
    return count;
}

void card_draw_cell(Kit *kit, DrawList *list, const World *world, const Threat *threat, Cell cell, Box room,
                    bool ground) {
    if (!grid_is(&world->grid, cell, TILE_SEEN)) {
        if (ground) card_draw(list, &(Card){.title = ui_text(kit, "look.unseen")}, &room);
        return;
    }
    const Entity *things[CARD_LIMIT];
    int32_t count = find_things(world, cell, things);
    for (int32_t i = 0; i < count; i++) {
        Card card = card_of(kit, world, things[i]);
        card_draw(list, &card, &room);
    }
    const DefHead *terrain = &defs_terrain(world->defs, grid_tile(&world->grid, cell)->terrain)->head;
    Card card = {.title = ui_capitalised(kit, terrain->name), .description = terrain->description};
    if (threat) card.warning = ui_count(kit, "look.threatened", threat->turns);
    if (ground && (!count || threat)) card_draw(list, &card, &room);
}
