/* An open field for the play screen's tests, and what they ask about it. */
#pragma once

#include "support/player.h"

/* Floor from [1, 1] to [18, 5], with the knight at [2, 3]. */
#define FIELD                                                                                                          \
    "map = [\"####################\", \"#..................#\", \"#..................#\", \"#..................#\",\n" \
    "       \"#..................#\", \"#..................#\", \"####################\"]\n"                           \
    "knight.at = [2, 3]\n"

#define assert_knight_at(player, column, row)                                                                          \
    do {                                                                                                               \
        assert_int_equal(world_knight(player_world(player))->physics.cell.x, column);                                  \
        assert_int_equal(world_knight(player_world(player))->physics.cell.y, row);                                     \
    } while (0)

#define assert_turn(player, number) assert_int_equal(player_world(player)->turn, number)

/* It bites whoever is next to it, and one blow kills it. */
#define BITER                                                                                                          \
    "enemies.biter { name = biter, plural = biters, hp = 1, damage = 7, max-stacking = 9, sprite = enemies/cog-rat "   \
    "}\n"

#define assert_hp(player, number) assert_int_equal(world_knight(player_world(player))->status.hp, number)
