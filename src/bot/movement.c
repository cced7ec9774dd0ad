#include "bot/movement.h"

#include "bot/lure.h"
#include "bot/tricks.h"

enum {
    NEAR_STEPS = 4,
    LONGEST_WAY_OUT = 3,
    HOPE_OF_KILLS = 100,
    COST_OF_DEATH = 1000000,
    COST_OF_LEAP = 500,
    COST_OF_LETTING_PAST = 500,
    COST_OF_NO_EXIT = 90,     /* for each enemy near, and less with each exit that there is */
    COST_OF_A_MARK = 300,     /* that lands after next turn, or that only hinders */
    RISK_PERCENT_A_STEP = 10, /* of a mark's damage, for each step that he is from its edge */
    COST_OF_BACKFIRE = 110,
    COST_OF_A_DASH = 60, /* a way out that is spent on kills */
    WORTH_OF_A_TRICK = 200,
    WORTH_OF_THE_PLACE = 700, /* from which a boss is winded */
    WORTH_OF_STRIKING = 60,
    MOST_WORTH_OF_KILLS = 600,
    WORTH_A_FIRE = 6, /* enemies near */
    CAUTION_PERCENT = 30,
    WHIM = 12
};

static int32_t pain_of(const Outlook *outlook, int32_t damage) {
    return int_saturate((int64_t)damage * (50 + 70 * (int64_t)outlook->max_hp / outlook->hp));
}

int32_t movement_pain(const Outlook *outlook, const Forecast *forecast) {
    if (forecast->fatal) return int_add(COST_OF_DEATH, int_min(forecast->damage, COST_OF_DEATH));
    return pain_of(outlook, forecast->damage);
}

/* Less and less for each more, or a strong knight would stay and reap for ever. */
static int32_t worth_of_kills(const Outlook *outlook, const Forecast *forecast) {
    int64_t worth = outlook_worth_of_casualties(outlook, forecast);
    if (worth < 0) return (int32_t)worth;
    return (int32_t)(worth * MOST_WORTH_OF_KILLS / (worth + MOST_WORTH_OF_KILLS));
}

/* A mark that lands after next turn costs more the deeper he is in it, and its damage if he cannot get out in time. */
static int32_t cost_of_marks(const Outlook *outlook, Cell cell) {
    const Threat *threat = threats_at(&outlook->threats, outlook->world, cell);
    if (!threat) return 0;
    if (threat->turns < 2) return COST_OF_A_MARK;
    int32_t pain = pain_of(outlook, threat->damage);
    if (threats_too_late(&outlook->threats, outlook->world, cell)) return int_add(COST_OF_A_MARK, pain);
    int32_t steps = threats_steps_out(&outlook->threats, outlook->world, cell, LONGEST_WAY_OUT);
    return int_add(COST_OF_A_MARK, int_percent(pain, steps * RISK_PERCENT_A_STEP));
}

