#include "app/teach/answer-list.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "scenario/quiz.h"

#define FIRST_OPTIONS 2

typedef struct {
    GtkWidget *box;
    GtkCheckButton *right;
    GtkEditable *is, *reply;
} Row;

struct _TmAnswerList {
    GtkBox parent_instance;

    GtkWidget *add_button;
    GArray *rows; /* Of Row */
    TmAsk ask;
};

G_DEFINE_FINAL_TYPE(TmAnswerList, tm_answer_list, GTK_TYPE_BOX)

static guint changed_signal;

static void announce(TmAnswerList *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static const char *placeholder(TmAsk ask)
{
    if (ask == TM_ASK_MULTIPLE_CHOICE)
        return _("An option");
    if (ask == TM_ASK_HOLDER)
        return _("red, shared, nobody…");
    return ask == TM_ASK_MOVE || ask == TM_ASK_PLACES ? _("Click the wrong place") : _("The wrong number");
}

static void show_ask(TmAnswerList *self)
{
    gboolean lists_options = self->ask == TM_ASK_MULTIPLE_CHOICE;
    gtk_button_set_label(GTK_BUTTON(self->add_button),
                         lists_options ? _("Add an Option") : _("Reply to a Wrong Answer"));
    gtk_widget_set_sensitive(self->add_button, self->rows->len < TM_MAX_ANSWERS);
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        gtk_widget_set_visible(GTK_WIDGET(row->right), lists_options);
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->is), placeholder(self->ask));
    }
}

static void remove_row(TmAnswerList *self, guint index)
{
    gtk_box_remove(GTK_BOX(self), g_array_index(self->rows, Row, index).box);
    g_array_remove_index(self->rows, index);
}

static void on_remove_clicked(TmAnswerList *self, GtkWidget *button)
{
    gtk_widget_grab_focus(self->add_button);
    for (guint i = self->rows->len; i-- > 0;)
        if (gtk_widget_is_ancestor(button, g_array_index(self->rows, Row, i).box)) {
            remove_row(self, i);
            break;
        }
    show_ask(self);
    announce(self);
}

static GtkEditable *entry_new(TmAnswerList *self, const char *name, const char *label, const char *text)
{
    GtkEditable *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "text", text ? text : "",
                                      "placeholder-text", label, "hexpand", TRUE, "width-chars", 8, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    g_signal_connect_object(entry, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    return entry;
}

static Row add_row(TmAnswerList *self, const TmWrittenAnswer *answer)
{
    Row row = {gtk_grid_new(),
               g_object_new(GTK_TYPE_CHECK_BUTTON, "name", "right", "label", _("Right answer"), "halign",
                            GTK_ALIGN_START, "active", answer->right, NULL),
               entry_new(self, "is", _("Answer"), answer->is),
               entry_new(self, "reply", _("Your reply"), answer->reply)};
    GtkWidget *remove =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, NULL);
    tm_widget_describe(remove, _("Remove This Answer"));
    g_signal_connect_object(row.right, "toggled", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(remove, "clicked", G_CALLBACK(on_remove_clicked), self, G_CONNECT_SWAPPED);
    gtk_grid_set_row_spacing(GTK_GRID(row.box), 3);
    gtk_grid_attach(GTK_GRID(row.box), GTK_WIDGET(row.is), 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(row.box), remove, 1, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(row.box), GTK_WIDGET(row.reply), 0, 1, 1, 1);
    gtk_grid_attach(GTK_GRID(row.box), GTK_WIDGET(row.right), 0, 2, 1, 1);
    gtk_widget_insert_before(row.box, GTK_WIDGET(self), self->add_button);
    g_array_append_val(self->rows, row);
    return row;
}

static void on_add_clicked(TmAnswerList *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(add_row(self, &(TmWrittenAnswer){0}).is));
    show_ask(self);
}

void tm_answer_list_fill(TmAnswerList *self, const TmWrittenQuiz *quiz)
{
    while (self->rows->len > 0)
        remove_row(self, 0);
    for (guint i = 0; tm_written_quiz_answer(quiz, i); i++)
        add_row(self, tm_written_quiz_answer(quiz, i));
    show_ask(self);
}

static void remove_blank_rows(TmAnswerList *self)
{
    for (guint i = self->rows->len; i-- > 0;) {
        const Row *row = &g_array_index(self->rows, Row, i);
        if (!*gtk_editable_get_text(row->is) && !*gtk_editable_get_text(row->reply))
            remove_row(self, i);
    }
}

void tm_answer_list_set_ask(TmAnswerList *self, TmAsk ask)
{
    if (self->ask == TM_ASK_MULTIPLE_CHOICE && ask != self->ask)
        remove_blank_rows(self);
    while (ask == TM_ASK_MULTIPLE_CHOICE && self->rows->len < FIRST_OPTIONS)
        add_row(self, &(TmWrittenAnswer){0});
    self->ask = ask;
    show_ask(self);
}

const char *tm_answer_list_read(TmAnswerList *self, TmWrittenQuiz *quiz)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        g_autofree char *is = g_strstrip(g_strdup(gtk_editable_get_text(row->is)));
        g_autofree char *reply = g_strstrip(g_strdup(gtk_editable_get_text(row->reply)));
        if (!*is && !*reply)
            continue;
        const char *fault = tm_ask_find_answer_fault(self->ask, is);
        if (fault)
            return fault;
        tm_written_quiz_add_answer(quiz, (TmWrittenAnswer){is, reply,
                                                           self->ask == TM_ASK_MULTIPLE_CHOICE &&
                                                               gtk_check_button_get_active(row->right),
                                                           0});
    }
    return NULL;
}

void tm_answer_list_offer_place(TmAnswerList *self, const char *place)
{
    const Row *row = self->rows->len > 0 ? &g_array_index(self->rows, Row, self->rows->len - 1) : NULL;
    if (!row || *gtk_editable_get_text(row->is))
        return;
    gtk_editable_set_text(row->is, place);
    gtk_widget_grab_focus(GTK_WIDGET(row->reply));
}

static void tm_answer_list_finalize(GObject *object)
{
    g_array_unref(TM_ANSWER_LIST(object)->rows);
    G_OBJECT_CLASS(tm_answer_list_parent_class)->finalize(object);
}

static void tm_answer_list_class_init(TmAnswerListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_answer_list_finalize;
    changed_signal = tm_signal_new(class, "changed", 0);
}

static void tm_answer_list_init(TmAnswerList *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    self->add_button = g_object_new(GTK_TYPE_BUTTON, "name", "add_answer", NULL);
    g_signal_connect_swapped(self->add_button, "clicked", G_CALLBACK(on_add_clicked), self);
    gtk_box_append(GTK_BOX(self), self->add_button);
    show_ask(self);
}
