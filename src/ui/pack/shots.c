#include "ui/pack/shots.h"

typedef struct Tally {
    int32_t deaths, hurt, damage;
} Tally;

static Tally tally_of(const Forecast *shot) {
    Tally tally = {0};
    for (int32_t i = 0; i < arrcount(shot->casualties); i++) {
        const Casualty *casualty = &shot->casualties[i];
        tally.deaths += casualty->dies;
        tally.hurt += !casualty->dies;
        tally.damage = int_add(tally.damage, casualty->damage);
    }
    return tally;
}

/* It goes only by what the preview tells the player. */
static bool is_better(const Forecast *a, const Forecast *b) {
    Tally first = tally_of(a), second = tally_of(b);
    if (a->fatal != b->fatal) return b->fatal;
    if (first.deaths != second.deaths) return first.deaths > second.deaths;
    if (first.damage != second.damage) return first.damage > second.damage;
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

const Forecast *shots_best(const Situation *situation, Command command) {
    command.direction = shots_facing(situation->world);
    const Forecast *best = forecast_of(situation->forecaster, command);
    EACH_DIRECTION (direction) {
        command.direction = direction;
        const Forecast *shot = forecast_of(situation->forecaster, command);
        if (!best || !shot) return NULL;
        if (is_better(shot, best)) best = shot;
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
    Tally tally = tally_of(shot);
    const char *text = shot->flight.target ? UI_FILL(kit, "aim.chance", {"chance", .number = shot->flight.chance})
                                           : ui_text(kit, "aim.no-target");
    if (tally.deaths) text = joined(kit, text, UI_FILL(kit, "aim.kills", {"count", .number = tally.deaths}));
    if (tally.hurt) text = joined(kit, text, UI_FILL(kit, "aim.hurts", {"count", .number = tally.hurt}));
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
    return (ShotWords){outcome, cost_text(kit, situation->forecaster, shot)};
}

ShotWords shots_describe_best(Kit *kit, const Situation *situation, Command command) {
    const Forecast *best = shots_best(situation, command);
    if (!best || (!best->flight.target && !arrcount(best->casualties))) return (ShotWords){"", ""};
    ShotWords words = shots_describe(kit, situation, best->command);
    words.outcome = ui_fill(kit, ui_text_in(kit, "aim.best", command_name((int32_t)command.type)),
                            TEXT_VALUES({"outcome", .text = words.outcome}));
    return words;
}
