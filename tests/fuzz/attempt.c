#include "fuzz/attempt.h"

#include "exercises/input.h"

/* Saving the millions of towers that a short header may declare would only cost time. */
#define MAX_SAVED 1000

void
gw_fuzz_check_refusal (GError *error)
{
  const GwTextPosition *place = gw_error_get_position (error);

  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_true (place == NULL || place->excerpt == NULL ||
                 g_utf8_validate (place->excerpt, -1, NULL));
}

static void
check_saves (const GwDocument *document)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) saved = gw_format_write (&gw_format_gridwalk, document, notes, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) opened = gw_take_input (g_bytes_ref (saved), &(GwRequest){ 0 }, NULL, &error);

  g_assert_no_error (error);

  const GwDocument *same = gw_input_get_case (opened, 0)->document;
  if (document->maze != NULL) {
    g_assert_true (gw_maze_equal (document->maze, same->maze));
  } else {
    g_assert_cmpuint (document->network->graph.n_towers, ==, same->network->graph.n_towers);
    g_assert_cmpuint (document->network->graph.n_wires, ==, same->network->graph.n_wires);
  }
}

void
gw_fuzz_check_case (const GwCase *one)
{
  const GwDocument *document = one->document;
  g_autofree char *description = gw_case_describe (one, GW_NODES_USUAL);

  g_assert_true (g_utf8_validate (description, -1, NULL));
  for (guint i = 0; i < one->notes->len; i++)
    g_assert_true (g_utf8_validate (one->notes->pdata[i], -1, NULL));
  if ((document->maze != NULL ? gw_grid_count_cells (&document->maze->grid)
                              : document->network->graph.n_towers) <= MAX_SAVED)
    check_saves (document);
}

static void
attempt_format (const char *reader, GBytes *bytes)
{
  static const GwBoard boards[] = { GW_BOARD_ANY, GW_BOARD_NETWORK, GW_BOARD_MAZE };
  gsize size = g_bytes_get_size (bytes);

  for (guint i = 0; i < (g_str_equal (reader, "text") ? G_N_ELEMENTS (boards) : 1); i++) {
    GwRequest request = { .format = g_str_equal (reader, "detect") ? NULL : reader,
                          .board = boards[i],
                          /* Its size picks the choices, so that the fuzzer can vary them. */
                          .is_for_window = size % 2 == 0,
                          .names_by_label = size % 5 == 0,
                          .columns = g_str_equal (reader, "csv") && size % 3 == 0 ? "2,3" : NULL };
    g_autoptr (GError) error = NULL;
    g_autoptr (GwInput) input = gw_input_read (bytes, &request, NULL, &error);

    if (input == NULL)
      gw_fuzz_check_refusal (error);
    for (guint j = 0; input != NULL && j < input->cases->len; j++)
      gw_fuzz_check_case (gw_input_get_case (input, j));
  }
}

void
gw_fuzz_attempt (const char *reader, const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  if (g_str_equal (reader, "exercise-file"))
    gw_fuzz_attempt_exercise_file (bytes);
  else if (g_str_equal (reader, "exercise-input"))
    gw_fuzz_attempt_exercise_input (bytes);
  else
    attempt_format (reader, bytes);
}
