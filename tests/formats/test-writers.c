/* Whatever a format writes reads back to the same wires or cells; a note owns up to the rest. */
#include "formats/examples.h"

#define N_ROUNDS (g_test_thorough () ? 30000 : 600)

static const char *const awkward_names[] = {
  "say \"hi\"", "it's",   "a,b",  "송전탑", "<b>&",   "=1+1",   "two\nlines", "cr\rtab\t",
  " edge ",     "back\\", "# no", "// no",  "/* no",  "[1]",    "a: b",       "a - b",
  "Input:",     "start",  "007",  "-3",     "1.5",    "0",      "1",          "S",
  "E",          ".",      "+--+", "“１”",   "\u200b", "🗼",      "",           "'",
  "'=1",        "7.0",    "%1",   "\\N",    "&amp;",  "Source", "Target",     "true",
};

typedef enum {
  NAMES_FROM_ONE,
  NAMES_FROM_ZERO,
  NAMES_SPARSE,
  NAMES_AWKWARD,
  N_NAMINGS
} Naming;

/* Never freed. */
static const char *
make_name (Naming naming, guint32 tower, guint32 shift)
{
  if (naming == NAMES_AWKWARD)
    return awkward_names[(tower + shift) % G_N_ELEMENTS (awkward_names)];
  if (naming == NAMES_SPARSE)
    return g_intern_string (gw_real (2 * tower + shift % 12).text);
  return g_intern_string (gw_real (tower + (naming == NAMES_FROM_ONE)).text);
}

static void
furnish (GwBuilder *builder, guint32 tower, GRand *rand)
{
  double x = g_rand_double_range (rand, -1e3, 1e3), y = g_rand_double (rand);

  gw_builder_set_position (builder, tower, (GwPoint){ x, y });
  gw_builder_set_weight (builder, tower, g_rand_double (rand));
  gw_builder_set_label (builder, tower, make_name (NAMES_AWKWARD, 0, g_rand_int (rand)));
}

/* Small ones, since it is those that could be taken for something else. */
static GwDocument *
random_network (GRand *rand)
{
  guint32 n = 1 + gw_test_pick (rand, 6), shift = gw_test_pick (rand, 1000);
  Naming naming = gw_test_pick (rand, N_NAMINGS);
  gboolean furnished = g_rand_boolean (rand);
  g_autoptr (GwBuilder) builder = gw_builder_new ();
  g_autoptr (GwNetwork) shape = g_rand_boolean (rand)
                                  ? gw_test_random_tree (rand, n)
                                  : gw_test_random_network (rand, n, gw_test_pick (rand, 2 * n));

  for (guint32 tower = 0; tower < n; tower++) {
    gw_builder_add_tower (builder, make_name (naming, tower, shift), -1);
    if (furnished && g_rand_boolean (rand))
      furnish (builder, tower, rand);
  }
  for (guint32 wire = 0; wire < shape->graph.n_wires; wire++)
    gw_builder_add_wire (builder, shape->graph.wires[wire].a, shape->graph.wires[wire].b,
                         !gw_graph_conducts (&shape->graph, wire));
  gw_builder_set_start (builder, g_rand_boolean (rand) ? gw_test_pick (rand, n) : GW_NONE);
  return gw_document_new_network (gw_builder_finish (builder, NULL),
                                  g_rand_boolean (rand) ? GW_ENDS_START : GW_ENDS_NONE);
}

static GwDocument *
random_maze (GRand *rand)
{
  guint32 rows = 1 + gw_test_pick (rand, 4), columns = 1 + gw_test_pick (rand, 4);
  guint32 corners[] = { 0, rows * columns - 1 }, kind = gw_test_pick (rand, 6);
  GwMaze *maze = gw_test_random_maze (rand, rows, columns, 0.4);

  if (kind == 0) {
    gw_maze_set_border_exit (maze);
  } else if (kind == 1) {
    gw_maze_set_ends (maze, GW_END_START, (GwCells){ corners, 2 });
  } else if (kind < 4) {
    gw_maze_set_end (maze, GW_END_START, corners[0]);
    gw_maze_set_end (maze, GW_END_EXIT, corners[1]);
  }
  return gw_document_new_maze (maze, GW_ENDS_BOTH);
}

/* The wires that conduct, each with its ends in one order, since wires have no direction. */
static char *
spell_wires (const GwNetwork *network)
{
  GString *out = g_string_new (NULL);

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    const char *a = gw_network_get_name (network, network->graph.wires[wire].a);
    const char *b = gw_network_get_name (network, network->graph.wires[wire].b);

    if (gw_graph_conducts (&network->graph, wire))
      g_string_append_printf (out, "(%s|%s)", strcmp (a, b) < 0 ? a : b, strcmp (a, b) < 0 ? b : a);
  }
  return g_string_free (out, FALSE);
}

static const char *
compare_labels (const GwNetwork *a, const GwNetwork *b)
{
  for (guint32 tower = 0; tower < a->graph.n_towers; tower++) {
    if (!g_str_equal (gw_network_get_label (a, tower), gw_network_get_label (b, tower)))
      return "a label differs";
    if (a->weights != NULL && (b->weights == NULL || a->weights[tower] != b->weights[tower]))
      return "a weight differs";
  }
  return a->graph.n_wires != b->graph.n_wires ? "a switch is lost" : NULL;
}

static const char *
compare_details (const GwNetwork *a, const GwNetwork *b)
{
  for (guint32 tower = 0; tower < a->graph.n_towers; tower++) {
    if (!g_str_equal (gw_network_get_name (a, tower), gw_network_get_name (b, tower)) ||
        gw_network_is_placed (a, tower) != gw_network_is_placed (b, tower) ||
        (gw_network_is_placed (a, tower) &&
         gw_point_distance (a->positions[tower], b->positions[tower]) > 0))
      return "a tower differs";
  }
  return a->start != b->start ? "the start is lost" : NULL;
}

