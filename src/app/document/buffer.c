#include "app/document/buffer.h"

#include "base/problem.h"

#include <adwaita.h>
#include <string.h>

static void follow_style(GtkSourceBuffer *buffer)
{
    const char *id = adw_style_manager_get_dark(adw_style_manager_get_default()) ? "Adwaita-dark" : "Adwaita";
    GtkSourceStyleSchemeManager *schemes = gtk_source_style_scheme_manager_get_default();
    gtk_source_buffer_set_style_scheme(buffer, gtk_source_style_scheme_manager_get_scheme(schemes, id));
}

void tm_buffer_highlight(GtkSourceBuffer *buffer)
{
    if (gtk_source_buffer_get_language(buffer))
        return;
    GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default();
    gtk_source_buffer_set_language(buffer, gtk_source_language_manager_get_language(languages, "xml"));
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), buffer,
                            G_CONNECT_SWAPPED);
    follow_style(buffer);
}

GtkSourceBuffer *tm_buffer_new(const char *text)
{
    GtkSourceBuffer *source = gtk_source_buffer_new(NULL);
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(source);
    gtk_source_buffer_set_highlight_matching_brackets(source, FALSE);
    gtk_text_buffer_set_max_undo_levels(buffer, 0);
    gtk_text_buffer_begin_irreversible_action(buffer);
    gtk_text_buffer_set_text(buffer, text, -1);
    gtk_text_buffer_end_irreversible_action(buffer);

    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_place_cursor(buffer, &start);
    return source;
}

/* The bytes that two texts share at the start and at the end. */
typedef struct {
    gsize head, tail;
} Shared;

/* The history merges a lone insertion or deletion with its neighbours, as it does for typing. So a shared
 * character on each side is replaced too, which keeps the step apart. A buffer must not have CR LF split. */
static Shared find_shared(const char *before, const char *after)
{
    TmSplice splice = tm_splice_between(before, after);
    g_free(splice.text);
    const char *start = before + splice.start;
    const char *end = before + splice.end;
    if (start > before)
        start = g_utf8_prev_char(start);
    if (start > before && start[-1] == '\r')
        start--;
    if (*end)
        end = g_utf8_next_char(end);
    if (*end == '\n' && end[-1] == '\r')
        end++;
    return (Shared){(gsize)(start - before), strlen(end)};
}

void tm_buffer_replace(GtkTextBuffer *buffer, const char *before, const char *after)
{
    Shared shared = find_shared(before, after);
    int first = (int)g_utf8_strlen(before, (gssize)shared.head);
    int last = (int)g_utf8_strlen(before, (gssize)(strlen(before) - shared.tail));
    g_autofree char *inserted = g_strndup(after + shared.head, strlen(after) - shared.head - shared.tail);

    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_iter_at_offset(buffer, &start, first);
    gtk_text_buffer_get_iter_at_offset(buffer, &end, last);
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, inserted, -1);
    gtk_text_buffer_end_user_action(buffer);
}

static char *get_text(GtkTextBuffer *buffer)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    return gtk_text_buffer_get_text(buffer, &start, &end, TRUE);
}

static void clear_splice(gpointer splice)
{
    g_free(((TmSplice *)splice)->text);
}

/* GTK's history cannot be edited, so it is walked back to its start and made again. */
void tm_buffer_rewrite_history(GtkTextBuffer *buffer, TmTextRewriter rewrite, gpointer data)
{
    int cursor = 0;
    g_object_get(buffer, "cursor-position", &cursor, NULL);
    guint undone = 0;
    for (; gtk_text_buffer_get_can_redo(buffer); undone++)
        gtk_text_buffer_redo(buffer);

    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(TmSplice)); /* The last first */
    g_array_set_clear_func(steps, clear_splice);
    g_autofree char *old = get_text(buffer);
    g_autofree char *text = rewrite(old, data);
    for (guint step = 0, ahead = undone; gtk_text_buffer_get_can_undo(buffer); step++) {
        g_autofree char *later = g_steal_pointer(&text);
        gtk_text_buffer_undo(buffer);
        g_free(old);
        old = get_text(buffer);
        text = rewrite(old, data);
        TmSplice splice = tm_splice_between(text, later);
        g_array_append_val(steps, splice);
        if (g_str_equal(text, later)) {
            g_array_set_size(steps, steps->len - 1);
            undone -= step < ahead;
        }
    }

    gtk_text_buffer_begin_irreversible_action(buffer);
    tm_buffer_replace(buffer, old, text);
    gtk_text_buffer_end_irreversible_action(buffer);
    for (guint i = steps->len; i-- > 0;) {
        g_autofree char *earlier = g_steal_pointer(&text);
        text = tm_splice_apply(&g_array_index(steps, TmSplice, i), earlier);
        tm_buffer_replace(buffer, earlier, text);
    }
    while (undone-- > 0)
        gtk_text_buffer_undo(buffer);
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_offset(buffer, &iter, cursor);
    gtk_text_buffer_place_cursor(buffer, &iter);
}
