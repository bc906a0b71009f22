/* The part of form.h that makes sentences with blanks, and what their popovers hold. */
#include "app/widgets/form-private.h"
#include "app/widgets/helpers.h"
#include "app/widgets/popover.h"
#include "app/widgets/wrap.h"

#include <glib/gi18n-lib.h>

enum {
    INDENT = 22,
    MOST_INDENTS = 4,
    POPOVER_WIDTH = 310,
    POPOVER_HEIGHT = 400,
};

void tm_form_line(TmForm *self, const char *key, TmField field, guint depth)
{
    TmFormPart *part = tm_form_find_part(self, key, "line");
    if (!part->widget) {
        GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        tm_widget_wrap_children(line);
        part->problem = GTK_LABEL(tm_label_new("", "problem"));
        part->widget = g_object_ref_sink(g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                                      "spacing", 4, "name", key, "margin-start",
                                                      MIN(depth, MOST_INDENTS) * INDENT, NULL));
        gtk_widget_add_css_class(part->widget, "sentence");
        tm_widget_set_style(part->widget, "inner", depth > 0);
        gtk_box_append(GTK_BOX(part->widget), line);
        gtk_box_append(GTK_BOX(part->widget), GTK_WIDGET(part->problem));
    }
    tm_form_show_problem(part, &field);
    tm_form_place(self->card, part->widget, &self->last_row);
    self->line = gtk_widget_get_first_child(part->widget);
    self->line_key = g_intern_string(key);
    self->last_word = NULL;
    self->n_words = 0;
}

/* A label for each word, so that the line can break between any two. */
void tm_form_words(TmForm *self, const char *words)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    for (GStrv word = list; *word; word++) {
        if (!**word)
            continue;
        g_autofree char *shape = g_strdup_printf("word %u", self->n_words++);
        TmFormPart *part = tm_form_find_part(self, self->line_key, shape);
        if (!part->widget)
            part->widget = g_object_ref_sink(gtk_label_new(NULL));
        tm_label_show(GTK_LABEL(part->widget), *word);
        tm_form_place(self->line, part->widget, &self->last_word);
    }
}

/* GTK goes by their places, and takes items that are new and not yet laid out to come first. */
static gboolean focus_first(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_visible(child) &&
            (GTK_IS_EDITABLE(child) || GTK_IS_BUTTON(child) || GTK_IS_TEXT_VIEW(child)
                 ? gtk_widget_grab_focus(child)
                 : focus_first(child)))
            return TRUE;
    return FALSE;
}

static TmForm *make_popover(GtkMenuButton *button, TmFormFiller fill, TmFormAnswer answer, gpointer data)
{
    TmForm *form = g_object_new(TM_TYPE_FORM, "width-request", POPOVER_WIDTH, NULL);
    tm_form_attach(form, fill, answer, data);
    g_object_set(adw_bin_get_child(ADW_BIN(form)), "propagate-natural-height", TRUE, "max-content-height",
                 POPOVER_HEIGHT, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", form, NULL);
    tm_popover_let_clicks_through(popover);
    g_signal_connect_after(popover, "show", G_CALLBACK(focus_first), NULL);
    gtk_widget_add_css_class(popover, "blank-choices");
    gtk_menu_button_set_popover(button, popover);
    return form;
}

/* The popover takes its size before it is mapped. */
static void prepare_popover(GtkMenuButton *button, gpointer data)
{
    TmForm *form = data;
    g_clear_pointer(&form->sought, g_free);
    tm_form_fill(form);
}

void tm_form_pop_up_from(GtkMenuButton *button, TmFormFiller fill, TmFormAnswer answer, gpointer data)
{
    gtk_menu_button_set_create_popup_func(button, prepare_popover, make_popover(button, fill, answer, data),
                                          NULL);
}

/* A blank makes its popover only when it is first opened. */
static void prepare_blank(GtkMenuButton *button, gpointer data)
{
    TmFormPart *part = g_object_get_data(G_OBJECT(button), "tm-part");
    if (!part)
        return;
    if (!part->inner) {
        part->inner = make_popover(button, part->fill, part->form->answer, part->form->data);
        part->inner->blank = part->field;
    }
    prepare_popover(button, part->inner);
}

static GtkWidget *new_blank(TmFormPart *part, const char *key)
{
    GtkWidget *label = tm_label_new("", NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "name", key, "valign", GTK_ALIGN_CENTER, NULL);
    /* Its own layout would not give it the height for a second line. */
    gtk_widget_set_layout_manager(button, gtk_bin_layout_new());
    gtk_widget_add_css_class(button, "blank");
    g_object_set_data(G_OBJECT(button), "tm-part", part);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), prepare_blank, NULL, NULL);
    return button;
}