/* Looks one turn further: how few exits the cell has, and what wound-up attacks will land on it. */
static int32_t cost_of_position(const Outlook *outlook, Cell cell) {
    if (outlook->is_short_sighted) return 0;
    if (tricks_is_the_place(outlook, cell)) return -WORTH_OF_THE_PLACE;
    const Grid *grid = &outlook->world->grid;
    int32_t cost = cost_of_marks(outlook, cell), exits = 0, closing = 0;
    cost -= lure_worth(outlook, cell);
    if (outlook->backfires[grid_tile(grid, cell)->terrain]) cost += COST_OF_BACKFIRE;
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

/* A move, with all that can be said of it before its forecast is asked for. */
typedef struct Candidate {
    Command command;
    int32_t score;
} Candidate;

typedef struct Candidates {
    const Errands *errands;
    Candidate list[DIRECTION_WEST + 1]; /* the best first */
    int32_t count;
} Candidates;

static void propose(Candidates *candidates, const Outlook *outlook, Command command, Cell cell, int32_t bonus) {
    bonus += errands_worth_of_standing(candidates->errands, cell);
    int32_t score = int_add(bonus, -int_add(cost_of_position(outlook, cell), cost_to_hive(outlook, cell)));
    int32_t at = candidates->count++;
    for (; at > 0 && candidates->list[at - 1].score < score; at--) candidates->list[at] = candidates->list[at - 1];
    candidates->list[at] = (Candidate){command, score};
}

/* Forecasts are most of what a bot costs. So it asks for the likeliest move's first, and skips a move that could not
 * win even if it did no harm and killed a good deal more. */
static void weigh(const Candidates *candidates, const Outlook *outlook, Option *best) {
    int32_t most_kills = 0;
    for (int32_t i = 0; i < candidates->count; i++) {
        Candidate candidate = candidates->list[i];
        int32_t hope = outlook->nearest <= NEAR_STEPS ? most_kills + most_kills / 2 + HOPE_OF_KILLS : 0;
        if (int_add(candidate.score, hope) <= best->score) return;
        const Forecast *forecast = forecast_of(outlook->forecaster, candidate.command);
        int32_t kills = worth_of_kills(outlook, forecast);
        int32_t score = int_add(candidate.score, kills - movement_pain(outlook, forecast));
        most_kills = int_max(most_kills, kills);
        if (score > best->score) *best = (Option){candidate.command, score};
    }
}

static bool spoils_the_ground(const Forecast *forecast) {
    for (int32_t i = 0; i < arrcount(forecast->ground); i++)
        if (forecast->ground[i].is_harmful) return true;
    return false;
}

static bool is_worth_a_visit(const Outlook *outlook, Errands *errands, Command step, Cell cell) {
    const World *world = outlook->world;
    if (ground_terrain(world, cell)->on_bump.count) {
        const Forecast *forecast = forecast_of(outlook->forecaster, step);
        if (tricks_may_wind_it(outlook, cell) && tricks_would_fall_short(outlook, forecast)) return false;
        if (forecast->damage || (spoils_the_ground(forecast) && outlook->crowd < WORTH_A_FIRE)) {
            errands_try_fixture(errands, outlook, cell); /* so as not to come back for it */
            return false;
        }
        if (outlook_worth_of_casualties(outlook, forecast) > HOPE_OF_KILLS) return true;
    }
    if (errands_try_fixture(errands, outlook, cell)) return true;
    const Entity *portal = world_first_at(world, cell, ROLE_PORTAL);
    return grid_holds(&world->grid, cell, ROLE_CHEST) ||
           (portal && !entity_has(portal, ENTITY_SEALED) && errands->leaving);
}

/* Returns true for a step that gains something at no cost in time, which needs no weighing. */
static bool propose_step(Candidates *candidates, const Outlook *outlook, Errands *errands, Command command, Rng *rng) {
    Move move = move_from_command(outlook->world, command);
    const Rule *rule = rulebook_ask(outlook->world, &move);
    int32_t bonus = rng_below(rng, WHIM) + (errands->ways & 1u << command.direction ? errands->urge : 0);
    if (!rule) {
        bool slides = ground_terrain(outlook->world, move.to)->slides;
        Cell end = slides ? forecast_of(outlook->forecaster, command)->destination : move.to;
        /* A slide may overshoot the errand, and come back as far, for ever. Now and then he finds his footing. */
        if (!cell_equal(end, move.to) && rng_percent(rng, CAUTION_PERCENT)) bonus = -WHIM;
        propose(candidates, outlook, command, end, bonus);
        return false;
    }
    switch (rule->outcome) {
    case RULE_STRIKES:
        if (outlook->unyielding && cell_equal(move.to, outlook->boss)) bonus += WORTH_OF_A_TRICK;
        propose(candidates, outlook, command, outlook->here, bonus + WORTH_OF_STRIKING);
        break;
    case RULE_COLLECTS: return true;
    case RULE_INTERACTS:
        if (!rule->takes_turn) return is_worth_a_visit(outlook, errands, command, move.to);
        propose(candidates, outlook, command, forecast_of(outlook->forecaster, command)->destination, bonus);
        break;
    case RULE_BLOCKS: break;
    }
    return false;
}

static bool has_no_errand(const Outlook *outlook, const Errands *errands) {
    return !errands->ways && !errands->post_radius && !handle_is_set(outlook->world->hive);
}

static void weigh_leaps(const Outlook *outlook, const Errands *errands, Rng *rng, Option *best) {
    const RefList *abilities = &world_hero(outlook->world)->abilities;
    EACH_DIRECTION (direction) {
        Command command = {
            .type = COMMAND_CAST, .direction = direction, .ability = abilities->count ? abilities->items[0] : 0};
        if (!outlook_allows(outlook, command)) continue;
        /* With no errand in reach he is walled in by thickets, and only a leap gets him out. */
        int32_t urge = has_no_errand(outlook, errands) ? 2 * COST_OF_LEAP : 0;
        if (errands->ways & 1u << direction) urge = errands->urge;
        Candidates leap = {.errands = errands};
        propose(&leap, outlook, command, forecast_of(outlook->forecaster, command)->destination,
                urge - COST_OF_LEAP + rng_below(rng, WHIM));
        weigh(&leap, outlook, best);
    }
}

/* An ability that harms is worth what it kills. What any other is good for lies turns ahead, so he uses it in a crowd.
 */
static void weigh_other_abilities(const Outlook *outlook, const Errands *errands, Rng *rng, Option *best) {
    const World *world = outlook->world;
    RefList abilities = world_hero(world)->abilities;
    for (int32_t i = 0; i < abilities.count; i++) {
        bool harms = actions_can_harm(world->defs, defs_ability(world->defs, abilities.items[i])->actions);
        if (!harms && (i == 0 || outlook->crowd < WORTH_A_FIRE)) continue;
        EACH_DIRECTION (direction) {
            Command command = {.type = COMMAND_CAST, .direction = direction, .ability = abilities.items[i]};
            if (!outlook_allows(outlook, command)) continue;
            int32_t bonus = i == 0 ? -COST_OF_A_DASH : WORTH_OF_A_TRICK;
            Candidates cast = {.errands = errands};
            propose(&cast, outlook, command, forecast_of(outlook->forecaster, command)->destination,
                    bonus + rng_below(rng, WHIM));
            weigh(&cast, outlook, best);
        }
    }
}

Option movement_best(const Outlook *outlook, Errands *errands, Rng *rng) {
    Candidates candidates = {.errands = errands};
    propose(&candidates, outlook, (Command){.type = COMMAND_WAIT}, outlook->here, 0);
    EACH_DIRECTION (direction) {
        Command step = {.type = COMMAND_STEP, .direction = direction};
        if (propose_step(&candidates, outlook, errands, step, rng)) return (Option){step, OPTION_IS_FREE};
    }
    Option best = {.command.type = COMMAND_WAIT, .score = INT32_MIN};
    weigh(&candidates, outlook, &best);
    /* A leap gains no more than a step towards the errand, so it is weighed only when the steps fall short of that. */
    if (best.score < errands->urge - COST_OF_LEAP || has_no_errand(outlook, errands))
        weigh_leaps(outlook, errands, rng, &best);
    if (outlook->nearest <= NEAR_STEPS) weigh_other_abilities(outlook, errands, rng, &best);
    return best;
}
