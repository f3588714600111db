#include "judge/program.h"

#include <glib/gstdio.h>

#include "base/files.h"
#include "harness.h"

#define MAX_MEMORY 1073741824
#define MAX_OUTPUT 8388608
#define BUILD_LIMITS ((GwLimits){ 120, 0, 268435456 })

/* What a harness prints before the answer, so that the learner's own prints do no harm. */
#define ANSWER_MARK "\n@answer "

#define C_DEFINES "\\bsolution\\s*\\(\\s*(?!void)\\w"
#define C_READS "\\b(f?scanf|getchar|fgets|fread|getline|read)\\s*\\(|\\bcin\\s*>>"
#define READS_A_FILE                                                                               \
  "^(?!\\s*(#|//)).*(freopen\\s*\\(\\s*\"|stdin\\s*=\\s*open\\s*\\(\\s*[\"']|setIn\\s*\\()"
/* Sources are matched byte by byte, and a byte of a Korean letter may pass for a space. */
#define JAVA_NAME "([\\w$\\x80-\\xff]+)"
#define JAVA "java -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp . "

static const GwLanguage languages[] = {
  { "C++", "cpp|cc|cxx|c++", "#\\s*include\\s*<(\\w+|bits/.*)>|\\busing namespace\\b", C_DEFINES,
    C_READS, "g++|clang++|c++", "call.cpp", "TOOL -O2 -DGW_INPUT -o program MAIN", "./program",
    "./program" },
  { "C", "c", "^\\s*#\\s*include\\s*[<\"]|^int \\w+\\s*\\(", C_DEFINES, C_READS, "gcc|clang|cc",
    "call.c", "TOOL -O2 -std=gnu17 -DGW_INPUT -DGW_TABLE -o program MAIN -lm", "./program",
    "./program" },
  { "Java", "java", "^import java|\\b(public|static) (class|int|void)\\b",
    "\\bsolution\\s*\\(\\s*int", "System\\.in\\b", "javac", "GridwalkCall.java",
    "TOOL -encoding UTF-8 -d . SOURCE HARNESS", JAVA "CLASS", JAVA "GridwalkCall INPUT CLASS" },
  { "JavaScript", "js|cjs", "^\\s*(function \\w+\\s*\\(|(const|let|var) (\\w+|[{[].*)\\s*[=;,])",
    "\\bfunction\\s+solution\\s*\\(\\s*\\w|\\bsolution\\s*=", "readFileSync|process\\.stdin",
    "node|nodejs", "call.js", "TOOL --check SOURCE", "TOOL SOURCE", "TOOL HARNESS INPUT",
    "TOOL -p process.execPath" },
  { "Python", "py", "", "^def solution\\s*\\(\\s*\\w",
    "^[^#\\n]*(\\binput\\s*\\(|stdin\\.[\\w.]+\\s*\\(|open\\s*\\(\\s*0|in (sys\\.)?stdin)",
    "python3|python", "call.py", "TOOL -m py_compile SOURCE", "TOOL SOURCE", "TOOL HARNESS INPUT",
    "TOOL -c print(__import__('sys').executable)" },
};

