#include "cli/invocation.h"

#include <stdlib.h>

#include "base/file-system.h"
#include "exercises/examples.h"
#include "exercises/fitting.h"
#include "formats/feeder-request.h"

/* The choices that gw_request_choose () takes, beside --as. */
static const struct {
  const char *name, *argument, *help;
} reading_options[] = {
  { "open", "0|1", N_ ("The digit that is an open cell") },
  { "columns", "A,B",
    N_ ("The columns of a table that hold the ends of its wires, by name or number") },
  { "encoding", N_ ("NAME"), N_ ("The encoding of the text, such as CP1251 or SHIFT_JIS") },
  { "layers", "N", N_ ("The rows of the grid are so many layers, one under the other") },
  { "lines", "plain|numbered", N_ ("Whether each line begins with its number") },
  { "names", "ids|labels", N_ ("What the towers of a graph file are named by") },
  { "order", "listed|name",
    N_ ("The order in which a search takes neighbours that are not numbers") },
  { "wall", "dark|light|#RRGGBB", N_ ("The colour of the walls in a picture") },
};

/* FILE and the puzzle options. */
static struct {
  char **files;
  char *puzzle, *format, *shape, *exercise, *target;
  char *nodes;
  gboolean is_directed, has_lengths;
  char *choices[G_N_ELEMENTS (reading_options)];
  /* These two follow gw_list_options (): a flag is in the first, any other option in the second. */
  gboolean flags[GW_MAX_RULES];
  char *values[GW_MAX_RULES];
  char **starts, **exits, **sources, **switches[2], **loads;
  int case_number; /* from 1; 0 if none was asked for */
} given;

static const GwExercise *chosen_exercise;
static GwNodes chosen_nodes;

static GOptionEntry
describe_option (guint index)
{
  const GwOption *option = gw_list_options ()[index];
  g_autofree char *choices = option->choices != NULL ? gw_option_list_choices (option, "|") : NULL;
  const char *arguments[] = { [GW_OPTION_CHOICE] = g_intern_string (choices),
                              [GW_OPTION_NUMBER] = "N",
                              [GW_OPTION_TOWER] = N_ ("NAME") };
  gboolean is_flag = option->kind == GW_OPTION_FLAG;

  return (GOptionEntry){ .long_name = gw_option_get_flag (option),
                         .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
                         .arg_data =
                           is_flag ? (gpointer) &given.flags[index] : &given.values[index],
                         .description = option->help,
                         .arg_description = arguments[option->kind] };
}

