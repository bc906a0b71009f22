#include "app/document/completer.h"

#include <string.h>

#define TM_TYPE_PROPOSAL (tm_proposal_get_type())
G_DECLARE_FINAL_TYPE(TmProposal, tm_proposal, TM, PROPOSAL, GObject)

struct _TmProposal {
    GObject parent_instance;

    char *word;
    const char *description;
    TmCompletionKind kind;
    int typed; /* The characters before the cursor that it replaces */
};

G_DEFINE_FINAL_TYPE_WITH_CODE(TmProposal, tm_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void tm_proposal_finalize(GObject *object)
{
    g_free(TM_PROPOSAL(object)->word);
    G_OBJECT_CLASS(tm_proposal_parent_class)->finalize(object);
}

static void tm_proposal_class_init(TmProposalClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_proposal_finalize;
}

static void tm_proposal_init(TmProposal *self)
{
}

struct _TmCompleter {
    GObject parent_instance;

    const TmVocabulary *vocabulary;
    gpointer data;
};

static void provider_init(GtkSourceCompletionProviderInterface *provider);

G_DEFINE_FINAL_TYPE_WITH_CODE(TmCompleter, tm_completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, provider_init))

static GtkTextBuffer *get_cursor(GtkSourceCompletionContext *context, GtkTextIter *cursor)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    gtk_text_buffer_get_iter_at_mark(buffer, cursor, gtk_text_buffer_get_insert(buffer));
    return buffer;
}

static TmProposal *propose(TmCompleter *self, const TmCompletion *completion, const char *word,
                           const char *typed)
{
    TmProposal *proposal = g_object_new(TM_TYPE_PROPOSAL, NULL);
    proposal->word = g_strdup(word);
    proposal->kind = completion->kind;
    proposal->typed = (int)g_utf8_strlen(typed, -1);
    if (completion->kind == TM_COMPLETE_ELEMENT)
        proposal->description = self->vocabulary->describe(word, NULL);
    else if (completion->kind == TM_COMPLETE_ATTRIBUTE)
        proposal->description = self->vocabulary->describe(completion->element, word);
    return proposal;
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    TmCompleter *self = TM_COMPLETER(provider);
    GtkTextIter cursor;
    g_autofree char *text = NULL;
    g_object_get(get_cursor(context, &cursor), "text", &text, NULL);
    gsize offset = (gsize)(g_utf8_offset_to_pointer(text, gtk_text_iter_get_offset(&cursor)) - text);
    g_autoptr(TmCompletion) completion = self->vocabulary->complete(text, offset, self->data);
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
    text[offset] = '\0';
    for (guint i = 0; completion && completion->words[i]; i++)
        g_ptr_array_add(proposals, propose(self, completion, completion->words[i], text + completion->start));
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                        proposals->len);
}

/* The list opens at the cursor, and GTK cannot place it off the screen. The view's own scrolling comes later.
 */
static void reveal_cursor(GtkSourceCompletionContext *context)
{
    GtkTextView *view = GTK_TEXT_VIEW(gtk_source_completion_context_get_view(context));
    GdkRectangle cursor;
    gtk_text_view_get_cursor_locations(view, NULL, &cursor, NULL);
    int top = cursor.y + gtk_text_view_get_top_margin(view);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view)), top, top + cursor.height);
}

static GListModel *populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                            GError **error)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(TM_TYPE_PROPOSAL));
    reveal_cursor(context);
    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *iter, gunichar character)
{
    return character != 0 && character < 128 && strchr("</ \"':-", (int)character);
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    const char *text =
        column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT ? TM_PROPOSAL(proposal)->description : NULL;
    gtk_source_completion_cell_set_text(
        cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? TM_PROPOSAL(proposal)->word : text);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    const TmProposal *chosen = TM_PROPOSAL(proposal);
    GtkTextIter cursor;
    GtkTextBuffer *buffer = get_cursor(context, &cursor);
    GtkTextIter start = cursor;
    gtk_text_iter_backward_chars(&start, chosen->typed);
    gboolean adds_quotes = chosen->kind == TM_COMPLETE_ATTRIBUTE && gtk_text_iter_get_char(&cursor) != '=';
    gboolean adds_bracket = chosen->kind == TM_COMPLETE_CLOSING_TAG && gtk_text_iter_get_char(&cursor) != '>';
    g_autofree char *text =
        g_strconcat(chosen->word, adds_quotes ? "=\"\"" : "", adds_bracket ? ">" : "", NULL);

    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &cursor);
    gtk_text_buffer_insert(buffer, &cursor, text, -1);
    gtk_text_buffer_end_user_action(buffer);
    if (adds_quotes) {
        gtk_text_iter_backward_char(&cursor);
        gtk_text_buffer_place_cursor(buffer, &cursor);
    }
}

static void provider_init(GtkSourceCompletionProviderInterface *provider)
{
    provider->populate = populate;
    provider->refilter = refilter;
    provider->is_trigger = is_trigger;
    provider->display = display;
    provider->activate = activate;
}

static void tm_completer_class_init(TmCompleterClass *class)
{
}

static void tm_completer_init(TmCompleter *self)
{
}

GtkSourceCompletionProvider *tm_completer_new(const TmVocabulary *vocabulary, gpointer data)
{
    TmCompleter *self = g_object_new(TM_TYPE_COMPLETER, NULL);
    self->vocabulary = vocabulary;
    self->data = data;
    return GTK_SOURCE_COMPLETION_PROVIDER(self);
}
