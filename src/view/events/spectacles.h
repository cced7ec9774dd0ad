/* Runs spectacles, for any boss: each is a short list of timed cues, made of his own sprite and colour. */
#pragma once

#include "view/events/act.h"

/* For the event's `who`, at the event's moment. One who is out of sight has only its climax. */
void spectacle_begin(const Act *act, SpectacleKind kind, bool flip);

/* Gives the cues that are due. */
void spectacle_advance(const ViewParts *parts);

/* Ends it now. Its climax is still given, if that was to come. */
void spectacle_skip(const ViewParts *parts);
