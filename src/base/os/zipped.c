#include "base/os/zipped.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unzip.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/os/os.h"
#include "base/text/utf8.h"

enum { LONGEST_NAME = 1024 };

typedef struct Entry {
    const char *name;
    uint32_t size, checksum;
    unz64_file_pos place;
} Entry;

typedef struct Index {
    const char *zip;
    OsStatus status; /* of the zip, when it was read */
    Entry *entries;  /* growable: its files, by name. Its folders follow from their names. */
    const char *problem;
    Arena arena;
} Index;

static Index *indexes; /* growable, and kept until the program ends */
static atomic_flag indexes_are_in_use = ATOMIC_FLAG_INIT;

/* The name without empty parts, "." or "..", or NULL if it climbs above where it starts. */
static const char *plain_name(Arena *arena, const char *name) {
    char *plain = arena_alloc(arena, strlen(name) + 1);
    size_t end = 0;
    for (size_t length; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            if (end == 0) return NULL;
            while (end > 0 && plain[--end] != '/') continue;
        } else if (length > 1 || (length == 1 && *name != '.')) {
            if (end > 0) plain[end++] = '/';
            memcpy(plain + end, name, length);
            end += length;
        }
    }
    plain[end] = '\0';
    return plain;
}

ZippedPath zipped_path(Arena *arena, const char *path) {
    char *zip = arena_text(arena, path);
    for (size_t end = 0; path[end];) {
        end += 1 + strcspn(path + end + 1, "/");
        zip[end] = '\0';
        if (path_has_extension(zip, "zip") && os_native_status(zip).is_file) {
            const char *name = plain_name(arena, path + end);
            return (ZippedPath){name ? zip : NULL, name};
        }
        zip[end] = path[end];
    }
    return (ZippedPath){0};
}

/* Minizip's own would not take a Windows path in UTF-8. */
static voidpf open_file(voidpf context, const void *path, int mode) {
    (void)context;
    (void)mode;
    return os_native_open_for_reading(path);
}

static unzFile open_zip(const char *zip) {
    zlib_filefunc64_def functions;
    fill_fopen64_filefunc(&functions);
    functions.zopen64_file = open_file;
    return unzOpen2_64(zip, &functions);
}

/* What keeps an entry from being read as a file of the zip, or NULL. */
static const char *entry_fault(const unz_file_info64 *info, const char *name, const char *plain) {
    enum { ENCRYPTED = 1, UNIX_TYPE_SHIFT = 28, UNIX_LINK = 0xa };
    if (info->size_filename != strlen(name)) return "has a name that is too long";
    if (!plain || name[0] == '/' || name[1] == ':') return "would lie outside it";
    if (info->external_fa >> UNIX_TYPE_SHIFT == UNIX_LINK) return "is a link, and not a file";
    /* The minizip of Debian 12 leaves this mark in place of the true size. */
    if (info->uncompressed_size == UINT32_MAX) return "is packed as Zip64; pack it again as an ordinary zip";
    if (info->flag & ENCRYPTED) return "needs a password";
    if (info->compression_method != 0 && info->compression_method != Z_DEFLATED)
        return "is packed in an unusual way; pack it again with the method Deflate";
    return NULL;
}

