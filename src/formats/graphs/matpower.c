/* MATPOWER case files: MATLAB source of which only the bus and branch tables matter here. */
#include "formats/encoding.h"
#include "formats/format.h"
#include "formats/graphs/arithmetic.h"

enum {
  BUS_NUMBER = 0,
  BUS_TYPE = 1,
  BUS_LOAD = 2,
  BRANCH_FROM = 0,
  BRANCH_TO = 1,
  BRANCH_STATUS = 10,
  N_COLUMNS
};

/* No more of a statement is looked at for what it does to the loads. */
#define MAX_STATEMENT 200

#define BUS_TYPE_REFERENCE 3
#define BUS_TYPE_ISOLATED 4

/* The fields that say nothing of what is joined to what, or of loads. */
#define HARMLESS_FIELDS "version|baseMVA|gen|gencost|gentype|genfuel|areas|bus_name"

typedef struct {
  GwSpan cells[N_COLUMNS];
  guint n_cells; /* counts those past N_COLUMNS too */
} Row;

typedef struct {
  const GwSource *source;
  GByteArray *isolated; /* for each bus, whether it is out of service */
  GArray *sources;      /* the reference buses */
} Reader;

typedef gboolean (*RowReader) (Reader *self, const Row *row, GError **error);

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

/* Takes "mpc.field" off the front of @statement. Version 1 files have no "mpc.". */
static GwSpan
take_field (const char **statement)
{
  GwSpan field = { skip_spaces (*statement) };

  for (field.end = field.begin;
       g_ascii_isalnum (*field.end) || *field.end == '_' || *field.end == '.'; field.end++)
    if (*field.end == '.')
      field.begin = field.end + 1;
  *statement = skip_spaces (field.end);
  return field;
}

/* Just past the @opening bracket of the first "mpc.@field = " from the line @line on, or NULL. */
static const char *
find_table (const char *line, const char *field, char opening)
{
  for (; line != NULL; line = strchr (line, '\n')) {
    const char *p = line = skip_comment_block (line + (*line == '\n'));

    if (gw_span_is_one_of (take_field (&p), field) && *p == '=' && *skip_spaces (p + 1) == opening)
      return skip_spaces (p + 1) + 1;
    if (*line == '\0')
      break;
  }
  return NULL;
}

