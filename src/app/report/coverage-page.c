#include "app/report/coverage-page.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "words/names.h"

#define PICTURE_SIZE 72
#define MAX_CARDS 160 /* In each group */
#define MAX_NAMED_TILES 8

/* In the order in which they are shown. */
typedef enum {
    GROUP_HOLES, /* Of city, road and field */
    GROUP_OWN,
    GROUP_PRESENT,
    GROUP_FURTHER_HOLES,
    N_GROUPS
} Group;

struct _TmCoveragePage {
    AdwBin parent_instance;

    GPtrArray *sets;
    TmCoverage *coverage;

    const TmTileSet *own; /* One of `sets`, or NULL */

    GtkLabel *summary, *key, *overflow;
    GtkProgressBar *meter;
    GtkBox *groups;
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

static void add_hole(GtkFlowBox *cards, const TmEdgePattern *pattern, guint index)
{
    g_autofree char *description = g_strdup_printf(_("Make a tile with the edges %s"), pattern->letters);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", pattern->letters, "child", new_face(pattern, "+", "heading"),
                     "css-classes", (const char *[]){"flat", "hole", NULL}, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "report.add-tile");
    tm_widget_describe(button, description);
    gtk_flow_box_append(cards,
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

static guint count_own(TmCoveragePage *self, const TmEdgePattern *pattern)
{
    guint count = 0;
    for (guint i = 0; pattern->tiles && i < pattern->tiles->len; i++) {
        const TmTile *tile = pattern->tiles->pdata[i];
        count += tile->set == self->own ? tile->count : 0;
    }
    return count;
}

static void add_pattern(GtkFlowBox *cards, const TmEdgePattern *pattern, guint own)
{
    g_autofree char *count = own ? g_strdup_printf("%u+%u", (guint)pattern->copies - own, own)
                                 : g_strdup_printf("×%u", (guint)pattern->copies);
    g_autofree char *description = describe_pattern(pattern);
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", new_face(pattern, count, "caption"),
                                   "css-classes", (const char *[]){"card", "pattern", NULL}, NULL);
    tm_widget_set_style(card, "fills-hole", own == pattern->copies);
    tm_widget_describe(card, description);
    gtk_flow_box_append(cards, card);
}

static Group find_group(TmCoveragePage *self, const TmEdgePattern *pattern)
{
    if (pattern->tiles)
        return count_own(self, pattern) > 0 ? GROUP_OWN : GROUP_PRESENT;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (pattern->edges[side] == &tm_terrain_river || tm_terrain_is_declared(pattern->edges[side]))
            return GROUP_FURTHER_HOLES;
    return GROUP_HOLES;
}

/* Returns how many patterns it has. `note` may be NULL. */
static guint add_group(TmCoveragePage *self, Group group, const char *heading, const char *note)
{
    static const char *const names[N_GROUPS] = {"missing", "added", "present", "further-missing"};
    g_autoptr(GtkFlowBox) cards = g_object_ref_sink(
        g_object_new(GTK_TYPE_FLOW_BOX, "name", names[group], "selection-mode", GTK_SELECTION_NONE,
                     "homogeneous", TRUE, "max-children-per-line", 12, "column-spacing", 8, "row-spacing", 8,
                     "halign", GTK_ALIGN_START, "margin-bottom", 12, NULL));
    guint count = 0;
    const TmEdgePattern *pattern;
    for (guint i = 0; (pattern = tm_coverage_page_get_pattern(self, i)); i++) {
        if (find_group(self, pattern) != group || count++ >= MAX_CARDS)
            continue;
        if (pattern->tiles)
            add_pattern(cards, pattern, count_own(self, pattern));
        else
            add_hole(cards, pattern, i);
    }
    if (count == 0)
        return 0;
    gtk_accessible_update_property(GTK_ACCESSIBLE(cards), GTK_ACCESSIBLE_PROPERTY_LABEL, heading, -1);
    gtk_box_append(self->groups, tm_label_new(heading, "heading"));
    if (note)
        gtk_box_append(self->groups, tm_label_new(note, "report-note"));
    gtk_box_append(self->groups, GTK_WIDGET(cards));
    return count;
}

static char *describe_own(TmCoveragePage *self)
{
    guint filled = 0;
    const TmEdgePattern *pattern;
    for (guint i = 0; (pattern = tm_coverage_page_get_pattern(self, i)); i++)
        filled += pattern->tiles && count_own(self, pattern) == pattern->copies;
    g_autofree char *holes =
        filled ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "It fills %u hole, which is outlined.",
                                             "It fills %u holes, which are outlined.", filled),
                                 filled)
               : g_strdup(_("It fills no hole."));
    return g_strjoin(" ", holes, _("The numbers are the other sets’ tiles plus yours."), NULL);
}

static void show_patterns(TmCoveragePage *self, const char *target)
{
    g_autofree char *advice =
        target ? g_strdup_printf(_("No tile has these edges. Click one to add it to “%s”."), target)
               : g_strdup(_("No tile has these edges. Click one to start a tile set with it."));
    g_autofree char *adds = self->own ? g_strdup_printf(_("What “%s” adds"), target) : NULL;
    g_autofree char *effect = describe_own(self);
    tm_box_clear(self->groups);
    guint holes = add_group(self, GROUP_HOLES, _("Holes that nothing fills"), advice);
    guint own = add_group(self, GROUP_OWN, adds, effect);
    guint present =
        add_group(self, GROUP_PRESENT,
                  own ? _("Patterns that only the other sets have") : _("Patterns in these sets"), NULL);
    guint further = add_group(self, GROUP_FURTHER_HOLES, _("Holes with a river or another terrain"), advice);
    gtk_progress_bar_set_fraction(self->meter,
                                  (double)(own + present) / MAX(own + present + holes + further, 1));
    tm_label_printf(self->overflow, _("Only the first %d patterns of each group are drawn."), MAX_CARDS);
    gtk_widget_set_visible(GTK_WIDGET(self->overflow), MAX(MAX(own, present), further) > MAX_CARDS);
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

void tm_coverage_page_show(TmCoveragePage *self, GPtrArray *sets, const TmTileSet *own, const char *target)
{
    drop_coverage(self);
    self->sets = g_ptr_array_ref(sets);
    self->own = sets->len > 1 ? own : NULL;
    self->coverage = tm_coverage_new(sets);
    g_autofree char *summary = tm_coverage_summary(self->coverage);
    gtk_label_set_text(self->summary, summary);
    show_key(self);
    show_patterns(self, target);
}

static void tm_coverage_page_finalize(GObject *object)
{
    drop_coverage(TM_COVERAGE_PAGE(object));
    G_OBJECT_CLASS(tm_coverage_page_parent_class)->finalize(object);
}

static void tm_coverage_page_class_init(TmCoveragePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_coverage_page_finalize;
    TM_TEMPLATE(class, TmCoveragePage, "report/coverage-page.ui", summary, key, overflow, meter, groups);
}

static void tm_coverage_page_init(TmCoveragePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
