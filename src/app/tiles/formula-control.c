/* An entry for a formula, with a menu of the pieces that can stand in it. */
#include "app/tiles/choices.h"
#include "app/tiles/rule-controls.h"
#include "app/widgets/helpers.h"
#include "app/widgets/live-entry.h"
#include "app/widgets/words.h"
#include "formats/tileset/rule-reader.h"

#define INSERT "formula.insert"

static const struct {
    const char *label, *piece;
} operators[] = {
    {N_("Plus"), " + "},
    {N_("Minus"), " - "},
    {N_("Times"), " * "},
    {N_("Divided by, rounding down"), " / "},
    {N_("Equals"), " = "},
    {N_("Is at least"), " >= "},
    {N_("Is at most"), " <= "},
    {N_("And"), " and "},
    {N_("Or"), " or "},
    {N_("Not"), "not "},
    {N_("The smaller of two"), "min(1, 2)"},
    {N_("The larger of two"), "max(1, 2)"},
    {N_("One or the other, by a test"), "if(1, 2, 0)"},
};

static gboolean ends_with_operand(const char *text)
{
    g_autofree char *spaced = g_strchomp(g_strconcat(" ", text, NULL));
    gsize length = strlen(spaced);
    return length > 0 && (g_ascii_isalnum(spaced[length - 1]) || spaced[length - 1] == ')') &&
           !g_str_has_suffix(spaced, " and") && !g_str_has_suffix(spaced, " or") &&
           !g_str_has_suffix(spaced, " not");
}

/* At the cursor, or at the end if the cursor was never placed. Two things in a row are added up. */
static void insert(GSimpleAction *action, GVariant *parameter, gpointer entry)
{
    const char *piece = g_variant_get_string(parameter, NULL);
    int position = gtk_editable_get_position(entry);
    position = position > 0 ? position : gtk_entry_get_text_length(entry);
    g_autofree char *before = gtk_editable_get_chars(entry, 0, position);
    g_autofree char *text = g_strconcat(*piece != ' ' && ends_with_operand(before) ? " + " : "", piece, NULL);
    gtk_editable_insert_text(entry, text, -1, &position);
    gtk_entry_grab_focus_without_selecting(entry);
    gtk_editable_set_position(entry, position);
}

static void add_submenu(GMenu *menu, const char *label, GMenu *submenu)
{
    if (g_menu_model_get_n_items(G_MENU_MODEL(submenu)) > 0)
        g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

static void add_names(GMenu *menu, const TmTileSet *set, TmQuantity quantity)
{
    TmNameKind kind = tm_quantities[quantity].names;
    g_autofree const char **names = tm_rule_names(set->declared, kind);
    g_autoptr(GMenu) submenu = g_menu_new();
    for (const char **name = names; *name; name++) {
        g_autofree char *piece = g_strdup_printf("%s(%s)", tm_quantities[quantity].name, *name);
        tm_menu_add_choice(submenu, tm_words_name(set, kind, *name), INSERT, piece);
    }
    add_submenu(menu, _(tm_quantities[quantity].help), submenu);
}

static void fill_menu(GtkMenuButton *button, gpointer field)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) signs = g_menu_new();
    GMenu *plain = tm_menu_add_section(menu);
    GMenu *named = tm_menu_add_section(menu);
    for (TmQuantity quantity = 0; quantity < TM_N_QUANTITIES; quantity++) {
        if (!tm_rule_can_ask(tm_rule_field_get_element(field), quantity))
            continue;
        if (quantity < TM_QUANTITY_COUNT)
            tm_menu_add_choice(plain, _(tm_quantities[quantity].help), INSERT, tm_quantities[quantity].name);
        else
            add_names(named, tm_rule_field_get_set(field), quantity);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(operators); i++)
        tm_menu_add_choice(signs, _(operators[i].label), INSERT, operators[i].piece);
    add_submenu(tm_menu_add_section(menu), _("Sums and comparisons"), signs);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *make_formula(TmRuleField *field)
{
    static const GActionEntry entries[] = {{.name = "insert", .activate = insert, .parameter_type = "s"}};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *entry = g_object_new(TM_TYPE_LIVE_ENTRY, "hexpand", TRUE, "name", "control", NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Insert"), "name", "insert", NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), entry);
    gtk_widget_insert_action_group(box, "formula", G_ACTION_GROUP(actions));

    tm_rule_field_name_control(field, entry);
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), tm_rule_field_get_attribute(field)->usual);
    gtk_widget_add_css_class(entry, "monospace");
    g_signal_connect_swapped(entry, "edited", G_CALLBACK(tm_rule_field_commit), field);
    tm_widget_describe(button, _("Insert a Piece of Formula"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, field, NULL);
    gtk_widget_add_css_class(box, "linked");
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static void show_formula(TmRuleField *field, GtkWidget *box, const char *value)
{
    tm_live_entry_set_value(TM_LIVE_ENTRY(gtk_widget_get_first_child(box)), value);
}

const TmRuleControl tm_formula_control = {make_formula, show_formula, TRUE};
