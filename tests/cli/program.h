/* Runs the real tilemoot-cli, in the C locale, in a folder that starts with copies of tests/cli/files. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
    char *folder;
    const char *locale; /* NULL for C; or else one that has been made in the folder */
    char *out, *err;    /* Of the last run */
} TmSession;

void tm_session_start(TmSession *session, gconstpointer data);
void tm_session_end(TmSession *session, gconstpointer data);

/* Splits the arguments as a shell would, and asserts the exit status. */
void tm_session_run(TmSession *session, int status, const char *arguments);
/* One line of the last run's output, from 0. */
JsonObject *tm_session_json(const TmSession *session, guint line);

/* NULL if there is no such file. */
char *tm_session_read(const TmSession *session, const char *name);
void tm_session_write(const TmSession *session, const char *name, const char *text);
/* Writes a copy of one file, with `before` changed to `after`. */
void tm_session_vary(const TmSession *session, const char *name, const char *copy, const char *before,
                     const char *after);

/* A * in the pattern stands for any text. */
void tm_assert_like(const char *text, const char *pattern);

/* Adds a test that has a session of its own. */
void tm_session_add(const char *path, void (*test)(TmSession *session, gconstpointer data));
