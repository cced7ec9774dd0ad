/* Finds the busiest moment of each region and each boss in the replays given.
 *
 * It prints a line for each: the id of the region or the boss, the replay, the turn, and how busy it was. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "record/replay/replay.h"
#include "sim/query/query.h"

/* What a cell near the knight adds, for each thing on it. Only the first so many marked cells count, so that one great
 * blast does not outweigh a crowd. */
enum { PILE_POINTS = 3, THREAT_POINTS = 2, HAZARD_POINTS = 1, CRYSTAL_POINTS = 1, MOST_THREATS = 30 };

/* It counts for more if an attack is aimed at the knight himself. */
enum { AIMED_POINTS = 40 };
enum { NEAR_COLUMNS = 11, NEAR_ROWS = 6, NAME_SIZE = 64 };

typedef struct Moment {
    char name[NAME_SIZE];
    const char *replay;
    int32_t turn, score;
} Moment;

/* Sets `name` to that of the boss that is fighting in sight, if there is one. */
static int32_t score_of(const World *world, const Threats *threats, const char **name) {
    Cell knight = world_knight(world)->physics.cell;
    int32_t score = 0, threatened = 0;
    for (const Cell *cell = world->in_view; cell < world->in_view + arrcount(world->in_view); cell++) {
        if (abs(cell->x - knight.x) > NEAR_COLUMNS || abs(cell->y - knight.y) > NEAR_ROWS) continue;
        const Entity *enemy = creature_first_exposed(world, *cell);
        const Threat *threat = threats_at(threats, world, *cell);
        bool is_awake = enemy && entity_has(enemy, ENTITY_AWAKE);
        if (is_awake && actor_is_boss(world->defs, actor_of(enemy)))
            *name = defs_enemy(world->defs, enemy->kind)->head.id;
        threatened += threat && threat->source.role == ROLE_ENEMY;
        score += PILE_POINTS * is_awake + HAZARD_POINTS * grid_holds(&world->grid, *cell, ROLE_HAZARD) +
                 CRYSTAL_POINTS * grid_holds(&world->grid, *cell, ROLE_CRYSTAL);
    }
    const Threat *aimed = threats_at(threats, world, knight);
    if (aimed && aimed->source.role == ROLE_ENEMY) score += AIMED_POINTS;
    return score + THREAT_POINTS * int_min(threatened, MOST_THREATS);
}

static void keep_if_busiest(Moment **moments, Moment moment) {
    for (Moment *kept = *moments; kept < *moments + arrcount(*moments); kept++) {
        if (strcmp(kept->name, moment.name) != 0) continue;
        if (moment.score > kept->score) *kept = moment;
        return;
    }
    arrput(*moments, moment);
}

static bool search(const char *path, Moment **moments, Diagnostics *diagnostics) {
    Replay *replay = replay_open(path, diagnostics);
    if (!replay) return false;
    Threats threats = {0};
    while (replay_forward(replay)) {
        const World *world = replay_world(replay);
        bool ends_its_turn = replay_position_of_turn(replay, world->turn) == replay_status(replay)->position;
        if (!ends_its_turn || world->phase != PHASE_PLAY) continue;
        const char *name = defs_region(world->defs, world->floor.region)->head.id;
        threats_find(&threats, world);
        Moment moment = {.replay = path, .turn = world->turn, .score = score_of(world, &threats, &name)};
        snprintf(moment.name, sizeof moment.name, "%s", name);
        keep_if_busiest(moments, moment);
    }
    threats_free(&threats);
    replay_close(replay);
    return true;
}

int main(int count, char **arguments) {
    Diagnostics diagnostics = {0};
    Moment *moments = NULL;
    bool good = true;
    for (int i = 1; i < count && good; i++) good = search(arguments[i], &moments, &diagnostics);
    for (int32_t i = 0; i < arrcount(moments); i++)
        printf("%s %s %d %d\n", moments[i].name, moments[i].replay, (int)moments[i].turn, (int)moments[i].score);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    arrfree(moments);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
