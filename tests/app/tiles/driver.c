#include "app/tiles/driver.h"

#include "app/shell/window.h"
#include "art/tile/tile-art.h"
#include "formats/tileset/locate.h"
#include "tiles/notation.h"

static TmView *get_view(GtkWindow *window)
{
    return tm_window_get_view(TM_WINDOW(window), "tiles");
}

TmSetModel *tm_drive_model(GtkWindow *window)
{
    return tm_tiles_view_get_model(TM_TILES_VIEW(get_view(window)));
}

TmDocument *tm_drive_document(GtkWindow *window)
{
    return tm_view_get_document(get_view(window));
}

const char *tm_drive_text(GtkWindow *window)
{
    return tm_document_get_text(tm_drive_document(window));
}

void tm_drive_close(GtkWindow *window)
{
    tm_document_discard_draft(tm_drive_document(window));
    tm_test_window_free(window);
}

void tm_drive_approach_and_click(GtkWidget *widget)
{
    tm_test_point_at(widget, 5, 5);
    tm_test_click(widget);
}

void tm_drive_click_text(gpointer root, const char *text)
{
    tm_test_wait_for_text(root, text);
    tm_test_click(tm_test_lookup_text(root, text));
}

static TmPoint locate(GtkWindow *window, TmPoint point)
{
    return tm_tile_canvas_locate(TM_TILE_CANVAS(tm_test_find(window, "canvas")), point);
}

void tm_drive_click_tile(GtkWindow *window, TmPoint point)
{
    TmPoint at = locate(window, point);
    tm_test_click_at(tm_test_find(window, "canvas"), at.x, at.y, GDK_BUTTON_PRIMARY);
}

void tm_drive_drag_within(GtkWindow *window, TmPoint from, TmPoint to)
{
    from = locate(window, from);
    to = locate(window, to);
    tm_test_drag(tm_test_find(window, "canvas"), from.x, from.y, to.x, to.y);
}

TmPoint tm_drive_find_part(GtkWindow *window, const char *name)
{
    const TmTile *tile = tm_set_model_get_selected(tm_drive_model(window));
    guint segment = tm_tile_find_segment(tile, 0, name);
    g_assert_cmpuint(segment, !=, TM_NO_PART);
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    return tm_tile_art_anchor(art, segment);
}

static GtkWidget *find_popover(GtkWidget *widget)
{
    GtkWidget *found = GTK_IS_POPOVER(widget) && gtk_widget_get_mapped(widget) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_popover(child);
    return found;
}

void tm_drive_choose(GtkWidget *owner, const char *text)
{
    g_object_ref(owner); /* The choice may remove it */
    TM_TEST_WAIT_UNTIL(find_popover(owner));
    tm_drive_click_text(find_popover(owner), text);
    TM_TEST_WAIT_UNTIL(!find_popover(owner));
    g_object_unref(owner);
}

void tm_drive_choose_edge(GtkWindow *window, TmSide side, const char *item)
{
    tm_drive_click_tile(window, tm_side_middle(side));
    tm_drive_choose(tm_test_find(window, "canvas"), item);
}

void tm_drive_drag(GtkWindow *window, TmSide from, TmPoint to)
{
    TmPoint start = locate(window, tm_side_middle(from));
    TmPoint end = locate(window, to);
    tm_test_drag(tm_test_find(window, "canvas"), start.x, start.y, end.x, end.y);
}

void tm_drive_pick(GtkWindow *window, const char *picker, const char *choice)
{
    tm_test_click(tm_test_find(window, picker));
    tm_drive_choose(tm_test_find(window, picker), choice);
}

void tm_drive_add_symbol(GtkWindow *window, const char *list, const char *symbol)
{
    tm_test_click(tm_test_find(tm_test_find(window, list), "add_symbol"));
    tm_drive_choose(tm_test_find(window, list), symbol);
}

void tm_drive_fill(GtkWindow *window, const char *entry, const char *text)
{
    tm_test_click_at(tm_test_find(window, entry), 8, 8, GDK_BUTTON_PRIMARY);
    tm_test_key("<Control>a");
    tm_test_type(text);
}

void tm_drive_assert_tile(GtkWindow *window, const char *expected)
{
    TmSetModel *model = tm_drive_model(window);
    const TmXmlDocument *xml = tm_set_model_get_xml(model);
    g_autoptr(GString) found = g_string_new(NULL);
    TM_XML_FOREACH_CHILD (child, tm_tile_set_element(xml, tm_set_model_get_index(model), TM_NO_PART))
        g_string_append_len(found, xml->text + child->range.start, child->range.end - child->range.start);
    g_strdelimit(found->str, "\"", '\'');
    g_assert_cmpstr(found->str, ==, expected);
}

void tm_drive_take_picture(GtkWindow *window, const char *name)
{
    const char *folder = g_getenv("TM_PICTURES");
    if (!folder)
        return;
    GtkWidget *widget = GTK_WIDGET(window);
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);
    tm_test_point_at(widget, 330, 20);
    gtk_widget_queue_draw(widget);
    tm_test_settle();

    GtkSnapshot *snapshot = gtk_snapshot_new();
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, gdk_paintable_get_intrinsic_width(paintable),
                                                gdk_paintable_get_intrinsic_height(paintable));
    gdk_paintable_snapshot(paintable, snapshot, bounds.size.width, bounds.size.height);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, &bounds);
    g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, ".png", NULL);
    g_assert_true(gdk_texture_save_to_png(texture, path));
}
