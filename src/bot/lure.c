#include "bot/lure.h"

/* The horde has moved by the time that the charge comes, so only a share of what is in line now counts. */
enum {
    NEAREST_BAIT = 2,
    FARTHEST_BAIT = 6,
    CHARGE_LENGTH = 7,
    WORTH_OF_A_CHARGE = 40,
    SHARE_PERCENT = 30,
    MOST_WORTH = 900
};

enum { WHEN_IT_IS_THE_TASK = 400 }; /* percent */

static int32_t worth_in_line(const Outlook *outlook, Cell from, Direction direction) {
    const World *world = outlook->world;
    int32_t worth = 0;
    for (int32_t steps = 1; steps <= CHARGE_LENGTH; steps++) {
        Cell cell = cell_ahead(from, direction, steps);
        if (grid_is(&world->grid, cell, TILE_WALL) || !grid_is(&world->grid, cell, TILE_VISIBLE)) break;
        for (int32_t aside = -1; aside <= 1; aside++) {
            Cell swept = cell_ahead(cell, direction_turn(direction, 1), aside);
            if (!grid_is(&world->grid, swept, TILE_VISIBLE)) continue;
            EACH_ENEMY_AT (enemy, world, swept) worth = int_add(worth, outlook_worth(outlook, enemy, INT32_MAX));
        }
    }
    return worth;
}

int32_t lure_worth(const Outlook *outlook, Cell cell) {
    int32_t worth = 0;
    for (int32_t i = 0; i < arrcount(outlook->piles); i++) {
        const Sighting *pile = &outlook->piles[i];
        if (!entity_has_trait(pile->top, TRAIT_TRAMPLES) || pile->top->behaviour.windup ||
            entity_has_trait(pile->top, TRAIT_STUNNED))
            continue;
        int32_t distance = cell_distance(pile->cell, cell);
        bool is_in_line = pile->cell.x == cell.x || pile->cell.y == cell.y;
        if (!is_in_line || distance < NEAREST_BAIT || distance > FARTHEST_BAIT ||
            !grid_line_is_clear(&outlook->world->grid, pile->cell, cell))
            continue;
        int32_t in_line = worth_in_line(outlook, pile->cell, cell_direction(pile->cell, cell));
        worth = int_add(worth, int_percent(in_line, SHARE_PERCENT) + (in_line > 0) * WORTH_OF_A_CHARGE);
    }
    const World *world = outlook->world;
    if (world_has_open_task(world) && defs_task(world->defs, world->floor.task.kind)->points_to == TRAIT_TRAMPLES)
        worth = int_percent(worth, WHEN_IT_IS_THE_TASK);
    return int_clamp(worth, -MOST_WORTH, MOST_WORTH);
}
