/* MATPOWER case files: MATLAB source of which only the bus and branch tables matter here. */
#include "formats/encoding.h"
#include "formats/format.h"
#include "formats/graphs/arithmetic.h"

enum {
  BUS_NUMBER = 0,
  BUS_LOAD = 2,
  BRANCH_FROM = 0,
  BRANCH_TO = 1,
  BRANCH_STATUS = 10,
  N_COLUMNS
};

typedef struct {
  GwSpan cells[N_COLUMNS];
  guint n_cells; /* counts those past N_COLUMNS too */
} Row;

typedef gboolean (*RowReader) (const GwSource *source, const Row *row, GError **error);

static const char *
skip_spaces (const char *p)
{
  return p + strspn (p, " \t");
}

/* The next line of code at or after the line that begins at @p: comment blocks are passed. */
static const char *
skip_comment_block (const char *p)
{
  const char *mark = skip_spaces (p);

  if (mark[0] != '%' || mark[1] != '{' || *skip_spaces (mark + 2) != '\n')
    return p;

  const char *end = strstr (mark, "%}");
  return end != NULL ? end : mark + strlen (mark);
}

/* Just past the @opening bracket of "mpc.@field = ", or NULL. Version 1 files have no "mpc.". */
static const char *
find_table (const GwSource *source, const char *field, char opening)
{
  for (const char *line = source->text; line != NULL; line = strchr (line, '\n')) {
    line = skip_comment_block (line + (*line == '\n'));

    const char *p = skip_spaces (line), *dot = p;
    while (g_ascii_isalnum (*dot) || *dot == '_')
      dot++;
    p = *dot == '.' ? dot + 1 : p;
    if (strncmp (p, field, strlen (field)) != 0)
      continue;
    p = skip_spaces (p + strlen (field));
    if (*p == '=' && *skip_spaces (p + 1) == opening)
      return skip_spaces (p + 1) + 1;
  }
  return NULL;
}

static gboolean
matpower_detect (const GwSource *source)
{
  return strstr (source->text, "mpc.bus") != NULL || strstr (source->text, "mpc.branch") != NULL ||
         (strstr (source->text, "baseMVA") != NULL && find_table (source, "bus", '[') != NULL);
}

/* As in MATLAB, "1 - 2" is one cell and "1 -2" is two. */
static gboolean
continues_cell (const char *before, const char *after)
{
  return strchr ("+-*/^", *before) != NULL || *after == '*' || *after == '/' || *after == '^' ||
         ((*after == '+' || *after == '-') && g_ascii_isspace (after[1]));
}

static const char *
find_cell_end (const char *p)
{
  for (int depth = 0; strchr ("\n;]%#", *p) == NULL && strncmp (p, "...", 3) != 0; p++) {
    depth += (*p == '(') - (*p == ')');
    if (depth <= 0 && *p == ',')
      break;
    if (*p == ' ' || *p == '\t') {
      if (depth <= 0 && !continues_cell (p - 1, skip_spaces (p)))
        break;
      p = skip_spaces (p) - 1;
    }
  }
  return p;
}

/* Reads cells up to the end of the row, and returns where that is. */
static const char *
take_row (const char *p, Row *row)
{
  row->n_cells = 0;
  for (p += strspn (p, " \t,"); strchr ("\n;]", *p) == NULL; p += strspn (p, " \t,")) {
    if (*p == '%' || *p == '#') {
      p += strcspn (p, "\n");
    } else if (strncmp (p, "...", 3) == 0) {
      p += strcspn (p, "\n");
      p += *p == '\n';
    } else {
      GwSpan cell = { p, find_cell_end (p) };

      if (row->n_cells < N_COLUMNS)
        row->cells[row->n_cells] = cell;
      row->n_cells++;
      p = cell.end;
    }
  }
  return p;
}

static gboolean
read_table (const GwSource *source, const char *field, guint least_width, RowReader read,
            GError **error)
{
  const char *opening = find_table (source, field, '['), *p = opening;
  guint width = 0;
  Row row = { 0 };

  if (opening == NULL)
    return gw_source_fail (source, source->text, error,
                           _ ("The table “mpc.%s = [ … ]” is missing."), field);
  for (gsize round = 0;; round++) {
    p = take_row (p, &row);
    if (*p == '\0')
      return gw_source_fail (source, opening - 1, error,
                             _ ("This bracket is never closed. Is the input cut short?"));
    if (!gw_source_advance (source, p, round, error))
      return FALSE;
    if (row.n_cells > 0 && width == 0)
      width = MAX (row.n_cells, least_width);
    /* A row with a value missing would put the wrong number in the columns after it. */
    if (row.n_cells > 0 && row.n_cells != width)
      return gw_source_fail (source, row.cells[0].begin, error,
                             _ ("This row has %u values, but the rows of this table need %u."),
                             row.n_cells, width);
    if (row.n_cells > 0 && !read (source, &row, error))
      return FALSE;
    if (*p == ']')
      return TRUE;
    p = *p == '\n' ? skip_comment_block (p + 1) : p + 1;
  }
}

