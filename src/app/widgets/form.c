#include "app/widgets/form-private.h"

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "app/widgets/live-entry.h"
#include "app/widgets/pace.h"

/* A longer choice goes under its title. */
#define MAX_INLINE_CHOICE 12
#define FOCUS_MARGIN 8
#define LABELS_TO_A_PART 2

G_DEFINE_FINAL_TYPE(TmForm, tm_form, ADW_TYPE_BIN)

static void free_part(gpointer data)
{
    TmFormPart *part = data;
    for (guint i = 0; i < TM_MAX_OPTION_NUMBERS && part->controls[i]; i++) {
        g_signal_handlers_disconnect_by_data(part->controls[i], part);
        g_object_set_data(G_OBJECT(part->controls[i]), "tm-part", NULL);
    }
    if (gtk_widget_get_parent(part->widget))
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(part->widget)), part->widget);
    g_idle_add_once(g_object_unref, part->widget); /* Hundreds may go at once, and would hold up the frame */
    g_free(part->value);
    g_free(part);
}

static gboolean is_stale(gpointer path, gpointer part, gpointer form)
{
    return ((TmFormPart *)part)->pass != TM_FORM(form)->pass;
}

void tm_form_fill(TmForm *self)
{
    self->pass++;
    self->is_late = self->is_waiting = FALSE;
    self->filling = TRUE;
    self->last_group = NULL;
    self->is_searched = FALSE;
    self->next_heading = self->last_heading = NULL;
    self->first_found = NULL;
    self->fill(self, self->data);
    tm_form_end_search(self);
    if (!self->is_waiting)
        g_hash_table_foreach_remove(self->parts, is_stale, self);
    self->filling = FALSE;
}

void tm_form_update(TmForm *self)
{
    if (self->fill && self->parts && !self->filling && gtk_widget_get_mapped(GTK_WIDGET(self)))
        tm_form_fill(self);
}

gboolean tm_form_has_time(TmForm *self)
{
    self->is_waiting = self->is_late;
    if (self->is_waiting)
        tm_pace_wait_a_frame(self, TM_RESUME(tm_form_update));
    return !self->is_waiting;
}

/* Answers */

/* A control whose answer changes nothing is put back. */
void tm_form_give_answer(TmForm *self, const TmField *field)
{
    if (self->filling)
        return;
    g_autoptr(TmForm) form = g_object_ref(self);
    guint pass = form->pass;
    form->answer(form->data, field);
    if (form->pass == pass)
        tm_form_update(form);
}

static void answer_words(TmFormPart *part, const char *words, gboolean finished)
{
    TmField field = part->field;
    field.words = words;
    field.numbers[0] = finished;
    tm_form_give_answer(part->form, &field);
}

static void on_typed(TmFormPart *part, const char *words)
{
    answer_words(part, words, FALSE);
}

static void on_finished(TmFormPart *part, const char *words)
{
    if (part->field.deferred || part->field.finishes)
        answer_words(part, words, TRUE);
}

static char *prose_in(GtkTextBuffer *buffer)
{
    char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    return g_strstrip(text);
}

/* At the end of a change, since replacing a selection first deletes it. */
static void take_prose(GtkWidget *view)
{
    g_autofree char *words = prose_in(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)));
    tm_form_control_answer(view, words);
}

static void on_prose_typed(GtkTextBuffer *buffer, GtkWidget *view)
{
    tm_typing_hand_on(view, take_prose);
}

static int number_in(GtkWidget *control)
{
    gboolean active = FALSE;
    if (GTK_IS_SPIN_BUTTON(control))
        return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control));
    if (GTK_IS_DROP_DOWN(control))
        return (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(control));
    if (!GTK_IS_BUTTON(control))
        g_object_get(control, "active", &active, NULL);
    return active;
}

