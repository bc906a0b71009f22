#include "app/document/xml-pane.h"

#include "app/class.h"
#include "app/document/buffer.h"
#include "app/document/problem-list.h"
#include "formats/xml/layout.h"

#include <string.h>

enum {
    MAX_UNDERLINES = 200,
    MAX_TINTED_LINES = 200,
};

/* Each names a text tag, and a category of marks. */
static const char *const severity_names[] = {
    [TM_SEVERITY_WARNING] = "warning", [TM_SEVERITY_ERROR] = "error"};

struct _TmXmlPane {
    GtkBox parent_instance;

    TmDocument *document;
    GtkTextView *view;
    GtkWidget *scroller, *crowded; /* The second stands in for a text that is too slow to lay out */
    GtkTextMark *scroll_mark;      /* In the document's buffer */
    GPtrArray *marks[G_N_ELEMENTS(severity_names)]; /* Those too, in the margin */
    guint cursor_source, scroll_tick;
};

G_DEFINE_FINAL_TYPE(TmXmlPane, tm_xml_pane, GTK_TYPE_BOX)

static guint cursor_moved_signal;

static GtkTextBuffer *get_buffer(TmXmlPane *self)
{
    return GTK_TEXT_BUFFER(tm_document_get_buffer(self->document));
}

static gboolean shows_text(TmXmlPane *self)
{
    return self->document && gtk_text_view_get_buffer(self->view) == get_buffer(self);
}

static gboolean is_typing(TmXmlPane *self)
{
    return gtk_widget_is_focus(GTK_WIDGET(self->view));
}

static gboolean emit_cursor_moved(gpointer data)
{
    TmXmlPane *self = data;
    self->cursor_source = 0;
    tm_document_flush(self->document);
    g_signal_emit(self, cursor_moved_signal, 0);
    return G_SOURCE_REMOVE;
}

static void on_cursor_moved(TmXmlPane *self)
{
    if (is_typing(self) && !self->cursor_source)
        self->cursor_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, emit_cursor_moved, self, NULL);
}

static void update_editable(TmXmlPane *self)
{
    gtk_text_view_set_editable(self->view, self->document && !tm_document_is_read_only(self->document));
}

static void add_underline_tag(GtkTextBuffer *buffer, TmSeverity severity, GdkRGBA color)
{
    if (!gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), severity_names[severity]))
        gtk_text_buffer_create_tag(buffer, severity_names[severity], "underline", PANGO_UNDERLINE_ERROR,
                                   "underline-rgba", &color, NULL);
}

static void delete_mark(gpointer mark)
{
    gtk_text_buffer_delete_mark(gtk_text_mark_get_buffer(mark), mark);
}

static void hide_text(TmXmlPane *self)
{
    /* This ends a completion, which would otherwise keep its marks in the old buffer. */
    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(self->view));
    gtk_source_completion_block_interactive(completion);
    gtk_text_view_set_buffer(self->view, NULL);
    gtk_source_completion_unblock_interactive(completion);
}

/* GTK lays out a whole line again for each change in it, and for each colour. */
static void show_text_unless_crowded(TmXmlPane *self)
{
    gboolean crowded = tm_xml_is_crowded(tm_document_get_text(self->document));
    gtk_widget_set_visible(self->crowded, crowded);
    gtk_widget_set_visible(self->scroller, !crowded);
    if (crowded && shows_text(self)) {
        hide_text(self);
        gtk_source_buffer_set_language(tm_document_get_buffer(self->document), NULL);
    } else if (!crowded && !shows_text(self) && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        tm_buffer_highlight(tm_document_get_buffer(self->document));
        gtk_text_view_set_buffer(self->view, get_buffer(self));
    }
}

static void on_spread(TmXmlPane *self)
{
    g_autofree char *text = tm_xml_spread(tm_document_get_text(self->document));
    tm_document_edit(self->document, text);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void attach(TmXmlPane *self)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(tm_document_get_buffer(self->document));
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    self->scroll_mark = gtk_text_buffer_create_mark(buffer, NULL, &start, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(self->marks); i++)
        self->marks[i] = g_ptr_array_new_with_free_func(delete_mark);
    add_underline_tag(buffer, TM_SEVERITY_WARNING, (GdkRGBA){0.80F, 0.58F, 0.04F, 1});
    add_underline_tag(buffer, TM_SEVERITY_ERROR, (GdkRGBA){0.93F, 0.20F, 0.23F, 1});
    show_text_unless_crowded(self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(show_text_unless_crowded), self);
    g_signal_connect_after(self, "map", G_CALLBACK(show_text_unless_crowded), NULL);
    g_signal_connect_swapped(buffer, "cursor-moved", G_CALLBACK(on_cursor_moved), self);
    g_signal_connect_swapped(self->document, "notify::read-only", G_CALLBACK(update_editable), self);
}

