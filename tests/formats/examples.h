/* Tables of inputs, and of what reading makes of them. */
#pragma once

#include "formats/input.h"
#include "support/support.h"

typedef struct {
  const char *input;
  const char *result; /* as spell_input() gives it, or "LINE:COLUMN" of the error */
  const char *words;  /* a part of the error or of a note; NULL if there is no note */
} Example;

static inline GwInput *
read_text (const char *text, const GwRequest *request, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return gw_input_read (bytes, request != NULL ? request : &(GwRequest){ 0 }, NULL, error);
}

/* "cut 1-2 2-3 = 1; bfs 1-2 from 2; maze S.E": each case with its start and its expected answer. */
static inline char *
spell_input (const GwInput *input)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < input->cases->len; i++) {
    const GwCase *one = gw_input_get_case (input, i);
    const GwNetwork *network = one->document->network;
    g_autofree char *board =
      network != NULL ? gw_test_spell_network (network) : gw_test_spell_maze (one->document->maze);

    g_string_append_printf (out, "%s%s %s", i > 0 ? "; " : "", one->document->question.puzzle,
                            board);
    if (network != NULL && network->start != GW_NONE)
      g_string_append_printf (out, " from %s", gw_network_get_name (network, network->start));
    if (one->expected != NULL)
      g_string_append_printf (out, " = %s", one->expected);
  }
  return g_string_free (out, FALSE);
}

static inline void
check_example (const Example *example, const GwRequest *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = read_text (example->input, request, &error);
  g_autofree char *result = input != NULL
                              ? spell_input (input)
                              : g_strdup_printf ("%u:%u", gw_error_get_position (error)->line,
                                                 gw_error_get_position (error)->column);
  g_autofree char *said = input != NULL ? gw_notes_join (gw_input_get_case (input, 0)->notes, " ")
                                        : g_strdup (error->message);

  if (!g_str_equal (result, example->result) ||
      (example->words != NULL ? strstr (said, example->words) == NULL : *said != '\0')) {
    g_autofree char *shown = g_strescape (example->input, NULL);
    g_test_message ("%s\n  gave %s (%s)\n  not  %s (%s)", shown, result, said, example->result,
                    example->words != NULL ? example->words : "");
    g_test_fail ();
  }
}

#define check_examples(examples, request)                                                          \
  for (gsize example = 0; example < G_N_ELEMENTS (examples); example++)                            \
  check_example (&(examples)[example], request)

/* "a=Label@10,20*3 b": each tower with its label, position and weight, where it has them. */
static inline char *
spell_towers (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = read_text (text, NULL, &error);
  GString *out = g_string_new (NULL);

  g_assert_no_error (error);

  const GwNetwork *network = gw_input_get_case (input, 0)->document->network;
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    g_string_append_printf (out, "%s%s", tower > 0 ? " " : "",
                            gw_network_get_name (network, tower));
    if (*gw_network_get_label (network, tower) != '\0')
      g_string_append_printf (out, "=%s", gw_network_get_label (network, tower));
    if (gw_network_is_placed (network, tower))
      g_string_append_printf (out, "@%g,%g", network->positions[tower].x + 0.0,
                              network->positions[tower].y + 0.0);
    if (network->weights != NULL)
      g_string_append_printf (out, "*%g", network->weights[tower]);
  }
  return g_string_free (out, FALSE);
}

/* However @text is mistyped or cut short, it is read, or refused with a place. */
static inline void
check_mistyped (const char *text)
{
  static const char slips[] = " \n\"'#%/,;:=-.()[]{}+|019xS\\\xea";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 400; round++) {
    g_autoptr (GString) typed = g_string_new (text);
    g_autoptr (GError) error = NULL;

    for (guint i = 0; i <= round % 3; i++)
      typed->str[gw_test_pick (rand, typed->len)] = slips[gw_test_pick (rand, sizeof slips)];

    g_autoptr (GwInput) input = read_text (typed->str, NULL, &error);
    g_assert_true ((input == NULL) == (error != NULL));
    if (error != NULL) {
      g_assert_cmpuint (gw_error_get_position (error)->line, >, 0);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  }
}