void tm_form_blank(TmForm *self, const char *key, TmField field, TmBlankLook look, TmFormFiller fill)
{
    TmFormPart *part = tm_form_find_part(self, key, self->line ? self->line_key : "blank");
    if (!part->widget) {
        part->controls[0] = new_blank(part, key);
        if (self->line)
            part->widget = g_object_ref_sink(part->controls[0]);
        else
            tm_form_build_row(part, key, NULL, FALSE);
    }
    GtkWidget *button = part->controls[0];
    tm_label_show(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(button))), field.words);
    tm_widget_set_style(button, "empty", look == TM_BLANK_EMPTY);
    tm_widget_set_style(button, "plain", look == TM_BLANK_BUTTON);
    tm_widget_set_style(button, "error", field.problem && !field.is_warning);
    if (self->line) {
        tm_form_keep_field(part, field);
        tm_widget_describe(button, field.title);
        tm_form_place(self->line, button, &self->last_word);
    } else {
        tm_form_show_row(self, part, field);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, field.words,
                                   -1);
    part->fill = fill;
    if (part->inner) {
        part->inner->blank = part->field;
        tm_form_update(part->inner);
    }
}

static gboolean open_when_placed(GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
    if (gtk_widget_get_width(button) == 0)
        return G_SOURCE_CONTINUE;
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
    return G_SOURCE_REMOVE;
}

/* In whichever group it is. NULL if there is none. */
static GtkWidget *find_widget(TmForm *self, const char *key, const char *shape)
{
    GHashTableIter iter;
    g_autofree char *ending = g_strjoin("\n", "", key, shape, NULL);
    g_hash_table_iter_init(&iter, self->parts);
    for (gpointer path, part; g_hash_table_iter_next(&iter, &path, &part);)
        if (g_str_has_suffix(path, ending))
            return ((TmFormPart *)part)->widget;
    return NULL;
}

void tm_form_open_blank(TmForm *self, const char *line, const char *key)
{
    if (find_widget(self, key, line))
        gtk_widget_add_tick_callback(find_widget(self, key, line), open_when_placed, NULL, NULL);
}

void tm_form_focus_line(TmForm *self, const char *line)
{
    GtkWidget *row = find_widget(self, line, "line");
    GtkWidget *piece = row ? gtk_widget_get_last_child(gtk_widget_get_first_child(row)) : NULL;
    while (piece && !gtk_widget_grab_focus(piece))
        piece = gtk_widget_get_prev_sibling(piece);
}

const TmField *tm_form_get_blank(TmForm *self)
{
    return &self->blank;
}

/* Items */

typedef struct {
    TmForm *form;
    TmField field;
    char *words;
} Pending;

static gboolean answer_pending(gpointer data)
{
    g_autofree Pending *pending = data;
    g_autofree char *words = pending->words;
    g_autoptr(TmForm) form = pending->form;
    pending->field.words = words;
    if (gtk_widget_get_root(GTK_WIDGET(form)))
        tm_form_give_answer(form, &pending->field);
    return G_SOURCE_REMOVE;
}

/* The answer may remove the very button that is being clicked, so it waits for the click to end. */
static void answer_soon(TmFormPart *part, const char *words, gboolean closes)
{
    Pending pending = {g_object_ref(part->form), part->field, g_strdup(words)};
    g_idle_add_full(G_PRIORITY_HIGH, answer_pending, g_memdup2(&pending, sizeof pending), NULL);
    if (closes)
        gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(part->widget, GTK_TYPE_POPOVER)));
}

static void on_item_clicked(TmFormPart *part)
{
    answer_soon(part, part->value, !part->field.numbers[1]);
}

static void keep_item(TmFormPart *part, TmField field, gboolean keeps_open)
{
    g_free(part->value);
    part->value = g_strdup(field.words);
    field.numbers[1] = keeps_open;
    tm_form_keep_field(part, field);
}

static void on_search_typed(TmFormPart *part, GtkEditable *entry)
{
    if (part->form->filling)
        return;
    g_free(part->form->sought);
    part->form->sought = g_strdup(gtk_editable_get_text(entry));
    tm_form_update(part->form);
}

static void on_search_entered(TmFormPart *part, GtkEditable *entry)
{
    if (!part->form->first_found || !*gtk_editable_get_text(entry))
        return;
    gtk_editable_select_region(entry, 0, -1);
    on_item_clicked(part->form->first_found);
}