static gboolean
read_number (const GwSource *source, GwSpan cell, double *value, GError **error)
{
  return gw_arithmetic_evaluate (cell, value) ||
         gw_source_fail (source, cell.begin, error,
                         _ ("Expected a number or plain arithmetic, but found “%s”."),
                         gw_span_brief (cell).text);
}

static gboolean
read_bus_name (const GwSource *source, GwSpan cell, GwShortText *name, GError **error)
{
  double number = 0;

  if (!read_number (source, cell, &number, error))
    return FALSE;
  if (number != floor (number) || fabs (number) > 1e15)
    return gw_source_fail (source, cell.begin, error,
                           _ ("Expected a whole number, but found “%s”."),
                           gw_span_brief (cell).text);
  *name = gw_short_text ("%" G_GINT64_FORMAT, (gint64) number);
  return TRUE;
}

static gboolean
read_bus (const GwSource *source, const Row *row, GError **error)
{
  GwShortText name;
  double load = 0;

  if (!read_bus_name (source, row->cells[BUS_NUMBER], &name, error) ||
      !read_number (source, row->cells[BUS_LOAD], &load, error))
    return FALSE;
  if (gw_builder_find_tower (source->builder, name.text, -1) != GW_NONE)
    return gw_source_fail (source, row->cells[BUS_NUMBER].begin, error,
                           _ ("Bus %s is listed twice. Give each bus its own number."), name.text);
  gw_builder_set_weight (source->builder, gw_builder_add_tower (source->builder, name.text, -1),
                         load);
  return TRUE;
}

static gboolean
find_bus (const GwSource *source, GwSpan cell, guint32 *tower, GError **error)
{
  GwShortText name;

  if (!read_bus_name (source, cell, &name, error))
    return FALSE;
  *tower = gw_builder_find_tower (source->builder, name.text, -1);
  return *tower != GW_NONE ||
         gw_source_fail (source, cell.begin, error,
                         _ ("This branch ends at bus %s, which the bus table does not list."),
                         name.text);
}

static gboolean
read_branch (const GwSource *source, const Row *row, GError **error)
{
  guint32 from, to;
  double status;

  if (!find_bus (source, row->cells[BRANCH_FROM], &from, error) ||
      !find_bus (source, row->cells[BRANCH_TO], &to, error) ||
      !read_number (source, row->cells[BRANCH_STATUS], &status, error))
    return FALSE;
  gw_builder_add_wire (source->builder, from, to, status == 0);
  return TRUE;
}

/* Takes the string that opens at @p, in which a doubled quote stands for one. */
static const char *
take_string (const char *p, GString *text)
{
  g_string_truncate (text, 0);
  for (p++; *p != '\0' && *p != '\n'; p++) {
    if (*p == '\'' && *++p != '\'')
      break;
    g_string_append_c (text, *p);
  }
  return p;
}

/* The names follow the order of the bus table. */
static void
read_labels (const GwSource *source)
{
  g_autoptr (GString) label = g_string_new (NULL);
  const char *p = find_table (source, "bus_name", '{');

  for (guint32 tower = 0;
       p != NULL && *p != '\0' && *p != '}' && tower < gw_builder_count_towers (source->builder);) {
    if (*p == '\'') {
      p = take_string (p, label);
      gw_builder_set_label (source->builder, tower++, g_strstrip (label->str));
    } else {
      p += *p == '%' ? strcspn (p, "\n") : 1;
    }
  }
}

static gboolean
matpower_read (GwSource *source, GError **error)
{
  source->length = gw_text_fold (source->text, source->length);
  if (!read_table (source, "bus", BUS_LOAD + 1, read_bus, error) ||
      !read_table (source, "branch", BRANCH_STATUS + 1, read_branch, error))
    return FALSE;
  read_labels (source);
  return gw_source_add_network (source, _ ("a MATPOWER case"), error) != NULL;
}

const GwFormat gw_format_matpower = {
  .name = "matpower",
  .title = N_ ("MATPOWER Case"),
  .extensions = "m",
  .detect = matpower_detect,
  .read = matpower_read,
};
