#include "app/document/watch.h"

#include "formats/file.h"

#include <gio/gio.h>

#define SETTLE_DELAY_MS 150

struct TmWatch {
    char *path, *target;
    GSourceOnceFunc changed;
    gpointer data;
    GFileMonitor *own, *of_target;
    guint source;
};

static void on_event(TmWatch *watch);

static GFileMonitor *start_monitor(TmWatch *watch, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), watch);
    return monitor;
}

static void stop_monitor(GFileMonitor *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

/* A link may be pointed elsewhere. While its target is missing, the last one is still watched. */
static void follow_link(TmWatch *watch)
{
    g_autofree char *target = tm_file_real_path(watch->path);
    if (g_str_equal(target, watch->path) || g_strcmp0(target, watch->target) == 0)
        return;
    g_clear_pointer(&watch->of_target, stop_monitor);
    watch->of_target = start_monitor(watch, target);
    g_free(watch->target);
    watch->target = g_steal_pointer(&target);
}

static void on_settled(gpointer data)
{
    TmWatch *watch = data;
    watch->source = 0;
    follow_link(watch);
    watch->changed(watch->data);
}

static void on_event(TmWatch *watch)
{
    g_clear_handle_id(&watch->source, g_source_remove);
    watch->source = g_timeout_add_once(SETTLE_DELAY_MS, on_settled, watch);
}

TmWatch *tm_watch_new(const char *path, GSourceOnceFunc changed, gpointer data)
{
    TmWatch *watch = g_new(TmWatch, 1);
    *watch = (TmWatch){g_strdup(path), NULL, changed, data, start_monitor(watch, path), NULL, 0};
    follow_link(watch);
    return watch;
}

void tm_watch_free(TmWatch *watch)
{
    g_clear_handle_id(&watch->source, g_source_remove);
    g_clear_pointer(&watch->own, stop_monitor);
    g_clear_pointer(&watch->of_target, stop_monitor);
    g_free(watch->path);
    g_free(watch->target);
    g_free(watch);
}
