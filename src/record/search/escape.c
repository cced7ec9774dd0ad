#include "record/search/escape.h"

#include "record/state/snapshot.h"
#include "sim/query/query.h"
#include "sim/run/turn.h"
#include "sim/state/copy.h"

/* A line of play is worth its hit points, less this for each enemy at his side and each item that it has used. */
enum { SCORE_OF_HP = 4, SCORE_OF_NEIGHBOUR = -6, SCORE_OF_ITEM = -2 };

/* How many commands may pass before one takes a turn, and how many answers a prompt may need. */
enum { MOST_FREE_MOVES = 3, MOST_ANSWERS = 20 };

typedef struct Line {
    World *world;
    Command *commands; /* growable */
    int32_t score;
    uint64_t hash;
} Line;

typedef struct Lines {
    Line of[ESCAPE_BREADTH]; /* the best first; those past `count` only keep their memory */
    int32_t count;
} Lines;

struct Escape {
    Replay *replay; /* it stands where the search starts, and the copies borrow from its world */
    WayOut way;
    int32_t death_turn, tries;
    Lines current, next;
    int32_t extended; /* how many of `current` have had their commands listed */
    Command *untried; /* growable: those of the last of them */
    Line trial;
};

bool way_out_is_taken(const WayOut *way, const World *world) {
    if (world->phase == PHASE_WON) return true;
    return !world_is_lost(world) && (world->turn >= way->goal_turn || world->floor.number != way->floor);
}

static void copy_world(Line *line, const World *from) {
    if (!line->world) line->world = world_create(from->defs);
    world_copy_begin(line->world, from);
    for (int32_t page = 0; page < pool_page_count(&from->entities); page++) world_copy_page(line->world, from, page);
}

static void free_line(Line *line) {
    world_destroy(line->world);
    arrfree(line->commands);
    *line = (Line){0};
}

static void free_lines(Escape *escape) {
    for (int32_t i = 0; i < ESCAPE_BREADTH; i++) {
        free_line(&escape->current.of[i]);
        free_line(&escape->next.of[i]);
    }
    free_line(&escape->trial);
    escape->current.count = escape->next.count = escape->extended = 0;
}

/* Listing commands */

static void offer(const World *world, Command command, Command **commands) {
    EACH_DIRECTION (direction) {
        if (command_takes_direction(command.type)) command.direction = direction;
        Move move = move_from_command(world, command);
        const Rule *refusal = rulebook_ask(world, &move);
        if (!refusal || refusal->outcome != RULE_BLOCKS) arrput(*commands, command);
        if (!command_takes_direction(command.type)) return;
    }
}

/* They are tried from the last, so the plainest come there. */
static void list_commands(const World *world, Command **commands) {
    static const CommandType USES[] = {COMMAND_THROW, COMMAND_ZAP, COMMAND_READ, COMMAND_DRINK, COMMAND_EAT};
    PackSlot slots[PACK_SLOTS];
    int32_t count = pack_list(world, slots);
    for (int32_t use = 0; use < COUNT_OF(USES); use++) {
        for (int32_t i = 0; i < count; i++) {
            bool is_in_use = pack_slot_of(world, slots[i].item) != SLOT_COUNT;
            if (USES[use] != COMMAND_THROW || !is_in_use)
                offer(world, (Command){USES[use], .item_id = slots[i].item->handle.generation}, commands);
        }
    }
    RefList abilities = world_hero(world)->abilities;
    for (int32_t i = 0; i < abilities.count; i++)
        offer(world, (Command){COMMAND_CAST, .ability = abilities.items[i]}, commands);
    offer(world, (Command){.type = COMMAND_WAIT}, commands);
    offer(world, (Command){.type = COMMAND_STEP}, commands);
}

/* Playing */

static void play(Line *line, Command command) {
    arrput(line->commands, command);
    turn_play(line->world, command);
}

/* It takes the first thing offered, and stops at the question whether to travel. */
static void answer_prompts(Line *line) {
    for (int32_t i = 0; i < MOST_ANSWERS; i++) {
        Phase phase = line->world->phase;
        if (!phase_info(phase)->answers || phase == PHASE_TRAVEL) return;
        play(line, (Command){.type = phase_allows(phase, COMMAND_CONFIRM) ? COMMAND_CONFIRM : COMMAND_CANCEL});
    }
}

/* A step may first gather crystals or open a chest, for free, so it is repeated. Returns whether it took a turn. */
static bool take_a_turn(Line *line, Command command) {
    int32_t turn = line->world->turn, most = command.type == COMMAND_STEP ? MOST_FREE_MOVES : 1;
    for (int32_t i = 0; i < most && line->world->turn == turn && line->world->phase == PHASE_PLAY; i++) {
        play(line, command);
        answer_prompts(line);
    }
    return line->world->turn > turn;
}

