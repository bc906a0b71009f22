#include "app/widgets/live-entry.h"

#include "app/class.h"
#include "app/widgets/helpers.h"

struct _TmLiveEntry {
    GtkEntry parent_instance;

    char *value;
    gboolean busy, deferred;
};

G_DEFINE_FINAL_TYPE(TmLiveEntry, tm_live_entry, GTK_TYPE_ENTRY)

static guint edited_signal, finished_signal;

static struct {
    guint number, depth;
} spell = {.number = 1};

guint tm_typing_spell(void)
{
    return spell.depth > 0 ? spell.number : 0;
}

void tm_typing_hand_on(GtkWidget *field, void (*take)(GtkWidget *field))
{
    spell.depth++;
    take(field);
    spell.depth--;
}

void tm_typing_end_spell(void)
{
    spell.number++;
}

static void show_value(TmLiveEntry *self)
{
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    if (g_str_equal(self->value, gtk_editable_get_text(GTK_EDITABLE(self))))
        return;
    self->busy = TRUE;
    gtk_editable_set_text(GTK_EDITABLE(self), self->value);
    self->busy = FALSE;
}

void tm_live_entry_set_value(TmLiveEntry *self, const char *value)
{
    g_free(self->value);
    self->value = g_strdup(value ? value : "");
    if (!self->busy)
        show_value(self);
}

void tm_live_entry_defer(TmLiveEntry *self)
{
    self->deferred = TRUE;
}

static void offer_text(TmLiveEntry *self, guint signal)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self))));
    self->busy = TRUE;
    spell.depth++;
    g_signal_emit(self, signal, 0, text);
    spell.depth--;
    self->busy = FALSE;
    tm_widget_set_style(self, "error", !g_str_equal(text, self->value));
}

static void on_changed(TmLiveEntry *self)
{
    if (!self->busy && !self->deferred)
        offer_text(self, edited_signal);
}

static void on_activate(TmLiveEntry *self)
{
    offer_text(self, finished_signal);
    tm_typing_end_spell();
}

void tm_window_finish_typing(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *field = GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : NULL;
    if (GTK_IS_SPIN_BUTTON(field))
        gtk_spin_button_update(GTK_SPIN_BUTTON(field));
    else if (TM_IS_LIVE_ENTRY(field))
        on_activate(TM_LIVE_ENTRY(field));
    else if (focus)
        gtk_widget_activate_action(focus, TM_FINISH_TYPING, NULL);
}

static void let_go(gpointer widgets)
{
    g_ptr_array_unref(widgets);
}

/* GTK 4.8 walks up from the old focus without references, and what is finished here may remove those widgets.
 */
static void hold_until_idle(GtkWidget *widget)
{
    GPtrArray *held = g_ptr_array_new_with_free_func(g_object_unref);
    for (; widget && !GTK_IS_ROOT(widget); widget = gtk_widget_get_parent(widget))
        g_ptr_array_add(held, g_object_ref(widget));
    g_idle_add_once(let_go, held);
}

static void on_leave(TmLiveEntry *self)
{
    hold_until_idle(GTK_WIDGET(self));
    on_activate(self);
    show_value(self);
}

static void tm_live_entry_finalize(GObject *object)
{
    g_free(TM_LIVE_ENTRY(object)->value);
    G_OBJECT_CLASS(tm_live_entry_parent_class)->finalize(object);
}

static void tm_live_entry_class_init(TmLiveEntryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_live_entry_finalize;
    finished_signal = tm_signal_new(class, "finished", 1, G_TYPE_STRING);
    edited_signal = tm_signal_new(class, "edited", 1, G_TYPE_STRING);
}

static void tm_live_entry_init(TmLiveEntry *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    self->value = g_strdup("");
    gtk_editable_set_enable_undo(GTK_EDITABLE(self), FALSE);
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
