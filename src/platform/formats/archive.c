#include "platform/formats/archive.h"

#include <string.h>
#include <unzip.h>
#include <zip.h>

#include "base/os/file.h"
#include "base/os/os.h"
#include "platform/host.h"

/* Minizip's own files would take neither a Windows path in UTF-8 nor an atomic write, so it is given a Buffer. */
typedef struct Stream {
    Buffer *bytes;
    size_t offset;
} Stream;

static voidpf stream_open(voidpf context, const void *name, int mode) {
    (void)name;
    (void)mode;
    return context;
}

static uLong stream_read(voidpf context, voidpf file, void *to, uLong size) {
    (void)context;
    Stream *stream = file;
    size_t left = stream->bytes->length - stream->offset, count = size < left ? size : left;
    memcpy(to, buffer_text(stream->bytes) + stream->offset, count);
    stream->offset += count;
    return (uLong)count;
}

static uLong stream_write(voidpf context, voidpf file, const void *from, uLong size) {
    (void)context;
    Stream *stream = file;
    if (stream->offset + size > stream->bytes->length)
        buffer_extend(stream->bytes, stream->offset + size - stream->bytes->length);
    memcpy(stream->bytes->data + stream->offset, from, size);
    stream->offset += size;
    return size;
}

static ZPOS64_T stream_tell(voidpf context, voidpf file) {
    (void)context;
    return ((Stream *)file)->offset;
}

static long stream_seek(voidpf context, voidpf file, ZPOS64_T offset, int origin) {
    (void)context;
    Stream *stream = file;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += stream->offset;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += stream->bytes->length;
    if (offset > stream->bytes->length) return -1;
    stream->offset = (size_t)offset;
    return 0;
}

static int stream_succeed(voidpf context, voidpf file) {
    (void)context;
    (void)file;
    return 0;
}

static zlib_filefunc64_def stream_functions(Stream *stream) {
    return (zlib_filefunc64_def){stream_open, stream_read,    stream_write,   stream_tell,
                                 stream_seek, stream_succeed, stream_succeed, stream};
}

void archive_pack(const ArchiveEntry *entries, int32_t count, Buffer *archive) {
    Stream stream = {.bytes = archive};
    zlib_filefunc64_def functions = stream_functions(&stream);
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions);
    ENSURE(zip);
    UtcDate today = host_utc_date(host_unix_time());
    zip_fileinfo info = {.tmz_date = {.tm_mday = (uint16_t)today.day,
                                      .tm_mon = (uint16_t)(today.month - 1),
                                      .tm_year = (uint16_t)today.year}};
    for (const ArchiveEntry *entry = entries; entry < entries + count; entry++) {
        if (!entry->contents.length) continue;
        zipOpenNewFileInZip(zip, entry->name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED, Z_DEFAULT_COMPRESSION);
        zipWriteInFileInZip(zip, entry->contents.data, (unsigned)entry->contents.length);
        zipCloseFileInZip(zip);
    }
    zipClose(zip, NULL);
}

static bool read_current(unzFile zip, size_t limit, Buffer *contents) {
    unz_file_info64 info;
    if (unzGetCurrentFileInfo64(zip, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK || info.uncompressed_size > limit ||
        unzOpenCurrentFile(zip) != UNZ_OK)
        return false;
    unsigned size = (unsigned)info.uncompressed_size;
    bool is_whole = unzReadCurrentFile(zip, buffer_extend(contents, size), size) == (int)size;
    /* Closing checks the checksum. */
    return unzCloseCurrentFile(zip) == UNZ_OK && is_whole;
}

bool archive_unpack(Buffer *archive, const char *name, size_t limit, Buffer *contents) {
    enum { CASE_MATTERS = 1 };
    Stream stream = {.bytes = archive};
    zlib_filefunc64_def functions = stream_functions(&stream);
    unzFile zip = unzOpen2_64("", &functions);
    if (!zip) return false;
    bool found = unzLocateFile(zip, name, CASE_MATTERS) == UNZ_OK && read_current(zip, limit, contents);
    unzClose(zip);
    return found;
}

bool archive_is_at(const char *path) {
    static const char MAGIC[] = "PK\3\4";
    Buffer start = {0};
    bool is_archive =
        os_is_file(path) && os_read_part(path, 0, strlen(MAGIC), &start) && strcmp(buffer_text(&start), MAGIC) == 0;
    buffer_free(&start);
    return is_archive;
}
