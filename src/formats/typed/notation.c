/* Writing what people would type: judges' lines and list literals. */
#include "formats/format.h"
#include "formats/typed/read.h"
#include "formats/wires/wire-list.h"
#include "solver/grid/flood.h"

typedef struct {
  const char *open, *close; /* of a list */
  const char *end;          /* of a statement */
  gboolean typed;
} Language;

static const Language python = { "[", "]", "\n", FALSE };
static const Language java = { "{", "}", ";\n", TRUE };

/* Writes "wires = ", or in a language with types "int[][] wires = ". */
static void
begin_assignment (const Language *language, const char *type, const char *name, GString *out)
{
  if (language->typed)
    g_string_append_printf (out, "%s ", type);
  g_string_append_printf (out, "%s = ", name);
}

/* A network on its way into text. */
typedef struct {
  const GwNetwork *network;
  GArray *pairs, *lengths;
  gboolean numeric;   /* every name is a number in its plainest spelling */
  gboolean counted;   /* a count of towers stands for all their names */
  gboolean has_start; /* the start is written */
} Writer;

static gboolean
is_plain_number (const char *name, gint64 *number)
{
  gsize length = strlen (name);

  return length < 10 && g_ascii_isdigit (name[0]) && (name[0] != '0' || length == 1) &&
         gw_parse_integer (name, length, number);
}

/* Whatever reading would fold or drop is escaped. */
static void
append_quoted (GString *out, const char *name)
{
  g_string_append_c (out, '"');
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gboolean is_safe =
      c < 0x80 ? g_ascii_isprint (c) : c > 0xffff || (g_unichar_isalnum (c) && c < 0xff00);

    if (c == '"' || c == '\\')
      g_string_append_printf (out, "\\%c", (char) c);
    else if (c == '\n' || c == '\r')
      g_string_append (out, c == '\n' ? "\\n" : "\\r");
    else if (is_safe)
      g_string_append_unichar (out, c);
    else
      g_string_append_printf (out, "\\u%04x", c);
  }
  g_string_append_c (out, '"');
}

static void
append_name (const Writer *self, guint32 tower, GString *out)
{
  if (self->numeric)
    g_string_append (out, gw_network_get_name (self->network, tower));
  else
    append_quoted (out, gw_network_get_name (self->network, tower));
}

static void
append_pair (const Writer *self, guint32 index, const char *between, GString *out)
{
  append_name (self, g_array_index (self->pairs, GwWire, index).a, out);
  g_string_append (out, between);
  append_name (self, g_array_index (self->pairs, GwWire, index).b, out);
  if (self->lengths != NULL)
    g_string_append (g_string_append (out, *between == ',' ? between : " "),
                     gw_real (g_array_index (self->lengths, double, index)).text);
}

static void
write_network_lines (const Writer *self, GString *out)
{
  guint32 n = self->network->graph.n_towers, start = gw_network_get_start (self->network);
  const char *dash = self->network->is_directed ? " -> " : " - ";

  if (self->counted && self->has_start) {
    g_string_append_printf (out, "%u %u %s\n", n, self->pairs->len,
                            gw_network_get_name (self->network, start));
  } else if (self->counted) {
    g_string_append_printf (out, self->pairs->len + 1 == n && n > 2 ? "%u\n" : "%u %u\n", n,
                            self->pairs->len);
  } else if (self->has_start) {
    g_string_append (out, "start = ");
    append_name (self, start, out);
    g_string_append_c (out, '\n');
  }
  for (guint32 i = 0; i < self->pairs->len; i++) {
    /* Without a header, a dash keeps the first wire from being taken for one. */
    append_pair (self, i, self->counted ? " " : dash, out);
    g_string_append_c (out, '\n');
  }
}

static void
write_pairs (const Writer *self, const Language *language, GString *out)
{
  const guint per_line = self->numeric ? 8 : 2;
  gboolean wrapped = self->pairs->len > per_line;

  g_string_append (out, language->open);
  for (guint32 i = 0; i < self->pairs->len; i++) {
    if (i > 0)
      g_string_append_c (out, ',');
    if (wrapped && i % per_line == 0)
      g_string_append (out, "\n    ");
    else if (i > 0)
      g_string_append_c (out, ' ');
    g_string_append (out, language->open);
    append_pair (self, i, ", ", out);
    g_string_append (out, language->close);
  }
  g_string_append_printf (out, "%s%s", wrapped ? "\n" : "", language->close);
}