static gboolean
matches (const char *pattern, const char *source)
{
  return g_regex_match_simple (pattern, source, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

const GwLanguage *
gw_language_guess (const char *name, const char *source)
{
  const GwLanguage *language = languages;

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    if (gw_name_has_extension (name, languages[i].extensions))
      return &languages[i];
  while (!matches (language->looks, source))
    language++;
  return name == NULL ? language : NULL;
}

gboolean
gw_looks_like_a_program (const char *text)
{
  const GwLanguage *language = gw_language_guess (NULL, text);

  return matches (language->defines, text) || matches (language->reads, text);
}

static GwProgram *
program_new (GError **error)
{
  char *folder = g_dir_make_tmp ("gridwalk-check-XXXXXX", error);

  return folder != NULL ? GW_NEW (GwProgram, folder) : NULL;
}

void
gw_program_free (GwProgram *program)
{
  gw_folder_remove (program->folder);
  g_free (program->folder);
  g_strfreev (program->command);
  g_free (program);
}

GwProgram *
gw_program_new_for_command (const char *const *command, GError **error)
{
  GwProgram *self = program_new (error);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (const char *const *word = command; self != NULL && *word != NULL; word++) {
    g_autofree char *path = g_canonicalize_filename (*word, NULL);
    gboolean is_path = word == command ? strchr (*word, G_DIR_SEPARATOR) != NULL
                                       : **word != '\0' && g_file_test (path, G_FILE_TEST_EXISTS);

    g_strv_builder_add (words, is_path ? path : *word);
  }
  if (self != NULL)
    self->command = g_strv_builder_end (words);
  return self;
}

/* The first group of the first match, or else @fallback. */
static char *
capture (const char *pattern, const char *source, const char *fallback)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, source, 0, &match) ? g_match_info_fetch (match, 1)
                                                  : g_strdup (fallback);
}

/* The outer, that is unindented, class that holds the method to call, with its package. */
static char *
find_class (const char *source, gboolean is_called)
{
  g_autofree char *before = capture (is_called ? "(?s)\\A(.*?)\\b(?:int|long)\\s+solution\\s*\\("
                                               : "(?s)\\A(.*?)\\bvoid\\s+main\\s*\\(",
                                     source, source);
  g_autofree char *first = capture ("\\bclass\\s+" JAVA_NAME, source, "Main");
  g_autofree char *name = capture ("(?s).*^(?:\\w+ )*class\\s+" JAVA_NAME, before, first);
  g_autofree char *package = capture ("^\\s*package\\s+([\\w.\\x80-\\xff]+)\\s*;", source, "");

  return g_strconcat (package, *package != '\0' ? "." : "", name, NULL);
}

static char *
name_source (const GwLanguage *language, const char *source)
{
  g_autofree char *stem =
    g_str_equal (language->title, "Java")
      ? capture ("\\bpublic\\s+(?:final\\s+)?class\\s+" JAVA_NAME, source, "Solution")
      : g_strdup ("solution");

  return g_strdup_printf ("%s.%.*s", stem, (int) strcspn (language->extensions, "|"),
                          language->extensions);
}

static char *
find_tool (const GwLanguage *language, GError **error)
{
  g_auto (GStrv) tools = g_strsplit (language->tools, "|", -1);
  char *path = NULL;

  for (guint i = 0; path == NULL && tools[i] != NULL; i++)
    path = g_find_program_in_path (tools[i]);
  if (path == NULL)
    gw_fail (error, GW_ERROR_USAGE, _ ("Checking %s needs “%s”, which is not installed."),
             language->title, tools[0]);
  return path;
}

/* @values are a placeholder, its value, another placeholder and so on. */
static GStrv
fill_in (const char *words, const char *const *values)
{
  GStrv command = g_strsplit (words, " ", -1);

  for (char **word = command; *word != NULL; word++) {
    const char *const *value = values;

    while (*value != NULL && !g_str_has_suffix (*word, *value))
      value += 2;
    if (*value != NULL) {
      g_autofree char *old = *word;
      *word = g_strdup_printf ("%.*s%s", (int) (strlen (old) - strlen (value[0])), old, value[1]);
    }
  }
  return command;
}

/* What a version manager puts on the path is a script that takes longer than most solutions do, so
 * it is run once, not for each input. If it tells nothing, @tool stays. */
