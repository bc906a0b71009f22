#include "app/document/suggest.h"

#include "formats/references.h"
#include "formats/xml/tree.h"
#include "publish/print/paths.h"

#define LONGEST_STEM 80 /* In bytes */

/* The copies that Tilemoot keeps for itself are no place for the user's files. */
static char *find_used_set(TmDocument *document)
{
    g_auto(GStrv) sets = tm_references_list(tm_document_get_text(document), TM_REFERENCE_DOCUMENT);
    for (GStrv set = sets; *set; set++)
        if (g_path_is_absolute(*set) && !g_str_has_prefix(*set, g_get_user_data_dir()))
            return g_strdup(*set);
    return NULL;
}

void tm_suggest_folder(GtkFileChooser *chooser, TmDocument *document)
{
    if (!document)
        return;
    const char *own = tm_document_get_path(document);
    g_autofree char *path = own ? g_strdup(own) : find_used_set(document);
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    if (folder && g_file_query_exists(folder, NULL))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
}

/* Its letters and digits, with a hyphen between words. */
static char *stem_of_title(const char *title)
{
    g_autofree char *lower = g_utf8_strdown(title, -1);
    GString *stem = g_string_new(NULL);
    gboolean parted = FALSE;
    for (const char *c = lower; *c && stem->len < LONGEST_STEM; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        gboolean kept = g_unichar_isalnum(letter) || g_unichar_ismark(letter);
        if (kept)
            g_string_append_unichar(g_string_append(stem, parted && stem->len > 0 ? "-" : ""), letter);
        parted = !kept && !g_utf8_strchr("'’", -1, letter);
    }
    return g_string_free(stem, FALSE);
}

/* NULL if there are no words. */
static char *name_after(const char *words)
{
    g_autofree char *stem = words && *words ? tm_safe_file_name(words) : NULL;
    return stem ? g_strconcat(stem, ".xml", NULL) : NULL;
}

char *tm_suggest_name_for_title(const char *title)
{
    g_autofree char *stem = title ? stem_of_title(title) : NULL;
    return name_after(stem);
}

char *tm_suggest_file_name(TmDocument *document)
{
    g_autoptr(TmXmlDocument) xml = tm_document_get_path(document)
                                       ? NULL
                                       : tm_xml_parse(tm_document_get_text(document), NULL, NULL, NULL);
    char *name = NULL;
    if (xml)
        name = tm_document_get_kind(document) == TM_FILE_TILE_SET
                   ? name_after(tm_xml_get(xml->root, "id"))
                   : tm_suggest_name_for_title(tm_xml_get(xml->root, "title"));
    return name ? name : g_path_get_basename(tm_document_get_name(document));
}
