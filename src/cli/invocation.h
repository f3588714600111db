/* What the commands of gridwalk-cli share: options, and the input.
 *
 * A process runs one command, so the values of options are kept in static variables. */
#pragma once

#include "base/files.h"
#include "cli/options.h"
#include "cli/output.h"
#include "exercises/answer.h"
#include "exercises/input.h"
#include "export/export.h"
#include "puzzles/puzzle.h"

typedef struct {
  const char *name;
  const char *arguments;
  const char *summary; /* marked for translation */
  const char *examples;
  GwExit (*run) (char **arguments);
  void (*describe) (GString *help); /* adds to what its --help says; may be NULL */
} GwCommand;

extern const GwCommand gw_command_solve, gw_command_trace, gw_command_export, gw_command_convert,
  gw_command_generate, gw_command_worksheet, gw_command_check, gw_command_watch,
  gw_command_exercises;

/* The format called @name, or if that is NULL, the one that the name of @output asks for. */
const GwFormat *gw_cli_choose_format (const char *name, const char *output, GError **error);

/* The file @name, or standard input for "-". */
GBytes *gw_cli_load (const char *name, GError **error);

/* The functions below print their own errors. */

/* Parses the command's own @entries and those of @group, which it takes over, and leaves the other
 * arguments in @rest. @group may be NULL, and @rest too if there should be none. Exits after
 * --help. */
gboolean gw_cli_parse (const GwCommand *command, const GOptionEntry *entries, GOptionGroup *group,
                       char **arguments, char ***rest);

/* The same with FILE and the puzzle options. */
gboolean gw_cli_parse_with_input (const GwCommand *command, const GOptionEntry *entries,
                                  char **arguments);

/* The same for a command whose own @entries name the input, if any, and its question. It then calls
 * one of the other two: with a @file and perhaps a @puzzle or an @exercise; or for --nodes alone,
 * which fails, without printing, if any other puzzle option was given. */
gboolean gw_cli_parse_with_optional_input (const GwCommand *command, const GOptionEntry *entries,
                                           char **arguments);
gboolean gw_cli_take_input (const char *file, const char *puzzle, const char *exercise);
gboolean gw_cli_forgo_input (GwNodes *nodes, GError **error);

/* What --exercise names; NULL after a refusal. */
const GwExercise *gw_cli_find_exercise (const char *id);

/* Reads FILE, and calls @run for each of its cases, or for the one that --case asks for. Stops at a
 * refusal, and returns the worst status. */
GwExit gw_cli_run_cases (GwExit (*run) (const GwInput *input, guint index));

/* For a command that makes one file: the first of those cases, after saying how it was read. */
GwDocument *gw_cli_read_document (void);

/* gw_cli_write () for @document in @format, after saying what that leaves out. */
GwExit gw_cli_write_document (const GwDocument *document, const GwFormat *format, const char *name);

/* export.c: draws and writes the file @output, or the several that it stands for. */
GwExit gw_cli_export (const GwDocument *document, const GwExportOptions *options,
                      const char *output);
