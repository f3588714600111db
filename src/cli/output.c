#include "cli/output.h"

#include <errno.h>
#include <stdio.h>

#include "base/files.h"
#include "base/system.h"
#include "cli/options.h"

#define FULL_SIZE 16384

/* A terminal would obey the control characters in a name, so it gets their symbols, such as ␛.
 * Those that are @kept lay the output out. */
static char *
dup_harmless (const char *text, gsize length, const char *kept)
{
  GString *out = g_string_sized_new (length);

  for (const char *p = text; p < text + length; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_iscntrl (c) && (c >= ' ' || strchr (kept, (int) c) == NULL))
      c = c < ' ' ? 0x2400 + c : 0xfffd;
    g_string_append_unichar (out, c);
  }
  return g_string_free (out, FALSE);
}

static gboolean
is_for_terminal (FILE *stream, const char *text, gsize length)
{
  return g_log_writer_supports_color (fileno (stream)) && g_utf8_validate_len (text, length, NULL);
}

void
gw_cli_keep_to_one_line (GString *text)
{
  g_autofree char *shown =
    is_for_terminal (stdout, text->str, text->len) ? dup_harmless (text->str, text->len, "") : NULL;

  if (shown != NULL)
    g_string_assign (text, shown);
}

GwExit
gw_cli_print (const char *text, gsize length)
{
  g_autofree char *shown = length > 0 && is_for_terminal (stdout, text, length)
                             ? dup_harmless (text, length, "\n\t")
                             : NULL;

  if (shown != NULL)
    length = strlen (text = shown);
  if (length == 0 || gw_system_print (stdout, text, length))
    return GW_EXIT_ANSWERED;
  gw_cli_say (_ ("Cannot write the file: %s."), g_strerror (errno));
  return GW_EXIT_REFUSED;
}

GwExit
gw_cli_print_when_full (GString *out, gboolean is_last)
{
  if (out->len < FULL_SIZE && !is_last)
    return GW_EXIT_ANSWERED;

  GwExit status = gw_cli_print (out->str, out->len);
  g_string_truncate (out, 0);
  return status;
}

void
gw_cli_say (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *line = g_strdup_vprintf (format, args);
  va_end (args);

  g_autofree char *shown = is_for_terminal (stderr, line, strlen (line))
                             ? dup_harmless (line, strlen (line), "\n\t")
                             : NULL;
  g_autofree char *ended = g_strconcat (shown != NULL ? shown : line, "\n", NULL);

  gw_system_print (stderr, ended, strlen (ended));
}

void
gw_cli_say_notes (const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    gw_cli_say (_ ("Note: %s"), (char *) notes->pdata[i]);
}

GPtrArray *
gw_cli_list_fitting (const GPtrArray *offers)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; offers != NULL && i < offers->len; i++) {
    const GwOffer *offer = offers->pdata[i];

    if (g_str_equal (offer->option, "exercise") && *offer->value != '\0')
      g_ptr_array_add (ids, offer->value);
  }
  return ids;
}

static void
say_fitting (const GPtrArray *offers)
{
  g_autoptr (GPtrArray) ids = gw_cli_list_fitting (offers);

  if (ids->len == 0)
    return;

  g_autofree char *list = g_strjoinv (", ", (char **) ids->pdata);
  g_autofree char *note = g_strdup_printf (
    _ ("The input fits the layout of %s. For the answer to an exercise, name it: --exercise %s."),
    list, (char *) ids->pdata[0]);
  gw_cli_say (_ ("Note: %s"), note);
}

void
gw_cli_say_reading (const GwCase *one)
{
  g_autofree char *reading = gw_case_describe (one, gw_cli_nodes_in_text (one->document->nodes));

  gw_cli_say (_ ("Read as: %s"), reading);
  gw_cli_say_notes (one->notes);
  say_fitting (one->offers);
}

static void
show_place (const GwTextPosition *place)
{
  g_autoptr (GString) pointer = g_string_new (NULL);
  const char *p = place->excerpt;

  for (guint i = 0; i < place->excerpt_column && *p != '\0'; i++, p = g_utf8_next_char (p))
    g_string_append (pointer, g_unichar_iswide (g_utf8_get_char (p)) ? "  " : " ");
  gw_cli_say ("  %s\n  %s^", place->excerpt, pointer->str);
}

GwExit
gw_cli_refuse (const GError *error, const char *file)
{
  const GwTextPosition *place = gw_error_get_position (error);
  g_autofree char *message = gw_error_describe (error, file != NULL ? file : "gridwalk-cli");

  gw_cli_say ("%s", message);
  if (place != NULL && place->excerpt != NULL && *place->excerpt != '\0')
    show_place (place);
  say_fitting (gw_error_get_offers (error));
  return GW_EXIT_REFUSED;
}

GwExit
gw_cli_refuse_usage (const char *message)
{
  gw_cli_say ("gridwalk-cli: %s", message);
  gw_cli_say (_ ("Try “gridwalk-cli --help”."));
  return GW_EXIT_REFUSED;
}

GwExit
gw_cli_write (const char *name, GBytes *bytes)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (name, "-"))
    return gw_cli_print (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return gw_file_store (file, bytes, &error) ? GW_EXIT_ANSWERED : gw_cli_refuse (error, name);
}
