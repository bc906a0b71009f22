#include "app/tiles/rule-controls.h"

#include "app/tiles/choices.h"
#include "app/tiles/picker.h"
#include "app/tiles/picture-button.h"
#include "app/widgets/live-entry.h"
#include "app/widgets/words.h"
#include "formats/tileset/rule-reader.h"

enum {
    ENTRY_CHARS = 18
};

static GtkWidget *named(TmRuleField *field, GtkWidget *control)
{
    gtk_widget_set_name(control, "control");
    tm_rule_field_name_control(field, control);
    return control;
}

/* The new terrain that the field is about, or NULL. */
static const TmTerrain *get_terrain(TmRuleField *field)
{
    const char *id = tm_rule_get(tm_rule_field_get_element(field), "id");
    g_autofree char *lower = g_ascii_strdown(id ? id : "", -1);
    return tm_declarations_find_terrain(tm_rule_field_get_set(field)->declared, lower);
}

/* Text */

/* Calls back on Enter, and before the entry puts its text right on losing the focus. */
static GtkWidget *make_entry(TmRuleField *field, GCallback finished)
{
    GtkWidget *entry = g_object_new(TM_TYPE_LIVE_ENTRY, "width-chars", ENTRY_CHARS, NULL);
    g_signal_connect_object(entry, "finished", finished, field, G_CONNECT_SWAPPED);
    return named(field, entry);
}

static void finish_name(TmRuleField *field)
{
    if (!tm_rule_field_takes_input(field))
        return;
    char *text = tm_edit_name_rule_id(tm_rule_field_get_element(field));
    if (text)
        tm_set_model_apply(tm_panel_get_model(field), text);
}

static GtkWidget *make_text(TmRuleField *field)
{
    GtkWidget *entry = make_entry(field, G_CALLBACK(finish_name));
    g_signal_connect_swapped(entry, "edited", G_CALLBACK(tm_rule_field_commit), field);
    return entry;
}

static void finish_id(TmRuleField *field, const char *text)
{
    if (tm_rule_field_takes_input(field) &&
        g_strcmp0(text, tm_xml_get(tm_rule_field_get_element(field), "id")) != 0)
        tm_rule_field_commit(field, text);
}

/* An id is taken only when it is whole: half of "innkeeper" would capture every use of "inn". */
static GtkWidget *make_id(TmRuleField *field)
{
    GtkWidget *entry = make_entry(field, G_CALLBACK(finish_id));
    tm_live_entry_defer(TM_LIVE_ENTRY(entry));
    return entry;
}

static void show_text(TmRuleField *field, GtkWidget *entry, const char *value)
{
    tm_live_entry_set_value(TM_LIVE_ENTRY(entry), value);
}

static GtkWidget *make_letter(TmRuleField *field)
{
    GtkWidget *entry = make_text(field);
    g_object_set(entry, "width-chars", 3, "max-width-chars", 3, "max-length", 1, "xalign", 0.5, NULL);
    return entry;
}

static void show_letter(TmRuleField *field, GtkWidget *entry, const char *value)
{
    const TmTerrain *terrain = get_terrain(field);
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), terrain ? (char[]){terrain->letter, '\0'} : "");
    show_text(field, entry, value);
}

/* Numbers */

static void on_number_changed(TmRuleField *field, GtkSpinButton *button)
{
    g_autofree char *text = g_strdup_printf("%d", gtk_spin_button_get_value_as_int(button));
    tm_rule_field_commit(field, text);
}

static GtkWidget *make_number(TmRuleField *field)
{
    const TmRuleAttribute *attribute = tm_rule_field_get_attribute(field);
    GtkWidget *button = gtk_spin_button_new_with_range(attribute->min, attribute->max, 1);
    g_signal_connect_object(button, "value-changed", G_CALLBACK(on_number_changed), field, G_CONNECT_SWAPPED);
    return named(field, button);
}

static void show_number(TmRuleField *field, GtkWidget *button, const char *value)
{
    const char *text = value ? value : tm_rule_field_get_attribute(field)->usual;
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(button), (double)g_ascii_strtoll(text, NULL, 10));
}

/* Colours */

static guint to_byte(float share)
{
    return (guint)(share * 255 + 0.5F);
}

static void on_color_set(TmRuleField *field, GtkColorChooser *button)
{
    GdkRGBA color;
    gtk_color_chooser_get_rgba(button, &color);
    g_autofree char *text =
        g_strdup_printf("#%02x%02x%02x", to_byte(color.red), to_byte(color.green), to_byte(color.blue));
    tm_rule_field_commit(field, text);
}

