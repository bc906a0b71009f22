/* Every view and dialog fits a small screen in the language that LANGUAGE names. */
#include <glib/gi18n-lib.h>
#include <locale.h>

#include "app/lab.h"
#include "formats/language.h"

typedef struct {
    int width, height;
    double text_scale;
} Screen;

static void list_wide_widgets(GtkWidget *widget, int depth, int least)
{
    int width = 0;
    if (!gtk_widget_should_layout(widget) || !gtk_widget_get_child_visible(widget))
        return;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    if (width >= least && !GTK_IS_BOX(widget))
        g_printerr("%*s%s %s: %d\n", depth, "", G_OBJECT_TYPE_NAME(widget),
                   GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : "", width);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && width >= least;
         child = gtk_widget_get_next_sibling(child))
        list_wide_widgets(child, depth + 1, least);
}

/* Names and summaries from files may be cut short, but not the program's own words. */
static void assert_whole(GtkWidget *widget, const char *what)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))) &&
        !(id && g_strv_contains((const char *const[]){"title", "subtitle", "summary", NULL}, id))) {
        g_test_message("In %s, “%s” is cut off", what, gtk_label_get_text(GTK_LABEL(widget)));
        g_test_fail();
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        assert_whole(child, what);
}

static void assert_fits(GtkWindow *window, const Screen *screen, const char *what)
{
    int width = 0;
    int height = 0;
    GtkWidget *content = gtk_window_get_child(window);
    tm_test_settle();
    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    int given = MAX(width, MIN(gtk_widget_get_width(content), screen->width));
    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, given, &height, NULL, NULL, NULL);
    assert_whole(content, what);
    g_test_message("%s needs %d×%d", what, width, height);
    if (width > screen->width)
        list_wide_widgets(content, 0, screen->width / 8);
    if (width > screen->width || height > screen->height)
        g_test_fail_printf("%s does not fit %d×%d", what, screen->width, screen->height);
}

/* Visits the stack's pages in turn. */
static void check_pages(GtkWindow *window, const Screen *screen, const char *name)
{
    GtkStack *stack = GTK_STACK(tm_test_find(window, name));
    for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(stack)); page;
         page = gtk_widget_get_next_sibling(page)) {
        gtk_stack_set_visible_child(stack, page);
        assert_fits(window, screen, gtk_stack_get_visible_child_name(stack));
    }
}

static void act(GtkWindow *window, const char *action, const char *target)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, target ? "s" : NULL, target));
}

static void check_action(GtkWindow *window, const Screen *screen, const char *action, const char *target)
{
    act(window, action, target);
    assert_fits(window, screen, target ? target : action);
}

static void check_dialog(GtkWindow *window, const Screen *screen, const char *action)
{
    act(window, action, NULL);
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    assert_fits(dialog, screen, action);
    gtk_window_close(dialog);
}

static void check_lab(GtkWindow *window, const Screen *screen)
{
    static const char *const dialogs[] = {"win.show-help-overlay", "lab.reference",    "lab.new-course",
                                          "lab.mark-puzzle",       "lab.find-puzzles", "lab.export-handout",
                                          "lab.export-diagram",    "lab.manual",       "lab.new-game"};
    assert_fits(window, screen, "gallery");
    check_action(window, screen, "lab.open-comparison", "wagon");
    check_action(window, screen, "lab.open-example", "puzzles/sow-now");
    tm_test_find(window, "picker");
    tm_test_window_open(window, "course-plague");
    check_action(window, screen, "lab.last", NULL);
    tm_test_window_open(window, "first-turns");
    check_action(window, screen, "lab.next", NULL);
    check_action(window, screen, "lab.move", NULL);
    for (const char *const *editor = (const char *const[]){"lab.edit-quiz", "lab.note", NULL}; *editor;
         editor++) {
        gtk_widget_activate_action(GTK_WIDGET(window), *editor, NULL);
        tm_test_settle();
        assert_fits(window, screen, *editor);
        tm_test_key("Escape");
    }
    for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++)
        check_dialog(window, screen, dialogs[i]);
}

static void set_text_scale(double scale)
{
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-xft-dpi",
                 (int)(96 * 1024 * scale), NULL);
}

static void test_fitting(gconstpointer data)
{
    const Screen *screen = data;
    set_text_scale(screen->text_scale);
    GtkWindow *window = tm_test_window_new(screen->width, screen->height);
    check_lab(window, screen);
    act(window, "win.view", "position");
    check_pages(window, screen, "side_pages");
    check_dialog(window, screen, "position.choose-sets");
    check_action(window, screen, "win.view", "report");
    check_action(window, screen, "win.view", "tiles");
    check_action(window, screen, "tiles.open-builtin", "gallows");
    check_action(window, screen, "tiles.details", NULL);
    check_action(window, screen, "tiles.rules", NULL);
    check_dialog(window, screen, "tiles.print");
    check_action(window, screen, "tiles.new", NULL);
    tm_test_window_free(window);
}

static void test_scores_leave_the_board_clear(void)
{
    static const char *const examples[] = {"first-turns", "farmers", "barn"};
    set_text_scale(1);
    TmTestLab lab = tm_test_lab_new(1024, 600);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        act(lab.window, "lab.open-example", examples[i]);
        tm_test_settle();
        TmBoardView *board = tm_test_lab_board(&lab);
        const GArray *tiles = tm_board_view_get_scene(board)->tiles;
        graphene_rect_t scores;
        g_assert_true(gtk_widget_compute_bounds(tm_test_find(lab.window, "players_button"), GTK_WIDGET(board),
                                                &scores));
        for (guint k = 0; k < tiles->len; k++) {
            graphene_rect_t cell =
                tm_board_view_get_cell_bounds(board, g_array_index(tiles, TmLaidTile, k).cell);
            g_assert_false(graphene_rect_intersection(&scores, &cell, NULL));
        }
    }
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    static const Screen small = {1024, 600, 1};
    static const Screen with_large_text = {1366, 768, 1.5};
    g_autofree char *catalogues = g_build_filename(g_getenv("G_TEST_BUILDDIR"), "po", NULL);
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    tm_test_app_init(&argc, &argv);
    const char *language = g_getenv("LANGUAGE");
    g_assert_cmpint(tm_language_is_translated(), ==, language && !g_str_equal(language, "en"));
    g_test_add_data_func("/layout/small-screen", &small, test_fitting);
    g_test_add_data_func("/layout/large-text", &with_large_text, test_fitting);
    g_test_add_func("/layout/scores-leave-the-board-clear", test_scores_leave_the_board_clear);
    return tm_test_app_run();
}
