#include "formats/prose/study-note.h"

#include "formats/prose/line-numbers.h"
#include "formats/prose/pieces.h"
#include "formats/prose/prose.h"
#include "formats/unsupported.h"

/* Each costs a round of detection. The lines of any further ones are named as left out. */
#define MAX_PIECES 200

typedef struct {
  GwSource *source;
  const GwRequest *request, *chosen; /* for the pieces */
  GwAccount *account;
  GPtrArray *cases;
  gboolean takes_unfenced;
  GError *failure; /* of the longest piece that looks like data */
  gsize failed_length;
  gboolean failure_is_fatal; /* that piece is an example, or the one that the user chose for */
} Finder;

static gboolean
is_in_case (const GPtrArray *cases, guint first_line, guint last_line)
{
  for (guint i = 0; i < cases->len; i++) {
    const GwCase *one = cases->pdata[i];

    /* A case without lines, such as one graph of several, may be anywhere. */
    if (one->first_line == 0 || (one->first_line <= last_line && one->last_line >= first_line))
      return TRUE;
  }
  return FALSE;
}

/* Comments and fences are skipped within data, so the whole reading may have joined two blocks. */
static gboolean
crosses_barrier (const GPtrArray *cases, const GArray *barriers)
{
  for (guint i = 0; i < MIN (barriers->len, 2 * MAX_PIECES); i++) {
    guint line = g_array_index (barriers, guint, i);

    for (guint j = 0; j < cases->len; j++)
      if (((GwCase *) cases->pdata[j])->first_line < line &&
          ((GwCase *) cases->pdata[j])->last_line > line)
        return TRUE;
  }
  return FALSE;
}

/* Any two words on a line would pass for a wire. */
static gboolean
is_puzzle (const GwCase *one, const GwFormat *format, GwSpan text)
{
  const GwNetwork *network = one->document->network;

  if (!format->is_loose || one->expected != NULL)
    return TRUE;
  if (!gw_case_is_substantial (one))
    return FALSE;
  if (network == NULL || gw_text_is_plain_data (text) || gw_span_contains (text, '['))
    return TRUE;
  return network->graph.n_towers <= network->graph.n_wires + 1 &&
         gw_span_find (
           text, "^\\h*(?:import|from \\S+ import|using|return|break|continue|int|let|var)\\b") ==
           NULL;
}

static void
keep_failure (Finder *self, const GwPiece *piece, gboolean is_chosen, GError **problem)
{
  const GwSection *section = piece->section;
  gboolean is_example =
    section->is_example && gw_span_trim (section->text).begin >= piece->text.begin;
  gboolean is_fatal =
    is_chosen || (*problem)->domain != GW_ERROR || (is_example && section->answer.begin != NULL);

  if (!is_fatal && (piece->first_line == piece->last_line || !gw_text_is_plain_data (piece->text)))
    return;
  is_fatal = is_fatal || is_example;
  if (is_fatal < self->failure_is_fatal ||
      (is_fatal == self->failure_is_fatal && gw_span_length (piece->text) <= self->failed_length))
    return;
  g_clear_error (&self->failure);
  self->failure = g_steal_pointer (problem);
  self->failed_length = gw_span_length (piece->text);
  self->failure_is_fatal = is_fatal;
}

/* Returns the last case that it found, or NULL. */
static GwCase *
read_piece (Finder *self, const GwPiece *piece)
{
  guint line = self->chosen->chosen_line;
  gboolean is_chosen = line >= piece->first_line && line <= piece->last_line;
  g_auto (GwSource) part = gw_source_new_part (
    self->source, is_chosen ? self->chosen : self->request, piece->text, piece->first_line);
  g_autoptr (GError) problem = NULL;
  const GwFormat *format;
  GwCase *last = NULL;

  if (!gw_read_past_line_numbers (&part, &format, &problem)) {
    keep_failure (self, piece, is_chosen, &problem);
    return NULL;
  }
  while (part.cases->len > 0) {
    g_autoptr (GwCase) one = g_ptr_array_steal_index (part.cases, 0);

    if (one->first_line == 0) {
      one->first_line = piece->first_line;
      one->last_line = piece->last_line;
    }
    if (!is_puzzle (one, format, piece->text) ||
        self->cases->len + self->source->cases->len >= GW_MAX_CASES ||
        is_in_case (self->source->cases, one->first_line, one->last_line))
      continue;
    one->is_piece = one->is_aside = TRUE;
    g_ptr_array_add (self->cases, last = g_steal_pointer (&one));
  }
  if (last != NULL)
    gw_account_use (self->account, piece->text);
  return last;
}

