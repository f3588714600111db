/* What takes many bytes or names at once must give what taking them one by one does. */
#include "base/files.h"
#include "base/swar.h"
#include "formats/encoding.h"
#include "formats/examples.h"
#include "formats/table/csv-parser.h"

#define PICK(rand, choices) ((choices)[gw_test_pick (rand, G_N_ELEMENTS (choices))])

static void
test_numbers (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  static const char *const others[] = { "", "00", "01", "-1", "1 ", "1:", "/1", "123456789", "1é" };
  guint32 found;
  guint length;

  for (guint32 round = 0; round < 40000; round++) {
    guint32 number = round < 20000 ? round : gw_test_pick (rand, 100000000) >> round % 12;
    g_autofree char *text = g_strdup_printf ("%u", number);
    guint64 eight = GUINT64_TO_LE (gw_swar_spell_number (number, &length));

    g_assert_cmpmem (&eight, (int) length, text, (int) strlen (text));
    g_assert_true (gw_swar_parse_number (text, length, &found));
    g_assert_cmpuint (found, ==, number);
  }
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (gw_swar_parse_number (others[i], strlen (others[i]), &found));
}

static void
test_bytes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 500; round++) {
    gsize length = 1 + gw_test_pick (rand, 5000), n_ones = 0;
    g_autofree char *text = g_strnfill (length, '1');
    GwSpan span = { text, text + length };

    for (guint i = 0; i < round % 4; i++)
      text[gw_test_pick (rand, length)] = "/:@AZ[\x80\xff"[gw_test_pick (rand, 8)];
    for (gsize i = 0; i < length; i++)
      n_ones += text[i] == '1';
    g_assert_cmpuint (gw_span_count_bytes (span, "09"), ==, n_ones);
    g_assert_true (gw_span_find_bytes (span, "AZ\x80\xff") == text + strcspn (text, "AZ\x80\xff"));
  }
}

/* Wherever a character, a fault or a line's end falls in a long text. */
static void
test_decoding (void)
{
  static const char *const parts[] = { "a", "bc", "é", "한", "😀", "\r\n", "\r", "\n" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint round = 0; round < 60; round++) {
    g_autoptr (GString) text = g_string_new (NULL);

    while (text->len < 9000)
      g_string_append (text, PICK (rand, parts));
    if (round % 2 == 1)
      text->str[round % 4 == 1 ? text->len - 1 : gw_test_pick (rand, text->len)] = '\xed';

    g_auto (GwSource) source =
      gw_source_new (g_bytes_new (text->str, text->len), &(GwRequest){ 0 }, NULL);
    g_assert_true (gw_source_decode (&source, NULL));
    g_assert_cmpint (*source.encoding == '\0', ==, g_utf8_validate (text->str, -1, NULL));
    g_string_replace (text, "\r\n", "\n", 0);
    if (*source.encoding == '\0')
      g_assert_cmpstr (source.text, ==, g_strdelimit (text->str, "\r", '\n'));
  }
}

/* A space before a field changes nothing, but leaves it to the general parser; and
 * gw_csv_parser_get () always spells it out. */
