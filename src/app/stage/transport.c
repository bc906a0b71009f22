#include "app/stage/transport.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"

struct _TmTransport {
    AdwBin parent_instance;

    GtkRange *slider;
    GtkLabel *progress;

    TmScenarioModel *model; /* The Lab's */
};

G_DEFINE_FINAL_TYPE(TmTransport, tm_transport, ADW_TYPE_BIN)

static gboolean on_slid(TmTransport *self, GtkScrollType scroll, double value)
{
    double last = gtk_adjustment_get_upper(gtk_range_get_adjustment(self->slider));
    tm_scenario_model_seek(self->model, (guint)CLAMP(round(value), 0, last));
    return GDK_EVENT_STOP;
}

static void on_play_toggled(TmTransport *self, GtkToggleButton *button)
{
    gboolean playing = gtk_toggle_button_get_active(button);
    gtk_button_set_icon_name(GTK_BUTTON(button),
                             playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    tm_widget_describe(button, playing ? _("Pause (P)") : _("Play (P)"));
}

static char *describe_progress(guint position, guint last)
{
    return g_strdup_printf(_("Step %u of %u"), position, last);
}

static void update(TmTransport *self)
{
    if (!tm_scenario_model_get_step(self->model))
        return;
    guint last = tm_scenario_model_get_course_length(self->model) - 1;
    guint position = tm_scenario_model_get_course_position(self->model);
    gtk_range_set_range(self->slider, 0, MAX(last, 1));
    gtk_range_set_value(self->slider, position);
    gtk_widget_set_sensitive(GTK_WIDGET(self->slider), last > 0);

    /* The label keeps room for its longest text, so that the slider stays still under the pointer. */
    g_autofree char *longest = describe_progress(last, last);
    g_autofree char *text = describe_progress(position, last);
    gtk_label_set_width_chars(self->progress, (int)g_utf8_strlen(longest, -1) - 1);
    tm_label_show(self->progress, text);
}

void tm_transport_set_model(TmTransport *self, TmScenarioModel *model)
{
    self->model = model;
    g_signal_connect_object(model, "loaded", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "stepped", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

static void tm_transport_class_init(TmTransportClass *class)
{
    TM_TEMPLATE(class, TmTransport, "stage/transport.ui", slider, progress);
    TM_HANDLERS(class, on_slid, on_play_toggled);
}

static void tm_transport_init(TmTransport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
