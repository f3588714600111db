#include "exercises/text/page.h"

#include "formats/prose/prose.h"

/* As in formats/prose/study-note.c. */
#define MAX_PIECES 200

GwPaste
gw_paste_new (const GwSource *source)
{
  g_autoptr (GwAccount) account = gw_account_new ();

  return (GwPaste){ source, source->length <= GW_MAX_PROSE_SIZE
                              ? gw_pieces_find (gw_source_get_span (source), account)
                              : (GwPieces){ 0 } };
}

void
gw_paste_clear (GwPaste *paste)
{
  if (paste->found.sections != NULL)
    gw_pieces_clear (&paste->found);
}

static void
add_answer (const GwSection *section, GPtrArray *examples)
{
  GwExample *last = examples->pdata[examples->len - 1];

  if (last->expected == NULL)
    last->expected = gw_section_dup_expected (section);
}

/* Returns whether any of those of @section fits, or of all if that is NULL. */
static gboolean
read_pieces (const GwPaste *self, const GwExercise *exercise, const GwSection *section,
             GPtrArray *examples)
{
  const GwPiece *pieces = (GwPiece *) self->found.pieces->data;
  guint n_before = examples->len;

  for (guint i = 0; self->found.is_note && i < MIN (self->found.pieces->len, MAX_PIECES); i++)
    if ((section == NULL || pieces[i].section == section) &&
        gw_exercise_read (exercise, self->source, pieces[i].text, examples, NULL) &&
        pieces[i].section->is_example)
      add_answer (pieces[i].section, examples);
  return examples->len > n_before;
}

/* A section that is only prose fails at its first word, and its longest piece says more. */
static void
find_better_error (const GwPaste *self, const GwExercise *exercise, GPtrArray *examples,
                   GError **error)
{
  const GwPiece *longest = NULL;

  for (guint i = 0; self->found.is_note && i < self->found.pieces->len; i++) {
    const GwPiece *piece = &g_array_index (self->found.pieces, GwPiece, i);

    if (gw_text_is_plain_data (piece->text) &&
        (longest == NULL || gw_span_length (piece->text) > gw_span_length (longest->text)))
      longest = piece;
  }
  if (longest != NULL && !self->found.has_sentence_in_data && error != NULL &&
      g_error_matches (*error, GW_ERROR, GW_ERROR_INPUT)) {
    g_clear_error (error);
    gw_exercise_read (exercise, self->source, longest->text, examples, error);
  }
}

static gboolean
read_sections (const GwPaste *self, const GwExercise *exercise, GPtrArray *examples, GError **error)
{
  for (guint i = 0; self->found.sections != NULL && i < self->found.sections->len; i++) {
    const GwSection *section = &g_array_index (self->found.sections, GwSection, i);
    gboolean has_answer = section->answer.begin != NULL;
    g_autoptr (GError) problem = NULL;

    if (section->is_prose || (!section->is_example && !has_answer))
      continue;
    if (gw_exercise_read (exercise, self->source, section->text, examples, &problem)) {
      add_answer (section, examples);
    } else if (!read_pieces (self, exercise, section, examples) &&
               (has_answer || gw_text_is_plain_data (section->text))) {
      g_propagate_error (error, g_steal_pointer (&problem));
      return FALSE;
    }
  }
  return TRUE;
}

GPtrArray *
gw_paste_read (const GwPaste *paste, const GwExercise *exercise, GError **error)
{
  g_autoptr (GPtrArray) examples = gw_examples_new ();

  if (!read_sections (paste, exercise, examples, error))
    return NULL;
  if (examples->len > 0 || gw_exercise_read (exercise, paste->source,
                                             gw_source_get_span (paste->source), examples, error))
    return g_steal_pointer (&examples);
  if (paste->found.pieces == NULL)
    return NULL;
  if (!read_pieces (paste, exercise, NULL, examples)) {
    find_better_error (paste, exercise, examples, error);
    return NULL;
  }
  g_clear_error (error);
  gw_notes_add (((GwExample *) examples->pdata[0])->notes,
                _ ("Only what fits the exercise’s layout was taken from the text."));
  return g_steal_pointer (&examples);
}
