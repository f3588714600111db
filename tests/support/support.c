#include "support/support.h"

#include "model/builder.h"

GwNetwork *
gw_test_network (const char *spelling)
{
  g_autoptr (GwBuilder) builder = gw_builder_new ();
  g_auto (GStrv) words = g_strsplit (spelling, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    const char *link = *word + strcspn (*word, "-~");
    guint32 tower = gw_builder_add_tower (builder, *word, link - *word);

    if (*link != '\0')
      gw_builder_add_wire (builder, tower, gw_builder_add_tower (builder, link + 1, -1),
                           *link == '~');
  }
  return gw_builder_finish (builder, NULL);
}

char *
gw_test_spell_network (const GwNetwork *network)
{
  const GwGraph *graph = &network->graph;
  g_autofree guint8 *wired = g_new0 (guint8, graph->n_towers + 1);
  GString *out = g_string_new (NULL);

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    g_string_append_printf (out, "%s%c%s ", gw_network_get_name (network, ends.a),
                            gw_graph_conducts (graph, wire) ? '-' : '~',
                            gw_network_get_name (network, ends.b));
    wired[ends.a] = wired[ends.b] = TRUE;
  }
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    if (!wired[tower])
      g_string_append_printf (out, "%s ", gw_network_get_name (network, tower));
  return g_string_free (g_string_truncate (out, MAX (out->len, 1) - 1), FALSE);
}

char *
gw_test_spell_names (const GwNetwork *network)
{
  GString *out = g_string_new (NULL);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    g_string_append_printf (out, "%s%s", tower > 0 ? " " : "",
                            gw_network_get_name (network, tower));
  return g_string_free (out, FALSE);
}

static void
set_marked_ends (GwMaze *maze, GwEnd end, const char *cells, const char *marks)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 cell = 0; cells[cell] != '\0'; cell++)
    if (strchr (marks, cells[cell]) != NULL)
      g_array_append_val (found, cell);
  if (found->len > 0)
    gw_maze_set_ends (maze, end, (GwCells){ (guint32 *) found->data, found->len });
  else if (end == GW_END_EXIT)
    gw_maze_set_border_exit (maze);
}

GwMaze *
gw_test_maze (const char *spelling)
{
  g_auto (GStrv) rows = g_strsplit (spelling, "/", -1);
  g_autofree char *cells = g_strjoinv ("", rows);
  GwMaze *maze = gw_maze_new (g_strv_length (rows), strlen (rows[0]));

  g_assert_cmpuint (strlen (cells), ==, gw_grid_count_cells (&maze->grid));
  for (guint32 cell = 0; cells[cell] != '\0'; cell++)
    gw_maze_set_wall (maze, cell, strchr ("#se", cells[cell]) != NULL);
  set_marked_ends (maze, GW_END_START, cells, "Ss*");
  set_marked_ends (maze, GW_END_EXIT, cells, "Ee*");
  return maze;
}

char *
gw_test_spell_maze (const GwMaze *maze)
{
  GString *out = g_string_new (NULL);

  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++) {
    const char *symbols = gw_grid_is_wall (&maze->grid, cell) ? "#ses" : ".SE*";
    gboolean is_start = gw_cells_find (maze->ends[GW_END_START], cell) != GW_NONE;
    gboolean is_exit = gw_cells_find (maze->ends[GW_END_EXIT], cell) != GW_NONE;

    if (cell > 0 && cell % maze->grid.columns == 0)
      g_string_append_c (out, '/');
    g_string_append_c (out, symbols[is_start + 2 * is_exit]);
  }
  return g_string_free (out, FALSE);
}

static GwBuilder *
builder_with_towers (guint32 n)
{
  GwBuilder *builder = gw_builder_new ();

  for (guint32 number = 1; number <= n; number++)
    gw_builder_add_numbered_tower (builder, number);
  return builder;
}

GwNetwork *
gw_test_chain (guint32 n_towers)
{
  g_autoptr (GwBuilder) builder = builder_with_towers (n_towers);

  for (guint32 tower = 1; tower < n_towers; tower++)
    gw_builder_add_wire (builder, tower - 1, tower, FALSE);
  return gw_builder_finish (builder, NULL);
}

GwNetwork *
gw_test_random_tree (GRand *rand, guint32 n_towers)
{
  g_autoptr (GwBuilder) builder = builder_with_towers (n_towers);
  g_autofree guint32 *shuffled = g_new0 (guint32, n_towers + 1);

  for (guint32 tower = 0; tower < n_towers; tower++) {
    guint32 place = gw_test_pick (rand, tower + 1);

    shuffled[tower] = shuffled[place];
    shuffled[place] = tower;
  }
  for (guint32 i = 1; i < n_towers; i++)
    gw_builder_add_wire (builder, shuffled[gw_test_pick (rand, i)], shuffled[i], FALSE);
  return gw_builder_finish (builder, NULL);
}

GwNetwork *
gw_test_random_network (GRand *rand, guint32 n_towers, guint32 n_wires)
{
  g_autoptr (GwBuilder) builder = builder_with_towers (n_towers);

  for (guint32 wire = 0; wire < n_wires; wire++) {
    guint32 a = gw_test_pick (rand, n_towers), b = gw_test_pick (rand, n_towers);

    gw_builder_add_wire (builder, a, b, gw_test_pick (rand, 10) == 0);
  }
  return gw_builder_finish (builder, NULL);
}

GwMaze *
gw_test_random_maze (GRand *rand, guint32 rows, guint32 columns, double wall_share)
{
  GwMaze *maze = gw_maze_new (rows, columns);

  for (guint32 cell = 0; cell < rows * columns; cell++)
    gw_maze_set_wall (maze, cell, g_rand_double (rand) < wall_share);
  gw_maze_set_end (maze, GW_END_START, gw_test_pick (rand, rows * columns));
  gw_maze_set_end (maze, GW_END_EXIT, gw_test_pick (rand, rows * columns));
  return maze;
}

GwDocument *
gw_test_ask (GwDocument *document, const char *puzzle, ...)
{
  g_autoptr (GwDocument) taken = document;
  GwQuestion question = { g_intern_string (puzzle), document->question.ends };
  va_list rules;

  va_start (rules, puzzle);
  for (const char *rule; (rule = va_arg (rules, const char *)) != NULL;) {
    g_auto (GStrv) parts = g_strsplit (rule, "=", 2);

    gw_question_set_rule (&question, parts[0], parts[1] != NULL ? parts[1] : GW_RULE_ON);
  }
  va_end (rules);
  return gw_document_with_question (taken, &question);
}