static void on_changed(TmFormPart *part)
{
    TmField field = part->field;
    for (guint i = 0; i < TM_MAX_OPTION_NUMBERS && part->controls[i]; i++)
        field.numbers[i] = number_in(part->controls[i]);
    tm_form_give_answer(part->form, &field);
}

/* Parts */

TmFormPart *tm_form_find_part(TmForm *self, const char *key, const char *shape)
{
    g_autofree char *path = g_strjoin("\n", self->group_path, key, shape, NULL);
    TmFormPart *part = g_hash_table_lookup(self->parts, path);
    if (!part) {
        part = g_new0(TmFormPart, 1);
        part->form = self;
        self->is_late = !tm_pace_may_add(self, LABELS_TO_A_PART, NULL);
        g_hash_table_insert(self->parts, g_steal_pointer(&path), part);
    }
    part->pass = self->pass;
    return part;
}

void tm_form_place(GtkWidget *box, GtkWidget *widget, GtkWidget **last)
{
    if (!gtk_widget_get_parent(widget))
        gtk_box_insert_child_after(GTK_BOX(box), widget, *last);
    else if (gtk_widget_get_prev_sibling(widget) != *last)
        gtk_box_reorder_child_after(GTK_BOX(box), widget, *last);
    *last = widget;
}

static GtkWidget *add_to(GtkWidget *box, gpointer child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

static GtkWidget *new_box(GtkOrientation orientation, int spacing, const char *style)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    if (style)
        gtk_widget_add_css_class(box, style);
    return box;
}

void tm_form_group(TmForm *self, const char *key, const char *title, TmColor color)
{
    self->group_path = g_intern_string(key);
    TmFormPart *part = tm_form_find_part(self, "", "group");
    if (!part->widget) {
        part->widget = g_object_ref_sink(new_box(GTK_ORIENTATION_VERTICAL, 0, NULL));
        gtk_widget_set_name(part->widget, key);
        GtkWidget *heading = add_to(part->widget, new_box(GTK_ORIENTATION_HORIZONTAL, 4, "form-heading"));
        add_to(heading, tm_image_new(22));
        part->title = GTK_LABEL(add_to(heading, tm_label_new("", "heading")));
        gtk_widget_set_hexpand(GTK_WIDGET(part->title), TRUE);
        add_to(part->widget, new_box(GTK_ORIENTATION_VERTICAL, 0, "card"));
    }
    self->heading = gtk_widget_get_first_child(part->widget);
    self->card = gtk_widget_get_last_child(part->widget);
    self->last_row = self->line = NULL;
    self->last_button = GTK_WIDGET(part->title);
    GtkWidget *icon = gtk_widget_get_first_child(self->heading);
    gtk_widget_set_visible(icon, color != TM_NO_COLOR);
    if (color != TM_NO_COLOR)
        tm_image_set_figure(GTK_IMAGE(icon), "follower", color, TM_FIGURE_SOLID);
    tm_label_show(part->title, title);
    gtk_widget_set_visible(self->heading, title != NULL);
    tm_form_place(GTK_WIDGET(self->page), part->widget, &self->last_group);
}

void tm_form_list(TmForm *self, const char *key, const char *title)
{
    tm_form_group(self, key, title, TM_NO_COLOR);
    if (!gtk_widget_get_first_child(self->card))
        tm_list_make_one_tab_stop(self->card);
}

