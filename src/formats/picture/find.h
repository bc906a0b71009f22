/* The files of the pictures that a set refers to. Each is inside the set's own folder. */
#pragma once

#include <glib.h>

#define TM_MAX_PICTURE_SIDE 16000
#define TM_MAX_PICTURE_PIXELS 80000000 /* An A3 sheet at 600 dpi has 70 million */

typedef enum {
    TM_PICTURE_SOUND,
    TM_PICTURE_UNSAVED, /* The set has no folder yet */
    TM_PICTURE_OUTSIDE,
    TM_PICTURE_MISSING,
    TM_PICTURE_TOO_LARGE,
    TM_PICTURE_UNREADABLE,
    TM_PICTURE_UNKNOWN, /* Neither a bitmap nor a well-formed SVG */
    TM_PICTURE_DAMAGED,
    TM_PICTURE_TOO_WIDE, /* A bitmap, or the images within an SVG */
    TM_PICTURE_NO_ROOM,
    TM_PICTURE_NESTED,  /* An SVG with entities, or that takes in other documents */
    TM_PICTURE_COMPLEX, /* An SVG that would take too long to draw */
} TmPictureFault;

/* Whether the path is relative and has no “..” in it. Either kind of slash parts its names. */
gboolean tm_picture_path_is_local(const char *path);

/* Where a relative path leads from an absolute folder, with links followed; NULL if that is outside it. */
char *tm_follow_inside(const char *folder, const char *path);

/* The bytes of a picture's file; or NULL, with a fault. `folder` is absolute, or NULL. */
GBytes *tm_picture_read(const char *folder, const char *path, TmPictureFault *fault);

/* A translated sentence, or NULL for no fault. */
char *tm_picture_fault_describe(TmPictureFault fault, const char *path);

/* The picture's file, with links followed. Gives NULL if it cannot be shown; then `why`, unless it is NULL,
 * gets a translated sentence. `folder` is absolute, or NULL. */
char *tm_picture_find(const char *folder, const char *path, char **why);

/* The paths within the folder of a picture and of the images that it links: all that must travel with it. */
GStrv tm_picture_files(const char *folder, const char *path);
