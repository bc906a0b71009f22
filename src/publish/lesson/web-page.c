/* A handout as one web page: page.html, with its blanks filled in. */
#include "publish/lesson/export.h"
#include "publish/lesson/web-data.h"

#include <glib/gi18n-lib.h>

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
    {"pickPlaces", N_("Pick on the board, or from the list.")},
    {"pickMove", N_("Pick a place on the board, then a move from the list.")},
    {"right", N_("Right!")},
    {"wrong", N_("Not quite.")},
    {"hint", N_("Hint")},
    {"solution", N_("Solution")},
    {"noScript", N_("This lesson needs JavaScript. Open the file in a web browser.")},
};

static JsonObject *write_data(const TmHandout *handout, GCancellable *cancellable)
{
    JsonObject *data = json_object_new();
    JsonObject *translated = json_object_new();
    JsonArray *chapters = json_array_new();
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        json_object_set_string_member(translated, words[i][0], _(words[i][1]));
    for (guint i = 0; i < handout->chapters->len; i++)
        json_array_add_object_element(chapters, tm_chapter_to_json(handout->chapters->pdata[i], cancellable));
    json_object_set_object_member(data, "words", translated);
    json_object_set_array_member(data, "chapters", chapters);
    return data;
}

/* With no "<", nothing in it can end its element or start a comment. */
static char *write_script_data(const TmHandout *handout, GCancellable *cancellable)
{
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, write_data(handout, cancellable));
    g_autofree char *json = json_to_string(root, FALSE);
    g_auto(GStrv) parts = g_strsplit(json, "<", -1);
    return g_strjoinv("\\u003c", parts);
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

char *tm_handout_write_html(const TmHandout *handout, GCancellable *cancellable)
{
    static const char *const files[] = {"page.css", "board.js", "quiz.js", "page.js"};
    g_autoptr(GHashTable) fillings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        set_text(fillings, words[i][0], _(words[i][1]));
    for (guint i = 0; i < G_N_ELEMENTS(files); i++)
        g_hash_table_insert(fillings, (gpointer)files[i], read_resource(files[i]));
    /* Translators: the code of your language, such as "ca" or "pt-BR". */
    set_text(fillings, "language", C_("language of a web page", "en"));
    set_text(fillings, "title", tm_handout_title(handout));
    set_text(fillings, "note", tm_handout_note(handout));
    g_hash_table_insert(fillings, (gpointer) "data", write_script_data(handout, cancellable));

    /* In one pass, so that nothing an author wrote is taken for a blank. */
    g_autofree char *template = read_resource("page.html");
    g_autoptr(GRegex) blank =
        g_regex_new("\\{\\{([\\w.]+)\\}\\}", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    return g_regex_replace_eval(blank, template, -1, 0, G_REGEX_MATCH_DEFAULT, fill_blank, fillings, NULL);
}
