/* A trample through piles. Each pile that it crushes sounds a note higher, and its members go flying like skittles. */
#pragma once

#include "view/events/act.h"

void perform_trampled(const Act *act);

/* The death of one whom it crushed. */
void perform_crushed(const Act *act);