static void
test_fields (void)
{
  static const char *const parts[] = { "1",  "20", "bus", "1234567", ".",   ".0", "e+",
                                       "-",  " ",  "'",   "=",       "é",   "한", "\u00a0",
                                       "１", "“",  "\t",  "_",       "\"\"" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_verbatim = 0;

  for (guint round = 0; round < 10000; round++) {
    g_autoptr (GString) text = g_string_new (round % 3 == 0 ? " \"" : " ");

    for (guint n = gw_test_pick (rand, 4); n > 0; n--)
      g_string_append (text, PICK (rand, parts));
    g_string_append (text, round % 3 == 0 ? "\",x" : ",x");

    g_auto (GwCsvParser) general = gw_csv_parser_new (gw_span_of (text->str), ','),
                         quick = gw_csv_parser_new (gw_span_of (text->str + 1), ',');
    g_assert_true (gw_csv_parser_next (&general) && gw_csv_parser_next (&quick));

    const char *said = gw_csv_parser_get (&general, 0);
    const GwField *field = gw_csv_parser_peek (&quick, 0);
    g_assert_cmpint (gw_csv_parser_has (&quick, 0), ==, general.scratch->len > 0);
    g_assert_cmpstr (gw_csv_parser_get (&quick, 0), ==, said);
    if (field != NULL)
      g_assert_cmpmem (field->text.begin, (int) gw_span_length (field->text), said,
                       (int) strlen (said));
    n_verbatim += field != NULL;
  }
  g_assert_cmpuint (n_verbatim, >, 3000);
}

static guint32
find (GwNameTable *table, const char *name)
{
  return gw_name_table_find (table, (GwName){ name, strlen (name) });
}

static void
test_names (void)
{
  static const char *const stems[] = { "",        "bus ", "a rather long name ", "é",
                                       "e\u0301", "한",   "\u1112\u1161\u11ab",  "하\u11ab",
                                       "\u212b",  "Å" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GHashTable) plain = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GwNameTable *table = gw_name_table_new (TRUE);

  for (guint round = 0; round < 40; round++) {
    g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
    guint n = 1 + gw_test_pick (rand, 300);
    GwName names[300];
    guint32 indices[300];

    for (guint i = 0; i < n; i++) {
      g_ptr_array_add (texts,
                       g_strdup_printf ("%s%u", PICK (rand, stems), gw_test_pick (rand, 600)));
      names[i] = (GwName){ texts->pdata[i], strlen (texts->pdata[i]) };
    }
    g_assert_true (gw_name_table_add (table, names, n, indices));
    for (guint i = 0; i < n; i++) {
      g_autofree char *key = g_utf8_normalize (names[i].text, -1, G_NORMALIZE_NFC);
      GwTexts kept = gw_name_table_get_texts (table);

      if (!g_hash_table_contains (plain, key)) {
        g_hash_table_insert (plain, g_strdup (key), GUINT_TO_POINTER (g_hash_table_size (plain)));
        g_assert_cmpstr (kept.characters + kept.offsets[indices[i]], ==, names[i].text);
      }
      g_assert_cmpuint (indices[i], ==, GPOINTER_TO_UINT (g_hash_table_lookup (plain, key)));
      g_assert_cmpuint (find (table, key), ==, indices[i]);
    }
  }
  g_assert_cmpuint (find (table, "600"), ==, GW_NONE);
  gw_name_table_free (table);
}

typedef struct {
  const char *file, *head, *opening, *separator, *closing;
  const char *odd_name; /* stands once among the numbers, or is NULL */
  guint32 n_wires;
} LongList;

static void
assert_same_network (const GwNetwork *a, const GwNetwork *b)
{
  g_assert_cmpuint (a->graph.n_towers, ==, b->graph.n_towers);
  g_assert_cmpmem (a->graph.wires, (int) (a->graph.n_wires * sizeof (GwWire)), b->graph.wires,
                   (int) (b->graph.n_wires * sizeof (GwWire)));
  g_assert_cmpmem (a->names.characters, (int) a->names.offsets[a->graph.n_towers],
                   b->names.characters, (int) b->names.offsets[b->graph.n_towers]);
}

/* Each is long enough for the threads that read it. */
static void
test_long_list (gconstpointer data)
{
  const LongList *list = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (GString) text = g_string_new (list->head);
  g_autoptr (GwBuilder) builder = gw_builder_new_for_input ();

  for (guint32 i = 1; i <= list->n_wires; i++) {
    guint32 from = gw_builder_add_numbered_tower (builder, i + 1),
            other = 1 + gw_test_pick (rand, i);
    gboolean is_odd = list->odd_name != NULL && i == list->n_wires / 2;

    gw_append_integer (g_string_append (text, list->opening), i + 1);
    g_string_append (text, list->separator);
    if (is_odd)
      g_string_append (text, list->odd_name);
    else
      gw_append_integer (text, other);
    g_string_append (text, list->closing);
    gw_builder_add_wire (builder, from,
                         is_odd ? gw_builder_add_tower (builder, list->odd_name, -1)
                                : gw_builder_add_numbered_tower (builder, other),
                         FALSE);
  }
  g_string_append (text, strchr (list->head, '[') != NULL ? "]" : "");

  g_autoptr (GwNetwork) expected = gw_builder_finish (builder, NULL);
  g_autoptr (GwInput) input = read_text (text->str, &(GwRequest){ .name = list->file }, NULL);
  assert_same_network (gw_input_get_case (input, 0)->document->network, expected);
}

static void
test_large_file (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL),
                  *path = g_build_filename (folder, "large", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const guint32 n = 1300001;
  g_autofree guint32 *numbers = g_new (guint32, n);

  for (guint32 i = 0; i < n; i++)
    numbers[i] = i;
  g_assert_true (
    g_file_set_contents_full (path, (char *) numbers, n * sizeof *numbers, 0, 0600, NULL));

  g_autoptr (GBytes) bytes = gw_file_load (file, NULL, NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes), numbers,
                   (int) (n * sizeof *numbers));
  gw_folder_remove (folder);
}

int
main (int argc, char **argv)
{
  static const LongList lists[] = {
    { "lines", "", "", " ", "\n", NULL, 100000 },
    { "pairs", "[", "[", ", ", "], ", NULL, 40000 },
    { "counted-pairs", "n = 3001, wires = [", "(", ",", "),\n", NULL, 3000 },
    { "pairs-and-a-name", "[", "[", ",", "],", "007", 20000 },
    { "numbers.csv", "from,to\r\n", "", ",", "\r\n", NULL, 20000 },
    { "a-name.csv", "from,to\n", "\"", "\",", "\n", "x+y", 20000 },
    { "a-high-number.csv", "from,to\n", "", ",", "\n", "99999999", 5000 },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/batches/numbers", test_numbers);
  g_test_add_func ("/batches/bytes", test_bytes);
  g_test_add_func ("/batches/decoding", test_decoding);
  g_test_add_func ("/batches/fields", test_fields);
  g_test_add_func ("/batches/names", test_names);
  g_test_add_func ("/batches/large-file", test_large_file);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    g_test_add_data_func (gw_short_text ("/batches/long/%s", lists[i].file).text, &lists[i],
                          test_long_list);
  return g_test_run ();
}
