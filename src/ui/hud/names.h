/* What the things in a world are called, and what they look like, as far as the player knows. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* Of any role but none. It is translated. Names come as content wrote them, which for most is without a capital. */
ItemFace names_face(Kit *kit, const World *world, Role role, Ref kind);

/* The usual hero has a portrait. One that content has redrawn is shown as he is on the map. */
const char *names_hero_portrait(const World *world);

/* "the cog rat", "3 cog rats", or a boss's own name. */
const Phrase *names_phrase(Kit *kit, const World *world, Role role, Ref kind, int32_t count);

/* "swift cog rat". With no affix, it is the kind's own name. */
const Phrase *names_elite(Kit *kit, const World *world, Ref kind, Ref affix);
const Phrase *names_the_elite(Kit *kit, const World *world, Ref kind, Ref affix);

/* "the boiling pool", for terrain and props, whose names have a capital. */
const Phrase *names_the(Kit *kit, const char *english);

/* The hero's name, for a sentence. */
const Phrase *names_hero(Kit *kit, const World *world);

/* A terrain's picture, and the colour to draw it on, which is clear for terrain 0. */
Rgba names_terrain_backing(const TerrainDef *terrain);
const char *names_terrain_sprite(Kit *kit, const Defs *defs, const TerrainDef *terrain);

ItemFace names_cause(Kit *kit, const World *world, Cause cause);
const Phrase *names_cause_phrase(Kit *kit, const World *world, Cause cause);

/* For a score or a recording, which keeps only an id. That serves as the name if the mod that defined it is gone. */
const Phrase *names_cause_by_id(Kit *kit, const Defs *defs, const char *id);
const char *names_cause_sprite(Kit *kit, const Defs *defs, Cause cause);

ItemFace names_harm(Kit *kit, const World *world, const HarmSource *source);
