/* Files such as people really make, small and large, for the benchmarks of the commands and of the window. */
#pragma once

#include <glib.h>

typedef enum {
    BENCH_SMALL,
    BENCH_LARGE,
} BenchSize;

/* The folder with these files, which is made in the build folder unless it is there:
 *
 *                  Small                           Large
 *   game.xml       Base game, two players          Every built-in set, six players
 *   set/set.xml    20 tiles, drawn by Tilemoot     200 tiles, each with a photograph of 600 pixels
 *   course.xml     5 built-in lessons              50
 *   endgame.xml    The position before the last tile of that game
 */
char *bench_find_works(BenchSize size);