/* Adds the entry at which the zip stands, or sets the problem. Returns how large it would be unpacked. */
static uint64_t add_entry(Index *index, unzFile zip) {
    unz_file_info64 info;
    char name[LONGEST_NAME + 1] = "";
    unzGetCurrentFileInfo64(zip, &info, name, LONGEST_NAME, NULL, 0, NULL, 0);
    /* Some of Windows' tools write their own slashes, and macOS writes accents apart from their letters. */
    for (char *slash = name; (slash = strchr(slash, '\\'));) *slash = '/';
    if (!*name || path_has_suffix(name, "/")) return 0;
    const char *plain = plain_name(&index->arena, utf8_composed(&index->arena, name));
    const char *fault = entry_fault(&info, name, plain);
    if (fault) index->problem = arena_format(&index->arena, "'%.200s' in this zip file %s", name, fault);
    Entry entry = {.name = plain, .size = (uint32_t)info.uncompressed_size, .checksum = (uint32_t)info.crc};
    unzGetFilePos64(zip, &entry.place);
    if (!fault && *plain) arrput(index->entries, entry);
    return fault ? 0 : info.uncompressed_size;
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static void add_entries(Index *index, unzFile zip) {
    uint64_t room = (uint64_t)OS_ZIP_MAX_MEGABYTES << 20;
    int step = zip ? unzGoToFirstFile(zip) : UNZ_BADZIPFILE;
    for (int32_t count = 1; step == UNZ_OK && !index->problem; count++, step = unzGoToNextFile(zip)) {
        uint64_t size = add_entry(index, zip);
        if (size > room || count > OS_ZIP_MAX_FILES)
            index->problem = arena_format(&index->arena, "a zip file may unpack to %d files and %d MB at most",
                                          OS_ZIP_MAX_FILES, OS_ZIP_MAX_MEGABYTES);
        else
            room -= size;
    }
    if (!index->problem && step != UNZ_END_OF_LIST_OF_FILE)
        index->problem = "it cannot be read as a zip file: it is empty, cut short, damaged or of another kind";
}

static void read_index(Index *index) {
    unzFile zip = open_zip(index->zip);
    add_entries(index, zip);
    if (zip) unzClose(zip);
    if (index->entries) qsort(index->entries, arrlenu(index->entries), sizeof(Entry), compare_entries);
    for (int32_t i = 1; i < arrcount(index->entries) && !index->problem; i++)
        if (compare_entries(&index->entries[i - 1], &index->entries[i]) == 0)
            index->problem = arena_format(&index->arena, "'%.200s' is in this zip file twice", index->entries[i].name);
    if (index->problem) arrfree(index->entries);
}

/* No other thread gets any index until this one is given back. */
static const Index *borrow_index(const char *zip) {
    while (atomic_flag_test_and_set(&indexes_are_in_use)) continue;
    int32_t place = 0;
    while (place < arrcount(indexes) && strcmp(indexes[place].zip, zip) != 0) place++;
    if (place == arrcount(indexes)) arrput(indexes, (Index){0});
    Index *index = &indexes[place];
    OsStatus status = os_native_status(zip);
    if (index->zip && index->status.version == status.version && index->status.size == status.size) return index;
    arrfree(index->entries);
    arena_free(&index->arena);
    *index = (Index){.status = status};
    index->zip = arena_text(&index->arena, zip);
    read_index(index);
    return index;
}

static void give_back_index(void) {
    atomic_flag_clear(&indexes_are_in_use);
}

/* The first entry from this name on, if its own name starts with it; else NULL. */
static const Entry *first_starting_with(const Index *index, const char *start) {
    int32_t low = 0, high = arrcount(index->entries);
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (strcmp(index->entries[middle].name, start) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < arrcount(index->entries) && strncmp(index->entries[low].name, start, strlen(start)) == 0;
    return found ? &index->entries[low] : NULL;
}

static const Entry *find_file(const Index *index, const char *name) {
    const Entry *entry = first_starting_with(index, name);
    return entry && strcmp(entry->name, name) == 0 ? entry : NULL;
}

static const char *folder_prefix(Arena *arena, const char *name) {
    return *name ? arena_format(arena, "%s/", name) : "";
}

const char *zipped_problem(Arena *arena, const char *zip) {
    const char *problem = borrow_index(zip)->problem;
    if (problem) problem = arena_text(arena, problem);
    give_back_index();
    return problem;
}

OsStatus zipped_status(ZippedPath path) {
    Arena arena = {0};
    const Index *index = borrow_index(path.zip);
    const Entry *file = find_file(index, path.name);
    OsStatus status = {0};
    if (file)
        status = (OsStatus){.exists = true, .is_file = true, .size = file->size, .version = hash_mix(file->checksum)};
    else if (first_starting_with(index, folder_prefix(&arena, path.name)))
        status = (OsStatus){.exists = true, .is_folder = true};
    give_back_index();
    arena_free(&arena);
    errno = ENOENT;
    return status;
}

const char **zipped_list_folder(Arena *arena, ZippedPath path) {
    const char **names = NULL, *prefix = folder_prefix(arena, path.name);
    const Index *index = borrow_index(path.zip);
    for (const Entry *entry = first_starting_with(index, prefix);
         entry && entry < index->entries + arrcount(index->entries); entry++) {
        if (strncmp(entry->name, prefix, strlen(prefix)) != 0) break;
        const char *rest = entry->name + strlen(prefix), *name = arena_copy(arena, rest, strcspn(rest, "/"));
        if (!names || strcmp(arrlast(names), name) != 0) arrput(names, name);
    }
    give_back_index();
    return names;
}

/* Never more than the entry's own size comes out, whatever its packed bytes hold. */
static bool unpack(unzFile zip, Entry entry, Buffer *contents) {
    if (unzGoToFilePos64(zip, &entry.place) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK) return false;
    bool is_whole = unzReadCurrentFile(zip, buffer_extend(contents, entry.size), entry.size) == (int)entry.size;
    /* Closing checks the checksum. */
    return unzCloseCurrentFile(zip) == UNZ_OK && is_whole;
}

bool zipped_read(ZippedPath path, Buffer *contents) {
    const Entry *found = find_file(borrow_index(path.zip), path.name);
    Entry entry = found ? *found : (Entry){0};
    give_back_index();
    size_t start = contents->length;
    unzFile zip = found ? open_zip(path.zip) : NULL;
    bool is_whole = zip && unpack(zip, entry, contents);
    if (zip) unzClose(zip);
    if (!is_whole) buffer_truncate(contents, start);
    errno = found ? EBADMSG : ENOENT;
    return is_whole;
}
