/* How soon the Tiles view shows a 1,000-type set, an edit and a keystroke: from the input to the end of the
 * frame that draws it. */
#include "app/shell/window.h"
#include "app/tiles/driver.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/write.h"

#include <time.h>

enum {
    N_TYPES = 1000,
    N_ROUNDS = 40,
    OPEN_BUDGET_MS = 1000,
    EDIT_BUDGET_MS = 50,
};

/* The base game's tiles over and over, so that most of them also have a warning. */
static char *write_set(gboolean on_one_line)
{
    const GPtrArray *tiles = tm_builtin_tile_set("base")->tiles;
    g_autoptr(GString) text = g_string_new("<tileset id='big' name='Big'>\n");
    for (guint i = 0; i < N_TYPES; i++) {
        g_autofree char *id = g_strdup_printf("T%u", i);
        TmTile tile = *(const TmTile *)tiles->pdata[i % tiles->len];
        tile.id = id;
        tile.aka = (char *[]){NULL};
        g_autofree char *xml = tm_tile_write(&tile);
        g_string_append_printf(text, "%s\n", xml);
    }
    g_string_append(text, "</tileset>\n");
    if (on_one_line)
        g_string_replace(text, "\n", "", 0);
    return tm_test_scratch_file("big.xml", text->str);
}

static void note_time(gint64 *time)
{
    *time = g_get_monotonic_time();
}

typedef void (*Input)(GtkWindow *window, gconstpointer data);

/* Both times are in milliseconds. `work` gets the CPU time, which other programs hardly affect. */
static double time_input(GtkWindow *window, Input input, gconstpointer data, double *work)
{
    GdkFrameClock *frames = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gint64 painted = 0;
    tm_test_settle();
    g_usleep(40 * G_TIME_SPAN_MILLISECOND);
    gulong handler = g_signal_connect_data(frames, "after-paint", G_CALLBACK(note_time), &painted, NULL,
                                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gint64 start = g_get_monotonic_time();
    clock_t cpu_start = clock();
    input(window, data);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    *work = 1000.0 * (double)(clock() - cpu_start) / CLOCKS_PER_SEC;
    g_signal_handler_disconnect(frames, handler);
    return (double)(painted - start) / G_TIME_SPAN_MILLISECOND;
}

static void open_set(GtkWindow *window, gconstpointer path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    tm_window_open_files(TM_WINDOW(window), &file, 1);
}

static void change_edge(GtkWindow *window, gconstpointer data)
{
    static guint round;
    TmSetModel *model = tm_drive_model(window);
    TmSide side = round++ % TM_N_SIDES;
    gboolean is_city = tm_set_model_get_selected(model)->edges[side] == &tm_terrain_city;
    TM_RESHAPE_TILE(model, tm_draft_set_edge, side, is_city ? &tm_terrain_road : &tm_terrain_city);
}

static void type_letter(GtkWindow *window, gconstpointer data)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(tm_document_get_buffer(tm_drive_document(window)));
    gtk_text_buffer_insert_interactive_at_cursor(buffer, "x", 1, TRUE);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(GtkWindow *window, const char *what, Input input)
{
    double times[N_ROUNDS];
    double work[N_ROUNDS];
    for (int i = 0; i < N_ROUNDS; i++)
        times[i] = time_input(window, input, NULL, &work[i]);
    qsort(work, N_ROUNDS, sizeof work[0], compare_times);
    qsort(times, N_ROUNDS, sizeof times[0], compare_times);
    g_print("# %s: median %.1f ms, worst %.1f ms, median CPU time %.1f ms (budget %d ms)\n", what,
            times[N_ROUNDS / 2], times[N_ROUNDS - 1], work[N_ROUNDS / 2], EDIT_BUDGET_MS);
    if (times[N_ROUNDS / 2] > EDIT_BUDGET_MS)
        g_test_fail();
}

static void put_cursor_in_id(GtkWindow *window)
{
    GtkTextIter iter;
    const char *text = tm_drive_text(window);
    gtk_widget_grab_focus(tm_test_find(tm_test_find(window, "xml_pane"), "view"));
    tm_document_get_iter(tm_drive_document(window), &iter, (gsize)(g_strrstr(text, "T500") - text));
    gtk_text_buffer_place_cursor(gtk_text_iter_get_buffer(&iter), &iter);
}

static void bench_editor(void)
{
    g_autofree char *path = write_set(FALSE);
    GtkWindow *window = tm_test_window_new(1280, 800);
    double work = 0;
    double opening = time_input(window, open_set, path, &work);
    g_assert_cmpuint(tm_set_model_count(tm_drive_model(window)), ==, N_TYPES);
    g_print("# Opening %d types: %.0f ms, CPU time %.0f ms (budget %d ms)\n", N_TYPES, opening, work,
            OPEN_BUDGET_MS);
    if (opening > OPEN_BUDGET_MS)
        g_test_fail();

    tm_set_model_select(tm_drive_model(window), N_TYPES / 2, TM_NO_PART);
    measure(window, "Pointer edit", change_edge);
    tm_test_key("F9");
    measure(window, "Pointer edit, with the XML shown", change_edge);
    put_cursor_in_id(window);
    measure(window, "Keystroke", type_letter);
    tm_drive_close(window);
}

static void bench_one_line(void)
{
    g_autofree char *path = write_set(TRUE);
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, path);
    tm_test_key("F9");
    measure(window, "Pointer edit, all on one line", change_edge);
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/tiles/bench", bench_editor);
    g_test_add_func("/tiles/one-line", bench_one_line);
    return tm_test_app_run();
}
