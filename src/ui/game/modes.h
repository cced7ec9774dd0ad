/* The modes that the menus offer, and their words. All of it comes from the content as it is now. */
#pragma once

#include "defs/playable.h"
#include "ui/shell/context.h"

bool mode_is_listed(const ModeDef *mode);

/* The listed modes in the content's order, counting from 0; NULL past the last. */
const ModeDef *modes_listed(const Ui *ui, int32_t index);

/* NULL unless DEFAULT_MODE, on which the daily run is played, is listed. */
const ModeDef *modes_daily(const Ui *ui);

/* The text under GROUP.ID if the content has one for this mode, or else `otherwise`. */
const char *modes_text(Ui *ui, const char *group, const ModeDef *mode, const char *otherwise);

/* For where there is no world to ask: the hero's sprite in the mode with this id, which may be gone. */
const char *modes_hero_sprite(const Ui *ui, const char *id);

/* The name of what a score keeps only the id of. The id serves if the mod that defined it is gone. */
const char *modes_name_by_id(const Ui *ui, TableId table, const char *id);

/* "Wisp · Normal · Rung 3": what a scored run was started with. */
const char *modes_score_setup(Ui *ui, const Score *score);
const char *modes_score_portrait(const Ui *ui, const Score *score);
