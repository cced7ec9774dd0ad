/* Scenarios for tests: write one in a few lines, play it, and ask what happened. Link with bw_stage. */
#pragma once

#include "support/testing.h"

#include "sim/query/query.h"

/* Maps to start from, with the knight at [1, 1] or in the middle. Later keys may move him. */
#define CORRIDOR "map = [\"############\", \"#..........#\", \"############\"]\nknight.at = [1, 1]\n"
#define ROOM_ROW "\"...............\","
#define FIVE_ROWS ROOM_ROW ROOM_ROW ROOM_ROW ROOM_ROW ROOM_ROW
#define ROOM "map = [" FIVE_ROWS FIVE_ROWS FIVE_ROWS "]\nknight.at = [7, 7]\n"

typedef struct Stage {
    Defs *defs;
    World *world;
    Event *events; /* growable: all so far */
    Forecaster *forecaster;
    Arena arena;
} Stage;

/* Loads the scenario over the shipped content and plays its commands. Any error fails the test, as does a broken
 * invariant after any command. The stage lasts until the next one is opened. */
Stage *stage_open(const char *scenario);
Stage *stage_open_file(const char *path);
Stage *stage_open_with_mod(const char *mod_folder, const char *scenario);

/* The errors that loading this scenario gives; it must give some. */
const char *stage_errors(const char *scenario);

/* Plays commands such as "e, wait, throw dart n". Returns whether the last took a turn. */
bool stage_play(Stage *stage, const char *commands);
void stage_wait(Stage *stage, int32_t turns);
Command stage_command(const Stage *stage, const char *text);

/* Forecasts for the world as it is now. */
Forecaster *stage_forecaster(Stage *stage);
__attribute__((returns_nonnull)) const Forecast *stage_forecast(Stage *stage, const char *command);

/* The turns until the soonest threat lands on the cell; 0 if there is none. */
int32_t stage_threat_turns(const Stage *stage, Cell cell);

/* By its `name`, or else the first enemy of that kind. NULL if there is none. */
Entity *stage_find(const Stage *stage, const char *name);

/* The same, but it must be there. */
__attribute__((returns_nonnull)) Entity *stage_get(const Stage *stage, const char *name);

/* A definition that must exist. */
Ref stage_ref(const Stage *stage, TableId table, const char *id);

/* Below, `who` is a name, an enemy kind, "knight", or NULL for anyone. */
int32_t stage_count(const Stage *stage, EventType type, const char *who);

/* The id of a cell's terrain. */
const char *stage_terrain(const Stage *stage, int32_t x, int32_t y);

/* The first definition that an event names, such as its ability or its buff. */
Ref stage_event_ref(const Event *event);

/* The first number of each, as text to compare at a glance: "7 7 3". */
const char *stage_amounts(Stage *stage, EventType type, const char *who);

/* "wall obstacle" */
const char *stage_refusals(Stage *stage, const char *who);

/* The texts of EVENT_MESSAGE or EVENT_STORY, each followed by "|". */
const char *stage_texts(Stage *stage, EventType type);

#define assert_hp(stage, name, expected) assert_int_equal(stage_get(stage, name)->status.hp, expected)
#define assert_cell(cell, expected_x, expected_y)                                                                      \
    do {                                                                                                               \
        assert_int_equal((cell).x, expected_x);                                                                        \
        assert_int_equal((cell).y, expected_y);                                                                        \
    } while (0)
#define assert_terrain(stage, x, y, id) assert_string_equal(stage_terrain(stage, x, y), id)
#define assert_at(stage, name, x, y) assert_cell(stage_get(stage, name)->physics.cell, x, y)
