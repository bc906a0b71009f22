/* The collection of icons for declared symbols and tokens. Most lie within 9 of the origin, on a roundel. */
#include "art/tile/symbol-table.h"

#define CRIMSON 0xCC3B3B

static const TmStroke anchor[] = {
    {"M0 -4.5V7.5M-3.4 -2.4H3.4M-6.6 2.4Q-5 7.6 0 7.6Q5 7.6 6.6 2.4", TM_LINE(TM_RGB_INK, 2.5),
     TM_DETAIL_LOW},
    {"M0 -4.5V7.5M-3.4 -2.4H3.4M-6.6 2.4Q-5 7.6 0 7.6Q5 7.6 6.6 2.4", TM_LINE(TM_RGB_SLATE, 1.3),
     TM_DETAIL_LOW},
    {"O0 -6.4 1.8 1.8", TM_LINE(TM_RGB_INK, 2.0), TM_DETAIL_LOW},
    {"O0 -6.4 1.8 1.8", TM_LINE(TM_RGB_SLATE, 0.8), TM_DETAIL_LOW},
    {"M-8.2 4L-7 .2 -4.2 3ZM8.2 4L7 .2 4.2 3Z", TM_INKED(TM_RGB_SLATE, 0.6), TM_DETAIL_LOW},
    {0},
};

static const TmStroke apple[] = {
    {"M0 -3.4C6 -7.5 9.5 0 5 6Q2.6 8.8 0 7.4Q-2.6 8.8 -5 6C-9.5 0 -6 -7.5 0 -3.4Z", TM_INKED(CRIMSON, 0.7),
     TM_DETAIL_LOW},
    {"M0 -3Q-.2 -6 -1.4 -7.6", TM_LINE(TM_RGB_WOOD, 1.1), TM_DETAIL_LOW},
    {"M.2 -5.4Q1.6 -9 5.2 -8.2Q4 -4.8 .2 -5.4Z", TM_INKED(TM_RGB_TREE, 0.5), TM_DETAIL_LOW},
    {"M-4.6 1Q-4.8 -1.4 -3 -2", TM_LINE(TM_RGB_WHITE, 0.9), TM_DETAIL_LOW},
    {0},
};

static const TmStroke bell[] = {
    {"O0 6.2 1.7 1.7O0 -7.2 1.4 1.4", TM_INKED(TM_RGB_WOOD, 0.6), TM_DETAIL_LOW},
    {"M-7 5.2Q-4.6 3 -4.6 -1Q-4.4 -6.4 0 -6.4Q4.4 -6.4 4.6 -1Q4.6 3 7 5.2Z", TM_INKED(TM_RGB_GOLD, 0.7),
     TM_DETAIL_LOW},
    {"M-5 2.8H5", TM_LINE(TM_RGB_INK, 0.5), TM_DETAIL_LOW},
    {"M-2.4 0Q-2.6 -3.4 -1 -4.2", TM_LINE(TM_RGB_WHITE, 0.8), TM_DETAIL_LOW},
    {0},
};

static const TmStroke boat[] = {
    {"M.8 -8.6Q6.8 -4 6.6 1.6H.8Z", TM_INKED(TM_RGB_WHITE, 0.6), TM_DETAIL_LOW},
    {"M-.8 -6.4L-6 1.6H-.8Z", TM_INKED(TM_RGB_ROOF, 0.6), TM_DETAIL_LOW},
    {"M-8.4 3H8.4L5.2 6.8H-5.2Z", TM_INKED(TM_RGB_WOOD, 0.7), TM_DETAIL_LOW},
    {"M-6.5 7.4Q-4.3 5.8 -2.2 7.4Q0 9 2.2 7.4Q4.3 5.8 6.5 7.4", TM_LINE(TM_RGB_WATER, 1.2), TM_DETAIL_LOW},
    {0},
};

