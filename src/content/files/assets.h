/* Finding the file for a sprite, a sound or a piece of music. The last mod that has it wins, then the game.
 *
 *            in a mod                      in the game's data folder
 *   sprite   sprites/ID.svg                assets/sprites/ID.svg
 *   sound    audio/ID.ogg or .wav          the same
 *   music    audio/music/ID.ogg or .wav    the same */
#pragma once

#include "base/memory/buffer.h"
#include "content/files/desc.h"

typedef enum AssetKind { ASSET_SPRITE, ASSET_SOUND, ASSET_MUSIC } AssetKind;

/* Whether the id is a plain path that goes only downwards, such as "enemies/cog-rat". */
bool asset_id_is_valid(const char *id);

/* Appends the file's path, or returns false if there is none. Neither an id nor a link leads out of a mod. */
bool asset_find(const ContentDesc *desc, AssetKind kind, const char *id, Buffer *path);
