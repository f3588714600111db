/* The process: its command line, shortcuts and About. */
#include <gtksourceview/gtksource.h>
#include <stdio.h>

#include "app/motion-filter.h"
#include "app/settings.h"
#include "app/window/window.h"
#include "base/folder.h"
#include "base/handover.h"
#include "base/system.h"

#define FIRST_EXAMPLE "nine-towers"
#define EXIT_USAGE 2
#define FONT_POINTS 10

/* Keys that a text field needs, such as Ctrl+V and Delete, are in ui/window.ui instead: an
 * accelerator would take them away from it. */
static const struct {
  const char *action;
  const char *keys[4];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },
  { "win.new::network", { "<Control>n" } },
  { "win.new::maze", { "<Control><Shift>n" } },
  { "win.new-exercise", { "<Control>k" } },
  { "win.generate", { "<Control>g" } },
  { "win.page::answer", { "<Control>1" } },
  { "win.page::steps", { "<Control>2" } },
  { "win.page::text", { "<Control>3" } },
  { "win.page::check", { "<Control>4" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.export", { "<Control>e" } },
  { "win.print", { "<Control>p" } },
  { "win.copy-picture", { "<Control><Shift>c" } },
  { "win.close-tab", { "<Control>w" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.find", { "<Control>f" } },
  { "win.present", { "F5", "<Shift>F5" } },
  { "win.side-by-side", { "F7" } },
  { "win.practise", { "F6" } },
  { "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom-fit", { "<Control>0", "<Control>KP_0" } },
};

static void
apply_style (GApplication *self)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (gw_get_settings (), "style"));
}

static void
set_fonts (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autofree char *font = g_strdup_printf ("%s %d", gw_system_text_fonts, FONT_POINTS),
                  *css =
                    g_strdup_printf (".monospace { font-family: '%s'; }", gw_system_code_fonts);

  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);
  gtk_css_provider_load_from_data (provider, css, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  if (window != NULL)
    gtk_window_close (window);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
    gtk_application_get_active_window (self), "application-name", "Gridwalk", "application-icon",
    GW_APP_ID, "version", GW_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
    _ ("Draw a power grid or paint a maze, and see the answer as you draw."), NULL);
}

static void
on_startup (GApplication *self)
{
  static const GActionEntry actions[] = { { "quit", quit }, { "about", show_about } };

  gw_folders_sweep_in_background ();
  gw_motion_filter_install ();
  gtk_source_init ();
  if (gw_system_sets_window_fonts)
    set_fonts ();
  gtk_window_set_default_icon_name (GW_APP_ID);
  gw_connect (gw_get_settings (), "changed::style", apply_style, self);
  apply_style (self);

  g_autoptr (GAction) style = g_settings_create_action (gw_get_settings (), "style");
  g_action_map_add_action (G_ACTION_MAP (self), style);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
}

/* What a command line asks for: the kind of a new document, if any, and on each further line a URI.
 * @line is NULL for this process's own. */
static char *
write_request (GVariantDict *options, GApplicationCommandLine *line)
{
  g_autofree const char **names = NULL;
  const char *board = "";

  g_variant_dict_lookup (options, "new", "&s", &board);
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names);

  GString *request = g_string_new (board);
  for (guint i = 0; names != NULL && names[i] != NULL; i++) {
    g_autoptr (GFile) file = line != NULL
                               ? g_application_command_line_create_file_for_arg (line, names[i])
                               : g_file_new_for_commandline_arg (names[i]);
    g_autofree char *uri = g_file_get_uri (file);

    g_string_append_printf (request, "\n%s", uri);
  }
  return g_string_free (request, FALSE);
}

static void
take_request (const char *request, gpointer application)
{
  GtkWindow *existing = gtk_application_get_active_window (application);
  GwWindow *window = existing != NULL ? GW_WINDOW (existing) : gw_window_new (application);
  g_auto (GStrv) lines = g_strsplit (request, "\n", -1);

  if (lines[0] != NULL && *lines[0] != '\0')
    gtk_widget_activate_action (GTK_WIDGET (window), "win.new", "s", lines[0]);
  else if (existing == NULL && lines[0] == NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.example", "s", FIRST_EXAMPLE);
  for (guint i = 1; i < g_strv_length (lines); i++) {
    g_autoptr (GFile) file = g_file_new_for_uri (lines[i]);
    gw_window_open_file (window, file);
  }
  if (existing == NULL)
    gw_window_restore (window);
  gtk_window_present (GTK_WINDOW (window));
}

static int
on_local_options (GApplication *application, GVariantDict *options)
{
  const char *board;

  if (g_variant_dict_contains (options, "version"))
    return puts ("gridwalk " GW_VERSION) < 0;
  if (g_variant_dict_lookup (options, "new", "&s", &board) && !g_str_equal (board, "network") &&
      !g_str_equal (board, "maze")) {
    g_printerr ("gridwalk: %s\n", _ ("--new takes network or maze."));
    return EXIT_USAGE;
  }

  g_autofree char *request = write_request (options, NULL);
  return gw_hand_over (request, take_request, application) ? 0 : -1;
}

static int
on_command_line (GApplication *application, GApplicationCommandLine *line)
{
  g_autofree char *request =
    write_request (g_application_command_line_get_options_dict (line), line);

  take_request (request, application);
  return 0;
}

int
main (int argc, char **argv)
{
  static const GOptionEntry entries[] = {
    { "new", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start with an empty document"), "network|maze" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    { NULL },
  };

  gw_system_init ();
  gw_system_init_window ();

  g_autoptr (GApplication) self =
    G_APPLICATION (adw_application_new (GW_APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE));
  g_autofree char *examples =
    g_strdup_printf ("%s\n  gridwalk feeder.m\n  gridwalk --new maze\n", _ ("Examples:"));
  g_set_application_name ("Gridwalk");
  g_application_add_main_option_entries (self, entries);
  g_application_set_option_context_summary (
    self, _ ("Draw a power grid or paint a maze, and see the answer as you draw."));
  g_application_set_option_context_description (self, examples);
  g_signal_connect (self, "handle-local-options", G_CALLBACK (on_local_options), NULL);
  g_signal_connect (self, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (self, "command-line", G_CALLBACK (on_command_line), NULL);
  return g_application_run (self, argc, argv);
}
