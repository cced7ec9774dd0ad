#include "little_game.h"

#include "base/os/file.h"
#include "base/os/os.h"
#include "sim/items/pack.h"
#include "sim/rules/rulebook.h"

enum { LONGEST_GAME = 3000 };

ContentDesc game_content(void) {
    return (ContentDesc){.data_folder = SOURCE_DIR "/tests/record/game"};
}

const char *take_messages(Diagnostics *diagnostics) {
    static Buffer text;
    buffer_truncate(&text, 0);
    diagnostics_format(diagnostics, &text);
    diagnostics_free(diagnostics);
    return buffer_text(&text);
}

Defs *game_load(const char *mod_text) {
    ContentDesc desc = game_content();
    const char *folder = scratch_path("mod"), *file = mod_text ? scratch_file("mod/mod.conf", mod_text) : NULL;
    desc.mods = &folder;
    desc.mod_count = mod_text != NULL;
    Diagnostics diagnostics = {0};
    Defs *defs = content_load(desc, NULL, &diagnostics);
    assert_string_equal(take_messages(&diagnostics), "");
    require(defs && (!file || os_remove(file)));
    return defs;
}

Session *game_start(const char *mod_text, SessionDesc desc) {
    Defs *defs = game_load(mod_text);
    return session_start(defs, (Setup){.seed = GAME_SEED, .mode = defs_find(defs, TABLE_MODE, "run")}, desc);
}

static Direction towards_goal(const World *world) {
    Cell here = world_knight(world)->physics.cell, goal = here;
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_PORTAL) goal = entity->physics.cell;
    EACH_ENTITY (entity, world)
        if (entity_has_trait(entity, TRAIT_BOSS)) goal = entity->physics.cell;
    Flow flow = {0};
    flow_update(&flow, &world->grid, goal);
    Direction best = DIRECTION_NORTH;
    EACH_DIRECTION (direction) {
        if (flow_distance(&flow, &world->grid, cell_step(here, direction)) <
            flow_distance(&flow, &world->grid, cell_step(here, best)))
            best = direction;
    }
    flow_free(&flow);
    return best;
}

static Command any_command(const World *world, Rng *rng) {
    Command command = {.type = (CommandType)rng_between(rng, COMMAND_WAIT, COMMAND_CHOOSE)};
    if (command_takes_direction(command.type)) command.direction = (Direction)rng_between(rng, 1, DIRECTION_WEST);
    if (command.type == COMMAND_CAST) command.ability = defs_find(world->defs, TABLE_ABILITY, "leap");
    PackSlot slots[PACK_SLOTS];
    int32_t count = command_takes_item(command.type) ? pack_list(world, slots) : 0;
    if (count && rng_percent(rng, 50))
        command.item_id = slots[rng_below(rng, count)].item->handle.generation;
    else if (command_takes_item(command.type))
        command.item = rng_between(rng, 1, defs_count(world->defs, TABLE_ITEM));
    return command;
}

Command game_choose(const World *world) {
    if (world->phase == PHASE_LEVEL_UP)
        return (Command){.type = COMMAND_CHOOSE, .choice = world->knight.offers[1] != 0};
    if (world->phase != PHASE_PLAY) return (Command){.type = COMMAND_CONFIRM};
    /* Most refusals leave the state as it was, and so would be chosen for ever. */
    Rng rng = {world_hash(world)};
    for (;;) {
        Command command = {.type = COMMAND_STEP, .direction = towards_goal(world)};
        if (rng_percent(&rng, 40)) command = any_command(world, &rng);
        Move move = move_from_command(world, command);
        const Rule *rule = rulebook_ask(world, &move);
        bool sealed = move.type == COMMAND_STEP && world_first_at(world, move.to, ROLE_PORTAL) &&
                      entity_has(world_first_at(world, move.to, ROLE_PORTAL), ENTITY_SEALED);
        if (!rule || (rule->outcome != RULE_BLOCKS && !sealed)) return command;
    }
}

void game_play(Session *session, int32_t commands) {
    for (int32_t i = 0; i < commands && !world_is_over(session_world(session)); i++)
        session_play(session, game_choose(session_world(session)));
}

uint64_t session_hash(const Session *session) {
    return world_hash(session_world(session));
}

uint64_t *game_hashes(const char *mod_text) {
    Session *session = game_start(mod_text, (SessionDesc){0});
    uint64_t *hashes = NULL;
    arrput(hashes, session_hash(session));
    while (!world_is_over(session_world(session))) {
        require(arrcount(hashes) < LONGEST_GAME);
        game_play(session, 1);
        arrput(hashes, session_hash(session));
    }
    session_close(session);
    return hashes;
}

const char *game_record(const char *name, const char *mod_text, int32_t commands) {
    const char *path = scratch_path(name);
    Session *session = game_start(mod_text, (SessionDesc){.replay_path = path});
    game_play(session, commands);
    assert_int_equal(session_close(session).kind, TROUBLE_NONE);
    return path;
}

SessionDesc game_files(const char *folder) {
    require(os_make_folders(scratch_path(folder)));
    Arena arena = {0};
    SessionDesc desc = {.replay_path = scratch_path(arena_format(&arena, "%s/run.bwreplay", folder)),
                        .save_path = scratch_path(arena_format(&arena, "%s/continue.bwsave", folder))};
    arena_free(&arena);
    return desc;
}

Session *game_continue(SessionDesc desc) {
    Diagnostics diagnostics = {0};
    Session *session = session_continue(desc, false, &diagnostics);
    assert_string_equal(take_messages(&diagnostics), "");
    require(session);
    return session;
}

Replay *game_open(const char *path) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(path, &diagnostics);
    assert_string_equal(take_messages(&diagnostics), "");
    require(replay);
    return replay;
}

void game_verify(const char *path) {
    Replay *replay = game_open(path);
    Buffer report = {0};
    bool verified = replay_verify(replay, &report);
    assert_string_equal(buffer_text(&report), "");
    assert_true(verified);
    replay_close(replay);
}

Buffer file_read(const char *path) {
    Buffer bytes = {0};
    require(os_read_file(path, SIZE_MAX, &bytes));
    return bytes;
}

void file_write(const char *path, const void *bytes, size_t size) {
    OsFile file = {0};
    require(os_file_open(&file, path, OS_OPEN_EMPTIED) && os_file_write(file, bytes, size) == size);
    os_file_close(&file);
}

void file_replace_chunk(const char *path, ChunkType type, int32_t nth, int32_t new_type, const Buffer *payload) {
    Buffer old = file_read(path), new = {0};
    Bytes in = bytes_of(&old);
    require(chunk_get_file_header(&in) == FILE_GOOD);
    chunk_put_file_header(&new);
    for (Chunk chunk; in.left;) {
        require(chunk_get(&in, old.length - in.left, &chunk) == CHUNK_WHOLE);
        Buffer same = {.data = (char *)chunk.payload.data, .length = chunk.payload.left};
        bool replaced = chunk.type == (int32_t)type && nth-- == 0;
        chunk_put(&new, new.length, (ChunkType)(replaced ? new_type : chunk.type), replaced ? payload : &same);
    }
    assert_true(nth < 0);
    file_write(path, new.data, new.length);
    buffer_free(&old);
    buffer_free(&new);
}