static const TmStroke book[] = {
    {"M-8.4 -3.8H8.4V6H1.4Q0 7.2 -1.4 6H-8.4Z", TM_INKED(CRIMSON, 0.7), TM_DETAIL_LOW},
    {"M0 -4Q-3 -6.6 -7.2 -5.4V4.2Q-3 3 0 5.2ZM0 -4Q3 -6.6 7.2 -5.4V4.2Q3 3 0 5.2Z",
     TM_INKED(TM_RGB_WHITE, 0.6), TM_DETAIL_LOW},
    {"M-5.4 -2.8L-1.8 -2.2M-5.4 -.6L-1.8 0M-5.4 1.6L-1.8 2.2M5.4 -2.8L1.8 -2.2M5.4 -.6L1.8 0M5.4 1.6L1.8 2.2",
     TM_LINE(TM_RGB_STONE_FACE, 0.7), TM_DETAIL_LOW},
    {0},
};

static const TmStroke cloth[] = {
    {"M-5 -3H6.6V7.4L3.7 5.8 .8 7.4 -2.1 5.8 -5 7.4Z", TM_INKED(0x4F7FC9, 0.7), TM_DETAIL_LOW},
    {"M-4.5 2.6H6.1", TM_LINE(TM_RGB_GOLD, 1.1), TM_DETAIL_LOW},
    {"M-5.4 -6.8H5.4Q8 -6.8 8 -3.8Q8 -.8 5.4 -.8H-5.4Z", TM_INKED(0x6B9BE0, 0.7), TM_DETAIL_LOW},
    {"O-5.4 -3.8 2.4 3", TM_INKED(0xBDD4F5, 0.7), TM_DETAIL_LOW},
    {"M-5.4 -3.2Q-6.4 -4.6 -5.2 -5.2Q-4 -4 -4.8 -2.2", TM_LINE(TM_RGB_INK, 0.45), TM_DETAIL_LOW},
    {0},
};

static const TmStroke coin[] = {
    {"O0 0 7.8 7.8", TM_INKED(TM_RGB_GOLD, 0.7), TM_DETAIL_LOW},
    {"O0 0 5.7 5.7", TM_LINE(0xB8862B, 0.7), TM_DETAIL_LOW},
    {"M-1.6 -4H1.6L.7 -.7 4 -1.6V1.6L.7 .7 1.6 4H-1.6L-.7 .7 -4 1.6V-1.6L-.7 -.7Z", TM_FILL(0xB8862B),
     TM_DETAIL_LOW},
    {0},
};

static const TmStroke crown[] = {
    {"M-6 5.6L-7.6 -3.6 -3.4 0 0 -6 3.4 0 7.6 -3.6 6 5.6Z", TM_INKED(TM_RGB_GOLD, 0.7), TM_DETAIL_LOW},
    {"M-6.3 3.2H6.3", TM_LINE(TM_RGB_INK, 0.5), TM_DETAIL_LOW},
    {"O-7.6 -4 1.2 1.2O0 -6.6 1.2 1.2O7.6 -4 1.2 1.2O0 .6 1.2 1.2", TM_INKED(CRIMSON, 0.5), TM_DETAIL_LOW},
    {0},
};

