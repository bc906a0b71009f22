/* A file as it was last read or written: its bytes, and the text that stands for them in a buffer. */
#pragma once

#include <glib.h>

typedef struct {
    GBytes *bytes; /* NULL if there is no file */
    char *text;    /* NULL if the bytes are not text */
    gboolean crlf; /* Every line of the file ends in CR LF, and in LF alone in `text` */
} TmStoredText;

void tm_stored_text_clear(TmStoredText *stored);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmStoredText, tm_stored_text_clear)

/* Fills an empty `stored`. On failure it has as much as could be read. */
gboolean tm_stored_text_read(TmStoredText *stored, const char *path, GError **error);
/* Saves `text` with the line ends of `stored`, or its very bytes if the text is the same, and updates it. */
gboolean tm_stored_text_write(TmStoredText *stored, const char *path, const char *text, GError **error);
/* Empties `from`. */
void tm_stored_text_move(TmStoredText *to, TmStoredText *from);
/* Of the bytes; "" if there are none. */
char *tm_stored_text_checksum(const TmStoredText *stored);