static const char *
compare_networks (const GwDocument *written, const GwDocument *read, const char *notes)
{
  const GwNetwork *a = written->network, *b = read->network;
  g_autofree char *wires_a = spell_wires (a), *wires_b = spell_wires (b);

  if (strstr (notes, "carriage return") != NULL)
    g_strdelimit (wires_a, "\r", '\n');
  if (!g_str_equal (wires_a, wires_b))
    return "the wires differ";
  if (a->graph.n_towers != b->graph.n_towers && strstr (notes, "without a wire") == NULL)
    return "towers are lost without a note";
  if (written->question.puzzle != read->question.puzzle && strstr (notes, "puzzle") == NULL)
    return "the puzzle is lost without a note";
  if (a->start != GW_NONE && strstr (notes, "start") == NULL &&
      !g_str_equal (gw_network_get_name (a, a->start),
                    gw_network_get_name (b, gw_network_get_start (b))))
    return "the start is lost without a note";
  return NULL;
}

static const char *
compare_mazes (const GwMaze *a, const GwMaze *b, const char *notes)
{
  if (a->grid.rows != b->grid.rows || a->grid.columns != b->grid.columns)
    return "the size differs";
  for (guint32 cell = 0; cell < gw_grid_count_cells (&a->grid); cell++)
    if (gw_grid_is_wall (&a->grid, cell) != gw_grid_is_wall (&b->grid, cell))
      return "the walls differ";
  return gw_maze_equal (a, b) || strstr (notes, "exit") != NULL ? NULL
                                                                : "ends are lost without a note";
}

static const char *
compare (const GwFormat *format, const GwDocument *written, const GwInput *input, const char *notes)
{
  const GwDocument *read = gw_input_get_case (input, 0)->document;

  if (input->cases->len != 1 || gw_document_get_board (written) != gw_document_get_board (read))
    return "it was read as something else";
  if (format == &gw_format_gridwalk && *notes != '\0')
    return "the native format loses something";
  if (written->maze != NULL)
    return compare_mazes (written->maze, read->maze, notes);

  const char *fault = compare_networks (written, read, notes);
  if (fault == NULL && (format->holds & GW_HOLDS_ATTRIBUTES))
    fault = compare_labels (written->network, read->network);
  return fault == NULL && format == &gw_format_gridwalk
           ? compare_details (written->network, read->network)
           : fault;
}

static void
check_reads_back (const GwFormat *format, const GwDocument *document, const char *name)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = gw_format_write (format, document, notes, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = gw_input_read (bytes, &(GwRequest){ .name = name }, NULL, &error);
  g_autofree char *said = gw_notes_join (notes, " ");
  const char *fault = input != NULL ? compare (format, document, input, said) : error->message;

  if (fault != NULL) {
    g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    g_autofree char *shown = g_strescape (text != NULL ? text : "", "\"");

    g_test_message ("%s: %s: %s", format->name, fault, shown);
    g_test_fail ();
  }
}

static void
check_every_writer (const GwDocument *document)
{
  for (const GwFormat *const *format = gw_formats; *format != NULL; format++) {
    g_autofree char *name =
      g_strdelimit (g_strconcat ("saved.", (*format)->extensions, NULL), "|", '\0');

    if (gw_format_can_write (*format, document)) {
      check_reads_back (*format, document, NULL);
      check_reads_back (*format, document, name);
    }
  }
}

static void
test_networks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_autoptr (GwDocument) document = random_network (rand);
    check_every_writer (document);
  }
}

static void
test_mazes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_autoptr (GwDocument) document = random_maze (rand);
    check_every_writer (document);
  }
}

static void
test_empty_and_large (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  GwDocument *documents[] = {
    gw_document_new_empty (GW_BOARD_NETWORK),
    gw_document_new_empty (GW_BOARD_MAZE),
    gw_document_new_network (gw_test_random_tree (rand, 10000), GW_ENDS_NONE),
    gw_document_new_maze (gw_test_random_maze (rand, 150, 300, 0.3), GW_ENDS_BOTH),
  };

  for (guint i = 0; i < G_N_ELEMENTS (documents); i++) {
    check_every_writer (documents[i]);
    gw_document_unref (documents[i]);
  }
}

static void
test_notes_what_is_left_out (void)
{
  g_autoptr (GwNetwork) network = gw_test_network ("a-b b~c");
  g_autoptr (GwDocument) document = gw_test_ask (
    gw_document_new_network (gw_network_add_tower (network, (GwPoint){ 0 }), GW_ENDS_START), "dfs",
    NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes =
    gw_format_write (gw_format_find_writer ("a.py"), document, notes, NULL);

  gw_assert_spelled (gw_notes_join (notes, " "),
                     "Positions are left out. Open switches are left out. "
                     "Towers without a wire are left out. The choice of puzzle is left out.");
}

static void
test_wrong_board (void)
{
  g_autoptr (GwDocument) document = gw_document_new_empty (GW_BOARD_NETWORK);
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_format_write (gw_format_find ("map", NULL), document, NULL, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_USAGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writers/networks", test_networks);
  g_test_add_func ("/writers/mazes", test_mazes);
  g_test_add_func ("/writers/empty-and-large", test_empty_and_large);
  g_test_add_func ("/writers/notes-what-is-left-out", test_notes_what_is_left_out);
  g_test_add_func ("/writers/wrong-board", test_wrong_board);
  return g_test_run ();
}
