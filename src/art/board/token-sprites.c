#include "art/board/token-sprites.h"

#define SKIN 0xFBD9B5
#define VIOLET 0x6A45B8
#define ORANGE 0xF08A24
#define PLANK 0xD9A566
#define SANDSTONE 0xE9D3A6
#define SANDSTONE_SHADE 0xC4A878

const TmStroke tm_sprite_dragon[] = {
    {"M-1 0L.4 -8.6Q5 -8.6 8.4 -4.6Q6.4 -4.8 5.8 -2.8Q4.2 -3.4 3.6 -1Q2.6 -1.2 2.4 1Z",
     TM_INKED(0xF29A3C, .5), TM_DETAIL_LOW},
    {"M.4 -8.6L5.8 -2.8M.4 -8.6L3.6 -1", TM_LINE(TM_RGB_INK, .3), TM_DETAIL_LOW},
    {"M-5.4 -7L-3 -9 -3.4 -6.6 -1.4 -6.6 -2.6 -4.8 -1 -3.8 -2.4 -2.6Z", TM_INKED(TM_RGB_GOLD, .4),
     TM_DETAIL_LOW},
    {"M-9 -4.2L-8.9 -5.8Q-7.2 -5.8 -6.4 -7Q-3.2 -8 -2.6 -4.8Q-2.4 -2.4 -1.4 -1Q3 -1.2 4.6 2.8Q5.6 4.8 6.8 "
     "3.6Q7.4 2.8 7.2 1.4H6L7.8 -1.6 9.4 1.4H8.4Q9 6.4 4.2 6L4.4 8.2H.8L1.9 6.9 1.4 5.9H-1.8L-1.6 "
     "8.2H-5.2L-4.1 6.9 -4.3 4.8Q-6.8 2.4 -5.3 -2.4H-8.2L-6.6 -3.8Z",
     TM_INKED(0xD5322B, .55), TM_DETAIL_LOW},
    {"M-5 -1.8Q-6.2 2.4 -3.6 4.8Q-2.4 4.6 -2.8 3.4Q-4.4 1.6 -4 -1.8Z", TM_FILL(TM_RGB_GOLD), TM_DETAIL_LOW},
    {"M1.4 5.9Q0 3 2.4 2.2", TM_LINE(TM_RGB_INK, .4), TM_DETAIL_LOW},
    {"O-5.3 -5.6 .8 .8", TM_FILL(TM_RGB_WHITE), TM_DETAIL_LOW},
    {"O-5.5 -5.6 .4 .5", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_fairy[] = {
    {"M0 0C-4 -10 -12 -6 -7 0C-10 5 -4 6 0 0C4 6 10 5 7 0C12 -6 4 -10 0 0Z", TM_INKED(0xA8E4F5, .55),
     TM_DETAIL_LOW},
    {"M-1.4 -2.4L-4.8 8L-2.4 7.2 0 9 2.4 7.2 4.8 8 1.4 -2.4Z", TM_INKED(TM_RGB_WHITE, .6), TM_DETAIL_LOW},
    {"O0 -5.4 3.1 3.2", TM_INKED(TM_RGB_GOLD, .55), TM_DETAIL_LOW},
    {"M-2.2 -5Q0 -5.4 .6 -6.6Q1.2 -5.2 2.2 -5C2.2 -1.4 -2.2 -1.4 -2.2 -5Z", TM_INKED(SKIN, .35),
     TM_DETAIL_LOW},
    {"M0 1.4L.6 3.2 2.3 3.8 .6 4.4 0 6.2 -.6 4.4 -2.3 3.8 -.6 3.2Z", TM_FILL(0xE8A91C), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_mage[] = {
    {"M6.6 9V-4", TM_LINE(TM_RGB_WOOD, 1.1), TM_DETAIL_LOW},
    {"M-3.6 -1L-7 9H4.6L3.2 4 6.2 3V1L1.6 -1Z", TM_INKED(VIOLET, .6), TM_DETAIL_LOW},
    {"M-3.6 -2Q-3.4 3 -1 6Q1.4 3 1.6 -2Z", TM_INKED(TM_RGB_WHITE, .45), TM_DETAIL_LOW},
    {"O-1 -1.8 2.1 1.7", TM_INKED(SKIN, .35), TM_DETAIL_LOW},
    {"M-6 -2.2L-3.6 -3.6 -1 -9.8 1.6 -3.6 4 -2.2Z", TM_INKED(VIOLET, .6), TM_DETAIL_LOW},
    {"O6.6 -5 1.7 1.7O-1 -5 .8 .8", TM_INKED(TM_RGB_GOLD, .4), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_witch[] = {
    {"M-9 2L4 5.4", TM_LINE(TM_RGB_WOOD, 1.1), TM_DETAIL_LOW},
    {"M3.6 5.2L9.4 3.8 8.2 9Z", TM_INKED(TM_RGB_CROP, .5), TM_DETAIL_LOW},
    {"M-2.6 0L-6 1.8 -5.4 3.6 -3.6 3.2 -5.4 9H4L2.2 0Z", TM_INKED(ORANGE, .6), TM_DETAIL_LOW},
    {"M1 -3L4.6 1.4H0Z", TM_INKED(TM_RGB_STONE_FACE, .4), TM_DETAIL_LOW},
    {"M-2.6 -3V-2L-4.8 -.6H-2.6Q0 3 2 -.6V-3Z", TM_INKED(0xB9D98A, .45), TM_DETAIL_LOW},
    {"M-6.6 -2.6L-3 -4.2 0 -9.6 4.4 -8 1.6 -7.4 2.6 -4.2 6 -2.6Z", TM_INKED(0x35303B, .6), TM_DETAIL_LOW},
    {"M-2.4 -4.4H2", TM_LINE(ORANGE, .9), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_built_tower[] = {
    {"M-6 9L-5.2 -4H5.2L6 9Z", TM_INKED(SANDSTONE, .5), TM_DETAIL_LOW},
    {"M3.2 -4H5L5.7 8.7H3.7Z", TM_FILL(SANDSTONE_SHADE), TM_DETAIL_LOW},
    {"M-5.4 .4H5.4M-5.7 4.7H5.7", TM_LINE(TM_RGB_STONE_DARK, .3), TM_DETAIL_LOW},
    {"M-6.6 -3.6V-8.6H-3.8V-6.6H-1.4V-8.6H1.4V-6.6H3.8V-8.6H6.6V-3.6Z", TM_INKED(SANDSTONE, .5),
     TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_floor[] = {
    {"M-7.6 7V-7H-4.4V-4.2H-1.6V-7H1.6V-4.2H4.4V-7H7.6V7Z", TM_INKED(SANDSTONE, .8), TM_DETAIL_LOW},
    {"M-1.8 4.4V.6Q0 -2.4 1.8 .6V4.4Z", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_prison[] = {
    {"M-7.6 8V-2C-7.6 -11 7.6 -11 7.6 -2V8Z", TM_INKED(TM_RGB_STONE, .8), TM_DETAIL_LOW},
    {"O0 -1.6 2.6 2.6M-5 7.6Q-5 1 0 1Q5 1 5 7.6Z", TM_FILL(0xA79C8C), TM_DETAIL_LOW},
    {"M-3.8 -7.6V8M0 -8.6V8M3.8 -7.6V8M-7.6 3H7.6", TM_LINE(TM_RGB_INK, 1.1), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_castle[] = {
    {"M-6 6.6V-2.4H-3.6V-1.2H-2.2V-2.4H-.7V-1.2H.7V-2.4H2.2V-1.2H3.6V-2.4H6V6.6Z", TM_INKED(0xD9CFBC, .4),
     TM_DETAIL_LOW},
    {"M-8.8 7L-8.4 -3H-4.6L-4.2 7ZM8.8 7L8.4 -3H4.6L4.2 7Z", TM_INKED(TM_RGB_STONE, .4), TM_DETAIL_LOW},
    {"M-9.3 -3L-6.5 -8.4 -3.7 -3ZM9.3 -3L6.5 -8.4 3.7 -3Z", TM_INKED(TM_RGB_SLATE, .4), TM_DETAIL_LOW},
    {"M-1.8 6.6V3.4Q0 .4 1.8 3.4V6.6ZM-7 1.6V-.4Q-6.5 -1.4 -6 -.4V1.6ZM7 1.6V-.4Q6.5 -1.4 6 -.4V1.6Z",
     TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_bridge[] = {
    {"M-9 6V1.6Q0 -5 9 1.6V6H5.4Q0 -2.6 -5.4 6Z", TM_INKED(PLANK, .8), TM_DETAIL_LOW},
    {"M-9 -2.6Q0 -9.2 9 -2.6M-8 -3.2V.8M-3 -5.4V-1.4M3 -5.4V-1.4M8 -3.2V.8", TM_LINE(TM_RGB_WOOD, 1.1),
     TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_bridge_ns[] = {
    {"M-3.4 -9H3.4V9H-3.4Z", TM_INKED(PLANK, .5), TM_DETAIL_LOW},
    {"M-3.4 -6H3.4M-3.4 -3H3.4M-3.4 0H3.4M-3.4 3H3.4M-3.4 6H3.4", TM_LINE(TM_RGB_WOOD, .4), TM_DETAIL_LOW},
    {"M-3.4 -9V9M3.4 -9V9", TM_LINE(TM_RGB_WOOD, 1.3), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_bridge_ew[] = {
    {"M-9 -3.4H9V3.4H-9Z", TM_INKED(PLANK, .5), TM_DETAIL_LOW},
    {"M-6 -3.4V3.4M-3 -3.4V3.4M0 -3.4V3.4M3 -3.4V3.4M6 -3.4V3.4", TM_LINE(TM_RGB_WOOD, .4), TM_DETAIL_LOW},
    {"M-9 -3.4H9M-9 3.4H9", TM_LINE(TM_RGB_WOOD, 1.3), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_shed[] = {
    {"M-7 7V-2L7 -4.6V7Z", TM_INKED(0xB9814A, .7), TM_DETAIL_LOW},
    {"M-8.8 -.6V-3.2L8.8 -6.8V-4.2Z", TM_INKED(TM_RGB_CROP, .7), TM_DETAIL_LOW},
    {"M-1 7V.4H4.6V7ZM-1 7L4.6 .4M-4 7V-1.4", TM_LINE(TM_RGB_INK, .6), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_little_house[] = {
    {"M-6.4 8V-1H6.4V8Z", TM_INKED(TM_RGB_PLASTER, .7), TM_DETAIL_LOW},
    {"M-8.8 0L0 -8.8 8.8 0Z", TM_INKED(0xD6382F, .7), TM_DETAIL_LOW},
    {"M-4 8V2.6H-.8V8ZM1.4 2.6H4.2V5.4H1.4Z", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

const TmStroke tm_sprite_little_turret[] = {
    {"M-4.6 9L-4 -2H4L4.6 9Z", TM_INKED(TM_RGB_STONE, .7), TM_DETAIL_LOW},
    {"M-6 -1.4L0 -9.6 6 -1.4Z", TM_INKED(0x3557C9, .7), TM_DETAIL_LOW},
    {"M-1.6 9V5.8Q0 3.4 1.6 5.8V9ZO0 1.4 1 1.2", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};
