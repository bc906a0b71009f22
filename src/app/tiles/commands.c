#include "app/tiles/commands.h"

#include "app/actions.h"
#include "app/tiles/cell-map.h"
#include "formats/scenario/line.h"

static guint find_neighbor(TmSetModel *model, int step);

static void select_tile(TmSetModel *model, guint index)
{
    tm_set_model_choose(model, TM_ONE_TILE(index));
    tm_set_model_select(model, index, TM_NO_PART);
}

/* Takes the result of an edit that adds tiles at `place`, and chooses them. */
static void add_tiles(TmSetModel *model, char *text, guint place)
{
    guint before = tm_set_model_count(model);
    tm_set_model_apply(model, text);
    guint count = tm_set_model_count(model) - before;
    g_autofree guint *indexes = g_new(guint, count + 1);
    guint n_chosen = 0;
    for (guint i = place; i < place + count; i++)
        if (!tm_tile_is_later_part(tm_set_model_get_tile(model, i)))
            indexes[n_chosen++] = i;
    if (n_chosen > 0)
        tm_set_model_choose(model, (TmTileChoice){indexes, n_chosen});
}

static void add_tile(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    guint place = tm_set_model_count(model);
    add_tiles(model, tm_edit_add_tile(tm_set_model_get_xml(model), place), place);
}

static void duplicate_tile(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    TmTileChoice tiles = tm_set_model_get_chosen(model);
    add_tiles(model, tm_edit_duplicate_tiles(tm_set_model_get_xml(model), tiles),
              tm_edit_place_after(tm_set_model_get_xml(model), tiles.indexes[tiles.count - 1]));
}

static void delete_tile(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    TmTileChoice tiles = tm_set_model_get_chosen(model);
    char *text = tm_edit_delete_tiles(tm_set_model_get_xml(model), tiles);
    select_tile(model, tiles.count == 1 ? find_neighbor(model, 0) : tiles.indexes[0]);
    tm_set_model_apply(model, text);
}

static void rotate_tile(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    select_tile(model, tm_set_model_get_index(model));
    TM_EDIT_TILE(model, tm_edit_rotate_tile, 1);
}

static void mirror_tile(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    select_tile(model, tm_set_model_get_index(model));
    TM_EDIT_TILE(model, tm_edit_mirror_tile);
}

/* The index of the tile whose card comes so many after the selected one's; or the count. */
static guint find_neighbor(TmSetModel *model, int step)
{
    const TmTile *tile = tm_set_model_get_selected(model);
    guint index = 0;
    if (!tile || !g_ptr_array_find(tile->set->tiles, tm_tile_first_part(tile), &index))
        return tm_set_model_count(model);
    do
        index += (guint)step;
    while (index < tm_set_model_count(model) && tm_tile_is_later_part(tm_set_model_get_tile(model, index)));
    return MIN(index, tm_set_model_count(model));
}

static void move_earlier(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    tm_set_model_move_tile(model, find_neighbor(model, 0), find_neighbor(model, -1));
}

static void move_later(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    tm_set_model_move_tile(model, find_neighbor(model, 0), find_neighbor(model, 1));
}

/* To the east of the cell shown, or of those that lie there already. */
static void add_cell(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    const TmTile *tile = tm_set_model_get_selected(model);
    TmCell at = tile->offset;
    while (tm_tile_part_at(tile, at))
        at.x++;
    tm_set_model_add_cell(model, at);
}

static void remove_cell(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    select_tile(model, find_neighbor(model, 0));
    TM_EDIT_TILE(model, tm_edit_remove_last_part);
}

static GdkClipboard *get_clipboard(void)
{
    return gdk_display_get_clipboard(gdk_display_get_default());
}

static void copy_tile(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    g_autofree char *xml = tm_edit_copy_tiles(tm_set_model_get_xml(model), tm_set_model_get_chosen(model));
    gdk_clipboard_set_text(get_clipboard(), xml);
}

static void cut_tile(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    copy_tile(action, parameter, model);
    delete_tile(action, parameter, model);
}

static void finish_paste(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(TmSetModel) model = data;
    g_autofree char *xml = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!tm_set_model_can_edit(model) || (xml && tm_text_opens_as_scenario(xml)))
        return;
    guint place = MIN(tm_edit_place_after(tm_set_model_get_xml(model), tm_set_model_get_index(model)),
                      tm_set_model_count(model));
    char *text = xml ? tm_edit_paste_tiles(tm_set_model_get_xml(model), place, xml) : NULL;
    if (!text) {
        gdk_display_beep(gdk_display_get_default());
        return;
    }
    add_tiles(model, text, place);
}

static void paste_tiles(GSimpleAction *action, GVariant *parameter, gpointer model)
{
    gdk_clipboard_read_text_async(get_clipboard(), NULL, finish_paste, g_object_ref(model));
}

void tm_tile_commands_add(GActionMap *actions, TmSetModel *model)
{
    static const GActionEntry entries[] = {
        {.name = "add", .activate = add_tile},       {.name = "duplicate", .activate = duplicate_tile},
        {.name = "delete", .activate = delete_tile}, {.name = "rotate", .activate = rotate_tile},
        {.name = "mirror", .activate = mirror_tile}, {.name = "earlier", .activate = move_earlier},
        {.name = "later", .activate = move_later},   {.name = "cut", .activate = cut_tile},
        {.name = "copy", .activate = copy_tile},     {.name = "paste", .activate = paste_tiles},
        {.name = "add-cell", .activate = add_cell},  {.name = "remove-cell", .activate = remove_cell},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), model);
    tm_tile_commands_update(actions, model);
}

void tm_tile_commands_update(GActionMap *actions, TmSetModel *model)
{
    static const char *const on_tiles[] = {"duplicate", "delete", "cut"};
    gboolean editable = tm_set_model_can_edit(model);
    guint count = tm_set_model_count(model);
    for (gsize i = 0; i < G_N_ELEMENTS(on_tiles); i++)
        tm_action_set_enabled(actions, on_tiles[i], editable && count > 0);
    gboolean single = editable && tm_set_model_get_chosen(model).count == 1;
    tm_action_set_enabled(actions, "rotate", single);
    tm_action_set_enabled(actions, "mirror", single);
    tm_action_set_enabled(actions, "add", editable);
    tm_action_set_enabled(actions, "paste", editable);
    tm_action_set_enabled(actions, "copy", count > 0);
    tm_action_set_enabled(actions, "earlier", single && find_neighbor(model, -1) < count);
    tm_action_set_enabled(actions, "later", single && find_neighbor(model, 1) < count);
    guint n_parts = single ? tm_tile_count_parts(tm_set_model_get_selected(model)) : 0;
    tm_action_set_enabled(actions, "add-cell", n_parts > 0 && n_parts < TM_MAX_PARTS);
    tm_action_set_enabled(actions, "remove-cell", n_parts > 1);
}
