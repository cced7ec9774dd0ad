/* What `--screenshot` and `--clip` save in place of playing. Each returns whether it could. */
#pragma once

#include "app/app.h"

bool pictures_save_screenshot(App *app, const char *path, Diagnostics *diagnostics);
bool pictures_save_clip(Ui *ui, const Options *options, Diagnostics *diagnostics);