static GtkWidget *make_color(TmRuleField *field)
{
    GtkWidget *button = g_object_new(GTK_TYPE_COLOR_BUTTON, "modal", TRUE, NULL);
    g_signal_connect_swapped(button, "color-set", G_CALLBACK(on_color_set), field);
    return named(field, button);
}

static void show_color(TmRuleField *field, GtkWidget *button, const char *value)
{
    const TmTerrain *terrain = get_terrain(field);
    guint32 rgb = terrain ? terrain->color : 0;
    GdkRGBA color = {(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 0xFF) / 255, (float)(rgb & 0xFF) / 255, 1};
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(button), &color);
}

/* One of several */

static GStrv get_words(TmRuleField *field)
{
    return tm_rule_attribute_words(tm_rule_field_get_attribute(field),
                                   tm_rule_field_get_set(field)->declared);
}

static void on_chosen(TmRuleField *field, GParamSpec *spec, GtkDropDown *list)
{
    if (!tm_rule_field_takes_input(field))
        return;
    g_auto(GStrv) words = get_words(field);
    if (gtk_drop_down_get_selected(list) < g_strv_length(words))
        tm_rule_field_commit(field, words[gtk_drop_down_get_selected(list)]);
}

static GtkWidget *make_list(TmRuleField *field, GCallback chosen)
{
    GtkWidget *list = tm_drop_down_new();
    g_signal_connect_object(list, "notify::selected", chosen, field, G_CONNECT_SWAPPED);
    return named(field, list);
}

static GtkWidget *make_choice(TmRuleField *field)
{
    return make_list(field, G_CALLBACK(on_chosen));
}

static void show_choice(TmRuleField *field, GtkWidget *list, const char *value)
{
    const TmRuleAttribute *attribute = tm_rule_field_get_attribute(field);
    g_auto(GStrv) words = get_words(field);
    g_autofree const char **labels = g_new0(const char *, g_strv_length(words) + 2);
    guint count = 0;
    for (; words[count]; count++)
        labels[count] = attribute->choices
                            ? _(attribute->choice_labels[count])
                            : tm_words_name(tm_rule_field_get_set(field), attribute->names, words[count]);
    const char *shown = value ? value : attribute->usual;
    int index = shown ? tm_keyword_index(shown, (const char *const *)words) : 0;
    labels[count] = index < 0 ? shown : NULL;
    tm_drop_down_show(GTK_DROP_DOWN(list), labels, index < 0 ? count : (guint)index);
}

/* Any of several */

/* The choices before the names. */
enum {
    CHOICE_ANY,
    CHOICE_NOBODY,
    N_FIXED_CHOICES
};

static void on_name_toggled(TmRuleField *field, guint index)
{
    if (index < N_FIXED_CHOICES) {
        tm_rule_field_commit(field, index == CHOICE_ANY ? NULL : "none");
        return;
    }
    g_auto(GStrv) words = get_words(field);
    g_auto(GStrv) written =
        tm_xml_get_words(tm_rule_field_get_element(field), tm_rule_field_get_attribute(field)->name);
    g_autoptr(GString) value = g_string_new(NULL);
    for (guint i = 0; words[i]; i++)
        if ((tm_keyword_index(words[i], (const char *const *)written) >= 0) != (i + N_FIXED_CHOICES == index))
            g_string_append_printf(value, "%s ", words[i]);
    tm_rule_field_commit(field, value->str);
}

static GtkWidget *make_names(TmRuleField *field)
{
    GtkWidget *picker = g_object_new(TM_TYPE_PICKER, "folded", TRUE, "name", "control", NULL);
    g_object_set(picker, "label", _(tm_rule_field_get_attribute(field)->label), NULL);
    g_signal_connect_swapped(picker, "toggled", G_CALLBACK(on_name_toggled), field);
    return picker;
}

