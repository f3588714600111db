#include "judge/submission.h"

#include "base/files.h"
#include "formats/encoding.h"

#define MAX_SOURCE_SIZE 1048576

/* As UTF-8, which every tool is told to expect. */
static char *
load_source (GFile *file, GCancellable *cancellable, GError **error)
{
  GBytes *bytes = gw_file_load (file, cancellable, error);

  if (bytes == NULL)
    return NULL;

  gsize size = g_bytes_get_size (bytes);
  g_auto (GwSource) source = gw_source_new (bytes, &(GwRequest){ 0 }, NULL);
  if (size > 0 && size <= MAX_SOURCE_SIZE && gw_source_decode (&source, NULL) &&
      source.text != NULL)
    return g_strdup (source.text);
  gw_fail (error, GW_ERROR_LIMIT, _ ("A source file must be text, not empty, and at most 1 MiB."));
  return NULL;
}

/* Python would believe a comment that names the encoding which the file had. */
static char *
undeclare_encoding (const char *source)
{
  g_autoptr (GRegex) regex =
    g_regex_new ("\\A((?:.*\\n)?[ \\t]*#.*coding)[:=]", G_REGEX_RAW, 0, NULL);

  return g_regex_replace (regex, source, -1, 0, "\\1 ", 0, NULL);
}

GwProgram *
gw_submission_build (const GwSubmission *submission, const GwExercise *exercise,
                     gboolean is_watched, GCancellable *cancellable, GError **error)
{
  if (submission->command != NULL)
    return gw_program_new_for_command ((const char *const *) submission->command, exercise, error);

  g_autofree char *name = submission->file != NULL ? gw_file_dup_name (submission->file) : NULL;
  g_autofree char *source = submission->file != NULL
                              ? load_source (submission->file, cancellable, error)
                              : g_strdup (submission->source);
  if (source == NULL)
    return NULL;

  const GwLanguage *language =
    submission->language != NULL ? submission->language : gw_language_guess (name, source);
  g_autofree char *text = undeclare_encoding (source);
  if (language != NULL)
    return gw_program_build (language, text, exercise, is_watched, cancellable, error);
  gw_fail (
    error, GW_ERROR_USAGE,
    _ ("A source file must end in .py, .js, .c, .cpp or .java. Run anything else as a command."));
  return NULL;
}
