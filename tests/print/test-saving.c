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

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/saving/pack-choice", test_pack_choice);
    return tm_test_app_run();
}