static gboolean
matpower_detect (const GwSource *source)
{
  GwSpan text = gw_source_get_span (source);

  /* One character is found much sooner than a word, and most large inputs lack one of these. */
  if (!gw_span_contains (text, 'b'))
    return FALSE;
  return (gw_span_contains (text, '.') && (strstr (source->text, "mpc.bus") != NULL ||
                                           strstr (source->text, "mpc.branch") != NULL)) ||
         (gw_span_contains (text, 'M') && strstr (source->text, "baseMVA") != NULL &&
          find_table (source->text, "bus", '[') != NULL);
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

/* Which of two tables holds depends on the code around them. */
static gboolean
check_only_table (const GwSource *source, const char *field, const char *end, GError **error)
{
  for (const char *p = end; (p = find_table (p, field, '[')) != NULL;)
    if (g_ascii_isdigit (p[strspn (p, " \t\n")]))
      return gw_source_fail (
        source, p - 1, error,
        _ ("The table “mpc.%s” is given a second time. Remove the one that does not hold."), field);
  return TRUE;
}

static gboolean
read_table (Reader *self, const char *field, guint least_width, RowReader read, GError **error)
{
  const GwSource *source = self->source;
  const char *opening = find_table (source->text, field, '['), *p = opening;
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
    if (row.n_cells > 0 && !read (self, &row, error))
      return FALSE;
    if (*p == ']')
      return check_only_table (source, field, p, error);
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

/* MATPOWER's own names may stand for the numbers. */
static gboolean
read_bus_type (const GwSource *source, GwSpan cell, double *type, GError **error)
{
  *type = gw_span_is_one_of (cell, "NONE") ? BUS_TYPE_ISOLATED : 0;
  if (gw_span_is_one_of (cell, "REF"))
    *type = BUS_TYPE_REFERENCE;
  return gw_span_is_one_of (cell, "PQ|PV|REF|NONE") || read_number (source, cell, type, error);
}

static gboolean
read_bus (Reader *self, const Row *row, GError **error)
{
  const GwSource *source = self->source;
  GwShortText name;
  double type = 0, load = 0;

  if (!read_bus_name (source, row->cells[BUS_NUMBER], &name, error) ||
      !read_bus_type (source, row->cells[BUS_TYPE], &type, error) ||
      !read_number (source, row->cells[BUS_LOAD], &load, error))
    return FALSE;
  if (gw_builder_find_tower (source->builder, name.text, -1) != GW_NONE)
    return gw_source_fail (source, row->cells[BUS_NUMBER].begin, error,
                           _ ("Bus %s is listed twice. Give each bus its own number."), name.text);

  guint32 tower = gw_builder_add_tower (source->builder, name.text, -1);
  gw_builder_set_weight (source->builder, tower, load);
  if (type == BUS_TYPE_REFERENCE)
    g_array_append_val (self->sources, tower);
  g_byte_array_append (self->isolated, &(guint8){ type == BUS_TYPE_ISOLATED }, 1);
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
read_branch (Reader *self, const Row *row, GError **error)
{
  const GwSource *source = self->source;
  guint32 from, to;
  double status;

  if (!find_bus (source, row->cells[BRANCH_FROM], &from, error) ||
      !find_bus (source, row->cells[BRANCH_TO], &to, error) ||
      !read_number (source, row->cells[BRANCH_STATUS], &status, error))
    return FALSE;
  gw_builder_add_wire (source->builder, from, to,
                       status == 0 || self->isolated->data[from] || self->isolated->data[to]);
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
  const char *p = find_table (source->text, "bus_name", '{');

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

/* Whether "mpc.bus" at the front of a statement, which @rest follows, is given new values. */
static gboolean
is_change (const char *rest)
{
  if (*rest == '=') {
    rest = skip_spaces (rest + 1);
    return *rest != '[' || g_ascii_isalpha (*skip_spaces (rest + 1));
  }
  return *rest == '(' && rest[strcspn (rest, "=;%\n")] == '=';
}

/* The loads are in MW once the code has run. So if that divides them by a thousand, the table has
 * kW; after any other change to them, its unit is not known. */
static void
follow_unit (GwSpan statement, const char **unit)
{
  g_autoptr (GString) code = g_string_new (NULL);

  for (const char *p = statement.begin; p < statement.end && code->len < MAX_STATEMENT; p++)
    if (!g_ascii_isspace (*p))
      g_string_append_c (code, *p);
  if (!g_regex_match_simple ("^[\\w.]*bus\\(:,[^=]*(?<![A-Z\\d])(PD|3(?!\\d))[^=]*=", code->str,
                             G_REGEX_RAW, 0))
    return;
  if (g_strcmp0 (*unit, "MW") == 0 &&
      g_regex_match_simple (
        "^([^=]+)=(\\1(\\.?/(1e\\+?0?3|1000(\\.0*)?|10\\^3)|\\.?\\*(?<milli>1e-0?3|0?\\.001))|"
        "(?&milli)\\.?\\*\\1)$",
        code->str, G_REGEX_RAW | G_REGEX_CASELESS, 0))
    *unit = "kW";
  else
    *unit = NULL;
}

static void
account_for_statement (const GwSource *source, const char *statement, const char **unit)
{
  const char *rest = statement;
  GwSpan field = take_field (&rest), whole = { skip_spaces (statement), field.end };
  gboolean is_of_case = field.begin > whole.begin;

  if (gw_span_is_one_of (field, "bus|branch") ||
      (!is_of_case && gw_span_is_one_of (field, "mpc"))) {
    if (!is_change (rest) || g_str_has_prefix (skip_spaces (rest + 1), "struct"))
      return;
    whole.end = rest + strcspn (rest, ";%\n");
    gw_account_leave (source->account, GW_LEFT_CODE, whole);
    follow_unit (whole, unit);
  } else if (is_of_case && *rest == '=' && !gw_span_is_one_of (field, HARMLESS_FIELDS)) {
    gw_account_leave (source->account, GW_LEFT_PART, whole);
  }
}

/* Other statements only compute the values that these assign. A row of numbers outside any table is
 * a stray. */
static void
account_for_code (const GwSource *source)
{
  gint64 depth = 0;
  const char *unit = "MW";

  for (const char *p = skip_comment_block (source->text); *p != '\0';) {
    const char *end = p + strcspn (p, ";%\n");

    if (depth == 0 && g_ascii_isdigit (*skip_spaces (p)))
      gw_account_leave_line (source->account, skip_spaces (p));
    else if (depth == 0)
      account_for_statement (source, p, &unit);
    for (; p < end; p++)
      depth = MAX (0, depth + (*p == '[' || *p == '{') - (*p == ']' || *p == '}'));
    p += *p == '%' ? strcspn (p, "\n") : 0;
    p = *p == '\n' ? skip_comment_block (p + 1) : p + (*p == ';');
  }
  gw_builder_set_unit (source->builder, unit);
}

static gboolean
matpower_read (GwSource *source, GError **error)
{
  g_autoptr (GByteArray) isolated = g_byte_array_new ();
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (guint32));
  Reader self = { source, isolated, sources };

  source->length = gw_text_fold (source->text, source->length);
  if (!read_table (&self, "bus", BUS_LOAD + 1, read_bus, error) ||
      !read_table (&self, "branch", BRANCH_STATUS + 1, read_branch, error))
    return FALSE;
  read_labels (source);
  account_for_code (source);
  gw_builder_set_sources (source->builder, (guint32 *) sources->data, sources->len);

  GwCase *one = gw_source_add_network (source, _ ("a MATPOWER case"), error);
  if (one == NULL)
    return FALSE;
  gw_source_use_for (source, one, gw_source_get_span (source));
  if (isolated->len > 0 && memchr (isolated->data, TRUE, isolated->len) != NULL)
    gw_notes_add (one->notes, _ ("A bus of type 4 is isolated, so its branches do not conduct."));
  return TRUE;
}

const GwFormat gw_format_matpower = {
  .name = "matpower",
  .title = N_ ("MATPOWER Case"),
  .extensions = "m",
  .detect = matpower_detect,
  .read = matpower_read,
};
