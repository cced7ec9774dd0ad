/* Running actions: from a source, against targets. Abilities, buffs, triggers, hazards and items all come here.
 *
 * A Cast is a small value that says who acts, for which side, with what numbers and on whom. It is copied and changed
 * for each ability that another sets off, so nothing has to be undone afterwards. Targets are gathered before any
 * action runs, so an action that moves or kills one cannot change who else is hit. They lie on the world's scratch
 * stacks, which keeps a warm turn off the heap. Content can make loops (a trigger that sets itself off), so every cast
 * pays fuel from one budget for the command, and nests only so deep. */
#pragma once

#include "sim/aim/action.h"
#include "sim/stats/formula.h"

/* Chains of abilities, buffs and triggers stop at this depth, and all of them when a command's fuel is spent. */
enum { CAST_DEPTH_LIMIT = 24, FUEL_PER_COMMAND = 200000, FUEL_PER_ACTOR = 50 };

/* A stretch of one of the world's scratch stacks. */
typedef struct Span {
    int32_t first, count;
} Span;

struct Cast {
    World *world;
    Entity *source; /* may be dead; NULL once a buff's applier has gone */
    Actor by;       /* who gets the credit */
    Side side;
    const StatBlock *stats; /* if set, stands in for the source's */
    int32_t rank, stacks, increment, amount;
    Ref ability;
    Ref buff;    /* whose own actions these are */
    Ref terrain; /* the same, or the terrain that applied that buff */
    Ref element; /* of the damage that it deals */
    Credit credit;
    Cell origin;
    Aim aim;
    Span cells, targets;
    bool direct; /* actions with no `collision` go to the targets, whatever their side */
    bool missed; /* the shape is drawn, but has no targets */
};

/* A cast with a source and nothing else yet, pointing the way that the source faces. */
Cast cast_from(World *world, Entity *source);

/* Whether these are a terrain's own actions, and not those of a buff or an ability that it set going. */
static inline bool cast_is_the_grounds_own(const Cast *cast) {
    return cast->terrain && !cast->buff && !cast->ability;
}

/* What a buff or a hazard that the cast leaves behind remembers of it. */
Credit cast_lasting_credit(const Cast *cast);

Scope cast_scope(const Cast *cast, const Entity *target);
int32_t cast_roll(const Cast *cast, const Formula *formula, const Entity *target);

/* Pays for some work, and says whether there was fuel for it. */
bool cast_spend(const Cast *cast, int32_t work);

/* Finds the ability's cells from the cast's origin and aim, and the creatures on them, and runs its actions. */
void cast_ability(Cast cast, Ref ability);

/* The same, once it is pointed by its own `aim`. */
void cast_ability_unaimed(Cast cast, Ref ability);

/* Runs actions against one target. */
void cast_against(Cast cast, OpList actions, Entity *target);

/* Runs actions that go to `target` unless they say otherwise. */
void cast_apply_to(Cast cast, OpList actions, Entity *target);

/* The cells that an action on the ground should cover: the shape's when it goes to the source and there is a shape,
 * or else the target's own. */
int32_t cast_area_size(const Cast *cast, const Entity *target);
Cell cast_area_cell(const Cast *cast, const Entity *target, int32_t index);

/* Emits the cast and its cells. */
void cast_announce(const Cast *cast);

/* Pushes the ability's cells, and then the creatures on them, on the scratch stacks, until cast_release. */
void cast_gather(Cast *cast, Ref ability);
void cast_gather_at(Cast *cast, Cell cell); /* everyone on one cell */
void cast_release(const Cast *cast);

/* Runs the gathered ability's actions, and then lets its element strike the ground. */
void cast_run_ability(const Cast *cast);

/* Runs actions against the cast's targets. */
void cast_run(const Cast *cast, OpList actions);
