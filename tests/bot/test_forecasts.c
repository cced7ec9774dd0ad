/* Over whole games, every forecast is what the command then does. */
#include "support/stage.h"

#include "bot/bot.h"
#include "record/state/snapshot.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

enum { TURNS_A_FLOOR = 110, CHECK_EVERY = 5, TOUGH_HP = 400 };

typedef struct Tally {
    int32_t moves, hurts, deaths, kills, shot_kills;
} Tally;

static bool has_died(const Event *events, Handle enemy) {
    for (int32_t i = 0; i < arrcount(events); i++)
        if (events[i].type == EVENT_DIED && handle_equal(events[i].who.handle, enemy)) return true;
    return false;
}

static bool has_skull(const Forecast *forecast, Handle enemy) {
    for (int32_t i = 0; i < arrcount(forecast->casualties); i++)
        if (handle_equal(forecast->casualties[i].enemy, enemy)) return forecast->casualties[i].dies;
    return false;
}

static void play_and_keep_events(World *world, Command command, Event **events) {
    turn_play(world, command);
    for (int32_t i = 0; i < arrcount(world->events); i++) arrput(*events, world->events[i]);
}

static bool has_missed(const Event *events) {
    for (int32_t i = 0; i < arrcount(events); i++)
        if (events[i].type == EVENT_MISSED && events[i].by.role == ROLE_KNIGHT) return true;
    return false;
}

/* Whether the missile or its ability hurt this enemy. Others may die in the same turn, of gifts, and get no skull. */
static bool was_shot(const World *world, const Forecast *forecast, const Event *events, const Entity *enemy) {
    const ItemDef *def = item_def(world, pack_find(world, forecast->command));
    Ref ability = forecast->command.type == COMMAND_ZAP ? def->zap : def->impact;
    for (const Event *event = events; event < events + arrcount(events); event++) {
        bool is_hit = event->type == EVENT_DAMAGED && handle_equal(event->who.handle, enemy->handle);
        if (is_hit && ability && event->damaged.ability == ability && event->by.role == ROLE_KNIGHT) return true;
    }
    return forecast->takes_turn && forecast->command.type == COMMAND_THROW && enemy == forecast->flight.target;
}

static void check_kills(const World *world, const Forecast *forecast, const Event *events, Tally *tally) {
    bool is_shot = command_takes_item(forecast->command.type);
    EACH_ENTITY (enemy, world) {
        if (enemy->role != ROLE_ENEMY) continue;
        bool skull = has_skull(forecast, enemy->handle),
             seen = grid_is(&world->grid, enemy->physics.cell, TILE_VISIBLE);
        bool is_its_affair = !is_shot || skull || was_shot(world, forecast, events, enemy);
        if (is_its_affair) assert_int_equal(skull, seen && has_died(events, enemy->handle));
        *(is_shot ? &tally->shot_kills : &tally->kills) += skull;
    }
}

/* The real thing is played on a world made from a snapshot, which shares no code with the rehearsal's copy. */
static void check(const World *world, Forecaster *forecaster, Command command, Tally *tally) {
    const Forecast *forecast = forecast_of(forecaster, command);
    if (forecast->interrupted || !forecast->effect_known) return;
    Buffer problem = {0};
    World *real = snapshot_copy(world, world->defs, &problem);
    require(real);
    Event *events = NULL;
    if (forecast->scoops) play_and_keep_events(real, command, &events);
    play_and_keep_events(real, command, &events);
    if (real->phase == PHASE_DEAD) assert_non_null(forecast_death(forecaster, command));

    if (!command_takes_item(command.type) || !has_missed(events)) {
        int32_t damage = 0;
        for (int32_t i = 0; i < arrcount(events); i++)
            if (events[i].type == EVENT_DAMAGED && events[i].who.role == ROLE_KNIGHT)
                damage += events[i].damaged.amount;
        assert_int_equal(forecast->damage, damage);
        assert_int_equal(forecast->fatal, real->phase == PHASE_DEAD);
        check_kills(world, forecast, events, tally);
    }
    tally->moves++;
    tally->hurts += forecast->damage > 0;
    tally->deaths += forecast->fatal;
    arrfree(events);
    world_destroy(real);
}

