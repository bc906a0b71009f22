#include "tiles/look.h"

double tm_degrees_wrap(double degrees)
{
    degrees -= 360 * (double)(gint64)(degrees / 360);
    return degrees < 0 ? degrees + 360 : degrees;
}

void tm_tile_look_rotate(TmTileLook *look)
{
    look->framing.turn = tm_degrees_wrap(look->framing.turn + 90);
    for (TmPin *pin = look->pins; pin < look->pins + look->n_pins; pin++) {
        double x = pin->x;
        pin->x = 1 - pin->y;
        pin->y = x;
    }
}

void tm_tile_look_mirror(TmTileLook *look)
{
    look->framing.is_mirrored = !look->framing.is_mirrored;
    look->framing.turn = tm_degrees_wrap(360 - look->framing.turn);
    for (guint i = 0; i < look->n_pins; i++)
        look->pins[i].x = 1 - look->pins[i].x;
}
