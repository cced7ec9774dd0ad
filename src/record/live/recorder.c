#include "record/live/recorder.h"

#include <errno.h>

#include "base/os/os.h"
#include "record/format/payload.h"
#include "record/live/crash.h"

static void note_error(Recorder *recorder, Target target, int error) {
    static const TroubleKind KINDS[] = {[TARGET_REPLAY] = TROUBLE_RECORDING, [TARGET_SAVE] = TROUBLE_SAVING};
    if (!error || recorder->failing[target]) return;
    recorder->failing[target] = true;
    recorder->troubles[target] = (Trouble){KINDS[target], error};
}

static Buffer *emptied(Buffer *payload) {
    buffer_truncate(payload, 0);
    return payload;
}

static void flush_replay(Recorder *recorder) {
    int error = journal_flush(&recorder->replay);
    note_error(recorder, TARGET_REPLAY, error);
    recorder->failing[TARGET_REPLAY] = error != 0;
}

static void add_to_saves(Recorder *recorder, ChunkType type, const Buffer *payload) {
    journal_add(&recorder->save, type, payload);
    journal_add(&recorder->draft, type, payload);
}

static void flush_all(Recorder *recorder) {
    note_error(recorder, TARGET_SAVE, journal_flush(&recorder->save));
    note_error(recorder, TARGET_SAVE, journal_flush(&recorder->draft));
    flush_replay(recorder);
    syncer_touch(recorder->syncer);
}

static void discard_draft(Recorder *recorder, int error) {
    note_error(recorder, TARGET_SAVE, error);
    journal_close(&recorder->draft);
    os_remove(recorder->paths.draft);
}

static void apply_sync_news(Recorder *recorder, SyncNews news) {
    if (news.commit.replaced) {
        journal_close(&recorder->save);
        recorder->save = recorder->draft;
        recorder->draft = (Journal){0};
        if (!news.commit.error) recorder->failing[TARGET_SAVE] = false;
        note_error(recorder, TARGET_SAVE, news.commit.error);
    } else if (news.commit_ended) {
        discard_draft(recorder, news.commit.error);
    }
    for (Target target = 0; target < TARGET_COUNT; target++) note_error(recorder, target, news.errors[target]);
}

void recorder_settle(Recorder *recorder) {
    if (recorder->syncer) apply_sync_news(recorder, syncer_take_news(recorder->syncer, true));
}

static void add_snapshot_chunks(Recorder *recorder, Journal *journal) {
    journal_add(journal, CHUNK_SNAPSHOT, &recorder->snapshot);
    journal_add(journal, CHUNK_PROGRESS, &recorder->progress);
}

/* While the disk is still busy with the last draft, the save just grows a little longer. */
static void start_draft(Recorder *recorder) {
    apply_sync_news(recorder, syncer_take_news(recorder->syncer, false));
    Journal *draft = &recorder->draft;
    if (!recorder->lock.is_open || draft->file.is_open) return;
    if (!journal_open(draft, recorder->paths.draft, OS_OPEN_EMPTIED)) {
        note_error(recorder, TARGET_SAVE, errno);
        return;
    }
    Buffer path = {0};
    bytes_put_text(&path, recorder->replay_path ? recorder->replay_path : "");
    journal_add(draft, CHUNK_INFO, &recorder->info);
    journal_add(draft, CHUNK_REPLAY_PATH, &path);
    journal_add(draft, CHUNK_CONTENT, &recorder->content);
    add_snapshot_chunks(recorder, draft);
    buffer_free(&path);
    int error = journal_flush(draft);
    if (error)
        discard_draft(recorder, error);
    else
        syncer_commit(recorder->syncer, draft->file);
}

static void pack_snapshot(Recorder *recorder, const World *world, const Buffer *snapshot) {
    payload_put_snapshot(emptied(&recorder->snapshot), world, snapshot);
    payload_put_progress(emptied(&recorder->progress), world);
}

bool recorder_lock_save(Recorder *recorder, const char *save_path) {
    recorder->paths = save_files(&recorder->arena, save_path);
    if (os_make_folders(path_folder(&recorder->arena, save_path)) &&
        os_file_open(&recorder->lock, recorder->paths.lock, OS_OPEN_EMPTIED))
        return true;
    note_error(recorder, TARGET_SAVE, errno);
    if (errno == EWOULDBLOCK) recorder->troubles[TARGET_SAVE].kind = TROUBLE_SAVE_IN_USE;
    return false;
}

void recorder_resume_save(Recorder *recorder) {
    if (recorder->lock.is_open) journal_open(&recorder->save, recorder->paths.save, OS_OPEN_EXISTING);
}

static bool open_replay(Recorder *recorder, const char *path, OsOpening opening) {
    if (!journal_open(&recorder->replay, path, opening)) return false;
    const char *real_path = os_real_path(&recorder->arena, path);
    recorder->replay_path = real_path ? real_path : arena_text(&recorder->arena, path);
    crash_name_replay(recorder->replay_path);
    return true;
}

bool recorder_resume_replay(Recorder *recorder, const char *path) {
    return open_replay(recorder, path, OS_OPEN_EXISTING);
}

