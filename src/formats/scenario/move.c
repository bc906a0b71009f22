#include "formats/scenario/move.h"

#include "formats/file.h"
#include "formats/scenario/read.h"
#include "formats/xml/edit.h"

#include <gio/gio.h>

static char *folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_canonicalize_filename(folder, NULL);
}

static gboolean is_within_folder_of(const char *path, const char *other)
{
    g_autofree char *folder_path = folder_of(other);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_has_prefix(file, folder);
}

/* NULL if the path can stay as it is written. */
static char *move_path(const char *written, const char *from, const char *to)
{
    g_autofree char *file = g_strdelimit(g_strstrip(g_strdup(written)), "\\", '/');
    g_autofree char *old_folder = from ? folder_of(from) : NULL;
    g_autofree char *new_folder = folder_of(to);
    g_autofree char *set = g_canonicalize_filename(file, old_folder);
    gboolean changes = g_path_is_absolute(file) ? is_within_folder_of(set, to) || is_within_folder_of(to, set)
                                                : *file && old_folder && !g_str_equal(old_folder, new_folder);
    return changes ? tm_file_relative_path(new_folder, set) : NULL;
}

char *tm_scenario_text_move(const char *text, const char *from, const char *to)
{
    g_autoptr(TmXmlDocument) document =
        tm_file_kind(text) == TM_FILE_SCENARIO ? tm_scenario_parse(text, from, NULL) : NULL;
    if (!document)
        return g_strdup(text);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    TM_XML_FOREACH_CHILD (child, document->root) {
        const char *file = tm_xml_is(child, "use") ? tm_xml_get(child, "file") : NULL;
        g_autofree char *path = file ? move_path(file, from, to) : NULL;
        if (path)
            tm_xml_edit_set(edit, child, "file", path);
    }
    return tm_xml_edit_apply(edit);
}