void tm_form_search(TmForm *self, const char *key, const char *topic)
{
    TmFormPart *part = tm_form_find_part(self, key, "search");
    if (!part->widget) {
        part->widget = part->controls[0] = g_object_ref_sink(
            g_object_new(GTK_TYPE_ENTRY, "name", key, "primary-icon-name", "system-search-symbolic",
                         "placeholder-text", _("Search"), "enable-undo", FALSE, NULL));
        gtk_widget_add_css_class(part->widget, "prompt");
        gtk_accessible_update_property(GTK_ACCESSIBLE(part->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _("Search"), -1);
        g_object_set_data(G_OBJECT(part->widget), "tm-part", part);
        g_signal_connect(part->widget, "icon-press", G_CALLBACK(gtk_widget_grab_focus), NULL);
        g_signal_connect_swapped(part->widget, "changed", G_CALLBACK(on_search_typed), part);
        g_signal_connect_swapped(part->widget, "activate", G_CALLBACK(on_search_entered), part);
    }
    if (!self->sought || g_strcmp0(topic, self->topic) != 0) {
        g_free(self->sought);
        g_free(self->topic);
        self->sought = g_strdup("");
        self->topic = g_strdup(topic);
        gtk_editable_set_text(GTK_EDITABLE(part->widget), "");
    }
    self->is_searched = TRUE;
    tm_form_place(self->card, part->widget, &self->last_row);
}

void tm_form_end_search(TmForm *self)
{
    if (!self->is_searched || self->first_found)
        return;
    tm_form_line(self, "nothing", (TmField){0}, 0);
    tm_form_words(self, _("Nothing matches."));
}

void tm_form_heading(TmForm *self, const char *title)
{
    self->next_heading = g_intern_string(title);
}

static gboolean is_sought(TmForm *self, const char *key, const TmField *field)
{
    g_autoptr(GString) words = g_string_new(key);
    const char *more[] = {field->title, field->text, field->keywords};
    for (gsize i = 0; i < G_N_ELEMENTS(more); i++)
        g_string_append_printf(words, " %s", more[i] ? more[i] : "");
    return g_str_match_string(self->sought, words->str, TRUE);
}

void tm_form_item(TmForm *self, const char *key, TmField field, gboolean keeps_open)
{
    if (self->is_searched && !is_sought(self, key, &field))
        return;
    if (self->next_heading && self->next_heading != self->last_heading)
        tm_form_group(self, self->next_heading, self->next_heading, TM_NO_COLOR);
    self->last_heading = self->next_heading;
    TmFormPart *part = tm_form_find_part(self, key, "item");
    if (self->is_searched && !self->first_found)
        self->first_found = part;
    if (!part->widget) {
        GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, NULL);
        part->title = GTK_LABEL(tm_label_new("", NULL));
        part->text = GTK_LABEL(tm_label_new("", "explanation"));
        g_object_set(part->title, "hexpand", TRUE, "max-width-chars", 24, NULL);
        g_object_set(part->text, "max-width-chars", 24, NULL);
        gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(part->title), 0, 0, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(part->text), 0, 1, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), gtk_image_new_from_icon_name("object-select-symbolic"), 1, 0, 1, 1);
        part->widget = part->controls[0] = g_object_ref_sink(
            g_object_new(GTK_TYPE_BUTTON, "child", grid, "name", key, "has-frame", FALSE, NULL));
        gtk_widget_add_css_class(part->widget, "item");
        g_object_set_data(G_OBJECT(part->widget), "tm-part", part);
        g_signal_connect_swapped(part->widget, "clicked", G_CALLBACK(on_item_clicked), part);
    }
    tm_label_show(part->title, field.title);
    tm_label_show(part->text, field.text);
    gtk_widget_set_visible(gtk_widget_get_last_child(gtk_widget_get_parent(GTK_WIDGET(part->title))),
                           field.numbers[0]);
    gtk_accessible_update_property(GTK_ACCESSIBLE(part->widget), GTK_ACCESSIBLE_PROPERTY_LABEL, field.title,
                                   -1);
    keep_item(part, field, keeps_open);
    tm_form_place(self->card, part->widget, &self->last_row);
}

/* The pointer leaves the keyboard in the form's entry, so that Enter does not press anything again. */
static void on_chip_clicked(TmFormPart *part)
{
    if (!gtk_widget_is_focus(part->widget))
        gtk_widget_grab_focus(GTK_WIDGET(part->form));
    on_item_clicked(part);
}

void tm_form_chip(TmForm *self, const char *key, TmField field, const char *label)
{
    TmFormPart *part = tm_form_find_part(self, key, "chip");
    if (!part->widget) {
        part->widget = part->controls[0] = g_object_ref_sink(
            g_object_new(GTK_TYPE_BUTTON, "label", label, "name", key, "focus-on-click", FALSE, NULL));
        gtk_widget_add_css_class(part->widget, "chip");
        tm_widget_describe(part->widget, field.title);
        g_signal_connect_swapped(part->widget, "clicked", G_CALLBACK(on_chip_clicked), part);
    }
    keep_item(part, field, TRUE);
    tm_form_place(self->line, part->widget, &self->last_word);
}

static void on_prompt_entered(TmFormPart *part, GtkEditable *entry)
{
    g_autofree char *words = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    gtk_editable_set_text(entry, "");
    if (*words)
        answer_soon(part, words, TRUE);
}

void tm_form_prompt(TmForm *self, const char *key, TmField field)
{
    TmFormPart *part = tm_form_find_part(self, key, "prompt");
    if (!part->widget) {
        part->widget = part->controls[0] = g_object_ref_sink(g_object_new(GTK_TYPE_ENTRY, "name", key, NULL));
        gtk_widget_add_css_class(part->widget, "prompt");
        g_object_set_data(G_OBJECT(part->widget), "tm-part", part);
        g_signal_connect_swapped(part->widget, "activate", G_CALLBACK(on_prompt_entered), part);
    }
    gtk_entry_set_placeholder_text(GTK_ENTRY(part->widget), field.title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(part->widget), GTK_ACCESSIBLE_PROPERTY_LABEL, field.title,
                                   -1);
    tm_form_keep_field(part, field);
    tm_form_place(self->card, part->widget, &self->last_row);
}
