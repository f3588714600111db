#include "judge/language.h"

#include "base/files.h"
#include "base/toolchain.h"

#define STRINGS "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"
#define C_LEXEMES "(//.*|/\\*(?s:.*?)\\*/)|" STRINGS
#define C_DEFINES "\\bsolution\\s*\\(\\s*(?!void)\\w"
#define C_READS                                                                                    \
  "\\b(f?scanf(_s)?|getchar(_unlocked)?|f?gets|fread|getline|read)\\s*\\(|\\bcin\\s*(>>|\\.get)"

/* Directly, or through another name such as `read = sys.stdin.readline`. */
#define PYTHON_READS                                                                               \
  "\\binput\\s*\\(|stdin\\.[\\w.]+\\s*\\(|open\\s*\\(\\s*0|(in |[(,]\\s*)(sys\\.)?stdin\\b|"       \
  "^\\s*(?<alias>\\w+)\\s*=\\s*(input|(sys\\.)?stdin[\\w.]*)\\s*$(?s:.*)\\b\\k<alias>\\s*[(.]"

/* Sources are matched byte by byte, and a byte of a Korean letter may pass for a space. */
#define JAVA_NAME "([\\w$\\x80-\\xff]+)"
#define JAVA                                                                                       \
  "JAVA -Xmx1024m -Xss512m -DONLINE_JUDGE=1 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp FOLDER "
#define JAVAC                                                                                      \
  "TOOL -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 "
#define COMPILE "TOOL -O2 -DONLINE_JUDGE " GW_COMPILER_OPTIONS "-o program MAIN FLUSHER "
#define NODE "TOOL " GW_NODE_OPTIONS

#define FLAGS (G_REGEX_MULTILINE | G_REGEX_RAW)

static const GwLanguage languages[] = {
  {
    .title = "C++",
    .extensions = "cpp|cc|cxx|c++",
    .looks = "#\\s*include\\s*<(\\w+|bits/.*)>|\\busing namespace\\b|^\\s*public:",
    .lexemes = C_LEXEMES,
    .defines = C_DEFINES,
    .reads = C_READS,
    .tools = "g++|clang++|c++",
    .harness = "call.cpp",
    .flusher = "flush.c",
    /* With a judge's library, one header may bring in others that it does not here. */
    .builds = { COMPILE "-std=gnu++17", COMPILE "-std=gnu++20 -include prelude.hpp",
                COMPILE "-std=gnu++14" },
    .run = "PROGRAM",
    .call = "PROGRAM",
    .memory = 1024,
    .stack = 512,
    .factor = 1,
  },
  {
    .title = "C",
    .extensions = "c",
    .looks = "^\\s*#\\s*include\\s*[<\"]|^(int|void) \\w+\\s*\\(",
    .lexemes = C_LEXEMES,
    .defines = C_DEFINES,
    .reads = C_READS,
    .tools = "gcc|clang|cc",
    .harness = "call.c",
    .flusher = "flush.c",
    .builds = { COMPILE "-std=gnu11 -lm" },
    .run = "PROGRAM",
    .call = "PROGRAM",
    .memory = 1024,
    .stack = 512,
    .factor = 1,
  },
  {
    .title = "Java",
    .extensions = "java",
    .looks = "^import java|\\b(public|static) (class|int|void)\\b",
    .lexemes = C_LEXEMES,
    .defines = "\\bsolution\\s*\\(\\s*(final\\s+)?int",
    .reads = "System\\.in\\b",
    .tools = "javac",
    .harness = "GridwalkCall.java",
    .host_file = "GridwalkHost.java",
    .host = "gridwalk.GridwalkHost",
    .builds = { JAVAC "-encoding UTF-8 -d . SOURCE HARNESS HOST_FILE" },
    .run = JAVA "HOST CLASS",
    .call = JAVA "HOST GridwalkCall CLASS FUNCTION",
    .factor = 2,
    .bonus = 1,
  },
  {
    .title = "JavaScript",
    .extensions = "js|cjs",
    .looks = "^\\s*(function \\w+\\s*\\(|(const|let|var) (\\w+|[{[].*)\\s*[=;,])",
    .lexemes = C_LEXEMES,
    .defines = "\\bfunction\\s+solution\\s*\\(\\s*\\w|\\bsolution\\s*=",
    .reads = "readFileSync|process\\.stdin",
    .tools = "node|nodejs",
    .harness = "call.js",
    .builds = { "TOOL --check SOURCE" },
    .run = NODE "SOURCE",
    .call = NODE "HARNESS FUNCTION",
    .locate = "TOOL -p process.execPath",
    .memory = 3072,
    .stack = 128,
    .factor = 3,
    .bonus = 2,
  },
  {
    .title = "Python",
    .extensions = "py",
    .looks = "",
    .lexemes = "(#.*|\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)''')|" STRINGS,
    .defines = "^def solution\\s*\\(\\s*\\w",
    .reads = PYTHON_READS,
    .tools = "python3|python|py",
    .harness = "call.py",
    .host_file = "host.py",
    .host = "host.py",
    .recorder = "watch.py",
    .builds = { "TOOL -S build.py SOURCE" },
    .run = "TOOL HOST SOURCE",
    .call = "TOOL HOST HARNESS FUNCTION",
    .locate = "TOOL -S -c print(__import__('sys').executable)",
    .memory = 2048,
    .stack = 256,
    .factor = 3,
    .bonus = 2,
  },
};

