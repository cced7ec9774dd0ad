#include "bot/trial.h"

#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "sim/state/schema.h"

const char *const TRIAL_OUTCOME_NAMES[] = {"won", "dead", "stuck"};

static int32_t count_awake(const World *world) {
    int32_t count = 0;
    EACH_ENTITY (entity, world) count += entity->role == ROLE_ENEMY && entity_has(entity, ENTITY_AWAKE);
    return count;
}

static void watch(Trial *trial, const World *world) {
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        Ref new_gift = event->type == EVENT_GIFT_EVOLVED ? event->gift_evolved.gift : 0;
        if (event->type == EVENT_GIFT_GAINED && event->gift_gained.rank == 1) new_gift = event->gift_gained.gift;
        if (event->type == EVENT_GIFT_FORKED) new_gift = event->gift_forked.gift;
        if (event->type == EVENT_RELIC_GAINED && trial->relic_count < TRIAL_GIFT_LIMIT)
            trial->relics[trial->relic_count++] = event->relic_gained.relic;
        if (new_gift && trial->gift_count < TRIAL_GIFT_LIMIT) trial->gifts[trial->gift_count++] = new_gift;
        if (event->type == EVENT_TASK_ENDED && trial->task_count < TRIAL_TASK_LIMIT)
            trial->tasks[trial->task_count++] =
                (TrialTask){event->task_ended.task, event->task_ended.done, world->floor.turns};
        if (event->type == EVENT_WAVE) trial->most_awake = int_max(trial->most_awake, count_awake(world));
        if (event->type == EVENT_LEVEL_GAINED && event->level_gained.level == 2) trial->first_level_turn = world->turn;
    }
}

static Trial play(const World *world, bool (*send)(void *game, Command command), void *game, Policy policy,
                  bool check) {
    Trial trial = {.seed = world->setup.seed};
    Bot *bot = bot_create(policy, trial.seed);
    int32_t commands_without_a_turn = 0;
    while (!world_is_over(world) && !trial.fault && world->floor.turns < STUCK_TURNS_ON_A_FLOOR &&
           commands_without_a_turn < STUCK_COMMANDS_WITHOUT_A_TURN) {
        commands_without_a_turn = send(game, bot_decide(bot, world)) ? 0 : commands_without_a_turn + 1;
        watch(&trial, world);
        pace_watch(&trial.pace, world, commands_without_a_turn == 0);
        if (check) trial.fault = world_check(world, true);
    }
    bot_destroy(bot);
    trial.outcome = world->phase == PHASE_WON ? TRIAL_WON : TRIAL_DEAD;
    if (trial.fault || !world_is_over(world)) trial.outcome = TRIAL_STUCK;
    trial.task = world->floor.task.kind;
    trial.hash = world_hash(world);
    trial.floor = world->floor.number;
    trial.turns = world->turn;
    trial.level = world->knight.level;
    trial.kills = world->knight.kills;
    trial.killer = world->knight.killer;
    return trial;
}

static bool send_to_world(void *world, Command command) {
    return turn_play(world, command);
}

Trial trial_play(const Defs *defs, Setup setup, Policy policy, bool check) {
    World *world = run_start(defs, setup);
    Trial trial = play(world, send_to_world, world, policy, check);
    world_destroy(world);
    return trial;
}

static bool send_to_session(void *session, Command command) {
    return session_play(session, command);
}

Trial trial_play_session(Session *session, Policy policy, bool check) {
    return play(session_world(session), send_to_session, session, policy, check);
}
