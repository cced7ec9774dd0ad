/* Style sheets and `style` attributes, as editors write them: selectors of names, classes and ids, within each other.
 */
#pragma once

#include "platform/svg/document.h"

/* Gives each element the values that win for it, in place of its plain attributes. */
bool svg_css_apply(SvgDocument *document);
