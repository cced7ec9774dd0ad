#include "bot/movement.h"

#include "sim/query/query.h"

enum {
    WORTH_OF_FREE_MOVE = 5000, /* collecting crystals and opening chests cost no turn */
    COST_OF_DEATH = 1000000,
    COST_OF_LEAP = 500,
    COST_OF_LETTING_PAST = 500,
    COST_OF_NO_EXIT = 90,    /* for each enemy near, and less with each exit that there is */
    WORTH_OF_HINDERING = 25, /* a gift that reaches an enemy with no damage to foresee, such as one that lays fire */
    MOST_WORTH_OF_GIFTS = 700,
    WHIM = 12
};

int32_t movement_pain(const Outlook *outlook, int32_t damage) {
    if (damage >= outlook->hp) return int_add(COST_OF_DEATH, int_min(damage, COST_OF_DEATH));
    return int_saturate((int64_t)damage * (50 + 70 * (int64_t)outlook->max_hp / outlook->hp));
}

static int32_t worth_on_cell(const Outlook *outlook, Scope scope, const AbilityDef *ability, Cell from, Cell cell) {
    const Entity *top =
        grid_is(&outlook->world->grid, cell, TILE_VISIBLE) ? creature_first_exposed(outlook->world, cell) : NULL;
    if (!top) return 0;
    scope.target = top;
    int32_t damage = actions_expect(&scope, ability->actions, from, false, false);
    int32_t worth = damage ? outlook_worth(outlook, top, damage) : WORTH_OF_HINDERING;
    return shape_hits_pile(ability) ? worth * grid_tile(&outlook->world->grid, cell)->pile_size : worth;
}

/* Gifts that aim themselves will find someone wherever he stands. */
static int32_t worth_of_gifts(const Outlook *outlook, Cell cell, Direction facing) {
    const World *world = outlook->world;
    int32_t worth = 0;
    for (int32_t i = 0; i < arrcount(world->knight.gifts) && arrcount(outlook->piles); i++) {
        const HeldGift *held = &world->knight.gifts[i];
        const AbilityDef *ability = defs_ability(world->defs, defs_gift(world->defs, held->gift)->ability);
        if (held->countdown > 1 || !ability->actions.count || ability->aim == AIM_NEAREST ||
            ability->shape == SHAPE_CHAIN || ability->shape == SHAPE_NEAREST)
            continue;
        Scope scope = gift_scope(world, held->rank);
        Cell *cells = NULL;
        shape_cells(&scope, ability, cell, shape_aim_itself(&scope, ability, cell, facing), &cells);
        for (int32_t j = 0; j < arrcount(cells); j++)
            if (grid_holds(&world->grid, cells[j], ROLE_ENEMY))
                worth = int_add(worth, worth_on_cell(outlook, scope, ability, cell, cells[j]));
        arrfree(cells);
    }
    /* Each further enemy counts for less, or a strong knight would stay to fight for ever. */
    return (int32_t)((int64_t)worth * MOST_WORTH_OF_GIFTS / (worth + (int64_t)MOST_WORTH_OF_GIFTS));
}

/* The blow goes to the first pile ahead. A kill counts extra, since that enemy cannot strike back. */
static int32_t worth_of_blow(const Outlook *outlook, Direction direction) {
    const World *world = outlook->world;
    const Entity *weapon = world_equipped(world, SLOT_HAND), *target = NULL;
    Scope scope = weapon ? item_scope(world, weapon) : gift_scope(world, 0);
    for (int32_t steps = 1; !target && steps <= (weapon ? item_def(world, weapon)->reach : 1); steps++)
        target = creature_first_exposed(world, cell_ahead(outlook->here, direction, steps));
    if (!target) return 0;
    scope.target = target;
    int32_t damage =
        weapon ? formula_expect(&item_def(world, weapon)->damage, &scope) : world->knight.stats.of[STAT_DAMAGE];
    damage = combat_expect(&scope, damage, outlook->here);
    return outlook_worth(outlook, target, damage) * (damage >= target->status.hp ? 3 : 2);
}

/* Looks one turn further: how few exits the cell has, and what wound-up attacks will land on it. */
static int32_t cost_of_position(const Outlook *outlook, Cell cell) {
    const Grid *grid = &outlook->world->grid;
    int32_t cost = 0, exits = 0, closing = 0;
    for (int32_t i = 0; i < arrcount(outlook->threats); i++) {
        const Threat *threat = &outlook->threats[i];
        if (cell_equal(threat->cell, cell))
            cost = int_add(cost, threat->turns > 1 ? int_percent(threat->damage, 4000)
                                 : threat->damage  ? 0
                                                   : COST_OF_LEAP / 2);
    }
    if (!outlook->crowd) return cost;
    uint32_t shut = 0;
    for (int32_t i = 0; i < arrcount(outlook->piles); i++) {
        const Sighting *pile = &outlook->piles[i];
        if (cell_distance(pile->cell, cell) > 2 || !entity_has(pile->top, ENTITY_AWAKE)) continue;
        closing += pile->count;
        EACH_DIRECTION (direction)
            if (cell_distance(pile->cell, cell_step(cell, direction)) <= 1) shut |= 1u << direction;
    }
    EACH_DIRECTION (direction) exits += !(shut & 1u << direction) && grid_is_open(grid, cell_step(cell, direction));
    return int_add(cost, (closing * COST_OF_NO_EXIT) >> 2 * exits);
}

