#include "boss_fight.h"

Stage *open_in_phase(const char *boss, Cell cell, int32_t hp_percent, const char *more) {
    Stage *stage = duel_open(boss, cell, more);
    duel_weaken(stage, hp_percent);
    stage_wait(stage, (hp_percent <= SECOND_PHASE) + (hp_percent <= THIRD_PHASE));
    return stage;
}

bool is_winded(const Stage *stage) {
    return duel_has_buff(stage, "foe", "laid-open");
}

void assert_winded_soon(Stage *stage) {
    for (int32_t i = 0; i < 3 && !is_winded(stage); i++) stage_wait(stage, 1);
    assert_true(is_winded(stage));
}
