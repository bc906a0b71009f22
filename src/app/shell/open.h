/* The ways of choosing a file to open, and of getting its document. */
#pragma once

#include "app/shell/window.h"

/* Shows the file dialog, and opens what is chosen. */
void tm_open_choose(TmWindow *window);
/* Opens the files that are dropped on the window. */
void tm_open_accept_drops(TmWindow *window);
/* Fills a menu with the recent files. */
void tm_open_list_recent(GMenu *menu);

/* The file's document, or a built-in one that goes by its name. Otherwise tells the user why not. */
TmDocument *tm_open_document(TmWindow *window, GFile *file);