void tm_form_build_row(TmFormPart *part, const char *key, const char *signal, gboolean stacked)
{
    part->widget = g_object_ref_sink(new_box(GTK_ORIENTATION_VERTICAL, 4, "field"));
    GtkWidget *line = add_to(part->widget, new_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL));
    part->title = GTK_LABEL(add_to(line, tm_label_new("", NULL)));
    gtk_widget_set_hexpand(GTK_WIDGET(part->title), !GTK_IS_ENTRY(part->controls[0]));
    if (stacked)
        line = add_to(part->widget, new_box(GTK_ORIENTATION_HORIZONTAL, 4, NULL));
    for (guint i = 0; i < TM_MAX_OPTION_NUMBERS && part->controls[i]; i++) {
        GtkWidget *control = add_to(line, part->controls[i]);
        g_object_set_data(G_OBJECT(control), "tm-part", part);
        g_object_set(control, "name", key, "valign", GTK_ALIGN_CENTER, "hexpand",
                     stacked || GTK_IS_ENTRY(control), NULL);
        if (signal)
            g_signal_connect_swapped(
                control, signal, GTK_IS_ENTRY(control) ? G_CALLBACK(on_typed) : G_CALLBACK(on_changed), part);
    }
    part->text = GTK_LABEL(add_to(part->widget, tm_label_new("", "explanation")));
    part->problem = GTK_LABEL(add_to(part->widget, tm_label_new("", "problem")));
}

/* Its strings do not outlive the filling. */
void tm_form_keep_field(TmFormPart *part, TmField field)
{
    field.title = field.text = field.problem = field.words = field.placeholder = field.keywords = NULL;
    part->field = field;
}

void tm_form_show_problem(TmFormPart *part, const TmField *field)
{
    tm_label_show(part->problem, field->problem);
    tm_widget_set_style(part->problem, "error", !field->is_warning);
    tm_widget_set_style(part->problem, "warning", field->is_warning);
}

void tm_form_show_row(TmForm *self, TmFormPart *part, TmField field)
{
    tm_form_keep_field(part, field);
    tm_form_show_problem(part, &field);
    tm_label_show(part->title, field.title);
    tm_label_show(part->text, field.text);
    for (guint i = 0; i < TM_MAX_OPTION_NUMBERS && part->controls[i]; i++)
        gtk_accessible_update_property(GTK_ACCESSIBLE(part->controls[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       field.title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       field.text ? field.text : "", -1);
    tm_form_place(self->card, part->widget, &self->last_row);
    self->line = NULL;
}

static void close_popover(GtkWidget *entry, const TmFormPart *part)
{
    GtkWidget *popover = gtk_widget_get_ancestor(entry, GTK_TYPE_POPOVER);
    if (popover && !part->field.problem)
        gtk_popover_popdown(GTK_POPOVER(popover));
}

void tm_form_entry(TmForm *self, const char *key, TmField field)
{
    TmFormPart *part = tm_form_find_part(self, key, "entry");
    if (!part->widget) {
        part->controls[0] = g_object_new(TM_TYPE_LIVE_ENTRY, "width-chars", 8, NULL);
        tm_form_build_row(part, key, "edited", FALSE);
        gtk_size_group_add_widget(self->entry_titles, GTK_WIDGET(part->title));
        g_signal_connect_swapped(part->controls[0], "finished", G_CALLBACK(on_finished), part);
        g_signal_connect_after(part->controls[0], "activate", G_CALLBACK(close_popover), part);
        if (field.deferred)
            tm_live_entry_defer(TM_LIVE_ENTRY(part->controls[0]));
    }
    gtk_entry_set_placeholder_text(GTK_ENTRY(part->controls[0]), field.placeholder);
    tm_live_entry_set_value(TM_LIVE_ENTRY(part->controls[0]), field.words);
    tm_form_show_row(self, part, field);
}

void tm_form_prose(TmForm *self, const char *key, TmField field)
{
    TmFormPart *part = tm_form_find_part(self, key, "prose");
    gboolean is_new = !part->widget;
    if (is_new) {
        part->controls[0] =
            g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
        tm_form_build_row(part, key, NULL, TRUE);
    }
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(part->controls[0]));
    if (is_new) {
        gtk_text_buffer_set_enable_undo(buffer, FALSE);
        g_signal_connect_object(buffer, "end-user-action", G_CALLBACK(on_prose_typed), part->controls[0], 0);
        g_signal_connect(part->controls[0], "notify::has-focus", G_CALLBACK(tm_typing_end_spell), NULL);
    }
    g_autofree char *shown = prose_in(buffer);
    if (!g_str_equal(shown, field.words ? field.words : ""))
        gtk_text_buffer_set_text(buffer, field.words ? field.words : "", -1);
    tm_form_show_row(self, part, field);
}

static void add_toggle(TmForm *self, const char *key, TmField field, GType type)
{
    TmFormPart *part = tm_form_find_part(self, key, g_type_name(type));
    if (!part->widget) {
        part->controls[0] = g_object_new(type, NULL);
        tm_form_build_row(part, key, "notify::active", FALSE);
        tm_widget_set_style(part->widget, "minor", type == GTK_TYPE_CHECK_BUTTON);
    }
    g_object_set(part->controls[0], "active", field.numbers[0] != 0, NULL);
    tm_form_show_row(self, part, field);
}

void tm_form_switch(TmForm *self, const char *key, TmField field)
{
    add_toggle(self, key, field, GTK_TYPE_SWITCH);
}

void tm_form_check(TmForm *self, const char *key, TmField field)
{
    add_toggle(self, key, field, GTK_TYPE_CHECK_BUTTON);
}

/* The wheel scrolls the page, and must not change the numbers that pass under it. */
static GtkWidget *new_spin_button(int min, int max)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 3);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 3);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
    }
    return spin;
}

