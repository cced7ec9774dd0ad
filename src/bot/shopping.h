/* A bot in a shop: it sells the gear that it has no use for, buys what it most lacks, and leaves. */
#pragma once

#include "sim/query/query.h"

Command shopping_next(const World *world);
