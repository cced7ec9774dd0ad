/* How the knight's progress looks and sounds: finds, the use of items, levels, gifts and portals. */
#pragma once

#include "view/events/act.h"

void perform_crystal_collected(const Act *act);
void perform_chest_opened(const Act *act);
void perform_item_taken(const Act *act);
void perform_dropped(const Act *act);
void perform_zapped(const Act *act);
void perform_consumed(const Act *act);
void perform_identified(const Act *act);
void perform_lit(const Act *act);
void perform_level_gained(const Act *act);
void perform_gift_gained(const Act *act);
void perform_relic_gained(const Act *act);
void perform_wave_foretold(const Act *act);
void perform_task_advanced(const Act *act);
void perform_task_ended(const Act *act);
void perform_gold_changed(const Act *act);
void perform_won(const Act *act);
void perform_portal_opened(const Act *act);
