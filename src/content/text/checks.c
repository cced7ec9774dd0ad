#include "content/text/checks.h"

#include "base/memory/array.h"

static void check_language(Proof *proof, const Language *language, const char *data_folder) {
    for (FontFace face = 0; face < FONT_FACE_COUNT; face++)
        if (language->fonts[face] && arrlast(language->folders).mod &&
            !language_find_font(language, face, data_folder, &proof->arena, NULL))
            diagnostics_warning(proof->diagnostics, (Origin){0},
                                "there is no file for the font '%s' of the language '%s'", language->fonts[face],
                                language->code);
    Catalogue *catalogue = catalogue_load(language, proof->diagnostics);
    Coverage *coverage = coverage_open(language, data_folder);
    proof->language = language;
    proof->coverage = coverage;
    check_translations(proof, catalogue);
    coverage_close(coverage);
    catalogue_free(catalogue);
}

int32_t text_check_all(ContentDesc desc, const HoconValue *root, const HoconValue *own, const Defs *defs,
                       Diagnostics *diagnostics) {
    ContentTexts texts = content_texts_list(root, defs->scenario != NULL);
    Languages languages = languages_discover(desc.data_folder, desc.mods, desc.mod_count, diagnostics);
    Coverage *coverage = coverage_open(languages_find(&languages, ENGLISH_CODE), desc.data_folder);
    Proof proof = {hocon_get(own, "text"), &texts, .coverage = coverage, .diagnostics = diagnostics};
    check_english(&proof, root, defs);
    coverage_close(coverage);
    int32_t count = arrcount(languages.all);
    for (int32_t i = 0; i < count; i++) check_language(&proof, &languages.all[i], desc.data_folder);
    arrfree(proof.placeholders);
    arena_free(&proof.arena);
    languages_free(&languages);
    content_texts_free(&texts);
    return count;
}
