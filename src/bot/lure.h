/* Luring: standing where a trampler will charge through its friends. */
#pragma once

#include "bot/outlook.h"

/* What it is worth to stand on this cell, for the charges that it would draw. */
int32_t lure_worth(const Outlook *outlook, Cell cell);