/* Removes the save only if this game wrote it. One that it never replaced belongs to another run. */
static void remove_save(Recorder *recorder) {
    recorder_settle(recorder);
    if (recorder->save.file.is_open) note_error(recorder, TARGET_SAVE, save_files_remove(&recorder->paths));
    os_file_close(&recorder->lock);
}

void recorder_begin(Recorder *recorder, const char *replay_path, const RunInfo *info, const World *world,
                    const Buffer *snapshot) {
    bool starts_replay = replay_path && !recorder->replay_path;
    if (starts_replay && !open_replay(recorder, replay_path, OS_OPEN_EMPTIED))
        note_error(recorder, TARGET_REPLAY, errno);
    if (recorder->lock.is_open && !save_files_set_aside_unreadable(&recorder->paths)) {
        note_error(recorder, TARGET_SAVE, errno);
        journal_close(&recorder->save);
        os_file_close(&recorder->lock);
    }
    if (!recorder->replay_path && !recorder->lock.is_open) return;

    recorder->syncer = syncer_start(recorder->replay.file, recorder->save.file, &recorder->paths);
    payload_put_info(&recorder->info, info);
    if (!recorder->content.length) payload_put_content(&recorder->content, world->defs);
    pack_snapshot(recorder, world, snapshot);
    if (starts_replay) {
        journal_add(&recorder->replay, CHUNK_INFO, &recorder->info);
        journal_add(&recorder->replay, CHUNK_CONTENT, &recorder->content);
        add_snapshot_chunks(recorder, &recorder->replay);
        flush_all(recorder);
    }
    RunInfo save_info = *info;
    save_info.origin = RUN_FROM_SNAPSHOT;
    payload_put_info(emptied(&recorder->info), &save_info);

    if (world_is_over(world)) {
        remove_save(recorder);
    } else if (!recorder->save.file.is_open) {
        start_draft(recorder);
        recorder_settle(recorder); /* wait for it: until then there is no save to append to */
    }
}

void recorder_add_command(Recorder *recorder, const World *world, Command command) {
    if (!recorder->syncer) return;
    payload_put_command(emptied(&recorder->command), world->defs, command);
    journal_add(&recorder->replay, CHUNK_COMMAND, &recorder->command);
    flush_replay(recorder);
}

void recorder_add_outcome(Recorder *recorder, const World *world, int32_t turns_taken) {
    if (!recorder->syncer) return;
    payload_put_outcome(emptied(&recorder->outcome), world, turns_taken);
    journal_add(&recorder->replay, CHUNK_OUTCOME, &recorder->outcome);
    /* The save gets a command only once it has returned, so one that crashes cannot crash Continue too. */
    add_to_saves(recorder, CHUNK_COMMAND, &recorder->command);
    add_to_saves(recorder, CHUNK_OUTCOME, &recorder->outcome);
    flush_all(recorder);
    if (world_is_over(world)) remove_save(recorder);
}

void recorder_add_snapshot(Recorder *recorder, const World *world, const Buffer *snapshot) {
    if (!recorder->syncer) return;
    pack_snapshot(recorder, world, snapshot);
    add_snapshot_chunks(recorder, &recorder->replay);
    start_draft(recorder);
    flush_all(recorder);
}

void recorder_reuse_content(Recorder *recorder, Bytes packed) {
    buffer_append(emptied(&recorder->content), packed.data, packed.left);
}

void recorder_add_reload(Recorder *recorder, const World *world, const Buffer *snapshot) {
    if (!recorder->syncer) return;
    payload_put_content(emptied(&recorder->content), world->defs);
    pack_snapshot(recorder, world, snapshot);
    Journal *journals[] = {&recorder->replay, &recorder->save, &recorder->draft};
    for (int32_t i = 0; i < COUNT_OF(journals); i++) {
        journal_add(journals[i], CHUNK_CONTENT, &recorder->content);
        add_snapshot_chunks(recorder, journals[i]);
    }
    flush_all(recorder);
    start_draft(recorder);
}

Trouble recorder_take_trouble(Recorder *recorder) {
    if (recorder->syncer) apply_sync_news(recorder, syncer_take_news(recorder->syncer, false));
    Target target = recorder->troubles[TARGET_SAVE].kind ? TARGET_SAVE : TARGET_REPLAY;
    Trouble trouble = recorder->troubles[target];
    recorder->troubles[target] = (Trouble){0};
    return trouble;
}

Trouble recorder_close(Recorder *recorder) {
    if (recorder->syncer) {
        recorder_settle(recorder);
        flush_all(recorder);
        apply_sync_news(recorder, syncer_stop(recorder->syncer));
        recorder->syncer = NULL;
    }
    Trouble trouble = recorder_take_trouble(recorder);
    if (recorder->replay_path) crash_name_replay(NULL);
    journal_close(&recorder->replay);
    journal_close(&recorder->save);
    os_file_close(&recorder->lock);
    Buffer *payloads[] = {&recorder->info,     &recorder->content, &recorder->snapshot,
                          &recorder->progress, &recorder->command, &recorder->outcome};
    for (int32_t i = 0; i < COUNT_OF(payloads); i++) buffer_free(payloads[i]);
    arena_free(&recorder->arena);
    return trouble;
}