static void
write_network_list (const Writer *self, const Language *language, GString *out)
{
  /* An empty list is data only beside a count. */
  if (self->counted || self->pairs->len == 0) {
    begin_assignment (language, "int", "n", out);
    g_string_append_printf (out, "%u%s", self->counted ? self->network->graph.n_towers : 0,
                            language->end);
  }
  if (self->has_start) {
    begin_assignment (language, self->numeric ? "int" : "String", "start", out);
    append_name (self, gw_network_get_start (self->network), out);
    g_string_append (out, language->end);
  }
  begin_assignment (language, self->numeric ? "int[][]" : "String[][]", "wires", out);
  write_pairs (self, language, out);
  g_string_append (out, language->end);
}

/* Lines would be empty, or hold so few numbers beyond 0 and 1 that they read as a maze. */
static gboolean
needs_brackets (const Writer *self, const guint8 *wired)
{
  if (!self->counted)
    return self->pairs->len == 0;
  if (self->network->graph.n_towers > 2)
    return FALSE;

  guint32 two = gw_network_find_tower (self->network, "2");
  return two == GW_NONE || !wired[two];
}

/* @language is NULL for judges' lines. */
static void
write_network (const GwDocument *document, const Language *language, GString *out, GPtrArray *notes)
{
  const GwNetwork *network = document->network;
  g_autoptr (GArray) pairs = gw_network_list_pairs (network),
                     lengths = gw_network_list_lengths (network);
  g_autofree guint8 *wired = gw_wires_mark_towers (network, pairs);
  Writer self = { network, pairs, lengths, .numeric = TRUE };
  gint64 first = 1, last = 0;

  for (guint32 tower = 0; tower < network->graph.n_towers && self.numeric; tower++) {
    self.numeric = is_plain_number (gw_network_get_name (network, tower), &last);
    first = tower == 0 ? last : first;
  }
  self.counted = self.numeric && last - first + 1 == network->graph.n_towers &&
                 (first == 1 || (first == 0 && wired[0]));
  self.has_start = document->question.ends == GW_ENDS_START && network->graph.n_towers > 0 &&
                   (self.counted || wired[gw_network_get_start (network)]);
  if (!self.counted)
    gw_note_lone_towers (network, pairs, notes);
  gw_note_lost_question (document, self.has_start, notes);
  if (language == NULL && !needs_brackets (&self, wired))
    write_network_lines (&self, out);
  else
    write_network_list (&self, language != NULL ? language : &python, out);
}

static guint32
first_end (const GwMaze *maze, GwEnd end)
{
  return maze->ends[end].cells[0];
}

/* With both ends on walls, digits would be read the other way round; characters cannot be. A grid
 * without ends is read as it is written, so it counts as having an open one. */
static gboolean
has_open_end (const GwMaze *maze)
{
  return maze->ends[GW_END_START].n == 0 ||
         !gw_grid_is_wall (&maze->grid, first_end (maze, GW_END_START)) ||
         (!maze->border_exit && !gw_grid_is_wall (&maze->grid, first_end (maze, GW_END_EXIT)));
}

gboolean
gw_maze_needs_no_marks (const GwMaze *maze)
{
  if (maze->ends[GW_END_START].n == 0)
    return !maze->border_exit;
  return maze->ends[GW_END_START].n == 1 && maze->ends[GW_END_EXIT].n == 1 && has_open_end (maze) &&
         first_end (maze, GW_END_START) == 0 &&
         first_end (maze, GW_END_EXIT) == gw_grid_count_cells (&maze->grid) - 1;
}

static void
note_lost_ends (const GwMaze *maze, gboolean holds_border, GPtrArray *notes)
{
  if (maze->ends[GW_END_START].n > 1 || maze->ends[GW_END_EXIT].n > 1)
    gw_notes_add (notes, _ ("All starts and exits but the first are left out."));
  if (maze->border_exit && !holds_border)
    gw_notes_add (notes, _ ("The border exit is left out."));
}

/* The one that the way takes, so that the answer stays the same; else the first. */
static guint32
find_border_exit (const GwMaze *maze)
{
  g_autoptr (GArray) exits = gw_maze_list_exits (maze);
  g_autoptr (GwFlood) flood = gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, NULL);
  guint32 exit = gw_flood_find_nearest (flood, (GwCells){ (guint32 *) exits->data, exits->len });

  if (exit != GW_NONE)
    return exit;
  return exits->len > 0 ? g_array_index (exits, guint32, 0) : gw_grid_count_cells (&maze->grid) - 1;
}

