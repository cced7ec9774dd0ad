/* The dark disc with a bright rim that the knight stands on. It is the bolder the more there is round him to be lost
 * among, and with nobody near there is none. */
#pragma once

#include "view/puppets/puppet.h"

typedef struct Halo {
    Box box;
    float boldness; /* 0 to 1 */
} Halo;

Halo halo_of(const ViewStage *stage, const Puppets *puppets);

/* The disc goes under his neighbours' badges, and the rim over them. */
void halo_draw_disc(Halo halo, DrawList *list);
void halo_draw_rim(Halo halo, DrawList *list);