static void detach(TmXmlPane *self)
{
    g_clear_handle_id(&self->cursor_source, g_source_remove);
    g_signal_handlers_disconnect_by_data(get_buffer(self), self);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_func(self, show_text_unless_crowded, NULL);
    gtk_text_buffer_delete_mark(get_buffer(self), self->scroll_mark);
    for (gsize i = 0; i < G_N_ELEMENTS(self->marks); i++)
        g_clear_pointer(&self->marks[i], g_ptr_array_unref);
    hide_text(self);
    g_clear_object(&self->document);
}

void tm_xml_pane_set_document(TmXmlPane *self, TmDocument *document)
{
    if (document == self->document)
        return;
    if (self->document)
        detach(self);
    if (g_set_object(&self->document, document))
        attach(self);
    update_editable(self);
}

void tm_xml_pane_add_completion(TmXmlPane *self, const TmVocabulary *vocabulary, gpointer data)
{
    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(self->view));
    g_autoptr(GtkSourceCompletionProvider) provider = tm_completer_new(vocabulary, data);
    g_object_set(completion, "show-icons", FALSE, "page-size", 8, NULL);
    gtk_source_completion_add_provider(completion, provider);
}

static void remove_marks(TmXmlPane *self, const char *category)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(get_buffer(self), &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(get_buffer(self)), &start, &end, category);
}

static GtkSourceMark *mark_line(TmXmlPane *self, const char *category, int line)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_line(get_buffer(self), &iter, line - 1);
    return gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(get_buffer(self)), NULL, category, &iter);
}

/* Marks are dear to make, and most stay on their lines through an edit, so they are reused. */
static void mark_problem(TmXmlPane *self, TmSeverity severity, guint index, int line)
{
    GPtrArray *marks = self->marks[severity];
    if (index == marks->len) {
        g_ptr_array_add(marks, mark_line(self, severity_names[severity], line));
        return;
    }
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_mark(get_buffer(self), &iter, marks->pdata[index]);
    if (gtk_text_iter_get_line(&iter) == line - 1)
        return;
    gtk_text_buffer_get_iter_at_line(get_buffer(self), &iter, line - 1);
    gtk_text_buffer_move_mark(get_buffer(self), marks->pdata[index], &iter);
}

/* The problem's bytes, or failing that the text of its line. */
static void locate(TmXmlPane *self, const TmProblem *problem, GtkTextIter *start, GtkTextIter *end)
{
    if (problem->start < problem->end) {
        tm_document_get_iter(self->document, start, problem->start);
        tm_document_get_iter(self->document, end, problem->end);
        return;
    }
    gtk_text_buffer_get_iter_at_line(get_buffer(self), start, MAX(problem->line - 1, 0));
    while (!gtk_text_iter_ends_line(start) && g_unichar_isspace(gtk_text_iter_get_char(start)))
        gtk_text_iter_forward_char(start);
    *end = *start;
    if (!gtk_text_iter_ends_line(end))
        gtk_text_iter_forward_to_line_end(end);
}

/* In characters. */
typedef struct {
    int start, end;
} Span;

static gboolean take_span(GArray *spans, Span wanted)
{
    for (guint i = 0; i < spans->len; i++) {
        Span span = g_array_index(spans, Span, i);
        if (span.start == wanted.start && span.end == wanted.end) {
            g_array_remove_index(spans, i);
            return TRUE;
        }
    }
    return FALSE;
}

/* A line is laid out again whenever an underline is put on or taken off it, so those that are right stay. */
static void underline(GtkTextBuffer *buffer, const char *tag_name, GArray *spans)
{
    GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), tag_name);
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_start_iter(buffer, &start);
    while (gtk_text_iter_starts_tag(&start, tag) || gtk_text_iter_forward_to_tag_toggle(&start, tag)) {
        end = start;
        gtk_text_iter_forward_to_tag_toggle(&end, tag);
        Span present = {gtk_text_iter_get_offset(&start), gtk_text_iter_get_offset(&end)};
        if (!take_span(spans, present))
            gtk_text_buffer_remove_tag(buffer, tag, &start, &end);
        gtk_text_buffer_get_iter_at_offset(buffer, &start, present.end);
    }
    for (guint i = 0; i < spans->len; i++) {
        gtk_text_buffer_get_iter_at_offset(buffer, &start, g_array_index(spans, Span, i).start);
        gtk_text_buffer_get_iter_at_offset(buffer, &end, g_array_index(spans, Span, i).end);
        gtk_text_buffer_apply_tag(buffer, tag, &start, &end);
    }
}

static void show_problems(TmXmlPane *self, const TmProblems *problems, TmSeverity severity)
{
    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (guint i = 0; problems && i < tm_problems_length(problems) && spans->len < MAX_UNDERLINES; i++) {
        const TmProblem *problem = tm_problems_get(problems, i);
        if (problem->severity != severity || problem->line == 0 ||
            !tm_document_owns_problem(self->document, problem))
            continue;
        GtkTextIter start;
        GtkTextIter end;
        locate(self, problem, &start, &end);
        Span span = {gtk_text_iter_get_offset(&start), gtk_text_iter_get_offset(&end)};
        mark_problem(self, severity, spans->len, problem->line);
        g_array_append_val(spans, span);
    }
    g_ptr_array_set_size(self->marks[severity], (int)spans->len);
    underline(get_buffer(self), severity_names[severity], spans);
}

