#include "judge/program.h"

#include <glib/gstdio.h>

#include "base/files.h"
#include "base/toolchain.h"
#include "exercises/catalogue.h"
#include "exercises/text/writer.h"
#include "harness.h"
#include "judge/call.h"

#define MIB ((gsize) 1048576)
#define MAX_OUTPUT (16 * MIB)
#define HARNESS_FOLDER "/app/gridwalk/harness/"

/* A recorder stops by itself well before this. */
#define RECORDER_SECONDS 4
#define HOST_SECONDS 60
#define BUILD_LIMITS ((GwLimits){ 120, 0, 256 * MIB })

/* Each thread of a command may take a stack of this size out of its memory. */
#define COMMAND_MEMORY 1024
#define COMMAND_STACK 64

#define READS_A_FILE "freopen\\s*\\(\\s*\"|stdin\\s*=\\s*open\\s*\\(\\s*[\"']|setIn\\s*\\("

/* What judges import for a `class Solution`. On one line, so that the others keep their numbers. */
#define JAVA_IMPORTS                                                                               \
  "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "

static GwProgram *
program_new (const GwLanguage *language, const GwExercise *exercise, GError **error)
{
  GwFolder *folder = gw_folder_new (error);

  return folder != NULL ? GW_NEW (GwProgram, folder, .language = language, .exercise = exercise)
                        : NULL;
}

void
gw_program_free (GwProgram *program)
{
  g_clear_pointer (&program->hosts, gw_hosts_free);
  gw_folder_free (program->folder);
  g_strfreev (program->command);
  g_free (program);
}

GwProgram *
gw_program_new_for_command (const char *const *command, const GwExercise *exercise, GError **error)
{
  GwProgram *self = program_new (NULL, exercise, error);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (const char *const *word = command; self != NULL && *word != NULL; word++) {
    g_autofree char *path = g_canonicalize_filename (*word, NULL);
    gboolean is_path = word == command ? strpbrk (*word, "/" G_DIR_SEPARATOR_S) != NULL
                                       : **word != '\0' && g_file_test (path, G_FILE_TEST_EXISTS);

    g_strv_builder_add (words, is_path ? path : *word);
  }
  if (self != NULL)
    self->command = g_strv_builder_end (words);
  return self;
}

/* @values are a placeholder, its value, another placeholder and so on. One whose value is empty is
 * left out. */
static GStrv
fill_in (const char *text, const char *const *values)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();

  for (char **word = words; *word != NULL; word++) {
    const char *const *value = values;

    while (*value != NULL && !g_str_equal (*word, *value))
      value += 2;
    if (*value == NULL || *value[1] != '\0')
      g_strv_builder_add (command, *value != NULL ? value[1] : *word);
  }
  return g_strv_builder_end (command);
}

/* The interpreter that @found stands for. What a version manager puts on the path is a script that
 * takes longer than most solutions do, so it is run once, not for each input. NULL if it fails, as
 * the python3 that Windows comes with does. */
static char *
locate_interpreter (const GwProgram *self, const char *found, GCancellable *cancellable)
{
  g_auto (GStrv) command =
    fill_in (self->language->locate, (const char *[]){ "TOOL", found, NULL });
  g_auto (GwRun) run = { 0 };

  if (!gw_child_run ((const char *const *) command, self->folder->path, "", BUILD_LIMITS,
                     cancellable, &run, NULL) ||
      run.ending != GW_ENDED_WELL)
    return NULL;
  return g_path_is_absolute (g_strchomp (run.output)) &&
             g_file_test (run.output, G_FILE_TEST_IS_EXECUTABLE)
           ? g_steal_pointer (&run.output)
           : g_strdup (found);
}

