/* Arrows and lengths: read only when asked for, from every format, and written back. */
#include "examples.h"

static const GwRequest arrows = { .is_directed = TRUE }, lengths = { .has_lengths = TRUE },
                       both = { .is_directed = TRUE, .has_lengths = TRUE };

/* "a>b:7 b>c:2", with "-" for plain wires; or "LINE:COLUMN" of the error. */
static char *
spell_read (const char *text, GwRequest request, const char *format)
{
  g_autoptr (GError) error = NULL;

  request.format = format;

  g_autoptr (GwInput) input = read_text (text, &request, &error);
  if (input == NULL)
    return g_strdup_printf ("%u:%u", gw_error_get_position (error)->line,
                            gw_error_get_position (error)->column);

  const GwNetwork *network = gw_input_get_case (input, 0)->document->network;
  GString *out = g_string_new (NULL);
  for (guint32 i = 0; i < network->graph.n_wires; i++) {
    g_string_append_printf (
      out, "%s%s%c%s", i > 0 ? " " : "", gw_network_get_name (network, network->graph.wires[i].a),
      network->is_directed ? '>' : '-', gw_network_get_name (network, network->graph.wires[i].b));
    if (network->lengths != NULL)
      g_string_append_printf (out, ":%g", network->lengths[i]);
  }
  return g_string_free (out, FALSE);
}

#define GRAPHML(edges)                                                                                                                     \
  "<graphml><key id='w' for='edge' attr.name='weight'/><graph edgedefault='directed'>\n<node id='1'/><node id='2'/><node id='3'/>\n" edges \
  "</graph></graphml>"
#define EDGE(from, to, length)                                                                     \
  "<edge source='" #from "' target='" #to "'><data key='w'>" #length "</data></edge>\n"

/* Each spells the same network. */
static const struct {
  const char *format, *text;
} spellings[] = {
  { NULL, "1 -> 2 5\n2 -> 1 4\n2 -> 3 1.5\n" },
  { NULL, "{1: {2: 5}, 2: {1: 4, 3: 1.5}, 3: {}}" },
  { NULL, "1 -> 2 {'weight': 5}\n2 -> 1 {'weight': 4}\n2 -> 3 {'weight': 1.5}\n" },
  { "csv", ",1,2,3\n1,0,5,0\n2,4,0,1.5\n3,0,0,0\n" },
  { "csv", "Source,Target,Type,Weight\n1,2,Directed,5\n2,1,Directed,4\n2,3,Directed,1.5\n" },
  { "tgf", "1\n2\n3\n#\n1 2 5\n2 1 4\n2 3 1.5\n" },
  { NULL, "digraph { 1 -> 2 [weight=5]; 2 -> 1 [label=4]; 2 -> 3 [weight=9 length=1.5] }" },
  { NULL, GRAPHML (EDGE (1, 2, 5) EDGE (2, 1, 4) EDGE (2, 3, 1.5)) },
  { NULL,
    "graph [ directed 1 edge [ source 1 target 2 value 5 ] node [ id 1 ] node [ id 2 ] node [ id 3 ]\n"
    "edge [ source 2 target 1 value 4 ] edge [ source 2 target 3 value 1.5 ] ]" },
  { NULL,
    "{\"directed\": true, \"nodes\": [{\"id\": 1}, {\"id\": 2}, {\"id\": 3}], \"links\": ["
    "{\"source\": 1, \"target\": 2, \"cost\": 5}, {\"source\": 2, \"target\": 1, \"cost\": 4},"
    "{\"source\": 2, \"target\": 3, \"cost\": 1.5}]}" },
};

static void
test_every_format (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    const char *text = spellings[i].text, *format = spellings[i].format;

    g_test_message ("spelling %u", i);
    gw_assert_spelled (spell_read (text, both, format), "1>2:5 2>1:4 2>3:1.5");
    gw_assert_spelled (spell_read (text, arrows, format), "1>2 2>1 2>3");
    gw_assert_spelled (spell_read (text, lengths, format), "1-2:5 2-1:4 2-3:1.5");
    gw_assert_spelled (spell_read (text, (GwRequest){ 0 }, format), "1-2 2-3");
  }
}

static void
test_shapes (void)
{
  gw_assert_spelled (spell_read ("3 2\n1 2 0\n3 2 7\n", both, NULL), "1>2:0 3>2:7");
  gw_assert_spelled (spell_read ("[[1, 2, 3], [2, 4, 6]]", lengths, NULL), "1-2:3 2-4:6");
  gw_assert_spelled (
    spell_read ("[{'from': 1, 'to': 2, 'cost': 3}, {'cost': 6, 'from': 2, 'to': 4}]", lengths,
                "text"),
    "1-2:3 2-4:6");
  gw_assert_spelled (spell_read ("a,b,2\nb,c,3\n", lengths, "csv"), "a-b:2 b-c:3");
  gw_assert_spelled (
    spell_read ("0 2 0\n0 0 7\n4 INF 0\n",
                (GwRequest){ .shape = GW_SHAPE_MATRIX, .is_directed = TRUE, .has_lengths = TRUE },
                NULL),
    "1>2:2 2>3:7 3>1:4");
  gw_assert_spelled (spell_read ("0 2 0\n2 0 7\n0 7 0\n", lengths, NULL), "1-2:2 2-3:7");
  gw_assert_spelled (spell_read ("0 1 0\n0 0 1\n1 0 0\n", arrows, NULL), "1>2 2>3 3>1");
}