/* Values are taken as file names are, byte for byte, so that a Korean name works in any locale. */
static GOptionGroup *
create_puzzle_options (gboolean with_question)
{
  g_autofree char *shapes = gw_shape_list_names ();
  const GOptionEntry question[] = { gw_cli_exercise_option (&given.exercise),
                                    gw_cli_puzzle_option (&given.puzzle, NULL),
                                    { NULL } };
  const GOptionEntry entries[] = {
    gw_cli_choice_option ("format", &given.format, _ ("Use this reader instead of detecting one"),
                          gw_format_list_names (FALSE)),
    gw_cli_choice_option ("as", &given.shape, _ ("What typed text is read as"), shapes),
    { "case", 0, 0, G_OPTION_ARG_INT, &given.case_number, N_ ("Take only this example of several"),
      "N" },
    { "start", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.starts,
      N_ ("The tower or cell to start from; repeatable for mazes"), N_ ("NAME|R,C") },
    { "exit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.exits,
      N_ ("The cell to reach; repeatable, and the nearest wins"), "R,C|border" },
    { "target", 0, 0, G_OPTION_ARG_FILENAME, &given.target, N_ ("The tower to reach"),
      N_ ("NAME") },
    gw_cli_nodes_option (&given.nodes),
    { "source", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.sources,
      N_ ("The tower that supplies power; repeatable"), N_ ("NAME") },
    { "open-switch", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.switches[TRUE],
      N_ ("Open the wire between these towers; repeatable"), "A-B" },
    { "close-switch", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.switches[FALSE],
      N_ ("Close the switch between these towers; repeatable"), "A-B" },
    { "set-load", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.loads,
      N_ ("Give a tower this load; repeatable"), N_ ("NAME=LOAD") },
    { "directed", 0, 0, G_OPTION_ARG_NONE, &given.is_directed, N_ ("Read the wires as arrows"),
      NULL },
    { "lengths", 0, 0, G_OPTION_ARG_NONE, &given.has_lengths, N_ ("Read the lengths of the wires"),
      NULL },
    { NULL },
  };
  GOptionGroup *group =
    g_option_group_new ("puzzle", _ ("Puzzle Options:"), _ ("Show the puzzle options"), NULL, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  if (with_question)
    g_option_group_add_entries (group, question);
  g_option_group_add_entries (group, entries);
  for (guint i = 0; i < G_N_ELEMENTS (reading_options); i++)
    g_option_group_add_entries (
      group,
      (GOptionEntry[]){ { reading_options[i].name, 0, 0, G_OPTION_ARG_FILENAME, &given.choices[i],
                          reading_options[i].help, reading_options[i].argument },
                        { NULL } });
  for (guint i = 0; gw_list_options ()[i] != NULL; i++) {
    GOptionEntry entry = describe_option (i), old = entry;

    old.long_name = gw_list_options ()[i]->old_flag;
    old.description = N_ ("Another name for the option above");
    g_option_group_add_entries (group, (GOptionEntry[]){ entry, old, { NULL } });
  }
  return group;
}

gboolean
gw_cli_parse (const GwCommand *command, const GOptionEntry *entries, GOptionGroup *group,
              char **arguments, char ***rest)
{
  g_autofree char *usage = g_strdup_printf ("%s %s", command->name, command->arguments);
  g_autoptr (GString) description = g_string_new (NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  g_auto (GStrv) unparsed = g_strdupv (arguments);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) others = NULL;
  gboolean help = FALSE;
  const GOptionEntry common[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Show this help"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, rest != NULL ? rest : &others, NULL,
      NULL },
    { NULL },
  };

  if (command->describe != NULL)
    command->describe (description);
  g_string_append_printf (description, "%s\n%s", _ ("Examples:"), command->examples);
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, description->str);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (group != NULL)
    g_option_context_add_group (context, group);

  const char *misuse = NULL;
  if (!g_option_context_parse_strv (context, &unparsed, &error))
    misuse = error->message;
  else if (others != NULL)
    misuse = _ ("This command takes options alone.");
  if (help) {
    g_autofree char *text = g_option_context_get_help (context, FALSE, NULL);
    GwExit status = gw_cli_print (text, strlen (text));

    g_clear_pointer (&text, g_free);
    exit (status);
  }
  if (misuse != NULL)
    gw_cli_refuse_usage (misuse);
  return misuse == NULL;
}

static gboolean
make_choices (GwRequest *request, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (reading_options); i++)
    if (given.choices[i] != NULL &&
        !gw_request_choose (request, reading_options[i].name, given.choices[i], error))
      return FALSE;
  return given.shape == NULL || gw_request_choose (request, "as", given.shape, error);
}

/* The first option that was given for something that an exercise decides itself, or NULL. */
static const char *
find_overruled_option (void)
{
  for (guint i = 0; gw_list_options ()[i] != NULL; i++)
    if (given.flags[i] || given.values[i] != NULL)
      return gw_option_get_flag (gw_list_options ()[i]);
  if (given.puzzle != NULL)
    return "puzzle";
  if (given.shape != NULL)
    return "as";
  if (given.is_directed)
    return "directed";
  return given.has_lengths ? "lengths" : NULL;
}

/* Any other refusal is about a file. */
static gboolean
is_unknown_id (const GError *error)
{
  return g_error_matches (error, GW_ERROR, GW_ERROR_USAGE) &&
         gw_error_get_position (error)->line == 0;
}

const GwExercise *
gw_cli_find_exercise (const char *id)
{
  g_autoptr (GError) error = NULL;
  const GwExercise *exercise = gw_exercise_find (id, &error);

  if (exercise == NULL)
    gw_cli_refuse (error, is_unknown_id (error) ? NULL : id);
  return exercise;
}