/* The cost of the enemies that would be between the knight and the hive. */
static int32_t cost_to_hive(const Outlook *outlook, Cell cell) {
    const Entity *hive = world_entity(outlook->world, outlook->world->hive);
    int32_t cost = 0;
    for (int32_t i = 0; hive && i < arrcount(outlook->piles); i++)
        if (cell_distance(outlook->piles[i].cell, hive->physics.cell) < cell_distance(cell, hive->physics.cell))
            cost += COST_OF_LETTING_PAST * outlook->piles[i].count;
    return cost;
}

static Option weigh_ending_on(const Outlook *outlook, Command command, Cell cell) {
    Direction facing = command.direction ? command.direction : outlook->knight->physics.facing;
    int32_t damage =
        cell_equal(cell, outlook->here) ? outlook->danger : forecast_damage(outlook->world, outlook->threats, cell);
    int32_t cost =
        int_add(movement_pain(outlook, damage), int_add(cost_of_position(outlook, cell), cost_to_hive(outlook, cell)));
    return (Option){command, int_add(worth_of_gifts(outlook, cell, facing), -cost), damage};
}

static bool is_worth_a_visit(const World *world, const Errands *errands, Cell cell) {
    const Entity *portal = world_first_at(world, cell, ROLE_PORTAL);
    return grid_holds(&world->grid, cell, ROLE_CHEST) ||
           (portal && !entity_has(portal, ENTITY_SEALED) && errands->leaving);
}

static Option weigh_step(const Outlook *outlook, const Errands *errands, Direction direction) {
    Command command = {.type = COMMAND_STEP, .direction = direction};
    Move move = move_from_command(outlook->world, command);
    const Rule *rule = rulebook_ask(outlook->world, &move);
    bool is_on_the_way = errands->ways & 1u << direction;
    bool is_blow = rule && rule->outcome == RULE_STRIKES;
    if (rule && !is_blow) {
        bool gains = rule->outcome == RULE_COLLECTS ||
                     (rule->outcome == RULE_INTERACTS && is_worth_a_visit(outlook->world, errands, move.to));
        return (Option){command, gains ? WORTH_OF_FREE_MOVE : INT32_MIN, 0};
    }
    Option option = weigh_ending_on(outlook, command, is_blow ? outlook->here : move.to);
    if (is_blow) option.score = int_add(option.score, worth_of_blow(outlook, direction));
    if (is_on_the_way) option.score = int_add(option.score, errands->urge);
    return option;
}

static Option weigh_leap(const Outlook *outlook, const Errands *errands, Direction direction) {
    const RefList *abilities = &world_mode(outlook->world)->knight.abilities;
    Command command = {
        .type = COMMAND_CAST, .direction = direction, .ability = abilities->count ? abilities->items[0] : 0};
    if (!outlook_allows(outlook, command)) return (Option){command, INT32_MIN, 0};
    Option option = weigh_ending_on(outlook, command, forecast_destination(outlook->world, command));
    /* With no errand in reach he is walled in by thickets, and only a leap gets him out. */
    int32_t urge = errands->ways & 1u << direction ? errands->urge : errands->ways ? 0 : 2 * COST_OF_LEAP;
    option.score = int_add(option.score, urge - COST_OF_LEAP);
    return option;
}

static void keep_better(Option *best, Option option, Rng *rng) {
    if (option.score == INT32_MIN) return;
    option.score = int_add(option.score, rng_below(rng, WHIM));
    if (option.score > best->score) *best = option;
}

Option movement_best(const Outlook *outlook, const Errands *errands, Rng *rng) {
    Option best = weigh_ending_on(outlook, (Command){.type = COMMAND_WAIT}, outlook->here);
    EACH_DIRECTION (direction) keep_better(&best, weigh_step(outlook, errands, direction), rng);
    bool has_no_errand = !errands->ways && !handle_is_set(outlook->world->hive);
    if (best.score < -COST_OF_LEAP || has_no_errand || errands->urge > COST_OF_LEAP)
        EACH_DIRECTION (direction) keep_better(&best, weigh_leap(outlook, errands, direction), rng);
    return best;
}
