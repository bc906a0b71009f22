#include "app/shell/application.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/manual.h"
#include "app/shell/appearance.h"
#include "app/shell/window.h"
#include "app/widgets/keys.h"
#include "app/widgets/naming.h"
#include "app/widgets/popover.h"
#include "app/widgets/stray-motion.h"

static TmWindow *present_new_window(GtkApplication *application)
{
    TmWindow *window = tm_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static void new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    present_new_window(application);
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

static void show_manual(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    tm_manual_show(gtk_application_get_active_window(application));
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("about.ui"));
    GtkWindow *about = GTK_WINDOW(gtk_builder_get_object(builder, "about"));
    adw_about_window_set_version(ADW_ABOUT_WINDOW(about), TM_VERSION);
    gtk_window_set_transient_for(about, gtk_application_get_active_window(application));
    gtk_window_present(about);
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry actions[] = {
        {.name = "new-window", .activate = new_window},
        {.name = "manual", .activate = show_manual},
        {.name = "about", .activate = show_about},
        {.name = "quit", .activate = quit},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    tm_keys_install_accelerators(application);
    gtk_window_set_default_icon_name(TM_APP_ID);
    tm_appearance_install(application);
    tm_naming_install();
    tm_popovers_install();
    tm_stray_motions_drop();
}

static void on_open(GtkApplication *application, GFile **files, int n_files)
{
    TmWindow *window = present_new_window(application);
    tm_window_open_files(window, files, (guint)n_files);
    tm_window_offer_drafts(window);
}

static void on_activate(GtkApplication *application)
{
    on_open(application, NULL, 0);
}

static int on_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("tilemoot %s\n", TM_VERSION);
    return EXIT_SUCCESS;
}

GtkApplication *tm_application_new(void)
{
    g_set_application_name("Tilemoot");
    GApplication *application =
        G_APPLICATION(adw_application_new(TM_APP_ID, G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN));
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(application,
                                             _("Opens scenarios, tile sets and JCloisterZone games."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return GTK_APPLICATION(application);
}
