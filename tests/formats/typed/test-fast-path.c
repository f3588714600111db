/* The fast ways to read must give just what the general ones give: documents, notes and errors. */
#include "formats/examples.h"
#include "formats/typed/binary-row.h"
#include "formats/typed/read.h"
#include "formats/typed/scan/scan.h"

#define N_ROUNDS 6000

static void
describe_case (const GwCase *one, GString *out)
{
  g_autoptr (GPtrArray) lost = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) saved = gw_format_write (&gw_format_gridwalk, one->document, lost, NULL);
  g_autofree char *notes = gw_notes_join (one->notes, " ");

  g_string_append_len (out, g_bytes_get_data (saved, NULL), (gssize) g_bytes_get_size (saved));
  g_string_append_printf (out, "%s\n%s\n", one->how, notes);
  for (guint i = 0; i < one->offers->len; i++) {
    const GwOffer *offer = one->offers->pdata[i];

    g_string_append_printf (out, " --%s %s", offer->option, offer->value);
  }
}

static char *
describe (const char *text, const GwRequest *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = read_text (text, request, &error);

  if (input == NULL)
    return gw_error_describe (error, NULL);

  GString *out = g_string_new (NULL);
  for (guint i = 0; i < input->cases->len; i++)
    describe_case (gw_input_get_case (input, i), out);
  return g_string_free (out, FALSE);
}

static void
assert_read_alike (const char *fast, const char *general, const GwRequest *request)
{
  g_autofree char *found = describe (fast, request), *expected = describe (general, request);

  if (!g_str_equal (found, expected))
    g_test_message ("Shape %d, board %d:\n%s", request->shape, request->board, fast);
  g_assert_cmpstr (found, ==, expected);
}

static gboolean
one_in (GRand *rand, guint32 n)
{
  return gw_test_pick (rand, n) == 0;
}

static GwRequest
pick_request (GRand *rand)
{
  static const GwBoard boards[] = { GW_BOARD_NETWORK, GW_BOARD_MAZE };

  return (GwRequest){
    .format = "text",
    .shape = one_in (rand, 4) ? gw_test_pick (rand, GW_SHAPE_MATRIX + 1) : GW_SHAPE_ANY,
    .board = one_in (rand, 4) ? boards[gw_test_pick (rand, 2)] : GW_BOARD_ANY,
    .open_digit = (char) (one_in (rand, 12) ? '0' + gw_test_pick (rand, 2) : 0),
    .ends = one_in (rand, 10) ? GW_ENDS_NONE + gw_test_pick (rand, 2) : GW_ENDS_UNSAID,
  };
}

static void
mistype (GRand *rand, GString *text, const char *slips)
{
  while (text->len > 0 && one_in (rand, 5))
    text->str[gw_test_pick (rand, text->len)] = slips[gw_test_pick (rand, strlen (slips))];
}

/* Any header that wires or a maze may have, with the right numbers or nearly so. */
static void
prepend_header (GRand *rand, GString *text, guint32 first, guint32 second)
{
  static const char *const headers[] = {
    "",       "",        "a\n",      "a b\n",     "a b\n",          "b a\n",
    "a\nb\n", "a b c\n", "a b\nc\n", "a\nb\nc\n", "a b\nc c\nc c\n"
  };
  const char *header = headers[gw_test_pick (rand, G_N_ELEMENTS (headers))];

  for (const char *p = header + strlen (header); p-- > header;) {
    guint32 number = *p == 'a' ? first : *p == 'b' ? second : gw_test_pick (rand, 4);

    if (g_ascii_isalpha (*p))
      g_string_prepend (text, gw_real (number + one_in (rand, 12)).text);
    else
      g_string_prepend_c (text, *p);
  }
}

