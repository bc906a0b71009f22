#include "app/report/coverage-page.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "words/names.h"

#define PICTURE_SIZE 72
#define MAX_CARDS 160 /* In each group */
#define MAX_NAMED_TILES 8

struct _TmCoveragePage {
    AdwBin parent_instance;

    GPtrArray *sets;
    TmCoverage *coverage;

    GtkLabel *summary, *key, *advice, *overflow;
    GtkProgressBar *meter;
    GtkWidget *missing_group, *present_group;
    GtkFlowBox *missing, *present;
};

G_DEFINE_FINAL_TYPE(TmCoveragePage, tm_coverage_page, ADW_TYPE_BIN)

const TmEdgePattern *tm_coverage_page_get_pattern(TmCoveragePage *self, guint index)
{
    gboolean exists = self->coverage && index < self->coverage->patterns->len;
    return exists ? &g_array_index(self->coverage->patterns, TmEdgePattern, index) : NULL;
}

void tm_coverage_page_focus(TmCoveragePage *self)
{
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static GtkWidget *new_face(const TmEdgePattern *pattern, const char *note, const char *style)
{
    GtkGrid *face =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "halign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
    GtkWidget *picture = tm_tile_picture_new(PICTURE_SIZE);
    TmTile sketch = tm_edge_pattern_sketch(pattern);
    tm_tile_picture_set(TM_TILE_PICTURE(picture), &sketch, 0);
    gtk_grid_attach(face, picture, 0, 0, 2, 1);
    gtk_grid_attach(face,
                    g_object_new(GTK_TYPE_LABEL, "label", pattern->letters, "xalign", 0.0, "hexpand", TRUE,
                                 "css-classes", (const char *[]){"caption-heading", NULL}, NULL),
                    0, 1, 1, 1);
    gtk_grid_attach(face,
                    g_object_new(GTK_TYPE_LABEL, "label", note, "css-classes",
                                 (const char *[]){style, "numeric", NULL}, NULL),
                    1, 1, 1, 1);
    return GTK_WIDGET(face);
}

static void add_hole(TmCoveragePage *self, const TmEdgePattern *pattern, guint index)
{
    g_autofree char *description = g_strdup_printf(_("Make a tile with the edges %s"), pattern->letters);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", pattern->letters, "child", new_face(pattern, "+", "heading"),
                     "css-classes", (const char *[]){"flat", "hole", NULL}, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "report.add-tile");
    tm_widget_describe(button, description);
    gtk_flow_box_append(self->missing,
                        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", button, NULL));
}

static char *describe_pattern(const TmEdgePattern *pattern)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(pattern->tiles->len, MAX_NAMED_TILES); i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               ((const TmTile *)pattern->tiles->pdata[i])->name);
    if (pattern->tiles->len > MAX_NAMED_TILES)
        g_string_append(names, "…");
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%1$u tile has the edges %2$s: %3$s",
                                       "%1$u tiles have the edges %2$s: %3$s", pattern->copies),
                           (guint)pattern->copies, pattern->letters, names->str);
}

static void add_pattern(TmCoveragePage *self, const TmEdgePattern *pattern)
{
    g_autofree char *count = g_strdup_printf("×%u", (guint)pattern->copies);
    g_autofree char *description = describe_pattern(pattern);
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", new_face(pattern, count, "caption"),
                                   "css-classes", (const char *[]){"card", "pattern", NULL}, NULL);
    tm_widget_describe(card, description);
    gtk_flow_box_append(self->present, card);
}

static void clear(GtkFlowBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_flow_box_remove(box, child);
}

static void show_patterns(TmCoveragePage *self)
{
    guint holes = 0;
    guint filled = 0;
    const TmEdgePattern *pattern;
    clear(self->missing);
    clear(self->present);
    for (guint i = 0; (pattern = tm_coverage_page_get_pattern(self, i)); i++) {
        if (!pattern->tiles && holes++ < MAX_CARDS)
            add_hole(self, pattern, i);
        if (pattern->tiles && filled++ < MAX_CARDS)
            add_pattern(self, pattern);
    }
    gtk_widget_set_visible(self->missing_group, holes > 0);
    gtk_widget_set_visible(self->present_group, filled > 0);
    gtk_progress_bar_set_fraction(self->meter, (double)filled / MAX(filled + holes, 1));
    tm_label_printf(self->overflow, _("Only the first %d patterns of each group are drawn."), MAX_CARDS);
    gtk_widget_set_visible(GTK_WIDGET(self->overflow), MAX(holes, filled) > MAX_CARDS);
}

static void show_key(TmCoveragePage *self)
{
    g_autoptr(GString) key = g_string_new(NULL);
    for (guint i = 0; self->coverage && i < self->coverage->terrains->len; i++) {
        const TmTerrain *terrain = self->coverage->terrains->pdata[i];
        g_string_append_printf(key, "%s%c = %s", i > 0 ? ", " : "", terrain->letter,
                               tm_terrain_title(terrain));
    }
    tm_label_printf(self->key, _("Edges are read clockwise from the top: %s."), key->str);
    gtk_widget_set_visible(GTK_WIDGET(self->key), self->coverage != NULL);
}

static void drop_coverage(TmCoveragePage *self)
{
    g_clear_pointer(&self->coverage, tm_coverage_free);
    g_clear_pointer(&self->sets, g_ptr_array_unref);
}

void tm_coverage_page_show(TmCoveragePage *self, GPtrArray *sets, const char *target)
{
    drop_coverage(self);
    self->sets = g_ptr_array_ref(sets);
    self->coverage = tm_coverage_new(sets);
    g_autofree char *summary = tm_coverage_summary(self->coverage);
    gtk_label_set_text(self->summary, summary);
    if (target)
        tm_label_printf(self->advice, _("No tile has these edges. Click one to add it to “%s”."), target);
    else
        gtk_label_set_text(self->advice,
                           _("No tile has these edges. Click one to start a tile set with it."));
    show_key(self);
    show_patterns(self);
}

static void tm_coverage_page_finalize(GObject *object)
{
    drop_coverage(TM_COVERAGE_PAGE(object));
    G_OBJECT_CLASS(tm_coverage_page_parent_class)->finalize(object);
}

static void tm_coverage_page_class_init(TmCoveragePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_coverage_page_finalize;
    TM_TEMPLATE(class, TmCoveragePage, "report/coverage-page.ui", summary, key, advice, overflow, meter,
                missing_group, present_group, missing, present);
}

static void tm_coverage_page_init(TmCoveragePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
