/* A score in words. */
#pragma once

#include "ui/shell/context.h"

/* The mode that it was played in; NULL if today's content has none such. */
const ModeDef *score_mode(const Ui *ui, const Score *score);

/* "Victory", "Floor 7" or "Wave 12". */
const char *score_result(Ui *ui, const Score *score);
const char *score_date(Kit *kit, const Score *score);

/* Two lines: what it began with, and its end and seed. */
const char *score_story(Ui *ui, const Score *score);