static GString *
make_wires (GRand *rand)
{
  static const guint32 spreads[] = { 1, 1, 1, 1, 1, 7, 300, 1000 };
  guint32 n = 2 + gw_test_pick (rand, one_in (rand, 3) ? 80 : 6), lowest = gw_test_pick (rand, 2);
  guint32 spread =
    one_in (rand, 400) ? 1999999 : spreads[gw_test_pick (rand, G_N_ELEMENTS (spreads))];
  guint32 n_wires = one_in (rand, 2) ? n - 1 : 1 + gw_test_pick (rand, 50);
  gboolean mirrored = one_in (rand, 6), tree = n_wires < n;
  GString *text = g_string_new (NULL);

  for (guint32 i = 1; i <= n_wires; i++) {
    guint32 a = lowest + spread * (tree ? i : gw_test_pick (rand, n));
    guint32 b = lowest + spread * gw_test_pick (rand, tree ? i : n);

    g_string_append_printf (text, "%u%s%u%s\n", a, one_in (rand, 9) ? "\t " : " ", b,
                            one_in (rand, 9) ? " " : "");
    if (mirrored)
      g_string_append_printf (text, "%u %u\n", b, a);
  }
  prepend_header (rand, text, n + one_in (rand, 3), mirrored ? 2 * n_wires : n_wires);
  return text;
}

static GString *
make_maze (GRand *rand)
{
  guint32 rows = 1 + gw_test_pick (rand, one_in (rand, 8) ? 40 : 7);
  guint32 columns = one_in (rand, 3) ? rows : 1 + gw_test_pick (rand, one_in (rand, 8) ? 140 : 7);
  g_autoptr (GwMaze) maze = gw_test_random_maze (rand, rows, columns, g_rand_double (rand));
  gboolean mirrored = rows == columns && one_in (rand, 2);
  const char *separator = one_in (rand, 2) ? " " : "";
  GString *text = g_string_new (NULL);

  for (guint32 cell = 0; mirrored && cell < rows * columns; cell++)
    gw_maze_set_wall (maze, cell, gw_grid_is_wall (&maze->grid, cell % rows * rows + cell / rows));
  for (guint32 row = 0; row < rows; row++) {
    gw_maze_append_row (maze, row, "10", separator, text);
    g_string_append (text, one_in (rand, 9) ? " \n" : "\n");
  }
  prepend_header (rand, text, rows, columns);
  return text;
}

static gboolean
is_plain (GString *text, const GwRequest *request)
{
  GwSource source = { .request = request, .text = text->str, .length = text->len };
  g_autoptr (GwCase) one = gw_read_fast (&source);

  return one != NULL;
}

/* A line with a bar alone means nothing, but is not plain. */
static void
check_folding (GString *(*make) (GRand *rand))
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_plain = 0;

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_autoptr (GString) text = make (rand);
    GwRequest request = pick_request (rand);

    g_string_truncate (text, text->len - one_in (rand, 3));
    mistype (rand, text, "0012 \t\n\n-:/x");

    g_autofree char *general = g_strconcat (text->str, "\n|", NULL);
    if (is_plain (text, &request)) {
      assert_read_alike (text->str, general, &request);
      n_plain++;
    }
  }
  g_assert_cmpuint (n_plain, >, N_ROUNDS / 8);
}

static void
test_wires (void)
{
  check_folding (make_wires);
}

static void
test_mazes (void)
{
  check_folding (make_maze);
}

/* X is a wall like #, but makes no plain row. */
static void
test_drawings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < N_ROUNDS / 4; round++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GwMaze) maze =
      gw_test_random_maze (rand, 1 + gw_test_pick (rand, 5), 1 + gw_test_pick (rand, 140), 0.4);

    gw_maze_set_wall (maze, 0, FALSE);
    for (guint32 row = 0; row < maze->grid.rows; row++) {
      gw_maze_append_row (maze, row, ".#", round % 2 == 0 ? " " : "", text);
      g_string_append_c (text, '\n');
    }
    mistype (rand, text, "SE \n");

    g_autofree char *general = g_strdelimit (g_strdup (text->str), "#", 'X');
    if (strchr (text->str, '.') != NULL)
      assert_read_alike (text->str, general, &(GwRequest){ 0 });
  }
}

static GString *
spell_wide_rows (const GwMaze *maze, const char *before, const char *separator, const char *after)
{
  GString *text = g_string_new (NULL);

  for (guint32 row = 0; row < maze->grid.rows; row++) {
    gw_maze_append_row (maze, row, "10", separator, g_string_append (text, before));
    g_string_append (text, after);
  }
  return text;
}

