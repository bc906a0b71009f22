/* The symbols that the expansions print on their tiles. */
#include "art/tile/symbol-table.h"

#define LAVA 0xF0672A
#define ROSE 0xE8699B
#define SKIN 0xFBD9B5
#define VIOLET 0x6A45B8
#define CRIMSON 0xCC3B3B

static const TmStroke volcano[] = {
    {"O2 12 18.5 4", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M-17 11Q-8 4 -5 -7H5Q8 4 17 11Q0 17.5 -17 11Z", TM_INKED(0x8A7568, .8), TM_DETAIL_LOW},
    {"M2.5 -7H4.7Q7.6 4 16.2 10.9Q11 12.9 6 13.5Q7 4 2.5 -7Z", TM_FILL(0x68554D), TM_DETAIL_LOW},
    {"M-9 9L-6.5 4.5M-3 12L-2.4 8.6M10 10L8.4 7", TM_LINE(TM_RGB_INK, .5), TM_DETAIL_FULL},
    {"M-5 -7L-6.8 -1.6Q-5 .4 -3.8 -2.6Q-3.4 5.4 -1.4 5.4Q.6 5.4 .8 -1.6Q2 2.4 3.6 1.4Q4.2 -3 6.2 -3L5 -7Z",
     TM_INKED(LAVA, .55), TM_DETAIL_LOW},
    {"O0 -7 5 1.7", TM_INKED(TM_RGB_GOLD, .6), TM_DETAIL_LOW},
    {"M-2.6 -7.2L-5.4 -13 -2 -11 -.6 -17 1.6 -11.4 5 -14 2.6 -7.2Z", TM_INKED(LAVA, .55), TM_DETAIL_LOW},
    {"M-1.2 -7L-.3 -12 1.3 -7Z", TM_FILL(TM_RGB_GOLD), TM_DETAIL_LOW},
    {"O7.6 -14 2 1.7O10 -12.8 2.2 1.6O-8 -11 1.4 1.2", TM_FILL(0xEDE8DF), TM_DETAIL_MEDIUM},
    {0},
};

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

static const TmStroke princess[] = {
    {"M-4.2 -3Q-6.8 3 -5.6 6H5.6Q6.8 3 4.2 -3Z", TM_INKED(0xB8702E, .55), TM_DETAIL_LOW},
    {"M-6.2 8.4Q-5 3.8 0 3.8Q5 3.8 6.2 8.4Q0 12 -6.2 8.4Z", TM_INKED(ROSE, .6), TM_DETAIL_LOW},
    {"O0 0 3.8 4.3", TM_INKED(SKIN, .5), TM_DETAIL_LOW},
    {"M-4.2 -3L-5.2 -8 -2.3 -5.8 0 -9.4 2.3 -5.8 5.2 -8 4.2 -3Z", TM_INKED(TM_RGB_GOLD, .6), TM_DETAIL_LOW},
    {"O-1.5 -.4 .5 .6O1.5 -.4 .5 .6", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {"M-1.1 1.8Q0 2.8 1.1 1.8", TM_LINE(CRIMSON, .55), TM_DETAIL_LOW},
    {0},
};

static const TmStroke portal[] = {
    {"O1.5 11 13.5 2.6", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M-11 11V-2C-11 -16.5 11 -16.5 11 -2V11Z", TM_INKED(TM_RGB_STONE, .8), TM_DETAIL_LOW},
    {"M-11 4.5H11M-11 -2H11M-8 -9.6L0 -2 8 -9.6M0 -12.8V-2", TM_LINE(TM_RGB_STONE_DARK, .5), TM_DETAIL_LOW},
    {"M-7.2 11V-2C-7.2 -11.5 7.2 -11.5 7.2 -2V11Z", TM_INKED(0x3557C9, .7), TM_DETAIL_LOW},
    {"M0 1.5C1.8 1.5 1.8 -1.4 -.2 -1.4C-3.6 -1.4 -3.4 4.8 .4 4.8C6.2 4.8 6 -4.8 0 -4.8C-6.6 -4.8 -6.6 7 -.6 "
     "8.4",
     TM_LINE(0xB6F0FF, 1.2), TM_DETAIL_LOW},
    {0},
};

static const TmStroke magic[] = {
    {"O0 4.6 8.6 2.6", TM_INKED(VIOLET, .6), TM_DETAIL_LOW},
    {"M-4.8 4Q-3 -4 .6 -9Q2.6 -9 5 -6.6L2.4 -6.2Q3 0 4.8 4Q0 6 -4.8 4Z", TM_INKED(VIOLET, .6), TM_DETAIL_LOW},
    {"M0 -2.8L.8 -.6 3 .2 .8 1 0 3.2 -.8 1 -3 .2 -.8 -.6ZO-6 -3 .9 .9O6.6 -1.6 .9 .9", TM_FILL(TM_RGB_GOLD),
     TM_DETAIL_LOW},
    {0},
};

/* A catapult. */
static const TmStroke siege[] = {
    {"M-2 4L1.5 -2.6 5.5 4M4.5 3L-5 -3.4", TM_LINE(TM_RGB_INK, 2.3), TM_DETAIL_LOW},
    {"M-2 4L1.5 -2.6 5.5 4M4.5 3L-5 -3.4", TM_LINE(0xC48F52, 1.2), TM_DETAIL_LOW},
    {"M-7.6 3H7.6V5.2H-7.6Z", TM_INKED(0xC48F52, .6), TM_DETAIL_LOW},
    {"O-4.4 6 2.1 2.1O4.4 6 2.1 2.1", TM_INKED(TM_RGB_WOOD, .6), TM_DETAIL_LOW},
    {"M-8.4 -4.6Q-7.6 -.6 -3.6 -2.6Z", TM_INKED(TM_RGB_WOOD, .6), TM_DETAIL_LOW},
    {"M3 -9Q-1 -9.8 -4 -7L-1.4 -7 -2.8 -5 2.6 -4.6Z", TM_FILL(LAVA), TM_DETAIL_LOW},
    {"O2.8 -6.8 2.2 2.2", TM_INKED(TM_RGB_STONE_DARK, .5), TM_DETAIL_LOW},
    {0},
};

static const TmStroke church[] = {
    {"M-1 7V0H7.4V7Z", TM_INKED(TM_RGB_PLASTER_SHADE, .6), TM_DETAIL_LOW},
    {"M-1 .4V-3.2H5.6L8.4 .4Z", TM_INKED(TM_RGB_ROOF, .6), TM_DETAIL_LOW},
    {"M-6 7V-2H-.4V7Z", TM_INKED(TM_RGB_WHITE, .6), TM_DETAIL_LOW},
    {"M-6.8 -2L-3.2 -7 .4 -2Z", TM_INKED(TM_RGB_ROOF, .6), TM_DETAIL_LOW},
    {"M-3.2 -7V-10M-4.5 -8.8H-1.9", TM_LINE(TM_RGB_INK, .7), TM_DETAIL_LOW},
    {"M-4.4 7V4Q-3.2 2 -2 4V7ZO-3.2 .4 .9 .9M1.4 2H2.8V4.8H1.4ZM4.4 2H5.8V4.8H4.4Z", TM_FILL(TM_RGB_INK),
     TM_DETAIL_LOW},
    {0},
};

static const TmStroke pig_herd[] = {
    {"O0 1 15 11.5", TM_INKED(0xB99563, .5), TM_DETAIL_LOW},
    {"M-13 -5H13M-13 -8H13M-12 -3V-10M-4 -3V-10.6M4 -3V-10.6M12 -3V-10", TM_LINE(TM_RGB_WOOD, 1.1),
     TM_DETAIL_LOW},
    {"M-9 1V4M-4 1V4M3.4 0V3M8 0V3M-2 8V11M3 8V11", TM_LINE(TM_RGB_INK, 1.2), TM_DETAIL_LOW},
    {"O-6.4 -.6 4.6 3.2O5.8 -1.6 4.6 3.2O.4 6.4 4.6 3.2", TM_INKED(0xF6B8C0, .55), TM_DETAIL_LOW},
    {"O-11.2 0 1 1.3O10.6 -1 1 1.3O5.2 7 1 1.3M-8.6 -3L-8.4 -5 -7 -3.4ZM8 -4L7.8 -6 6.4 -4.4ZM2.6 4L2.4 2 1 "
     "3.6Z",
     TM_INKED(0xE58C9A, .45), TM_DETAIL_LOW},
    {"O-9 -1.2 .5 .5O8.4 -2.2 .5 .5O3 5.8 .5 .5", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke bazaar[] = {
    {"O1.5 11 14.5 2.6", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M-10.5 10V-4H10.5V10Z", TM_INKED(0x6B5140, .8), TM_DETAIL_LOW},
    {"O-7 4 2 2O-3.6 4 2 2", TM_INKED(LAVA, .4), TM_DETAIL_LOW},
    {"O3.6 4 2 2O7 4 2 2", TM_INKED(TM_RGB_GRASS, .4), TM_DETAIL_LOW},
    {"M-11.5 4.6H11.5V11H-11.5Z", TM_INKED(0xD9A566, .7), TM_DETAIL_LOW},
    {"M-13 -3L-9 -11H9L13 -3Q10.4 1 7.8 -3Q5.2 1 2.6 -3Q0 1 -2.6 -3Q-5.2 1 -7.8 -3Q-10.4 1 -13 -3Z",
     TM_INKED(TM_RGB_GOLD, .7), TM_DETAIL_LOW},
    {"M-5.4 -11H-1.8L-2.6 -3Q-5.2 1 -7.8 -3ZM5.4 -11H1.8L2.6 -3Q5.2 1 7.8 -3Z", TM_INKED(0x3557C9, .5),
     TM_DETAIL_LOW},
    {0},
};

/* An atom. */
static const TmStroke darmstadtium[] = {
    {"O0 0 9 3.3M-4.5 -7.8C-.7 -10 8.3 5.6 4.5 7.8C.7 10 -8.3 -5.6 -4.5 -7.8M4.5 -7.8C.7 -10 -8.3 5.6 -4.5 "
     "7.8C-.7 10 8.3 -5.6 4.5 -7.8",
     TM_LINE(0x3557C9, 1), TM_DETAIL_LOW},
    {"O0 0 1.9 1.9", TM_INKED(CRIMSON, .5), TM_DETAIL_LOW},
    {0},
};

static const TmStroke no_castle[] = {
    {"M-6 6V-6H-3.6V-4H-1.2V-6H1.2V-4H3.6V-6H6V6Z", TM_INKED(TM_RGB_STONE_FACE, .7), TM_DETAIL_LOW},
    {"M-8 8L8 -8", TM_LINE(CRIMSON, 1.8), TM_DETAIL_LOW},
    {0},
};

/* With a plaque at 8,6 for the sign of what it counts. */
static const TmStroke watchtower[] = {
    {"O-4 14 10 2.6", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M-12 14L-10.6 -4H-1.4L0 14Z", TM_INKED(TM_RGB_STONE, .7), TM_DETAIL_LOW},
    {"M-3.8 -4H-1.8L-.4 13.6H-3Z", TM_FILL(TM_RGB_STONE_FACE), TM_DETAIL_LOW},
    {"M-12.6 -3V-10H.6V-3Z", TM_INKED(0xC48F52, .7), TM_DETAIL_LOW},
    {"M-10.8 -8.6H-7V-5.6H-10.8ZM-5 -8.6H-1.2V-5.6H-5ZM-8.6 14V10Q-6.8 7 -5 10V14ZM-7.4 1H-6.2V4.4H-7.4Z",
     TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {"M-14.2 -9.6L-6 -17.6 2.2 -9.6Z", TM_INKED(TM_RGB_ROOF, .7), TM_DETAIL_LOW},
    {"O8 6 9.2 9.2", {TM_RGB_WHITE, TM_RGB_INK, .9}, TM_DETAIL_LOW},
    {0},
};

static const TmStroke sign_of_cities[] = {
    {"M2.4 11V1H4.8V3H6.8V1H9.2V3H11.2V1H13.6V11Z", TM_INKED(TM_RGB_CITY, .7), TM_DETAIL_LOW},
    {"M6.2 11V8Q8 5 9.8 8V11Z", TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke sign_of_followers[] = {
    {"M6.4 3.2C4.4 -2 11.6 -2 9.6 3.2L13.8 5 13.2 6.8 10.6 6.4 12.6 11.8H9.4L8 9.2 6.6 11.8H3.4L5.4 6.4 2.8 "
     "6.8 2.2 5Z",
     TM_FILL(TM_RGB_INK), TM_DETAIL_LOW},
    {0},
};

static const TmStroke sign_of_monasteries[] = {
    {"M3.8 12V6.4H12.2V12Z", TM_INKED(TM_RGB_PLASTER, .7), TM_DETAIL_LOW},
    {"M2.2 7L8 2 13.8 7Z", TM_INKED(0x4E7391, .7), TM_DETAIL_LOW},
    {"M8 2V-1.8M6.4 -.3H9.6M8 9.4V11.6", TM_LINE(TM_RGB_INK, 1), TM_DETAIL_LOW},
    {0},
};

static const TmStroke sign_of_pennants[] = {
    {"M3.6 .4H12.4V12.4L8 9.6 3.6 12.4Z", TM_INKED(TM_RGB_PENNANT, .6), TM_DETAIL_LOW},
    {"M8 1.8L8.9 4.1 11.2 5 8.9 5.9 8 8.2 7.1 5.9 4.8 5 7.1 4.1Z", TM_FILL(TM_RGB_GOLD), TM_DETAIL_LOW},
    {0},
};

static const TmStroke sign_of_roads[] = {
    {"O8 6 7.8 7.8", TM_FILL(TM_RGB_GRASS_DARK), TM_DETAIL_LOW},
    {"M3.4 12.2Q10 7.4 6.6 4.6Q4.4 1.6 8 -1.8L10.4 -1.4Q7.8 1.4 10.6 4Q14 8 10 13.5Q6.4 14.4 3.4 12.2Z",
     TM_INKED(TM_RGB_ROAD, .6), TM_DETAIL_LOW},
    {0},
};

#define ROUNDEL(id, strokes)                                                                \
    {                                                                                       \
        .name = (id), .sprite = (strokes), .radius = TM_ROUNDEL_RADIUS, .has_roundel = TRUE \
    }
#define WATCHTOWER(id, strokes)                                                                     \
    {                                                                                               \
        .name = (id), .sprite = watchtower, .sign = (strokes), .radius = .19, .gathers_roads = TRUE \
    }

const TmSymbolArt tm_expansion_symbols[] = {
    {.name = "volcano", .sprite = volcano, .radius = .19, .gathers_roads = TRUE},
    ROUNDEL("dragon", tm_sprite_dragon),
    ROUNDEL("princess", princess),
    {.name = "portal", .sprite = portal, .radius = .145},
    ROUNDEL("magic", magic),
    ROUNDEL("siege", siege),
    ROUNDEL("church", church),
    ROUNDEL("darmstadtium", darmstadtium),
    {.name = "pig-herd", .sprite = pig_herd, .radius = .16},
    {.name = "bazaar", .sprite = bazaar, .radius = .16, .gathers_roads = TRUE},
    WATCHTOWER("watch-cities", sign_of_cities),
    WATCHTOWER("watch-followers", sign_of_followers),
    WATCHTOWER("watch-monasteries", sign_of_monasteries),
    WATCHTOWER("watch-pennants", sign_of_pennants),
    WATCHTOWER("watch-roads", sign_of_roads),
    {.name = "no-castle",
     .sprite = no_castle,
     .radius = TM_ROUNDEL_RADIUS,
     .has_roundel = TRUE,
     .is_unseen = TRUE},
    {0},
};