/* The last word is had by a whole world, played as the player's will be. */
static bool proves_out(const Escape *escape, const Command *commands) {
    const World *start = replay_world(escape->replay);
    Buffer problem = {0};
    World *world = snapshot_copy(start, start->defs, &problem);
    for (int32_t i = 0; world && i < arrcount(commands); i++) turn_play(world, commands[i]);
    bool is_safe = world && way_out_is_taken(&escape->way, world);
    world_destroy(world);
    buffer_free(&problem);
    return is_safe;
}

/* Ranking */

static int32_t score_of(const Line *line) {
    const World *world = line->world;
    const Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    int64_t score = (int64_t)SCORE_OF_HP * knight->status.hp + (hive ? (int64_t)SCORE_OF_HP * hive->status.hp : 0);
    EACH_DIRECTION (direction) {
        Cell cell = cell_step(knight->physics.cell, direction);
        if (grid_contains(&world->grid, cell)) score += SCORE_OF_NEIGHBOUR * grid_tile(&world->grid, cell)->pile_size;
    }
    for (int32_t i = 0; i < arrcount(line->commands); i++)
        score += command_takes_item(line->commands[i].type) ? SCORE_OF_ITEM : 0;
    return int_saturate(score);
}

/* If the trial is among the best, it trades its memory with the line that it pushes out. */
static void rank_trial(Escape *escape) {
    Lines *next = &escape->next;
    Line trial = escape->trial;
    trial.score = score_of(&trial);
    int32_t place = 0;
    while (place < next->count && next->of[place].score >= trial.score) place++;
    if (place == ESCAPE_BREADTH) return;
    trial.hash = world_hash(trial.world);
    for (int32_t i = 0; i < next->count; i++)
        if (next->of[i].hash == trial.hash) return;
    next->count = int_min(next->count + 1, ESCAPE_BREADTH);
    escape->trial = next->of[next->count - 1];
    for (int32_t i = next->count - 1; i > place; i--) next->of[i] = next->of[i - 1];
    next->of[place] = trial;
}

static void try_command(Escape *escape, const Line *from, Command command) {
    Line *trial = &escape->trial;
    copy_world(trial, from->world);
    arrcopy(trial->commands, from->commands, arrcount(from->commands));
    escape->tries++;
    bool took_turn = take_a_turn(trial, command), can_leave = trial->world->phase == PHASE_TRAVEL;
    if (can_leave) arrput(trial->commands, (Command){.type = COMMAND_CONFIRM});
    if (can_leave || way_out_is_taken(&escape->way, trial->world)) {
        if (proves_out(escape, trial->commands))
            arrcopy(escape->way.commands, trial->commands, arrcount(trial->commands));
    } else if (took_turn && trial->world->phase == PHASE_PLAY) {
        rank_trial(escape);
    }
}

/* False if it may not, or the replay goes no further back. */
static bool start_a_turn_earlier(Escape *escape) {
    WayOut *way = &escape->way;
    int32_t turn = escape->death_turn - way->turns_back - 1;
    free_lines(escape);
    if (way->turns_back == ESCAPE_MOST_TURNS_BACK || turn < replay_status(escape->replay)->first_turn) return false;
    way->turns_back++;
    way->position = replay_last_position_of_turn(escape->replay, turn);
    if (!replay_seek(escape->replay, way->position)) return false;
    const World *world = replay_world(escape->replay);
    way->floor = world->floor.number;
    copy_world(&escape->current.of[0], world);
    escape->current.count = 1;
    return true;
}

bool escape_step(Escape *escape) {
    if (escape->way.commands || escape->tries == ESCAPE_MOST_TRIES) return false;
    if (arrcount(escape->untried)) {
        try_command(escape, &escape->current.of[escape->extended - 1], arrpop(escape->untried));
    } else if (escape->extended < escape->current.count) {
        list_commands(escape->current.of[escape->extended++].world, &escape->untried);
    } else if (escape->next.count) {
        Lines spent = escape->current;
        escape->current = escape->next;
        escape->next = spent;
        escape->next.count = escape->extended = 0;
    } else {
        return start_a_turn_earlier(escape);
    }
    return true;
}

Escape *escape_start(Replay *replay) {
    Escape *escape = memory_alloc(1, sizeof *escape);
    int32_t death_turn = replay_status(replay)->last_turn;
    *escape = (Escape){
        .replay = replay, .death_turn = death_turn, .way.goal_turn = int_add(death_turn, ESCAPE_TURNS_TO_OUTLIVE)};
    return escape;
}

void escape_free(Escape *escape) {
    if (!escape) return;
    free_lines(escape);
    arrfree(escape->untried);
    arrfree(escape->way.commands);
    memory_free(escape);
}

WayOut *escape_way_out(Escape *escape) {
    return &escape->way;
}