static void
skip_launcher (const GwProgram *self, const GwLanguage *language, char **tool,
               GCancellable *cancellable)
{
  g_auto (GStrv) command = fill_in (language->locate, (const char *[]){ "TOOL", *tool, NULL });
  g_auto (GwRun) run = { 0 };

  if (gw_child_run ((const char *const *) command, self->folder, "", BUILD_LIMITS, cancellable,
                    &run, NULL) &&
      g_path_is_absolute (g_strchomp (run.output)) &&
      g_file_test (run.output, G_FILE_TEST_IS_EXECUTABLE)) {
    g_free (*tool);
    *tool = g_steal_pointer (&run.output);
  }
}

static gboolean
put_files (const GwProgram *self, const char *name, const char *source, const char *harness,
           GError **error)
{
  g_autofree char *resource = g_strconcat ("/app/gridwalk/harness/", harness, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (gw_harness_get_resource (), resource, 0, NULL);
  g_autofree char *source_path = g_build_filename (self->folder, name, NULL),
                  *harness_path = g_build_filename (self->folder, harness, NULL);

  return g_file_set_contents (source_path, source, -1, error) &&
         g_file_set_contents (harness_path, g_bytes_get_data (bytes, NULL), -1, error);
}

static gboolean
compile (const GwProgram *self, const char *const *command, GCancellable *cancellable,
         GError **error)
{
  g_auto (GwRun) run = { 0 };

  if (!gw_child_run (command, self->folder, "", BUILD_LIMITS, cancellable, &run, error))
    return FALSE;
  return run.ending == GW_ENDED_WELL ||
         gw_fail (error, GW_ERROR_INPUT, "%s\n%s%s", _ ("The program does not build."), run.output,
                  g_strchomp (run.errors));
}

GwProgram *
gw_program_build (const GwLanguage *language, const char *source, const GwExercise *exercise,
                  GCancellable *cancellable, GError **error)
{
  gboolean is_called = exercise->function != NULL && matches (language->defines, source) &&
                       !matches (language->reads, source);
  g_autofree char *tool = find_tool (language, error), *name = name_source (language, source),
                  *class = find_class (source, is_called);
  g_autoptr (GwProgram) self = tool != NULL ? program_new (error) : NULL;

  if (self == NULL || !put_files (self, name, source, language->harness, error))
    return NULL;
  if (language->locate != NULL)
    skip_launcher (self, language, &tool, cancellable);

  const char *values[] = {
    "TOOL",    tool,
    "SOURCE",  name,
    "HARNESS", language->harness,
    "MAIN",    is_called ? language->harness : name,
    "CLASS",   class,
    "INPUT",   exercise->input == GW_INPUT_TREE ? "tree" : "maze",
    "TABLE",   matches ("solution\\s*\\([^)]*\\[\\s*2\\s*\\]", source) ? "PAIRS" : "ROWS",
    NULL
  };
  g_auto (GStrv) build = fill_in (language->build, values);
  self->is_called = is_called;
  self->reads_a_file = matches (READS_A_FILE, source);
  self->command = fill_in (is_called ? language->call : language->run, values);
  return compile (self, (const char *const *) build, cancellable, error) ? g_steal_pointer (&self)
                                                                         : NULL;
}

/* Keeps what follows the mark, if there is one, with each run of white space as one space. */
static void
keep_the_answer (char *output)
{
  const char *mark = g_strrstr (output, ANSWER_MARK);
  char *end = output;

  for (const char *p = mark != NULL ? mark + strlen (ANSWER_MARK) : output; *p != '\0'; p++)
    if (!g_ascii_isspace (*p) || (end > output && end[-1] != ' '))
      *end++ = g_ascii_isspace (*p) ? ' ' : *p;
  *end = '\0';
  g_strchomp (output);
}

gboolean
gw_program_run (const GwProgram *program, const char *input, double seconds,
                GCancellable *cancellable, GwRun *run, GError **error)
{
  if (!gw_child_run ((const char *const *) program->command, program->folder, input,
                     (GwLimits){ seconds, MAX_MEMORY, MAX_OUTPUT }, cancellable, run, error))
    return FALSE;
  keep_the_answer (run->output);
  return TRUE;
}