static char *
find_tool (const GwProgram *self, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) names = g_strsplit (self->language->tools, "|", -1);
  g_autofree char *broken = NULL;

  for (char **name = names; *name != NULL; name++) {
    g_autofree char *found = gw_toolchain_find (*name);
    char *tool = found != NULL && self->language->locate != NULL
                   ? locate_interpreter (self, found, cancellable)
                   : g_steal_pointer (&found);

    if (tool != NULL)
      return tool;
    if (broken == NULL)
      broken = g_steal_pointer (&found);
  }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  g_autofree char *advice = gw_toolchain_advise (names[0]);
  if (broken != NULL)
    gw_fail (error, GW_ERROR_USAGE,
             _ ("Checking %s needs a “%s” that works, but “%s” does not. %s"),
             self->language->title, names[0], broken, advice);
  else
    gw_fail (error, GW_ERROR_USAGE, _ ("Checking %s needs “%s”, which is not installed. %s"),
             self->language->title, names[0], advice);
  return NULL;
}

/* That of the same installation as @tool: an older Java may come first on the path. */
static char *
find_java (const char *tool)
{
  g_autofree char *folder = g_path_get_dirname (tool),
                  *beside = g_build_filename (folder, "java", NULL);
  char *found = gw_toolchain_find (beside);

  return found != NULL ? found : g_strdup ("java");
}

static char *
dup_path (const GwProgram *self, const char *name)
{
  return g_build_filename (self->folder->path, name, NULL);
}