static GwMaze *
make_wide_maze (guint32 rows)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  GwMaze *maze = gw_test_random_maze (rand, rows, GW_MAX_MATRIX_ROWS + 1, 0.9);

  gw_maze_set_wall (maze, 0, FALSE);
  return maze;
}

/* A form feed is as good as a space, but makes no row plain. In @text, @ stands for either. */
static void
assert_rows_alike (const GString *text, const GwRequest *request)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text->str), "@", ' '),
                  *general = g_strdelimit (g_strdup (text->str), "@", '\f');

  assert_read_alike (plain, general, request);
}

static void
test_plain_rows (void)
{
  /* What stands above the rows, for a space and for a line's end, and below. */
  static const char *const spellings[][4] = {
    { "", ",", ",@\n", "" },
    { "", "\t", "@\n", "\nOutput: 1" },
    { "[[", ",", "],@[", "]] 3" },
    { "n = 7, wires = [[", ", ", "],@\n  [", "]]" },
    { "graph = {{", " ,\n", "},@{", "}}; start = 2" },
    { "solution(7, [(", ",", "),@(", ")])" },
    { "[['", "', '", "'],@['", "']]" },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint round = 0; round < N_ROUNDS / 3; round++) {
    const char *const *spelling = spellings[round % G_N_ELEMENTS (spellings)];
    g_autoptr (GString) text = one_in (rand, 4) ? make_maze (rand) : make_wires (rand);
    GwRequest request = pick_request (rand);

    g_string_truncate (text, text->len - 1);
    g_string_replace (text, "\t ", " ", 0);
    g_string_replace (text, " \n", "\n", 0);
    g_strdelimit (text->str, "\n", '/');
    g_string_replace (text, " ", spelling[1], 0);
    g_string_replace (text, "/", spelling[2], 0);
    g_string_append (g_string_prepend (text, spelling[0]), spelling[3]);
    /* Without its quote, a string would take in a form feed. */
    if (strchr (text->str, '\'') == NULL)
      mistype (rand, text, "0012 ,;\n[](){}-:=x");
    assert_rows_alike (text, &request);
  }
}

static void
test_plain_wide_rows (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (GwMaze) maze = make_wide_maze (GW_SAMPLE_ROWS + 4);

  for (guint round = 0; round < 12; round++) {
    g_autoptr (GString) text = spell_wide_rows (maze, "@[", round % 2 == 0 ? ", " : ",", "],");

    text->str[text->len - 3 - gw_test_pick (rand, 4000)] = "2 ,S1x"[round / 2];
    g_string_append_c (g_string_prepend_c (text, '['), ']');
    assert_rows_alike (text, &(GwRequest){ .format = "text" });
  }
}

static void
test_wide_rows_take_one_token (void)
{
  g_autoptr (GwMaze) maze = make_wide_maze (GW_SAMPLE_ROWS + 8);
  g_autoptr (GString) text = spell_wide_rows (maze, "", ",", "\n");
  g_autoptr (GPtrArray) tables =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_token_table_free);
  GwSource source = { .request = &(GwRequest){ 0 }, .text = text->str, .length = text->len };

  g_assert_true (gw_scan_lines (&source, &(GwCode){ gw_source_get_span (&source) }, tables, NULL));
  g_assert_cmpuint (((GwTokenTable *) tables->pdata[0])->tokens->len, ==,
                    GW_SAMPLE_ROWS * maze->grid.columns + 8);
}

static void
test_wide_rows (void)
{
  static const char *const spellings[][4] = {
    { "maze.csv", "", ",", "\n" },  { "maze.csv", "\"", "\",\"", "\"\n" },
    { "maze.tsv", "", "\t", "\n" }, { NULL, "", "; ", "\n" },
    { NULL, "[", ", ", "],\n" },    { NULL, "[", ",/**/", "],\n" },
  };
  g_autoptr (GwMaze) maze = make_wide_maze (GW_SAMPLE_ROWS + 8);
  g_autoptr (GString) plain = spell_wide_rows (maze, "", "", "\n");

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autoptr (GString) text =
      spell_wide_rows (maze, spellings[i][1], spellings[i][2], spellings[i][3]);
    g_autofree char *found = describe (text->str, &(GwRequest){ .name = spellings[i][0] });

    gw_assert_spelled (describe (plain->str, NULL), found);
  }
}

