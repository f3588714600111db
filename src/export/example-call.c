#include "export/example-call.h"

#include "puzzles/puzzle.h"

/* A longer graph would bury the article. */
#define MAX_LINES 120
#define MAX_WIRES 400

typedef enum {
  NEIGHBOURS,
  LENGTHS,
  OPEN_CELLS,
  COSTS,
  STARTS,
  KINDS,
} Form;

#define ORDER(call) "order = " call "\nprint(*(names[v] for v in order))"
#define WAY(search) "path = way(" search ", *end)\nprint(len(path){less} if path else -1)"

typedef struct {
  const char *listing;
  Form form;
  const char *call; /* NULL for none */
} Example;

static const Example examples[] = {
  { "bfs", NEIGHBOURS, ORDER ("bfs(n, graph, {start})") },
  { "dfs", NEIGHBOURS, ORDER ("solution(n, graph, {start})") },
  { "steps", NEIGHBOURS, "dist = bfs(n, graph, {start})\nprint(*dist[{sought}])" },
  { "heap", LENGTHS,
    "dist = dijkstra(n, graph, {start})\nprint(*(d if d < INF else -1 for d in dist[{sought}]))" },
  { "reach", NEIGHBOURS, "print(bfs(n, graph, {start}))" },
  { "colours", NEIGHBOURS, "print(\"YES\" if solution(n, graph) else \"NO\")" },
  { "tree", NEIGHBOURS,
    "parent = solution(n, graph, {start})[0]\n"
    "print(*(names[parent[v]] or -1 for v in range(1, n + 1) if v != {start}))" },
  { "diameter", LENGTHS, "print(solution(n, graph, {start}))" },
  { "cut", NEIGHBOURS,
    "wires = [(a, b) for a in range(1, n + 1) for b in graph[a] if a < b]\n"
    "print(solution(n, graph, wires))" },
  { "bridges", NEIGHBOURS, "print(solution(n, graph))" },
  { "regions-network", NEIGHBOURS, "print(len(solution(n, graph)))" },
  { "regions-grid", OPEN_CELLS, "print(len(solution(graph)))" },
  { "regions-alike", KINDS, "print(len(solution(graph)))" },
  { "maze", OPEN_CELLS, WAY ("bfs(graph, *starts[0])") },
  { "flood", OPEN_CELLS, WAY ("bfs(graph, starts)") },
  { "waypoint", OPEN_CELLS, "print(solution(graph, starts[0], {waypoint}, end))" },
  { "cheapest", COSTS,
    "cost = dijkstra(graph, *starts[0])[end[0]][end[1]]\nprint(cost if cost < INF else -1)" },
  { "spread", STARTS, "print(bfs(graph, starts))" },
  { "spread-layers", STARTS },
  { NULL, OPEN_CELLS },
};

static const Example *
find_example (const char *listing)
{
  const Example *example = examples;

  while (example->listing != NULL && !g_str_equal (example->listing, listing))
    example++;
  return example;
}

const char *
gw_example_call_explain (const char *listing, const GwDocument *document)
{
  static const char *const words[] = {
    [NEIGHBOURS] = N_ ("For each tower, the list “graph” holds its neighbours, lowest first."),
    [LENGTHS] = N_ (
      "For each tower, the list “graph” holds its neighbours, each with the length of the wire to it."),
    [OPEN_CELLS] =
      N_ ("In “graph”, 1 is an open cell and 0 a wall. The row x and the column y count from 0."),
    [COSTS] = N_ (
      "In “graph”, a cell holds its cost, and −1 is a wall. The row x and the column y count from 0."),
    [STARTS] = N_ (
      "In “graph”, 1 is a start, 0 an open cell and −1 a wall. The row x and the column y count from 0."),
    [KINDS] = N_ (
      "In “graph”, a cell holds its letter, and # is a wall. The row x and the column y count from 0."),
  };

  return gw_reword (document, _ (words[find_example (listing)->form]));
}

/* Whether no rule asks for what the listings do not do. */
static gboolean
has_plain_rules (const GwDocument *document)
{
  static const char *const known[] = { "diagonal", "knight", "count", "cells", "all-ways", NULL };
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);

  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++) {
    const GwOption *option = puzzle->options[i];
    const char *value = gw_question_get_rule (&document->question, option->name);

    if (value != NULL && g_strcmp0 (value, option->usual) != 0 &&
        !g_strv_contains (known, option->name))
      return FALSE;
  }
  return document->question.exercise == NULL;
}

static void
append_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (const char *p = text; *p != '\0'; p++) {
    if (g_ascii_iscntrl (*p))
      g_string_append_printf (out, "\\x%02x", (guint) *p);
    else
      g_string_append_printf (out, *p == '"' || *p == '\\' ? "\\%c" : "%c", *p);
  }
  g_string_append_c (out, '"');
}

static void
append_neighbours (GString *out, const GwNetwork *network, guint32 tower, Form form)
{
  const GwGraph *graph = &network->graph;
  const char *comma = "";

  for (guint32 other = 0; other < graph->n_towers; other++) {
    for (guint32 i = 0; i < graph->n_wires; i++) {
      GwWire wire = graph->wires[i];

      if ((graph->open != NULL && graph->open[i]) || other == tower ||
          !((wire.a == tower && wire.b == other) ||
            (!network->is_directed && wire.b == tower && wire.a == other)))
        continue;
      if (form == LENGTHS)
        g_string_append_printf (out, "%s(%u, %s)", comma, other + 1,
                                gw_real (gw_network_get_length (network, i)).text);
      else
        g_string_append_printf (out, "%s%u", comma, other + 1);
      comma = ", ";
    }
  }
}

