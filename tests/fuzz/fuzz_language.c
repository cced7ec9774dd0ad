/* Any text may be a plural rule, a pattern to fill in, a language.conf or a text.conf. */
#include "fuzz.h"

#include "base/memory/array.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "language/fill.h"
#include "support/testing.h"

static void fill(const Catalogue *catalogue, const char *pattern, const Wording *wording, int64_t count) {
    Phrase noun = {*wording, .count = count, .is_mid_sentence = true};
    Phrase phrase = {*wording, TEXT_VALUES({"name", .phrase = &noun}), .gender = "f"};
    Buffer out = {0};
    text_fill(&out, catalogue, pattern,
              TEXT_VALUES({"who", .phrase = &phrase}, {"count", .number = count}, {"name", .english = "rat"},
                          {"text", .text = "x"}));
    buffer_free(&out);
}

static void read_as_files(Arena *arena, const char *text, size_t size) {
    static const char *root;
    if (!root) root = scratch_path("game");
    const char *folder = arena_format(arena, "%s/assets/languages/xx", root);
    const char *settings = arena_format(arena, "%s/language.conf", folder);
    Language plain = {"xx", .plurals = ENGLISH_PLURALS};
    arrput(plain.folders, ((LanguageFolder){folder, NULL}));
    const char *translations = catalogue_file(plain.folders[0], arena);
    ENSURE(os_make_folders(folder) && os_replace_file(settings, text, size) &&
           os_replace_file(translations, text, size));

    Diagnostics diagnostics = {0};
    Languages languages = languages_discover(root, NULL, 0, &diagnostics);
    ENSURE(arrcount(languages.all) == !diagnostics.error_count);
    Catalogue *catalogue = catalogue_load(&plain, &diagnostics);
    for (int32_t i = 0; i < arrcount(catalogue->translations); i++) {
        ENSURE(catalogue_find(catalogue, catalogue->translations[i].source));
        fill(catalogue, "{who:acc} {name}", &catalogue->translations[i].wording, i);
    }
    catalogue_free(catalogue);
    languages_free(&languages);
    arrfree(plain.folders);
    diagnostics_free(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *text = arena_copy(&arena, data, size);
    PluralRules rules = {{[PLURAL_FEW] = text}};
    ENSURE(!plural_condition_fault(text) || plural_of(&rules, (int64_t)size) == PLURAL_OTHER);
    fill(NULL, text, &(Wording){&(Form){"", "the {name}"}, 1, "m", &rules, false}, (int64_t)size);
    fill(NULL, "{who:acc}", &(Wording){(const Form[]){{text, text}, {"", text}}, 2, text, &rules, false},
         (int64_t)size);
    read_as_files(&arena, text, size);
    arena_free(&arena);
    return 0;
}
