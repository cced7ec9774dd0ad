/* A move and its forecast in words: what it is, who deals what to the knight, and how many it kills. */
#pragma once

#include "ui/kit/kit.h"
#include "view/view.h"

/* "Strike east", "Throw dart north", "Drink murky potion". `forecast` may be NULL. */
const char *move_card_title(Kit *kit, const World *world, Command command, const Forecast *forecast);

/* Cuts its card off the top of `room`. `forecast` is NULL while it is being worked out. */
void move_card_draw(Kit *kit, DrawList *list, const World *world, Command command, const Forecast *forecast, Box *room);

/* Whether it costs or kills anything. */
bool move_card_has_news(const World *world, const Forecast *forecast);
