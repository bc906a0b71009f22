#include "app/tiles/tile-card.h"

#include "app/class.h"
#include "app/document/problem-list.h"
#include "app/widgets/helpers.h"
#include "app/widgets/naming.h"
#include "app/widgets/pace.h"
#include "app/widgets/picture.h"
#include "app/widgets/words.h"

struct _TmTileCard {
    AdwBin parent_instance;

    TmSetModel *model;
    guint index;
    gboolean is_filled;
    TmTilePicture *picture;
    GtkLabel *id_label, *count_label;
    GtkImage *problem_icon;
};

G_DEFINE_FINAL_TYPE(TmTileCard, tm_tile_card, ADW_TYPE_BIN)

static void show_problem(TmTileCard *self, const TmProblem *problem)
{
    const char *icon = problem ? tm_severity_icon_name(problem->severity) : NULL;
    if (g_strcmp0(icon, gtk_image_get_icon_name(self->problem_icon)) != 0)
        gtk_image_set_from_icon_name(self->problem_icon, icon);
    /* Setting a tooltip asks the display where the pointer is. */
    const char *message = problem ? problem->message : NULL;
    if (g_strcmp0(message, gtk_widget_get_tooltip_text(GTK_WIDGET(self))) != 0)
        gtk_widget_set_tooltip_text(GTK_WIDGET(self), message);
}

static void update(TmTileCard *self)
{
    const TmTile *tile = tm_set_model_get_tile(self->model, self->index);
    /* A grid makes far more cards than it shows. */
    self->is_filled = self->is_filled || tm_pace_may_add(self, 2, TM_RESUME(update));
    if (!tile || !self->is_filled)
        return;

    g_autofree char *description = tm_words_tile(tile);
    tm_tile_picture_set(self->picture, tile, 0);
    tm_label_show(self->id_label, tile->id);
    tm_label_printf(self->count_label, "× %u", tile->count);
    show_problem(self, tm_set_model_get_tile_problem(self->model, self->index));
    tm_item_set_accessible_name(self, description);
}

GtkWidget *tm_tile_card_new(TmSetModel *model)
{
    TmTileCard *self = g_object_new(TM_TYPE_TILE_CARD, NULL);
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "read", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

void tm_tile_card_set_index(TmTileCard *self, guint index)
{
    self->index = index;
    update(self);
}

guint tm_tile_card_get_index(TmTileCard *self)
{
    return self->index;
}

static GdkContentProvider *on_drag_prepare(TmTileCard *self, double x, double y, GtkDragSource *source)
{
    if (!tm_set_model_can_edit(self->model))
        return NULL;
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(GTK_WIDGET(self->picture));
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);
    g_autoptr(TmTileItem) item = g_list_model_get_item(G_LIST_MODEL(self->model), self->index);
    gtk_drag_source_set_icon(source, still, (int)x, (int)y);
    return gdk_content_provider_new_typed(TM_TYPE_TILE_ITEM, item);
}

static gboolean on_drop(TmTileCard *self, const GValue *value)
{
    g_autoptr(TmSetModel) model = g_object_ref(self->model);
    guint from = tm_tile_item_get_index(g_value_get_object(value));
    guint to = self->index;
    g_autoptr(TmTileItem) own = g_list_model_get_item(G_LIST_MODEL(model), from);
    if (own != g_value_get_object(value))
        return FALSE;
    tm_set_model_move_tile(model, from, to);
    return TRUE;
}

static void tm_tile_card_finalize(GObject *object)
{
    g_object_unref(TM_TILE_CARD(object)->model);
    G_OBJECT_CLASS(tm_tile_card_parent_class)->finalize(object);
}

static void tm_tile_card_class_init(TmTileCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_tile_card_finalize;
    TM_TEMPLATE_TYPES(TM_TYPE_TILE_PICTURE, TM_TYPE_TILE_ITEM);
    TM_TEMPLATE(class, TmTileCard, "tiles/tile-card.ui", picture, id_label, count_label, problem_icon);
    TM_HANDLERS(class, on_drag_prepare, on_drop);
}

static void tm_tile_card_init(TmTileCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
