/* The rule of account.h, held against every text format: nothing is added to an input in silence.
 */
#include "formats/examples.h"

/* Valid inputs that no writer makes. */
static const char *const samples[][2] = {
  { "a.txt", "a - b\nb - c\nb - d\n" },
  { "a.txt", "1: 2 3\n2: 1\n3: 1\n" },
  { "a.txt", "1 2 5\n2 4 6\n4 3 7\n" },
  { "a.txt", "Input:\n3 3\n110\n010\n011\nOutput:\n5\n" },
  { "a.txt", "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n" },
  { "a.txt", "#####\n#S..#\n###.#\n#E..#\n#####\n" },
  { "a.csv", "a,b\nb,c\nb,d\n" },
  { "a.csv", ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n" },
  { "a.tgf", "1 Mill\n2 Farm\n3 Dock\n#\n1 2\n2 3\n" },
  { "a.gml", "graph [\nnode [\nid 1\n]\nnode [\nid 2\n]\nedge [\nsource 1\ntarget 2\n]\n]\n" },
  { "a.json",
    "{\n\"nodes\": [\n{\"id\": 1},\n{\"id\": 2}\n],\n\"links\": [\n{\"source\": 1, \"target\": 2}\n]\n}\n" },
  { "a.m",
    "mpc.bus = [\n1 3 0\n2 1 5\n];\nmpc.branch = [\n1 2 0 0 0 0 0 0 0 0 1\n2 1 0 0 0 0 0 0 0 0 0\n];\n" },
};

/* No input has these, so they are known again in names, labels and messages. */
static const char *const strays[] = { "977", "zq" };

typedef enum {
  STRAY_ROW,
  STRAY_VALUE,
  STRAY_COLUMN,
} Stray;

static char *
add_stray (const char *text, Stray kind, guint line, const char *stray, const char *gap)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GString *out = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++) {
    if (kind == STRAY_ROW && i == line)
      g_string_append_printf (out, "%s%s%s\n", stray, gap, stray);
    g_string_append (out, lines[i]);
    if ((kind == STRAY_VALUE && i == line) ||
        (kind == STRAY_COLUMN && i >= line && *lines[i] != '\0'))
      g_string_append_printf (out, "%s%s", gap, stray);
    g_string_append_c (out, '\n');
  }
  return g_string_free (out, FALSE);
}

static char *
describe (const GwInput *input)
{
  GString *all = g_string_new (NULL);
  g_autofree char *boards = spell_input (input);
  const GwCase *one = gw_input_get_case (input, 0);
  g_autofree char *notes = gw_notes_join (one->notes, " ");

  for (guint32 i = 0; one->document->network != NULL && i < one->document->network->graph.n_towers;
       i++)
    g_string_append (all, gw_network_get_label (one->document->network, i));
  g_string_append_printf (all, " %s\n%s", boards, notes);
  return g_string_free (all, FALSE);
}

/* The input is refused with a place; or the stray is in what was read; or there is a new note. */
static void
check_stray (const char *text, const GwRequest *request, const char *before, const char *stray)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = read_text (text, request, &error);
  g_autofree char *after = input != NULL ? describe (input) : NULL;

  if (input == NULL ? gw_error_get_position (error)->line > 0
                    : strstr (after, stray) != NULL ||
                        !g_str_equal (strrchr (before, '\n'), strrchr (after, '\n')))
    return;

  g_autofree char *shown = g_strescape (text, NULL);
  g_test_message ("%s\n  gave %s", shown, input != NULL ? after : error->message);
  g_test_fail ();
}

/* A heading over an empty column; and in MATPOWER, code and a solver's further columns. */
static gboolean
is_harmless (const char *name, Stray kind, guint line, const char *stray)
{
  if (g_str_has_suffix (name, ".m"))
    return kind == STRAY_COLUMN || !g_ascii_isdigit (*stray);
  return g_str_has_suffix (name, "sv") && kind == STRAY_VALUE && line == 0;
}

static void
check_strays (const char *name, const char *text)
{
  const GwRequest request = { .name = name };
  const char *gap = g_str_has_suffix (name, "csv")   ? ","
                    : g_str_has_suffix (name, "tsv") ? "\t"
                                                     : " ";
  g_autoptr (GwInput) input = read_text (text, &request, NULL);
  g_autofree char *before = describe (input);
  guint line = 0;

  for (const char *p = text; (p = strchr (p, '\n')) != NULL; p++, line++) {
    for (guint i = 0; i < 3 * G_N_ELEMENTS (strays); i++) {
      g_autofree char *changed = add_stray (text, i % 3, line, strays[i / 3], gap);

      if (!is_harmless (name, i % 3, line, strays[i / 3]))
        check_stray (changed, &request, before, strays[i / 3]);
    }
  }
}

static void
test_samples (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    check_strays (samples[i][0], samples[i][1]);
}

static void
check_written (const GwFormat *format, const GwDocument *document)
{
  if (!gw_format_can_write (format, document))
    return;

  g_autoptr (GPtrArray) lost = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = gw_format_write (format, document, lost, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *name =
    g_strdup_printf ("a.%.*s", (int) strcspn (format->extensions, "|"), format->extensions);
  check_strays (name, text);
}

static void
test_what_is_written (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (guint round = 0; round < 2; round++) {
    g_autoptr (GwDocument) tree =
      gw_document_new_network (gw_test_random_tree (rand, 4 + round), GW_ENDS_NONE);
    g_autoptr (GwDocument) maze =
      gw_document_new_maze (gw_test_random_maze (rand, 3 + round, 4, 0.3), GW_ENDS_BOTH);

    for (const GwFormat *const *format = gw_formats; *format != NULL; format++) {
      check_written (*format, tree);
      check_written (*format, maze);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/account/samples", test_samples);
  g_test_add_func ("/account/what-is-written", test_what_is_written);
  return g_test_run ();
}
