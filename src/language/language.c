#include "language/language.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "base/text/utf8.h"
#include "language/language_file.h"

enum { LOCALE_SIZE = 32 };

static Language *language_with_code(Languages *languages, const char *code) {
    for (int32_t i = 0; i < arrcount(languages->all); i++)
        if (utf8_equal_ignoring_case(languages->all[i].code, code)) return &languages->all[i];
    arrput(languages->all, ((Language){.code = code}));
    return &arrlast(languages->all);
}

static void add_folders(Languages *languages, const char *root, const char *mod) {
    Arena *arena = &languages->arena;
    const char *folder = arena_format(arena, "%s%slanguages", root, path_has_suffix(root, "/") ? "" : "/");
    const char **codes = os_list_folder(arena, folder);
    for (int32_t i = 0; i < arrcount(codes); i++) {
        LanguageFolder found = {arena_format(arena, "%s/%s", folder, codes[i]), mod};
        Language *language = os_is_folder(found.path) ? language_with_code(languages, codes[i]) : NULL;
        if (language) arrput(language->folders, found);
    }
    arrfree(codes);
}

static void language_free(Language *language) {
    arrfree(language->locales);
    arrfree(language->tags);
    arrfree(language->folders);
}

Languages languages_discover(const char *data_folder, const char *const *mods, int32_t mod_count,
                             Diagnostics *diagnostics) {
    Languages languages = {0};
    add_folders(&languages, arena_format(&languages.arena, "%s/assets", data_folder), NULL);
    for (int32_t i = 0; i < mod_count; i++) add_folders(&languages, mods[i], arena_text(&languages.arena, mods[i]));
    for (int32_t i = 0; i < arrcount(languages.all);) {
        if (language_file_read(&languages.all[i], &languages.arena, diagnostics)) {
            i++;
            continue;
        }
        language_free(&languages.all[i]);
        arrdel(languages.all, (size_t)i);
    }
    return languages;
}

void languages_free(Languages *languages) {
    for (int32_t i = 0; i < arrcount(languages->all); i++) language_free(&languages->all[i]);
    arrfree(languages->all);
    arena_free(&languages->arena);
}

static bool goes_by(const Language *language, const char *locale, bool or_by_another_name) {
    for (int32_t i = 0; or_by_another_name && i < arrcount(language->locales); i++)
        if (utf8_equal_ignoring_case(language->locales[i], locale)) return true;
    return utf8_equal_ignoring_case(language->code, locale);
}

/* "de-AT" falls back on the code "de". But "zh-TW" must not fall back on "zh", another name of Simplified Chinese. */
const Language *languages_find(const Languages *languages, const char *locale) {
    char tag[LOCALE_SIZE];
    snprintf(tag, sizeof tag, "%s", locale);
    for (char *at = tag; (at = strchr(at, '_'));) *at = '-';
    for (bool is_whole = true;; is_whole = false) {
        for (int32_t i = arrcount(languages->all) - 1; i >= 0; i--)
            if (goes_by(&languages->all[i], tag, is_whole)) return &languages->all[i];
        char *last = strrchr(tag, '-');
        if (!last) return NULL;
        *last = '\0';
    }
}

const char *languages_codes(const Languages *languages, Arena *arena) {
    const char *codes = "";
    for (int32_t i = 0; i < arrcount(languages->all); i++)
        codes = arena_format(arena, "%s%s%s", codes, i ? ", " : "", languages->all[i].code);
    return codes;
}

const char *language_find_font(const Language *language, FontFace face, const char *data_folder, Arena *arena,
                               bool *is_from_mod) {
    if (!language->fonts[face]) return NULL;
    for (int32_t i = arrcount(language->folders) - 1; i >= 0; i--) {
        LanguageFolder folder = language->folders[i];
        const char *path = arena_format(arena, "%s/%s", folder.path, language->fonts[face]);
        if (!os_is_file(path) || (folder.mod && !os_is_within(arena, path, folder.mod))) continue;
        if (is_from_mod) *is_from_mod = folder.mod != NULL;
        return path;
    }
    return font_file_find(arena, data_folder, (FontFile){"", language->fonts[face]});
}
