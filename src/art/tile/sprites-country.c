/* What grows and grazes. Crops, tufts, flowers and lilies lie flat round the origin. */
#include "art/tile/sprite.h"

const TmStroke tm_sprite_tree[] = {
    {"O1.2 0 4.6 1.5", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M0 0V-4", TM_LINE(0x6B4A2E, 1.3), TM_DETAIL_LOW},
    {"O-2.4 -5 3.25 3.25O2.4 -5 3.25 3.25O0 -7.8 3.75 3.75", TM_FILL(0x365C33), TM_DETAIL_MEDIUM},
    {"O-2.4 -5 2.8 2.8O2.4 -5 2.8 2.8O0 -7.8 3.3 3.3", TM_FILL(TM_RGB_TREE), TM_DETAIL_LOW},
    {"O-.9 -8.2 1.9 1.9O-2.9 -5.7 1.4 1.4", TM_FILL(0x7AB05A), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_fir[] = {
    {"O1.2 0 4.6 1.5", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M0 0V-4", TM_LINE(0x6B4A2E, 1.3), TM_DETAIL_LOW},
    {"M-4.2 -2L-2 -6H-3.2L0 -12.5 3.2 -6H2L4.2 -2Z", {TM_RGB_FIR, 0x2F5638, .45}, TM_DETAIL_LOW},
    {"M-2.5 -6.4L-.1 -11.3 -.6 -6.4ZM-3.4 -2.4L-1.5 -5.8 -1 -2.4Z", TM_FILL(0x579367), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_bush[] = {
    {"O.8 1.4 3 1.6", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
    {"O0 -.3 2.5 2.3", {0x4C8544, 0x365C33, .45}, TM_DETAIL_LOW},
    {"O-.6 -1 1.2 1", TM_FILL(0x6CA552), TM_DETAIL_MEDIUM},
    {0},
};

const TmStroke tm_sprite_sheep[] = {
    {"M-1.4 -1.7V0M1.4 -1.7V0", TM_LINE(TM_RGB_INK, .6), TM_DETAIL_FULL},
    {"O0 -2.7 2.9 1.9", {0xFFFDF5, 0x8A8468, .3}, TM_DETAIL_FULL},
    {"O2.9 -3.2 1.1 1.1", TM_FILL(TM_RGB_INK), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_haystack[] = {
    {"O1 0 4 1.3", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_MEDIUM},
    {"M-3.2 0Q-3.4 -5 0 -6.4Q3.4 -5 3.2 0Q0 1.2 -3.2 0Z", {0xE6C35C, 0xA97C2A, .45}, TM_DETAIL_MEDIUM},
    {"M-1.4 -1L-1 -3M1.5 -1.4L1 -3.6M0 -6.4V-7.6", TM_LINE(0xA97C2A, .35), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_wheat[] = {
    {"M-11 -5Q-11 -7.5 -8.5 -7.5H8.5Q11 -7.5 11 -5V5Q11 7.5 8.5 7.5H-8.5Q-11 7.5 -11 5Z",
     {TM_RGB_CROP, TM_RGB_GRASS_DARK, .6},
     TM_DETAIL_MEDIUM},
    {"M-8.5 -5.2H8.5M-8.5 -2.6H8.5M-8.5 0H8.5M-8.5 2.6H8.5M-8.5 5.2H8.5", TM_LINE(0xC4A548, 1),
     TM_DETAIL_MEDIUM},
    {0},
};

const TmStroke tm_sprite_cabbages[] = {
    {"M-11 -5Q-11 -7.5 -8.5 -7.5H8.5Q11 -7.5 11 -5V5Q11 7.5 8.5 7.5H-8.5Q-11 7.5 -11 5Z",
     {0xC3D786, TM_RGB_GRASS_DARK, .6},
     TM_DETAIL_MEDIUM},
    {"M-8 -4.2H8M-8 0H8M-8 4.2H8", TM_LINE(0xA3B56A, 2.4), TM_DETAIL_MEDIUM},
    {"O-7 -4.2 1.2 1.2O-2.4 -4.2 1.2 1.2O2.4 -4.2 1.2 1.2O7 -4.2 1.2 1.2O-4.7 0 1.2 1.2O0 0 1.2 1.2O4.7 0 "
     "1.2 1.2O-7 4.2 1.2 1.2O-2.4 4.2 1.2 1.2O2.4 4.2 1.2 1.2O7 4.2 1.2 1.2",
     TM_FILL(0x6C9B4B), TM_DETAIL_MEDIUM},
    {0},
};

const TmStroke tm_sprite_tuft[] = {
    {"M-.7 1L-1.6 -.8M0 1V-1.4M.7 1L1.6 -.8", TM_LINE(TM_RGB_GRASS_DARK, .55), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_flowers[] = {
    {"O-.6 -1 .6 .6O1.4 0 .6 .6O-1.4 1 .6 .6", TM_FILL(TM_PAINT_TINT), TM_DETAIL_FULL},
    {0},
};

const TmStroke tm_sprite_lilies[] = {
    {"O-3 1 2.4 1.6O2.6 -1.6 1.9 1.3O2 2.8 1.4 1", {0x7AB05A, TM_RGB_TREE, .3}, TM_DETAIL_MEDIUM},
    {"O-3 .4 .9 .8", TM_FILL(0xFBE3EE), TM_DETAIL_FULL},
    {0},
};
