/* Every action that content can use. */
#include "sim/actions/table.h"

#define EACH_ROW(X)                                                                                                    \
    X(ACTION_DEAL_DAMAGE)                                                                                              \
    X(ACTION_TRAMPLE)                                                                                                  \
    X(ACTION_SLAY)                                                                                                     \
    X(ACTION_HEAL)                                                                                                     \
    X(ACTION_APPLY_BUFF)                                                                                               \
    X(ACTION_REMOVE_BUFF)                                                                                              \
    X(ACTION_CLEANSE)                                                                                                  \
    X(ACTION_PUSH)                                                                                                     \
    X(ACTION_PULL)                                                                                                     \
    X(ACTION_SWAP)                                                                                                     \
    X(ACTION_TELEPORT)                                                                                                 \
    X(ACTION_LEAP)                                                                                                     \
    X(ACTION_CHARGE)                                                                                                   \
    X(ACTION_SUMMON)                                                                                                   \
    X(ACTION_SPLIT)                                                                                                    \
    X(ACTION_TRANSFORM)                                                                                                \
    X(ACTION_VANISH)                                                                                                   \
    X(ACTION_SLEEP)                                                                                                    \
    X(ACTION_WAKE)                                                                                                     \
    X(ACTION_CHANCE)                                                                                                   \
    X(ACTION_IF)                                                                                                       \
    X(ACTION_USE)                                                                                                      \
    X(ACTION_HAZARD)                                                                                                   \
    X(ACTION_OBSTRUCT)                                                                                                 \
    X(ACTION_CLEAR_OBSTACLES)                                                                                          \
    X(ACTION_CHANGE_GROUND)                                                                                            \
    X(ACTION_STRIKE_GROUND)                                                                                            \
    X(ACTION_FLOOD)                                                                                                    \
    X(ACTION_LIGHT)                                                                                                    \
    X(ACTION_REVEAL)                                                                                                   \
    X(ACTION_IDENTIFY)                                                                                                 \
    X(ACTION_REMOVE_CURSE)                                                                                             \
    X(ACTION_ENCHANT)                                                                                                  \
    X(ACTION_RECHARGE)                                                                                                 \
    X(ACTION_GIVE_ITEM)                                                                                                \
    X(ACTION_TAKE_ITEM)                                                                                                \
    X(ACTION_STEAL)                                                                                                    \
    X(ACTION_MAGNET)                                                                                                   \
    X(ACTION_GAIN_XP)                                                                                                  \
    X(ACTION_BOOST)                                                                                                    \
    X(ACTION_REFRESH)                                                                                                  \
    X(ACTION_WIND_GIFTS)                                                                                               \
    X(ACTION_GAIN_TOKEN)                                                                                               \
    X(ACTION_OFFER_RELICS)                                                                                             \
    X(ACTION_GIVE_RELIC)                                                                                               \
    X(ACTION_DELAY_WAVE)                                                                                               \
    X(ACTION_CALL_WAVE)                                                                                                \
    X(ACTION_STOP_HORDE)                                                                                               \
    X(ACTION_ADVANCE_TASK)                                                                                             \
    X(ACTION_FAIL_TASK)                                                                                                \
    X(ACTION_WIN)                                                                                                      \
    X(ACTION_GAIN_GOLD)                                                                                                \
    X(ACTION_OPEN_SHOP)                                                                                                \
    X(ACTION_DROP_CHEST)                                                                                               \
    X(ACTION_OPEN_PORTALS)                                                                                             \
    X(ACTION_STORY)                                                                                                    \
    X(ACTION_SAY)                                                                                                      \
    X(ACTION_POUNCE)

#define DECLARE(row) extern const ActionType row;
#define ADDRESS(row) &(row),
EACH_ROW(DECLARE)
static const ActionType *const TABLE[] = {EACH_ROW(ADDRESS)};

const ActionType *action_type(int32_t row) {
    return row >= 0 && row < COUNT_OF(TABLE) ? TABLE[row] : NULL;
}
