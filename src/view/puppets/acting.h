/* How a boss carries himself through a spectacle. It bends any sprite, and asks for the poses that a sprite may have.
 */
#pragma once

#include "view/puppets/figure.h"

/* Changes the pose if the stage's spectacle is this actor's. */
void acting_apply(const ViewStage *stage, Actor actor, Pose *pose);

/* A boss who is dying has left the world, so he is drawn by this until he bursts. */
void acting_draw_dying(const ViewStage *stage, DrawList *list);
