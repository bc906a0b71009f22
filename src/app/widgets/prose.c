#include "app/widgets/prose.h"

#include "app/class.h"
#include "app/widgets/helpers.h"

struct _TmProse {
    AdwBin parent_instance;

    GtkLabel *label;
    GArray *spans;
    const TmTextSpan *hovered;
};

G_DEFINE_FINAL_TYPE(TmProse, tm_prose, ADW_TYPE_BIN)

static guint cell_hovered_signal;

static void add_attribute(PangoAttrList *attributes, PangoAttribute *attribute, const TmTextSpan *span)
{
    attribute->start_index = span->start;
    attribute->end_index = span->end;
    pango_attr_list_insert(attributes, attribute);
}

static void style_cell(TmProse *self, PangoAttrList *attributes, const TmTextSpan *span)
{
    add_attribute(attributes, pango_attr_allow_breaks_new(FALSE), span);
    add_attribute(attributes, pango_attr_insert_hyphens_new(FALSE), span);
    /* The accent blue, thin enough for either style. */
    add_attribute(attributes, pango_attr_background_new(0x3535, 0x8484, 0xE4E4), span);
    add_attribute(attributes, pango_attr_background_alpha_new(span == self->hovered ? 0x7000 : 0x2800), span);
}

static void update_attributes(TmProse *self)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (guint i = 0; i < self->spans->len; i++) {
        const TmTextSpan *span = &g_array_index(self->spans, TmTextSpan, i);
        if (span->kind == TM_TEXT_CELL)
            style_cell(self, attributes, span);
        else
            add_attribute(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD), span);
    }
    gtk_label_set_attributes(self->label, attributes);
}

static void set_hovered(TmProse *self, const TmTextSpan *span)
{
    if (self->hovered == span)
        return;
    self->hovered = span;
    update_attributes(self);
    g_signal_emit(self, cell_hovered_signal, 0, span ? &span->cell : NULL);
}

void tm_prose_set_text(TmProse *self, const TmText *text)
{
    set_hovered(self, NULL);
    g_array_set_size(self->spans, 0);
    g_array_append_vals(self->spans, text->spans->data, text->spans->len);
    gtk_label_set_text(self->label, tm_text_plain(text));
    update_attributes(self);
    gtk_widget_set_visible(GTK_WIDGET(self), text->string->len > 0);
}

static const TmTextSpan *cell_span_at(TmProse *self, double x, double y)
{
    int left, top, index;
    gtk_label_get_layout_offsets(self->label, &left, &top);
    if (!pango_layout_xy_to_index(gtk_label_get_layout(self->label), pango_units_from_double(x - left),
                                  pango_units_from_double(y - top), &index, NULL))
        return NULL;
    for (guint i = 0; i < self->spans->len; i++) {
        const TmTextSpan *span = &g_array_index(self->spans, TmTextSpan, i);
        if (span->kind == TM_TEXT_CELL && span->start <= (guint)index && (guint)index < span->end)
            return span;
    }
    return NULL;
}

static void on_motion(TmProse *self, double x, double y)
{
    set_hovered(self, cell_span_at(self, x, y));
}

static void on_leave(TmProse *self)
{
    set_hovered(self, NULL);
}

static void tm_prose_finalize(GObject *object)
{
    g_array_unref(TM_PROSE(object)->spans);
    G_OBJECT_CLASS(tm_prose_parent_class)->finalize(object);
}

static void tm_prose_class_init(TmProseClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_prose_finalize;
    cell_hovered_signal = tm_signal_new(class, "cell-hovered", 1, G_TYPE_POINTER);
}

static void tm_prose_init(TmProse *self)
{
    self->spans = g_array_new(FALSE, FALSE, sizeof(TmTextSpan));
    self->label = GTK_LABEL(tm_label_new("", NULL));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->label));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self->label), motion);
}
