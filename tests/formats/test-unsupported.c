/* Formats and encodings that are not ours to guess. */
#include "formats/examples.h"

static void
test_refused_by_name (void)
{
  static const Example examples[] = {
    { "flowchart LR\n  A[Mill] --> B(Farm)\n", "1:1", "Mermaid" },
    { "*Vertices 2\n1 \"Mill\"\n2 \"Farm\"\n*Edges\n1 2\n", "1:1", "Pajek" },
    { "c Two towers and one wire.\np edge 2 1\ne 1 2\n", "2:1", "DIMACS" },
    { "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n", "1:1", "Matrix Market" },
    { "nodedef>name VARCHAR\na\nb\nedgedef>node1 VARCHAR,node2 VARCHAR\na,b\n", "1:1", "GDF" },
    { "{\"tilewidth\": 16, \"layers\": [{\"data\": [1, 0, 1, 1]}]}", "1:1", "Tiled JSON" },
    { "{\"source\": {\"0\": 1, \"1\": 2}, \"target\": {\"0\": 2, \"1\": 3}}", "1:1",
      "pandas JSON" },
    { "graph TD;\nA --> B;\nB --> C;\n", "cut A-B B-C", "Arrows" },
    { "graph TD\nA --> B\nB --> C\n", "cut A-B B-C", "Arrows" },
  };

  check_examples (examples, NULL);
  check_example (&(Example){ "a\tpp\tb\n", "1:1", "SIF" }, &(GwRequest){ .name = "net.sif" });
  check_example (&(Example){ "a\tpp\tb\n", "cut a-b", "column 2" },
                 &(GwRequest){ .name = "net.sif", .columns = "1,3" });
}

static void
test_encodings (void)
{
  static const char *const texts[][2] = {
    { "Windows-1251", "Омск Тверь" }, { "KOI8-R", "Омск Тверь" }, { "SHIFT_JIS", "東京 大阪" },
    { "UTF-16LE", "東京 大阪" },      { "CP949", "서울 부산" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    gsize size;
    char *encoded = g_convert (texts[i][1], -1, texts[i][0], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);
    g_autoptr (GwInput) input =
      gw_input_read (bytes, &(GwRequest){ .encoding = texts[i][0] }, NULL, NULL);

    gw_assert_spelled (gw_test_spell_names (gw_input_get_case (input, 0)->document->network),
                       texts[i][1]);
  }
  check_example (&(Example){ "K\xf6ln Bonn", "cut Köln-Bonn", "--encoding" }, NULL);
  check_example (&(Example){ "a b\nK\xf6ln b", "2:2", "not UTF-8" },
                 &(GwRequest){ .encoding = "UTF-8" });
  check_example (&(Example){ "a b", "0:0", "no encoding" }, &(GwRequest){ .encoding = "runes" });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/unsupported/refused-by-name", test_refused_by_name);
  g_test_add_func ("/unsupported/encodings", test_encodings);
  return g_test_run ();
}
