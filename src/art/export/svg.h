/* SVG that is put together from many drawings. Cairo's own has no layers or reuse, and is five times the
 * size.
 */
#pragma once

#include "art/board/box.h"

#include <cairo.h>

/* What a drawing takes for granted of the element that it is put in. */
#define TM_SVG_INHERITED "stroke-linecap=\"round\" stroke-linejoin=\"round\""

/* The definitions that drawings share: glyphs, clips, and whatever is given to tm_svg_define(). */
typedef struct TmSvg TmSvg;

TmSvg *tm_svg_new(void);
void tm_svg_free(TmSvg *svg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmSvg, tm_svg_free)

/* A context for one drawing, which is cut off outside `area`. */
cairo_t *tm_svg_begin(TmBox area);
/* Destroys it, and gives what was drawn as elements, with lengths to so many decimals. It may be "". */
char *tm_svg_end(TmSvg *svg, cairo_t *cr, guint decimals);

/* The id of a group of these elements, which belongs to `svg`. The same elements give the same id. */
const char *tm_svg_define(TmSvg *svg, const char *elements);
const char *tm_svg_get_definitions(const TmSvg *svg);

/* Opens a group that Inkscape takes for a layer. `attributes` may be empty. */
void tm_svg_open_layer(GString *body, const char *name, const char *attributes);
/* A whole file. Its size is `size` in the `unit`, such as "mm", and `view` is what it shows. */
GBytes *tm_svg_write(const TmSvg *svg, const char *title, TmPoint size, const char *unit, TmBox view,
                     const char *body);

/* As g_string_append_printf(), where each conversion is %s, or %g for a double in any locale. */
void tm_svg_append(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);