void tm_form_numbers(TmForm *self, const char *key, TmField field, guint count, int min, int max)
{
    g_autofree char *shape = g_strdup_printf("%u %d %d", count, min, max);
    TmFormPart *part = tm_form_find_part(self, key, shape);
    if (!part->widget) {
        for (guint i = 0; i < count; i++)
            part->controls[i] = new_spin_button(min, max);
        tm_form_build_row(part, key, "value-changed", count > 1);
        tm_widget_set_style(part->widget, "several", count > 1);
    }
    for (guint i = 0; i < count; i++)
        if (number_in(part->controls[i]) != field.numbers[i])
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(part->controls[i]), field.numbers[i]);
    tm_form_show_row(self, part, field);
}

static GtkWidget *new_drop_down(const char *const *choices)
{
    g_autoptr(GtkListItemFactory) factory =
        gtk_builder_list_item_factory_new_from_resource(NULL, TM_RESOURCE("choice.ui"));
    GtkDropDown *drop_down = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(choices));
    gtk_drop_down_set_list_factory(drop_down, gtk_drop_down_get_factory(drop_down));
    gtk_drop_down_set_factory(drop_down, factory);
    return GTK_WIDGET(drop_down);
}

void tm_form_choice(TmForm *self, const char *key, TmField field, const char *const *choices)
{
    g_autofree char *shape = g_strjoinv("\n", (char **)choices);
    TmFormPart *part = tm_form_find_part(self, key, shape);
    if (!part->widget) {
        gboolean stacked = FALSE;
        for (const char *const *choice = choices; *choice; choice++)
            stacked |= g_utf8_strlen(*choice, -1) > MAX_INLINE_CHOICE;
        part->controls[0] = new_drop_down(choices);
        tm_form_build_row(part, key, "notify::selected", stacked);
    }
    gtk_drop_down_set_selected(GTK_DROP_DOWN(part->controls[0]), (guint)field.numbers[0]);
    tm_form_show_row(self, part, field);
}

GtkWidget *tm_form_control(TmForm *self, const char *key, TmField field, GtkWidget *(*make)(void),
                           gboolean stacked)
{
    TmFormPart *part = tm_form_find_part(self, key, "control");
    if (!part->widget) {
        part->controls[0] = make();
        tm_form_build_row(part, key, NULL, stacked);
    }
    tm_form_show_row(self, part, field);
    return part->controls[0];
}

void tm_form_control_answer(gpointer control, const char *words)
{
    TmFormPart *part = g_object_get_data(control, "tm-part");
    if (part)
        on_typed(part, words);
}

