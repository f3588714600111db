#include "formats/format.h"

#include "base/files.h"
#include "formats/unsupported.h"

/* In the order of detection. ROW (x) stands for gw_format_x, which its own file defines. */
#define FORMATS(ROW)                                                                               \
  ROW (gridwalk)                                                                                   \
  ROW (figure)                                                                                     \
  ROW (picture)                                                                                    \
  ROW (graphml)                                                                                    \
  ROW (dot)                                                                                        \
  ROW (json)                                                                                       \
  ROW (gml)                                                                                        \
  ROW (matpower)                                                                                   \
  ROW (map)                                                                                        \
  ROW (tgf)                                                                                        \
  ROW (csv)                                                                                        \
  ROW (tsv)                                                                                        \
  ROW (text)                                                                                       \
  ROW (python)                                                                                     \
  ROW (java)

#define DECLARE(name) extern const GwFormat gw_format_##name;
#define LIST(name) &gw_format_##name,

FORMATS (DECLARE)

const GwFormat *const gw_formats[] = { FORMATS (LIST) NULL };

const char *
gw_format_list_names (gboolean only_written)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const GwFormat *const *format = gw_formats; *format != NULL; format++)
    if (!only_written || (*format)->write != NULL)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", (*format)->name);
  return g_intern_string (names->str);
}

const GwFormat *
gw_format_find (const char *name, GError **error)
{
  for (const GwFormat *const *format = gw_formats; *format != NULL; format++)
    if (g_str_equal ((*format)->name, name))
      return *format;
  gw_fail (error, GW_ERROR_USAGE, _ ("There is no format “%s”. Choose one of: %s."),
           gw_brief (name, -1).text, gw_format_list_names (FALSE));
  return NULL;
}

const GwFormat *
gw_format_find_writer (const char *name)
{
  for (const GwFormat *const *format = gw_formats; *format != NULL; format++)
    if ((*format)->write != NULL && gw_name_has_extension (name, (*format)->extensions))
      return *format;
  return NULL;
}

static gboolean
detect (const GwFormat *format, const GwSource *source)
{
  if (format->opening == NULL)
    return format->detect != NULL && format->detect (source);
  return gw_name_has_extension (source->request->name, format->extensions) ||
         gw_source_find_opening (source, format->opening) != NULL;
}

const GwFormat *
gw_format_choose_reader (const GwSource *source, GError **error)
{
  if (source->request->format != NULL)
    return gw_format_find (source->request->format, error);
  for (const GwFormat *const *format = gw_formats; *format != NULL; format++)
    if ((source->text != NULL || (*format)->binary) && detect (*format, source))
      return *format;
  return &gw_format_text;
}

static gboolean
check_source (const GwSource *source, const GwFormat *format, GError **error)
{
  gsize limit = format->max_size > 0 ? format->max_size : GW_MAX_FILE_SIZE;

  if (source->size > limit)
    return gw_fail (error, GW_ERROR_LIMIT,
                    _ ("The input is too large: the limit for this format is %s MiB."),
                    gw_count ((gint64) (limit >> 20)).text);
  if (source->text == NULL && !format->binary)
    return gw_fail (
      error, GW_ERROR_INPUT,
      _ (
        "This is not text, nor any other kind of file that Gridwalk reads. Save it as plain text or CSV."));
  return TRUE;
}

gboolean
gw_format_read (GwSource *source, const GwFormat **format, GError **error)
{
  *format = gw_format_choose_reader (source, error);
  if (*format == NULL || !check_source (source, *format, error))
    return FALSE;
  if ((*format)->is_loose && !gw_refuse_unsupported (source, error))
    return FALSE;
  if (!(*format)->read (source, error))
    return FALSE;
  for (guint i = 0; i < source->cases->len; i++)
    ((GwCase *) source->cases->pdata[i])->format = (*format)->name;
  /* A picture has no lines, and our own format refuses what it does not know. */
  if (!(*format)->binary && *format != &gw_format_gridwalk)
    gw_account_settle (source->account, gw_source_get_span (source), source->n_lines_above + 1,
                       ((GwCase *) source->cases->pdata[0])->notes);
  return TRUE;
}

gboolean
gw_format_can_write (const GwFormat *format, const GwDocument *document)
{
  return format->write != NULL &&
         (format->holds & (document->maze != NULL ? GW_HOLDS_MAZE : GW_HOLDS_NETWORK)) != 0;
}

/* Only our own format has these, or tells of them unasked. */
static void
note_lost_extras (const GwDocument *document, GPtrArray *notes)
{
  const GwNetwork *network = document->network;

  if (document->question.exercise != NULL)
    gw_notes_add (notes, _ ("The exercise is left out."));
  if (network == NULL && gw_maze_is_painted (document->maze))
    gw_notes_add (notes, _ ("What is painted on the open cells is left out."));
  if (network == NULL && document->maze->grid.layer_columns > 0)
    gw_notes_add (notes, _ ("The layers are written as one wide grid."));
  if (network != NULL && network->n_sources > 0 && network->sources[network->n_sources - 1] != 0)
    gw_notes_add (notes, _ ("The choice of source is left out."));
  if (network != NULL && network->is_directed)
    gw_notes_add (notes, _ ("Its wires are arrows only if they are read as such (--directed)."));
  if (network != NULL && network->lengths != NULL)
    gw_notes_add (notes, _ ("Its lengths count only if they are read as such (--lengths)."));
}

static void
note_losses (GwHolds holds, const GwDocument *document, GPtrArray *notes)
{
  const GwNetwork *network = document->network;

  if (document->question.n_rules > 0 && !(holds & GW_HOLDS_RULES))
    gw_notes_add (notes, _ ("The rules are left out."));
  if (network == NULL && document->question.ends == GW_ENDS_NONE && !(holds & GW_HOLDS_RULES))
    gw_notes_add (notes, _ ("The choice of puzzle is left out."));
  if (!(holds & GW_HOLDS_RULES))
    note_lost_extras (document, notes);
  if (network != NULL && network->unit != NULL && (holds & GW_HOLDS_ATTRIBUTES) &&
      !(holds & GW_HOLDS_RULES))
    gw_notes_add (notes, _ ("The loads are in %s, but that unit is left out."), network->unit);
  if (network == NULL || (holds & GW_HOLDS_ATTRIBUTES))
    return;
  if (network->positions != NULL)
    gw_notes_add (notes, _ ("Positions are left out."));
  if (network->labels.offsets != NULL)
    gw_notes_add (notes, _ ("Labels are left out."));
  if (network->weights != NULL)
    gw_notes_add (notes, _ ("Loads are left out."));
  if (gw_graph_count_conducting (&network->graph) < network->graph.n_wires)
    gw_notes_add (notes, _ ("Open switches are left out."));
}

GBytes *
gw_format_write (const GwFormat *format, const GwDocument *document, GPtrArray *notes,
                 GError **error)
{
  if (!gw_format_can_write (format, document)) {
    gw_fail (
      error, GW_ERROR_USAGE,
      document->maze != NULL
        ? _ ("A maze cannot be written in the format “%s”. Choose another, such as gridwalk.")
        : _ ("A network cannot be written in the format “%s”. Choose another, such as gridwalk."),
      format->name);
    return NULL;
  }

  GString *out = g_string_new (NULL);
  note_losses (format->holds, document, notes);
  format->write (document, format->dialect, out, notes);
  return g_string_free_to_bytes (out);
}
