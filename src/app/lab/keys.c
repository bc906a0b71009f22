#include "app/lab/keys.h"

typedef struct {
    const char *trigger;
    const char *action;
} Key;

/* These come before the focused widget. */
static const Key first_keys[] = {
    {"Right|KP_Right", "lab.next"},
    {"Left|KP_Left", "lab.previous"},
    {"Down|KP_Down", "lab.below"},
    {"Up|KP_Up", "lab.above"},
    {"Page_Down|KP_Page_Down", "lab.next-turn"},
    {"Page_Up|KP_Page_Up", "lab.previous-turn"},
    {"Home|KP_Home", "lab.first"},
    {"End|KP_End", "lab.last"},
    {"p", "lab.play"},
    {"v", "lab.enter-variation"},
    {"r", "lab.rule"},
    {"plus|equal|KP_Add|<Control>plus|<Control>equal", "lab.zoom-in"},
    {"minus|KP_Subtract|<Control>minus", "lab.zoom-out"},
    {"0|KP_0|<Control>0", "lab.zoom-fit"},
    {"F9", "lab.players"},
    {"<Shift>F9", "lab.steps"},
    {NULL, NULL},
};

/* And these after it, since they also press buttons and close sidebars. */
static const Key last_keys[] = {
    {"space", "lab.play"},
    {"Escape", "lab.leave-variation"},
    {NULL, NULL},
};

/* A key is used up even when its action is disabled, so that Right at the end does not move the focus. */
static gboolean press(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const Key *key = data;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
        (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU)))
        return GDK_EVENT_PROPAGATE;
    gtk_widget_activate_action(widget, key->action, NULL);
    return GDK_EVENT_STOP;
}

static void install(GtkWidget *widget, const Key *keys, GtkPropagationPhase phase)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), phase);
    gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
    for (const Key *key = keys; key->trigger; key++) {
        g_auto(GStrv) triggers = g_strsplit(key->trigger, "|", -1);
        for (char **trigger = triggers; *trigger; trigger++) {
            GtkShortcutAction *action = gtk_callback_action_new(press, (gpointer)key, NULL);
            gtk_shortcut_controller_add_shortcut(
                controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*trigger), action));
        }
    }
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
}

void tm_lab_keys_install(GtkWidget *widget)
{
    install(widget, first_keys, GTK_PHASE_CAPTURE);
    install(widget, last_keys, GTK_PHASE_BUBBLE);
}
