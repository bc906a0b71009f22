/* An SVG from a stranger is looked over before librsvg sees it, as drawing cannot be interrupted. */
#pragma once

#include "formats/picture/find.h"
#include "formats/xml/tree.h"

#include <string.h>

#define TM_SVG_MAX_WORK 100000 /* In plain shapes, or what takes as long to draw */
#define TM_SVG_MAX_DEPTH 100   /* Of elements, with references followed */

/* The text to draw, in UTF-8 and without its declaration and DOCTYPE; or NULL, with a fault. */
char *tm_svg_admit(GBytes *bytes, TmPictureFault *fault);

/* For svg.c: whether the drawing, with every reference followed, is within TM_SVG_MAX_WORK. */
gboolean tm_svg_is_drawable(const TmXmlDocument *document);

/* A name without its prefix. */
static inline const char *tm_svg_local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}
