/* Forecasts: what a command would come to. They cannot disagree with the rules, because each is made by playing the
 * command on a copy of the world (rehearsal.h) and reading the events.
 *
 * A forecast holds only what the player may be told. The damage is exact, on the real dice, whoever deals it; but an
 * enemy that is out of sight is never named or placed. A throw or a zap is rehearsed with its rolls to hit forced, so
 * that the real roll stays secret, and an unidentified item is rehearsed as if it did nothing.
 *
 * A Forecaster keeps the answers for one state of one world, so anyone may ask as often as they like. It also spreads
 * the work: it does only as much as it has been allowed, and answers NULL for what it has not finished. */
#pragma once

#include "sim/items/flight.h"

/* All that one sort of thing deals to the knight. */
typedef struct HarmSource {
    Role role; /* ROLE_NONE for something unseen, a buff's ticks or the ground */
    Ref kind;
    Ref buff;      /* the one whose ticks these are, or 0 */
    Ref terrain;   /* the ground that deals it, or 0 */
    int32_t count; /* how many hits */
    int32_t damage;
} HarmSource;

/* An enemy in sight that would be hurt. */
typedef struct Casualty {
    Handle enemy;
    Cell cell; /* where it stands now */
    int32_t damage;
    bool dies;
} Casualty;

/* A cell in sight on which the ground would react or change. Where it would do so twice, this tells of the last. */
typedef struct GroundMark {
    Cell cell;
    Ref terrain;     /* as it would end up */
    Ref element;     /* 0 if only time or an action would change it */
    bool by_knight;  /* his move or his gifts would set it off */
    bool is_harmful; /* to one who stood there */
} GroundMark;

typedef struct Forecast {
    Command command;
    bool takes_turn;
    bool scoops;      /* a step that collects first; the rest is about the step that follows */
    bool interrupted; /* that collecting opens a prompt, which the forecast passes over */
    bool strikes;     /* the move is a blow */
    Cell destination; /* where the move itself leaves him, before anything pushes him */

    int32_t damage;      /* the sum of his `damaged` amounts */
    HarmSource *sources; /* growable, like the other arrays; the worst first */
    bool fatal;          /* the game is lost */
    bool hive_falls;     /* and this is why */

    /* Those of one cell are together. For a throw or a zap, only those whom it reaches, or what it sets off. */
    Casualty *casualties;

    /* Those of a wait that are not by the knight are what the ground is about to do. */
    GroundMark *ground;

    /* For a throw or a zap. */
    bool effect_known;
    Flight flight;           /* as far as he can see it */
    Cell *path, *area;       /* the area is that of its effect */
    uint64_t doubtful_rolls; /* a bit for each roll to hit that could miss, the first lowest */
} Forecast;

typedef struct Forecaster Forecaster;

/* Work is counted in entities: a rehearsal costs about as much as the world has. */
enum { FORECAST_NO_LIMIT = INT32_MAX };

/* It starts with no limit on its work. */
Forecaster *forecaster_create(void);
void forecaster_destroy(Forecaster *forecaster);

/* Forgets every answer. Call it before the first question, and whenever the world has changed. */
void forecaster_reset(Forecaster *forecaster, const World *world);

/* Sets how much it may do until this is called again. */
void forecaster_allow(Forecaster *forecaster, int32_t work);

/* Whether a question has gone unanswered since then, so that asking again later is worth while. */
bool forecaster_is_behind(const Forecaster *forecaster);

/* For a throw or a zap, if it hits. NULL if the work is not done yet. Good until a reset, or FORECAST_MEMORY other
 * questions. */
const Forecast *forecast_of(Forecaster *forecaster, Command command);
enum { FORECAST_MEMORY = 48 };

/* A throw or a zap that hits so many times and then misses. */
const Forecast *forecast_of_miss(Forecaster *forecaster, Command command, int32_t hits);

/* A step, or for DIRECTION_NONE a wait. */
const Forecast *forecast_of_step(Forecaster *forecaster, Direction direction);

/* The command's forecast if it loses the game, or else that of a miss which does, or else NULL. */
const Forecast *forecast_death(Forecaster *forecaster, Command command);

/* Whether some move is sure not to lose the game: a wait, a step, one of the knight's abilities, an open portal or
 * something in his pack. `way_out` is then the first such. */
bool forecast_can_survive(Forecaster *forecaster, Command *way_out);

/* Whether a step would take him into an open portal. That takes no turn, so no rehearsal shows that it saves him. */
bool forecast_can_leave(const World *world, Command *way_out);
