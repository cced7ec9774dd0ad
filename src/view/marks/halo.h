/* The dark disc with a bright rim that the knight stands on. It is the bolder the more there is round him to be lost
 * among, and with nobody near there is none. */
#pragma once

#include "view/puppets/puppet.h"

void halo_draw(const ViewStage *stage, const Puppets *puppets, DrawList *list);