static gboolean
put_file (const GwProgram *self, const char *name, const char *content, GError **error)
{
  g_autofree char *path = dup_path (self, name);

  return g_file_set_contents_full (path, content, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static gboolean
put_resource (const GwProgram *self, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (HARNESS_FOLDER, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (gw_harness_get_resource (), path, 0, NULL);

  return put_file (self, name, g_bytes_get_data (bytes, NULL), error);
}

/* The flusher, or the recorder with the modules whose names begin as its own does. */
static gboolean
put_watchers (const GwProgram *self, GError **error)
{
  const char *name =
    self->language->recorder != NULL ? self->language->recorder : self->language->flusher;
  g_auto (GStrv) all =
    g_resource_enumerate_children (gw_harness_get_resource (), HARNESS_FOLDER, 0, NULL);

  for (guint i = 0; name != NULL && all[i] != NULL; i++)
    if (strncmp (all[i], name, strcspn (name, ".")) == 0 && !put_resource (self, all[i], error))
      return FALSE;
  return TRUE;
}

/* A watched program is run too seldom to gain by one. */
static gboolean
has_host (const GwProgram *self)
{
  return self->language->host != NULL && !self->is_watched;
}

static gboolean
put_files (const GwProgram *self, const char *name, const char *source, const char *code,
           GError **error)
{
  gboolean needs_imports = self->exercise->class_name != NULL && g_str_has_suffix (name, ".java") &&
                           !gw_code_matches (code, "^\\s*package\\s");
  g_autofree char *whole = g_strconcat (needs_imports ? JAVA_IMPORTS : "", source, NULL),
                  *header = self->is_called ? gw_call_write_header (self->exercise, code) : NULL;

  return put_file (self, name, whole, error) &&
         put_resource (self, self->language->harness, error) &&
         put_resource (self, "prelude.hpp", error) && put_resource (self, "build.py", error) &&
         put_resource (self, "launch.js", error) &&
         (!self->is_watched || put_watchers (self, error)) &&
         (!has_host (self) || put_resource (self, self->language->host_file, error)) &&
         (header == NULL || put_file (self, "call.h", header, error));
}

/* The folder's name is of no use to the learner. Takes over @text. */
static char *
hide_folder (const GwProgram *self, char *text)
{
  g_autofree char *old = text, *prefix = g_strconcat (self->folder->path, G_DIR_SEPARATOR_S, NULL);
  g_auto (GStrv) parts = g_strsplit (old, prefix, -1);

  return g_strjoinv ("", parts);
}

/* If no build succeeds, the words of the first are the error. */
static gboolean
compile (const GwProgram *self, const char *const *values, GCancellable *cancellable,
         GError **error)
{
  g_autofree char *words = NULL;

  for (guint i = 0; i < GW_MAX_BUILDS && self->language->builds[i] != NULL; i++) {
    g_auto (GStrv) command = fill_in (self->language->builds[i], values);
    g_auto (GwRun) run = { 0 };

    if (!gw_child_run ((const char *const *) command, self->folder->path, "", BUILD_LIMITS,
                       cancellable, &run, error))
      return FALSE;
    if (run.ending == GW_ENDED_WELL)
      return TRUE;
    if (words == NULL)
      words = hide_folder (self, g_strconcat (run.output, g_strchomp (run.errors), NULL));
  }
  return gw_fail (error, GW_ERROR_INPUT, "%s\n%s", _ ("The program does not build."), words);
}

static gboolean
choose_how_to_run (GwProgram *self, const char *code, GError **error)
{
  const GwQuestion *question = &self->exercise->question;
  const GwExercise *called =
    gw_exercise_is_plain (self->exercise)
      ? gw_puzzle_get_exercise (gw_question_get_puzzle (question), self->exercise->board, TRUE)
      : NULL;

  self->reads_a_file = gw_code_matches (code, READS_A_FILE);
  self->only_defines = gw_code_matches (code, self->language->defines) &&
                       !gw_code_matches (code, self->language->reads);
  if (called != NULL && self->only_defines)
    self->exercise = called;
  self->is_called = self->exercise->signature != NULL;
  return !self->is_called || strstr (code, self->exercise->function) != NULL ||
         gw_fail (error, GW_ERROR_INPUT,
                  _ ("This exercise calls %s, which the program does not define."),
                  self->exercise->signature);
}

/* As the harness is told it: "solution" or "Solution.numIslands". */
static char *
name_function (const GwExercise *exercise)
{
  return exercise->class_name != NULL
           ? g_strconcat (exercise->class_name, ".", exercise->function, NULL)
           : g_strdup (exercise->function != NULL ? exercise->function : "");
}

static GwLimits
get_limits (const GwProgram *self, double seconds)
{
  const GwLanguage *language = self->language;

  return (GwLimits){ seconds, (language != NULL ? language->memory : COMMAND_MEMORY) * MIB,
                     MAX_OUTPUT, (language != NULL ? language->stack : COMMAND_STACK) * MIB };
}

GwProgram *
gw_program_build (const GwLanguage *language, const char *source, const GwExercise *exercise,
                  gboolean is_watched, GCancellable *cancellable, GError **error)
{
  g_autofree char *code = gw_language_dup_code (language, source),
                  *name = gw_language_name_file (language, code);
  g_autoptr (GwProgram) self = program_new (language, exercise, error);
  g_autofree char *tool = self != NULL ? find_tool (self, cancellable, error) : NULL;

  if (tool == NULL)
    return NULL;
  self->is_watched = is_watched;
  if (!choose_how_to_run (self, code, error) || !put_files (self, name, source, code, error))
    return NULL;

  g_autofree char *class =
    gw_code_find_class (code, self->is_called ? self->exercise->function : "main"),
                  *function = name_function (self->exercise), *source_path = dup_path (self, name),
                  *harness = dup_path (self, language->harness),
                  *built = dup_path (self, "program"), *launcher = dup_path (self, "launch.js"),
                  *java = find_java (tool);
  const char *values[] = {
    "HOST",      "",
    "HOST_FILE", has_host (self) ? language->host_file : "",
    "TOOL",      tool,
    "SOURCE",    source_path,
    "HARNESS",   harness,
    "MAIN",      self->is_called ? harness : source_path,
    "JAVA",      java,
    "LAUNCHER",  launcher,
    "PROGRAM",   built,
    "FOLDER",    self->folder->path,
    "CLASS",     class,
    "FUNCTION",  function,
    "FLUSHER",   is_watched && language->flusher != NULL ? language->flusher : "",
    NULL
  };
  const char *words = self->is_called ? language->call : language->run;

  self->command = fill_in (words, values);
  if (has_host (self)) {
    values[1] = language->host;
    self->hosts =
      gw_hosts_new (fill_in (words, values), self->folder->path, get_limits (self, HOST_SECONDS));
  }
  return compile (self, values, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

/* Keeps what follows the mark, if there is one. Each run of white space becomes one space, or for
 * an exercise a line break if it had one. */
void
gw_program_keep_answer (const GwProgram *program, char *output)
{
  gboolean keeps_lines = !gw_exercise_is_plain (program->exercise);
  const char *mark = g_strrstr (output, GW_RESULT_MARK);
  char *end = output;

  for (const char *p = mark != NULL ? mark + strlen (GW_RESULT_MARK) : output; *p != '\0'; p++) {
    char c = *p;

    if (!g_ascii_isspace (c))
      *end++ = c;
    else if (end > output && !g_ascii_isspace (end[-1]))
      *end++ = ' ';
    if (c == '\n' && keeps_lines && end > output)
      end[-1] = '\n';
  }
  *end = '\0';
  g_strchomp (output);
}

/* Judges run a program in the root folder, so that many accepted ones open "dev/stdin". */
static char *
make_run_folder (const GwProgram *self)
{
  char *path = dup_path (self, "run-XXXXXX");

  g_mkdtemp (path);

  g_autoptr (GFile) devices = g_file_new_build_filename (path, "dev", NULL),
                    input = g_file_get_child (devices, "stdin");
  if (g_file_make_directory (devices, NULL, NULL))
    g_file_make_symbolic_link (input, "/dev/stdin", NULL, NULL);
  return path;
}

static char *
write_standard_input (const GwProgram *self, const GwTestCase *test, const char *expected)
{
  return self->is_called ? gw_call_write_arguments (self->exercise, test->pdata[0], expected)
                         : gw_exercise_write (self->exercise, test);
}

static gboolean
run_command (const GwProgram *program, GStrv command, const GwTestCase *test, const char *expected,
             double seconds, GCancellable *cancellable, GwRun *run, GError **error)
{
  g_autofree char *folder = make_run_folder (program),
                  *input = write_standard_input (program, test, expected);
  gboolean ok = gw_child_run ((const char *const *) command, folder, input,
                              get_limits (program, seconds), cancellable, run, error);

  gw_folder_remove (folder);
  if (ok)
    run->errors = hide_folder (program, run->errors);
  return ok;
}

gboolean
gw_program_run_raw (const GwProgram *program, const GwTestCase *test, const char *expected,
                    double seconds, GCancellable *cancellable, GwRun *run, GError **error)
{
  return run_command (program, program->command, test, expected, seconds, cancellable, run, error);
}

gboolean
gw_program_run (const GwProgram *program, const GwTestCase *test, const char *expected,
                double seconds, GCancellable *cancellable, GwRun *run, GError **error)
{
  if (!gw_program_run_raw (program, test, expected, seconds, cancellable, run, error))
    return FALSE;
  gw_program_keep_answer (program, run->output);
  return TRUE;
}

char *
gw_program_run_hosted (const GwProgram *program, const GwTestCase *test, const char *expected,
                       double seconds, GCancellable *cancellable)
{
  g_autofree char *folder = make_run_folder (program),
                  *input = write_standard_input (program, test, expected);
  char *output = gw_hosts_run (program->hosts, folder, input, seconds, cancellable);

  gw_folder_remove (folder);
  if (output != NULL)
    gw_program_keep_answer (program, output);
  return output;
}

char *
gw_program_record (const GwProgram *program, const GwTestCase *test, GCancellable *cancellable,
                   GError **error)
{
  g_autofree char *recorder = dup_path (program, program->language->recorder),
                  *path = dup_path (program, "watch.log");
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GwRun) run = { 0 };
  char *log = NULL;

  g_strv_builder_add_many (words, program->command[0], recorder, NULL);
  g_strv_builder_addv (words, (const char **) program->command + 1);

  g_auto (GStrv) command = g_strv_builder_end (words);

  /* The files that a Python from the store of Windows makes itself may be hidden from us. */
  if (!put_file (program, "watch.log", "", error) ||
      !run_command (program, command, test, "", RECORDER_SECONDS, cancellable, &run, error))
    return NULL;
  return g_file_get_contents (path, &log, NULL, NULL) ? log : g_strdup ("");
}

char *
gw_program_write_input (const GwProgram *program, const GwTestCase *test)
{
  g_autofree char *text = gw_exercise_write (program->exercise, test);

  if (!program->is_called)
    return g_steal_pointer (&text);

  /* The rows of a table stay below each other. */
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_autofree char *between =
                    g_strdup_printf ("\n%*s", (int) strlen (program->exercise->function) + 1, ""),
                  *arguments = g_strjoinv (between, lines);
  return g_strdup_printf ("%s(%s)\n", program->exercise->function, arguments);
}
