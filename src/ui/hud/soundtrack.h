/* What the music should be doing: which piece, how many of its layers, and which sting. */
#pragma once

#include "platform/audio/audio.h"
#include "ui/hud/situation.h"

/* NULL for silence. */
const char *soundtrack_piece(const Situation *situation);
MusicLevel soundtrack_level(const Situation *situation);

/* For the last command's events. */
MusicSting soundtrack_sting(const World *world);