static gboolean
check_given (void)
{
  g_autoptr (GError) error = NULL;

  if (given.files == NULL || given.files[1] != NULL)
    gw_fail (&error, GW_ERROR_USAGE, _ ("Give one input file, or - for standard input."));
  else if (gw_cli_read_nodes (given.nodes, &chosen_nodes, &error))
    make_choices (&(GwRequest){ 0 }, &error);
  for (guint i = 0; error == NULL && gw_list_options ()[i] != NULL; i++)
    gw_option_set (gw_list_options ()[i], given.values[i], &(GwQuestion){ 0 }, &error);
  if (error == NULL && given.exercise != NULL && find_overruled_option () != NULL)
    gw_fail (
      &error, GW_ERROR_USAGE,
      _ ("An exercise has its own layout and question, so --%s does not go with --exercise."),
      find_overruled_option ());
  if (error != NULL) {
    gw_cli_refuse_usage (error->message);
    return FALSE;
  }
  return given.exercise == NULL ||
         (chosen_exercise = gw_cli_find_exercise (given.exercise)) != NULL;
}

gboolean
gw_cli_parse_with_input (const GwCommand *command, const GOptionEntry *entries, char **arguments)
{
  return gw_cli_parse (command, entries, create_puzzle_options (TRUE), arguments, &given.files) &&
         check_given ();
}

gboolean
gw_cli_parse_with_optional_input (const GwCommand *command, const GOptionEntry *entries,
                                  char **arguments)
{
  return gw_cli_parse (command, entries, create_puzzle_options (FALSE), arguments, NULL);
}

gboolean
gw_cli_take_input (const char *file, const char *puzzle, const char *exercise)
{
  given.files = g_strdupv ((char *[]){ (char *) file, NULL });
  given.puzzle = g_strdup (puzzle);
  given.exercise = g_strdup (exercise);
  return check_given ();
}

gboolean
gw_cli_forgo_input (GwNodes *nodes, GError **error)
{
  gboolean reads = find_overruled_option () != NULL || given.format != NULL ||
                   given.target != NULL || given.starts != NULL || given.exits != NULL ||
                   given.case_number != 0;

  for (guint i = 0; i < G_N_ELEMENTS (reading_options); i++)
    reads |= given.choices[i] != NULL;
  if (reads)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("Of the puzzle options, all but --nodes need a drawing: name one with --from."));
  return gw_cli_read_nodes (given.nodes, nodes, error);
}

