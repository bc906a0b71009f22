#include "formats/references.h"

#include "formats/file.h"
#include "formats/picture/find.h"
#include "formats/reach.h"
#include "formats/tileset/import-picture.h"
#include "formats/xml/scan.h"
#include "formats/xml/tag.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

static const struct {
    const char *element; /* NULL for any */
    const char *attribute;
    TmReferenceKind kind;
} references[] = {
    {"use", "file", TM_REFERENCE_DOCUMENT},
    {"lesson", "file", TM_REFERENCE_DOCUMENT},
    {NULL, "picture", TM_REFERENCE_PICTURE},
};

static gboolean is_reference(TmSpan element, TmSpan attribute, TmReferenceKind *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(references); i++) {
        *kind = references[i].kind;
        if (tm_span_is(attribute, references[i].attribute) &&
            (!references[i].element || tm_span_is(element, references[i].element)))
            return TRUE;
    }
    return FALSE;
}

/* A value that is not well-formed, such as one with a bare “&”, means what it says. */
static char *read_value(TmSpan value)
{
    char quote = value.start[-1];
    g_autofree char *xml =
        g_strdup_printf("<a v=%c%.*s%c/>", quote, (int)tm_span_length(value), value.start, quote);
    g_autoptr(TmXmlDocument) document = tm_xml_parse(xml, NULL, NULL, NULL);
    return document ? g_strdup(tm_xml_get(document->root, "v")) : tm_span_copy(tm_span_trim(value));
}

char *tm_references_rewrite(const char *text, TmReferenceFunc rewrite, gpointer data)
{
    if (tm_file_kind(text) == TM_FILE_JCZ_GAME)
        return g_strdup(text);
    GString *result = g_string_new(NULL);
    const char *copied = text;
    TmXmlScanner scanner = tm_xml_scanner(text);
    for (TmXmlTag tag; tm_xml_scan_tag(&scanner, &tag);) {
        for (guint i = 0; i < MIN(tag.n_attributes, TM_XML_MAX_ATTRIBUTES); i++) {
            TmSpan value = tag.attributes[i].value;
            TmReferenceKind kind;
            if (value.start == value.end || !is_reference(tag.name, tag.attributes[i].name, &kind))
                continue;
            g_autofree char *path = read_value(value);
            g_autofree char *changed = *path ? rewrite(kind, path, data) : NULL;
            if (!changed || g_str_equal(changed, path))
                continue;
            g_string_append_len(result, copied, value.start - copied);
            tm_xml_append_escaped(result, changed, value.start[-1]);
            copied = value.end;
        }
    }
    return g_string_free(g_string_append(result, copied), FALSE);
}

typedef struct {
    TmReferenceKind kind;
    GStrvBuilder *paths;
} Listing;

static char *list_reference(TmReferenceKind kind, const char *path, gpointer data)
{
    const Listing *listing = data;
    if (kind == listing->kind)
        g_strv_builder_add(listing->paths, path);
    return NULL;
}

GStrv tm_references_list(const char *text, TmReferenceKind kind)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_free(tm_references_rewrite(text, list_reference, &(Listing){kind, paths}));
    return g_strv_builder_end(paths);
}

typedef struct {
    const char *from, *to;
    const char *old_folder, *new_folder; /* The first is NULL without `from` */
    GError *error;
} Move;

static gboolean is_beside(const char *path, const char *other)
{
    g_autofree char *folder = g_path_get_dirname(other);
    return tm_path_below(folder, path) != NULL;
}

static char *move_document(const Move *move, const char *written, const char *file)
{
    gboolean changes = g_path_is_absolute(written)
                           ? is_beside(file, move->to) || is_beside(move->to, file)
                           : move->from && !g_str_equal(move->old_folder, move->new_folder);
    return changes ? tm_file_relative_path(move->new_folder, file) : NULL;
}

/* One that is missing keeps its name, and so its warning. */
static char *move_picture(Move *move, const char *written)
{
    g_autofree char *path = g_strdelimit(g_strdup(written), "\\", '/');
    g_autofree char *source =
        move->from && tm_picture_path_is_local(path) ? tm_follow_inside(move->old_folder, path) : NULL;
    if (!source || !g_file_test(source, G_FILE_TEST_IS_REGULAR) ||
        g_str_equal(move->old_folder, move->new_folder))
        return NULL;
    g_autofree char *copy = tm_picture_copy(move->old_folder, path, move->new_folder, path, &move->error);
    g_prefix_error(&move->error, _("The picture “%s” cannot be copied along. "), written);
    return g_strcmp0(copy, path) == 0 ? NULL : g_steal_pointer(&copy);
}

static char *move_reference(TmReferenceKind kind, const char *written, gpointer data)
{
    Move *move = data;
    if (move->error || !tm_reach_check_local(written, NULL))
        return NULL;
    g_autofree char *file = tm_reach_path(written, move->from ? move->from : move->to);
    g_autofree char *real = tm_file_real_path(file);
    g_autofree char *target = tm_file_real_path(move->to);
    if (!g_str_equal(real, target))
        return kind == TM_REFERENCE_PICTURE ? move_picture(move, written)
                                            : move_document(move, written, file);
    g_set_error(&move->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                _("It needs the file “%s”, so it cannot take its place. Choose another name."), written);
    return NULL;
}

char *tm_references_move(const char *text, const char *from, const char *to, GError **error)
{
    g_autofree char *file = g_canonicalize_filename(to, NULL);
    g_autofree char *old_folder = from ? tm_reach_path(".", from) : NULL;
    g_autofree char *new_folder = g_path_get_dirname(file);
    Move move = {from, file, old_folder, new_folder, NULL};
    g_autofree char *moved = tm_references_rewrite(text, move_reference, &move);
    if (!move.error)
        return g_steal_pointer(&moved);
    g_propagate_error(error, move.error);
    return NULL;
}
