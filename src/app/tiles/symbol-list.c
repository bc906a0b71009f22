#include "app/tiles/symbol-list.h"

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "app/widgets/words.h"
#include "art/tile/symbols.h"
#include "formats/catalog.h"
#include "formats/tileset/rule-names.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    GALLERY_COLUMNS = 4,
    MAX_NAMED_CHIPS = 1, /* With more, only the pictures fit */
};

struct _TmSymbolList {
    AdwBin parent_instance;

    TmTileSet *set;
    const TmTerrain *terrain;
    TmSymbols symbols;
    GtkBox *chips;
    GtkMenuButton *add_symbol;
    GtkGrid *gallery;
    GtkEditable *symbol_name;
};

G_DEFINE_FINAL_TYPE(TmSymbolList, tm_symbol_list, ADW_TYPE_BIN)

static guint added_signal, removed_signal;

static void add(TmSymbolList *self, const char *name)
{
    g_autofree char *chosen = g_strdup(name);
    gtk_menu_button_popdown(self->add_symbol);
    g_signal_emit(self, added_signal, 0, chosen);
}

static void on_choice_clicked(TmSymbolList *self, GtkWidget *button)
{
    add(self, gtk_widget_get_name(button));
}

static void on_name_entered(TmSymbolList *self)
{
    GtkWidget *first = gtk_grid_get_child_at(self->gallery, 0, 0);
    if (first && *gtk_editable_get_text(self->symbol_name))
        on_choice_clicked(self, first);
}

static void on_chip_clicked(TmSymbolList *self, GtkWidget *button)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->add_symbol), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->add_symbol));
    g_signal_emit(self, removed_signal, 0, gtk_widget_get_name(button));
}

static GtkWidget *symbol_button(const TmTileSet *set, const char *name, GtkOrientation orientation, int size,
                                gboolean named)
{
    gboolean upright = orientation == GTK_ORIENTATION_VERTICAL;
    GtkBox *box = GTK_BOX(gtk_box_new(orientation, 4));
    gtk_box_append(box, tm_symbol_picture_new(set, name, size));
    if (named)
        gtk_box_append(box,
                       g_object_new(GTK_TYPE_LABEL, "label", tm_words_name(set, TM_NAME_SYMBOL, name),
                                    "ellipsize", upright ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "wrap",
                                    upright, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 14, NULL));
    return g_object_new(GTK_TYPE_BUTTON, "child", box, "name", name, NULL);
}

typedef struct {
    const char *name;
    const TmTileSet *home; /* The set that gives it its name and picture */
    guint n_sets;          /* Those that have it on this kind of part; the most for the set's own */
    gboolean is_used;      /* By any built-in set */
} Choice;

static void add_choice(TmSymbolList *self, const TmTileSet *home, const char *name, int place)
{
    GtkWidget *button = symbol_button(home, name, GTK_ORIENTATION_VERTICAL, 36, TRUE);
    gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
    tm_widget_describe(button, tm_words_name(home, TM_NAME_SYMBOL, name));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_choice_clicked), self);
    gtk_grid_attach(self->gallery, button, place % GALLERY_COLUMNS, place / GALLERY_COLUMNS, 1, 1);
}

static gboolean has_symbol(const TmSymbols *symbols, const char *name)
{
    for (guint i = 0; i < symbols->count; i++)
        if (g_str_equal(symbols->names[i], name))
            return TRUE;
    return FALSE;
}

static gboolean stands_on(const TmTile *tile, const TmTerrain *terrain, const char *name)
{
    gboolean found = !terrain && has_symbol(&tile->symbols, name);
    for (guint i = 0; i < tile->n_segments; i++)
        found |= tile->segments[i].terrain == terrain && has_symbol(&tile->segments[i].symbols, name);
    return found;
}

static Choice look_up(TmSymbolList *self, const char *name)
{
    Choice choice = {name, self->set, 0, FALSE};
    if (tm_declared_sign_find(self->set->declared->symbols, name))
        return (Choice){name, self->set, G_MAXINT, FALSE};
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++) {
        gboolean is_there = FALSE;
        for (guint i = 0; i < (*set)->tiles->len && !is_there; i++) {
            is_there = stands_on((*set)->tiles->pdata[i], self->terrain, name);
            choice.is_used |= tm_tile_has_symbol((*set)->tiles->pdata[i], name);
        }
        choice.n_sets += is_there;
        if (choice.home == self->set && tm_declared_sign_find((*set)->declared->symbols, name))
            choice.home = *set;
    }
    return choice;
}

static int compare_choices(gconstpointer a, gconstpointer b)
{
    return (int)((const Choice *)b)->n_sets - (int)((const Choice *)a)->n_sets;
}

