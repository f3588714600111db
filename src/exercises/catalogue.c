#include "exercises/catalogue.h"

#include "base/files.h"
#include "exercise-files.h"
#include "exercises/file/exercise-file.h"
#include "formats/encoding.h"

/* From each key, or the name of a plain exercise's resource, to its exercise. */
static GHashTable *known;
static GRecMutex lock;

static GBytes *
load_resource (const char *name)
{
  g_autofree char *path = g_strconcat ("/app/gridwalk/exercises/", name, NULL);

  return g_resource_lookup_data (gw_exercise_files_get_resource (), path, 0, NULL);
}

/* Takes over @bytes. *@text receives what they said. */
static GwExercise *
parse (GBytes *bytes, char **text, GError **error)
{
  g_auto (GwSource) source = gw_source_new (bytes, &(GwRequest){ 0 }, NULL);
  g_autofree GwExercise *exercise = g_new0 (GwExercise, 1);

  if (!gw_source_decode (&source, error))
    return NULL;
  if (source.text != NULL)
    source.length = gw_text_fold (source.text, source.length);
  if (!gw_exercise_parse (&source, exercise, error))
    return NULL;
  if (text != NULL)
    *text = g_strdup (source.text);
  return g_steal_pointer (&exercise);
}

static gboolean
is_text (const char *key)
{
  return strchr (key, '\n') != NULL;
}

/* @key may be NULL for an exercise that has none. */
static const GwExercise *
recall (const char *name, const char *key, GError **error)
{
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&lock);

  if (known == NULL)
    known = g_hash_table_new (g_str_hash, g_str_equal);

  GwExercise *exercise = g_hash_table_lookup (known, name);
  if (exercise != NULL)
    return exercise;

  g_autofree char *file = is_text (name) ? NULL : g_strconcat (name, ".exercise", NULL);
  GBytes *bytes = file != NULL ? load_resource (file) : g_bytes_new (name, strlen (name));
  if (bytes == NULL) {
    gw_fail (error, GW_ERROR_USAGE,
             _ ("There is no exercise “%s”. “gridwalk-cli exercises” lists them."),
             gw_brief (name, -1).text);
    return NULL;
  }
  if ((exercise = parse (bytes, NULL, error)) == NULL)
    return NULL;
  if (exercise->id == NULL)
    exercise->id = file != NULL ? g_intern_string (name) : "exercise";
  if (exercise->title.english == NULL && exercise->title.korean == NULL)
    exercise->title.english = exercise->id;
  exercise->question.exercise = g_intern_string (key);
  g_hash_table_insert (known, (gpointer) g_intern_string (name), exercise);
  return exercise;
}

const GwExercise *
gw_exercise_get (const char *key, GError **error)
{
  /* The plain exercises lie in a folder, and no key leads there. */
  return recall (is_text (key) || strchr (key, '/') == NULL ? key : "?", key, error);
}

const GwExercise *const *
gw_exercises_list (void)
{
  static gpointer list;

  if (!g_once_init_enter (&list))
    return list;

  g_autoptr (GBytes) order = load_resource ("order.txt");
  g_auto (GStrv) ids = g_strsplit (g_bytes_get_data (order, NULL), "\n", -1);
  GPtrArray *exercises = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (char **id = ids; *id != NULL; id++)
    if (**id != '\0' && **id != '#')
      g_ptr_array_add (exercises, (gpointer) gw_exercise_get (*id, NULL));
  g_once_init_leave (&list, g_ptr_array_free (exercises, FALSE));
  return list;
}

const GwExercise *
gw_exercise_load (GBytes *bytes, const char *name, GError **error)
{
  g_autofree char *text = NULL, *base = g_filename_display_basename (name),
                  *stem = gw_name_dup_stem (base);
  g_autofree GwExercise *read = parse (bytes, &text, error);

  if (read == NULL)
    return NULL;

  g_autofree char *key = read->id != NULL ? g_strconcat (text, "\n", NULL)
                                          : g_strdup_printf ("%s\nid: %s\n", g_strchomp (text),
                                                             gw_brief (stem, -1).text);
  return gw_exercise_get (key, error);
}

const GwExercise *
gw_exercise_find (const char *id, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (id, -1);
  const GwExercise *ours = is_text (id) ? NULL : gw_exercise_get (lower, NULL);

  if (ours != NULL)
    return ours;
  if (strpbrk (id, "./\\\n") == NULL && !g_file_test (id, G_FILE_TEST_EXISTS))
    return gw_exercise_get (id, error);

  g_autoptr (GFile) file = g_file_new_for_path (id);
  GBytes *bytes = gw_file_load (file, NULL, error);
  return bytes != NULL ? gw_exercise_load (bytes, id, error) : NULL;
}

const GwExercise *
gw_document_get_exercise (const GwDocument *document)
{
  const GwExercise *exercise = document->question.exercise != NULL
                                 ? gw_exercise_get (document->question.exercise, NULL)
                                 : NULL;

  if (exercise == NULL ||
      gw_question_get_puzzle (&exercise->question) != gw_question_get_puzzle (&document->question))
    return NULL;
  return (exercise->board == GW_BOARD_MAZE) == (document->maze != NULL) ? exercise : NULL;
}

const GwExercise *
gw_puzzle_get_exercise (const GwPuzzle *puzzle, GwBoard board, gboolean is_called)
{
  g_autofree char *name =
    g_strconcat ("plain/", puzzle->name,
                 puzzle->board == GW_BOARD_ANY && board == GW_BOARD_NETWORK ? "-network" : "",
                 is_called ? "-call" : "", NULL);

  return recall (name, NULL, NULL);
}
