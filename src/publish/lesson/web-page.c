/* A handout as one web page: page.html, with its blanks filled in. */
#include "publish/lesson/export.h"
#include "publish/lesson/web-data.h"

#include <glib/gi18n-lib.h>

#define GZIP_LEVEL 5
#define RESOURCES "/org/tilemoot/Tilemoot/handout/"

/* For the template's blanks and for the script. */
static const char *const words[][2] = {
    {"back", N_("Back")},
    {"next", N_("Next")},
    {"nextLesson", N_("Next lesson")},
    {"leaveVariation", N_("Leave the variation")},
    {"lessons", N_("Lessons")},
    {"board", N_("The board")},
    {"progress", N_("Step {step} of {steps}")},
    {"answer", N_("Your answer")},
    {"check", N_("Check")},
    {"showSolution", N_("Show the solution")},
    {"pickPlaces", N_("Tap every place on the board, then check.")},
    {"pickCell", N_("Tap where the tile goes. Tap it again to turn it.")},
    {"pickSpot", N_("Tap a place on the board.")},
    {"pickSource", N_("Tap the piece to move.")},
    {"confirm", N_("Play It")},
    {"turn", N_("Turn the Tile")},
    {"another", N_("Another Move Here")},
    {"undo", N_("Take Back")},
    {"retry", N_("Try Again")},
    {"goOn", N_("Play on.")},
    {"solved", N_("Solved!")},
    {"hand", N_("The tile in hand")},
    /* Translators: under the picture of a tile that will be drawn later. Keep it short. */
    {"then", N_("then")},
    {"details", N_("Supplies and tiles to come")},
    {"zoomIn", N_("Zoom In")},
    {"zoomOut", N_("Zoom Out")},
    {"zoomFit", N_("Show the Whole Board")},
    {"right", N_("Right!")},
    {"wrong", N_("Not quite.")},
    {"hint", N_("Hint")},
    {"solution", N_("Solution")},
    {"noScript", N_("This lesson needs JavaScript. Open the file in a recent web browser.")},
};

/* JSON, packed with gzip, in base 64. So nothing in it can end its element or start a comment. */
static char *write_script_data(const TmHandout *handout, const TmHandoutOptions *options,
                               GCancellable *cancellable)
{
    g_autoptr(JsonBuilder) json = tm_json_new();
    tm_json_begin_object(json, "words");
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        tm_json_add_string(json, words[i][0], _(words[i][1]));
    json_builder_end_object(json);
    tm_handout_add_json(handout, options, json, cancellable);
    g_autofree char *text = tm_json_finish(json);

    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, GZIP_LEVEL);
    g_autoptr(GOutputStream) packed = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(packed, G_CONVERTER(gzip));
    g_output_stream_write_all(stream, text, strlen(text), NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(packed)),
                           g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(packed)));
}

static char *read_resource(const char *name)
{
    g_autofree char *path = g_strconcat(RESOURCES, name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

static gboolean fill_blank(const GMatchInfo *match, GString *result, gpointer fillings)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_string_append(result, g_hash_table_lookup(fillings, name));
    return FALSE;
}

static void set_text(GHashTable *fillings, const char *name, const char *text)
{
    g_hash_table_insert(fillings, (gpointer)name, g_markup_escape_text(text ? text : "", -1));
}

char *tm_handout_write_html(const TmHandout *handout, const TmHandoutOptions *options,
                            GCancellable *cancellable)
{
    static const char *const files[] = {"page.css", "board.js", "quiz.js", "moves.js", "page.js"};
    g_autoptr(GHashTable) fillings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        set_text(fillings, words[i][0], _(words[i][1]));
    for (guint i = 0; i < G_N_ELEMENTS(files); i++)
        g_hash_table_insert(fillings, (gpointer)files[i], read_resource(files[i]));
    /* Translators: the code of your language, such as "ca" or "pt-BR". */
    set_text(fillings, "language", C_("language of a web page", "en"));
    set_text(fillings, "title", tm_handout_title(handout));
    set_text(fillings, "note", tm_handout_note(handout));
    g_hash_table_insert(fillings, (gpointer) "data", write_script_data(handout, options, cancellable));

    /* In one pass, so that nothing an author wrote is taken for a blank. */
    g_autofree char *template = read_resource("page.html");
    g_autoptr(GRegex) blank =
        g_regex_new("\\{\\{([\\w.]+)\\}\\}", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    return g_regex_replace_eval(blank, template, -1, 0, G_REGEX_MATCH_DEFAULT, fill_blank, fillings, NULL);
}