void tm_xml_pane_set_problems(TmXmlPane *self, const TmProblems *problems)
{
    if (!self->document)
        return;
    show_problems(self, problems, TM_SEVERITY_WARNING);
    show_problems(self, problems, TM_SEVERITY_ERROR);
}

gsize tm_xml_pane_get_cursor(TmXmlPane *self)
{
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(get_buffer(self), &cursor, gtk_text_buffer_get_insert(get_buffer(self)));
    return tm_document_get_offset(self->document, &cursor);
}

/* A view that has no size yet would scroll past its text. */
static gboolean scroll_when_sized(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    TmXmlPane *self = TM_XML_PANE(widget);
    if (gtk_widget_get_mapped(widget) && gtk_widget_get_height(widget) == 0)
        return G_SOURCE_CONTINUE;
    self->scroll_tick = 0;
    if (shows_text(self) && gtk_widget_get_height(widget) > 0)
        gtk_text_view_scroll_to_mark(self->view, self->scroll_mark, 0.2, FALSE, 0, 0);
    return G_SOURCE_REMOVE;
}

static void scroll_to(TmXmlPane *self, const GtkTextIter *iter)
{
    gtk_text_buffer_move_mark(get_buffer(self), self->scroll_mark, iter);
    if (!self->scroll_tick)
        self->scroll_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_sized, NULL, NULL);
}

void tm_xml_pane_go_to(TmXmlPane *self, const TmProblem *problem)
{
    GtkTextIter start;
    GtkTextIter end;
    if (!self->document || !tm_document_owns_problem(self->document, problem))
        return;
    locate(self, problem, &start, &end);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    gtk_text_buffer_place_cursor(get_buffer(self), &start);
    scroll_to(self, &start);
}

void tm_xml_pane_highlight(TmXmlPane *self, int first, int last, int strong)
{
    if (!self->document)
        return;
    remove_marks(self, "tint");
    remove_marks(self, "strong-tint");
    for (int line = first; first > 0 && line <= MIN(last, first + MAX_TINTED_LINES); line++)
        mark_line(self, line == strong ? "strong-tint" : "tint", line);
    if (first > 0 && !is_typing(self)) {
        GtkTextIter iter;
        gtk_text_buffer_get_iter_at_line(get_buffer(self), &iter, (strong > 0 ? strong : first) - 1);
        scroll_to(self, &iter);
    }
}

static void add_tint_category(TmXmlPane *self, const char *category, float alpha)
{
    g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
    gtk_source_mark_attributes_set_background(attributes, &(GdkRGBA){0.21F, 0.52F, 0.89F, alpha});
    gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(self->view), category, attributes, 0);
}

static void add_problem_category(TmXmlPane *self, TmSeverity severity)
{
    g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
    gtk_source_mark_attributes_set_icon_name(attributes, tm_severity_icon_name(severity));
    gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(self->view), severity_names[severity], attributes,
                                        1 + (int)severity);
}

/* The view colours and measures its lines while it is drawn. That may move its scrollbar, which GTK then
 * leaves out with a warning. So the view is drawn first, which GTK keeps, and the rest is laid out again. */
static void tm_xml_pane_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GtkWidget *scroller = TM_XML_PANE(widget)->scroller;
    g_autoptr(GtkSnapshot) ahead = gtk_snapshot_new();
    if (gtk_widget_get_visible(scroller)) {
        gtk_widget_snapshot_child(scroller, GTK_WIDGET(TM_XML_PANE(widget)->view), ahead);
        gtk_widget_measure(scroller, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_allocate(scroller, gtk_widget_get_width(widget), gtk_widget_get_height(widget), -1, NULL);
    }
    GTK_WIDGET_CLASS(tm_xml_pane_parent_class)->snapshot(widget, snapshot);
}

static void tm_xml_pane_dispose(GObject *object)
{
    tm_xml_pane_set_document(TM_XML_PANE(object), NULL);
    G_OBJECT_CLASS(tm_xml_pane_parent_class)->dispose(object);
}

static void tm_xml_pane_class_init(TmXmlPaneClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_xml_pane_dispose;
    GTK_WIDGET_CLASS(class)->snapshot = tm_xml_pane_snapshot;
    cursor_moved_signal = tm_signal_new(class, "cursor-moved", 0);

    gtk_source_init();
    TM_TEMPLATE_TYPES(GTK_SOURCE_TYPE_VIEW);
    TM_TEMPLATE(class, TmXmlPane, "document/xml-pane.ui", view, scroller, crowded);
    TM_HANDLERS(class, on_spread);
}

static void tm_xml_pane_init(TmXmlPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_tint_category(self, "tint", 0.09F);
    add_tint_category(self, "strong-tint", 0.26F);
    add_problem_category(self, TM_SEVERITY_WARNING);
    add_problem_category(self, TM_SEVERITY_ERROR);
}
