#include "hocon/reader.h"

#include <errno.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "hocon/encoding.h"
#include "hocon/finish.h"
#include "hocon/parser.h"

enum { LONGEST_INCLUDE_NAME = 1024 };

static const Place ROOT_PLACE = {0};

void reader_error(HoconReader *reader, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!reader->gave_up) diagnostics_verror(reader->diagnostics, origin, format, arguments);
    va_end(arguments);
    reader->failed = true;
}

void reader_give_up(HoconReader *reader, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!reader->gave_up) diagnostics_verror(reader->diagnostics, origin, format, arguments);
    va_end(arguments);
    reader->failed = reader->incomplete = reader->gave_up = true;
}

bool reader_can_afford(HoconReader *reader, size_t count, size_t size, Origin origin) {
    if (reader->arena.total + (uint64_t)count * size > MEGABYTES(HOCON_MAX_MEMORY_MEGABYTES))
        reader_give_up(reader, origin, "too large: reading this passes the limit of %d MB of memory",
                       HOCON_MAX_MEMORY_MEGABYTES);
    return !reader->gave_up;
}

bool reader_allows_size(HoconReader *reader, int32_t bytes, Origin origin) {
    if ((size_t)bytes > MEGABYTES(HOCON_MAX_MEGABYTES))
        reader_give_up(reader, origin, "too large: with its substitutions written out, this passes the limit of %d MB",
                       HOCON_MAX_MEGABYTES);
    return !reader->gave_up;
}

bool reader_allows_depth(HoconReader *reader, int32_t depth, Origin origin) {
    if (depth > HOCON_MAX_NESTING)
        reader_give_up(reader, origin, "nested too deeply: the limit is %d levels", HOCON_MAX_NESTING);
    return !reader->gave_up;
}

static Origin start_of(HoconReader *reader, const char *path) {
    return (Origin){source_file_new(&reader->arena, path, "", 0), 1, 1};
}

static void refuse_size(HoconReader *reader, const char *path) {
    reader_give_up(reader, start_of(reader, path), "too large: the limit is %d MB for all files together",
                   HOCON_MAX_MEGABYTES);
}

static void read_bytes(HoconReader *reader, const char *path, const char *bytes, size_t size, Syntax *object,
                       const Place *place) {
    reader->bytes_read += size;
    if (reader->bytes_read > MEGABYTES(HOCON_MAX_MEGABYTES)) refuse_size(reader, path);
    const SourceFile *file = reader->gave_up ? NULL : encoding_decode(reader, path, bytes, size);
    if (!file) {
        reader->incomplete = true;
        return;
    }
    if (reader->open_count <= 1) object->plain.value.origin = (Origin){file, 1, 1};
    parser_read_file(reader, file, object, place);
}

static bool refuse_file(HoconReader *reader, Origin origin, const char *path, const char *reason) {
    if (origin.line) {
        reader_error(reader, origin, "cannot include '%s': %s", path, reason);
    } else {
        reader_error(reader, origin, "cannot read this file: %s", reason);
    }
    reader->incomplete = true;
    return false;
}

/* Notes the file as a source, and checks that this layer may look at it. */
static bool look_for(HoconReader *reader, const char *path, Origin origin) {
    if (reader->confine_to && !os_is_within(&reader->arena, path, reader->confine_to))
        return refuse_file(reader, origin, path, "it is outside the mod's folder");
    HoconSource source = {arena_text(&reader->arena, path), os_file_stamp(path)};
    arrput(reader->sources, source);
    return true;
}

static bool may_open(HoconReader *reader, const char *path, const char *real_path, Origin origin) {
    /* Only a file that the user named may be a pipe. */
    if ((reader->open_count || reader->confine_to) && os_exists(path) && !os_is_file(path))
        return refuse_file(reader, origin, path, "it is not an ordinary file");
    for (int32_t i = 0; i < reader->open_count; i++)
        if (strcmp(reader->open_files[i], real_path) == 0)
            return refuse_file(reader, origin, path, "it is already being read, so the includes form a cycle");
    if (reader->open_count > HOCON_MAX_INCLUDE_DEPTH)
        reader_give_up(reader, origin, "includes are nested too deeply: the limit is %d levels",
                       HOCON_MAX_INCLUDE_DEPTH);
    return !reader->gave_up;
}

static void read_file(HoconReader *reader, const char *path, Origin origin, Syntax *object, const Place *place) {
    const char *real_path = os_real_path(&reader->arena, path);
    if (!real_path) real_path = path;
    if (!may_open(reader, path, real_path, origin)) return;
    Buffer bytes = {0};
    if (os_read_file(path, MEGABYTES(HOCON_MAX_MEGABYTES), &bytes)) {
        reader->open_files[reader->open_count++] = real_path;
        read_bytes(reader, path, buffer_text(&bytes), bytes.length, object, place);
        reader->open_count--;
    } else if (errno == EFBIG) {
        refuse_size(reader, path);
    } else {
        refuse_file(reader, origin, path, os_read_failure());
    }
    buffer_free(&bytes);
}