void tm_form_button(TmForm *self, TmFormButton button)
{
    TmFormPart *part = tm_form_find_part(self, button.name, "button");
    if (!part->widget) {
        part->widget = part->controls[0] =
            g_object_ref_sink(button.icon_name ? gtk_button_new_from_icon_name(button.icon_name)
                                               : gtk_button_new_with_label(button.field.title));
        g_object_set(part->widget, "name", button.name, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                     "action-name", button.action, NULL);
        if (button.icon_name)
            tm_widget_describe(part->widget, button.field.title);
        if (!button.action)
            g_signal_connect_swapped(part->widget, "clicked", G_CALLBACK(on_changed), part);
    }
    tm_form_keep_field(part, button.field);
    gtk_widget_set_sensitive(part->widget, !button.disabled);
    tm_form_place(self->heading, part->widget, &self->last_button);
}

void tm_form_attach(TmForm *self, TmFormFiller fill, TmFormAnswer answer, gpointer data)
{
    self->fill = fill;
    self->answer = answer;
    self->data = data;
}

void tm_form_set_editable(TmForm *self, gboolean editable)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->page), editable);
}

static gboolean focus_first(GtkWidget *widget)
{
    if (g_object_get_data(G_OBJECT(widget), "tm-part"))
        return gtk_widget_grab_focus(widget) || gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_visible(child) && focus_first(child))
            return TRUE;
    return FALSE;
}

/* GTK goes by where the fields are, which is nowhere in a form that has just been filled. */
static gboolean tm_form_focus(GtkWidget *widget, GtkDirectionType direction)
{
    gboolean is_new = gtk_widget_get_height(GTK_WIDGET(TM_FORM(widget)->page)) == 0;
    if (is_new && !gtk_widget_get_focus_child(widget) && focus_first(widget))
        return TRUE;
    return GTK_WIDGET_CLASS(tm_form_parent_class)->focus(widget, direction);
}

/* A viewport's own way also follows the focus into popovers, which makes the form jump under them. */
static void follow_focus(TmForm *self, GParamSpec *spec, GtkRoot *root)
{
    GtkWidget *focus = gtk_root_get_focus(root);
    GtkWidget *page = GTK_WIDGET(self->page);
    graphene_rect_t box;
    if (!self->parts || !focus || !gtk_widget_is_ancestor(focus, page) ||
        gtk_widget_get_native(focus) != gtk_widget_get_native(page) ||
        !gtk_widget_compute_bounds(focus, page, &box))
        return;
    /* What is being clicked must stay under the pointer until the button is released. */
    if (gtk_widget_get_state_flags(focus) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_ACTIVE))
        return;
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(page))),
                              box.origin.y - FOCUS_MARGIN, box.origin.y + box.size.height + 2 * FOCUS_MARGIN);
}

static void tm_form_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tm_form_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::focus-widget", G_CALLBACK(follow_focus),
                            widget, G_CONNECT_SWAPPED);
}

static void tm_form_dispose(GObject *object)
{
    TmForm *self = TM_FORM(object);
    self->filling = TRUE;
    g_clear_pointer(&self->parts, g_hash_table_unref);
    g_clear_object(&self->entry_titles);
    g_clear_pointer(&self->sought, g_free);
    g_clear_pointer(&self->topic, g_free);
    G_OBJECT_CLASS(tm_form_parent_class)->dispose(object);
}

static void tm_form_class_init(TmFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_form_dispose;
    GTK_WIDGET_CLASS(class)->focus = tm_form_focus;
    GTK_WIDGET_CLASS(class)->root = tm_form_root;
    GTK_WIDGET_CLASS(class)->grab_focus = focus_first;
}

static void tm_form_init(TmForm *self)
{
    self->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_part);
    self->entry_titles = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    self->page = GTK_BOX(new_box(GTK_ORIENTATION_VERTICAL, 8, "fields"));
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->page, "scroll-to-focus", FALSE, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", viewport, NULL));
    g_signal_connect_after(self, "map", G_CALLBACK(tm_form_update), NULL);
}
