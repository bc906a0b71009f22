#include "app/tiles/look-commands.h"

#include "app/actions.h"
#include "app/tiles/frame-dialog.h"
#include "app/tiles/picture-button.h"
#include "app/workspace/workspace.h"
#include "formats/picture/artwork.h"
#include "formats/tileset/look.h"

static TmSetModel *get_model(gpointer view)
{
    return tm_workspace_get_tile_set(tm_view_get_workspace(view));
}

static void roll_scenery(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    const TmTile *tile = tm_set_model_get_selected(get_model(view));
    TmTileLook look = tile->look;
    look.scenery = (look.scenery + 1) % (TM_MAX_SCENERY + 1);
    TM_EDIT_TILE(get_model(view), tm_edit_set_tile_look, tile->picture, &look);
}

static void unarrange(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    const TmTile *tile = tm_set_model_get_selected(get_model(view));
    TmTileLook look = tile->look;
    look.n_pins = 0;
    TM_EDIT_TILE(get_model(view), tm_edit_set_tile_look, tile->picture, &look);
}

static void crop(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    tm_frame_dialog_crop(GTK_WINDOW(gtk_widget_get_root(view)), get_model(view));
}

static void slice_picture(GtkWidget *view, const char *path)
{
    tm_frame_dialog_slice(GTK_WINDOW(gtk_widget_get_root(view)), get_model(view), path);
}

static void slice(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    tm_picture_choose(view, get_model(view), slice_picture);
}

static void update(TmView *view, TmSetModel *model)
{
    GActionMap *actions = tm_view_get_actions(view);
    const TmTile *tile = tm_set_model_can_edit(model) ? tm_set_model_get_selected(model) : NULL;
    g_autoptr(TmArtwork) artwork = tile ? tm_artwork_get(tile->set->folder, tile->picture) : NULL;
    tm_action_set_enabled(actions, "roll", tile && !artwork);
    tm_action_set_enabled(actions, "unarrange", tile && tile->look.n_pins > 0);
    tm_action_set_enabled(actions, "crop", artwork != NULL);
    tm_action_set_enabled(actions, "slice", tm_set_model_can_edit(model));
}

void tm_look_commands_add(TmView *view, TmSetModel *model)
{
    static const GActionEntry entries[] = {
        {.name = "roll", .activate = roll_scenery},
        {.name = "unarrange", .activate = unarrange},
        {.name = "crop", .activate = crop},
        {.name = "slice", .activate = slice},
    };
    g_action_map_add_action_entries(tm_view_get_actions(view), entries, G_N_ELEMENTS(entries), view);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(update), view);
    update(view, model);
}
