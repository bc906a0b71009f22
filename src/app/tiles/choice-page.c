#include "app/tiles/choice-page.h"

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "app/widgets/words.h"

#define MOST_PICTURES 6
#define PICTURE_SIZE 64

struct _TmChoicePage {
    TmPanel parent_instance;

    GtkBox *pictures;
    GtkLabel *chosen_totals;
    GtkSpinButton *each_count;
    GtkWidget *count_row;
};

G_DEFINE_FINAL_TYPE(TmChoicePage, tm_choice_page, TM_TYPE_PANEL)

static void set_counts(TmChoicePage *self)
{
    TmSetModel *model = tm_panel_get_model(self);
    gtk_spin_button_update(self->each_count);
    guint count = (guint)gtk_spin_button_get_value_as_int(self->each_count);
    tm_set_model_apply(
        model, tm_edit_count_tiles(tm_set_model_get_xml(model), tm_set_model_get_chosen(model), count));
}

static void tm_choice_page_update(TmPanel *panel, TmSetModel *model)
{
    TmChoicePage *self = TM_CHOICE_PAGE(panel);
    TmTileChoice chosen = tm_set_model_get_chosen(model);
    tm_box_clear(self->pictures);
    if (chosen.count < 2)
        return;
    g_autoptr(GPtrArray) tiles = g_ptr_array_new();
    for (guint i = 0; i < chosen.count; i++)
        g_ptr_array_add(tiles, (gpointer)tm_set_model_get_tile(model, chosen.indexes[i]));
    for (guint i = 0; i < MIN(chosen.count, MOST_PICTURES); i++) {
        GtkWidget *picture = tm_tile_picture_new(PICTURE_SIZE);
        tm_tile_picture_set(TM_TILE_PICTURE(picture), tiles->pdata[i], 0);
        gtk_box_append(self->pictures, picture);
    }
    if (chosen.count > MOST_PICTURES)
        gtk_box_append(self->pictures, gtk_label_new("…"));
    g_autofree char *totals = tm_words_totals(tiles);
    gtk_label_set_text(self->chosen_totals, totals);
    gtk_widget_set_sensitive(self->count_row, tm_set_model_can_edit(model));
}

static void tm_choice_page_class_init(TmChoicePageClass *class)
{
    TM_PANEL_CLASS(class)->update = tm_choice_page_update;
    TM_TEMPLATE(class, TmChoicePage, "tiles/choice-page.ui", pictures, chosen_totals, each_count, count_row);
    TM_HANDLERS(class, set_counts);
}

static void tm_choice_page_init(TmChoicePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_increments(self->each_count, 1, 10);
    gtk_spin_button_set_range(self->each_count, 0, TM_MAX_TILE_COUNT);
    gtk_spin_button_set_value(self->each_count, 1);
}
