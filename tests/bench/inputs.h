/* The texts that bench-files.c measures, at any size. */
#pragma once

#include <glib.h>

char *bench_write_tile_set(guint n_types);
/* Sixteen types of tile, and so many tiles in all. */
char *bench_write_deep_set(guint n_tiles);
/* A square of roads and cities, each pair of tiles closing a town that is scored. */
char *bench_write_game(guint n_turns);
/* The same board, laid by hand. */
char *bench_write_position(guint n_tiles);
/* The game, with a variation after every 25th turn. */
char *bench_write_variations(guint n_turns);
/* The game, with a kilobyte of notes in each turn. */
char *bench_write_wordy_game(guint n_turns);
/* A lesson of so many notes on a small board. */
char *bench_write_lesson(guint n_steps);
/* One road, in JCloisterZone's format. */
char *bench_write_saved_game(guint n_tiles);