static void
read_pieces (Finder *self, const GArray *pieces)
{
  GwCase *example = NULL; /* the last that its section has */

  for (guint i = 0; i < MIN (pieces->len, MAX_PIECES); i++) {
    const GwPiece *piece = &g_array_index (pieces, GwPiece, i);
    gboolean is_new = !is_in_case (self->source->cases, piece->first_line, piece->last_line);
    GwCase *one =
      is_new && (piece->is_fenced || self->takes_unfenced) ? read_piece (self, piece) : NULL;

    example = one != NULL ? one : example;
    if (i + 1 < pieces->len && piece[1].section == piece->section)
      continue;
    if (example != NULL && example->expected == NULL && self->source->cases->len == 0) {
      example->expected = gw_section_dup_expected (piece->section);
      if (example->expected != NULL)
        gw_account_use (self->account, piece->section->answer);
    }
    example = NULL;
  }
}

/* Above all it is what was asked for; then an example with its answer; then the larger. */
static gint64
rate (const GwCase *one, const GwRequest *request)
{
  const GwDocument *document = one->document;
  GwBoard board = gw_request_get_board (request);
  gint64 size = document->maze != NULL ? gw_grid_count_cells (&document->maze->grid)
                                       : 2 * (gint64) document->network->graph.n_wires;

  if (board != GW_BOARD_ANY && board != gw_document_get_board (document))
    return 0;
  return one->expected != NULL ? G_MAXINT64 : 1 + size;
}

static int
compare_likelihood (gconstpointer a, gconstpointer b, gpointer request)
{
  gint64 first = rate (*(GwCase **) a, request), second = rate (*(GwCase **) b, request);

  return (first < second) - (first > second);
}

static gboolean
take_pieces_alone (Finder *self, GError **error)
{
  GwSource *source = self->source;
  GwCase **cases = (GwCase **) self->cases->pdata;

  if (self->failure != NULL && (self->failure_is_fatal || self->cases->len == 0)) {
    g_clear_error (error);
    g_propagate_error (error, g_steal_pointer (&self->failure));
    return FALSE;
  }
  if (self->cases->len == 0)
    return FALSE;
  for (guint i = 0; i < self->cases->len; i++)
    cases[i]->is_aside = i > 0 && rate (cases[i], source->request) < G_MAXINT64;
  gw_account_settle (self->account, gw_source_get_span (source), 1, cases[0]->notes);
  if (self->failure != NULL)
    gw_notes_add (cases[0]->notes, _ ("What looks like data at line %u could not be read. %s"),
                  gw_error_get_position (self->failure)->line, self->failure->message);
  g_clear_error (error);
  return TRUE;
}

/* The whole has been read into @source, or has failed with *@problem. */
static void
add_pieces (GwSource *source, const GwRequest *chosen, const GwFormat *format, GError **problem)
{
  g_autoptr (GwAccount) account = gw_account_new ();
  g_auto (GwPieces) found = gw_pieces_find (gw_source_get_span (source), account);
  g_autoptr (GPtrArray) cases = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_case_free),
                        joined = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_case_free);
  GwRequest plain = gw_request_without_choices (source->request);

  if (!found.is_note || (*problem != NULL && found.has_sentence_in_data))
    return;
  if (*problem != NULL || (format->is_loose && crosses_barrier (source->cases, found.barriers))) {
    GPtrArray *whole = source->cases;

    source->cases = joined;
    joined = whole;
  }

  gboolean has_whole = source->cases->len > 0;
  Finder self = { source, has_whole ? &plain : source->request,
                  chosen, account,
                  cases,  has_whole || (format->is_loose && gw_refuse_unsupported (source, NULL)) };
  read_pieces (&self, found.pieces);
  g_ptr_array_sort_with_data (cases, compare_likelihood, (gpointer) source->request);

  gboolean is_read = has_whole && !(self.failure_is_fatal && chosen->chosen_line > 0);
  is_read = is_read || take_pieces_alone (&self, problem);
  g_clear_error (&self.failure);
  /* Without any piece, a reading across a barrier is the only one. */
  if (!is_read && *problem == NULL)
    g_ptr_array_extend_and_steal (source->cases, g_steal_pointer (&joined));
  if (is_read && cases->len > 0) {
    g_ptr_array_extend_and_steal (source->cases, g_steal_pointer (&cases));
    if (source->request->is_for_window)
      g_ptr_array_sort_with_data (source->cases, compare_likelihood, (gpointer) source->request);
  }
}

gboolean
gw_read_whole_or_pieces (GwSource *source, const GwRequest *chosen, const GwFormat **format,
                         GError **error)
{
  GError *problem = NULL;

  gw_read_past_line_numbers (source, format, &problem);
  /* A refusal that offers readings has understood the input. */
  if (source->text != NULL && source->length <= GW_MAX_PROSE_SIZE &&
      source->request->format == NULL && !(*format)->binary && *format != &gw_format_gridwalk &&
      (problem == NULL || (g_error_matches (problem, GW_ERROR, GW_ERROR_INPUT) &&
                           gw_error_get_offers (problem) == NULL)))
    add_pieces (source, chosen, *format, &problem);
  if (problem != NULL)
    g_propagate_error (error, problem);
  return problem == NULL;
}