static gboolean
append_network (GString *out, const GwDocument *document, Form form, GString *call)
{
  g_autoptr (GwNetwork) network = gw_network_with_arrows (
    document->network,
    document->network->is_directed && (gw_document_get_uses (document) & GW_USES_ARROWS) != 0);
  guint32 n = network->graph.n_towers, target = network->target;

  if (n < 2 || n > MAX_LINES || network->graph.n_wires > MAX_WIRES)
    return FALSE;
  g_string_append_printf (out, "n = %u\n", n);
  if (strstr (call->str, "names") != NULL) {
    g_string_append (out, "names = [\"\"");
    for (guint32 tower = 0; tower < n; tower++)
      append_string (g_string_append (out, ", "), gw_network_get_shown_name (network, tower));
    g_string_append (out, "]\n");
  }
  g_string_append (out, "graph = [\n    [],\n");
  for (guint32 tower = 0; tower < n; tower++) {
    g_autofree char *name = g_strdup (gw_name_tower (network, tower).text);

    append_neighbours (g_string_append (out, "    ["), network, tower, form);
    g_string_append_printf (out, "],  # %s\n", g_strdelimit (name, "\r\n", ' '));
  }
  g_string_append (out, "]\n");
  g_string_replace (call, "{start}", gw_real (gw_network_get_start (network) + 1).text, 0);
  g_string_replace (
    call, "{sought}",
    target != GW_NONE ? gw_short_text ("%u:%u", target + 1, target + 2).text : "1:", 0);
  return TRUE;
}

static GwShortText
spell_cell (const GwMaze *maze, guint32 cell)
{
  guint32 columns = MAX (maze->grid.columns, 1);

  return gw_short_text ("(%u, %u)", cell / columns, cell % columns);
}

static GwShortText
spell_ground (const GwMaze *maze, guint32 cell, Form form)
{
  gboolean is_wall = gw_grid_is_wall (&maze->grid, cell);
  GwGround ground = gw_maze_get_ground (maze, cell);
  GwCells starts = maze->ends[GW_END_START];

  if (form == OPEN_CELLS)
    return gw_real (!is_wall);
  if (form == KINDS && is_wall)
    return gw_short_text ("\"#\"");
  if (form == KINDS)
    return gw_short_text ("\"%c\"", ground.kind != GW_KIND_PLAIN ? ground.kind : '.');
  if (is_wall || form == COSTS)
    return gw_real (is_wall ? -1 : ground.number);
  for (guint32 i = 0; i < starts.n; i++)
    if (starts.cells[i] == cell)
      return gw_real (1);
  return gw_real (0);
}

/* FALSE if the maze has other ends than @call takes. */
static gboolean
append_ends (GString *out, const GwMaze *maze, GString *call)
{
  GwCells starts = maze->ends[GW_END_START], exits = maze->ends[GW_END_EXIT];
  gboolean has_end = strstr (call->str, "end") != NULL;

  if ((has_end && exits.n != 1) || (strstr (call->str, "starts[0]") != NULL && starts.n != 1))
    return FALSE;
  if (strstr (call->str, "starts") != NULL) {
    g_string_append (out, "starts = [");
    for (guint32 i = 0; i < starts.n; i++)
      g_string_append_printf (out, "%s%s", i > 0 ? ", " : "",
                              spell_cell (maze, starts.cells[i]).text);
    g_string_append (out, "]\n");
  }
  if (has_end)
    g_string_append_printf (out, "end = %s\n", spell_cell (maze, exits.cells[0]).text);

  g_autoptr (GArray) waypoints = gw_maze_list_kind (maze, GW_KIND_WAYPOINT);
  if (waypoints->len == 1)
    g_string_replace (call, "{waypoint}",
                      spell_cell (maze, g_array_index (waypoints, guint32, 0)).text, 0);
  return strstr (call->str, "{waypoint}") == NULL;
}

static gboolean
append_grid (GString *out, const GwDocument *document, Form form, GString *call)
{
  const GwMaze *maze = document->maze;
  gboolean counts_moves =
    g_strcmp0 (gw_question_get_rule (&document->question, "count"), "moves") == 0;

  if (MAX (maze->grid.rows, maze->grid.columns) > MAX_LINES)
    return FALSE;
  g_string_append (out, "graph = [\n");
  for (guint32 row = 0; row < maze->grid.rows; row++) {
    for (guint32 column = 0; column < maze->grid.columns; column++)
      g_string_append_printf (out, "%s%s", column > 0 ? ", " : "    [",
                              spell_ground (maze, row * maze->grid.columns + column, form).text);
    g_string_append (out, "],\n");
  }
  g_string_append (out, "]\n");
  g_string_replace (call, "{less}", counts_moves ? " - 1" : "", 0);
  return append_ends (out, maze, call);
}

char *
gw_example_call_write (const char *listing, const GwDocument *document)
{
  const Example *example = find_example (listing);

  if (example->call == NULL || !has_plain_rules (document))
    return NULL;

  g_autoptr (GString) out = g_string_new (NULL), call = g_string_new (example->call);
  if (!(document->network != NULL ? append_network : append_grid) (out, document, example->form,
                                                                   call))
    return NULL;
  return g_strconcat (out->str, call->str, NULL);
}
