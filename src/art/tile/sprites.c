/* The small things that stand about on a tile. */
#include "art/tile/sprite.h"

const TmStroke tm_sprite_sheep[] = {
    {"O1 -.1 3.2 .9", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_FULL},
    {"M-1.6 -1.7V0M-.8 -1.7V-.2M.9 -1.7V0M1.6 -1.7V-.2", TM_LINE(TM_RGB_INK, .4), TM_DETAIL_FULL},
    {"M-2.6 -2Q-3.6 -3.4 -2.2 -4Q-1.6 -5 -.4 -4.5Q.8 -5.1 1.6 -4.3Q3 -4 2.6 -2.6Q2.6 -1 1.2 -1.2Q0 -.6 -1 "
     "-1.2Q-2.4 -.8 -2.6 -2Z",
     {0xFFFDF5, 0x8A8468, .25},
     TM_DETAIL_FULL},
    {"M-1.8 -1.9Q0 -1.2 1.8 -1.9", TM_LINE(0xDDD6C2, .6), TM_DETAIL_RICH},
    {"O3 -3.2 1 .85O2.2 -3.9 .6 .3", TM_FILL(TM_RGB_INK), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_cow[] = {
    {"O1 -.1 4.2 1", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_FULL},
    {"M-2.6 -2V0M-1.7 -2V-.2M1.5 -2V0M2.3 -2V-.2M-3.2 -4.4Q-4 -3.6 -3.8 -2", TM_LINE(0x5A3A26, .5),
     TM_DETAIL_FULL},
    {"M-3.2 -2.4V-4.2Q-3 -5 -2 -4.9H2.2L4 -4 5.2 -1.6 4.4 -1.2 2.8 -2.6 2.4 -1.9Q0 -1.3 -2.8 -1.9Z",
     TM_INKED(0xA8693C, .25), TM_DETAIL_FULL},
    {"M-1.8 -4.7Q-2 -3 -.6 -3.2Q.4 -3.6 0 -4.7ZO1.3 -2.7 .8 .6O4.6 -1.7 .4 .4", TM_FILL(TM_RGB_PLASTER),
     TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_fence[] = {
    {"M-6 .4L6 -2.6 7.4 -1.8 -4.6 1.2Z", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_FULL},
    {"M-6.4 -.8L6.4 -4M-6.4 -2.1L6.4 -5.3", TM_LINE(0xB98F5C, .45), TM_DETAIL_FULL},
    {"M-5.6 .2V-3M-1.9 -.7V-3.9M1.9 -1.6V-4.8M5.6 -2.6V-5.8", TM_LINE(TM_RGB_WOOD, .6), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_haystack[] = {
    {"O2 .3 4 1.4", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
    {"M-3.2 0Q-3.4 -5 0 -6.4Q3.4 -5 3.2 0Q0 1.2 -3.2 0Z", {0xEBCB68, 0x8F6A26, .3}, TM_DETAIL_MEDIUM},
    {"M.4 -6Q3.1 -4.6 3 -.1Q2 .3 .9 .4Q1.8 -3 .4 -6Z", TM_FILL(0xC9A248), TM_DETAIL_FULL},
    {"M-2 -.4L-1.6 -2.4M-.6 0V-2M-1 -3.2L-.6 -4.8M2 -1L1.8 -3M0 -6.4V-7.6", TM_LINE(0xA97C2A, .25),
     TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_lilies[] = {
    {"O-3 1 2.4 1.6O2.6 -1.6 1.9 1.3O2 2.8 1.4 1", {0x7AB05A, TM_RGB_TREE, .3}, TM_DETAIL_MEDIUM},
    {"O-3 .4 .9 .8", TM_FILL(0xFBE3EE), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_fountain[] = {
    {"O1.4 .6 4 1.8", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
    {"M-3.6 -1V.4Q0 3 3.6 .4V-1Z", TM_INKED(TM_RGB_STONE_FACE, .3), TM_DETAIL_MEDIUM},
    {"O0 -1 3.6 1.8", TM_INKED(TM_RGB_STONE, .3), TM_DETAIL_MEDIUM},
    {"O0 -1 2.6 1.15", TM_FILL(TM_RGB_WATER), TM_DETAIL_MEDIUM},
    {"M0 -1V-4M0 -4Q-1.4 -5.2 -1.8 -2.6M0 -4Q1.4 -5.2 1.8 -2.6", TM_LINE(TM_RGB_WHITE, .4), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_signpost[] = {
    {"M-3 1L3 -.6 9.6 2.6 9 4.4 1 2.8Z", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
    {"M-3.8 -.6V.8Q0 3.6 3.8 .8V-.6Z", TM_INKED(TM_RGB_STONE_FACE, .3), TM_DETAIL_MEDIUM},
    {"O0 -.6 3.8 1.9", TM_INKED(TM_RGB_WALL, .3), TM_DETAIL_MEDIUM},
    {"M-.6 -.4V-12.4H.6V-.4Z", TM_INKED(TM_RGB_WOOD, .3), TM_DETAIL_LOW},
    {"M-1.8 -11.2L4 -11.8 5.8 -10.6 4.2 -9.2 -1.8 -8.6Z", TM_INKED(TM_RGB_ROOF, .3), TM_DETAIL_LOW},
    {"M1.8 -7.4L-4 -7.8 -5.8 -6.6 -4.2 -5.2 1.8 -4.8Z", TM_INKED(TM_RGB_PLASTER, .3), TM_DETAIL_LOW},
    {"M-.6 -10L3.4 -10.4M.6 -6.2L-3.4 -6.5", TM_LINE(TM_RGB_INK, .25), TM_DETAIL_RICH},
    {0},
};

const TmStroke tm_sprite_tunnel[] = {
    {"M-8.4 .4L-7.4 -5 -4 -9.4 1 -10.4 6 -8 8.4 .4Z", TM_INKED(0xB5AC9E, .3), TM_DETAIL_LOW},
    {"M1 -10.2L5.9 -7.9 8.2 .2H5L3.6 -6Z", TM_FILL(0x8C8378), TM_DETAIL_MEDIUM},
    {"M-4.2 .6V-3.4C-4.2 -8.4 4.2 -8.4 4.2 -3.4V.6Z", TM_FILL(0x2E2420), TM_DETAIL_LOW},
    {"M-4.2 .6V-5.6M4.2 .6V-5.6M-5 -5.8H5", TM_LINE(0xB07F48, 1), TM_DETAIL_MEDIUM},
    {0},
};

/* The lowest courses of a round tower, about its middle. */
const TmStroke tm_sprite_foundation[] = {
    {"O1.4 5 12 7.4", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M-11 -4L-11.4 4C-11 13.4 11 13.4 11.4 4L11 -4Z", TM_INKED(0xC7BBA7, .4), TM_DETAIL_LOW},
    {"M-11.2 0C-11 9.4 11 9.4 11.2 0M-8.6 .6V4.4M-4.6 2.4V6.4M4.6 2.4V6.4M8.6 .6V4.4M-6.8 5.6V9.4M6.8 "
     "5.6V9.4",
     TM_LINE(TM_RGB_STONE_DARK, .25), TM_DETAIL_MEDIUM},
    {"O0 -4 11 7", TM_INKED(TM_RGB_STONE, .4), TM_DETAIL_LOW},
    {"M-11 -4H11M0 -11V3M-7.8 -8.9L7.8 .9M7.8 -8.9L-7.8 .9", TM_LINE(TM_RGB_STONE_DARK, .25),
     TM_DETAIL_MEDIUM},
    {"O0 -4 7.2 4.2", TM_INKED(0x5E5044, .35), TM_DETAIL_LOW},
    {"O0 -2.4 5.2 2.3", TM_FILL(0x9A8B76), TM_DETAIL_LOW},
    {"M-2.3 10.9V7.6C-2.3 4.4 2.3 4.4 2.3 7.6V10.9Z", TM_INKED(TM_RGB_WOOD, .3), TM_DETAIL_LOW},
    {0},
};
