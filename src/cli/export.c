#include "export/export.h"
#include "cli/invocation.h"
#include "cli/progress.h"

/* The options that need more than a conversion. */
static struct {
  char *output, *kind, *theme, *step, *steps, *caption, *page, *title, *code, *delay, *part;
  gboolean embed, no_embed, from_zero, show_loads;
} typed;

static gboolean
find_theme (const char *name, GwTheme *theme)
{
  for (*theme = GW_THEME_LIGHT; *theme <= GW_THEME_PRINT; (*theme)++)
    if (name == NULL || g_str_equal (name, gw_palette_get (*theme)->name))
      return TRUE;
  return FALSE;
}

static gboolean
parse_step (const char *text, gsize length, guint32 *step)
{
  gint64 number = 0;
  gboolean parsed = gw_parse_integer (text, length, &number);

  *step = CLAMP (number, 0, GW_NONE - 1);
  return parsed && number > 0;
}

static gboolean
parse_steps (const char *text, GwExportOptions *options)
{
  const char *dash = strchr (text, '-');

  options->first_step = 1;
  options->last_step = GW_NONE;
  return g_str_equal (text, "all") ||
         (dash != NULL && parse_step (text, dash - text, &options->first_step) &&
          parse_step (dash + 1, strlen (dash + 1), &options->last_step));
}