static void show_names(TmRuleField *field, GtkWidget *picker, const char *value)
{
    const TmRuleAttribute *attribute = tm_rule_field_get_attribute(field);
    gboolean of_figures = attribute->names == TM_NAME_FIGURE;
    const char *labels[TM_PICKER_MAX_CHOICES] = {of_figures ? _("Any follower") : _("Any terrain"),
                                                 of_figures ? _("Nobody") : NULL};
    g_auto(GStrv) words = get_words(field);
    g_auto(GStrv) written = tm_xml_get_words(tm_rule_field_get_element(field), attribute->name);
    guint count = N_FIXED_CHOICES;
    guint chosen = 0;
    for (GStrv word = words; *word && count < TM_PICKER_MAX_CHOICES; word++, count++) {
        labels[count] = tm_words_name(tm_rule_field_get_set(field), attribute->names, *word);
        chosen |= tm_keyword_index(*word, (const char *const *)written) >= 0 ? TM_BIT(count) : 0;
    }
    tm_picker_set(TM_PICKER(picker), labels, count,
                  chosen ? chosen : TM_BIT(value ? CHOICE_NOBODY : CHOICE_ANY));
}

/* Pictures */

static GtkWidget *make_picture(TmRuleField *field)
{
    GtkWidget *button = g_object_new(TM_TYPE_PICTURE_BUTTON, NULL);
    g_signal_connect_swapped(button, "chosen", G_CALLBACK(tm_rule_field_commit), field);
    return button;
}

static void show_picture(TmRuleField *field, GtkWidget *button, const char *value)
{
    tm_picture_button_set(TM_PICTURE_BUTTON(button), tm_panel_get_model(field), value);
}

const TmRuleControl *tm_rule_control_for(const TmRuleAttribute *attribute)
{
    static const TmRuleControl controls[] = {
        [TM_ATTRIBUTE_ID] = {make_id, show_text, FALSE},
        [TM_ATTRIBUTE_TEXT] = {make_text, show_text, FALSE},
        [TM_ATTRIBUTE_WORDS] = {make_text, show_text, FALSE},
        [TM_ATTRIBUTE_LETTER] = {make_letter, show_letter, FALSE},
        [TM_ATTRIBUTE_NUMBER] = {make_number, show_number, FALSE},
        [TM_ATTRIBUTE_COLOR] = {make_color, show_color, FALSE},
        [TM_ATTRIBUTE_CHOICE] = {make_choice, show_choice, FALSE},
        [TM_ATTRIBUTE_NAME] = {make_choice, show_choice, FALSE},
        [TM_ATTRIBUTE_NAMES] = {make_names, show_names, FALSE},
        [TM_ATTRIBUTE_PICTURE] = {make_picture, show_picture, FALSE},
    };
    if (attribute->type == TM_ATTRIBUTE_FORMULA)
        return &tm_formula_control;
    return attribute->type == TM_ATTRIBUTE_ICON ? &tm_icon_control : &controls[attribute->type];
}

/* A value's kind of change */

static guint find_change(const TmXmlElement *element)
{
    guint change = 0;
    while (change < TM_N_CHANGES && !tm_xml_get(element, tm_change_names[change]))
        change++;
    return change;
}

static void on_change_chosen(TmRuleField *field, GParamSpec *spec, GtkDropDown *list)
{
    guint change = gtk_drop_down_get_selected(list);
    if (!tm_rule_field_takes_input(field) || change >= TM_N_CHANGES)
        return;
    const TmXmlElement *element = tm_rule_field_get_element(field);
    guint old = find_change(element);
    const char *formula = old < TM_N_CHANGES ? tm_rule_get(element, tm_change_names[old]) : NULL;
    tm_set_model_apply(tm_panel_get_model(field),
                       tm_edit_set_rule_attribute(element, tm_change_names[change], formula ? formula : "1"));
}

static GtkWidget *make_change(TmRuleField *field)
{
    return make_list(field, G_CALLBACK(on_change_chosen));
}

static void show_change(TmRuleField *field, GtkWidget *list, const char *value)
{
    const TmXmlElement *element = tm_rule_field_get_element(field);
    const char *labels[TM_N_CHANGES + 2] = {NULL};
    for (guint i = 0; i < TM_N_CHANGES; i++)
        labels[i] = _(tm_rule_attribute_find(tm_rule_element_find(element->name), tm_change_names[i])->label);
    labels[TM_N_CHANGES] = find_change(element) == TM_N_CHANGES ? _("None") : NULL;
    tm_drop_down_show(GTK_DROP_DOWN(list), labels, find_change(element));
}

GtkWidget *tm_rule_alternatives_new(TmSetModel *model, const TmXmlElement *element)
{
    static const TmRuleAttribute attribute = {
        .name = "change", .label = N_("Change"), .help = N_("What it does to the sum")};
    static const TmRuleControl control = {make_change, show_change, FALSE};
    return tm_rule_field_new(model, element, &attribute, &control);
}
