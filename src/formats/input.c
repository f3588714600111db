#include "formats/input.h"

#include "formats/encoding.h"
#include "formats/prose/study-note.h"
#include "formats/wires/arrows.h"
#include "formats/wires/labels.h"

/* A note on the cases that stand aside describes so many of them. */
#define MAX_DESCRIBED 5

static const GwFormat *
get_format (const GwCase *one)
{
  return gw_format_find (one->format, NULL);
}

static int
put_asides_last (gconstpointer a, gconstpointer b)
{
  return (*(GwCase **) a)->is_aside - (*(GwCase **) b)->is_aside;
}

gboolean
gw_cases_keep_one (GPtrArray *cases, int number, GError **error)
{
  if (number < 0 || (guint) number > cases->len)
    return gw_fail (error, GW_ERROR_USAGE, _ ("There is no example %d: the input holds %u."),
                    number, cases->len);
  g_ptr_array_set_size (cases, number);
  g_ptr_array_remove_range (cases, 0, number - 1);
  ((GwCase *) cases->pdata[0])->is_aside = FALSE;
  return TRUE;
}

static void
name_and_drop_asides (GPtrArray *cases)
{
  GwCase **all = (GwCase **) cases->pdata;
  guint n_kept = cases->len;

  while (all[n_kept - 1]->is_aside)
    n_kept--;
  if (n_kept == cases->len)
    return;

  g_autofree char *own = gw_case_describe_briefly (all[0]);
  gw_notes_add (all[0]->notes, _ ("The input holds %u puzzles, and this one was taken. %s."),
                cases->len, own);
  for (guint i = n_kept; i < MIN (cases->len, n_kept + MAX_DESCRIBED); i++) {
    g_autofree char *other = gw_case_describe_briefly (all[i]);

    gw_notes_add (all[0]->notes, _ ("Another puzzle was passed over. %s (--case %u)."), other,
                  i + 1);
  }
  g_ptr_array_set_size (cases, (int) n_kept);
}

static gboolean
finish_case (const GwSource *source, GwCase *one, GError **error)
{
  if (!(get_format (one)->holds & GW_HOLDS_RULES) &&
      !gw_case_settle_labels (one, source->request, error))
    return FALSE;

  if (!gw_case_settle_wires (one, source->request, error))
    return FALSE;

  g_autoptr (GwDocument) asked = gw_request_apply (source->request, one->document, error);
  if (asked == NULL)
    return FALSE;
  gw_document_set (&one->document, asked);
  gw_case_offer_encodings (one, source);
  return TRUE;
}

static gboolean
finish_cases (GwSource *source, GError **error)
{
  const GwRequest *request = source->request;

  if (request->case_number != 0 && !gw_cases_keep_one (source->cases, request->case_number, error))
    return FALSE;
  if (!request->is_for_window)
    name_and_drop_asides (source->cases);
  for (guint i = 0; i < source->cases->len; i++) {
    GwCase *one = source->cases->pdata[i];
    gboolean is_aside = one->is_aside;

    if (finish_case (source, one, is_aside ? NULL : error))
      continue;
    if (!is_aside)
      return FALSE;
    g_ptr_array_remove_index (source->cases, i--);
  }
  return TRUE;
}

static gboolean
check_wall (const GwRequest *request, const GwFormat *format, GError **error)
{
  return request->wall == NULL || format == &gw_format_picture ||
         gw_fail (error, GW_ERROR_USAGE, _ ("--wall is for pictures, and the input is none."));
}

static gboolean
check_columns (const GwRequest *request, const GwFormat *format, GError **error)
{
  return request->columns == NULL ||
         gw_is_one_of (format->name, strlen (format->name), "csv|tsv") ||
         gw_fail (error, GW_ERROR_USAGE, _ ("--columns is for tables, and the input is none."));
}

GwInput *
gw_input_take (GBytes *bytes, const GwRequest *request, GwProgress *progress, GError **error)
{
  const GwRequest plain = gw_request_without_choices (request);
  g_auto (GwSource) source =
    gw_source_new (bytes, request->chosen_line > 0 ? &plain : request, progress);
  const GwFormat *format = NULL;

  /* The first bytes of a picture may pass for text. */
  if ((request->format != NULL || !gw_format_picture.detect (&source)) &&
      !gw_source_decode (&source, error))
    return NULL;
  if (!gw_read_whole_or_pieces (&source, request, &format, error))
    return NULL;
  if (!request->is_for_window)
    g_ptr_array_sort (source.cases, put_asides_last);
  if (!finish_cases (&source, error))
    return NULL;
  format = get_format (source.cases->pdata[0]);
  if (!check_wall (request, format, error) || !check_columns (source.request, format, error))
    return NULL;
  return GW_NEW (GwInput, format, g_ptr_array_ref (source.cases));
}

GwInput *
gw_input_read (GBytes *bytes, const GwRequest *request, GwProgress *progress, GError **error)
{
  return gw_input_take (g_bytes_ref (bytes), request, progress, error);
}

void
gw_input_free (GwInput *input)
{
  g_ptr_array_unref (input->cases);
  g_free (input);
}
