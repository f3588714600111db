/* What must hold of any solution and of each step of its replay, whatever the puzzle. */
#pragma once

#include "puzzles/asking.h"
#include "puzzles/listing.h"
#include "support/support.h"

/* Takes over @board. @rules are words such as "knight cells=sums". */
static inline GwSolution *
solve (GwDocument *board, const char *puzzle, const char *rules)
{
  g_autoptr (GwDocument) taken = board;
  g_auto (GStrv) words = g_strsplit (rules, " ", -1);
  GwQuestion question = { 0 };

  gw_question_set_puzzle (&question, gw_puzzle_find (puzzle, NULL));
  g_assert_true (gw_question_settle (&question, NULL));
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_assert_true (gw_question_add_rule (&question, gw_document_get_board (board), *word, NULL));

  g_autoptr (GwDocument) document = gw_document_with_question (board, &question);
  return gw_solve (document, GW_SOLVE_ALL, NULL);
}

/* A number, or the index of a place; infinite for no value. */
static inline double
as_number (GwValue value)
{
  if (value.kind == GW_VALUE_NONE)
    return INFINITY;
  g_assert_true (value.kind == GW_VALUE_NUMBER || value.kind == GW_VALUE_PLACE);
  return value.kind == GW_VALUE_NUMBER ? value.number : value.index;
}

static inline double
get_item (GwValue list, guint32 i)
{
  g_assert_cmpuint (i, <, list.n_items);
  return as_number (gw_value_get_item (&list, i));
}

static inline guint32
count_places (const GwDocument *document)
{
  return document->maze != NULL ? gw_grid_count_cells (&document->maze->grid)
                                : document->network->graph.n_towers;
}

static inline GwMark
get_mark (const GwMarks *marks, guint32 place)
{
  GwMark mark = gw_marks_get_tower (marks, place);

  if (marks->cells != NULL)
    marks->cells (marks, 0, &place, 1, &mark);
  return mark;
}

/* Asks for every mark, as a painter would. Returns how many places wait. */
static inline guint32
check_marks (const GwMarks *marks, const GwDocument *document)
{
  const GwNetwork *network = document->network;
  guint32 n_waiting = 0;

  for (guint32 place = 0; place < count_places (document); place++) {
    GwMark mark = get_mark (marks, place);

    n_waiting += mark.accent == GW_ACCENT_WAITING;
    if (mark.role == GW_ROLE_HEAT) {
      g_assert_cmpint (mark.heat, >=, 0);
      g_assert_cmpint (mark.heat, <=, marks->hottest + (mark.accent == GW_ACCENT_WAITING) * 9);
    }
    if (network != NULL && mark.tag > 0 && marks->get_tag != NULL)
      g_assert_true (isfinite (marks->get_tag (marks, place)));
  }
  for (guint32 wire = 0; network != NULL && wire < network->graph.n_wires; wire++)
    if (!gw_graph_conducts (&network->graph, wire))
      g_assert_cmpint (gw_marks_get_wire (marks, wire).role, <=, GW_ROLE_FAINT);
    else
      g_assert_cmpint (gw_marks_get_wire (marks, wire).role, <=, GW_ROLE_WAY);
  g_assert_true (!marks->has_current || marks->current < count_places (document));
  return n_waiting;
}

static inline void
check_sentence (const char *sentence)
{
  g_assert_true (sentence != NULL && *sentence != '\0' && g_utf8_validate (sentence, -1, NULL));
  g_assert_null (strstr (sentence, "(null)"));
  g_assert_null (strstr (sentence, "4,294,967"));
  g_assert_null (strstr (sentence, " inf"));
}

/* The answer is what the step is about, and every other place has a reason for being wrong. */
static inline void
check_quiz (const GwTrace *trace, guint32 step, const GwMarks *marks)
{
  GwQuiz quiz;

  if (!gw_trace_ask (trace, step, &quiz))
    return;
  check_sentence (quiz.prompt);
  g_free (quiz.prompt);
  if (quiz.answer.kind != GW_VALUE_PLACE)
    return;

  guint32 other = (quiz.answer.index + step) % count_places (trace->document);
  g_autofree char *right = trace->kind->explain (trace, step, quiz.answer.index),
                  *wrong = trace->kind->explain (trace, step, other);
  g_assert_cmpuint (quiz.answer.index, ==, marks->current);
  check_sentence (right);
  check_sentence (wrong);
}

static inline void
check_step (const GwTrace *trace, guint32 step, const char *listing)
{
  g_auto (GwStepText) told = gw_trace_tell (trace, step);
  g_autoptr (GString) json = g_string_new (NULL);
  const GwCollection *waiting = &told.collections[0];
  GwMarks marks = gw_trace_mark (trace, step);
  guint32 n_waiting = check_marks (&marks, trace->document);

  check_sentence (told.sentence);
  if (g_test_verbose ())
    g_test_message ("%u %s: %s", step, told.event, told.sentence);
  if (step < trace->n_steps)
    g_assert_cmpuint (waiting->n_before + waiting->items->len + waiting->n_after, ==, n_waiting);
  if (listing != NULL) {
    g_autoptr (GArray) lit = g_array_new (FALSE, FALSE, sizeof (guint));

    g_free (gw_listing_read (listing, GW_MOVE_SET_STRAIGHT, gw_listing_get_ran (&told), lit));
    /* Only a search with nowhere to start runs no line. */
    g_assert_cmpint (lit->len == 0, ==,
                     g_str_equal (told.event, "start") &&
                       strstr (told.sentence, "nowhere to start") != NULL);
  }
  gw_trace_write_json (trace, step, json);
  g_assert_true (g_str_has_prefix (
    json->str, gw_short_text ("{\"step\":%u,\"event\":\"%s\"", step, told.event).text));
  check_quiz (trace, step, &marks);
}

/* Reads all that @solution offers, and goes through its replay. Its values land in @values. */
static inline void
check_solution (const GwSolution *solution, GwValues *values)
{
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  g_autoptr (GString) written = g_string_new (NULL);
  g_autofree char *listing = NULL;

  gw_solution_list_values (solution, TRUE, values);
  gw_write_json (values, solution->document, written);
  gw_solution_write_table (solution, GW_TABLE_CSV, written);
  for (guint32 i = 0; i < gw_solution_count_entries (solution); i++) {
    double share = gw_solution_get_entry (solution, i).share;

    g_assert_true (share >= 0 && share <= 1);
  }
  if (trace->listing != NULL)
    g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", "data", "listings",
                                                gw_short_text ("%s.py", trace->listing).text, NULL),
                           &listing, NULL, NULL));
  g_assert_cmpuint (trace->n_steps, ==, gw_solution_count_steps (solution));
  for (guint32 step = 1; step <= trace->n_steps; step++)
    check_step (trace, step, listing);
}

/* Compares the sentence of @step, in which a space may be one that does not break. */
static inline void
check_told (const GwSolution *solution, guint32 step, const char *expected)
{
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  g_auto (GwStepText) told = gw_trace_tell (trace, step);
  g_autoptr (GString) plain = g_string_new (told.sentence);

  g_string_replace (plain, "\u00a0", " ", 0);
  g_assert_cmpstr (plain->str, ==, expected);
}
