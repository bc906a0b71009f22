/* How long the window keeps its user waiting, with software rendering. Every action of every view is run on
 * the small and the large files of works.h, and so are the commonest gestures.
 *
 * A wait is the processor time of the main thread: from the input to the end of the next frame, or the
 * longest turn of the main loop after that. It fails if one passes the limit. `-p /window/NAME` picks a part.
 */
#include "base/spelling.h"
#include "inputs.h"
#include "works.h"

#include "app/lab.h"
#include "app/position/builder.h"
#include "app/position/hand.h"
#include "app/position/position-view.h"
#include "app/position/selection.h"
#include "app/shell/window.h"
#include "app/tiles/driver.h"
#include "formats/tileset/edit.h"

#include <time.h>

#define LIMIT_MS 100
#define QUIET_MS 150    /* After which an action is taken to be over */
#define LONGEST_MS 4000 /* What is still busy then goes unwatched */
#define N_REPEATS 20

/* These leave the program, or only show the system's file chooser. */
static const char *const untimed[] = {"win.open",          "win.save",           "win.save-as",
                                      "tiles.export-jcz",  "tiles.slice",        "position.add-set",
                                      "report.export-csv", "report.export-json", NULL};

static GtkWindow *window;
static BenchSize size;
static GPtrArray *titles;
static GHashTable *waits; /* From a title to a double for each size */

static double now_ms(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void note_wait(const char *title, double wait)
{
    double *worst = g_hash_table_lookup(waits, title);
    if (!worst) {
        g_ptr_array_add(titles, g_strdup(title));
        g_hash_table_insert(waits, titles->pdata[titles->len - 1], worst = g_new0(double, 2));
    }
    worst[size] = MAX(worst[size], wait);
    if (wait > LIMIT_MS) /* For `perf record -k monotonic` */
        g_print("# %s: %.0f ms, until %.3f\n", title, wait, (double)g_get_monotonic_time() / G_USEC_PER_SEC);
}

static void watch(const char *title, double start, gboolean until_quiet)
{
    GdkFrameClock *frames = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gint64 frame = gdk_frame_clock_get_frame_counter(frames);
    gdk_frame_clock_request_phase(frames, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    double wait = now_ms() - start;
    /* What is idle work may come before the frame, but input would have come before it. */
    while (gdk_frame_clock_get_frame_counter(frames) == frame) {
        double before = now_ms();
        g_main_context_iteration(NULL, TRUE);
        gboolean drew = gdk_frame_clock_get_frame_counter(frames) != frame;
        note_wait(title, now_ms() - before + (drew ? wait : 0));
    }
    gint64 began = g_get_monotonic_time();
    for (gint64 busy = began, time = began;
         until_quiet && time - busy < QUIET_MS * 1000 && time - began < LONGEST_MS * 1000;
         time = g_get_monotonic_time()) {
        busy = tm_test_lookup_job() ? time : busy;
        double before = now_ms();
        clock_t all_before = clock();
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(2000);
        note_wait(title, now_ms() - before);
        busy = clock() - all_before > CLOCKS_PER_SEC / 1000 ? g_get_monotonic_time() : busy;
    }
}

#define TIME(title, statement)      \
    do {                            \
        double start_ = now_ms();   \
        statement;                  \
        watch(title, start_, TRUE); \
    } while (0)

/* The statement may use `i`. */
#define TIME_OFTEN(title, statement)              \
    for (guint i = 0; i < N_REPEATS; i++) {       \
        double start_ = now_ms();                 \
        statement;                                \
        watch(title, start_, i + 1 == N_REPEATS); \
    }

static TmView *view(const char *id)
{
    return tm_window_get_view(TM_WINDOW(window), id);
}

static TmScenarioModel *scenario_model(void)
{
    return tm_workspace_get_scenario(tm_window_get_workspace(TM_WINDOW(window)));
}

static void open_path(const char *title, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    TIME(title, tm_window_open_files(TM_WINDOW(window), &file, 1));
    tm_test_settle();
}

static void open_work(const char *title, const char *name)
{
    g_autofree char *folder = bench_find_works(size);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    open_path(title, path);
}

static void open_text(const char *title, const char *name, const char *text)
{
    g_autofree char *unique = g_strdup_printf("%d-%s", size, name);
    g_autofree char *path = tm_test_scratch_file(unique, text);
    open_path(title, path);
}

static void close_dialogs(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);
        if (other && other != window)
            gtk_window_close(other);
    }
}

static void undo_all(const char *id)
{
    TmDocument *document = tm_view_get_document(view(id));
    while (document && tm_document_can_undo(document))
        TIME("win.undo", tm_document_undo(document));
}

