/* Cutting a stroke into dashes. */
#pragma once

#include "platform/svg/path.h"
#include "platform/svg/values.h"

/* For path_free. Empty if the element's stroke is unbroken. */
Path svg_dashes(const SvgScope *scope, const Path *path);
