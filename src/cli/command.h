/* A command of tilemoot-cli. Each has a file of its own, and a row in the table in main.c. */
#pragma once

#include <glib.h>

/* The exit status. Where files differ, the highest wins. */
typedef enum {
    TM_EXIT_OK,
    TM_EXIT_FAILED,   /* A failed check or an illegal move */
    TM_EXIT_UNUSABLE, /* Bad usage, or a file that cannot be read or written */
} TmExit;

typedef enum {
    TM_TAKES_ONE_FILE,
    TM_TAKES_FILES,
    TM_TAKES_ANYTHING,
} TmArity;

/* What is left of the command line once the options are read. */
typedef struct {
    const char *const *arguments; /* NULL-terminated */
    gboolean json;
} TmInvocation;

/* clang-format off */
/* Rows of options. Text is read as a file's name, which suits any locale. */
#define TM_CLI_TEXT(name, letter, text, help, placeholder) {name, letter, 0, G_OPTION_ARG_FILENAME, text, help, placeholder}
#define TM_CLI_FLAG(name, flag, help) {name, 0, 0, G_OPTION_ARG_NONE, flag, help, NULL}
/* clang-format on */

/* Texts are marked with N_(). Every command also has --json, --force, --help and --version. */
typedef struct {
    const char *name;
    const char *synopsis; /* "FILE -o OUT" */
    const char *summary;
    const char *details;         /* Ends its help; may be NULL */
    const GOptionEntry *options; /* May be NULL */
    TmArity arity;
    TmExit (*run)(const TmInvocation *invocation);
} TmCommand;

extern const TmCommand tm_command_sets;
extern const TmCommand tm_command_check;
extern const TmCommand tm_command_run;
extern const TmCommand tm_command_render;
extern const TmCommand tm_command_convert;
extern const TmCommand tm_command_position;
extern const TmCommand tm_command_simulate;
extern const TmCommand tm_command_match;
extern const TmCommand tm_command_balance;
extern const TmCommand tm_command_coverage;
extern const TmCommand tm_command_review;
extern const TmCommand tm_command_solve;
extern const TmCommand tm_command_find_puzzles;
extern const TmCommand tm_command_print;
extern const TmCommand tm_command_rule_sheet;
extern const TmCommand tm_command_tile_pictures;
extern const TmCommand tm_command_tabletop;
extern const TmCommand tm_command_pack;
extern const TmCommand tm_command_unpack;
extern const TmCommand tm_command_export;
