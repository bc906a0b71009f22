/* The pictures that a set refers to. Each is an SVG or PNG file inside the set's own folder. */
#pragma once

#include <glib.h>

#define TM_MAX_PICTURE_MEGABYTES 16
#define TM_MAX_PICTURE_PIXELS 4096 /* Along each side of a PNG */

typedef enum {
    TM_PICTURE_SOUND,
    TM_PICTURE_UNREADABLE,
    TM_PICTURE_UNKNOWN,  /* Neither a PNG nor a well-formed SVG */
    TM_PICTURE_TOO_WIDE, /* A PNG, or an image within an SVG */
    TM_PICTURE_NESTED,   /* An SVG with entities, or that takes in other documents */
    TM_PICTURE_COMPLEX,  /* An SVG that would take too long to draw */
} TmPictureFault;

/* Whether the path is relative and has no “..” in it. Either kind of slash parts its names. */
gboolean tm_picture_path_is_local(const char *path);

/* Where a relative path leads from an absolute folder, with links followed; NULL if that is outside it. */
char *tm_follow_inside(const char *folder, const char *path);

/* The picture's file, with links followed. Gives NULL if it is missing, outside the folder, too large, or not
 * an SVG or PNG; then `why`, unless it is NULL, gets a translated sentence. `folder` is absolute, or NULL. */
char *tm_picture_find(const char *folder, const char *path, char **why);

/* What is safe to decode of a file that tm_picture_find() gave: a PNG or the text of an SVG. Or else NULL. */
GBytes *tm_picture_load(const char *file, TmPictureFault *fault);

/* The longer side that a PNG states, or 0 if the bytes are no PNG. */
guint tm_png_side(const guchar *bytes, gsize length);