static void
test_wires_among_arrows (void)
{
  gw_assert_spelled (
    spell_read ("digraph { a -> b [dir=back]; b -> c [dir=both len=3]; c -> d }", both, NULL),
    "b>a:1 b>c:3 c>d:1 c>b:3");
  gw_assert_spelled (spell_read ("digraph { a -> b [dir=back] }", (GwRequest){ 0 }, NULL), "a-b");
  gw_assert_spelled (spell_read ("graph { a -- b; c -- b }", arrows, NULL), "a>b c>b");
  gw_assert_spelled (
    spell_read ("Source,Target,Type\na,b,Undirected\nb,c,Directed\n", arrows, "csv"),
    "a>b b>c b>a");
}

static void
test_bad_lengths (void)
{
  gw_assert_spelled (spell_read ("3 2\n1 2 5\n2 3 -1\n", lengths, NULL), "3:5");
  gw_assert_spelled (spell_read ("3 2\n1 2 5\n2 3 2e9\n", lengths, NULL), "3:5");
  gw_assert_spelled (spell_read ("{1: {2: 5},\n 2: {3: -4}}", lengths, NULL), "2:9");
  gw_assert_spelled (spell_read ("1 2 {'weight': 5}\n2 3 {}\n", lengths, NULL), "2:3");
  gw_assert_spelled (spell_read ("from,to,cost\na,b,2\nb,c,far\n", lengths, "csv"), "3:5");
  gw_assert_spelled (spell_read ("1\n2\n#\n1 2 far\n", lengths, "tgf"), "4:5");
  gw_assert_spelled (spell_read ("graph {\na -- b [weight=-3] }", lengths, NULL), "2:16");
  gw_assert_spelled (spell_read (GRAPHML (EDGE (1, 2, 5) EDGE (2, 1, far)), lengths, NULL), "4:1");

  g_autoptr (GError) error = NULL;
  g_assert_null (read_text ("1 2\n2 3\n", &lengths, &error));
  g_assert_nonnull (strstr (error->message, "have no lengths"));
}

static char *
spell_offers (const char *text)
{
  g_autoptr (GwInput) input = read_text (text, NULL, NULL);
  const GPtrArray *offers = gw_input_get_case (input, 0)->offers;
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < offers->len; i++)
    g_string_append_printf (out, "%s ", ((GwOffer *) offers->pdata[i])->option);
  return g_strchomp (g_string_free (out, FALSE));
}

static void
test_offers (void)
{
  gw_assert_spelled (spell_offers ("1 - 2\n2 - 3\n"), "");
  gw_assert_spelled (spell_offers ("1 - 2 5\n2 - 3 4\n"), "lengths");
  gw_assert_spelled (spell_offers ("a -> b\nb -> c\n"), "directed");
  gw_assert_spelled (spell_offers ("{1: {2: 5}, 2: {3: 1}, 3: {}}"), "directed lengths");
  gw_assert_spelled (spell_offers ("digraph { a -> b [weight=2] }"), "directed lengths");
}

static void
test_written_back (void)
{
  const char *names[] = { "gridwalk", "text", "python", "java", "csv", "dot", "graphml" };
  const char *texts[] = { "1 2 5\n2 1 5\n2 3 0\n3 2 0.25\n", "a -> b 5\nb -> a 5\n" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GwInput) input = read_text (texts[i], &both, NULL);
    g_autofree char *expected = spell_read (texts[i], both, NULL);

    for (guint k = 0; k < G_N_ELEMENTS (names); k++) {
      g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GBytes) bytes = gw_format_write (
        gw_format_find (names[k], NULL), gw_input_get_case (input, 0)->document, notes, NULL);
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)),
                      *said = gw_notes_join (notes, " ");

      /* Only our own format is read so without being asked, and the others say that. */
      gw_assert_spelled (spell_read (text, k == 0 ? (GwRequest){ 0 } : both, NULL), expected);
      g_assert_true ((k > 0) ==
                     (strstr (said, "--directed") != NULL && strstr (said, "--lengths") != NULL));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arrows/every-format", test_every_format);
  g_test_add_func ("/arrows/shapes", test_shapes);
  g_test_add_func ("/arrows/wires-among-arrows", test_wires_among_arrows);
  g_test_add_func ("/arrows/bad-lengths", test_bad_lengths);
  g_test_add_func ("/arrows/offers", test_offers);
  g_test_add_func ("/arrows/written-back", test_written_back);
  return g_test_run ();
}
