/* How a designer wants a tile to look. No rule sees any of it. */
#pragma once

#include <glib.h>

#define TM_MAX_PINS 32
#define TM_MAX_SCENERY 9999
#define TM_MIN_PIN_SIZE .3
#define TM_MAX_PIN_SIZE 3.

/* Which part of a picture is shown, and which way up. All zero shows the middle square as it is. */
typedef struct {
    double left, top, width, height; /* As shares of the picture's width and height */
    gboolean is_mirrored;            /* East for west, before it is turned */
    double turn;                     /* Clockwise about the middle of the crop, in degrees from 0 up to 360 */
} TmFraming;

typedef enum {
    TM_PIN_SPOT,     /* Where a figure stands on the part */
    TM_PIN_BEND,     /* Where the middle of a path is pulled to */
    TM_PIN_BUILDING, /* A monastery, a foundation, what a path ends at, or with no part the junction */
    TM_PIN_SYMBOL,   /* Pins of one part and symbol go to its copies in order */
    TM_N_PIN_KINDS
} TmPinKind;

/* Something that the designer has placed. */
typedef struct {
    TmPinKind kind;
    const char *part;   /* A segment's name, such as "city:N", or NULL for the tile itself. Interned */
    const char *symbol; /* Interned, or NULL */
    double x, y;        /* In the unit square, y down */
    double size;        /* 1 is the usual size */
} TmPin;

typedef struct {
    TmFraming framing;       /* Of its own picture */
    gboolean symbols_on_top; /* Of its own picture */
    guint scenery;           /* Chooses the houses and trees */
    guint n_pins;
    TmPin pins[TM_MAX_PINS];
} TmTileLook;

/* A quarter turn clockwise, and east for west. The parts that pins name are left to the caller. */
void tm_tile_look_rotate(TmTileLook *look);
void tm_tile_look_mirror(TmTileLook *look);

/* The same direction, from 0 up to 360. */
double tm_degrees_wrap(double degrees);