static void check_every_move(const World *world, Forecaster *forecaster, Rng *rng, Tally *tally) {
    uint64_t hash = world_hash(world);
    forecaster_reset(forecaster, world);
    check(world, forecaster, (Command){.type = COMMAND_WAIT}, tally);
    PackSlot slots[PACK_SLOTS];
    int32_t count = pack_list(world, slots);
    const Entity *item = count ? slots[rng_below(rng, count)].item : NULL;
    EACH_DIRECTION (direction) {
        Ref leap = world_hero(world)->abilities.items[0];
        check(world, forecaster, (Command){.type = COMMAND_STEP, .direction = direction}, tally);
        check(world, forecaster, (Command){.type = COMMAND_CAST, .direction = direction, .ability = leap}, tally);
        if (!item) continue;
        CommandType how = item_has_charges(item_def(world, item)) ? COMMAND_ZAP : COMMAND_THROW;
        check(world, forecaster, (Command){.type = how, .direction = direction, .item_id = item->handle.generation},
              tally);
    }
    assert_int_equal(world_hash(world), hash);
}

/* He starts each floor tough and with a few more things, so that he lives to see it, and then is near death. */
static void play_floor(World *world, Forecaster *forecaster, Rng *rng, Tally *tally) {
    Bot *bot = bot_create(POLICY_SKILLED, world->setup.seed);
    Entity *knight = world_knight(world);
    knight->status.hp = knight->status.max_hp = TOUGH_HP;
    creature_refresh(world, knight);
    for (int32_t i = 0; i < PACK_SLOTS / 2; i++) {
        Entity *item = item_create(world, rng_between(rng, 1, defs_count(world->defs, TABLE_ITEM)));
        item_transfer(world, item, (ItemPlace){.holder = knight}, false);
        item_identify(world, item);
    }
    for (int32_t i = 0; !world_is_over(world) && world->floor.turns < TURNS_A_FLOOR; i++) {
        if (world->floor.turns > TURNS_A_FLOOR * 3 / 4) knight->status.hp = int_min(knight->status.hp, 9);
        if (i % CHECK_EVERY == 0 && world->phase == PHASE_PLAY) check_every_move(world, forecaster, rng, tally);
        turn_play(world, bot_decide(bot, world));
    }
    bot_destroy(bot);
}

TEST(forecast_and_outcome_are_equal_on_every_floor) {
    const Defs *defs = stage_open(CORRIDOR)->defs;
    Ref mode = defs_find(defs, TABLE_MODE, "run");
    Forecaster *forecaster = forecaster_create();
    Rng rng = rng_stream(1, "forecasts");
    Tally tally = {0};
    for (int32_t floor = 1; floor <= defs_mode(defs, mode)->floors.count; floor++) {
        World *world = run_start(defs, (Setup){.seed = (uint64_t)floor, .mode = mode});
        run_enter_floor(world, floor, 0);
        for (int32_t rank = 0; rank < floor; rank++) {
            Ref gift = rng_between(&rng, 1, defs_count(defs, TABLE_GIFT));
            if (!gift_held(world, gift)) gift_grant(world, gift);
        }
        turn_settle(world);
        play_floor(world, forecaster, &rng, &tally);
        world_destroy(world);
    }
    forecaster_destroy(forecaster);
    print_message("%d moves: %d hurt, %d fatal; %d kills, and %d by shots\n", tally.moves, tally.hurts, tally.deaths,
                  tally.kills, tally.shot_kills);
    assert_true(tally.hurts > 100 && tally.deaths > 10 && tally.kills > 100 && tally.shot_kills > 5);
}

RUN_TESTS(cmocka_unit_test(forecast_and_outcome_are_equal_on_every_floor))
