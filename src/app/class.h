/* What a class_init says of its layout in ui/, and of its signals. */
#pragma once

#include <adwaita.h>

/* Where templates, icons and styles are among the resources. */
#define TM_RESOURCE(name) "/org/tilemoot/Tilemoot/" name

/* Gives the class its template, and points each member that is named at the object with that id. */
#define TM_TEMPLATE(class, Type, name, ...)                                                  \
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), TM_RESOURCE(name)); \
    TM_EACH(gtk_widget_class_bind_template_child, (GTK_WIDGET_CLASS(class), Type, ), __VA_ARGS__)
/* The functions that the template names as handlers. */
#define TM_HANDLERS(class, ...) \
    TM_EACH(gtk_widget_class_bind_template_callback, (GTK_WIDGET_CLASS(class), ), __VA_ARGS__)
/* Our own types among the template's objects, which must be registered before it is read. */
#define TM_TEMPLATE_TYPES(...) TM_EACH(g_type_ensure, (), __VA_ARGS__)

/* A signal whose handlers return nothing. The types of its parameters follow their number. */
#define tm_signal_new(class, name, ...)                                                               \
    g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, \
                 __VA_ARGS__)

/* `call(first…, item);` for each item. The preprocessor takes one more at each scan, and there are over 40.
 */
#define TM_EACH(call, first, ...) __VA_OPT__(TM_SCAN27(TM_EACH_STEP(call, first, __VA_ARGS__)))
#define TM_EACH_STEP(call, first, item, ...) \
    TM_APPLY(call, TM_UNBRACKET first item); \
    __VA_OPT__(TM_EACH_AGAIN TM_BRACKETS(call, first, __VA_ARGS__))
#define TM_EACH_AGAIN() TM_EACH_STEP
#define TM_BRACKETS ()
#define TM_UNBRACKET(...) __VA_ARGS__
#define TM_APPLY(call, ...) call(__VA_ARGS__)
#define TM_SCAN27(...) TM_SCAN9(TM_SCAN9(TM_SCAN9(__VA_ARGS__)))
#define TM_SCAN9(...) TM_SCAN3(TM_SCAN3(TM_SCAN3(__VA_ARGS__)))
#define TM_SCAN3(...) TM_SCAN(TM_SCAN(TM_SCAN(__VA_ARGS__)))
#define TM_SCAN(...) __VA_ARGS__
