#include "fuzz/window/gtk-faults.h"

#include <dlfcn.h>
#include <gtk/gtk.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static void overlook(gconstpointer object)
{
#ifdef __SANITIZE_ADDRESS__
    __lsan_ignore_object(object);
#endif
}

/* In place of GIO's. GTK 4.8 keeps the task that reads a drop or a paste from the program itself. */
GTask *g_task_new(gpointer source_object, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer callback_data)
{
    __typeof__(g_task_new) *make = dlsym(RTLD_NEXT, "g_task_new");
    GTask *task = make(source_object, cancellable, callback, callback_data);
    if (GDK_IS_DROP(source_object) || GDK_IS_CLIPBOARD(source_object))
        overlook(task);
    return task;
}

/* In place of GLib's. A text view of GTK 4.8 may keep the layout of a line, which it makes with this. */
gpointer g_rc_box_alloc0(gsize block_size)
{
    static __typeof__(g_rc_box_alloc0) *allocate;
    if (!allocate)
        allocate = dlsym(RTLD_NEXT, "g_rc_box_alloc0");
    gpointer box = allocate(block_size);
    Dl_info caller;
    if (dladdr(__builtin_return_address(0), &caller) && strstr(caller.dli_fname, "/libgtk-4"))
        overlook(box);
    return box;
}

/* GTK loses count when a button goes down in one surface and comes up in a menu that has opened under it. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  gpointer data)
{
    for (gsize i = 0; i < n_fields; i++)
        if (g_str_equal(fields[i].key, "MESSAGE") &&
            g_pattern_match_simple("Broken accounting of active state for widget *(GtkPopoverMenu)",
                                   fields[i].value))
            return G_LOG_WRITER_HANDLED;
    return g_log_writer_default(level, fields, n_fields, data);
}

void tm_overlook_gtk_faults(void)
{
    g_log_set_writer_func(write_log, NULL, NULL);
}
