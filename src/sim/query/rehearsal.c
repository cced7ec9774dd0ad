#include "sim/query/rehearsal.h"

#include "sim/items/item.h"
#include "sim/query/shot.h"
#include "sim/run/checks.h"
#include "sim/state/copy.h"

/* Copying an entity is much less work than its turn is, and a tile less again. */
enum { SLOTS_A_PIECE = 512, COPIED_ENTITIES_A_UNIT = 4, TILES_A_UNIT = 16 };

static bool is_a_shot(CommandType type) {
    return command_takes_item(type) && command_takes_direction(type);
}

/* Whether playing it for real would tell the player something about the item that he does not know yet. */
static bool would_reveal(const World *world, const Move *move) {
    if (!move->item || move->type == COMMAND_DROP || move->type == COMMAND_TAKE_OFF) return false;
    bool hides_its_increment = move->type == COMMAND_WEAR && !entity_has(move->item, ENTITY_CURSE_KNOWN);
    return hides_its_increment || !item_is_known(world, move->item->kind);
}

static void clear(Forecast *forecast, const World *world, Command command) {
    *forecast = (Forecast){.command = command,
                           .destination = world_knight(world)->physics.cell,
                           .flight.end = world_knight(world)->physics.cell,
                           .sources = forecast->sources,
                           .casualties = forecast->casualties,
                           .ground = forecast->ground,
                           .path = forecast->path,
                           .area = forecast->area};
    arrclear(forecast->sources);
    arrclear(forecast->casualties);
    arrclear(forecast->ground);
    arrclear(forecast->path);
    arrclear(forecast->area);
}

void rehearsal_begin(Rehearsal *rehearsal, const World *world, Command command, int32_t hits, Forecast *forecast) {
    clear(forecast, world, command);
    Move move = move_from_command(world, command);
    const Rule *refusal = rulebook_ask(world, &move);
    forecast->effect_known = !would_reveal(world, &move);
    rehearsal->world = world;
    rehearsal->forecast = forecast;
    rehearsal->played = forecast->effect_known || refusal ? command : (Command){.type = COMMAND_WAIT};
    rehearsal->hits = hits;
    rehearsal->pages_copied = 0;
    if (!refusal && is_a_shot(move.type)) shot_trace(forecast, world, &move);

    bool does_nothing = refusal && refusal->outcome == RULE_BLOCKS && !refusal->takes_turn;
    rehearsal->stage = does_nothing || world->phase != PHASE_PLAY ? REHEARSAL_DONE : REHEARSAL_COPYING;
}

static int32_t copy_a_page(Rehearsal *rehearsal) {
    const World *world = rehearsal->world;
    int32_t work = POOL_PAGE_SLOTS / COPIED_ENTITIES_A_UNIT;
    if (!rehearsal->copy) rehearsal->copy = world_create(world->defs);
    if (rehearsal->pages_copied == 0) {
        world_copy_begin(rehearsal->copy, world);
        work += grid_tile_count(&world->grid) / TILES_A_UNIT;
    }
    world_copy_page(rehearsal->copy, world, rehearsal->pages_copied++);
    if (rehearsal->pages_copied == pool_page_count(&world->entities)) rehearsal->stage = REHEARSAL_MOVING;
    return work;
}

/* Emptying the list as it goes keeps it short, however large the horde. Returns how many there were. */
static int32_t read_events(Rehearsal *rehearsal) {
    int32_t count = arrcount(rehearsal->copy->events);
    toll_add(&rehearsal->toll, rehearsal->copy->events, count);
    arrclear(rehearsal->copy->events);
    return count;
}

static bool has_outcome(const Turn *turn, RuleOutcome outcome) {
    return turn->outcome.refusal && turn->outcome.refusal->outcome == outcome;
}

/* Collecting is free, so the same step is made again, as the play screen does for the player. */
static void step_on_after_collecting(Rehearsal *rehearsal) {
    World *copy = rehearsal->copy;
    turn_settle(copy);
    read_events(rehearsal);
    rehearsal->forecast->scoops = true;
    if (world_is_over(copy)) return;
    rehearsal->forecast->interrupted = copy->phase != PHASE_PLAY;
    copy->phase = PHASE_PLAY;
    rehearsal->turn = turn_start(copy, rehearsal->played);
}

static int32_t make_the_move(Rehearsal *rehearsal) {
    World *copy = rehearsal->copy;
    Forecast *forecast = rehearsal->forecast;
    bool shoots = is_a_shot(forecast->command.type);
    toll_begin(&rehearsal->toll, rehearsal->world, forecast, shoots);
    copy->forced_rolls = (ForcedRolls){.on = true, .hits = rehearsal->hits};
    rehearsal->turn = turn_start(copy, rehearsal->played);
    if (has_outcome(&rehearsal->turn, RULE_COLLECTS)) step_on_after_collecting(rehearsal);

    forecast->takes_turn = rehearsal->turn.outcome.takes_turn;
    forecast->strikes = has_outcome(&rehearsal->turn, RULE_STRIKES);
    forecast->doubtful_rolls = copy->forced_rolls.doubtful;
    forecast->destination = world_knight(copy)->physics.cell;
    if (shoots && forecast->effect_known) shot_read(forecast, rehearsal->world, copy->events);
    int32_t work = 1 + read_events(rehearsal);
    toll_end_move(&rehearsal->toll, copy);
    rehearsal->stage = REHEARSAL_PASSING;
    return work;
}

/* Of settling, only the checks can still hurt him; sight and the rest would be wasted on a copy. */
static void finish(Rehearsal *rehearsal) {
    World *copy = rehearsal->copy;
    checks_run(copy);
    read_events(rehearsal);
    toll_finish(&rehearsal->toll);
    rehearsal->forecast->fatal = world_is_lost(copy);
    rehearsal->forecast->hive_falls = world_is_lost(copy) && entity_is_alive(world_knight(copy));
    rehearsal->stage = REHEARSAL_DONE;
}

static int32_t pass_the_turn(Rehearsal *rehearsal) {
    bool is_over = turn_continue(rehearsal->copy, &rehearsal->turn, SLOTS_A_PIECE);
    int32_t work = int_max(int_min(SLOTS_A_PIECE, rehearsal->copy->entities.end), read_events(rehearsal));
    if (is_over) finish(rehearsal);
    return work;
}

int32_t rehearsal_advance(Rehearsal *rehearsal) {
    switch (rehearsal->stage) {
    case REHEARSAL_COPYING: return copy_a_page(rehearsal);
    case REHEARSAL_MOVING: return make_the_move(rehearsal);
    case REHEARSAL_PASSING: return pass_the_turn(rehearsal);
    case REHEARSAL_DONE: break;
    }
    return 0;
}

void rehearsal_free(Rehearsal *rehearsal) {
    world_destroy(rehearsal->copy);
    toll_free(&rehearsal->toll);
}