/* Of Choice: the set's own, and then the commonest. */
static GArray *list_symbols(TmSymbolList *self)
{
    g_autofree const char **names = tm_rule_names(self->set->declared, TM_NAME_SYMBOL);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Choice));
    for (guint i = 0; names[i]; i++)
        g_array_append_vals(all, (Choice[]){look_up(self, names[i])}, 1);
    for (guint i = 0; tm_symbol_nth_name(i); i++)
        if (!g_strv_contains(names, tm_symbol_nth_name(i)))
            g_array_append_vals(all, (Choice[]){look_up(self, tm_symbol_nth_name(i))}, 1);
    g_array_sort(all, compare_choices);
    return all;
}

/* Another set's symbol suits the places where that set has it. Its unseen markers must be searched for. */
static gboolean is_offered(const Choice *choice, const char *typed)
{
    g_autofree char *words =
        g_strjoin(" ", choice->name, tm_words_name(choice->home, TM_NAME_SYMBOL, choice->name), NULL);
    if ((choice->is_used && choice->n_sets == 0) || !g_str_match_string(typed, words, TRUE))
        return FALSE;
    g_auto(TmSymbolLook) look = tm_symbol_look(choice->home, choice->name);
    return *typed || !choice->is_used || !look.is_unseen;
}

/* What is typed comes first if it is a symbol's id, and otherwise last, as a new one. */
static void fill_gallery(TmSymbolList *self)
{
    const char *typed = gtk_editable_get_text(self->symbol_name);
    g_autofree char *id = g_strdelimit(g_strstrip(g_utf8_strdown(typed, -1)), " ,\t", '-');
    g_autoptr(GArray) choices = list_symbols(self);
    const Choice *all = (const Choice *)choices->data;
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->gallery)));)
        gtk_grid_remove(self->gallery, child);
    int place = 0;
    for (guint i = 0; i < choices->len; i++)
        if (g_str_equal(all[i].name, id))
            add_choice(self, all[i].home, id, place++);
    gboolean is_known = place > 0;
    for (guint i = 0; i < choices->len; i++)
        if (!g_str_equal(all[i].name, id) && is_offered(&all[i], typed))
            add_choice(self, all[i].home, all[i].name, place++);
    g_autofree char *own = g_strstrip(g_strdup(typed));
    if (*own && !is_known)
        add_choice(self, self->set, own, place);
}

static void on_gallery_shown(TmSymbolList *self)
{
    gtk_editable_set_text(self->symbol_name, "");
    fill_gallery(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->symbol_name));
}

static void add_chip(TmSymbolList *self, const char *name)
{
    gboolean named = self->symbols.count <= MAX_NAMED_CHIPS;
    GtkWidget *chip = symbol_button(self->set, name, GTK_ORIENTATION_HORIZONTAL, 22, named);
    g_autofree char *tooltip =
        g_strdup_printf(_("Remove “%s”"), tm_words_name(self->set, TM_NAME_SYMBOL, name));
    if (named)
        gtk_box_append(GTK_BOX(gtk_button_get_child(GTK_BUTTON(chip))),
                       gtk_image_new_from_icon_name("window-close-symbolic"));
    gtk_widget_add_css_class(chip, "symbol-chip");
    tm_widget_describe(chip, tooltip);
    g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip_clicked), self);
    gtk_box_append(self->chips, chip);
}

void tm_symbol_list_set(TmSymbolList *self, const TmTileSet *set, const TmTerrain *terrain,
                        const TmSymbols *symbols)
{
    self->terrain = terrain;
    g_autoptr(TmTileSet) old = self->set;
    gboolean looks_same =
        old == set || (old && old->declared->symbols->len + set->declared->symbols->len == 0);
    self->set = tm_tile_set_ref((TmTileSet *)set);
    gtk_widget_set_sensitive(GTK_WIDGET(self->add_symbol), symbols->count < TM_MAX_SYMBOLS);
    if (looks_same && symbols->count == self->symbols.count &&
        memcmp(symbols->names, self->symbols.names, symbols->count * sizeof symbols->names[0]) == 0)
        return;
    self->symbols = *symbols;
    tm_box_clear(self->chips);
    for (guint i = 0; i < symbols->count; i++)
        add_chip(self, symbols->names[i]);
}

static void tm_symbol_list_finalize(GObject *object)
{
    g_clear_pointer(&TM_SYMBOL_LIST(object)->set, tm_tile_set_unref);
    G_OBJECT_CLASS(tm_symbol_list_parent_class)->finalize(object);
}

static void tm_symbol_list_class_init(TmSymbolListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_symbol_list_finalize;
    added_signal = tm_signal_new(class, "added", 1, G_TYPE_STRING);
    removed_signal = tm_signal_new(class, "removed", 1, G_TYPE_STRING);

    TM_TEMPLATE(class, TmSymbolList, "tiles/symbol-list.ui", chips, add_symbol, gallery, symbol_name);
    TM_HANDLERS(class, on_gallery_shown, fill_gallery, on_name_entered);
}

static void tm_symbol_list_init(TmSymbolList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
