/* Playing the miniature game under game/, and handling the files that it makes. */
#pragma once

#include "support/testing.h"

#include "content/content.h"
#include "record/format/chunk.h"
#include "record/live/session.h"
#include "record/replay/replay.h"
#include "sim/state/schema.h"

/* Above 2^63, so that any narrowing shows. */
#define GAME_SEED 0xfedcba9876543211u

ContentDesc game_content(void);

/* With a mod made of this text, unless it is NULL. The mod is gone again by the time that it returns. */
Defs *game_load(const char *mod_text);

Session *game_start(const char *mod_text, SessionDesc desc);

/* A command that depends only on the state, so that equal games stay equal. It heads for the portal, and on the way
 * tries every kind of command. */
Command game_choose(const World *world);
void game_play(Session *session, int32_t commands);

/* The hash at each position of a game that is played to its end in one go, with no files: a growable array. */
uint64_t *game_hashes(const char *mod_text);

/* Records up to `commands` of a game, and returns the replay's path. */
const char *game_record(const char *name, const char *mod_text, int32_t commands);

/* Both files, in a scratch folder. */
SessionDesc game_files(const char *folder);

/* These must succeed. */
__attribute__((returns_nonnull)) Session *game_continue(SessionDesc desc);
__attribute__((returns_nonnull)) Replay *game_open(const char *path);
void game_verify(const char *path);

uint64_t session_hash(const Session *session);

/* Its text, which lasts until the next call. It frees the diagnostics. */
const char *take_messages(Diagnostics *diagnostics);

Buffer file_read(const char *path);
void file_write(const char *path, const void *bytes, size_t size);

/* Writes the file again with true checksums, giving its `nth` chunk of one type, from 0, another type and payload. */
void file_replace_chunk(const char *path, ChunkType type, int32_t nth, int32_t new_type, const Buffer *payload);