gboolean
gw_code_matches (const char *code, const char *pattern)
{
  return g_regex_match_simple (pattern, code, FLAGS, 0);
}

char *
gw_code_capture (const char *code, const char *pattern, const char *fallback)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, FLAGS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, code, 0, &match) ? g_match_info_fetch (match, 1)
                                                : g_strdup (fallback);
}

const GwLanguage *
gw_language_guess (const char *name, const char *source)
{
  const GwLanguage *language = languages;

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    if (gw_name_has_extension (name, languages[i].extensions))
      return &languages[i];
  while (!gw_code_matches (source, language->looks))
    language++;
  return name == NULL ? language : NULL;
}

static gboolean
keep_if_string (const GMatchInfo *match, GString *code, gpointer unused)
{
  g_autofree char *lexeme = g_match_info_fetch (match, 0);

  g_string_append (code, g_match_info_get_match_count (match) > 1 ? "" : lexeme);
  return FALSE;
}

char *
gw_language_dup_code (const GwLanguage *language, const char *source)
{
  g_autoptr (GRegex) regex = g_regex_new (language->lexemes, FLAGS, 0, NULL);
  char *code = g_regex_replace_eval (regex, source, -1, 0, 0, keep_if_string, NULL, NULL);

  return code != NULL ? code : g_strdup (source);
}

char *
gw_language_name_file (const GwLanguage *language, const char *code)
{
  if (!g_str_equal (language->title, "Java"))
    return g_strdup_printf ("solution.%.*s", (int) strcspn (language->extensions, "|"),
                            language->extensions);

  g_autofree char *any =
    gw_code_capture (code, "\\bpublic\\s+(?:final\\s+)?class\\s+" JAVA_NAME, "Solution");
  g_autofree char *outer =
    gw_code_capture (code, "^public\\s+(?:final\\s+)?class\\s+" JAVA_NAME, any);
  return g_strconcat (outer, ".java", NULL);
}

/* The last class that is still open at the end of @code, and lies in no other. */
static char *
find_open_class (const char *code)
{
  g_autoptr (GRegex) regex = g_regex_new (STRINGS "|[{}]|\\bclass\\s+" JAVA_NAME, FLAGS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  char *name = g_strdup ("Main");
  int depth = 0, at = 0;

  for (g_regex_match (regex, code, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_match_info_fetch_pos (match, 0, &at, NULL);
    depth += (code[at] == '{') - (code[at] == '}');
    if (code[at] == 'c' && depth == 0) {
      g_free (name);
      name = g_match_info_fetch (match, 1);
    }
  }
  return name;
}

char *
gw_code_find_class (const char *code, const char *method)
{
  g_autofree char *pattern =
    g_strdup_printf ("(?s)\\A(.*?)(?<!return|new)(?<=[\\w\\]>])\\s+\\Q%s\\E\\s*\\(", method);
  g_autofree char *before = gw_code_capture (code, pattern, code), *name = find_open_class (before);
  g_autofree char *package =
    gw_code_capture (code, "^\\s*package\\s+([\\w.\\x80-\\xff]+)\\s*;", "");

  return g_strconcat (package, *package != '\0' ? "." : "", name, NULL);
}

gboolean
gw_looks_like_a_program (const char *text)
{
  const GwLanguage *language = gw_language_guess (NULL, text);

  return gw_code_matches (text, language->defines) || gw_code_matches (text, language->reads);
}

guint
gw_errors_find_line (const char *errors)
{
  /* Python names the innermost call last, and the others name it first. */
  static const char *const patterns[] = {
    "\\A(?s).*File \"[^\"\\n]*solution\\.py\", line (\\d+)",
    "solution\\.py, line (\\d+)",
    "solution\\.\\w+:(\\d+):\\d+: (?:fatal )?error",
    "solution\\.c?js:(\\d+)",
    "^[^\\s:]+\\.java:(\\d+): error",
    "^\\s*at (?!java\\.|jdk\\.|GridwalkCall)\\S+\\([^:)]+\\.java:(\\d+)\\)",
  };
  guint line = 0;

  for (guint i = 0; line == 0 && i < G_N_ELEMENTS (patterns); i++) {
    g_autofree char *number = gw_code_capture (errors, patterns[i], "0");

    line = (guint) g_ascii_strtoull (number, NULL, 10);
  }
  return line;
}
