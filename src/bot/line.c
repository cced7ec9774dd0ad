#include "bot/line.h"

enum {
    APPEAL_OF_DEFENCE = 7,
    APPEAL_OF_REPAIR = 9,
    MOST_CARRIED = 2, /* of one defence */
    REPAIR_BELOW_PERCENT = 70,
    NEAREST_TO_BUILD = 3, /* steps to the head of the column */
    FARTHEST_TO_BUILD = 4,
    WORTH_OF_BUILDING = 400
};

bool line_is_held(const World *world) {
    return handle_is_set(world->hive) && world_mode(world)->waves.from_far_end;
}

static bool impact_includes(const World *world, const ItemDef *def, const char *action) {
    return def->lobbed && def->category == CATEGORY_AMMUNITION && def->impact &&
           actions_include(defs_ability(world->defs, def->impact)->actions, action);
}

static bool is_a_defence(const World *world, const ItemDef *def) {
    return impact_includes(world, def, "Summon") || impact_includes(world, def, "Hazard");
}

static int32_t count_carried(const World *world, Ref kind) {
    int32_t count = 0;
    EACH_CHILD (item, world, world_knight(world)) count += item->role == ROLE_ITEM && item->kind == kind;
    return count;
}

static int32_t appeal_of_mending(const World *world, const Entity *patient) {
    int32_t enough = int_percent(creature_stat(world, patient, STAT_MAX_HP), REPAIR_BELOW_PERCENT);
    return patient->status.hp < enough ? APPEAL_OF_REPAIR : 0;
}

/* A defence is wanted less for each that was bought on this visit, so that he comes away with some of each. */
int32_t line_appeal_of(const World *world, const Ware *ware, int32_t otherwise) {
    OpList service = ware_def(world, ware)->actions;
    if (actions_include(service, "Heal")) return appeal_of_mending(world, world_knight(world));
    if (actions_include(service, "Use")) return appeal_of_mending(world, world_entity(world, world->hive));
    if (!ware->item || !is_a_defence(world, defs_item(world->defs, ware->item))) return otherwise;
    return count_carried(world, ware->item) < MOST_CARRIED ? APPEAL_OF_DEFENCE - 2 * ware->sold : 0;
}

static Direction up_the_lane(const Outlook *outlook) {
    return cell_direction(world_entity(outlook->world, outlook->world->hive)->physics.cell, outlook->here);
}

static bool holds_a_barricade(const World *world, Cell cell) {
    const Entity *top = creature_first_exposed(world, cell);
    return top && top->side == SIDE_KNIGHT && creature_stat(world, top, STAT_SPEED) == 0;
}

bool line_is_behind_cover(const Outlook *outlook) {
    const World *world = outlook->world;
    Direction ahead = up_the_lane(outlook);
    return holds_a_barricade(world, cell_step(outlook->here, ahead)) &&
           (creature_first_foe(world, cell_ahead(outlook->here, ahead, 2)) ||
            creature_first_foe(world, cell_ahead(outlook->here, ahead, 3)));
}

/* Friends go right ahead of him, and traps on the cell beyond, where the horde will be held up. */
Option line_best(const Outlook *outlook, Option otherwise) {
    const World *world = outlook->world;
    bool is_time = outlook->nearest >= NEAREST_TO_BUILD && outlook->nearest <= FARTHEST_TO_BUILD;
    if (!(is_time || line_is_behind_cover(outlook)) || otherwise.score >= WORTH_OF_BUILDING) return otherwise;
    EACH_CHILD (item, world, outlook->knight) {
        if (item->role != ROLE_ITEM || !is_a_defence(world, item_def(world, item))) continue;
        bool is_friend = impact_includes(world, item_def(world, item), "Summon");
        Command command = {.type = COMMAND_THROW,
                           .direction = up_the_lane(outlook),
                           .distance = is_friend ? 1 : 2,
                           .item_id = item->handle.generation};
        Cell cell = cell_ahead(outlook->here, command.direction, command.distance);
        bool is_taken = grid_holds(&world->grid, cell, is_friend ? ROLE_ENEMY : ROLE_HAZARD);
        if (is_taken || !grid_is_open(&world->grid, cell) || !outlook_allows(outlook, command)) continue;
        int32_t score = WORTH_OF_BUILDING - movement_pain(outlook, forecast_of(outlook->forecaster, command));
        if (score > otherwise.score) otherwise = (Option){command, score};
    }
    return otherwise;
}
