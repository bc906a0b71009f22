/* Reading and saving files as text. An error's message is a plain sentence that leaves the file unnamed. */
#pragma once

#include "base/problem.h"

#define TM_MAX_FILE_MEGABYTES 64
#define TM_MAX_FILE_SIZE ((gsize)TM_MAX_FILE_MEGABYTES * 1024 * 1024)

/* Whether so many bytes are within the limit. */
gboolean tm_file_check_size(guint64 size, GError **error);

/* The bytes of a file of at most TM_MAX_FILE_SIZE. Folders, devices and pipes are refused. Errors are in
 * G_IO_ERROR. */
GBytes *tm_file_read_bytes(const char *path, GError **error);

/* The bytes as UTF-8 without a byte-order mark. They are UTF-8, or what their mark or XML declaration says:
 * nothing is guessed. Line ends stay as they are. */
char *tm_text_decode(GBytes *bytes, GError **error);
/* The same, taking over `bytes`, which have a zero byte after their `length`. */
char *tm_text_decode_take(char *bytes, gsize length, GError **error);

/* The line at which decoding failed, or 0 for any other error. */
int tm_error_line(const GError *error);

/* Both steps at once. */
char *tm_file_read_text(const char *path, GError **error);
/* The same, with a failure added to `problems`. */
char *tm_file_load_text(const char *path, TmProblems *problems);

/* Replaces the file in one step, or leaves it whole, and waits for the disk. Keeps its permissions, and
 * follows a symbolic link. */
gboolean tm_file_save(const char *path, const void *data, gsize length, GError **error);
gboolean tm_file_save_bytes(const char *path, GBytes *bytes, GError **error);
/* The text, with a declaration that names another encoding corrected. */
char *tm_xml_declare_utf8(const char *text);
/* Saves that. */
gboolean tm_file_save_xml(const char *path, const char *text, GError **error);

#define TM_PACK_SUFFIX ".tmpack"

/* Whether the path ends so, in any letter case. */
gboolean tm_path_has_suffix(const char *path, const char *suffix);
/* Whether it is named as a pack or a ZIP file, which is not text and has to be unpacked. */
gboolean tm_file_is_pack(const char *path);

/* The way from a folder to a file, both canonical. */
char *tm_file_relative_path(const char *folder, const char *file);

/* The same through any link, and in any letter case. NULL if there is no such file. */
char *tm_file_identify(const char *path);
/* The canonical path, with links followed if the file exists. */
char *tm_file_real_path(const char *path);
/* The part of a canonical path below the folder, or NULL if it is not in there. */
const char *tm_path_below(const char *folder, const char *file);

typedef enum {
    TM_FILE_UNKNOWN,
    TM_FILE_TILE_SET,
    TM_FILE_SCENARIO,
    TM_FILE_JCZ_GAME,  /* Another program's game: JCloisterZone's, or Board Game Arena's */
    TM_FILE_JCZ_TILES, /* JCloisterZone's tile XML */
    TM_FILE_COURSE,
} TmFileKind;

/* What decoded text is, judging by how it starts. It may still be broken further on. */
TmFileKind tm_file_kind(const char *text);
