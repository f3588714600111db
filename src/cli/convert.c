#include "cli/invocation.h"

const GwFormat *
gw_cli_choose_format (const char *name, const char *output, GError **error)
{
  if (name != NULL)
    return gw_format_find (name, error);

  const GwFormat *format =
    g_str_equal (output, "-") ? &gw_format_gridwalk : gw_format_find_writer (output);
  if (format == NULL)
    gw_fail (error, GW_ERROR_USAGE,
             _ ("The name does not tell which format to write. Choose one with --to."));
  return format;
}

GwExit
gw_cli_write_document (const GwDocument *document, const GwFormat *format, const char *name)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = gw_write_document (format, document, losses, &error);

  if (bytes == NULL)
    return gw_cli_refuse (error, name);
  gw_cli_say_notes (losses);
  return gw_cli_write (name, bytes);
}

static GwExit
run_convert (char **arguments)
{
  g_autofree char *output = NULL, *name = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), "OUT" },
    gw_cli_writer_option (&name),
    { NULL },
  };

  if (!gw_cli_parse_with_input (&gw_command_convert, entries, arguments))
    return GW_EXIT_REFUSED;
  if (output == NULL)
    return gw_cli_refuse_usage (_ ("Name the file to write with -o."));

  const GwFormat *format = gw_cli_choose_format (name, output, &error);
  if (format == NULL)
    return gw_cli_refuse (error, output);

  g_autoptr (GwDocument) document = gw_cli_read_document ();
  return document != NULL ? gw_cli_write_document (document, format, output) : GW_EXIT_REFUSED;
}

const GwCommand gw_command_convert = {
  .name = "convert",
  .arguments = "FILE -o OUT",
  .summary = N_ ("Write the puzzle in another format."),
  .examples = "  gridwalk-cli convert feeder.m -o feeder.gridwalk\n"
              "  gridwalk-cli convert maze.txt -o - --to python\n",
  .run = run_convert,
};
