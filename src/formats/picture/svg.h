/* An SVG from a stranger is looked over before librsvg sees it, as drawing cannot be interrupted. */
#pragma once

#include "formats/picture/find.h"
#include "formats/xml/edit.h"

#include <string.h>

#define TM_SVG_MAX_WORK 100000 /* In plain shapes, or what takes as long to draw */
#define TM_SVG_MAX_DEPTH 100   /* Of elements, with references followed */

typedef struct {
    const char *folder, *path; /* Where it is; borrowed */
    TmPictureFault fault;
    char *broken_link; /* The linked image that has the fault, or NULL if the SVG itself has it */
    char *text;        /* To draw: UTF-8 with no prolog, and every image upright within it. NULL on a fault */
    GStrv classes;     /* Of its root; may be NULL */
    GPtrArray *links;  /* The paths within the folder of the images that it links */
    const char *undrawn; /* The name of an element in it that will not show, or NULL */
    guint64 pixels;      /* Of its images */
} TmSvg;

/* `path` is its place within `folder`, the only one that it may link images from. Both may be NULL. */
TmSvg tm_svg_admit(GBytes *bytes, const char *folder, const char *path);
void tm_svg_clear(TmSvg *svg);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmSvg, tm_svg_clear)

/* For svg.c: replaces a reference by the image that it leads to, or notes a fault. */
void tm_svg_take_in(TmSvg *svg, TmXmlEdit *edit, const TmXmlElement *element, const TmXmlAttribute *href);

/* For svg.c: whether the drawing, with every reference followed, is within TM_SVG_MAX_WORK. */
gboolean tm_svg_is_drawable(const TmXmlDocument *document);

/* A name without its prefix. */
static inline const char *tm_svg_local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}
