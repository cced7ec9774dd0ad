#include "ui/pack/shots.h"

#include "ui/hud/tally.h"
#include "ui/pack/lob.h"

/* A lob with nothing to hit starts this far off. No more distances are weighed than the forecaster can remember. */
enum { USUAL_LOB = 3, FARTHEST_WEIGHED = FORECAST_MEMORY / DIRECTION_WEST - 2 };

/* It goes only by what the preview tells the player. */
static bool is_better(const World *world, const Forecast *a, const Forecast *b) {
    Tally first = tally_of(world, a), second = tally_of(world, b);
    if (a->fatal != b->fatal) return b->fatal;
    if (first.friend_dies != second.friend_dies) return second.friend_dies;
    if (first.deaths != second.deaths) return first.deaths > second.deaths;
    if (first.damage != second.damage) return first.damage > second.damage;
    if (first.friend_damage != second.friend_damage) return first.friend_damage < second.friend_damage;
    if (a->damage != b->damage) return a->damage < b->damage;
    /* Then a shot with a target, and the nearer one; then a shot that is not blocked at once. */
    if (!a->flight.target != !b->flight.target) return a->flight.target != NULL;
    if (a->flight.target) return a->flight.length < b->flight.length;
    return a->flight.length > 0 && b->flight.length == 0;
}

Direction shots_facing(const World *world) {
    Direction facing = world_knight(world)->physics.facing;
    return facing ? facing : DIRECTION_EAST;
}

static int32_t reach_of(const World *world, Command command) {
    return command.type == COMMAND_THROW ? lob_reach(world, pack_find(world, command), command.direction) : 0;
}

Command shots_usual(const World *world, Command command, Direction direction) {
    command.direction = direction;
    command.distance = int_min(reach_of(world, command), USUAL_LOB);
    return command;
}

const Forecast *shots_best_towards(const Situation *situation, Command command, Direction direction) {
    command = shots_usual(situation->world, command, direction);
    const Forecast *best = forecast_of(situation->forecaster, command);
    int32_t farthest = int_min(reach_of(situation->world, command), FARTHEST_WEIGHED);
    for (command.distance = 1; command.distance <= farthest; command.distance++) {
        const Forecast *shot = forecast_of(situation->forecaster, command);
        if (!best || !shot) return NULL;
        if (is_better(situation->world, shot, best)) best = shot;
    }
    return best;
}

const Forecast *shots_best(const Situation *situation, Command command) {
    const Forecast *best = shots_best_towards(situation, command, shots_facing(situation->world));
    EACH_DIRECTION (direction) {
        const Forecast *shot = shots_best_towards(situation, command, direction);
        if (!best || !shot) return NULL;
        if (is_better(situation->world, shot, best)) best = shot;
    }
    return best;
}

static const char *joined(Kit *kit, const char *first, const char *second) {
    return UI_FILL(kit, "aim.joined", {"first", .text = first}, {"second", .text = second});
}

static const char *outcome_text(Kit *kit, const World *world, const Forecast *shot) {
    if (shot->command.type == COMMAND_ZAP && item_charges(pack_find(world, shot->command)) == 0)
        return ui_text(kit, "aim.spent");
    if (shot->flight.length == 0 && arrcount(shot->area) == 0) return ui_text(kit, "aim.blocked");
    Tally tally = tally_of(world, shot);
    const char *text = shot->flight.target ? UI_FILL(kit, "aim.chance", {"chance", .number = shot->flight.chance})
                                           : ui_text(kit, "aim.no-target");
    if (shot->command.distance) text = ui_count(kit, "aim.lands", shot->flight.length);
    if (tally.deaths) text = joined(kit, text, UI_FILL(kit, "aim.kills", {"count", .number = tally.deaths}));
    if (tally.hurt) text = joined(kit, text, ui_count(kit, "aim.wounds", tally.hurt));
    return shot->effect_known ? text : joined(kit, text, ui_text(kit, "aim.unknown"));
}

/* "you take 4", "you die" */
static const char *cost_phrase(Kit *kit, const Forecast *forecast) {
    if (forecast->fatal) return ui_text(kit, forecast->hive_falls ? "aim.cost.hive-falls" : "aim.cost.dies");
    if (!forecast->damage) return ui_text(kit, "aim.cost.nothing");
    return UI_FILL(kit, "aim.cost.takes", {"damage", .number = forecast->damage});
}

/* A miss that is fatal, or else the first that can happen. The shot itself if it cannot miss; NULL while pending. */
static const Forecast *miss_of(Forecaster *forecaster, const Forecast *shot) {
    if (!shot->doubtful_rolls) return shot;
    Command command = shot->command;
    int32_t sure_hits = __builtin_ctzll(shot->doubtful_rolls);
    const Forecast *death = shot->fatal ? NULL : forecast_death(forecaster, command);
    if (death) return death;
    return forecaster_is_behind(forecaster) ? NULL : forecast_of_miss(forecaster, command, sure_hits);
}

static const char *cost_text(Kit *kit, Forecaster *forecaster, const Forecast *shot) {
    /* Asking about the misses may make the forecaster forget the shot. */
    Forecast hit = *shot;
    const Forecast *miss = miss_of(forecaster, shot);
    if (!miss) return ui_text(kit, "move.pending");
    bool differs = miss->fatal != hit.fatal || (!hit.fatal && miss->damage != hit.damage);
    if (!differs && !forecast_has_cost(&hit)) return "";
    const char *key = hit.effect_known ? "aim.cost.sure" : "aim.cost.unknown";
    return ui_capitalised(kit, UI_FILL(kit, differs ? "aim.cost.either" : key, {"hit", .text = cost_phrase(kit, &hit)},
                                       {"miss", .text = cost_phrase(kit, miss)}));
}

ShotWords shots_describe(Kit *kit, const Situation *situation, Command command) {
    const Forecast *shot = forecast_of(situation->forecaster, command);
    if (!shot) return (ShotWords){ui_text(kit, "move.pending"), ""};
    const char *outcome = outcome_text(kit, situation->world, shot);
    Tally tally = tally_of(situation->world, shot);
    const char *cost = cost_text(kit, situation->forecaster, shot);
    if (!tally.friend_hurt) return (ShotWords){outcome, cost};
    return (ShotWords){
        outcome, ui_joined(kit, "aim.joined", *cost ? cost : NULL, tally_friend_text(kit, situation->world, tally))};
}

ShotWords shots_describe_best(Kit *kit, const Situation *situation, Command command) {
    const Forecast *best = shots_best(situation, command);
    Tally tally = best ? tally_of(situation->world, best) : (Tally){0};
    if (!best || (!best->flight.target && !tally.deaths && !tally.hurt)) return (ShotWords){"", ""};
    ShotWords words = shots_describe(kit, situation, best->command);
    words.outcome = ui_fill(kit, ui_text_in(kit, "aim.best", command_name((int32_t)command.type)),
                            TEXT_VALUES({"outcome", .text = words.outcome}));
    return words;
}
