#include "app/document/suggest.h"

#include "formats/references.h"
#include "formats/tileset/read.h"
#include "publish/print/paths.h"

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

char *tm_suggest_file_name(TmDocument *document)
{
    gboolean is_new_set =
        !tm_document_get_path(document) && tm_document_get_kind(document) == TM_FILE_TILE_SET;
    g_autoptr(TmXmlDocument) xml =
        is_new_set ? tm_tile_set_parse(tm_document_get_text(document), NULL, NULL) : NULL;
    const char *id = xml ? tm_xml_get(xml->root, "id") : NULL;
    if (!id || !*id)
        return g_strdup(tm_document_get_name(document));
    g_autofree char *stem = tm_safe_file_name(id);
    return g_strconcat(stem, ".xml", NULL);
}
