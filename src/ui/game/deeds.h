/* Deeds: earning them in play, and what they have opened. */
#pragma once

#include "ui/shell/context.h"

/* After each command of a game that earns credit. */
void deeds_note(Ui *ui);

/* The deeds that still hold something back, as a growable array. None if the setting opens everything. */
Ref *deeds_unearned(const Ui *ui, const Defs *defs);

/* The deed that keeps a definition of today's content closed; NULL if it is open. */
const DeedDef *deeds_lock(const Ui *ui, TableId table, Ref ref);

/* The top rung that a hero may play: one above the highest that he has won on. */
int32_t deeds_top_rung(const Ui *ui, Ref hero);

/* "Dame Tusk, Conker"; NULL if it opens nothing. */
const char *deed_rewards(Kit *kit, const Defs *defs, const DeedDef *deed);
