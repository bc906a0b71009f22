/* The dialogs that end in GTK's file dialog. */
#include "app/file-dialog.h"
#include "app/harness.h"
#include "app/shell/window.h"
#include "formats/xml/read.h"
#include "publish/print/pack.h"

#define GAME "<scenario><use tileset='base'/><use file='mine.xml'/><player color='red'/>"

static void test_pack_choice(void)
{
    g_autofree char *set =
        tm_test_scratch_file("mine.xml", "<tileset id='mine'><tile id='A'><monastery/></tile></tileset>");
    g_autofree char *good = tm_test_scratch_file("good.xml", GAME "</scenario>");
    g_autofree char *secret = tm_test_scratch_file("secret.xml", GAME "</scenario>");
    g_autofree char *broken = tm_test_scratch_file("broken.xml", GAME);
    g_autofree char *pack = tm_test_scratch_path("mine.tmpack");
    g_autofree char *folder = tm_test_scratch_path("received");
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, set);
    gtk_widget_activate_action(GTK_WIDGET(tm_window_get_view(TM_WINDOW(window), "tiles")), "tiles.pack",
                               NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    g_assert_nonnull(tm_test_lookup_text(dialog, "broken.xml"));
    g_assert_nonnull(tm_test_lookup_text(dialog, "Line 1: "));
    tm_test_click(tm_test_lookup_text(dialog, "secret.xml"));
    tm_test_click(tm_test_lookup_text(dialog, "Save…"));
    tm_test_choose_file(window, pack);
    TM_TEST_WAIT_UNTIL(g_file_test(pack, G_FILE_TEST_EXISTS));
    g_free(tm_pack_unpack(pack, folder, NULL));
    for (const char *const *name = TM_NAMES("good.xml", "secret.xml", "broken.xml"); *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        g_assert_cmpint(g_file_test(path, G_FILE_TEST_EXISTS), ==, g_str_equal(*name, "good.xml"));
    }
    tm_test_window_free(window);
}

static void test_pack_of_many_pictures(void)
{
    g_autoptr(GString) text = g_string_new("<tileset id='many'>");
    for (guint i = 10; i < 30; i++) {
        g_autofree char *name = g_strdup_printf("p%u.svg", i);
        g_free(tm_test_scratch_file(name, "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"));
        g_string_append_printf(text, "<tile id='T%u' picture='%s'/>", i, name);
    }
    g_autofree char *set = tm_test_scratch_file("many.xml", g_string_append(text, "</tileset>")->str);
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, set);
    gtk_widget_activate_action(GTK_WIDGET(tm_window_get_view(TM_WINDOW(window), "tiles")), "tiles.pack",
                               NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    g_assert_nonnull(
        tm_test_lookup_text(dialog, "With p10.svg, p11.svg, p12.svg, p13.svg and 16 more files"));
    g_assert_null(tm_test_lookup_text(dialog, "p29.svg"));
    tm_test_click(tm_test_find(dialog, "all-files"));
    tm_test_wait_for_text(dialog, "p28.svg\np29.svg");
    tm_test_key("Escape");
    tm_test_click(tm_test_lookup_text(dialog, "Cancel"));
    tm_test_window_free(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/saving/pack-choice", test_pack_choice);
    g_test_add_func("/saving/pack-of-many-pictures", test_pack_of_many_pictures);
    return tm_test_app_run();
}