static const TmStroke deer[] = {
    {"M-1.6 -2.4Q-5.4 -4.4 -5.4 -8.2M-4.4 -4.8L-7.6 -5.8M-3.4 -3.8L-2.4 -7.6M1.6 -2.4Q5.4 -4.4 5.4 -8.2M4.4 "
     "-4.8L7.6 -5.8M3.4 -3.8L2.4 -7.6",
     TM_LINE(TM_RGB_WOOD, 1.2), TM_DETAIL_LOW},
    {"M-2.8 -1Q-5.6 -3 -8.2 -1.6Q-6.2 1.8 -3 1.2ZM2.8 -1Q5.6 -3 8.2 -1.6Q6.2 1.8 3 1.2Z",
     TM_INKED(0xD9A066, 0.6), TM_DETAIL_LOW},
    {"M0 -2.8Q4.2 -2.8 3.8 1.6Q3.2 4 2.2 7Q0 9.8 -2.2 7Q-3.2 4 -3.8 1.6Q-4.2 -2.8 0 -2.8Z",
     TM_INKED(0xC07F45, 0.7), TM_DETAIL_LOW},
    {"O0 6.2 1.7 1.9", TM_FILL(0xF6E3C5), TM_DETAIL_LOW},
    {"O-1.9 1.6 .7 .8O1.9 1.6 .7 .8O0 6.6 1.2 .9", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke fire[] = {
    {"M.4 -9Q1.4 -5 4 -2.8L5 -5Q9 2.4 4.4 6.6Q0 9.6 -4.4 6.6Q-8.4 2.4 -4.6 -3L-3.4 -1Q-3.4 -6 .4 -9Z",
     TM_INKED(0xE8692E, 0.7), TM_DETAIL_LOW},
    {"M0 -1.4Q4.8 3.6 2.2 6.4Q0 7.8 -2.2 6.4Q-4 3.4 0 -1.4Z", TM_FILL(TM_RGB_GOLD), TM_DETAIL_LOW},
    {0},
};

static const TmStroke fish[] = {
    {"M3.6 0L8.8 -4.4Q7.2 0 8.8 4.4ZM-3 -3.4L1.2 -6.6 2 -2.4ZM-1.6 3.4L1.4 5.8 1.6 2.4Z",
     TM_INKED(0xF0A04B, 0.6), TM_DETAIL_LOW},
    {"M-9 0Q-2.6 -8.2 5.4 0Q-2.6 8.2 -9 0Z", TM_INKED(0x5AA9D6, 0.7), TM_DETAIL_LOW},
    {"M-3.8 -2.6Q-2.2 0 -3.8 2.6M-.6 -1.6Q.4 0 -.6 1.6M1.6 -1Q2.3 0 1.6 1", TM_LINE(TM_RGB_INK, 0.5),
     TM_DETAIL_LOW},
    {"O-5.7 -.6 .75 .75", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke flag[] = {
    {"M-4.4 -6Q-1.4 -7.8 1.4 -6Q4.2 -4.2 7.4 -6V1.4Q4.2 3.2 1.4 1.4Q-1.4 -.4 -4.4 1.4Z",
     TM_INKED(CRIMSON, 0.7), TM_DETAIL_LOW},
    {"M-4.6 -6.6V8", TM_LINE(TM_RGB_INK, 1.9), TM_DETAIL_LOW},
    {"M-4.6 -6.6V8", TM_LINE(TM_RGB_WOOD, 0.7), TM_DETAIL_LOW},
    {"O-4.6 -7.4 1.1 1.1", TM_INKED(TM_RGB_GOLD, 0.5), TM_DETAIL_LOW},
    {0},
};

static const TmStroke flower[] = {
    {"O0 -5 3.2 3.2O4.8 -1.5 3.2 3.2O2.9 4 3.2 3.2O-2.9 4 3.2 3.2O-4.8 -1.5 3.2 3.2", TM_INKED(0xF2A0BC, 0.6),
     TM_DETAIL_LOW},
    {"O0 0 2.7 2.7", TM_INKED(TM_RGB_GOLD, 0.6), TM_DETAIL_LOW},
    {0},
};

static const TmStroke gallows[] = {
    {"M-7 7.6Q-1 3.6 6 7.6Z", TM_INKED(TM_RGB_GRASS_DARK, 0.6), TM_DETAIL_LOW},
    {"M-4.2 6V-6.6H4.6M-4.2 -2.4L0 -6.6", TM_LINE(TM_RGB_INK, 2.4), TM_DETAIL_LOW},
    {"M-4.2 6V-6.6H4.6M-4.2 -2.4L0 -6.6", TM_LINE(0xA8713F, 1.2), TM_DETAIL_LOW},
    {"M3.6 -5.6V-2M3.6 -2Q6.4 2.2 3.6 2.6Q.8 2.2 3.6 -2", TM_LINE(TM_RGB_INK, 0.9), TM_DETAIL_LOW},
    {0},
};

static const TmStroke gem[] = {
    {"M-4.4 -5.6H4.4L8 -1.4 0 8 -8 -1.4Z", TM_INKED(0x4CC2B0, 0.7), TM_DETAIL_LOW},
    {"M-2.8 -1.4L0 -5.2 2.8 -1.4 0 6.8Z", TM_FILL(0xA6E8DC), TM_DETAIL_LOW},
    {"M-8 -1.4H8M-4.4 -5.6L-2.8 -1.4 0 8 2.8 -1.4 4.4 -5.6M-2.8 -1.4L0 -5.6 2.8 -1.4",
     TM_LINE(TM_RGB_INK, 0.45), TM_DETAIL_LOW},
    {0},
};

static const TmStroke grain[] = {
    {"M0 9V-4", TM_LINE(0xA97C2A, 1.1), TM_DETAIL_LOW},
    {"M0 -3.6Q-2.8 -6.4 0 -9.6Q2.8 -6.4 0 -3.6ZM0 -1Q-4.8 -1.2 -5 -5.8Q-0.4 -5.2 0 -1ZM0 -1Q4.8 -1.2 5 "
     "-5.8Q0.4 -5.2 0 -1ZM0 2.6Q-4.8 2.4 -5 -2.2Q-0.4 -1.6 0 2.6ZM0 2.6Q4.8 2.4 5 -2.2Q0.4 -1.6 0 2.6ZM0 "
     "6.2Q-4.8 6 -5 1.4Q-0.4 2 0 6.2ZM0 6.2Q4.8 6 5 1.4Q0.4 2 0 6.2Z",
     TM_INKED(TM_RGB_GOLD, 0.6), TM_DETAIL_LOW},
    {0},
};

static const TmStroke heart[] = {
    {"M0 8C-12 0 -7 -10 0 -3.6C7 -10 12 0 0 8Z", TM_INKED(CRIMSON, 0.7), TM_DETAIL_LOW},
    {"M-5.2 -1Q-5.2 -3.4 -3.2 -3.4", TM_LINE(TM_RGB_WHITE, 0.9), TM_DETAIL_LOW},
    {0},
};

static const TmStroke house[] = {
    {"M-5.4 7V-1H5.4V7ZM2.6 -3V-7H4.6V-2Z", TM_INKED(TM_RGB_PLASTER_SHADE, 0.7), TM_DETAIL_LOW},
    {"M-7.8 0L0 -7.8 7.8 0Z", TM_INKED(TM_RGB_ROOF, 0.7), TM_DETAIL_LOW},
    {"M-3.4 7V3.2Q-1.9 1.2 -.4 3.2V7Z", TM_FILL(TM_RGB_WOOD), TM_DETAIL_LOW},
    {"M1.4 2.2H3.8V4.6H1.4Z", TM_INKED(TM_RGB_WATER, 0.5), TM_DETAIL_LOW},
    {0},
};

static const TmStroke key[] = {
    {"M-1.4 -1.4L6 6M2.6 2.6L.4 4.8M5.4 5.4L3.2 7.6", TM_LINE(TM_RGB_INK, 2.6), TM_DETAIL_LOW},
    {"M-1.4 -1.4L6 6M2.6 2.6L.4 4.8M5.4 5.4L3.2 7.6", TM_LINE(TM_RGB_GOLD, 1.4), TM_DETAIL_LOW},
    {"O-3.6 -3.6 4 4", TM_INKED(TM_RGB_GOLD, 0.7), TM_DETAIL_LOW},
    {"O-3.9 -3.9 1.6 1.6", TM_INKED(TM_RGB_PLASTER, 0.6), TM_DETAIL_LOW},
    {0},
};

static const TmStroke mill[] = {
    {"M-4 8.4L-2.4 -2H2.4L4 8.4Z", TM_INKED(TM_RGB_STONE, 0.7), TM_DETAIL_LOW},
    {"M-3.2 -2L0 -5.8 3.2 -2Z", TM_INKED(TM_RGB_ROOF, 0.6), TM_DETAIL_LOW},
    {"M-1.1 8.4V6Q0 4.6 1.1 6V8.4Z", TM_FILL(TM_RGB_WOOD), TM_DETAIL_LOW},
    {"M-1.2 -2.8L-6 -7.6 -3.8 -9.4 .4 -4.6ZM1.2 -2.8L6 -7.6 8 -5.4 3 -1.2ZM1.2 -.4L6 4.4 3.8 6.2 -.4 "
     "1.4ZM-1.2 -.4L-6 4.4 -8 2.2 -3 -2Z",
     TM_INKED(0xF0D9A4, 0.55), TM_DETAIL_LOW},
    {"M-6 -7.6L6 4.4M6 -7.6L-6 4.4", TM_LINE(TM_RGB_WOOD, 0.9), TM_DETAIL_LOW},
    {0},
};

static const TmStroke moon[] = {
    {"M1.4 -8C-10.6 -7.6 -10.6 7.6 .6 8Q5 8 7.4 4C-1 6 -5 -3 1.4 -8Z", TM_INKED(TM_RGB_GOLD, 0.7),
     TM_DETAIL_LOW},
    {"M4.6 -5L5.3 -2.9 7.4 -2.2 5.3 -1.5 4.6 .6 3.9 -1.5 1.8 -2.2 3.9 -2.9Z", TM_FILL(TM_RGB_SLATE),
     TM_DETAIL_LOW},
    {0},
};

static const TmStroke mountain[] = {
    {"M0 5.6L4.4 -3 8.6 5.6Z", TM_INKED(TM_RGB_STONE_FACE, 0.7), TM_DETAIL_LOW},
    {"M-8.6 5.6L-1.8 -7.8 5 5.6Z", TM_INKED(TM_RGB_SLATE, 0.7), TM_DETAIL_LOW},
    {"M-4.5 -2.4L-1.8 -7.8 .9 -2.4 -.8 -3.2 -1.8 -1.4 -3 -3.2Z", TM_INKED(TM_RGB_WHITE, 0.5), TM_DETAIL_LOW},
    {0},
};

static const TmStroke pig[] = {
    {"M-6.4 -1.6L-6.8 -7.2 -2 -5.4ZM6.4 -1.6L6.8 -7.2 2 -5.4Z", TM_INKED(0xE58C9A, 0.6), TM_DETAIL_LOW},
    {"O0 .8 7.2 6.6", TM_INKED(0xF6B8C0, 0.7), TM_DETAIL_LOW},
    {"O0 3 3.2 2.3", TM_INKED(0xE58C9A, 0.55), TM_DETAIL_LOW},
    {"O-2.9 -1.2 .75 .85O2.9 -1.2 .75 .85O-1.1 3 .5 .8O1.1 3 .5 .8", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke sheep[] = {
    {"M-3.8 3V7M2 3V7", TM_LINE(TM_RGB_INK, 1.3), TM_DETAIL_LOW},
    {"O-5.4 0 2.8 2.8O-3 -2.8 2.8 2.8O1 -2.8 2.8 2.8O2.4 1.4 2.8 2.8O-2 2 2.8 2.8", TM_LINE(TM_RGB_INK, 1.3),
     TM_DETAIL_LOW},
    {"O-5.4 0 2.8 2.8O-3 -2.8 2.8 2.8O1 -2.8 2.8 2.8O2.4 1.4 2.8 2.8O-2 2 2.8 2.8O-1 -.5 3 3",
     TM_FILL(TM_RGB_WHITE), TM_DETAIL_LOW},
    {"O6 -1.8 2.4 2.9O3.6 -3.4 1.6 .9", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {"O6.6 -2.4 .5 .5", TM_FILL(TM_RGB_WHITE), TM_DETAIL_LOW},
    {0},
};

static const TmStroke star[] = {
    {"M0 -8.8L2.4 -3 8.6 -2.6 3.8 1.4 5.3 7.4 0 4.1 -5.3 7.4 -3.8 1.4 -8.6 -2.6 -2.4 -3Z",
     TM_INKED(TM_RGB_GOLD, 0.7), TM_DETAIL_LOW},
    {0},
};

static const TmStroke sun[] = {
    {"M0 -6.6V-8.8M0 6.6V8.8M-6.6 0H-8.8M6.6 0H8.8M4.7 4.7L6.2 6.2M-4.7 4.7L-6.2 6.2M4.7 -4.7L6.2 -6.2M-4.7 "
     "-4.7L-6.2 -6.2",
     TM_LINE(0xE8892E, 1.5), TM_DETAIL_LOW},
    {"O0 0 4.7 4.7", TM_INKED(TM_RGB_GOLD, 0.7), TM_DETAIL_LOW},
    {0},
};

static const TmStroke sword[] = {
    {"M-3.6 1.4L4 -6.2 7 -7 6.2 -4 -1.4 3.6Z", TM_INKED(0xD5DDE5, 0.7), TM_DETAIL_LOW},
    {"M-2.2 2.2L5 -5", TM_LINE(TM_RGB_SLATE, 0.4), TM_DETAIL_LOW},
    {"M-3 3L-6 6", TM_LINE(TM_RGB_INK, 2.4), TM_DETAIL_LOW},
    {"M-3 3L-6 6", TM_LINE(TM_RGB_WOOD, 1.2), TM_DETAIL_LOW},
    {"M-5.4 0L0 5.4M-6.4 6.4L-6.5 6.5", TM_LINE(TM_RGB_INK, 2.4), TM_DETAIL_LOW},
    {"M-5.4 0L0 5.4M-6.4 6.4L-6.5 6.5", TM_LINE(TM_RGB_GOLD, 1.2), TM_DETAIL_LOW},
    {0},
};

static const TmStroke tent[] = {
    {"M0 -5V-9", TM_LINE(TM_RGB_INK, 0.7), TM_DETAIL_LOW},
    {"M0 -9.2L4 -8 0 -6.6Z", TM_FILL(CRIMSON), TM_DETAIL_LOW},
    {"M-8 6Q-3.4 1 0 -5.6Q3.4 1 8 6Z", TM_INKED(TM_RGB_WHITE, 0.7), TM_DETAIL_LOW},
    {"M-5.6 5.7L-.1 -5 -2.8 5.7ZM5.6 5.7L.1 -5 2.8 5.7Z", TM_FILL(CRIMSON), TM_DETAIL_LOW},
    {"M-2 6L0 .4 2 6Z", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke tower[] = {
    {"M-4.4 8L-3.6 -2.6 -5.2 -4V-7.6H-2.8V-5.6H-1.2V-7.6H1.2V-5.6H2.8V-7.6H5.2V-4L3.6 -2.6 4.4 8Z",
     TM_INKED(0xD3C8B4, 0.7), TM_DETAIL_LOW},
    {"M-3.6 -2.6H3.6", TM_LINE(TM_RGB_INK, 0.5), TM_DETAIL_LOW},
    {"M-1.6 8V4.8Q0 2.6 1.6 4.8V8ZM-.6 1.4V-1H.6V1.4Z", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke tree[] = {
    {"M-1.8 8.4L-1 1H1L1.8 8.4Z", TM_INKED(TM_RGB_WOOD, 0.6), TM_DETAIL_LOW},
    {"O-3.6 -.4 3.8 3.8O3.6 -.4 3.8 3.8O0 -4.4 4.2 4.2", TM_LINE(TM_RGB_INK, 1.3), TM_DETAIL_LOW},
    {"O-3.6 -.4 3.8 3.8O3.6 -.4 3.8 3.8O0 -4.4 4.2 4.2O0 0 3 3", TM_FILL(TM_RGB_TREE), TM_DETAIL_LOW},
    {"O-1 -5.2 2 2O-4.2 -1 1.6 1.6", TM_FILL(0x7AB05A), TM_DETAIL_LOW},
    {0},
};

static const TmStroke vineyard[] = {
    {"M0 -4Q-.4 -7 -2.6 -8.2", TM_LINE(TM_RGB_WOOD, 1.2), TM_DETAIL_LOW},
    {"M0 -5.2Q2 -10 7 -6.8Q4.4 -3 0 -5.2Z", TM_INKED(TM_RGB_TREE, 0.55), TM_DETAIL_LOW},
    {"O0 6.6 2.1 2.1O-2 3.6 2.1 2.1O2 3.6 2.1 2.1O-3.8 .4 2.1 2.1O3.8 .4 2.1 2.1O0 .4 2.1 2.1O-2 -2.8 2.1 "
     "2.1O2 -2.8 2.1 2.1",
     TM_INKED(0x8E55A8, 0.55), TM_DETAIL_LOW},
    {"O-.6 6 .5 .5O-2.6 3 .5 .5O1.4 3 .5 .5O-4.4 -.2 .5 .5O3.2 -.2 .5 .5O-.6 -.2 .5 .5O-2.6 -3.4 .5 .5O1.4 "
     "-3.4 .5 .5",
     TM_FILL(0xDCC0EA), TM_DETAIL_LOW},
    {0},
};

static const TmStroke well[] = {
    {"M-5.6 2V6.4Q0 10 5.6 6.4V2Z", TM_INKED(TM_RGB_STONE_FACE, 0.7), TM_DETAIL_LOW},
    {"O0 2 5.6 2.1", TM_INKED(TM_RGB_STONE, 0.6), TM_DETAIL_LOW},
    {"O0 2 4 1.2", TM_FILL(TM_RGB_WATER_DARK), TM_DETAIL_LOW},
    {"M-4.8 1.8V-4M4.8 1.8V-4", TM_LINE(TM_RGB_WOOD, 1.2), TM_DETAIL_LOW},
    {"M0 -4V-1.6M-5.4 5Q0 8 5.4 5M-2 4V6.2M2 4V6.2M0 6.6V8", TM_LINE(TM_RGB_INK, 0.45), TM_DETAIL_LOW},
    {"M-1.3 -1.8H1.3L1 .4H-1Z", TM_INKED(0xA8713F, 0.45), TM_DETAIL_LOW},
    {"M-7.4 -3.6L-4 -8H4L7.4 -3.6Z", TM_INKED(TM_RGB_ROOF, 0.7), TM_DETAIL_LOW},
    {0},
};

static const TmStroke wine[] = {
    {"M-4.4 -7.4H4.4Q8 0 4.4 7.4H-4.4Q-8 0 -4.4 -7.4Z", TM_INKED(0xB0763F, 0.7), TM_DETAIL_LOW},
    {"M-1.6 -7.2Q-2.8 0 -1.6 7.2M1.6 -7.2Q2.8 0 1.6 7.2", TM_LINE(TM_RGB_WOOD, 0.5), TM_DETAIL_LOW},
    {"M-5.4 -4.2H5.4M-5.4 4.2H5.4", TM_LINE(TM_RGB_INK, 1.2), TM_DETAIL_LOW},
    {"O0 0 2.1 2.1", TM_INKED(0x8E2B4A, 0.5), TM_DETAIL_LOW},
    {0},
};

static const TmStroke inn[] = {
    {"O1 9.6 13 3", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M5 8Q5 5.4 10 5.4Q14 5.4 14 8Q14 11.4 9 11.4Q5 11.4 5 8Z", TM_INKED(TM_RGB_WATER, 0.5), TM_DETAIL_LOW},
    {"M-10.5 9V-2H5V9Z", TM_INKED(TM_RGB_PLASTER, 0.7), TM_DETAIL_LOW},
    {"M-10.5 2.6H5M-6.6 -2V2.6M1 -2V2.6M-10.5 2.6L-6.6 -2M5 2.6L1 -2", TM_LINE(TM_RGB_WOOD, 0.6),
     TM_DETAIL_LOW},
    {"M-8 -8V-12H-5.6V-8Z", TM_INKED(TM_RGB_STONE_FACE, 0.6), TM_DETAIL_LOW},
    {"M-12.4 -1.6L-9 -9.6H3.4L6.8 -1.6Z", TM_INKED(0xD6382F, 0.7), TM_DETAIL_LOW},
    {"M-9.6 -7H4M-10.6 -4.4H5", TM_LINE(0xA02A26, 0.5), TM_DETAIL_LOW},
    {"M-4.6 9V5.4Q-2.8 3 -1 5.4V9Z", TM_FILL(TM_RGB_WOOD), TM_DETAIL_LOW},
    {"M-8.8 4.4H-6.4V6.8H-8.8ZM.8 4.4H3.2V6.8H.8ZM-4 -.8H-1.6V1.4H-4Z", TM_INKED(TM_RGB_GOLD, 0.45),
     TM_DETAIL_LOW},
    {"M5.4 -2.6H12.4", TM_LINE(TM_RGB_INK, 0.7), TM_DETAIL_LOW},
    {"M7.8 -1.8H12V2L9.9 3.4 7.8 2Z", TM_INKED(TM_RGB_GOLD, 0.55), TM_DETAIL_LOW},
    {0},
};

static const TmStroke cathedral[] = {
    {"O2 19 22 4", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M-21 18V6H21V18Z", TM_INKED(0xD9CFBC, 0.7), TM_DETAIL_LOW},
    {"M-22 6.5L-18 0H18L22 6.5Z", TM_INKED(TM_RGB_SLATE, 0.7), TM_DETAIL_LOW},
    {"M-7 19V-5L0 -13 7 -5V19Z", TM_INKED(TM_RGB_STONE, 0.7), TM_DETAIL_LOW},
    {"M-15 19V-11H-7V19ZM7 19V-11H15V19Z", TM_INKED(0xF8F3E8, 0.7), TM_DETAIL_LOW},
    {"M-16 -11L-11 -25 -6 -11ZM6 -11L11 -25 16 -11Z", TM_INKED(0x4E7391, 0.7), TM_DETAIL_LOW},
    {"M-15 -1H-7M7 -1H15M-15 9H-7M7 9H15M-7 6H7", TM_LINE(TM_RGB_STONE_FACE, 0.7), TM_DETAIL_LOW},
    {"M-12.4 -3V-7Q-11 -9.6 -9.6 -7V-3ZM9.6 -3V-7Q11 -9.6 12.4 -7V-3ZM-12.2 7V3Q-11 .8 -9.8 3V7ZM9.8 7V3Q11 "
     ".8 12.2 3V7ZM-19 15V11Q-18 9 -17 11V15ZM17 15V11Q18 9 19 11V15Z",
     TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {"M-4 19V13Q-3.6 9.6 0 8Q3.6 9.6 4 13V19Z", TM_INKED(TM_RGB_WOOD, 0.6), TM_DETAIL_LOW},
    {"O0 -.4 4.2 4.2", TM_INKED(0x4F7FC9, 0.7), TM_DETAIL_LOW},
    {"M0 -4.4V3.6M-4 -.4H4M-2.8 -3.2L2.8 2.4M2.8 -3.2L-2.8 2.4", TM_LINE(TM_RGB_GOLD, 0.6), TM_DETAIL_LOW},
    {"M0 -13V-19M-2 -17H2M0 9V19", TM_LINE(TM_RGB_INK, 0.8), TM_DETAIL_LOW},
    {0},
};

#define EMBLEM(icon)                                                                      \
    {                                                                                     \
        .name = #icon, .sprite = (icon), .radius = TM_ROUNDEL_RADIUS, .has_roundel = TRUE \
    }

const TmSymbolArt tm_icon_collection[] = {
    {.name = "inn", .sprite = inn, .radius = .14, .grows_when_small = TRUE},
    {.name = "cathedral", .sprite = cathedral, .radius = .27, .is_landmark = TRUE},
    EMBLEM(anchor),
    EMBLEM(apple),
    EMBLEM(bell),
    EMBLEM(boat),
    EMBLEM(book),
    EMBLEM(cloth),
    EMBLEM(coin),
    EMBLEM(crown),
    EMBLEM(deer),
    EMBLEM(fire),
    EMBLEM(fish),
    EMBLEM(flag),
    EMBLEM(flower),
    EMBLEM(gallows),
    EMBLEM(gem),
    EMBLEM(grain),
    EMBLEM(heart),
    EMBLEM(house),
    EMBLEM(key),
    EMBLEM(mill),
    EMBLEM(moon),
    EMBLEM(mountain),
    EMBLEM(pig),
    EMBLEM(sheep),
    EMBLEM(star),
    EMBLEM(sun),
    EMBLEM(sword),
    EMBLEM(tent),
    EMBLEM(tower),
    EMBLEM(tree),
    EMBLEM(vineyard),
    EMBLEM(well),
    EMBLEM(wine),
    {0},
};
