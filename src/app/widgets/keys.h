/* Every key of the window, in one table. It binds them, and the list of shortcuts is made from it. */
#pragma once

#include <gtk/gtk.h>

#include "app/primary-key.h"

/* Where a key works. */
typedef enum {
    TM_KEYS_OWN,    /* GTK or the widget binds it; the table only lists it */
    TM_KEYS_WINDOW, /* Everywhere */
    TM_KEYS_TILES,  /* These work while their widget is on screen, wherever the focus is */
    TM_KEYS_POSITION,
    TM_KEYS_GALLERY,
    TM_KEYS_LAB,
    TM_KEYS_STAGE,
    TM_KEYS_PICKER,
    TM_KEYS_TILE_GRID, /* These while it has the focus */
    TM_KEYS_POSITION_BOARD,
} TmKeyScope;

typedef enum {
    TM_KEY_AFTER_FOCUS,   /* If the focused widget has no use for it */
    TM_KEY_BEFORE_FOCUS,  /* Unless text is being typed, or a menu is open */
    TM_KEY_UNLESS_BUTTON, /* Likewise, but it presses a focused button */
    TM_KEY_UNLESS_LIST,   /* Likewise, but it scrolls focused text, or moves in a list other than the steps */
} TmKeyPrecedence;

/* A row without keys is a heading, and with a `page` it starts that page of the list. */
typedef struct {
    const char *title; /* Marked with N_(). NULL leaves it out of the list */
    const char *keys;  /* Parted by spaces. Each may be followed by unlisted ones: "Right|KP_Right" */
    TmKeyScope scope;
    const char *actions; /* One for all the keys, or one for each */
    TmKeyPrecedence precedence;
    const char *page, *icon_name;
} TmKeyRow;

/* The last row has neither title nor keys. */
extern const TmKeyRow tm_keys[];

/* The row's keys, as this system has them. */
char *tm_key_row_get_keys(const TmKeyRow *row);

/* Returns whether it used the key, which is number `index` of its row. */
typedef gboolean (*TmKeyHandler)(GtkWidget *widget, const char *action, int index);

/* Without a handler, the keys activate their actions. */
void tm_keys_install(gpointer widget, TmKeyScope scope, TmKeyHandler handler);
/* Adds an item that shows the action's key, if it has one. */
void tm_keys_append_to_menu(GMenu *menu, const char *label, const char *action);
void tm_keys_install_accelerators(GtkApplication *application);