/* `prepare` brings the view to where most of its actions apply. TM_ACTION picks those that have its text. */
static void time_actions(const char *id, const char *file, void (*prepare)(void))
{
    GActionGroup *actions = G_ACTION_GROUP(tm_view_get_actions(view(id)));
    g_autofree char *folder = bench_find_works(size);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    qsort(names, g_strv_length(names), sizeof *names, tm_compare_strings);
    for (GStrv name = names; *name; name++) {
        g_autofree char *title = g_strjoin(".", id, *name, NULL);
        if (g_strv_contains(untimed, title) || g_action_group_get_action_parameter_type(actions, *name) ||
            (g_getenv("TM_ACTION") && !strstr(title, g_getenv("TM_ACTION"))))
            continue;
        TmDocument *document = tm_view_get_document(view(id));
        if (!document || g_strcmp0(tm_document_get_path(document), path) != 0) {
            if (document)
                tm_document_discard_draft(document);
            tm_test_window_open(window, path);
        }
        tm_view_present(view(id));
        prepare();
        tm_test_settle();
        if (!g_action_group_get_action_enabled(actions, *name))
            continue;
        g_autoptr(GVariant) state = g_action_group_get_action_state(actions, *name);
        TIME(title, g_action_group_activate_action(actions, *name, NULL));
        if (state)
            g_action_group_change_action_state(actions, *name, state);
        close_dialogs();
        tm_test_take_keyboard(window);
        tm_test_key("Escape");
        undo_all(id);
        if (g_strcmp0(id, "lab") != 0)
            undo_all("lab");
    }
}

/* The parts */

static void bench_gallery(void)
{
    GtkStack *shelves = GTK_STACK(tm_test_find(window, "shelves"));
    for (GtkWidget *shelf = gtk_widget_get_first_child(GTK_WIDGET(shelves)); shelf;
         shelf = gtk_widget_get_next_sibling(shelf))
        TIME("Show a shelf of the gallery", gtk_stack_set_visible_child(shelves, shelf));
    for (const char *const *id = TM_NAMES("tiles", "position", "report", "lab"); *id; id++)
        TIME("Show a view with nothing open", tm_view_present(view(*id)));
    TIME("win.show-help-overlay",
         gtk_widget_activate_action(GTK_WIDGET(window), "win.show-help-overlay", NULL));
    close_dialogs();
    open_work("Open a course", "course.xml");
    TIME_OFTEN("Go to the next lesson",
               gtk_widget_activate_action(GTK_WIDGET(window), "lab.next-lesson", NULL));
}

static void go_to_share(double share)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(scenario_model());
    tm_scenario_model_go_to(scenario_model(),
                            tm_timeline_step(timeline, (guint)(share * (tm_timeline_n_steps(timeline) - 1))));
}

static void prepare_lab(void)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "lab.end-preview", NULL);
    gtk_widget_activate_action(GTK_WIDGET(window), "lab.return", NULL);
    go_to_share(0.9);
}

static void bench_lab(void)
{
    open_work("Open a game", "game.xml");
    TIME_OFTEN("Jump to a step", go_to_share((i * 7 % N_REPEATS + 0.5) / N_REPEATS));
    prepare_lab();
    TIME_OFTEN("lab.next", gtk_widget_activate_action(GTK_WIDGET(window), "lab.next", NULL));
    TmBoardView *board = TM_BOARD_VIEW(tm_test_find(window, "board"));
    TIME_OFTEN("Pan the board", tm_board_view_pan_by(board, 12, i % 2 ? 12 : -12));
    time_actions("lab", "game.xml", prepare_lab);
}

static TmWorkbench *workbench(void)
{
    return tm_position_view_get_workbench(TM_POSITION_VIEW(view("position")));
}

static void prepare_position(void)
{
    tm_hand_empty(workbench());
    tm_select_cell(workbench(), (TmCell){0, 0});
}

static void put_follower(void)
{
    tm_hand_take(workbench(), (TmItem){.kind = TM_ITEM_FIGURE, .type = g_intern_string("follower")});
    tm_hand_aim_at_cell(workbench(), (TmCell){0, 0});
    tm_hand_put(workbench(), FALSE);
}

static void bench_position(void)
{
    open_work("Open a position", "endgame.xml");
    TIME("Show it in the Position view", tm_view_present(view("position")));
    TIME("Put down a figure", put_follower());
    undo_all("position");
    time_actions("position", "endgame.xml", prepare_position);
}

static void prepare_tiles(void)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "tiles.resume", NULL);
    tm_set_model_select(tm_drive_model(window), 10, TM_NO_PART);
}

static void change_edge(guint round)
{
    TmSetModel *model = tm_drive_model(window);
    TmSide side = round % TM_N_SIDES;
    gboolean is_city = tm_set_model_get_selected(model)->edges[side] == &tm_terrain_city;
    TM_RESHAPE_TILE(model, tm_draft_set_edge, side, is_city ? &tm_terrain_road : &tm_terrain_city);
}

