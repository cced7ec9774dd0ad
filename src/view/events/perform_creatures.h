/* How creatures are seen and heard to move, fight, come and go. */
#pragma once

#include "view/events/act.h"

void perform_moved(const Act *act);
void perform_refused(const Act *act);
void perform_struck(const Act *act);
void perform_missed(const Act *act);
void perform_damaged(const Act *act);
void perform_healed(const Act *act);
void perform_died(const Act *act);
void perform_appeared(const Act *act);
void perform_vanished(const Act *act);
void perform_transformed(const Act *act);
void perform_woke(const Act *act);
void perform_wound_up(const Act *act);
void perform_cast(const Act *act);
void perform_buff_applied(const Act *act);
