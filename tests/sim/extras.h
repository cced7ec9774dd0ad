/* Kinds and items with round numbers, for tests that should not move when the game is tuned. */
#pragma once

#define RAT "enemies.rat { hp = 10, damage = 3, max-stacking = 2, xp = 4 }\n"
#define BAT "enemies.bat { hp = 6, damage = 2, max-stacking = 3 }\n"
#define OAK "enemies.oak { hp = 50, damage = 7, max-stacking = 2, tramples = true }\n"
#define DUMMY "enemies.dummy { hp = 100, max-stacking = 3, stats { STR = 7 }, behaviour = [Wait] }\n"
#define SWORD "items.sword { category = weapon, damage = 6 }\n"
