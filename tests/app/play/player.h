/* Makes moves in the Lab as a person would, with the pointer and the keys. */
#pragma once

#include "app/lab.h"

/* The game at the end of the main line. */
TmGame *tm_test_lab_game(const TmTestLab *lab);
void tm_test_click_spot(const TmTestLab *lab, TmSpot spot);
/* Takes a tile from the list of all. */
void tm_test_choose_tile(const TmTestLab *lab, const char *name);
/* Makes a legal action at the end of the main line. */
void tm_test_make(const TmTestLab *lab, const TmAction *action);
/* Plays the main line of another timeline, which starts from the same position. */
void tm_test_play_line(const TmTestLab *lab, TmTimeline *original);
/* Opens a menu button, and clicks the item with this text. */
void tm_test_pick_from_menu(gpointer root, const char *button, const char *text);