static void
write_maze_lines (const GwMaze *maze, GString *out, GPtrArray *notes)
{
  guint32 columns = maze->grid.columns;

  note_lost_ends (maze, FALSE, notes);
  g_string_append_printf (out, "%u %u\n", maze->grid.rows, columns);
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT && !gw_maze_needs_no_marks (maze); end++) {
    guint32 cell =
      end == GW_END_EXIT && maze->border_exit ? find_border_exit (maze) : first_end (maze, end);
    g_string_append_printf (out, "%u %u\n", cell / columns + 1, cell % columns + 1);
  }
  for (guint32 row = 0; row < maze->grid.rows; row++) {
    gw_maze_append_row (maze, row, has_open_end (maze) ? "10" : ".X", "", out);
    g_string_append_c (out, '\n');
  }
}

static void
write_place (const GwMaze *maze, GwEnd end, const char *name, const Language *language,
             GString *out)
{
  guint32 cell = first_end (maze, end);

  begin_assignment (language, "int[]", name, out);
  g_string_append_printf (out, "%s%u, %u%s%s", language->open, cell / maze->grid.columns,
                          cell % maze->grid.columns, language->close, language->end);
}

static void
write_maze_list (const GwMaze *maze, const Language *language, GString *out, GPtrArray *notes)
{
  gboolean digits = has_open_end (maze);

  note_lost_ends (maze, TRUE, notes);
  begin_assignment (language, digits ? "int[][]" : "String[]", "maps", out);
  g_string_append_printf (out, "%s\n", language->open);
  for (guint32 row = 0; row < maze->grid.rows; row++) {
    g_string_append_printf (out, "    %s", digits ? language->open : "\"");
    gw_maze_append_row (maze, row, digits ? "10" : ".X", digits ? ", " : "", out);
    g_string_append_printf (out, "%s,\n", digits ? language->close : "\"");
  }
  g_string_append_printf (out, "%s%s", language->close, language->end);
  if (gw_maze_needs_no_marks (maze))
    return;
  write_place (maze, GW_END_START, maze->border_exit ? "entrance" : "start", language, out);
  if (!maze->border_exit)
    write_place (maze, GW_END_EXIT, "goal", language, out);
}

/* 1 for a start, 0 for an open cell and -1 for a wall. @language is NULL for judges' lines. */
static void
write_spreading (const GwMaze *maze, const Language *language, GString *out)
{
  const GwGrid *grid = &maze->grid;
  g_autofree guint8 *is_start = g_malloc0 (gw_grid_count_cells (grid));

  for (guint32 i = 0; i < maze->ends[GW_END_START].n; i++)
    is_start[maze->ends[GW_END_START].cells[i]] = TRUE;
  if (language != NULL)
    g_string_append_printf (out, "%smaps = %s\n", language->typed ? "int[][] " : "",
                            language->open);
  for (guint32 cell = 0; cell < gw_grid_count_cells (grid); cell++) {
    if (cell % grid->columns > 0)
      g_string_append (out, language != NULL ? ", " : " ");
    else if (language != NULL)
      g_string_append_printf (out, "    %s", language->open);
    gw_append_integer (out, gw_grid_is_wall (grid, cell) ? -1 : is_start[cell]);
    if (cell % grid->columns + 1 == grid->columns)
      g_string_append_printf (out, language != NULL ? "%s,\n" : "%s\n",
                              language != NULL ? language->close : "");
  }
  if (language != NULL)
    g_string_append_printf (out, "%s%s", language->close, language->end);
}

/* @language is NULL for judges' lines. */
static void
write_document (const GwDocument *document, gconstpointer language, GString *out, GPtrArray *notes)
{
  if (document->maze == NULL)
    write_network (document, language, out, notes);
  else if (document->question.ends == GW_ENDS_START)
    write_spreading (document->maze, language, out);
  else if (language == NULL)
    write_maze_lines (document->maze, out, notes);
  else
    write_maze_list (document->maze, language, out, notes);
}

const GwFormat gw_format_text = {
  .name = "text",
  .title = N_ ("Plain Text"),
  .extensions = "txt|in",
  .is_loose = TRUE,
  .read = gw_read_text,
  .write = write_document,
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_MAZE,
};

const GwFormat gw_format_python = {
  .name = "python",
  .title = N_ ("Python List"),
  .extensions = "py",
  .is_loose = TRUE,
  .read = gw_read_text,
  .write = write_document,
  .dialect = &python,
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_MAZE,
};

const GwFormat gw_format_java = {
  .name = "java",
  .title = N_ ("Java Array"),
  .extensions = "java",
  .is_loose = TRUE,
  .read = gw_read_text,
  .write = write_document,
  .dialect = &java,
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_MAZE,
};
