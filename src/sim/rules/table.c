/* Every rule that content can put in force. */

#include "sim/rules/rule.h"

#define EACH_ROW(X)                                                                                                    \
    X(RULE_PHASE)                                                                                                      \
    X(RULE_NO_SUCH_THING)                                                                                              \
    X(RULE_NO_DEAL)                                                                                                    \
    X(RULE_NO_TOKEN)                                                                                                   \
    X(RULE_STUNNED)                                                                                                    \
    X(RULE_PLAYER_ONTO_FIXTURE)                                                                                        \
    X(RULE_WALL)                                                                                                       \
    X(RULE_REACH_PAST_FRIEND)                                                                                          \
    X(RULE_TRADE_PLACES)                                                                                               \
    X(RULE_DANCE_PAST)                                                                                                 \
    X(RULE_PLAYER_ONTO_FRIEND)                                                                                         \
    X(RULE_PLAYER_ONTO_ENEMY)                                                                                          \
    X(RULE_MELEE_STRIKE)                                                                                               \
    X(RULE_SPECIAL_STRIKE)                                                                                             \
    X(RULE_PLAYER_ONTO_CRYSTAL)                                                                                        \
    X(RULE_PLAYER_ONTO_CHEST)                                                                                          \
    X(RULE_PLAYER_ONTO_PORTAL)                                                                                         \
    X(RULE_PLAYER_ONTO_DOODAD)                                                                                         \
    X(RULE_REACH_STRIKE)                                                                                               \
    X(RULE_BREAK_OUT)                                                                                                  \
    X(RULE_OBSTACLE)                                                                                                   \
    X(RULE_SLIP_THROUGH)                                                                                               \
    X(RULE_EXEMPT)                                                                                                     \
    X(RULE_ENEMY_ONTO_PLAYER)                                                                                          \
    X(RULE_ENEMY_ONTO_HIVE)                                                                                            \
    X(RULE_STEAM_POWERED_TREANT)                                                                                       \
    X(RULE_ENEMY_ONTO_FOE)                                                                                             \
    X(RULE_ENEMY_ONTO_DIFFERENT_ENEMY)                                                                                 \
    X(RULE_ENEMY_ONTO_MAX_STACK)                                                                                       \
    X(RULE_BRINK)                                                                                                      \
    X(RULE_MIRED)                                                                                                      \
    X(RULE_ROOTED)                                                                                                     \
    X(RULE_UNKNOWN_ABILITY)                                                                                            \
    X(RULE_WEIGHED_DOWN)                                                                                               \
    X(RULE_COOLDOWN)                                                                                                   \
    X(RULE_NO_LANDING)                                                                                                 \
    X(RULE_WRONG_ITEM)                                                                                                 \
    X(RULE_CURSED)                                                                                                     \
    X(RULE_NOTHING_TO_PICK_UP)                                                                                         \
    X(RULE_FORBIDDEN)

#define DECLARE(row) extern const Rule row;
#define ADDRESS(row) &(row),
EACH_ROW(DECLARE)
static const Rule *const TABLE[] = {EACH_ROW(ADDRESS)};

const Rule *rule_at(int32_t row) {
    return row >= 0 && row < COUNT_OF(TABLE) ? TABLE[row] : NULL;
}

const char *rule_name(int32_t row) {
    return rule_at(row) ? rule_at(row)->name : NULL;
}
