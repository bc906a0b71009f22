#include "app/harness.h"

#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

#include "app/shell/application.h"
#include "app/shell/window.h"
#include "support/paths.h"

#if defined(__SANITIZE_ADDRESS__) && defined(__ELF__)
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

/* In place of GObject's. GTK 4.8 loses a few input events, to which Tilemoot never takes a reference. */
GTypeInstance *g_type_create_instance(GType type)
{
    static __typeof__(g_type_create_instance) *create;
    if (!create)
        create = dlsym(RTLD_NEXT, "g_type_create_instance");
    GTypeInstance *instance = create(type);
    if (g_str_equal(g_type_name(G_TYPE_FUNDAMENTAL(type)), "GdkEvent"))
        __lsan_ignore_object(instance);
    return instance;
}
#endif

#define MAX_ANIMATED_FRAMES 4
#define MAX_LAYOUT_FRAMES 40 /* A long list comes in over many */

static char *scratch;
static GtkApplication *application;

char *tm_test_scratch_path(const char *name)
{
    return g_build_filename(scratch, name, NULL);
}

char *tm_test_scratch_file(const char *name, const char *text)
{
    char *path = tm_test_scratch_path(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void isolate(void)
{
    static const char *const folders[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                          "XDG_CACHE_HOME"};
    scratch = g_dir_make_tmp("tilemoot-test-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = tm_test_scratch_path(folders[i]);
        g_setenv(folders[i], path, TRUE);
    }
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    g_setenv("GDK_BACKEND", "x11", TRUE);
    if (gtk_get_minor_version() < 16)
        g_setenv("GDK_DEBUG", "gl-disable", TRUE);
    g_setenv("GDK_DISABLE", "gl,vulkan", TRUE);
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    g_setenv("GTK_A11Y", "none", TRUE);
}

void tm_test_app_init(int *argc, char ***argv)
{
    isolate();
    g_test_init(argc, argv, NULL);
    g_autofree char *schemas = g_test_build_filename(G_TEST_BUILT, "ui", "desktop", NULL);
    g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
    application = tm_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, NULL);
    /* GTK 4.8 leaks a date whenever it looks for recent files that have grown too old. */
    g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
}

int tm_test_app_run(void)
{
    int status = g_test_run();
    g_clear_object(&application);
    tm_test_remove_tree(scratch);
    g_clear_pointer(&scratch, g_free);
    return status;
}

static void drain(void)
{
    gdk_display_sync(gdk_display_get_default());
    /* An animation never lets a slow machine fall idle. */
    gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    while (g_main_context_iteration(NULL, FALSE) && g_get_monotonic_time() < deadline)
        continue;
}

void tm_test_spin(gint64 deadline, const char *awaited)
{
    if (g_get_monotonic_time() > deadline)
        g_error("Waited in vain for %s", awaited);
    g_usleep(500);
    drain();
}

static void note_work(gboolean *busy)
{
    *busy = TRUE;
}

/* Waits for a frame that neither animates nor lays out. A change can take several frames to come to rest, and
 * a click aimed before then misses. A spinner never rests, so there is a limit. */
static void wait_for_frame(GtkWidget *window)
{
    if (!gtk_widget_get_mapped(window))
        return;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
    gboolean animates = TRUE, lays_out = FALSE;
    g_signal_connect_swapped(clock, "update", G_CALLBACK(note_work), &animates);
    g_signal_connect_swapped(clock, "layout", G_CALLBACK(note_work), &lays_out);
    for (guint i = 0; (animates && i < MAX_ANIMATED_FRAMES) || (lays_out && i < MAX_LAYOUT_FRAMES); i++) {
        animates = lays_out = FALSE;
        gint64 frame = gdk_frame_clock_get_frame_counter(clock);
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
        TM_TEST_WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame ||
                           !gtk_widget_get_mapped(window));
    }
    g_signal_handlers_disconnect_by_data(clock, &animates);
    g_signal_handlers_disconnect_by_data(clock, &lays_out);
}

GtkWindow *tm_test_lookup_job(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (g_str_equal(gtk_widget_get_name(window), "job"))
            return GTK_WINDOW(window);
    }
    return NULL;
}

void tm_test_settle(void)
{
    drain();
    TM_TEST_WAIT_UNTIL(!tm_test_lookup_job());
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        wait_for_frame(window);
    }
    drain();
}

void tm_test_take_keyboard(GtkWindow *window)
{
    TM_TEST_WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(window)));
    tm_test_settle();
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    XSetInputFocus(GDK_SURFACE_XDISPLAY(surface), GDK_SURFACE_XID(surface), RevertToParent, CurrentTime);
    tm_test_settle();
}

GtkWindow *tm_test_window_new(int width, int height)
{
    tm_test_park_pointer();
    GtkWindow *window = GTK_WINDOW(tm_window_new(application));
    gtk_window_set_default_size(window, width, height);
    gtk_window_present(window);
    tm_test_take_keyboard(window);
    return window;
}

void tm_test_window_open(GtkWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    tm_window_open_files(TM_WINDOW(window), &file, 1);
    tm_test_settle();
}

void tm_test_window_free(GtkWindow *window)
{
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gtk_window_destroy(window);
    TM_TEST_WAIT_UNTIL(window == NULL);
}

static GtkWindow *find_dialog(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_window_get_transient_for(window) == parent && gtk_widget_get_mapped(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

GtkWindow *tm_test_wait_for_dialog(GtkWindow *parent)
{
    TM_TEST_WAIT_UNTIL(find_dialog(parent));
    GtkWindow *dialog = find_dialog(parent);
    tm_test_take_keyboard(dialog);
    return dialog;
}

typedef gboolean (*Matcher)(GtkWidget *widget, const char *wanted);

static GtkWidget *search(GtkWidget *widget, Matcher matches, const char *wanted)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = matches(widget, wanted) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, matches, wanted);
    return found;
}

static gboolean is_named(GtkWidget *widget, const char *name)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
           g_str_equal(gtk_widget_get_name(widget), name) ||
           (GTK_IS_ACTIONABLE(widget) &&
            g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), name) == 0);
}

static gboolean says(GtkWidget *widget, const char *text)
{
    return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text);
}

GtkWidget *tm_test_lookup(gpointer root, const char *name)
{
    return search(root, is_named, name);
}

GtkWidget *tm_test_find(gpointer root, const char *name)
{
    GtkWidget *widget = tm_test_lookup(root, name);
    if (!widget)
        g_error("No widget named %s is on screen", name);
    return widget;
}

GtkWidget *tm_test_lookup_text(gpointer root, const char *text)
{
    return search(root, says, text);
}

void tm_test_wait_for_text(gpointer root, const char *text)
{
    TM_TEST_WAIT_UNTIL(tm_test_lookup_text(root, text));
    tm_test_settle();
}

const char *tm_test_text(gpointer root, const char *name)
{
    GtkWidget *widget = tm_test_find(root, name);
    return GTK_IS_INSCRIPTION(widget) ? gtk_inscription_get_text(GTK_INSCRIPTION(widget))
                                      : gtk_label_get_text(GTK_LABEL(widget));
}
