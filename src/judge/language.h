/* The five languages: how judges build and run each, and what can be told from a source. */
#pragma once

#include "base/child.h"

#define GW_MAX_BUILDS 3

typedef struct {
  const char *title;
  const char *extensions; /* "|"-separated, the usual one first */

  /* Patterns. */
  const char *looks;   /* only its sources match; the languages are tried in order */
  const char *lexemes; /* a comment, as the first group, or else a string */
  const char *defines; /* the definition of solution () */
  const char *reads;   /* reading standard input */

  const char *tools;   /* "|"-separated: the first that is installed is used */
  const char *harness; /* calls the function of an exercise */

  /* NULL for a language that starts quickly, or cannot be made fresh; see hosts.h. */
  const char *host_file, *host;

  /* For a program that is watched. */
  const char *recorder; /* logs what it does; NULL if only its prints tell */
  const char *flusher;  /* is built into it; NULL if it keeps no prints back */

  /* Words, in which TOOL, JAVA, SOURCE, HARNESS, MAIN, FLUSHER, HOST_FILE, HOST, LAUNCHER, PROGRAM,
   * FOLDER, CLASS and FUNCTION are replaced. MAIN is the harness if a function is called, else the
   * source. HOST is left out of a plain run. Judges offer several standards of a language, so the
   * builds are tried in turn. */
  const char *builds[GW_MAX_BUILDS], *run, *call;
  const char *locate; /* prints the path of the interpreter itself; NULL for a compiler */

  guint memory, stack;  /* in MiB; 0 where the command sees to it */
  double factor, bonus; /* judges multiply its time limit, and add seconds */
} GwLanguage;

/* By the extension of @name, which may be NULL, and else by the look of @source. */
const GwLanguage *gw_language_guess (const char *name, const char *source);

/* @source without its comments, which is what the patterns are for. */
char *gw_language_dup_code (const GwLanguage *language, const char *source);

gboolean gw_code_matches (const char *code, const char *pattern);

/* The first group of the first match, or else @fallback. */
char *gw_code_capture (const char *code, const char *pattern, const char *fallback);

/* The name that a file with @code must have. */
char *gw_language_name_file (const GwLanguage *language, const char *code);

/* The outer Java class, with its package, that holds the method called @method. */
char *gw_code_find_class (const char *code, const char *method);

/* Whether @text defines solution () or reads standard input, in any of the languages. */
gboolean gw_looks_like_a_program (const char *text);

/* The learner's line that a compiler's or a crash's @errors name, or 0. */
guint gw_errors_find_line (const char *errors);