static void time_typing(void)
{
    GtkTextIter iter;
    const char *text = tm_drive_text(window);
    GActionGroup *actions = G_ACTION_GROUP(tm_view_get_actions(view("tiles")));
    TIME("tiles.xml", g_action_group_change_action_state(actions, "xml", g_variant_new_boolean(TRUE)));
    gtk_widget_grab_focus(tm_test_find(tm_test_find(window, "xml_pane"), "view"));
    tm_document_get_iter(tm_drive_document(window), &iter,
                         (gsize)(strstr(text, "<tile ") + strlen("<tile id='") - text));
    GtkTextBuffer *buffer = gtk_text_iter_get_buffer(&iter);
    gtk_text_buffer_place_cursor(buffer, &iter);
    tm_test_settle();
    TIME_OFTEN("Type in the XML", gtk_text_buffer_insert_interactive_at_cursor(buffer, "x", 1, TRUE));
    g_action_group_change_action_state(actions, "xml", g_variant_new_boolean(FALSE));
}

static void bench_tiles(void)
{
    open_work("Open a tile set", "set/set.xml");
    TmSetModel *model = tm_drive_model(window);
    TIME_OFTEN("Select a tile", tm_set_model_select(model, i * 37 % tm_set_model_count(model), TM_NO_PART));
    prepare_tiles();
    TIME_OFTEN("Change an edge", change_edge(i));
    time_typing();
    undo_all("tiles");
    time_actions("tiles", "set/set.xml", prepare_tiles);
}

static void bench_report(void)
{
    open_work("Open a tile set", "set/set.xml");
    TIME("Show it in the Report view", tm_view_present(view("report")));
    TIME("report.run", gtk_widget_activate_action(GTK_WIDGET(window), "report.run", NULL));
    TIME("report.cancel", gtk_widget_activate_action(GTK_WIDGET(window), "report.cancel", NULL));
}

/* A hundred and a thousand of everything. */
static void bench_thousands(void)
{
    guint count = size == BENCH_LARGE ? 1000 : 100;
    g_autofree char *set = bench_write_tile_set(count);
    open_text("Open so many types of tile", "types.xml", set);
    tm_set_model_select(tm_drive_model(window), count / 2, TM_NO_PART);
    tm_test_settle();
    TIME_OFTEN("Change an edge among them", change_edge(i));
    time_typing();

    g_autofree char *game = bench_write_game(count);
    open_text("Open a game of so many turns", "turns.xml", game);
    TIME_OFTEN("Jump to a step of it", go_to_share((i * 7 % N_REPEATS + 0.5) / N_REPEATS));
    TIME_OFTEN("Pan its board", tm_board_view_pan_by(TM_BOARD_VIEW(tm_test_find(window, "board")), 12, 12));

    g_autofree char *position = bench_write_position(count);
    open_text("Open a position of so many tiles", "tiles.xml", position);
    tm_view_present(view("position"));
    tm_test_settle();
    TIME_OFTEN("Turn one of them",
               (tm_select_cell(workbench(), (TmCell){3, 3}), tm_selection_turn(workbench(), 1)));
}

static void report(void)
{
    g_print("# %-40s%10s%10s\n", "The longest wait", "Small", "Large");
    for (guint i = 0; i < titles->len; i++) {
        const double *worst = g_hash_table_lookup(waits, titles->pdata[i]);
        gboolean is_slow = MAX(worst[0], worst[1]) > LIMIT_MS;
        g_print("# %-40s%7.0f ms%7.0f ms%s\n", (char *)titles->pdata[i], worst[0], worst[1],
                is_slow ? "  too slow" : "");
        if (is_slow)
            g_test_fail();
    }
    g_hash_table_remove_all(waits);
    g_ptr_array_set_size(titles, 0);
}

static void run_part(gconstpointer part)
{
    for (size = BENCH_SMALL; size <= BENCH_LARGE; size++) {
        double start = now_ms();
        window = tm_test_window_new(1400, 880);
        g_print("# A new window takes %.0f ms\n", now_ms() - start);
        (*(void (*const *)(void))part)();
        close_dialogs();
        for (const char *const *id = TM_NAMES("tiles", "lab"); *id; id++)
            if (tm_view_get_document(view(*id)))
                tm_document_discard_draft(tm_view_get_document(view(*id)));
        gtk_window_destroy(window);
    }
    report();
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(void);
    } parts[] = {
        {"/window/gallery", bench_gallery},   {"/window/lab", bench_lab},
        {"/window/position", bench_position}, {"/window/tiles", bench_tiles},
        {"/window/report", bench_report},     {"/window/thousands", bench_thousands},
    };
    tm_test_app_init(&argc, &argv);
    titles = g_ptr_array_new_with_free_func(g_free);
    waits = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_free(bench_find_works(BENCH_SMALL));
    g_free(bench_find_works(BENCH_LARGE));
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        g_test_add_data_func(parts[i].path, &parts[i].run, run_part);
    return tm_test_app_run();
}