GBytes *
gw_cli_load (const char *name, GError **error)
{
  if (g_str_equal (name, "-")) {
    g_autoptr (GInputStream) stream = gw_system_open_standard_input ();
    return gw_stream_load (stream, 0, NULL, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (name);
  return gw_file_load (file, NULL, error);
}

/* A text in an exercise's layout is read by that alone; only its ends may then be moved. */
static gboolean
move_ends (const GwInput *input, const GwRequest *request, GError **error)
{
  const GwRequest ends = { .starts = request->starts,
                           .exits = request->exits,
                           .target = request->target,
                           .sources = request->sources,
                           .loads = request->loads,
                           .switches = { request->switches[FALSE], request->switches[TRUE] } };

  for (guint i = 0; i < G_N_ELEMENTS (reading_options); i++)
    if (given.choices[i] != NULL && !g_str_equal (reading_options[i].name, "encoding"))
      return gw_fail (
        error, GW_ERROR_USAGE,
        _ ("An exercise has its own layout and question, so --%s does not go with --exercise."),
        reading_options[i].name);
  if (ends.starts == NULL && ends.exits == NULL && ends.target == NULL &&
      !gw_request_speaks_of_feeder (&ends))
    return TRUE;
  for (guint i = 0; i < input->cases->len; i++) {
    GwCase *one = gw_input_get_case (input, i);
    g_autoptr (GwDocument) moved = gw_request_apply (&ends, one->document, error);

    if (moved == NULL)
      return FALSE;
    gw_document_set (&one->document, moved);
  }
  return TRUE;
}

/* If @agreeing is given, it gets the question to suggest for examples that differ. */
static GwInput *
read_input (gboolean throws_switches, GwAgreeingQuestion *agreeing, GError **error)
{
  GwRequest request = {
    .name = given.files[0],
    .format = given.format,
    .puzzle = given.puzzle,
    .case_number = given.case_number,
    .starts = given.starts,
    .exits = given.exits,
    .target = given.target,
    .sources = given.sources,
    .loads = given.loads,
    .is_directed = given.is_directed,
    .has_lengths = given.has_lengths,
    .exercise = chosen_exercise != NULL ? chosen_exercise->question.exercise : NULL,
  };

  for (guint i = 0, n = 0; gw_list_options ()[i] != NULL; i++)
    if (given.flags[i] || given.values[i] != NULL)
      request.rules[n++] =
        (GwRule){ gw_list_options ()[i]->name, given.flags[i] ? GW_RULE_ON : given.values[i] };
  make_choices (&request, NULL);
  if (throws_switches)
    memcpy (request.switches, given.switches, sizeof request.switches);

  GBytes *bytes = gw_cli_load (request.name, error);
  /* A large input is let go of as soon as it is read. */
  g_autoptr (GBytes) page =
    bytes != NULL && g_bytes_get_size (bytes) <= GW_MAX_FITTED_SIZE ? g_bytes_ref (bytes) : NULL;
  g_autoptr (GwInput) input = bytes != NULL ? gw_take_input (bytes, &request, NULL, error) : NULL;

  if (input != NULL && page != NULL && agreeing != NULL)
    *agreeing = gw_examples_find_question (page, &request, input, NULL);
  if (input != NULL && chosen_exercise != NULL && input->format == &gw_format_text &&
      !move_ends (input, &request, error))
    return NULL;
  return g_steal_pointer (&input);
}

static void
say_agreeing (GwAgreeingQuestion question)
{
  g_autoptr (GString) words = g_string_new (question.puzzle->name);

  if (question.option != NULL)
    g_string_append_printf (words, " --%s", gw_option_get_flag (question.option));
  if (question.choice != NULL)
    g_string_append_printf (words, " %s", question.choice->value);
  gw_cli_say (_ ("Every example agrees with: --puzzle %s"), words->str);
}

GwExit
gw_cli_run_cases (GwExit (*run) (const GwInput *input, guint index))
{
  g_autoptr (GError) error = NULL;
  GwAgreeingQuestion agreeing = { NULL };
  g_autoptr (GwInput) input = read_input (TRUE, &agreeing, &error);
  GwExit worst = GW_EXIT_ANSWERED;

  if (input == NULL)
    return gw_cli_refuse (error, given.files[0]);
  for (guint i = 0; worst != GW_EXIT_REFUSED && i < input->cases->len; i++) {
    GwCase *one = gw_input_get_case (input, i);
    g_autoptr (GwDocument) worded =
      gw_document_with_nodes (one->document, gw_cli_nodes_in_text (chosen_nodes));

    gw_document_set (&one->document, worded);

    GwExit status = run (input, i);
    worst = MAX (worst, status);
  }
  if (worst == GW_EXIT_DIFFERS && agreeing.puzzle != NULL)
    say_agreeing (agreeing);
  return worst;
}

/* The layout is that of the file's own switches, so that pictures before and after can be compared.
 */
static GwDocument *
throw_switches (const GwDocument *document, GError **error)
{
  const GwRequest request = { .switches = { given.switches[FALSE], given.switches[TRUE] } };

  if (given.switches[FALSE] == NULL && given.switches[TRUE] == NULL)
    return gw_document_ref (document);

  g_autoptr (GwDocument) placed = gw_lay_out (document, NULL);
  return gw_request_apply (&request, placed, error);
}

GwDocument *
gw_cli_read_document (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = read_input (FALSE, NULL, &error);
  GwCase *one = input != NULL ? gw_input_get_case (input, 0) : NULL;
  g_autoptr (GwDocument) thrown = one != NULL ? throw_switches (one->document, &error) : NULL;

  if (thrown == NULL) {
    gw_cli_refuse (error, given.files[0]);
    return NULL;
  }
  gw_document_set (&one->document, thrown);
  gw_cli_say_reading (one);
  if (input->cases->len > 1)
    gw_cli_say (
      _ ("The input holds %u examples, and this is the first. Choose another with --case."),
      input->cases->len);
  return gw_document_with_nodes (one->document, chosen_nodes);
}