static gboolean
find_page (const char *name, GwPageShape *page)
{
  static const char *const names[] = {
    [GW_PAGE_CROPPED] = "fit", [GW_PAGE_16_9] = "16:9", [GW_PAGE_4_3] = "4:3", [GW_PAGE_A4] = "a4"
  };

  for (*page = GW_PAGE_CROPPED; *page < G_N_ELEMENTS (names); (*page)++)
    if (g_ascii_strcasecmp (name, names[*page]) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
find_code (const char *name, GwExportOptions *options)
{
  for (const GwListingLanguage *language = gw_listing_languages; language->name != NULL; language++)
    if (g_ascii_strcasecmp (name, language->name) == 0 ||
        g_ascii_strcasecmp (name, language->title) == 0)
      options->code = language;
  options->no_code = g_str_equal (name, "none");
  return options->code != NULL || options->no_code;
}

static gboolean
parse_delay (const char *text, int *delay)
{
  gint64 number = 0;
  gboolean parsed = gw_parse_integer (text, strlen (text), &number);

  *delay = (int) CLAMP (number, GW_MIN_DELAY, GW_MAX_DELAY);
  return parsed && *delay == number;
}

static const char *
find_misuse (GwExportOptions *options)
{
  if (typed.output == NULL)
    return _ ("Name the file to write with -o.");
  if (!find_theme (typed.theme, &options->theme))
    return _ ("--theme takes light, dark or print.");
  if (typed.step != NULL &&
      (typed.steps != NULL || !parse_step (typed.step, strlen (typed.step), &options->first_step)))
    return _ ("--step takes one step, from 1, and does not go with --steps.");
  options->last_step = options->first_step;
  if (typed.steps != NULL && !parse_steps (typed.steps, options))
    return _ ("--steps takes all, or a range such as 3-8.");
  if (typed.page != NULL && !find_page (typed.page, &options->page))
    return _ ("--page takes 16:9, 4:3, a4 or fit.");
  if (typed.code != NULL && !find_code (typed.code, options))
    return _ ("--code takes python, cpp, java or none.");
  if (typed.delay != NULL && !parse_delay (typed.delay, &options->delay))
    return _ ("--delay takes milliseconds, from 20 to 60000.");
  options->caption = typed.caption;
  options->title = typed.title;
  options->part_name = typed.part;
  if (typed.no_embed || typed.embed)
    options->embed = typed.no_embed ? GW_EMBED_NEVER : GW_EMBED_ALWAYS;
  return NULL;
}

GwExit
gw_cli_export (const GwDocument *document, const GwExportOptions *options, const char *output)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (output);
  g_autofree char *name = g_path_get_basename (output);
  g_autoptr (GPtrArray) outputs = gw_export (document, options, name, gw_meter_start (), &error);

  gw_meter_stop ();
  if (outputs == NULL)
    return gw_cli_refuse (error, output);
  if (!g_str_equal (output, "-"))
    return gw_outputs_store (outputs, file, NULL, &error) ? GW_EXIT_ANSWERED
                                                          : gw_cli_refuse (error, output);
  if (outputs->len == 1)
    return gw_cli_write (output, ((GwOutput *) outputs->pdata[0])->bytes);
  gw_fail (&error, GW_ERROR_USAGE,
           _ ("This export is several files, so it cannot go to standard output."));
  return gw_cli_refuse (error, output);
}

static GwExit
run_export (char **arguments)
{
  g_autoptr (GError) error = NULL;
  GwExportOptions options = { .focus = GW_FOCUS_NONE };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output, N_ ("The file to write"), "OUT" },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &typed.kind, N_ ("Its format, if the name does not tell"),
      "png|svg|pdf|gif|md" },
    { "width", 0, 0, G_OPTION_ARG_INT, &options.width, N_ ("Its width in pixels"), "PX" },
    { "theme", 0, 0, G_OPTION_ARG_FILENAME, &typed.theme, N_ ("Its colours"), "light|dark|print" },
    { "step", 0, 0, G_OPTION_ARG_FILENAME, &typed.step, N_ ("Draw this step instead of the answer"),
      "N" },
    { "steps", 0, 0, G_OPTION_ARG_FILENAME, &typed.steps,
      N_ ("Draw these steps as pages, frames or numbered files"), "A-B|all" },
    { "page", 0, 0, G_OPTION_ARG_FILENAME, &typed.page,
      N_ ("The shape of every page; slides are 16:9, and fit crops"), "16:9|4:3|a4|fit" },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &typed.title, N_ ("Write this title at the top"),
      N_ ("TEXT") },
    { "code", 0, 0, G_OPTION_ARG_FILENAME, &typed.code,
      N_ ("Show the code, with the lines of each step lit"), "python|cpp|java|none" },
    { "delay", 0, 0, G_OPTION_ARG_FILENAME, &typed.delay,
      N_ ("How long an animation shows each step, in milliseconds"), "MS" },
    { "part", 0, 0, G_OPTION_ARG_FILENAME, &typed.part,
      N_ ("Draw only the cells between two corners, or around these towers"),
      N_ ("R,C:R,C|NAME,…") },
    { "side-by-side", 0, 0, G_OPTION_ARG_NONE, &options.beside, N_ ("Draw BFS beside DFS"), NULL },
    { "no-answer", 0, 0, G_OPTION_ARG_NONE, &options.no_answer,
      N_ ("Draw the puzzle without its answer"), NULL },
    { "no-legend", 0, 0, G_OPTION_ARG_NONE, &options.no_legend, N_ ("Leave out the legend"), NULL },
    { "no-caption", 0, 0, G_OPTION_ARG_NONE, &options.no_caption, N_ ("Leave out the caption"),
      NULL },
    { "caption", 0, 0, G_OPTION_ARG_FILENAME, &typed.caption, N_ ("Write this caption instead"),
      N_ ("TEXT") },
    { "transparent", 0, 0, G_OPTION_ARG_NONE, &options.transparent, N_ ("Leave out the background"),
      NULL },
    { "show-loads", 0, 0, G_OPTION_ARG_NONE, &typed.show_loads, N_ ("Write its load at each tower"),
      NULL },
    gw_cli_numbering_option (&typed.from_zero),
    { "embed", 0, 0, G_OPTION_ARG_NONE, &typed.embed,
      N_ ("Always put the document into a PNG or SVG"), NULL },
    { "no-embed", 0, 0, G_OPTION_ARG_NONE, &typed.no_embed, N_ ("Never do that"), NULL },
    { NULL },
  };

  if (!gw_cli_parse_with_input (&gw_command_export, entries, arguments))
    return GW_EXIT_REFUSED;

  const char *misuse = find_misuse (&options);
  if (misuse != NULL)
    return gw_cli_refuse_usage (misuse);

  g_autofree char *name = typed.kind != NULL
                            ? g_strconcat (".", typed.kind, NULL)
                            : g_strdup (g_str_equal (typed.output, "-") ? ".png" : typed.output);
  if (!gw_picture_format_for_name (name, &options.format, &error))
    return gw_cli_refuse (error, typed.output);

  g_autoptr (GwDocument) document = gw_cli_read_document ();
  if (document == NULL)
    return GW_EXIT_REFUSED;
  if (typed.show_loads && (document->network == NULL || document->network->weights == NULL))
    return gw_cli_refuse_usage (_ ("The input has no loads to show."));

  g_autoptr (GwDocument) loaded = gw_document_with_loads_shown (document, typed.show_loads);
  g_autoptr (GwDocument) shown = gw_document_with_numbering (
    loaded, typed.from_zero ? GW_NUMBERING_FROM_ZERO : GW_NUMBERING_OWN);
  return gw_cli_export (shown, &options, typed.output);
}

const GwCommand gw_command_export = {
  .name = "export",
  .arguments = "FILE -o OUT.png|svg|pdf|gif|md",
  .summary = N_ ("Draw the answer or the steps: a figure, slides, an animation or an article."),
  .examples = "  gridwalk-cli export feeder.m -o feeder.svg --theme dark\n"
              "  gridwalk-cli export grid.txt -o slides.pdf --steps all --page 4:3 --code python\n",
  .run = run_export,
};
