/* Finding the file for a sprite, a sound or a piece of music. The last mod that has it wins, then the game.
 *
 *            in a mod           in the game's data folder   ending, the first that there is of
 *   sprite   sprites/ID         assets/sprites/ID           .svg, .png
 *   sound    audio/ID           the same                    .ogg, .wav, .flac, .mp3
 *   music    audio/music/ID     the same                    the same */
#pragma once

#include "base/memory/arena.h"
#include "base/memory/buffer.h"
#include "content/files/desc.h"

typedef enum AssetKind { ASSET_SPRITE, ASSET_SOUND, ASSET_MUSIC } AssetKind;

typedef struct AssetPlace {
    const char *in_mod, *in_game;
    const char *extensions[5]; /* ends with NULL */
} AssetPlace;

const AssetPlace *asset_place(AssetKind kind);

/* Whether the id is a plain path that goes only downwards, such as "enemies/cog-rat". */
bool asset_id_is_valid(const char *id);

/* Appends the file's path, or returns false if there is none. Neither an id nor a link leads out of a mod. */
bool asset_find(const ContentDesc *desc, AssetKind kind, const char *id, Buffer *path);

/* A file that would be the asset's but for letter case, in a mod or in the game. NULL if there is none. */
const char *asset_find_in_other_case(Arena *arena, const ContentDesc *desc, AssetKind kind, const char *id);
