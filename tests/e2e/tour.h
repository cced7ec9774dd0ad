/* Guided tours of the interface, which call a visitor at each stop. They work whichever device is in use. */
#pragma once

#include "support/player.h"

/* Called with all animation over. It draws what frames it needs. */
typedef void Visitor(Player *player);

/* Every screen, tab and menu row, over a real run that ends in death. Fails if a screen in src/ui was not reached. */
void tour_screens(Player *player, Visitor *visit);

/* The game's content on the screens that show it: every item, enemy, gift, portal, doodad and lesson. */
void tour_content(Player *player, Visitor *visit);

/* Fails unless the text holds the name of each screen in src/ui, in quotes. */
void tour_require_every_screen(const Buffer *reached);

/* For the two tours. */
typedef struct Tour {
    Player *player;
    Ui *ui;
    Visitor *visit;
    Buffer reached; /* each screen's name, in quotes */
} Tour;

void tour_stop(Tour *tour);

/* Each of these ends in a stop. */
void tour_press(Tour *tour, InputAction action);
void tour_rows(Tour *tour);
void tour_start(Tour *tour, GameStart start);

/* Confirms until the map is back in play, or the game is over. */
void tour_answer_prompts(Tour *tour);