static bool may_include(HoconReader *reader, Include include) {
    if (++reader->include_count > HOCON_MAX_INCLUDES)
        reader_give_up(reader, include.origin, "too many includes: the limit is %d", HOCON_MAX_INCLUDES);
    const char *fault = NULL;
    if (!reader->open_count)
        fault = "this text is not a file, so it has no folder";
    else if (strstr(include.name, "://"))
        fault = "URLs are not supported";
    else if (strlen(include.name) > LONGEST_INCLUDE_NAME)
        fault = "the name is too long";
    return fault ? refuse_file(reader, include.origin, include.name, fault) : !reader->gave_up;
}

/* Windows and macOS would find the file and Linux would not, so it is pointed out on all three. */
static const char *other_case(HoconReader *reader, const char *path, int folder_length) {
    const char *name = path + folder_length;
    /* The game's own files are many, and a test holds them. */
    if (*name == '/' || (!reader->confine_to && os_exists(path))) return NULL;
    const char *folder = folder_length ? arena_copy(&reader->arena, path, (size_t)folder_length) : ".";
    const char *spelled = os_spelling(&reader->arena, folder, name);
    return spelled && strcmp(spelled, name) != 0 ? spelled : NULL;
}

void reader_include(HoconReader *reader, Include include, Syntax *object, const Place *place) {
    static const char *const EXTENSIONS[] = {".json", ".conf"}; /* a name with neither stands for both, in this order */
    if (!may_include(reader, include)) return;
    const char *includer = include.origin.file->path;
    const char *slash = include.name[0] == '/' ? NULL : strrchr(includer, '/');
    int folder_length = slash ? (int)(slash + 1 - includer) : 0;
    bool is_whole = path_has_suffix(include.name, EXTENSIONS[0]) || path_has_suffix(include.name, EXTENSIONS[1]);
    bool found = false;
    const char *misspelled = NULL;
    for (int32_t i = 0; i < (is_whole ? 1 : COUNT_OF(EXTENSIONS)); i++) {
        const char *path = arena_format(&reader->arena, "%.*s%s%s", folder_length, includer, include.name,
                                        is_whole ? "" : EXTENSIONS[i]);
        if (!look_for(reader, path, include.origin)) return;
        if (!misspelled) misspelled = other_case(reader, path, folder_length);
        if (!os_exists(path)) continue;
        found = true;
        read_file(reader, path, include.origin, object, place);
    }
    if (found && misspelled)
        diagnostics_warning(reader->diagnostics, include.origin,
                            "'%s' differs from this name in letter case, so not every system will find it", misspelled);
    if (found) return;
    const char *reason = is_whole ? "there is no such file" : "there is no such file ending in .conf or .json";
    if (misspelled)
        reason = arena_format(&reader->arena, "%s, but '%s' differs only in letter case", reason, misspelled);
    if (include.required) {
        refuse_file(reader, include.origin, include.name, reason);
    } else {
        diagnostics_warning(reader->diagnostics, include.origin, "'%s' is not included: %s", include.name, reason);
    }
}

HoconReader *hocon_reader_new(Diagnostics *diagnostics) {
    HoconReader *reader = memory_alloc(1, sizeof *reader);
    reader->diagnostics = diagnostics;
    reader->root = syntax_new(&reader->arena, SYNTAX_OBJECT, (Origin){0});
    return reader;
}

void hocon_reader_free(HoconReader *reader) {
    if (!reader) return;
    arrfree(reader->sources);
    arena_free(&reader->arena);
    memory_free(reader);
}

void hocon_expect_handwritten(HoconReader *reader) {
    reader->is_handwritten = true;
}

void hocon_add_file(HoconReader *reader, const char *path, const char *confine_to) {
    Origin whole_file = {.file = start_of(reader, path).file};
    reader->confine_to = confine_to;
    if (look_for(reader, path, whole_file)) read_file(reader, path, whole_file, reader->root, &ROOT_PLACE);
    reader->confine_to = NULL;
}

void hocon_add_text(HoconReader *reader, const char *name, const char *text, size_t length) {
    read_bytes(reader, name, text, length, reader->root, &ROOT_PLACE);
}

const HoconValue *hocon_resolve(HoconReader *reader) {
    if (!reader->incomplete) reader->tree = finish_tree(reader);
    return reader->failed ? NULL : reader->tree;
}

const HoconValue *hocon_salvage(const HoconReader *reader) {
    return reader->incomplete ? NULL : reader->tree;
}

const HoconSource *hocon_sources(const HoconReader *reader, int32_t *count) {
    *count = arrcount(reader->sources);
    return reader->sources;
}