static void
test_wide_matrix (void)
{
  g_autoptr (GwMaze) maze = make_wide_maze (GW_MAX_MATRIX_ROWS + 1);
  g_autoptr (GString) plain = spell_wide_rows (maze, "", "", "\n"),
                      commas = spell_wide_rows (maze, "", ",", "\n");

  assert_read_alike (commas->str, plain->str, &(GwRequest){ .shape = GW_SHAPE_MATRIX });
  assert_read_alike (commas->str, plain->str, &(GwRequest){ .board = GW_BOARD_NETWORK });
}

static void
assert_same_cells (const GwBinaryRow *row)
{
  for (gsize first = 0; first < row->n_cells; first += 13) {
    guint n = MIN (row->n_cells - first, 64);
    guint64 bits = 0;

    for (guint i = 0; i < n; i++)
      if (strchr ("1#", row->text.begin[(first + i) * row->stride]) != NULL)
        bits |= G_GUINT64_CONSTANT (1) << i;
    g_assert_cmphex (gw_binary_row_get_bits (row, first, n), ==, bits);
  }
}

static void
test_rows (void)
{
  static const char *const separators[] = { "", " ", ",", ", " };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GRegex) plain = g_regex_new (
    "^([01]+|[.#]+|[01](([ ,]) ?)([01]\\2)*([01]\\3?)?|[.#](([ ,]) ?)([.#]\\6)*([.#]\\7?)?)$", 0, 0,
    NULL);

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_autoptr (GwMaze) maze = gw_test_random_maze (rand, 1, 1 + gw_test_pick (rand, 140), 0.5);
    g_autoptr (GString) text = g_string_new (NULL);
    GwBinaryRow row;

    gw_maze_append_row (maze, 0, round % 4 < 2 ? "10" : ".#", separators[round / 4 % 4], text);
    mistype (rand, text, "012.# ,!/\"");

    gboolean parsed = gw_binary_row_parse ((GwSpan){ text->str, text->str + text->len }, &row);
    g_assert_cmpint (parsed, ==, g_regex_match (plain, text->str, 0, NULL));
    if (parsed)
      assert_same_cells (&row);
  }
}

/* A tab for each space after a colon or comma leaves every value to Jansson, at the same place. */
static void
test_documents (void)
{
  static const char document[] =
    "{\"gridwalk\": 1, \"puzzle\": \"cut\", \"towers\": [\n"
    "{\"name\": \"1\", \"x\": -10.25, \"y\": 0.30000000000000004},\n"
    "{\"name\": \"2\", \"x\": 100, \"y\": 1e-05, \"weight\": 20},\n"
    "{\"name\": \"12\", \"weight\": -0, \"label\": \"North\"}, {\"name\": \"\"}],\n"
    "\"wires\": [[\"1\", \"2\"], [\"2\", \"12\", \"open\"], [\"12\", \"\"]]}";
  static const char slips[] = "012.-+ex\\\n]}";
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_autoptr (GString) text = g_string_new (document);

    guint32 at = gw_test_pick (rand, text->len);
    char slip = slips[gw_test_pick (rand, strlen (slips))];

    /* Without its quote, a string would take in a tab. */
    if (text->str[at] != '"' && !(text->str[at + 1] == '"' && slip == '\\'))
      text->str[at] = slip;

    g_autofree char *general = g_strdelimit (g_strdup (text->str), " ", '\t');
    assert_read_alike (text->str, general, &(GwRequest){ .format = "gridwalk" });
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plain/wires", test_wires);
  g_test_add_func ("/plain/mazes", test_mazes);
  g_test_add_func ("/plain/drawings", test_drawings);
  g_test_add_func ("/plain/runs", test_plain_rows);
  g_test_add_func ("/plain/wide-runs", test_plain_wide_rows);
  g_test_add_func ("/plain/wide-rows-take-one-item", test_wide_rows_take_one_token);
  g_test_add_func ("/plain/wide-rows", test_wide_rows);
  g_test_add_func ("/plain/wide-matrix", test_wide_matrix);
  g_test_add_func ("/plain/rows", test_rows);
  g_test_add_func ("/plain/documents", test_documents);
  return g_test_run ();
}
